"""Finds placements in which relations hold, from rough positions or from seeded starts."""

import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from chalkproof.geometry.building import Builder
from chalkproof.geometry.effort import Effort
from chalkproof.geometry.givens import names_in
from chalkproof.geometry.least_squares import Constraint, Fit, System, extent, is_point, push
from chalkproof.geometry.relations.base import LEAST_MARGIN, Relation
from chalkproof.geometry.starts import Guesser
from chalkproof.geometry.terms import Placement


class Placer:
    """Solves one set of relations, again and again. `bounds` give further margins to keep above 0."""

    def __init__(
        self,
        relations: Sequence[Relation],
        names: Sequence[str] = (),
        mobility: Mapping[str, float] | None = None,
        bounds: Sequence[Constraint] = (),
        effort: Effort | None = None,
    ) -> None:
        self.effort = effort or Effort()
        self.relations = relations
        self.names = names or names_in(relations)
        self._mobility = mobility
        self._equations = [Constraint(part.names, part.residuals) for part in _sources(relations, "residuals")]
        self._bounds = [*(Constraint(part.names, part.margins) for part in _sources(relations, "margins")), *bounds]
        self.system = System(self._equations, self.names, mobility, self.effort)

    @cached_property
    def _pushing(self) -> System:
        return System([*self._equations, *map(push, self._bounds)], self.names, self._mobility, self.effort)

    def settle(self, start: Placement) -> Fit:
        fit = self.system.solve(start)
        return self.pushed(start, fit) if fit.is_solved and not self.accepts(fit) else fit

    def pushed(self, start: Placement, otherwise: Fit) -> Fit:
        """A second try, which keeps inside the inequalities on its way."""
        retry = self.system.solve(self._pushing.solve(start, iterations=25).at)
        return retry if retry.is_solved else otherwise

    def accepts(self, fit: Fit) -> bool:
        return fit.is_solved and self.least_margin(fit.at) > LEAST_MARGIN

    def least_margin(self, at: Placement) -> float:
        try:
            return min((margin for bound in self._bounds for margin in bound.residuals(at)), default=1.0)
        except (ArithmeticError, ValueError):
            return -math.inf

    def room(self, at: Placement) -> float:
        """How far the figure is from collapsing: its least margin, or the gap between its closest points."""
        return max(LEAST_MARGIN, min(self.least_margin(at), closest_points(at)))

    def starts(self, count: int, seed: int = 0) -> Iterator[Placement]:
        guesser = Guesser(self.relations, seed)
        return (guesser.start(self.names, index, index < count // 4) for index in range(count))

    def grown(self, guesser: Guesser, known: Placement | None = None) -> Placement:
        """A start that is built as with ruler and compasses, round the names that are `known`."""
        return self._builder.built(guesser, known or {})

    @cached_property
    def _builder(self) -> Builder:
        return Builder(self.names, self._equations, self._bounds, self.effort)


def closest_pair(at: Placement) -> tuple[str, str] | None:
    pairs = itertools.combinations(filter(is_point, at), 2)
    return min(pairs, key=lambda pair: abs(at[pair[0]] - at[pair[1]]), default=None)


def closest_points(at: Placement) -> float:
    """The least distance between two points, as a share of the figure's size."""
    pair = closest_pair(at)
    return abs(at[pair[0]] - at[pair[1]]) / extent(at) if pair else 1.0


def has_distinct_points(at: Placement) -> bool:
    return closest_points(at) > LEAST_MARGIN


def _sources(relations: Sequence[Relation], method: str) -> list[Relation]:
    """The relations and parts that have a `method` of their own, once each. Each reads few names, which is quick."""
    found: list[Relation] = []
    for relation in relations:
        is_own = getattr(type(relation), method) is not getattr(Relation, method)
        found += [relation] if is_own else _sources(relation.parts(), method)
    return list(dict.fromkeys(found))
