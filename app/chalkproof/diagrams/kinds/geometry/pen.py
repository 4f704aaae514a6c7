"""The marks of a geometry textbook, drawn between named points. Places are complex numbers in Scene coordinates."""

import cmath
import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from chalkproof.diagrams import paths
from chalkproof.diagrams.drawing import LABEL_SIZE, Drawing
from chalkproof.diagrams.placement import Spot
from chalkproof.diagrams.scene import Role, Tags
from chalkproof.geometry.measures import Angle, Pair, cross
from chalkproof.typesetting.outline import Position

_VALUE_SIZE = 14.5
_NAME_SIZE = LABEL_SIZE + 1
_ARC_RADIUS = 24.0
_ARC_SPACING = 4.0
_SQUARE_SIDE = 12.0
_TICK_REACH = 5.0
_TICK_SPACING = 4.0
_DIMENSION_OFFSET = 30.0
_CAPTION_DROP = 46.0
# Within this many Scene units of a line, a point is on it.
_ON_LINE = 0.75


class Ink(NamedTuple):
    role: Role
    tags: Tags


def position(place: complex) -> Position:
    return place.real, place.imag


def _unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


class Pen:
    def __init__(self, drawing: Drawing, places: Mapping[str, complex], segments: Iterable[Pair]) -> None:
        self._drawing = drawing
        self._places = places
        self._segments = list(segments)
        self._centre = sum(places.values()) / len(places)
        self._arcs: dict[str, list[tuple[float, float, float]]] = {}
        self._captions = 0

    def name(self, point: str, latex: str, ink: Ink) -> None:
        """In the widest gap between the lines that meet at the point, outside the figure for choice."""
        place = self._places[point]
        ends = (end for segment in self._segments if self._passes(segment, place) for end in segment)
        bearings = sorted(cmath.phase(self._places[end] - place) for end in ends if end != point) or [math.pi / 2]
        gaps = zip(bearings, (*bearings[1:], bearings[0] + math.tau), strict=True)
        outwards = _unit(place - self._centre)
        ways = [cmath.rect(end - start, (start + end) / 2) for start, end in gaps]
        way = max(ways, key=lambda way: abs(way) + 0.4 * (_unit(way) / outwards).real)
        spot = Spot(position(place), position(way), 6)
        self._drawing.label(f"${latex}$", spot, role=ink.role, tags=ink.tags, size=_NAME_SIZE)

    def length(self, segment: Pair, latex: str, ink: Ink) -> None:
        """Beside the segment; or, where other points divide it, on a dimension line that shows which part is meant."""
        start, end = (self._places[point] for point in segment)
        middle, normal = (start + end) / 2, _unit(end - start) * 1j
        if ((middle - self._centre) / normal).real < 0:
            normal = -normal
        inner = [p for name, p in self._places.items() if name not in segment and self._passes(segment, p)]
        if inner and self._is_outermost(middle, normal):
            middle += normal * _DIMENSION_OFFSET
            ends = (start + normal * _DIMENSION_OFFSET, end + normal * _DIMENSION_OFFSET)
            self._line(*ends, ink)
            for place in ends:
                self._line(place - normal * 4, place + normal * 4, ink)
            spots = [Spot(position(middle), position(normal), 4)]
        else:
            places = (middle + (end - start) * shift for shift in (0, 0.12, -0.12))
            spots = [Spot(position(place), position(side), 6) for place in places for side in (normal, -normal)]
        self._value(latex, spots, ink, swing=0.3)

    def ticks(self, segment: Pair, count: int, ink: Ink) -> None:
        start, end = (self._places[point] for point in segment)
        along = _unit(end - start)
        for index in range(count):
            centre = self._free_middle(segment) + along * _TICK_SPACING * (index - (count - 1) / 2)
            self._line(centre - along * 1j * _TICK_REACH, centre + along * 1j * _TICK_REACH, ink)

    def arrows(self, segment: Pair, count: int, ink: Ink) -> None:
        start, end = (self._places[point] for point in segment)
        # Parallels must point the same way, whichever end each was named from.
        along = _unit(end - start) * (1 if ((end - start) * cmath.rect(1, 0.3)).real > 0 else -1)
        for index in range(count):
            tip = self._free_middle(segment) + along * (16 + 5 * index)
            wings = (tip + along * (-6 + 4j), tip, tip + along * (-6 - 4j))
            self._drawing.stroke(paths.polyline(map(position, wings)), *ink)

    def angle(self, angle: Angle, ink: Ink, latex: str = "", count: int = 1) -> None:
        first, vertex, second = (self._places[point] for point in angle.points)
        start = cmath.phase(first - vertex)
        sweep = cmath.phase(_unit(second - vertex) / _unit(first - vertex))
        radius = _ARC_RADIUS * (1.4 if abs(sweep) < 0.6 else 0.75 if abs(sweep) > 1.8 else 1)
        radius = min(radius, 0.4 * abs(first - vertex), 0.4 * abs(second - vertex))
        radius = self._free_radius(angle.points[1], start + sweep / 2, abs(sweep) / 2, radius, count)
        for index in range(count):
            self._drawing.stroke(paths.arc(position(vertex), radius + index * _ARC_SPACING, start, sweep), *ink)
        if latex:
            bisector = cmath.rect(1, start + sweep / 2)
            reach = radius + (count - 1) * _ARC_SPACING
            inside = [Spot(position(vertex + bisector * (reach + extra)), position(bisector), 3) for extra in (0, 30)]
            # Where the value is too wide for the angle, it stands just beyond an arm, or behind the vertex.
            arms = ((_unit(first - vertex), -1j), (_unit(second - vertex), 1j))
            beside = [Spot(position(vertex + arm * reach), position(arm * turn * sweep), 5) for arm, turn in arms]
            behind = Spot(position(vertex), position(-bisector), 8)
            self._value(latex, [*inside, *beside, behind], ink, swing=0.27)

    def square(self, first: Pair, second: Pair, ink: Ink) -> None:
        """Where the two lines meet, in the corner that their longer parts make."""
        (a, b), (c, d) = ([self._places[point] for point in pair] for pair in (first, second))
        if abs(turn := cross(b - a, d - c)) < 1e-9:
            return
        corner = a + (b - a) * cross(c - a, d - c) / turn
        arms = [
            max((start - corner, end - corner), key=lambda arm: round(abs(arm), 3)) for start, end in ((b, a), (d, c))
        ]
        side = min(_SQUARE_SIDE, *(0.35 * abs(arm) for arm in arms))
        one, other = (_unit(arm) * side for arm in arms)
        self._drawing.stroke(paths.polyline(map(position, (corner + one, corner + one + other, corner + other))), *ink)

    def caption(self, latex: str, ink: Ink) -> None:
        """Under the figure, for what belongs to no one line or angle."""
        across = [place.real for place in self._places.values()]
        depth = max(place.imag for place in self._places.values()) + _CAPTION_DROP + 24 * self._captions
        self._captions += 1
        self._value(latex, [Spot(((min(across) + max(across)) / 2, depth), (0, 1), 0)], ink, swing=0)

    def _value(self, latex: str, spots: list[Spot], ink: Ink, swing: float) -> None:
        self._drawing.label(f"${latex}$", *spots, role=ink.role, tags=ink.tags, size=_VALUE_SIZE, swing=swing)

    def _line(self, start: complex, end: complex, ink: Ink) -> None:
        self._drawing.line(position(start), position(end), *ink)

    def _passes(self, segment: Pair, place: complex) -> bool:
        start, end = self._places[segment[0]], self._places[segment[1]]
        seen = (place - start) / _unit(end - start)
        return abs(seen.imag) < _ON_LINE and -_ON_LINE < seen.real < abs(end - start) + _ON_LINE

    def _free_middle(self, segment: Pair) -> complex:
        """The middle of the segment, or a little to one side if a point sits there."""
        start, end = (self._places[point] for point in segment)
        places = [start + (end - start) * share for share in (0.5, 0.38, 0.62)]
        return next((p for p in places if all(abs(p - other) > 14 for other in self._places.values())), places[0])

    def _is_outermost(self, place: complex, normal: complex) -> bool:
        return all(((other - place) / normal).real < _ON_LINE for other in self._places.values())

    def _free_radius(self, vertex: str, middle: float, half_width: float, radius: float, count: int) -> float:
        """A radius beyond the arcs that this one overlaps or touches, so that each is seen as its own."""
        taken = self._arcs.setdefault(vertex, [])
        for other_middle, other_half_width, outermost in taken:
            if abs(math.remainder(middle - other_middle, math.tau)) < half_width + other_half_width + 0.01:
                radius = max(radius, outermost + 1.5 * _ARC_SPACING)
        taken.append((middle, half_width, radius + (count - 1) * _ARC_SPACING))
        return radius
