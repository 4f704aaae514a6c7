"""A second search for figures. The solver may have used the first, and both would then miss the same ones."""

import numpy as np

from chalkproof.maths.arrays import Floats
from chalkproof.maths.clouds import onto_zeros, with_slopes
from chalkproof.maths.coordinates.search import System

_SEED = 31
_STARTS = 96
_MAGNITUDES = (-1, 7)
_SAME_PLACE = 1e-5
# At a multiple root the place is too uncertain to tell a true figure from a collapsed one.
_WORST_CONDITION = 1e6


def outlying_figures(system: System, known: Floats) -> Floats:
    """The isolated figures besides those known, by undamped Newton's method from starts of every magnitude."""
    size = len(system.names)
    if not 0 < size <= system.equations.stop - system.equations.start:
        return known[:0]

    def gaps(points: Floats) -> Floats:
        return system.values(points)[:, system.equations]

    chance = np.random.default_rng(_SEED)
    starts = chance.normal(size=(_STARTS, size)) * 10 ** chance.uniform(*_MAGNITUDES, size=(_STARTS, 1))
    points = onto_zeros(gaps, starts)
    is_near = np.isclose(points[:, None], known, rtol=_SAME_PLACE, atol=_SAME_PLACE)
    is_known = np.any(is_near.all(axis=2), axis=1)
    points = np.asarray(points[~is_known & system.is_allowed(points)])
    if not len(points):
        return points
    slopes = with_slopes(gaps, points)[1] * (1 + np.abs(points))[:, None, :]
    slopes /= np.abs(slopes).max(axis=2, keepdims=True) + np.finfo(float).tiny
    return np.asarray(points[np.linalg.cond(slopes) < _WORST_CONDITION])
