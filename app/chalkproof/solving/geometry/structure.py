"""The arrangement of a figure: which points are in line and in what order, and which triangles there are."""

import cmath
import itertools
import math
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from typing import TypeVar

from chalkproof.geometry.givens import with_parts
from chalkproof.geometry.least_squares import is_point
from chalkproof.geometry.measures import Angle, Length, Measure, Pair, cross, sides_of
from chalkproof.geometry.relations.base import LEAST_MARGIN, TOLERANCE, Predicate, Relation
from chalkproof.geometry.relations.circles import OnCircle
from chalkproof.geometry.relations.comparisons import Both, Equation, Less, Proportion
from chalkproof.geometry.relations.images import Congruent, Similar
from chalkproof.geometry.relations.lines import Bisects, Midpoint, OnLine, Parallel, TwoLines
from chalkproof.geometry.relations.triangles import RIGHT_ANGLE, Triangle, angles_of, corners_in_turn
from chalkproof.geometry.terms import NumberedAngle, Placement, Quantity, Term, Unknown
from chalkproof.solving.geometry.rings import circles_in
from chalkproof.solving.geometry.straight_lines import lines_in

Corners = tuple[str, str, str]
Corners4 = tuple[str, str, str, str]
Kind = TypeVar("Kind", bound=Relation)

# With more points than this, only triangles that are fully drawn are considered.
_FEW_POINTS = 9
_LARGEST_DENOMINATOR = 200
_MOST_QUADRILATERALS = 60
_MOST_LOOKALIKES = 60


class LabelledAngle(Angle):
    """An angle that the problem calls by a number, as the working then does."""

    def __init__(self, angle: Angle, label: NumberedAngle) -> None:
        super().__init__(*angle.points)
        self._label = label

    def latex(self) -> str:
        return self._label.latex()

    def formal(self) -> str:
        return super().latex()


