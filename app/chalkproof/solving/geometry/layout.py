"""What the givens say of a figure: its lines and circles, what is drawn, and what things are called."""

import itertools
from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property
from typing import TypeVar

from chalkproof.geometry.givens import with_parts
from chalkproof.geometry.least_squares import is_point
from chalkproof.geometry.measures import Angle, Distance, Length, Measure, Pair, cross, sides_of
from chalkproof.geometry.relations.base import Predicate, Relation
from chalkproof.geometry.relations.circles import OnCircle
from chalkproof.geometry.relations.comparisons import Both, Equation, Less, Proportion
from chalkproof.geometry.relations.constructions import Collinear
from chalkproof.geometry.relations.images import Similar
from chalkproof.geometry.relations.lines import Bisects, Midpoint, OnLine, TwoLines
from chalkproof.geometry.terms import NumberedAngle, Placement, Quantity, Term, Unknown
from chalkproof.solving.geometry.rings import circles_in
from chalkproof.solving.geometry.straight_lines import lines_in

Corners = tuple[str, str, str]
Kind = TypeVar("Kind", bound=Relation)


class CalledAngle(Angle):
    """An angle under another name: a number that the problem gives it, or other points on its arms."""

    def __init__(self, angle: Angle, name: NumberedAngle | Angle) -> None:
        super().__init__(*angle.points)
        self.name = name

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Angle) and self.points in (other.points, other.points[::-1])

    def __hash__(self) -> int:
        return hash(Angle(*self.points))

    def latex(self) -> str:
        return self.name.latex()

    def formal(self) -> str:
        return self.name.formal() if isinstance(self.name, Angle) else super().latex()


