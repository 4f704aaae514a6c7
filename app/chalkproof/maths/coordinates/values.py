"""The kinds of value that a formula can have, each as a row of real formulas."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal, TypeVar

from chalkproof.maths.coordinates.scalars import ONE, ZERO, Scalar, absolute, square_root, total
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

Kind = Literal["line", "circle", "ellipse", "hyperbola", "parabola", "curve"]
# The powers of x and y in the terms of a conic, in the order in which they are written.
TERMS = ((2, 0), (1, 1), (0, 2), (1, 0), (0, 1), (0, 0))


DIMENSION_MISMATCH = "DIMENSION_MISMATCH"


def meaningless(en: str, zh: str) -> ChalkproofError:
    return ChalkproofError("MEANINGLESS", Words(en, zh))


def wrong_size(en: str, zh: str) -> ChalkproofError:
    return ChalkproofError(DIMENSION_MISMATCH, Words(en, zh))


def mismatch() -> ChalkproofError:
    return meaningless(
        "The problem combines things of different kinds or sizes, such as a number and a vector.",
        "题中参与运算的对象类型或维数不一致，例如数与向量。",
    )


@dataclass(frozen=True, eq=False)
class Vector:
    """A vector, or the point at its tip."""

    parts: tuple[Scalar, ...]

    @property
    def x(self) -> Scalar:
        return self._in_plane()[0]

    @property
    def y(self) -> Scalar:
        return self._in_plane()[1]

    def _in_plane(self) -> tuple[Scalar, ...]:
        if len(self.parts) != 2:
            raise mismatch()
        return self.parts

    def paired(self, other: Vector) -> list[tuple[Scalar, Scalar]]:
        if len(self.parts) != len(other.parts):
            mine, theirs = len(self.parts), len(other.parts)
            raise wrong_size(
                f"The sizes do not match: {mine} entries are to be paired with {theirs}.",
                f"维数不一致：{mine} 个分量无法与 {theirs} 个分量对应。",
            )
        return list(zip(self.parts, other.parts, strict=True))

    def __add__(self, other: Vector) -> Vector:
        return Vector(tuple(mine + theirs for mine, theirs in self.paired(other)))

    def __sub__(self, other: Vector) -> Vector:
        return Vector(tuple(mine - theirs for mine, theirs in self.paired(other)))

    def times(self, factor: Scalar) -> Vector:
        return Vector(tuple(factor * part for part in self.parts))

    def over(self, divisor: Scalar | int) -> Vector:
        return Vector(tuple(part / divisor for part in self.parts))

    def dot(self, other: Vector) -> Scalar:
        return total(mine * theirs for mine, theirs in self.paired(other))

    def cross(self, other: Vector) -> Scalar:
        return self.x * other.y - self.y * other.x

    def turned(self) -> Vector:
        """A quarter turn anticlockwise."""
        return vector(-self.y, self.x)

    def length(self) -> Scalar:
        present = [part for part in self.parts if part.exact != 0]
        return absolute(present[0]) if len(present) == 1 else square_root(self.dot(self))

    def settled(self) -> Vector:
        return Vector(tuple(part.settled() for part in self.parts))


def vector(*parts: Scalar) -> Vector:
    return Vector(parts)


ORIGIN = vector(ZERO, ZERO)
AXES = (vector(ONE, ZERO), vector(ZERO, ONE))


@dataclass(frozen=True, eq=False)
class Complex:
    parts: tuple[Scalar, ...]


@dataclass(frozen=True, eq=False)
class Matrix:
    parts: tuple[Scalar, ...]
    width: int

    @property
    def rows(self) -> list[tuple[Scalar, ...]]:
        return [self.parts[start : start + self.width] for start in range(0, len(self.parts), self.width)]


@dataclass(frozen=True, eq=False)
class Curve:
    """Where a polynomial of at most the second degree in x and y is zero. Its parts go with TERMS."""

    parts: tuple[Scalar, ...]
    kind: Kind
    # The ends, if it is only a segment of a line.
    ends: tuple[Vector, ...] = ()

    def at(self, point: Vector) -> Scalar:
        return self.leading(point, point) + self.normal.dot(point) + self.parts[5]

    def leading(self, first: Vector, second: Vector) -> Scalar:
        """The terms of the second degree, as a symmetric form."""
        a, b, c = self.parts[:3]
        return a * (first.x * second.x) + b * (first.x * second.y + first.y * second.x) / 2 + c * (first.y * second.y)

    @property
    def normal(self) -> Vector:
        return Vector(self.parts[3:5])


def curve(coefficients: Mapping[tuple[int, int], Scalar], kind: Kind) -> Curve:
    return Curve(tuple(coefficients.get(powers, ZERO).settled() for powers in TERMS), kind)


@dataclass(frozen=True, eq=False)
class Polygon:
    corners: tuple[Vector, ...]

    @property
    def edges(self) -> list[tuple[Vector, Vector]]:
        return list(zip(self.corners, (*self.corners[1:], self.corners[0]), strict=True))

    @property
    def sides(self) -> list[Vector]:
        return [end - start for start, end in self.edges]


Value = Scalar | Vector | Complex | Matrix | Curve | Polygon
T = TypeVar("T", bound=Value)


def expect(value: Value, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise mismatch()
    return value


def parts_of(value: Value) -> tuple[Scalar, ...]:
    if isinstance(value, Polygon):
        raise mismatch()
    return (value,) if isinstance(value, Scalar) else value.parts


def settled(value: Value) -> Value:
    """With its rational parts worked out. A curve keeps its identity, by which its shape is remembered."""
    if isinstance(value, Scalar):
        return value.settled()
    if isinstance(value, Curve | Polygon) or all(part.size == 1 or part.exact is None for part in value.parts):
        return value
    return replace(value, parts=tuple(part.settled() for part in value.parts))
