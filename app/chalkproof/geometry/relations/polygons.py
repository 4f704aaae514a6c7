"""Polygons, and the kinds of quadrilateral."""

import itertools
from typing import ClassVar

from chalkproof.geometry.marks import Mark
from chalkproof.geometry.measures import Angle, Length, Pair, cross, sides_of, signed_area
from chalkproof.geometry.relations.base import Predicate, Relation
from chalkproof.geometry.relations.comparisons import Both, Either, Equation, Unequal
from chalkproof.geometry.relations.lines import Parallel
from chalkproof.geometry.relations.triangles import RIGHT_ANGLE, Triangle
from chalkproof.geometry.signatures import POLYGON_SIZE, Group, Sizes
from chalkproof.geometry.terms import Placement, Term, degrees, number
from chalkproof.system.language import Words


def interior_angles(corners: Group) -> tuple[Angle, ...]:
    return tuple(Angle(corners[i - 1], corners[i], corners[(i + 1) % len(corners)]) for i in range(len(corners)))


def side_lengths(corners: Group) -> tuple[Length, ...]:
    return tuple(itertools.starmap(Length, sides_of(corners)))


def all_equal(terms: tuple[Term, ...]) -> tuple[Relation, ...]:
    return tuple(itertools.starmap(Equation, itertools.pairwise(terms)))


def outline(corners: Group) -> Predicate:
    """The least that is said by calling these points the corners of a shape."""
    return (Triangle if len(corners) == 3 else Polygon)((corners,))


class Polygon(Predicate):
    example = "polygon(ABCDE)"
    description = "the corners in order of a polygon whose sides do not cross; it may have a dent"
    template = Words("${}$ is a polygon", "多边形${}$")
    sizes: ClassVar[Sizes] = (POLYGON_SIZE,)

    def margins(self, at: Placement) -> tuple[float, ...]:
        corners = [at[point] for point in self.points]
        sides = list(zip(corners, (*corners[1:], corners[0]), strict=True))
        perimeter = sum(abs(end - start) for start, end in sides)
        apart = (_clearance(sides[i], sides[j]) for j in range(len(sides)) for i in range(j == len(sides) - 1, j - 1))
        return (16 * abs(signed_area(corners)) / perimeter**2, min(apart, default=1.0))

    def segments(self) -> tuple[Pair, ...]:
        return sides_of(self.points)


def _clearance(first: tuple[complex, complex], second: tuple[complex, complex]) -> float:
    """Positive when two segments do not meet: one of them lies to one side of the other, or past an end of it."""
    gaps = []
    for (start, end), others in ((first, second), (second, first)):
        one, two = ((other - start) / (end - start) for other in others)
        gaps += [
            min(one.imag, two.imag),
            -max(one.imag, two.imag),
            min(one.real, two.real) - 1,
            -max(one.real, two.real),
        ]
    return max(gaps)


class Convex(Polygon):
    example = "convex(ABCDE)"
    description = "the corners in order of a convex polygon, as a pentagon or a hexagon is unless it is drawn otherwise"
    template = Words("${}$ is a convex polygon", "凸多边形${}$")

    def margins(self, at: Placement) -> tuple[float, ...]:
        corners = [at[point] for point in self.points]
        sense = 1 if signed_area(corners) > 0 else -1
        sides = [corners[i] - corners[i - 1] for i in range(len(corners))]
        bends = tuple(sense * cross(sides[i - 1], side) / abs(sides[i - 1] * side) for i, side in enumerate(sides))
        # A star bends one way throughout, too.
        return bends if len(corners) < 5 else (*bends, super().margins(at)[1])


class Quadrilateral(Convex):
    example = "quadrilateral(ABCD)"
    description = "the corners in order of a convex quadrilateral"
    template = Words("${}$ is a quadrilateral", "四边形${}$")
    sizes = ((4,),)


class Shape(Predicate):
    """A polygon of a named kind. Its name says what it is, so it carries no marks."""

    def marks(self) -> tuple[Mark, ...]:
        return ()

    def segments(self) -> tuple[Pair, ...]:
        return sides_of(self.points)

    def turned(self) -> tuple[Group, Group]:
        """The corners from the first, and from the second."""
        return self.points, (*self.points[1:], self.points[0])