class Layout:
    """`asked` are the terms that the derivation is after: their segments count as drawn. `claim` is to be proved."""

    def __init__(
        self, relations: Sequence[Relation], at: Placement, asked: Sequence[Term], claim: Relation | None = None
    ) -> None:
        self.at = at
        self.claim = claim
        self.stated = tuple(_stated(relations))
        self._origins = {part: given for given in self.stated for part in with_parts([given])}
        self._origins |= {given: given for given in self.stated}
        self.relations = tuple(self._origins)
        self.points = tuple(filter(is_point, at))
        self._lines = {
            pair: line
            for line in map(self._in_order, lines_in(self.relations))
            for pair in itertools.permutations(line, 2)
        }
        sides = [side for given in self.stated if isinstance(given, Equation) for side in (given.left, given.right)]
        quantities = [quantity for term in (*asked, *sides) for quantity in term.quantities()]
        self.measures = list(dict.fromkeys(quantity for quantity in quantities if isinstance(quantity, Measure)))
        sources: list[Relation | Measure] = [*relations, *self.measures, *([claim] if claim else [])]
        printed = [pair for source in sources for pair in source.segments()]
        # Points that are to be proved in line are joined in pairs, but are not yet a line.
        printed += itertools.combinations(claim.points, 2) if isinstance(claim, Collinear) else ()
        self._printed = {*printed, *(pair[::-1] for pair in printed), *self._lines}
        self.circles = circles_in(self.relations, at)
        radii = [(circle.centre, point) for circle in self.circles if circle.centre for point in circle.points]
        self._drawn = {*self._printed, *radii, *(pair[::-1] for pair in radii)}
        spellings = (
            *itertools.starmap(Length, radii),
            *self.measures[::-1],
            *(q for side in sides[::-1] for q in side.quantities()),
        )
        self._lengths = {measure: measure for measure in spellings if isinstance(measure, Length)}
        self._angles: dict[tuple[str, str, str], Angle] = {}
        self._numbered: dict[Quantity, Angle] = {}
        for given in self.given(Equation):
            self._number_angle(given.left, given.right)
            self._number_angle(given.right, given.left)
        letters = [q for q in quantities if isinstance(q, Unknown) and q not in self._numbered]
        self.quantities = tuple(dict.fromkeys((*letters, *map(self._named_once, quantities))))

    def given(self, kind: type[Kind]) -> Iterator[Kind]:
        return (relation for relation in self.relations if isinstance(relation, kind))

    def line(self, first: str, second: str) -> tuple[str, ...]:
        """All the points of the line through two, in order along it."""
        return self._lines.get((first, second)) or (first, second)

    def meeting(self, first: Pair, second: Pair) -> str | None:
        return next((point for point in self.line(*first) if point in self.line(*second)), None)

    def is_drawn(self, first: str, second: str) -> bool:
        """Radii count as drawn, since joining one is no new idea."""
        return (first, second) in self._drawn

    def is_printed(self, first: str, second: str) -> bool:
        return (first, second) in self._printed

    def undrawn(self, corners: Sequence[str]) -> tuple[Pair, ...]:
        return tuple(side for side in sides_of(corners) if not self.is_drawn(*side))

    def ray_end(self, vertex: str, through: str) -> str:
        line = self.line(vertex, through)
        return line[-1] if line.index(through) > line.index(vertex) else line[0]

    def rays(self, vertex: str) -> tuple[str, ...]:
        """The far end of each drawn ray from a point."""
        joined = (point for point in self.points if point != vertex and self.is_drawn(vertex, point))
        return tuple(dict.fromkeys(self.ray_end(vertex, point) for point in joined))

    def length(self, start: str, end: str) -> Length:
        """As the problem spells it; a radius from its centre."""
        return self._lengths.get(Length(start, end)) or Length(*sorted((start, end)))

    def angle(self, start: str, vertex: str, end: str) -> Angle:
        """One name for an angle, whichever points on its arms are used; the problem's own if it has one."""
        if (angle := self._angles.get((start, vertex, end))) is None:
            first, second = self.ray_end(vertex, start), self.ray_end(vertex, end)
            angle = self._angles.get((first, vertex, second)) or Angle(start, vertex, end)
            for spelling in ((start, vertex, end), (first, vertex, second), (second, vertex, first)):
                self._angles[spelling] = angle
        return angle

    def is_left_of(self, point: str, start: str, end: str) -> bool:
        return cross(self.at[end] - self.at[start], self.at[point] - self.at[start]) > 0

    def beyond(self, start: str, vertex: str) -> str | None:
        """The far end of the line from `start`, if it goes on through `vertex`."""
        end = self.ray_end(start, vertex)
        return None if end == vertex else end

    def inside(self, start: str, end: str) -> tuple[str, ...]:
        """The points between two, in order from the first."""
        line = self.line(start, end)
        first, last = line.index(start), line.index(end)
        return line[first + 1 : last] if first < last else line[last + 1 : first][::-1]

    def ends(self, first: str, second: str) -> Pair:
        line = self.line(first, second)
        return line[0], line[-1]

    def is_radius(self, centre: str, point: str) -> bool:
        return any(ring.centre == centre and point in ring.points for ring in self.circles)

    def origin(self, relation: Relation) -> Relation:
        """The given that a relation is part of, or else itself."""
        return self._origins.get(relation, relation)

    def is_evident(self, relation: Relation) -> bool:
        """Whether it is a matter of arrangement, which a proof takes from the figure."""
        if isinstance(relation, OnLine) and not isinstance(relation, Midpoint):
            return relation.points[0] in self.line(*relation.groups[1])
        if isinstance(relation, OnCircle):
            return self.is_given(relation)
        return not isinstance(relation, Less) and not relation.residuals(self.at)

    def key(self, relation: Relation) -> Hashable:
        """The same for any two spellings of one relation."""
        if isinstance(relation, TwoLines):
            return type(relation), frozenset(frozenset(self.line(*pair)) for pair in relation.pairs())
        if not isinstance(relation, Predicate) or isinstance(relation, Bisects):
            return relation
        if isinstance(relation, Similar):
            return type(relation), frozenset(
                frozenset(zip(a, b, strict=True)) for a, b in (relation.groups, relation.groups[::-1])
            )
        return type(relation), tuple(frozenset(map(frozenset, sides_of(group))) for group in relation.groups)

    def as_given(self, relation: Kind) -> Kind:
        """As the problem spells it, if it does."""
        spelled = self._spellings.get(self.key(relation))
        return spelled if isinstance(spelled, type(relation)) else relation

    def is_given(self, relation: Relation) -> bool:
        """Outright or as part of a definition."""
        return self.key(relation) in self._spellings and self._spellings[self.key(relation)] in self._origins

    def renamed(self, term: Term) -> Term:
        """With each measure spelled in one way: the problem's own, if it has one."""
        return term.replaced(self._named_once)

    @cached_property
    def _spellings(self) -> dict[Hashable, Relation]:
        known = (*with_parts([self.claim] if self.claim else []), *reversed(self.relations))
        return {self.key(relation): relation for relation in known if isinstance(relation, Predicate)}

    @cached_property
    def lines(self) -> tuple[tuple[str, ...], ...]:
        pairs = (pair for pair in itertools.combinations(self.points, 2) if self.is_drawn(*pair))
        return tuple(dict.fromkeys(self.line(*pair) for pair in pairs))

    @cached_property
    def distances(self) -> tuple[Distance, ...]:
        """The distances from a point to a line that are given or asked for, or that a given is defined by."""
        defined = (quantity for equation in self.given(Equation) for quantity in equation.quantities)
        return tuple(each for each in dict.fromkeys((*self.measures, *defined)) if isinstance(each, Distance))

    @cached_property
    def betweens(self) -> tuple[Corners, ...]:
        """Three points in line, in order."""
        return tuple(t for line in dict.fromkeys(self._lines.values()) for t in itertools.combinations(line, 3))

    def _number_angle(self, label: Term, angle: Term) -> None:
        if isinstance(label, NumberedAngle) and isinstance(angle, Angle) and label not in self._numbered:
            start, vertex, end = angle.points
            first, second = self.ray_end(vertex, start), self.ray_end(vertex, end)
            if (first, vertex, second) not in self._angles:
                self._numbered[label] = labelled = CalledAngle(angle, label)
                self._angles[first, vertex, second] = self._angles[second, vertex, first] = labelled

    def _named_once(self, quantity: Quantity) -> Quantity:
        if isinstance(quantity, CalledAngle):
            return quantity
        if quantity in self._numbered:
            return self._numbered[quantity]
        if isinstance(quantity, Length):
            return self.length(*quantity.points)
        return self.angle(*quantity.points) if isinstance(quantity, Angle) else quantity

    def _in_order(self, line: tuple[str, ...]) -> tuple[str, ...]:
        start, end = self.at[line[1]], self.at[line[-1]]
        return tuple(sorted(line, key=lambda point: ((self.at[point] - start) / (end - start)).real))


def _stated(relations: Sequence[Relation]) -> Iterator[Relation]:
    for relation in relations:
        yield from _stated(relation.parts()) if isinstance(relation, Both | Proportion) else (relation,)
