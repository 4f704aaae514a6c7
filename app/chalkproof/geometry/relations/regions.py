"""Which side of a line or of an outline a point is on."""

from chalkproof.geometry.measures import sides_of, signed_area
from chalkproof.geometry.relations.base import Predicate
from chalkproof.geometry.signatures import POINT_SIZE, POLYGON_SIZE
from chalkproof.geometry.terms import Placement
from chalkproof.system.language import Words


def _agreement(first: float, second: float) -> float:
    """The smaller of two sizes: positive when their signs agree."""
    return min(abs(first), abs(second)) * (1 if first * second > 0 else -1)


def _leftness(point: complex, start: complex, end: complex) -> float:
    return ((point - start) / (end - start)).imag


class SameSide(Predicate):
    example = "same_side(PQ, AB)"
    description = "P and Q are on the same side of the line AB"
    template = Words("the points ${}$ are on the same side of ${}$", "${}$两点在${}$的同侧")

    def margins(self, at: Placement) -> tuple[float, ...]:
        first, second, start, end = (at[point] for point in self.points)
        return (_agreement(_leftness(first, start, end), _leftness(second, start, end)),)


class OppositeSides(SameSide):
    example = "opposite_sides(PQ, AB)"
    description = "P and Q are on opposite sides of the line AB"
    template = Words("the points ${}$ are on opposite sides of ${}$", "${}$两点在${}$的两侧")

    def margins(self, at: Placement) -> tuple[float, ...]:
        return (-super().margins(at)[0],)


class SameWay(Predicate):
    example = "same_way(ABC, DEF)"
    description = "ABC and DEF both run clockwise, or both anticlockwise"
    template = Words("${}$ and ${}$ run the same way round", "${}$与${}$的绕向相同")

    def is_degenerate(self) -> bool:
        return any(len(set(group)) < 3 for group in self.groups)

    def margins(self, at: Placement) -> tuple[float, ...]:
        return (_agreement(*(_leftness(at[a], at[b], at[c]) for a, b, c in self.groups)),)


class Inside(Predicate):
    example = "inside(P, ABC)"
    description = "P is inside the convex polygon"
    template = Words("${}$ is inside ${}$", "点${}$在${}$内")
    sizes = (POINT_SIZE, POLYGON_SIZE)

    def margins(self, at: Placement) -> tuple[float, ...]:
        (point,), corners = self.groups
        sense = 1 if signed_area([at[corner] for corner in corners]) > 0 else -1
        return tuple(sense * _leftness(at[point], at[start], at[end]) for start, end in sides_of(corners))


class Outside(Inside):
    example = "outside(P, ABC)"
    description = "P is outside the convex polygon"
    template = Words("${}$ is outside ${}$", "点${}$在${}$外")

    def margins(self, at: Placement) -> tuple[float, ...]:
        return (-min(super().margins(at)),)
