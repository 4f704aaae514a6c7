"""How far a quantity can move over the figures that meet the givens."""

from collections.abc import Sequence

import numpy as np
import sympy

from chalkproof.maths.arrays import Floats
from chalkproof.maths.coordinates.answers import between
from chalkproof.maths.coordinates.search import Residuals, System, least_squares, with_slopes
from chalkproof.solving.topics.coordinates.recognising import recognised

_SEED = 5
_STARTS = 24
_CLIMBERS = 8
_ROUNDS = 50
_FAR = 100
_UNBOUNDED = 1e4


def values_taken(systems: Sequence[System]) -> sympy.Set:
    """Finds where the quantity turns or meets a boundary, then tries each such value and each stretch between."""
    starts = [(system, found) for system in systems if len(found := system.figures(_STARTS, _SEED))]
    turns = [
        value for system, found in starts for value in (*_turning_values(system, found), *system.boundary_values(_SEED))
    ]
    named = (_end_at(float(value)) for value in np.unique(np.round(turns, 12)) if abs(value) < _UNBOUNDED)
    ends = sorted({end for end in named if end is not None}, key=float)
    trials = np.array([*map(float, ends), *between([float(end) for end in ends])])
    taken = np.zeros(len(trials), dtype=bool)
    for system, _ in starts:
        taken[~taken] = system.attains(trials[~taken], _SEED, 1e-4, each=12) if not taken.all() else []
    limits = [-sympy.oo, *ends, sympy.oo]
    pieces = [*map(sympy.FiniteSet, ends), *map(sympy.Interval.open, limits, limits[1:])]
    return sympy.Union(*(piece for piece, is_taken in zip(pieces, taken, strict=True) if is_taken))


def _end_at(value: float) -> sympy.Expr | None:
    """A climber stops a little short of an end at which the figure collapses."""
    if (end := recognised(value, roughly=True)) is not None:
        return end
    return sympy.Integer(round(value)) if abs(value - round(value)) < 1e-4 * (1 + abs(value)) else None


def _turning_values(system: System, figures: Floats) -> Floats:
    """Climbs and descends. A squared slack makes each inequality an equation, so that its edge is a smooth turn."""
    values = system.measure(figures)[:, 0]
    if not system.names or np.ptp(values) < 1e-9:
        return values[:1]
    ranked = figures[np.argsort(values)]
    picks = np.linspace(0, len(ranked) - 1, _CLIMBERS).astype(int)
    points = np.concatenate([ranked[picks], ranked[picks]])
    points = np.concatenate([points, np.sqrt(np.abs(system.values(points)[:, system.inequalities]))], axis=1)
    downwards, count = np.repeat([1.0, -1.0], _CLIMBERS), len(system.names)

    def formulas(at: Floats) -> Floats:
        found = system.values(at[..., :count])
        slacks = found[..., system.inequalities] - at[..., count:] ** 2
        return np.concatenate([found[..., system.equations], slacks, found[..., system.target]], axis=-1)

    with np.errstate(all="ignore"):
        ends = _descend(formulas, points, downwards)
    # A climber that stops far out by itself was only on its way to infinity.
    company = np.isclose(ends[:, None], ends, rtol=1e-7).sum(axis=1)
    return np.asarray(ends[(np.abs(ends) < _FAR) | (company > 1)])


def _descend(formulas: Residuals, points: Floats, sense: Floats) -> Floats:
    """Steepest descent of the last formula along the set where the others are zero, with Barzilai–Borwein steps."""
    values, slopes = with_slopes(formulas, points)
    heading = _along_the_set(slopes) * sense[:, None]
    stride = 0.1 / (np.linalg.norm(heading, axis=1) + 1e-9)
    for _ in range(_ROUNDS):
        trial = least_squares(
            lambda at: formulas(at)[..., :-1], points - stride[:, None] * heading, rounds=5, damping=1e-10
        )
        new_values, slopes = with_slopes(formulas, trial)
        new_heading = _along_the_set(slopes) * sense[:, None]
        is_on_set = (np.abs(new_values[:, :-1]) < 1e-12 * (1 + (trial**2).sum(axis=1, keepdims=True))).all(axis=1)
        better = is_on_set & (sense * (values[:, -1] - new_values[:, -1]) > 0)
        moved = trial - points
        bend = (moved * (new_heading - heading)).sum(axis=1)
        stride = np.where(better, np.where(bend > 0, (moved**2).sum(axis=1) / bend, 4 * stride), stride / 4)
        points, heading = np.where(better[:, None], trial, points), np.where(better[:, None], new_heading, heading)
        values = np.where(better[:, None], new_values, values)
        if ((stride * (heading**2).sum(axis=1) < 1e-15) | (np.abs(values[:, -1]) > _UNBOUNDED)).all():
            break
    return np.asarray(values[:, -1])


def _along_the_set(slopes: Floats) -> Floats:
    normals, gradient = slopes[:, :-1], slopes[:, -1, :, None]
    return np.asarray((gradient - np.linalg.pinv(normals, rcond=1e-9) @ (normals @ gradient))[..., 0])
