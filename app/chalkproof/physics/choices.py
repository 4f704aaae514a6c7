"""Which option of a multiple-choice problem a value is."""

from collections.abc import Sequence

from chalkproof.maths.errors import NotationError
from chalkproof.physics.notation import is_sound, parse_given
from chalkproof.spec import Option

# Options are rounded, often with g = 10; but the nearest must be clearly nearer than the next.
_NEAR = 0.05
_CLEARLY = 2
_EXACT = 1e-9


def nearest_option(options: Sequence[Option], name: str, value: float, *, exactly: bool = False) -> str | None:
    gaps = []
    for option in options:
        try:
            given = parse_given(option.formal or "")
        except NotationError:
            continue
        if given.name == name and is_sound(given):
            gaps.append((abs(given.value - value), option.letter))
    gaps.sort()
    is_clear = len(gaps) == 1 or (len(gaps) > 1 and gaps[1][0] > _CLEARLY * gaps[0][0])
    return gaps[0][1] if is_clear and gaps[0][0] <= (_EXACT if exactly else _NEAR) * abs(value) else None
