"""Circles, and the points, lines and polygons that lie on them or touch them."""

from typing import ClassVar

from chalkproof.geometry.circle_measures import Arc, radius_of
from chalkproof.geometry.marks import Mark
from chalkproof.geometry.measures import Distance, Length, Measure, Pair, circumcentre, sides_of
from chalkproof.geometry.relations.base import OfPoints, Predicate, Relation
from chalkproof.geometry.relations.comparisons import Equation, Less
from chalkproof.geometry.relations.lines import Midpoint, OnLine, Perpendicular, Segment
from chalkproof.geometry.relations.polygons import outline
from chalkproof.geometry.relations.regions import Inside, OppositeSides, SameSide
from chalkproof.geometry.signatures import ARC_SIZE, CIRCLE_SIZE, PAIR_SIZE, POINT_SIZE, POLYGON_SIZE, Group, Sizes
from chalkproof.geometry.terms import Placement, Term, apply
from chalkproof.system.language import Words


class OfCircle(Predicate):
    """Its last group is a circle. What defines it is neither drawn nor marked."""

    @property
    def circle(self) -> Group:
        return self.groups[-1]

    @property
    def centre(self) -> str:
        return self.circle[0]

    @property
    def radius(self) -> Measure:
        return radius_of(self.circle)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.points, *self.radius.names)))

    def is_degenerate(self) -> bool:
        repeats = any(len(set(group)) < len(group) for group in self.groups)
        return repeats or any(self.centre in group for group in self.groups[:-1])

    def on_it(self, points: Group) -> tuple[Relation, ...]:
        return tuple(OnCircle(((point,), self.circle)) for point in points)

    def circles(self) -> tuple[Group, ...]:
        return (self.circle,)

    def segments(self) -> tuple[Pair, ...]:
        return ()

    def marks(self) -> tuple[Mark, ...]:
        return ()

    def wording(self) -> Words:
        names = (*map("".join, self.groups[:-1]), self.centre)
        return Words(*(text.format(*names) for text in self.template))


class Circle(OfCircle):
    example = "circle(O)"
    description = "a circle with centre O; where two share a centre, write OA for the one through A, here and below"
    template = Words("there is a circle with centre ${}$", r"$\odot {}$")
    sizes = (CIRCLE_SIZE,)

    def margins(self, at: Placement) -> tuple[float, ...]:
        return (1.0 if self.radius.value(at) > 0 else -1.0,)


class OnCircle(OfCircle):
    example = "on_circle(A, O)"
    description = "A is on circle O"
    template = Words("${}$ is on circle ${}$", r"点${}$在$\odot {}$上")
    sizes = (POINT_SIZE, CIRCLE_SIZE)

    def parts(self) -> tuple[Relation, ...]:
        spoke = Length(self.centre, self.points[0])
        return () if spoke == self.radius else (Equation(spoke, self.radius),)


class InsideCircle(OfCircle):
    example = "inside_circle(P, O)"
    description = "P is inside circle O"
    template = Words("${}$ is inside circle ${}$", r"点${}$在$\odot {}$内")
    sizes = (POINT_SIZE, CIRCLE_SIZE)

    def parts(self) -> tuple[Relation, ...]:
        return (Less(Length(self.centre, self.points[0]), self.radius),)


class OutsideCircle(OfCircle):
    example = "outside_circle(P, O)"
    description = "P is outside circle O"
    template = Words("${}$ is outside circle ${}$", r"点${}$在$\odot {}$外")
    sizes = (POINT_SIZE, CIRCLE_SIZE)

    def parts(self) -> tuple[Relation, ...]:
        return (Less(self.radius, Length(self.centre, self.points[0])),)


class Chord(OfCircle):
    example = "chord(AB, O)"
    description = "AB is a chord of circle O"
    template = Words("${}$ is a chord of circle ${}$", r"${}$是$\odot {}$的弦")
    sizes: ClassVar[Sizes] = (PAIR_SIZE, CIRCLE_SIZE)

    def parts(self) -> tuple[Relation, ...]:
        return self.on_it(self.groups[0])

    def segments(self) -> tuple[Pair, ...]:
        return Segment(self.groups[:1]).segments()


class Diameter(Chord):
    example = "diameter(AB, O)"
    description = "AB is a diameter of circle O"
    template = Words("${}$ is a diameter of circle ${}$", r"${}$是$\odot {}$的直径")

    def parts(self) -> tuple[Relation, ...]:
        return *super().parts(), Midpoint(((self.centre,), self.groups[0]))


class Semicircle(Diameter):
    example = "semicircle(AB, O)"
    description = "half of circle O, on the diameter AB; ACB in place of AB is the half through C"
    template = Words("${}$ is a semicircle with centre ${}$", "${}$是以${}$为圆心的半圆")
    sizes = (ARC_SIZE, CIRCLE_SIZE)

    def parts(self) -> tuple[Relation, ...]:
        return *self.on_it(self.groups[0]), Midpoint(((self.centre,), Arc(*self.groups).ends))

    def segments(self) -> tuple[Pair, ...]:
        return (Arc(*self.groups).ends,)

    def circles(self) -> tuple[Group, ...]:
        return ()

    def arcs(self) -> tuple[Arc, ...]:
        return (Arc(*self.groups),)


class CircularArc(OfCircle):
    example = "circular_arc(AB, O)"
    description = "the minor arc AB with centre O, without the rest of its circle; ACB is the arc through C"
    template = Words("${}$ is an arc with centre ${}$", "弧${}$的圆心是${}$")
    sizes = (ARC_SIZE, CIRCLE_SIZE)

    def parts(self) -> tuple[Relation, ...]:
        return self.on_it(self.groups[0])

    def circles(self) -> tuple[Group, ...]:
        return ()

    def arcs(self) -> tuple[Arc, ...]:
        return (Arc(*self.groups),)


