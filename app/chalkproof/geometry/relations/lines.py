"""Points on lines, and how lines lie to each other."""

from typing import ClassVar

from chalkproof.geometry.marks import Arcs, Arrows, Mark, Square, Ticks
from chalkproof.geometry.measures import Angle, Crossing, Length, Pair
from chalkproof.geometry.relations.base import Predicate, Relation
from chalkproof.geometry.terms import Placement, Term
from chalkproof.system.language import Words


class Dot(Predicate):
    example = "point(P)"
    description = "P is a point, joined to nothing"
    template = Words("${}$ is a point", "点${}$")


class Segment(Predicate):
    example = "segment(AB)"
    description = "A and B are joined"
    template = Words("${}$ is joined", "连接${}$")

    def segments(self) -> tuple[Pair, ...]:
        start, end = self.points
        return ((start, end),)


class Auxiliary(Segment):
    example = "auxiliary(AB)"
    description = "A and B are joined by a dashed line"


class Ray(Segment):
    example = "ray(AB)"
    description = "the ray from A through B"
    template = Words("${}$ is a ray", "射线${}$")


class Line(Segment):
    example = "line(AB)"
    description = "the whole line through A and B"
    template = Words("${}$ is a line", "直线${}$")


class OnLine(Predicate):
    example = "on_line(D, AB)"
    description = "D is on the line AB, perhaps outside the segment"
    template = Words("${}$ is on the line ${}$", "点${}$在直线${}$上")

    def place(self, at: Placement) -> complex:
        """Where the point is, with the line's two points at 0 and 1."""
        (point,), (start, end) = self.groups
        return (at[point] - at[start]) / (at[end] - at[start])

    def residuals(self, at: Placement) -> tuple[float, ...]:
        return (self.place(at).imag,)

    def segments(self) -> tuple[Pair, ...]:
        _, start, end = self.points
        return ((start, end),)

    def lines(self) -> tuple[tuple[str, ...], ...]:
        return (self.points,)

    def evidence(self) -> tuple[Term, ...]:
        point, start, end = self.points
        return (Angle(start, point, end),)


class OnSegment(OnLine):
    example = "on_segment(D, AB)"
    description = "D is on AB, between A and B"
    template = Words("${}$ is on ${}$", "点${}$在${}$上")

    def margins(self, at: Placement) -> tuple[float, ...]:
        along = self.place(at).real
        return (along, 1 - along)


class OnExtension(OnLine):
    example = "on_extension(D, AB)"
    description = "D is on AB produced beyond B"
    template = Words("${}$ is on ${}$ produced", "点${}$在${}$的延长线上")

    def margins(self, at: Placement) -> tuple[float, ...]:
        return (self.place(at).real - 1,)


class OnRay(OnLine):
    example = "on_ray(D, AB)"
    description = "D is on the ray from A through B"
    template = Words("${}$ is on the ray ${}$", "点${}$在射线${}$上")

    def margins(self, at: Placement) -> tuple[float, ...]:
        return (self.place(at).real,)


class Midpoint(OnLine):
    example = "midpoint(D, AB)"
    description = "D is the midpoint of AB"
    template = Words("${}$ is the midpoint of ${}$", "${}$是${}$的中点")

    def halves(self) -> tuple[Length, Length]:
        point, start, end = self.points
        return Length(start, point), Length(point, end)

    def residuals(self, at: Placement) -> tuple[float, ...]:
        place = self.place(at)
        return (place.real - 0.5, place.imag)

    def marks(self) -> tuple[Mark, ...]:
        return (Ticks(self.halves()),)

    def evidence(self) -> tuple[Term, ...]:
        return (*self.halves(), *super().evidence())


class TwoLines(Predicate):
    """A relation between the directions of two lines, which may be written with a sign."""

    sign: ClassVar[str]

    def pairs(self) -> tuple[Pair, Pair]:
        (first, second), (third, fourth) = self.groups
        return (first, second), (third, fourth)

    def turn(self, at: Placement) -> complex:
        """The rotation from the second direction to the first."""
        (first, second), (third, fourth) = self.groups
        ratio = (at[second] - at[first]) / (at[fourth] - at[third])
        return ratio / abs(ratio)

    def is_degenerate(self) -> bool:
        return any(start == end for start, end in self.groups) or len(self.names) < 3

    def segments(self) -> tuple[Pair, ...]:
        return self.pairs()

    def evidence(self) -> tuple[Term, ...]:
        return (Crossing(*self.points),)

    def formal(self) -> str:
        return f" {self.sign} ".join("".join(group) for group in self.groups)


class Perpendicular(TwoLines):
    example = "perpendicular(AD, BC)"
    description = r"also written AD \perp BC; it does not put D on BC"
    template = Words(r"${} \perp {}$", r"${} \perp {}$")
    sign = r"\perp"

    def residuals(self, at: Placement) -> tuple[float, ...]:
        return (self.turn(at).real,)

    def marks(self) -> tuple[Mark, ...]:
        return (Square(*self.pairs()),)


class Parallel(TwoLines):
    example = "parallel(DE, BC)"
    description = r"also written DE \parallel BC"
    template = Words(r"${} \parallel {}$", r"${} \parallel {}$")
    sign = r"\parallel"

    def residuals(self, at: Placement) -> tuple[float, ...]:
        return (self.turn(at).imag,)

    def margins(self, at: Placement) -> tuple[float, ...]:
        """Parallel lines are two lines, unless they are named with a point in common."""
        first, second, third, fourth = (at[point] for point in self.points)
        gap = ((third + fourth) / 2 - first) / (second - first)
        return (abs(gap.imag),) if len(self.names) == 4 else ()

    def marks(self) -> tuple[Mark, ...]:
        return (Arrows(self.pairs()),)


class Bisects(Predicate):
    example = "bisects(AD, BAC)"
    description = "the ray AD bisects the angle BAC"
    template = Words(r"${}$ bisects $\angle {}$", r"${}$平分$\angle {}$")

    def is_degenerate(self) -> bool:
        ray, angle = self.groups
        return len(self.names) != 4 or len(set(angle)) != 3 or angle[1] not in ray

    def tip(self) -> str:
        return next(point for point in self.groups[0] if point != self.groups[1][1])

    def halves(self) -> tuple[Angle, Angle]:
        start, vertex, end = self.groups[1]
        return Angle(start, vertex, self.tip()), Angle(self.tip(), vertex, end)

    def _turn(self, at: Placement) -> complex:
        start, vertex, end = self.groups[1]
        first, second, ray = (at[point] - at[vertex] for point in (start, end, self.tip()))
        ratio = ray / (first / abs(first) + second / abs(second))
        return ratio / abs(ratio)

    def residuals(self, at: Placement) -> tuple[float, ...]:
        return (self._turn(at).imag,)

    def margins(self, at: Placement) -> tuple[float, ...]:
        return (self._turn(at).real,)

    def segments(self) -> tuple[Pair, ...]:
        return tuple(segment for half in self.halves() for segment in half.segments())

    def marks(self) -> tuple[Mark, ...]:
        return (Arcs(self.halves()),)

    def evidence(self) -> tuple[Term, ...]:
        return self.halves()


def straight_lines(relations: tuple[Relation, ...]) -> tuple[tuple[str, ...], ...]:
    """The longest sets of points that the relations put in line."""
    lines: list[tuple[str, ...]] = []
    for line in (line for relation in relations for line in relation.lines()):
        while same := [other for other in lines if len(set(other) & set(line)) > 1]:
            lines.remove(same[0])
            line = tuple(dict.fromkeys((*same[0], *line)))
        lines.append(line)
    return tuple(lines)