class Structure:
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
        sources: list[Relation | Measure] = [*relations, *self.measures]
        printed = [pair for source in sources for pair in source.segments()]
        self._printed = {*printed, *(pair[::-1] for pair in printed), *self._lines}
        self.circles = circles_in(self.relations, at)
        radii = [(circle.centre, point) for circle in self.circles if circle.centre for point in circle.points]
        self._drawn = {*self._printed, *radii, *(pair[::-1] for pair in radii)}
        spellings = (*itertools.starmap(Length, radii), *reversed(self.measures))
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

    def look_parallel(self, first: Pair, second: Pair) -> bool:
        one, other = (self.at[end] - self.at[start] for start, end in (first, second))
        return abs(cross(one, other)) <= TOLERANCE * abs(one) * abs(other)

    def feet(self, apex: str, pair: Pair) -> Iterator[tuple[str, Equation]]:
        """The point of a line that looks to be the foot of a drawn perpendicular, with its right angle."""
        line = self.line(*pair)
        for foot in line if apex not in line else ():
            arm = line[0] if foot != line[0] else line[-1]
            if self.is_drawn(apex, foot) and self.suggests(Angle(apex, foot, arm), RIGHT_ANGLE):
                squares = [self.angle(apex, foot, end) for end in (line[0], line[-1]) if end != foot]
                yield foot, Equation(min(squares, key=lambda angle: angle not in self.quantities), RIGHT_ANGLE)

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
    def parallels(self) -> tuple[Parallel, ...]:
        """The pairs of drawn lines that look parallel."""
        ends = [(line[0], line[-1]) for line in self.lines]
        pairs = (pair for pair in itertools.combinations(ends, 2) if self.look_parallel(*pair))
        apart = (
            pair
            for pair in pairs
            if not self.look_parallel(pair[0], (pair[0][0], pair[1][1])) and not self.meeting(*pair)
        )
        return tuple(self.as_given(Parallel(pair)) for pair in apart)

    @cached_property
    def has_areas(self) -> bool:
        return any(measure.dimension == 2 for measure in self.measures)

    @cached_property
    def quadrilaterals(self) -> tuple[Corners4, ...]:
        """Those that are convex and have all their sides drawn."""
        found = []
        for a, c in itertools.combinations(sorted(self.points), 2):
            joined = [p for p in sorted(self.points) if p > a and self.is_drawn(a, p) and self.is_drawn(p, c)]
            found += [(a, b, c, d) for b, d in itertools.combinations(joined, 2) if self._is_convex((a, b, c, d))]
        return tuple(found[:_MOST_QUADRILATERALS])

    @cached_property
    def parallelograms(self) -> tuple[Corners4, ...]:
        return tuple(
            (a, b, c, d)
            for a, b, c, d in self.quadrilaterals
            if self.look_parallel((a, b), (d, c)) and self.look_parallel((a, d), (b, c))
        )

    @cached_property
    def convex_outlines(self) -> tuple[tuple[str, ...], ...]:
        """The convex faces of the drawing, found by always taking the sharpest left turn."""
        faces = {}
        for side in itertools.permutations(self.points, 2):
            walk = list(side) if self.is_drawn(*side) and not self.inside(*side) else []
            while 0 < len(walk) <= len(self.points) and walk[-1] != walk[0]:
                before, here = walk[-2:]
                onward = [p for p in self.points if p != before and self.is_drawn(here, p) and not self.inside(here, p)]
                heading = self.at[here] - self.at[before]
                turns = {point: cmath.phase((self.at[point] - self.at[here]) / heading) for point in onward}
                walk = [*walk, max(turns, key=turns.__getitem__)] if turns else []
            corners = [p for i, p in enumerate(walk[:-1]) if walk[i + 1] not in self.line(walk[:-1][i - 1], p)]
            if len(corners) > 2 and walk[-1] == walk[0] and self._is_convex(corners):
                faces[frozenset(corners)] = tuple(corners)
        return tuple(faces.values())

    @cached_property
    def lookalikes(self) -> tuple[Similar, ...]:
        """The pairs of triangles that look congruent or similar, those with the fewest lines to add first."""
        by_shape: dict[tuple[float, ...], list[Corners]] = defaultdict(list)
        for corners in self.triangles:
            by_shape[tuple(sorted(round(angle.value(self.at), 3) for angle in angles_of(corners)))].append(corners)
        pairs = [pair for group in by_shape.values() for pair in itertools.combinations(group, 2)]
        found: list[Similar] = []
        for first, other in sorted(pairs, key=lambda pair: len({frozenset(s) for t in pair for s in self.undrawn(t)})):
            for second in itertools.permutations(other) if len(found) < _MOST_LOOKALIKES else ():
                if all(map(self.suggests, angles_of(first), angles_of(second))):
                    is_congruent = self.suggests(Length(*first[:2]), Length(*second[:2]))
                    found.append(self.as_given((Congruent if is_congruent else Similar)((first, second))))
        claims = with_parts([self.claim] if self.claim else [])
        return tuple(dict.fromkeys((*found, *(c for c in claims if isinstance(c, Similar) and len(c.groups[0]) == 3))))

    def _is_convex(self, corners: Sequence[str]) -> bool:
        sides = [self.at[end] - self.at[start] for start, end in sides_of(corners)]
        bends = [cross(sides[i - 1], side) / (abs(sides[i - 1] * side) or 1) for i, side in enumerate(sides)]
        return min(bends) > LEAST_MARGIN or max(bends) < -LEAST_MARGIN

    @cached_property
    def midpoints(self) -> dict[frozenset[str], tuple[str, Relation]]:
        """For the ends of a segment, the point that looks to halve it, and the relation that says so."""
        found: dict[frozenset[str], tuple[str, Relation]] = {}
        for start, middle, end in self.betweens:
            if self.suggests(*(halves := (Length(start, middle), Length(middle, end)))):
                midpoint = self.as_given(Midpoint(((middle,), (start, end))))
                found[frozenset((start, end))] = middle, midpoint if self.is_given(midpoint) else Equation(*halves)
        return found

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

    @cached_property
    def cevians(self) -> tuple[tuple[str, str, str, str], ...]:
        """(apex, start, foot, end) for each drawn line from a corner to a point inside the opposite side."""
        return tuple(
            (apex, start, foot, end)
            for apex, start, end in self.corners
            for foot in self.inside(start, end)
            if self.is_drawn(apex, foot)
        )

    @cached_property
    def right_corners(self) -> tuple[tuple[str, str, str, Equation], ...]:
        """The corner that looks square, the other two, and the equation that says it is."""
        angles = ((turn, self.angle(turn[1], turn[0], turn[2])) for turn in self.corners)
        return tuple(
            (*turn, Equation(angle, RIGHT_ANGLE)) for turn, angle in angles if self.suggests(angle, RIGHT_ANGLE)
        )

    def suggests(self, left: Term, right: Term) -> bool:
        """Whether two terms look equal. That makes a theorem worth trying; the equality must still be derived."""
        return math.isclose(left.value(self.at), right.value(self.at), rel_tol=TOLERANCE)

    def suggested_ratio(self, top: Term, bottom: Term) -> Fraction | None:
        ratio = top.value(self.at) / bottom.value(self.at)
        nearest = Fraction(ratio).limit_denominator(_LARGEST_DENOMINATOR)
        return nearest if math.isclose(nearest, ratio, rel_tol=1e-9) else None

    def _number_angle(self, label: Term, angle: Term) -> None:
        if isinstance(label, NumberedAngle) and isinstance(angle, Angle) and label not in self._numbered:
            start, vertex, end = angle.points
            first, second = self.ray_end(vertex, start), self.ray_end(vertex, end)
            if (first, vertex, second) not in self._angles:
                self._numbered[label] = labelled = LabelledAngle(angle, label)
                self._angles[first, vertex, second] = self._angles[second, vertex, first] = labelled

    def _named_once(self, quantity: Quantity) -> Quantity:
        if quantity in self._numbered:
            return self._numbered[quantity]
        if isinstance(quantity, Length):
            return self._lengths.get(quantity) or Length(*sorted(quantity.points))
        return self.angle(*quantity.points) if isinstance(quantity, Angle) else quantity

    def _in_order(self, line: tuple[str, ...]) -> tuple[str, ...]:
        start, end = self.at[line[1]], self.at[line[-1]]
        return tuple(sorted(line, key=lambda point: ((self.at[point] - start) / (end - start)).real))


def turns_of(corners: Corners4) -> tuple[Corners4, ...]:
    """A quadrilateral's corners in order, from each in turn."""
    a, b, c, d = corners
    return (a, b, c, d), (b, c, d, a), (c, d, a, b), (d, a, b, c)


def _stated(relations: Sequence[Relation]) -> Iterator[Relation]:
    for relation in relations:
        yield from _stated(relation.parts()) if isinstance(relation, Both | Proportion) else (relation,)
