"""One figure that fits the givens, and whether they fix a term on it."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from chalkproof.geometry.branches import Branch
from chalkproof.geometry.least_squares import extent, is_point
from chalkproof.geometry.placing import Placer, has_distinct_points
from chalkproof.geometry.relations.base import TOLERANCE
from chalkproof.geometry.terms import Placement, Term

SAME_VALUE = 5 * TOLERANCE
_BEST_PRECISION = 1e-9
# Far enough to move any free quantity well past TOLERANCE, near enough to keep the figure's arrangement.
# The shorter ones are for crowded figures.
_NUDGES = (0.02, 0.02, 0.02, 0.01, 0.005, 0.003, 0.003, 0.003)
_STRIDE = 0.3


@dataclass(frozen=True, eq=False)
class Case:
    branch: Branch
    at: Placement
    placer: Placer

    @cached_property
    def neighbours(self) -> tuple[Placement, ...]:
        """Nearby figures that also fit. A real move, unlike the null space alone, is not fooled by a tangency."""
        system = self.placer.system
        directions = system.free_directions(self.at)
        steps = np.random.default_rng(0).normal(size=(len(_NUDGES), len(directions))) @ directions
        nudged = (system.moved(self.at, n * step / np.abs(step).max()) for n, step in zip(_NUDGES, steps, strict=True))
        inside, outside = [], []
        for fit in map(system.solve, nudged):
            if self.placer.accepts(fit):
                inside.append(fit.at)
            elif fit.is_solved:
                outside.append(fit.at)
            if len(inside) == 2:
                break
        return tuple(inside or outside[-2:])

    def wanderings(self, count: int) -> list["Case"]:
        """Figures that also fit, each a long, seeded move from the one before."""
        system, chance, found = self.placer.system, np.random.default_rng(0), [self]
        for _ in range(count):
            if len(directions := system.changes_of_shape(found[-1].at)):
                step = chance.normal(size=len(directions)) @ directions
                fit = system.solve(system.moved(found[-1].at, _STRIDE * step / np.abs(step).max()))
                found += [replace(self, at=fit.at)] if self.placer.accepts(fit) and has_distinct_points(fit.at) else []
        return found[1:]

    def drift(self, term: Term) -> float:
        """How much the term changes among the neighbours, as a share of its size."""
        value, size = term.value(self.at), self.size_of(term)
        return max((abs(term.value(at) - value) / size for at in self.neighbours), default=math.inf)

    def size_of(self, term: Term) -> float:
        """What errors in the term are compared with, even where it is 0."""
        return max(term.size(self.at), 1.0 if term.is_angle else 1e-6 * extent(self.at) ** term.dimension)

    def fixes(self, term: Term) -> bool:
        return self.drift(term) < SAME_VALUE

    def reading(self, term: Term) -> "Reading":
        error = self.size_of(term) * min(SAME_VALUE, _BEST_PRECISION + 100 * self.drift(term))
        return Reading(term.value(self.at), error, self)


class Reading(NamedTuple):
    """One value of a term, how far off the measurement may be, and a figure that has it."""

    value: float
    error: float
    case: Case

    def is_met_on(self, term: Term, at: Placement, tolerance: float = SAME_VALUE) -> bool:
        return abs(term.value(at) - self.value) <= tolerance * self.case.size_of(term)


def distinct(cases: Sequence[Case]) -> list[Case]:
    """One of each shape and size: figures that differ by a shift, a turn or a flip are the same case."""
    kept: list[tuple[Case, list[float]]] = []
    for case in cases:
        points = [case.at[name] for name in case.placer.names if is_point(name)]
        numbers = [abs(first - second) for first, second in itertools.combinations(points, 2)]
        numbers += [case.at[name].real for name in case.placer.names if not is_point(name)]
        near = SAME_VALUE * extent(case.at)
        if all(math.dist(numbers, other) > near for _, other in kept):
            kept.append((case, numbers))
    return [case for case, _ in kept]