class Sector(CircularArc):
    example = "sector(AB, O)"
    description = "the sector with centre O on the minor arc AB; ACB is the arc through C"
    template = Words("the arc ${}$ bounds a sector with centre ${}$", "弧${}$与圆心${}$围成扇形")

    def segments(self) -> tuple[Pair, ...]:
        return Arc(*self.groups).central_angle.segments()


class OnMinorArc(OfCircle):
    example = "on_minor_arc(C, AB, O)"
    description = "C is on the minor arc AB of circle O"
    template = Words("${}$ is on the minor arc ${}$ of circle ${}$", r"点${0}$在$\odot {2}$的劣弧${1}$上")
    sizes = (POINT_SIZE, PAIR_SIZE, CIRCLE_SIZE)

    def parts(self) -> tuple[Relation, ...]:
        return *self.on_it(self.points[:3]), OppositeSides(((self.points[0], self.centre), self.groups[1]))

    def circles(self) -> tuple[Group, ...]:
        return ()

    def arcs(self) -> tuple[Arc, ...]:
        point, start, end = self.points[:3]
        return (Arc((start, point, end), self.circle),)


class OnMajorArc(OnMinorArc):
    example = "on_major_arc(C, AB, O)"
    description = "C is on the major arc AB of circle O"
    template = Words("${}$ is on the major arc ${}$ of circle ${}$", r"点${0}$在$\odot {2}$的优弧${1}$上")

    def parts(self) -> tuple[Relation, ...]:
        return *self.on_it(self.points[:3]), SameSide(((self.points[0], self.centre), self.groups[1]))


class Tangent(Chord):
    example = "tangent(PQ, O)"
    description = "the line PQ touches circle O at a point that has no name"
    template = Words("${}$ is a tangent to circle ${}$", r"${}$与$\odot {}$相切")

    def parts(self) -> tuple[Relation, ...]:
        return (Equation(Distance(self.centre, *self.groups[0]), self.radius),)


class TangentAt(OfCircle):
    example = "tangent_at(A, PQ, O)"
    description = "the line PQ touches circle O at A, which may be P or Q"
    template = Words("${1}$ touches circle ${2}$ at ${0}$", r"${1}$与$\odot {2}$相切于点${0}$")
    sizes = (POINT_SIZE, PAIR_SIZE, CIRCLE_SIZE)

    def parts(self) -> tuple[Relation, ...]:
        (point,), line, _ = self.groups
        in_line = () if point in line else (OnLine(((point,), line)),)
        return *self.on_it((point,)), *in_line, Perpendicular(((self.centre, point), line))

    def segments(self) -> tuple[Pair, ...]:
        return Segment(self.groups[1:2]).segments()


class Inscribed(OfCircle):
    example = "inscribed(ABC, O)"
    description = "every corner of the polygon is on circle O"
    template = Words("${}$ is inscribed in circle ${}$", r"${}$内接于$\odot {}$")
    sizes = (POLYGON_SIZE, CIRCLE_SIZE)

    def parts(self) -> tuple[Relation, ...]:
        return outline(self.groups[0]), *self.on_it(self.groups[0])

    def segments(self) -> tuple[Pair, ...]:
        return sides_of(self.groups[0])


class Circumscribed(Inscribed):
    example = "circumscribed(ABC, O)"
    description = "circle O is inside the polygon and touches every side; name a point of contact with tangent_at"
    template = Words("circle ${1}$ is inscribed in ${0}$", r"$\odot {1}$是${0}$的内切圆")

    def parts(self) -> tuple[Relation, ...]:
        corners = self.groups[0]
        tangents = (Tangent((side, self.circle)) for side in sides_of(corners))
        return outline(corners), Inside(((self.centre,), corners)), *tangents


class TouchOutside(OfCircle):
    example = "touch_externally(O, P)"
    description = "circles O and P touch, each outside the other"
    template = Words("circles ${}$ and ${}$ touch externally", r"$\odot {}$与$\odot {}$外切")
    sizes = (CIRCLE_SIZE, CIRCLE_SIZE)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*super().names, *radius_of(self.groups[0]).names)))

    def gap(self) -> Term:
        """The distance between the centres."""
        return radius_of(self.groups[0]) + self.radius

    def parts(self) -> tuple[Relation, ...]:
        return Equation(Length(self.points[0], self.centre), self.gap()), *(Circle((c,)) for c in self.groups)

    def circles(self) -> tuple[Group, ...]:
        return self.groups


class TouchInside(TouchOutside):
    example = "touch_internally(O, P)"
    description = "circles O and P touch, one inside the other"
    template = Words("circles ${}$ and ${}$ touch internally", r"$\odot {}$与$\odot {}$内切")

    def gap(self) -> Term:
        return apply("abs", radius_of(self.groups[0]) - self.radius)


class Concyclic(OfPoints):
    example = "concyclic(ABCD)"
    description = "four or more points, in any order, are on one circle whose centre has no name"
    template = Words("{} lie on one circle", "{}在同一个圆上")
    sizes = (range(4, POLYGON_SIZE.stop),)

    def residuals(self, at: Placement) -> tuple[float, ...]:
        a, b, c, *others = (at[point] for point in self.points)
        ratios = ((a - c) * (b - other) / ((b - c) * (a - other)) for other in others)
        return tuple(ratio.imag / abs(ratio) for ratio in ratios)

    def margins(self, at: Placement) -> tuple[float, ...]:
        return outline(self.points[:3]).margins(at)

    def centre_on(self, at: Placement) -> complex:
        return circumcentre(*(at[point] for point in self.points[:3]))
