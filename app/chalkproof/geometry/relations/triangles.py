"""Triangles and their kinds."""

from chalkproof.geometry.measures import Angle, Length, Pair, cross, sides_of
from chalkproof.geometry.relations.base import Predicate, Relation
from chalkproof.geometry.relations.comparisons import Choice, Equation, Less
from chalkproof.geometry.terms import Placement, degrees
from chalkproof.system.language import Words

RIGHT_ANGLE = degrees(90)


def corners_in_turn(corners: tuple[str, ...]) -> tuple[tuple[str, str, str], ...]:
    """Each corner of a triangle, followed by the other two in their own order."""
    first, second, third = corners
    return (first, second, third), (second, first, third), (third, first, second)


def angles_of(corners: tuple[str, ...]) -> tuple[Angle, ...]:
    return tuple(Angle(start, vertex, end) for vertex, start, end in corners_in_turn(corners))


class Triangle(Predicate):
    example = "triangle(ABC)"
    description = "A, B and C are the corners of a triangle"
    template = Words("${}$ is a triangle", r"$\triangle {}$")

    def margins(self, at: Placement) -> tuple[float, ...]:
        first, second, third = (at[point] for point in self.groups[0])
        longest = max(abs(first - second), abs(second - third), abs(third - first))
        return (abs(cross(second - first, third - first)) / longest**2,)

    def segments(self) -> tuple[Pair, ...]:
        return sides_of(self.points)


class Equilateral(Predicate):
    example = "equilateral(ABC)"
    description = "triangle ABC has three equal sides"
    template = Words(r"$\triangle {}$ is equilateral", r"$\triangle {}$是等边三角形")

    def parts(self) -> tuple[Relation, ...]:
        first, second, third = (Length(*side) for side in sides_of(self.points))
        return Equation(first, second), Equation(second, third)


class Isosceles(Choice, Predicate):
    example = "isosceles(ABC)"
    description = "triangle ABC has two equal sides, and it is not said which; otherwise write AB = AC"
    template = Words(r"$\triangle {}$ is isosceles", r"$\triangle {}$是等腰三角形")

    def alternatives(self) -> tuple[Relation, ...]:
        return tuple(Equation(Length(apex, b), Length(apex, c)) for apex, b, c in corners_in_turn(self.points))


class RightAngled(Choice, Predicate):
    example = "right_angled(ABC)"
    description = "triangle ABC has a right angle, and it is not said where"
    template = Words(r"$\triangle {}$ is right-angled", r"$\triangle {}$是直角三角形")

    def alternatives(self) -> tuple[Relation, ...]:
        return tuple(Equation(angle, RIGHT_ANGLE) for angle in reversed(angles_of(self.points)))


class Acute(Predicate):
    example = "acute(ABC)"
    description = "every angle of triangle ABC is acute"
    template = Words(r"$\triangle {}$ is acute", r"$\triangle {}$是锐角三角形")

    def parts(self) -> tuple[Relation, ...]:
        return tuple(Less(angle, RIGHT_ANGLE) for angle in angles_of(self.points))


class Obtuse(Choice, Predicate):
    example = "obtuse(ABC)"
    description = "triangle ABC has an obtuse angle"
    template = Words(r"$\triangle {}$ is obtuse", r"$\triangle {}$是钝角三角形")

    def alternatives(self) -> tuple[Relation, ...]:
        return tuple(Less(RIGHT_ANGLE, angle) for angle in angles_of(self.points))
