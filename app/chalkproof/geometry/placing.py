"""Finds placements in which relations hold, from rough positions or from seeded starts."""

import cmath
import itertools
import math
import random
import statistics
from collections.abc import Iterator, Mapping, Sequence

from chalkproof.geometry.circle_measures import is_radius
from chalkproof.geometry.givens import names_in, with_parts
from chalkproof.geometry.least_squares import Constraint, Fit, System, extent, is_point
from chalkproof.geometry.relations.base import LEAST_MARGIN, Relation
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.relations.lines import Midpoint, OnExtension, OnLine
from chalkproof.geometry.terms import Placement

# How far inside an inequality a stray figure is pushed, before the equations alone finish the job.
_COMFORTABLE_MARGIN = 0.08
# A scalene, acute triangle with its first corner on top, as textbooks draw one.
_TEXTBOOK_TRIANGLE = (0.62 + 0.74j, 0j, 1 + 0j)
_USUAL_SIZE = 10.0


class Placer:
    """Solves one set of relations, again and again."""

    def __init__(
        self, relations: Sequence[Relation], names: Sequence[str] = (), mobility: Mapping[str, float] | None = None
    ) -> None:
        self.relations = relations
        self.names = names or names_in(relations)
        equations = [Constraint(relation.names, relation.residuals) for relation in relations]
        self.system = System(equations, self.names, mobility)
        self._pushing = System([*equations, *map(_push, relations)], self.names, mobility)

    def settle(self, start: Placement) -> Fit:
        fit = self.system.solve(start)
        if fit.is_solved and not self.accepts(fit):
            retry = self.system.solve(self._pushing.solve(start, iterations=25).at)
            return retry if retry.is_solved else fit
        return fit

    def accepts(self, fit: Fit) -> bool:
        return fit.is_solved and all(relation.holds(fit.at) for relation in self.relations)

    def starts(self, count: int) -> Iterator[Placement]:
        """The first starts are near a textbook's figure; later ones are anywhere, at many sizes."""
        chance = random.Random(0)
        size = _likely_size(self.relations)
        for index in range(count):
            tidy = index < count // 4
            scale = size * chance.lognormvariate(0, 0.6 if index else 0)
            at = {name: _anywhere(name, scale, chance) for name in self.names}
            if tidy:
                for name, place in zip(filter(is_point, self.names), _TEXTBOOK_TRIANGLE, strict=False):
                    at[name] = scale * (place + cmath.rect(0.06 * index, chance.uniform(0, math.tau)))
            if tidy or index % 2:
                self._put_on_lines(at, chance)
            yield at

    def from_sketch(self, sketch: Placement) -> Placement:
        """A start that has the sketch's shape, at about the size that the relations ask for."""
        scale = _likely_size(self.relations) / extent(sketch)
        start = next(self.starts(1))
        return {name: sketch[name] * scale if name in sketch else start[name] for name in self.names}

    def _put_on_lines(self, at: dict[str, complex], chance: random.Random) -> None:
        for relation in with_parts(self.relations):
            if isinstance(relation, OnLine):
                point, start, end = relation.points
                along = 0.5 if isinstance(relation, Midpoint) else chance.uniform(0.2, 0.8)
                at[point] = at[start] + (along + isinstance(relation, OnExtension)) * (at[end] - at[start])


def closest_points(at: Placement) -> float:
    """The least distance between two points, as a share of the figure's size."""
    points = [place for name, place in at.items() if is_point(name)]
    return min((abs(first - second) for first, second in itertools.combinations(points, 2)), default=1) / extent(at)


def has_distinct_points(at: Placement) -> bool:
    return closest_points(at) > LEAST_MARGIN


def given_lengths(relations: Sequence[Relation]) -> list[float]:
    """The lengths that the relations state outright, and the square roots of their areas."""
    lengths = []
    for relation in with_parts(relations):
        if isinstance(relation, Equation):
            for measured, stated in ((relation.left, relation.right), (relation.right, relation.left)):
                if measured.dimension > 0 and not stated.quantities() and (amount := stated.value({})) > 0:
                    lengths.append(amount ** (1 / measured.dimension))
    return lengths


def _likely_size(relations: Sequence[Relation]) -> float:
    return statistics.geometric_mean(given_lengths(relations) or [_USUAL_SIZE])


def _anywhere(name: str, scale: float, chance: random.Random) -> complex:
    if is_point(name):
        return scale * complex(chance.uniform(-0.2, 1.2), chance.uniform(-0.2, 1.2))
    if is_radius(name):
        return complex(scale * chance.uniform(0.3, 0.8))
    return complex(chance.choice((1, 1, 1, -1)) * chance.lognormvariate(2, 1.2))


def _push(relation: Relation) -> Constraint:
    return Constraint(relation.names, lambda at: [min(0.0, m - _COMFORTABLE_MARGIN) for m in relation.margins(at)])
