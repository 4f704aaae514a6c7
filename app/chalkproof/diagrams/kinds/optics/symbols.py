"""Lenses and mirrors, standing on the axis at zero."""

import cmath

from chalkproof.diagrams.kinds.apparatus.sheet import hatching, outline, through
from chalkproof.typesetting.outline import Path

HALF_APERTURE = 104.0
_PIECES = 24
_BULGE = 9.0


def _face(at_axis: float, at_rim: float, power: int = 2) -> list[complex]:
    heights = (2 * index / _PIECES - 1 for index in range(_PIECES + 1))
    return [complex(at_axis + (at_rim - at_axis) * abs(share) ** power, share * HALF_APERTURE) for share in heights]


def lens(*, converges: bool) -> Path:
    right = _face(_BULGE, 0) if converges else _face(2, _BULGE + 1)
    return outline(*right, *(-point for point in right))


def mirror(bend: int) -> tuple[Path, Path]:
    """The face, and the hatching behind it. It is nearly flat where rays meet it, as the mirror equation assumes."""
    face = _face(0, -bend * (_BULGE + 3), 3)
    slant = cmath.rect(9, -0.8)
    back = tuple(command for point in face for command in through(point, point + slant))
    return through(*face), back if bend else hatching(face[0], face[-1])