class Parallelogram(Shape):
    example = "parallelogram(ABCD)"
    description = "a parallelogram"
    template = Words("${}$ is a parallelogram", "四边形${}$是平行四边形")

    def parts(self) -> tuple[Relation, ...]:
        a, b, c, d = self.points
        return Quadrilateral(self.groups), Parallel(((a, b), (d, c))), Parallel(((a, d), (b, c)))


class Rectangle(Shape):
    example = "rectangle(ABCD)"
    description = "a rectangle"
    template = Words("${}$ is a rectangle", "四边形${}$是矩形")

    def parts(self) -> tuple[Relation, ...]:
        return Parallelogram(self.groups), *(Equation(angle, RIGHT_ANGLE) for angle in interior_angles(self.points))


class Rhombus(Shape):
    example = "rhombus(ABCD)"
    description = "a rhombus"
    template = Words("${}$ is a rhombus", "四边形${}$是菱形")

    def parts(self) -> tuple[Relation, ...]:
        return Parallelogram(self.groups), *all_equal(side_lengths(self.points))


class Square(Shape):
    example = "square(ABCD)"
    description = "a square"
    template = Words("${}$ is a square", "四边形${}$是正方形")

    def parts(self) -> tuple[Relation, ...]:
        return Rectangle(self.groups), Rhombus(self.groups)


class Trapezoid(Shape):
    example = "trapezoid(ABCD)"
    description = r"a trapezium: just one pair of sides is parallel; add AB \parallel DC if it is said which"
    template = Words("${}$ is a trapezium", "四边形${}$是梯形")

    def parts(self) -> tuple[Relation, ...]:
        return Quadrilateral(self.groups), Either(tuple(Both(self._on_bases(*turn)) for turn in self.turned()))

    def _on_bases(self, *corners: str) -> tuple[Relation, ...]:
        a, b, c, d = corners
        return Parallel(((a, b), (d, c))), Unequal(Length(a, b), Length(d, c))


class IsoscelesTrapezoid(Trapezoid):
    example = "isosceles_trapezoid(ABCD)"
    description = "a trapezium with equal legs"
    template = Words("${}$ is an isosceles trapezium", "四边形${}$是等腰梯形")

    def _on_bases(self, *corners: str) -> tuple[Relation, ...]:
        a, b, c, d = corners
        legs, base_angles = Equation(Length(a, d), Length(b, c)), Equation(Angle(d, a, b), Angle(a, b, c))
        return *super()._on_bases(*corners), legs, base_angles


class Kite(Shape):
    example = "kite(ABCD)"
    description = "a kite; add AB = AD if it is said which sides are equal"
    template = Words("${}$ is a kite", "四边形${}$是筝形")

    def parts(self) -> tuple[Relation, ...]:
        ways = (side_lengths(turn) for turn in self.turned())
        options = (Both((Equation(ab, da), Equation(bc, cd), Unequal(ab, bc))) for ab, bc, cd, da in ways)
        return Quadrilateral(self.groups), Either(tuple(options))


class EqualSides(Shape):
    example = "equal_sides(ABCDE)"
    description = "a convex polygon whose sides are all equal"
    template = Words("the sides of ${}$ are equal", "多边形${}$的各边相等")
    sizes = (POLYGON_SIZE,)

    def parts(self) -> tuple[Relation, ...]:
        shape = Triangle if len(self.points) == 3 else Convex
        return shape(self.groups), *all_equal(side_lengths(self.points))


class Regular(Shape):
    example = "regular(ABCDE)"
    description = "a regular polygon with any number of corners"
    template = Words("${}$ is a regular polygon", "${}$是正多边形")
    sizes = (POLYGON_SIZE,)

    def parts(self) -> tuple[Relation, ...]:
        count = len(self.points)
        each = degrees(number(180 * (count - 2), count))
        return EqualSides(self.groups), *(Equation(angle, each) for angle in interior_angles(self.points))
