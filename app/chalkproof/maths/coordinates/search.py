"""Finds figures that meet a case's requirements, by damped least squares from many seeded starts."""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import NDArray

from chalkproof.maths.arrays import Floats
from chalkproof.maths.coordinates.cases import Case
from chalkproof.maths.coordinates.numbers import Program
from chalkproof.maths.coordinates.scene import Sense
from chalkproof.maths.tree import Node

Mask = NDArray[np.bool_]
Residuals = Callable[[Floats], Floats]

# A strict inequality that is met by less than this is taken to be a collapsed figure.
MARGIN = 1e-5
_SOLVED = 1e-11
_SLACK = 1e-9
# Starts are first drawn this far inside the inequalities, away from collapsed figures.
_ROOM = 0.05
# A figure this many times larger than its givens is only running off towards a limit.
_FARTHEST = 2e3


class System:
    """A case in numbers. The last axis of an array of points holds the unknowns."""

    def __init__(self, case: Case) -> None:
        self.names = list(case.scene.unknowns)
        self._positive = np.array([value.sign > 0 for value in case.scene.unknowns.values()], dtype=bool)

        def gaps(*senses: Sense) -> list[Node]:
            return [each.gap.node for each in case.scene.requirements if each.sense in senses]

        parts = [part.node for part in case.parts]
        whole = Program([*gaps("zero", "positive", "not_negative", "not_zero"), *parts], self.names)
        sizes = [each.left.node for each in case.scene.requirements if each.sense == "zero"]
        groups = (
            gaps("zero"),
            gaps("positive"),
            gaps("not_negative"),
            whole.radicands,
            gaps("not_zero"),
            whole.divisors,
            parts,
            sizes,
        )
        ends = np.cumsum([0, *map(len, groups)])
        (
            self.equations,
            self.strict,
            self.weak,
            self._radicands,
            self.excluded,
            self._divisors,
            self.target,
            self._sizes,
        ) = map(slice, ends, ends[1:])
        self.inequalities = slice(self.strict.start, self.weak.stop)
        self.values = Program([node for group in groups for node in group], self.names)
        self.scale = min(max(2.0, whole.largest_constant), 300.0)

    def starts(self, count: int, seed: int) -> Floats:
        random = np.random.default_rng(seed)
        scales = np.exp(random.uniform(np.log(0.5), np.log(1.5 * self.scale), (count, 1)))
        points = (
            random.normal(size=(count if self.names else 1, len(self.names))) * scales[: count if self.names else 1]
        )
        return np.where(self._positive, np.abs(points) + 0.3 * scales[: len(points)], points)

    def is_valid(self, points: Floats, margin: float = MARGIN) -> Mask:
        values = self.values(points)
        is_solved = np.abs(values[..., self.equations]) <= _SOLVED * (1 + np.abs(values[..., self._sizes]))
        return np.asarray(is_solved.all(axis=-1) & self.is_allowed(points, margin))

    def is_allowed(self, points: Floats, margin: float = MARGIN) -> Mask:
        """Whether all is met but the equations."""
        values = self.values(points)
        tests = (
            values[..., self.strict] > margin,
            values[..., self.weak] >= -_SLACK,
            values[..., self._radicands] >= -_SLACK,
            np.abs(values[..., self.excluded]) > margin,
            np.abs(values[..., self._divisors]) > margin**2,
            np.isfinite(values[..., self.target]),
        )
        return np.asarray(np.concatenate(tests, axis=-1).all(axis=-1))

    def _is_found(self, points: Floats, margin: float = MARGIN) -> Mask:
        return np.asarray(self.is_valid(points, margin) & (np.abs(points) < _FARTHEST * self.scale).all(axis=-1))

    def settle(self, starts: Floats, further: Residuals | None = None) -> Floats:
        """Where each start ends up. `further` gives more residuals from the values of all the formulas."""

        def residuals(room: float, points: Floats) -> Floats:
            values = self.values(points)
            shortfalls = (values[..., self.strict] - room, values[..., self.weak], values[..., self._radicands])
            found = [values[..., self.equations], *(np.minimum(each, 0) for each in shortfalls)]
            return np.concatenate([*found, further(values)] if further else found, axis=-1)

        rough = least_squares(lambda points: residuals(_ROOM, points), starts, rounds=25)
        exact = partial(residuals, 0)
        return _polished(exact, least_squares(exact, rough, rounds=45))

    def figures(self, count: int, seed: int) -> Floats:
        points = self.settle(self.starts(count, seed))
        return np.asarray(points[self._is_found(points)])

    def measure(self, points: Floats) -> Floats:
        return self.values(points)[..., self.target]

    def attains(self, wanted: Floats, seed: int, margin: float = MARGIN, each: int = 24) -> Mask:
        """Whether some figure gives the target, which is one number, each of these values."""
        goals = np.repeat(wanted, each if self.names else 1)[:, None]
        starts = self.starts(len(goals), seed) if self.names else np.empty((len(goals), 0))
        sizes = 1 + np.abs(goals)

        def misses(values: Floats) -> Floats:
            return np.asarray((values[..., self.target] - goals) / sizes)

        def equations(points: Floats) -> Floats:
            values = self.values(points)
            return np.concatenate([values[..., self.equations], misses(values)], axis=-1)

        settled = self.settle(starts, misses)
        # At a closed end the search stalls on the kink of an inequality, so it is finished without them.
        points = np.stack([settled, least_squares(equations, settled, rounds=4, damping=1e-12)])
        hits = self._is_found(points, margin) & (np.abs(misses(self.values(points))) <= _SOLVED)[..., 0]
        return np.asarray(hits.any(axis=0).reshape(len(wanted), -1).any(axis=1))

    def boundary_values(self, seed: int, each: int = 8) -> Floats:
        """The target's values where one inequality is only just met, if that leaves it no freedom."""
        columns = np.r_[self.inequalities, self.excluded]
        if not (self.names and len(columns)):
            return np.empty(0)
        chosen = np.repeat(np.eye(self._sizes.stop, dtype=bool)[columns], each, axis=0)

        def edge(values: Floats) -> Floats:
            return np.asarray(np.where(chosen, values, 0).sum(axis=-1, keepdims=True))

        values = self.values(self.settle(self.starts(len(chosen), seed), edge))
        gaps = np.abs(np.concatenate([values[:, self.equations], edge(values)], axis=1)).max(axis=1)
        found = np.sort(values[gaps < _SLACK, self.target.start])
        return np.asarray(
            found[1:][np.isclose(found[1:], found[:-1], rtol=1e-6, atol=1e-6) & (np.abs(found[1:]) < 1e5)]
        )


