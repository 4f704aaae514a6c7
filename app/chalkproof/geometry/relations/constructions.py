"""Points and lines that are constructed from others: feet, medians, bisectors and the centres of a triangle."""

import itertools

from chalkproof.geometry.marks import Mark
from chalkproof.geometry.measures import Length, Pair
from chalkproof.geometry.relations.base import OfPoints, Predicate, Relation
from chalkproof.geometry.relations.comparisons import Both, Either, Equation
from chalkproof.geometry.relations.lines import Bisects, Midpoint, OnLine, Perpendicular, Segment
from chalkproof.geometry.relations.polygons import all_equal
from chalkproof.geometry.relations.triangles import Triangle, corners_in_turn
from chalkproof.geometry.signatures import POLYGON_SIZE
from chalkproof.geometry.terms import Placement
from chalkproof.system.language import Words


class Collinear(OfPoints):
    example = "collinear(ABC)"
    description = "three or more points are on one line, in any order"
    template = Words("{} are in line", "{}在同一条直线上")
    sizes = (POLYGON_SIZE,)

    def parts(self) -> tuple[Relation, ...]:
        first, *others, last = self.points
        return tuple(OnLine(((point,), (first, last))) for point in others)


class Intersection(Predicate):
    example = "intersection(P, AB, CD)"
    description = "the lines AB and CD meet at P, perhaps when produced; for segments that cross, use on_segment twice"
    template = Words("${1}$ and ${2}$ meet at ${0}$", "${1}$与${2}$相交于点${0}$")

    def parts(self) -> tuple[Relation, ...]:
        point, *lines = self.groups
        return tuple(OnLine((point, line)) for line in lines)

    def margins(self, at: Placement) -> tuple[float, ...]:
        return (abs(Perpendicular(self.groups[1:]).turn(at).imag),)


class Foot(Predicate):
    example = "foot(D, A, BC)"
    description = "D is the foot of the perpendicular from A to the line BC"
    template = Words(r"${1}{0} \perp {2}$ at ${0}$", r"${1}{0} \perp {2}$于点${0}$")

    def parts(self) -> tuple[Relation, ...]:
        foot, apex, line = self.groups
        return OnLine((foot, line)), Perpendicular((apex + foot, line))


class Cevian(Predicate):
    """A segment from a corner of a triangle to the opposite side."""

    def is_degenerate(self) -> bool:
        return len(self.names) != 4 or len(set(self.groups[1])) != 3 or len(set(self.groups[0])) != 2

    def layout(self) -> tuple[str, str, Pair]:
        """The corner, the other end and the opposite side."""
        segment, corners = self.groups
        foot, apex = sorted(segment, key=corners.__contains__)
        start, end = (corner for corner in corners if corner != apex)
        return apex, foot, (start, end)


class Altitude(Cevian):
    example = "altitude(AD, ABC)"
    description = "AD is an altitude of triangle ABC"
    template = Words(r"${}$ is an altitude of $\triangle {}$", r"${}$是$\triangle {}$的高")

    def parts(self) -> tuple[Relation, ...]:
        apex, foot, side = self.layout()
        return Triangle(self.groups[1:]), Foot(((foot,), (apex,), side))


class Median(Cevian):
    example = "median(AD, ABC)"
    description = "AD is a median of triangle ABC"
    template = Words(r"${}$ is a median of $\triangle {}$", r"${}$是$\triangle {}$的中线")

    def parts(self) -> tuple[Relation, ...]:
        _, foot, side = self.layout()
        return Triangle(self.groups[1:]), Segment(self.groups[:1]), Midpoint(((foot,), side))


class Midsegment(Predicate):
    example = "midsegment(DE, ABC)"
    description = "D and E are the midpoints of two sides of triangle ABC, and it is not said which"
    template = Words(r"${}$ joins the midpoints of two sides of $\triangle {}$", r"${}$是$\triangle {}$的中位线")

    def parts(self) -> tuple[Relation, ...]:
        (first, second), corners = self.groups
        ways = (
            Both((Midpoint(((first,), (apex, one))), Midpoint(((second,), (apex, other)))))
            for apex, one, other in itertools.permutations(corners)
        )
        return Triangle((corners,)), Segment(self.groups[:1]), Either(tuple(ways))


class PerpendicularBisector(Predicate):
    example = "perpendicular_bisector(PQ, AB)"
    description = "the line PQ is the perpendicular bisector of AB"
    template = Words("${}$ is the perpendicular bisector of ${}$", "${}$垂直平分${}$")

    def parts(self) -> tuple[Relation, ...]:
        line, (start, end) = self.groups
        return Perpendicular(self.groups), *(Equation(Length(point, start), Length(point, end)) for point in line)

    def segments(self) -> tuple[Pair, ...]:
        return Perpendicular(self.groups).segments()

    def marks(self) -> tuple[Mark, ...]:
        return Perpendicular(self.groups).marks()


class Centre(Predicate):
    """A centre of a triangle. The lines that define it are neither drawn nor marked."""

    def segments(self) -> tuple[Pair, ...]:
        return Triangle(self.groups[1:]).segments()

    def marks(self) -> tuple[Mark, ...]:
        return ()


class Centroid(Centre):
    example = "centroid(G, ABC)"
    description = "the medians of triangle ABC meet at G"
    template = Words(r"${}$ is the centroid of $\triangle {}$", r"${}$是$\triangle {}$的重心")

    def parts(self) -> tuple[Relation, ...]:
        return (Triangle(self.groups[1:]),)

    def residuals(self, at: Placement) -> tuple[float, ...]:
        centre, first, second, third = (at[point] for point in self.points)
        offset = (centre - (first + second + third) / 3) / (abs(second - first) + abs(third - first))
        return offset.real, offset.imag


class Incentre(Centre):
    example = "incentre(I, ABC)"
    description = "the bisectors of the angles of triangle ABC meet at I"
    template = Words(r"${}$ is the incentre of $\triangle {}$", r"${}$是$\triangle {}$的内心")

    def parts(self) -> tuple[Relation, ...]:
        (centre,), corners = self.groups
        return Triangle((corners,)), *(Bisects(((a, centre), (b, a, c))) for a, b, c in corners_in_turn(corners))


class Circumcentre(Centre):
    example = "circumcentre(O, ABC)"
    description = "O is equally far from A, B and C"
    template = Words(r"${}$ is the circumcentre of $\triangle {}$", r"${}$是$\triangle {}$的外心")

    def parts(self) -> tuple[Relation, ...]:
        (centre,), corners = self.groups
        return Triangle((corners,)), *all_equal(tuple(Length(centre, corner) for corner in corners))


class Orthocentre(Centre):
    example = "orthocentre(H, ABC)"
    description = "the altitudes of triangle ABC meet at H"
    template = Words(r"${}$ is the orthocentre of $\triangle {}$", r"${}$是$\triangle {}$的垂心")

    def parts(self) -> tuple[Relation, ...]:
        (centre,), corners = self.groups
        return Triangle((corners,)), *(Perpendicular(((a, centre), (b, c))) for a, b, c in corners_in_turn(corners))
