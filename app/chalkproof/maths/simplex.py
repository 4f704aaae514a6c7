"""Looks for the lowest place of a function that may have no slope there."""

from collections.abc import Callable

import numpy as np

from chalkproof.maths.arrays import Floats

_MOVES_FOR_A_DIRECTION = 70
_FIRST_STEP, _LAST_STEP = 0.1, 1e-9


def simplex_search(height: Callable[[Floats], float], count: int) -> None:
    """Nelder and Mead's method from the origin. The caller's `height` keeps the best place that it is asked for."""
    corners = [(height(corner), corner) for corner in (np.zeros(count), *(_FIRST_STEP * np.eye(count)))]
    for _ in range(_MOVES_FOR_A_DIRECTION * min(count, 4)):
        corners.sort(key=lambda pair: pair[0])
        (lowest, best), (highest, worst) = corners[0], corners[-1]
        if np.abs(worst - best).max() < _LAST_STEP or np.abs(best).max() > 3:
            return
        middle = np.mean([corner for _, corner in corners[:-1]], axis=0)
        trial = (height(2 * middle - worst), 2 * middle - worst)
        if trial[0] < lowest:
            trial = min(trial, (height(3 * middle - 2 * worst), 3 * middle - 2 * worst), key=lambda pair: pair[0])
        elif trial[0] >= corners[-2][0]:
            trial = (height((middle + worst) / 2), (middle + worst) / 2)
        if trial[0] < highest:
            corners[-1] = trial
        else:
            corners[1:] = [(height((best + corner) / 2), (best + corner) / 2) for _, corner in corners[1:]]
