"""Fits a few numbers to a function that can only be tried at one place at a time."""

from collections.abc import Callable

import numpy as np

from chalkproof.maths.arrays import Floats

Misfits = Callable[[Floats], Floats]

_STEPS = 25
_LONGEST_STEP = 3.0
_NUDGE = 1e-6


def slopes_at(misfits: Misfits, place: Floats, now: Floats) -> Floats:
    """A column for each coordinate of the place, where the misfits are `now`."""
    return np.column_stack([(misfits(place + nudge) - now) / _NUDGE for nudge in _NUDGE * np.eye(len(place))])


def descended(misfits: Misfits, place: Floats) -> Floats:
    """Gauss and Newton's method, with each step halved until it helps."""
    now = misfits(place)
    for _ in range(_STEPS):
        if np.abs(now).max() < 1e-12:
            break
        step = np.linalg.lstsq(slopes_at(misfits, place, now), -now, rcond=1e-6)[0]
        step *= min(1, _LONGEST_STEP / (np.abs(step).max() or 1))
        for share in (1, 0.5, 0.2, 0.05):
            if (then := misfits(place + share * step)) @ then < now @ now * (1 - 1e-6):
                place, now = place + share * step, then
                break
        else:
            break
    return place
