"""The arrangement of a figure: which points are in line and in what order, and which triangles there are."""

import itertools
import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from typing import TypeVar

from chalkproof.geometry.givens import with_parts
from chalkproof.geometry.least_squares import is_point
from chalkproof.geometry.measures import Angle, Length, Measure, Pair, sides_of
from chalkproof.geometry.relations.base import TOLERANCE, Relation
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.relations.lines import straight_lines
from chalkproof.geometry.relations.triangles import Triangle, corners_in_turn
from chalkproof.geometry.terms import Placement, Quantity, Term

Corners = tuple[str, str, str]
Kind = TypeVar("Kind", bound=Relation)

# With more points than this, only triangles that are fully drawn are considered.
_FEW_POINTS = 7
_LARGEST_DENOMINATOR = 200


class Structure:
    """`asked` are the terms that the derivation is after: their segments count as drawn."""

    def __init__(self, relations: Sequence[Relation], at: Placement, asked: Sequence[Term]) -> None:
        self.at = at
        self.relations = tuple(with_parts(relations))
        self.points = tuple(filter(is_point, at))
        self._lines = {
            frozenset(pair): line
            for line in map(self._in_order, straight_lines(tuple(relations)))
            for pair in itertools.combinations(line, 2)
        }
        sides = [side for equation in self.given(Equation) for side in (equation.left, equation.right)]
        self.measures = [q for term in (*sides, *asked) for q in term.quantities() if isinstance(q, Measure)]
        sources: list[Relation | Measure] = [*relations, *self.measures]
        drawn = (pair for source in sources for pair in source.segments())
        self._drawn = {frozenset(pair) for pair in (*drawn, *self._lines)}
        self._lengths = {measure: measure for measure in reversed(self.measures) if isinstance(measure, Length)}
        self._angles: dict[tuple[str, frozenset[str]], Angle] = {}
        for measure in self.measures:
            self._named_once(measure)

    def given(self, kind: type[Kind]) -> Iterator[Kind]:
        return (relation for relation in self.relations if isinstance(relation, kind))

    def line(self, first: str, second: str) -> tuple[str, ...]:
        """All the points of the line through two, in order along it."""
        return self._lines.get(frozenset((first, second)), (first, second))

    def meeting(self, first: Pair, second: Pair) -> str | None:
        return next((point for point in self.line(*first) if point in self.line(*second)), None)

    def is_drawn(self, first: str, second: str) -> bool:
        return frozenset((first, second)) in self._drawn

    def undrawn(self, corners: Sequence[str]) -> tuple[Pair, ...]:
        return tuple(side for side in sides_of(corners) if not self.is_drawn(*side))

    def ray_end(self, vertex: str, through: str) -> str:
        line = self.line(vertex, through)
        return line[-1] if line.index(through) > line.index(vertex) else line[0]

    def rays(self, vertex: str) -> tuple[str, ...]:
        """The far end of each drawn ray from a point."""
        joined = (point for point in self.points if point != vertex and self.is_drawn(vertex, point))
        return tuple(dict.fromkeys(self.ray_end(vertex, point) for point in joined))

    def angle(self, start: str, vertex: str, end: str) -> Angle:
        """One name for an angle, whichever points on its arms are used; the problem's own if it has one."""
        arms = frozenset((self.ray_end(vertex, start), self.ray_end(vertex, end)))
        if (vertex, arms) not in self._angles:
            self._angles[vertex, arms] = Angle(start, vertex, end)
        return self._angles[vertex, arms]

    def renamed(self, term: Term) -> Term:
        """With each measure spelled in one way: the problem's own, if it has one."""
        return term.replaced(self._named_once)

    @cached_property
    def betweens(self) -> tuple[Corners, ...]:
        """Three points in line, in order."""
        return tuple(t for line in dict.fromkeys(self._lines.values()) for t in itertools.combinations(line, 3))

    @cached_property
    def triangles(self) -> tuple[Corners, ...]:
        spare = 1 if len(self.points) <= _FEW_POINTS else 0
        triples = (t for t in itertools.combinations(sorted(self.points), 3) if len(self.undrawn(t)) <= spare)
        return tuple(corners for corners in triples if Triangle((corners,)).holds(self.at))

    @cached_property
    def corners(self) -> tuple[Corners, ...]:
        """Every triangle three times, with each corner first in turn."""
        return tuple(turn for triangle in self.triangles for turn in corners_in_turn(triangle))

    def cevians(self) -> Iterator[tuple[str, str, str, str]]:
        """(apex, start, foot, end) for each drawn line from a corner to a point inside the opposite side."""
        for apex, start, end in self.corners:
            line = self.line(start, end)
            first, last = sorted((line.index(start), line.index(end)))
            yield from ((apex, start, foot, end) for foot in line[first + 1 : last] if self.is_drawn(apex, foot))

    def suggests(self, left: Term, right: Term) -> bool:
        """Whether two terms look equal. That makes a theorem worth trying; the equality must still be derived."""
        return math.isclose(left.value(self.at), right.value(self.at), rel_tol=TOLERANCE)

    def suggested_ratio(self, top: Term, bottom: Term) -> Fraction | None:
        ratio = top.value(self.at) / bottom.value(self.at)
        nearest = Fraction(ratio).limit_denominator(_LARGEST_DENOMINATOR)
        return nearest if math.isclose(nearest, ratio, rel_tol=1e-9) else None

    def _named_once(self, quantity: Quantity) -> Quantity:
        if isinstance(quantity, Length):
            return self._lengths.get(quantity) or Length(*sorted(quantity.points))
        return self.angle(*quantity.points) if isinstance(quantity, Angle) else quantity

    def _in_order(self, line: tuple[str, ...]) -> tuple[str, ...]:
        start, end = self.at[line[1]], self.at[line[-1]]
        return tuple(sorted(line, key=lambda point: ((self.at[point] - start) / (end - start)).real))