def with_slopes(function: Residuals, points: Floats) -> tuple[Floats, Floats]:
    """A function's values at rows of points, and its Jacobians there."""
    steps = 1e-6 * (np.abs(points) + 1e-2)
    nudges = np.eye(points.shape[1])[:, None, :] * steps
    values = function(np.concatenate([points[None], points + nudges, points - nudges]))
    if not np.isfinite(values).all():
        values = np.nan_to_num(values, nan=1e30, posinf=1e30, neginf=-1e30)
    slopes = (values[1 : len(nudges) + 1] - values[len(nudges) + 1 :]) / (2 * steps.T[:, :, None])
    return values[0], (slopes if np.isfinite(slopes).all() else np.nan_to_num(slopes)).transpose(1, 2, 0)


def least_squares(residuals: Residuals, starts: Floats, rounds: int, damping: float = 1e-3) -> Floats:
    """Levenberg–Marquardt on every row at once."""
    if not starts.shape[1]:
        return starts
    points, brake = starts, np.full(len(starts), damping)
    stalled = np.zeros(len(starts), dtype=bool)
    with np.errstate(all="ignore"):
        values, slopes = with_slopes(residuals, points)
        for _ in range(rounds):
            cost = (values**2).sum(axis=1)
            if ((cost < 1e-29) | (brake > 1e4) | stalled).all():
                break
            trial = points - _damped_step(values, slopes, brake)
            new_values, new_slopes = with_slopes(residuals, trial)
            new_cost = (new_values**2).sum(axis=1)
            better = new_cost < cost
            points, values = np.where(better[:, None], trial, points), np.where(better[:, None], new_values, values)
            slopes = np.where(better[:, None, None], new_slopes, slopes)
            stalled |= (new_cost > 0.999 * cost) & (new_cost < 1.001 * cost) & (brake < 1e-8)
            brake = np.clip(brake * np.where(better, 0.1, 12), 1e-14, 1e6)
    return points


def _polished(residuals: Residuals, points: Floats) -> Floats:
    """Newton's steps, taken even uphill: the way to a double root is a curved valley in which damping crawls."""
    with np.errstate(all="ignore"):
        costs = (residuals(points) ** 2).sum(axis=1)
        if not points.shape[1] or not ((costs > 1e-27) & (costs < 1e-8)).any():
            return points
        best = points
        for _ in range(24):
            values, slopes = with_slopes(residuals, points)
            new_costs = (values**2).sum(axis=1)
            best, costs = np.where((new_costs < costs)[:, None], points, best), np.fmin(costs, new_costs)
            points = points - _damped_step(values, slopes, np.full(len(points), 1e-15))
    return best


def _damped_step(values: Floats, slopes: Floats, damping: Floats) -> Floats:
    normal = slopes.transpose(0, 2, 1) @ slopes
    ridge = damping * np.trace(normal, axis1=1, axis2=2) + 1e-300
    pull = slopes.transpose(0, 2, 1) @ values[..., None]
    try:
        return np.asarray(np.linalg.solve(normal + ridge[:, None, None] * np.eye(normal.shape[1]), pull)[..., 0])
    except np.linalg.LinAlgError:
        return _damped_step(values, slopes, 100 * damping) if damping.min() < 1 else np.zeros(pull.shape[:2])
