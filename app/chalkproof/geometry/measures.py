"""What can be measured on a figure."""

import cmath
import math
from collections.abc import Sequence
from typing import ClassVar

from chalkproof.geometry.terms import Placement, Quantity

Pair = tuple[str, str]


def sides_of(corners: Sequence[str]) -> tuple[Pair, ...]:
    return tuple(zip(corners, (*corners[1:], corners[0]), strict=True))


def cross(first: complex, second: complex) -> float:
    return first.real * second.imag - first.imag * second.real


def signed_area(corners: Sequence[complex]) -> float:
    """Positive when the corners run anticlockwise."""
    origin = corners[0]
    return sum(cross(corners[i] - origin, corners[i + 1] - origin) for i in range(1, len(corners) - 1)) / 2


def circumcentre(first: complex, second: complex, third: complex) -> complex:
    place = (third - first) / (second - first)
    return first + (second - first) * complex(0.5, (abs(place) ** 2 - place.real) / (2 * place.imag))


class Measure(Quantity):
    """A quantity named by points. Two spellings of one measure, such as AB and BA, are equal."""

    example: ClassVar[str]
    description: ClassVar[str]

    def __init__(self, *points: str) -> None:
        self.points = points
        self._identity = (type(self).__name__, self._spelling())
        self._hash = hash(self._identity)

    def _spelling(self) -> tuple[str, ...]:
        return min(self.points, self.points[::-1])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Measure) and self._identity == other._identity

    def __hash__(self) -> int:
        return self._hash

    def __repr__(self) -> str:
        return self.formal()

    @property
    def names(self) -> tuple[str, ...]:
        return self.points

    @property
    def letters(self) -> str:
        return "".join(self.points)

    def segments(self) -> tuple[Pair, ...]:
        """The segments that must be drawn for it to be seen."""
        return tuple(zip(self.points, self.points[1:], strict=False))


class Length(Measure):
    example = "AB"
    description = "the length of AB"
    dimension = 1

    def value(self, at: Placement) -> float:
        return abs(at[self.points[0]] - at[self.points[1]])

    def latex(self) -> str:
        return self.letters


class Angle(Measure):
    example = r"\angle ABC"
    description = "the angle at B, from 0 to 180 degrees; always three letters"
    is_angle = True

    def value(self, at: Placement) -> float:
        start, vertex, end = self.points
        return abs(math.degrees(cmath.phase((at[start] - at[vertex]) / (at[end] - at[vertex]))))

    def latex(self) -> str:
        return rf"\angle {self.letters}"


class Crossing(Measure):
    """The angle between two lines, from 0 to 90 degrees. It is shown as evidence, and has no formal reading."""

    is_angle = True

    def value(self, at: Placement) -> float:
        first, second, third, fourth = (at[point] for point in self.points)
        return abs(math.degrees(cmath.phase(((second - first) / (fourth - third)) ** 2))) / 2

    def segments(self) -> tuple[Pair, ...]:
        return super().segments()[::2]

    def latex(self) -> str:
        return rf"\angle({', '.join(map(''.join, self.segments()))})"


class Distance(Measure):
    """From the first point to the line through the other two."""

    example = "distance(P, AB)"
    description = "the distance from P to the line AB, such as a height"
    dimension = 1

    def _spelling(self) -> tuple[str, ...]:
        return (self.points[0], *sorted(self.points[1:]))

    def value(self, at: Placement) -> float:
        point, start, end = (at[name] for name in self.points)
        return abs(cross(end - start, point - start)) / abs(end - start)

    def segments(self) -> tuple[Pair, ...]:
        return super().segments()[1:]

    def formal(self) -> str:
        return f"distance({self.points[0]}, {''.join(self.points[1:])})"

    def latex(self) -> str:
        return f"d({self.points[0]}, {''.join(self.points[1:])})"


class PolygonMeasure(Measure):
    """A measure of a polygon, written as `name(ABC)`."""

    name: ClassVar[str]
    symbol: ClassVar[str]

    def _spelling(self) -> tuple[str, ...]:
        turns = (self.points[start:] + self.points[:start] for start in range(len(self.points)))
        return min(min(turn, turn[::-1]) for turn in turns)

    def segments(self) -> tuple[Pair, ...]:
        return sides_of(self.points)

    def formal(self) -> str:
        return f"{self.name}({self.letters})"

    def latex(self) -> str:
        shape = r"\triangle " if len(self.points) == 3 else ""
        return f"{self.symbol}_{{{shape}{self.letters}}}"


class Area(PolygonMeasure):
    name = "area"
    symbol = "S"
    example = "area(ABC)"
    description = "the area of a polygon, its corners in order"
    dimension = 2

    def value(self, at: Placement) -> float:
        return abs(signed_area([at[point] for point in self.points]))


class Perimeter(PolygonMeasure):
    name = "perimeter"
    symbol = "P"
    example = "perimeter(ABC)"
    description = "the perimeter of a polygon, its corners in order"
    dimension = 1

    def value(self, at: Placement) -> float:
        return sum(abs(at[start] - at[end]) for start, end in self.segments())


POLYGON_MEASURES: tuple[type[PolygonMeasure], ...] = (Area, Perimeter)
MEASURES: tuple[type[Measure], ...] = (Length, Angle, Distance, *POLYGON_MEASURES)
