"""Damped least squares that moves points and unknowns until relations hold."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chalkproof.geometry.circle_measures import is_radius
from chalkproof.geometry.effort import Effort
from chalkproof.geometry.terms import Placement

Array = NDArray[np.float64]

# Rounding leaves residuals near 1e-16; stopping just above that keeps merged cases accurate to 1e-7.
_PERFECT = 2e-15
SOLVED = 1e-11
_DIFFERENCE = 1e-7
# One step never moves the figure by more than this many times its size, so it stays near where it began.
_LONGEST_STEP = 0.7
# A singular value this small, beside the largest, is a direction in which nothing resists.
_SLACK = 1e-5
# The linear algebra of one step takes about as long as this many residuals.
_STEP_OVERHEAD = 20
# How far inside an inequality a stray figure is pushed, before the equations alone finish the job.
_COMFORTABLE_MARGIN = 0.08


class Constraint(NamedTuple):
    """Residuals, and the only names that they read."""

    names: tuple[str, ...]
    residuals: Callable[[Placement], Sequence[float]]


def push(bound: Constraint) -> Constraint:
    """For a constraint that gives margins: residuals that are 0 once the figure is well inside them."""
    return Constraint(bound.names, lambda at: [min(0.0, m - _COMFORTABLE_MARGIN) for m in bound.residuals(at)])


class Fit(NamedTuple):
    at: dict[str, complex]
    error: float

    @property
    def is_solved(self) -> bool:
        return self.error < SOLVED


def is_point(name: str) -> bool:
    return name[0].isupper()


def extent(at: Placement) -> float:
    """The diagonal of the box round the points."""
    points = [place for name, place in at.items() if is_point(name)] or [0j]
    across, up = [point.real for point in points], [point.imag for point in points]
    return math.hypot(max(across) - min(across), max(up) - min(up)) or 1.0


def _damped_step(jacobian: Array, residuals: Array, damping: float) -> Array:
    """The shortest step towards a solution, by whichever of two equal formulas has the smaller matrix."""
    is_tall = jacobian.shape[0] > jacobian.shape[1]
    normal = jacobian.T @ jacobian if is_tall else jacobian @ jacobian.T
    normal.flat[:: len(normal) + 1] += damping + 1e-13 * normal.max()
    solved = np.linalg.solve(normal, jacobian.T @ residuals if is_tall else residuals)
    return -np.asarray(solved if is_tall else jacobian.T @ solved, dtype=np.float64)


class System:
    """Constraints on a placement. `mobility` scales how readily a name moves: 1 unless given, 0 to pin it."""

    def __init__(
        self,
        constraints: Sequence[Constraint],
        names: Sequence[str],
        mobility: Mapping[str, float] | None = None,
        effort: Effort | None = None,
    ) -> None:
        self._effort = effort or Effort()
        self.constraints = constraints
        self._mobility = {name: (mobility or {}).get(name, 1.0) for name in names}
        self._axes = [(name, axis) for name in names for axis in ((1, 1j) if is_point(name) else (1,))]
        columns: dict[str, list[int]] = {name: [] for name in names}
        for column, (name, _) in enumerate(self._axes):
            if self._mobility[name]:
                columns[name].append(column)
        self._columns = [
            [column for name in constraint.names for column in columns.get(name, ())] for constraint in constraints
        ]

    def solve(self, start: Placement, iterations: int = 60) -> Fit:
        at, damping, stalls = dict(start), 1e-3, 0
        residuals, error = self._measure(at)
        for _ in range(iterations):
            if not _PERFECT < error < math.inf or stalls > 3 or not self._axes:
                break
            units = self._units(at)
            jacobian = self._jacobian(at, residuals, units)
            flat = np.array([value for group in residuals for value in group])
            for _ in range(8):
                step = _damped_step(jacobian, flat, damping)
                trial = self._moved(at, step * min(1.0, _LONGEST_STEP / (np.abs(step).max() + _PERFECT)), units)
                trial_residuals, trial_error = self._measure(trial)
                if trial_error < error:
                    break
                damping = max(damping * 10, error / 100)
            else:
                break
            stalls = stalls + 1 if trial_error > 0.99 * error else 0
            at, residuals, error, damping = trial, trial_residuals, trial_error, min(damping / 5, trial_error)
        return Fit(at, error)

    def jacobian(self, at: Placement) -> Array:
        return self._jacobian(dict(at), self._measure(at)[0], self._units(at))

    def free_directions(self, at: Placement) -> Array:
        """Rows that span the motions which, to first order, break nothing."""
        jacobian = self.jacobian(at)
        if not jacobian.size:
            return np.eye(len(self._axes))
        _, strengths, directions = np.linalg.svd(jacobian)
        free: Array = directions[int((strengths > _SLACK * min(1.0, strengths[0])).sum()) :]
        return free

    def changes_of_shape(self, at: Placement) -> Array:
        """The free directions that are more than a shift or a turn of the whole figure."""
        free, size = self.free_directions(at), extent(at)
        shifts = [[float(is_point(name) and axis == way) for name, axis in self._axes] for way in (1, 1j)]
        turn = [is_point(name) * (1j * at[name] / size / axis).real for name, axis in self._axes]
        rigid = np.linalg.qr(np.array([*shifts, turn]).T)[0]
        _, strengths, directions = np.linalg.svd(free - free @ rigid @ rigid.T, full_matrices=False)
        changes: Array = directions[strengths > 0.5]
        return changes

    def can_move(self, at: Placement, name: str) -> bool:
        columns = [column for column, (owner, _) in enumerate(self._axes) if owner == name]
        return bool(np.abs(self.free_directions(at)[:, columns]).max(initial=0) > 100 * _SLACK)

    def moved(self, at: Placement, step: Array) -> dict[str, complex]:
        """`at` after a step that is measured in sizes of the figure."""
        return self._moved(at, step, self._units(at))

    def _moved(self, at: Placement, step: Array, units: list[complex]) -> dict[str, complex]:
        moved = dict(at)
        for (name, _), unit, amount in zip(self._axes, units, step.tolist(), strict=True):
            moved[name] += unit * amount
        return moved

    def _units(self, at: Placement) -> list[complex]:
        size = extent(at)
        return [
            axis * self._mobility[name] * (size if is_point(name) or is_radius(name) else 2 * abs(at[name]) + 10)
            for name, axis in self._axes
        ]

    def _measure(self, at: Placement) -> tuple[list[Sequence[float]], float]:
        try:
            residuals = [constraint.residuals(at) for constraint in self.constraints]
        except (ArithmeticError, ValueError):
            return [], math.inf
        error = math.hypot(*(value for group in residuals for value in group))
        return residuals, error if math.isfinite(error) else math.inf

    def _jacobian(self, at: dict[str, complex], residuals: list[Sequence[float]], units: list[complex]) -> Array:
        """By differences, each constraint in its own few columns, so the work grows in step with the figure."""
        jacobian = np.zeros((sum(map(len, residuals)), len(self._axes)))
        self._effort.spent += _STEP_OVERHEAD + len(self.constraints) + sum(map(len, self._columns))
        row = 0
        for constraint, columns, before in zip(self.constraints, self._columns, residuals, strict=False):
            for column in columns if before else ():
                name = self._axes[column][0]
                place = at[name]
                at[name] = place + units[column] * _DIFFERENCE
                try:
                    after = constraint.residuals(at)
                except (ArithmeticError, ValueError):
                    after = before
                at[name] = place
                for offset, (new, old) in enumerate(zip(after, before, strict=False)):
                    jacobian[row + offset, column] = new - old
            row += len(before)
        return jacobian / _DIFFERENCE
