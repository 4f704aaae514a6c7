"""What the annotations say is drawn, which settles names such as Angle(B) and Arc(A, C)."""

import cmath
import itertools
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from benchmark.geometry3k.forms import Form, UntranslatableError
from chalkproof.geometry.measures import Angle, Crossing, Pair, sides_of
from chalkproof.geometry.relations.lines import OnLine, straight_lines
from chalkproof.geometry.relations.polygons import Polygon
from chalkproof.geometry.signatures import Group

POLYGONS = {
    "Triangle": "triangle",
    "Quadrilateral": "polygon",
    "Parallelogram": "parallelogram",
    "Rectangle": "rectangle",
    "Rhombus": "rhombus",
    "Square": "square",
    "Trapezoid": "trapezoid",
    "Kite": "kite",
    **dict.fromkeys(("Polygon", "Pentagon", "Hexagon", "Heptagon", "Octagon", "Shape"), "polygon"),
}
# In degrees: three points that are drawn this near to a straight angle are drawn in line.
_LOOKS_STRAIGHT = 165


@dataclass(frozen=True)
class Drawing:
    at: Mapping[str, complex]
    segments: Sequence[Pair]
    circles: Sequence[str]
    facts: Sequence[Form]

    def stated(self, *names: str) -> list[Form]:
        return [form for fact in self.facts for form in fact.walk() if form.name in names and form.arguments]

    def is_placed(self, points: Sequence[str]) -> bool:
        return all(point in self.at for point in points) and len({self.at[point] for point in points}) == len(points)

    def looks_straight(self, points: Sequence[str]) -> bool:
        """Whether three points are drawn in line, in any order."""
        turns = itertools.permutations(points)
        return self.is_placed(points) and any(Angle(*turn).value(self.at) > _LOOKS_STRAIGHT for turn in turns)

    @cached_property
    def lines(self) -> tuple[Group, ...]:
        """The longest sets of points that are said to be in line and are drawn so, in their drawn order."""
        triples = (form.leaves for form in self.stated("PointLiesOnLine"))
        stated = tuple(OnLine((t[:1], t[1:])) for t in triples if len(t) == 3 and self.looks_straight(t))
        return tuple(map(self._in_order, straight_lines(stated)))

    def line(self, first: str, second: str) -> Group:
        return next((line for line in self.lines if first in line and second in line), (first, second))

    def on_circle(self, centre: str) -> list[str]:
        stated = (form.leaves for form in self.stated("PointLiesOnCircle"))
        return list(dict.fromkeys(leaves[0] for leaves in stated if leaves[1:2] == (centre,)))

    def circle_through(self, points: Sequence[str]) -> str:
        centres = [*self.circles, *(form.leaves[0] for form in self.stated("Circle"))]
        if not (centres := [centre for centre in centres if centre not in points]):
            raise UntranslatableError
        return max(centres, key=lambda centre: len({*points} & {*self.on_circle(centre)}))

    def contact(self, ends: Pair, centre: str) -> str | None:
        """The named point at which a tangent meets its circle."""
        line = self.line(*ends)
        named = [point for point in line if point in self.on_circle(centre)]
        if len(named) < 2 or not self.is_placed((*line, centre)):
            return next(iter(named), None)
        return max(named, key=lambda point: Crossing(centre, point, *ends).value(self.at))

    def arms(self, vertex: str) -> Pair:
        """The ends of the angle that is named by its vertex alone."""
        joined = [end for pair in self.segments if vertex in pair for end in pair if end != vertex]
        rays = list({self._ray(vertex, end): end for end in joined}.values())
        if len(rays) == 2:
            return rays[0], rays[1]
        for form in self.stated(*POLYGONS):
            if vertex in (corners := self.corners(form.leaves)) and len(corners) > 2:
                index = corners.index(vertex)
                return corners[index - 1], corners[(index + 1) % len(corners)]
        pairs = [pair for pair in itertools.combinations(rays, 2) if self.is_placed((*pair, vertex))]
        if not (pairs := [pair for pair in pairs if not self.looks_straight((*pair, vertex))]):
            raise UntranslatableError
        return max(pairs, key=lambda pair: Angle(pair[0], vertex, pair[1]).value(self.at))

    def corners(self, points: Group) -> Group:
        """The corners of a polygon in order round it, which is not always the order that they are listed in."""
        if len(points) < 4:
            return points
        if not self.is_placed(points):
            orders = ((points[0], *rest) for rest in itertools.permutations(points[1:])) if len(points) == 4 else ()
            return max((points, *orders), key=lambda order: sum(map(self._is_drawn, sides_of(order))))
        if Polygon((points,)).holds(self.at):
            return points
        middle = sum(self.at[point] for point in points) / len(points)
        first = cmath.phase(self.at[points[0]] - middle)
        return tuple(sorted(points, key=lambda point: (cmath.phase(self.at[point] - middle) - first) % math.tau))

    def from_base(self, corners: Group) -> Group:
        """The corners of a quadrilateral, starting along one of the two sides that are drawn most nearly parallel."""
        if len(corners) != 4 or not self.is_placed(corners):
            raise UntranslatableError
        return min(corners, (*corners[1:], corners[0]), key=lambda turn: Crossing(*turn).value(self.at))

    def outline(self) -> Group:
        """The corners of the figure, where all of it is one closed path."""
        sides = {frozenset((line[0], line[-1])) for line in itertools.starmap(self.line, self.segments)}
        path = list(self.segments[0][:1]) if self.segments else []
        while path and (side := min((s for s in sides if path[-1] in s), key=sorted, default=None)):
            sides.remove(side)
            path += side - {path[-1]}
        if sides or self.circles or len(path) < 4 or path[0] != path[-1] or len(set(path)) != len(path) - 1:
            raise UntranslatableError
        return tuple(path[1:])

    def _is_drawn(self, pair: Pair) -> bool:
        return pair in self.segments or pair[::-1] in self.segments

    def _ray(self, vertex: str, through: str) -> str:
        line = self.line(vertex, through)
        return line[-1] if line.index(through) > line.index(vertex) else line[0]

    def _in_order(self, line: Group) -> Group:
        start, end = max(itertools.combinations(line, 2), key=lambda pair: abs(self.at[pair[0]] - self.at[pair[1]]))
        return tuple(sorted(line, key=lambda point: (self.at[point] / (self.at[end] - self.at[start])).real))
