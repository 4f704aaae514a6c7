"""Blocks, springs and pulleys."""

from chalkproof.diagrams.kinds.apparatus.sheet import outline, ring, through
from chalkproof.typesetting.outline import Path

HALF_LENGTH, HALF_HEIGHT = 26.0, 18.0
PULLEY_RADIUS = 14.0
_COILS, _COIL_WIDTH, _SPRING_LEAD = 14, 7, 12


def block(centre: complex, along: complex) -> Path:
    corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    return outline(*(centre + along * complex(x * HALF_LENGTH, y * HALF_HEIGHT) for x, y in corners))


def spring(start: complex, end: complex) -> Path:
    along = (end - start) / abs(end - start)
    first, last = start + _SPRING_LEAD * along, end - _SPRING_LEAD * along
    turns = (
        first + (last - first) * (index + 0.5) / _COILS + along * 1j * _COIL_WIDTH * (-1) ** index
        for index in range(_COILS)
    )
    return through(start, first, *turns, last, end)


def pulley(centre: complex, radius: float, mount: complex) -> Path:
    return (*ring(centre, radius), *ring(centre, 1.6), *through(centre, mount))
