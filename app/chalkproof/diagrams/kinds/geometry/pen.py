"""The marks of a geometry textbook, and the places where its labels go."""

import cmath
import math
import re
from collections import Counter

from chalkproof.diagrams import paths
from chalkproof.diagrams.drawing import LABEL_SIZE, Drawing
from chalkproof.diagrams.kinds.geometry.curves import Curve
from chalkproof.diagrams.kinds.geometry.entries import Ink
from chalkproof.diagrams.kinds.geometry.layout import ON_LINE, Ends, Layout, passes, path_of, position, unit
from chalkproof.diagrams.placement import Spot
from chalkproof.geometry.measures import Angle, cross

_VALUE_SIZE = 14.5
_NAME_SIZE = LABEL_SIZE + 1
_DOT_RADIUS = 2.2
_ARC_RADIUS = 24.0
_ARC_SPACING = 4.0
_SQUARE_SIDE = 12.0
_TICK_REACH = 5.0
_TICK_SPACING = 4.0
_DIMENSION_OFFSET = 32.0
# In Scene units of distance: a label goes outside its angle only when inside it would stand this much farther off.
_RELUCTANCE = 45.0


class Pen:
    """`name` is what a value is a value of. It lets the user move the label."""

    def __init__(self, drawing: Drawing, layout: Layout) -> None:
        self._drawing, self._layout = drawing, layout
        self._arcs: dict[str, list[tuple[float, float, float]]] = {}
        self._reaches: dict[Angle, float] = {}
        self._squares: list[complex] = []
        self._dimension_lines: list[Ends] = []
        self._names = Counter[str]()

    def point(self, name: str, ink: Ink) -> None:
        """Its name goes in the widest gap between the lines that meet there, outside the figure for choice."""
        place = self._layout.places[name]
        outwards = unit(place - self._layout.centre)
        way = max(self._layout.gaps_at(place), key=lambda way: abs(way) + 0.4 * (unit(way) / outwards).real)
        self._drawing.dot(position(place), *ink, radius=_DOT_RADIUS)
        spot = Spot(position(place), position(way), 7)
        self._drawing.label(f"${_braced(name)}$", spot, role=ink.role, tags=ink.tags, size=_NAME_SIZE, name=name)

    def length(self, ends: Ends, latex: str, ink: Ink, name: str) -> bool:
        """Beside the segment; or, where other points divide it, on a dimension line that shows which part is meant.

        False if there is no room for such a line, and so nothing was written.
        """
        start, end = ends
        middle, normal = (start + end) / 2, unit(end - start) * 1j
        if ((middle - self._layout.centre) / normal).real < 0:
            normal = -normal
        if not any(place not in ends and passes(ends, place) for place in self._layout.places.values()):
            places = (middle + (end - start) * shift for shift in (0, 0.12, -0.12, 0.26, -0.26))
            spots = [Spot(position(place), position(side), 5) for place in places for side in (normal, -normal)]
        elif self._is_outermost(middle, normal):
            spots = [Spot(position(self._dimension_line(ends, normal, ink)), position(normal), 4)]
        else:
            return False
        self._value(latex, spots, ink, name, swing=0.3)
        return True

    def along(self, curve: Curve, latex: str, ink: Ink, name: str) -> bool:
        """Outside an arc, by its middle. False where other points divide it, and so nothing was written."""
        if sum(curve.distance(place) < ON_LINE for place in self._layout.places.values()) > 2:
            return False
        places = (curve.at(share) for share in (0.5, 0.4, 0.6, 0.3, 0.7))
        spots = [Spot(position(place), position(place - curve.centre), 5) for place in places]
        self._value(latex, spots, ink, name, swing=0.3)
        return True

    def ticks(self, ends: Ends, count: int, ink: Ink) -> None:
        along, middle = unit(ends[1] - ends[0]), self._free_middle(ends)
        for index in range(count):
            centre = middle + along * _TICK_SPACING * (index - (count - 1) / 2)
            self.line((centre - along * 1j * _TICK_REACH, centre + along * 1j * _TICK_REACH), ink)

    def arrows(self, ends: Ends, count: int, ink: Ink) -> None:
        run = ends[1] - ends[0]
        # Parallels must point the same way, whichever end each was named from.
        along = unit(run) * (1 if (run * cmath.rect(1, 0.3)).real > 0 else -1)
        first = self._free_middle(ends, along * min(16, abs(run) / 5))
        for index in range(count):
            tip = first + along * 5 * index
            wings = (tip + along * (-6 + 4j), tip, tip + along * (-6 - 4j))
            self._drawing.stroke(paths.polyline(map(position, wings)), *ink)

    def angle(self, angle: Angle, ink: Ink, latex: str = "", name: str = "", count: int = 1) -> None:
        """An angle that has its arcs already gets no more, or it would seem to belong to another class."""
        arc = angle_arc(self._layout, angle)
        vertex, sweep, middle = arc.centre, arc.sweep, arc.start + arc.sweep / 2
        if (reach := self._reaches.get(angle)) is None:
            radius = self._free_radius(angle.points[1], middle, abs(sweep) / 2, arc.radius, count)
            for index in range(count):
                self._drawing.stroke(path_of(arc._replace(radius=radius + index * _ARC_SPACING)), *ink)
            reach = self._reaches[angle] = radius + (count - 1) * _ARC_SPACING
        if not latex:
            return
        # A line that divides the angle leaves room to either side of it.
        ways = [cmath.rect(1, middle + sweep * share) for share in (0, 0.25, -0.25)]
        spots = [Spot(position(vertex + way * reach), position(way), 3) for way in ways]
        spots.append(Spot(position(vertex + ways[0] * (reach + 30)), position(ways[0]), 3, 25))
        # Where the value is too wide for the angle, it stands just beyond an arm, or behind the vertex.
        for arm, turn in ((cmath.rect(1, arc.start), -1j), (cmath.rect(1, arc.start + sweep), 1j)):
            spots.append(Spot(position(vertex + arm * reach), position(arm * turn * sweep), 5, _RELUCTANCE))
        spots.append(Spot(position(vertex), position(-ways[0]), 8, _RELUCTANCE))
        self._value(latex, spots, ink, name, swing=0.27)

    def square(self, first: Ends, second: Ends, ink: Ink) -> None:
        """Where the two lines meet, in the corner that their longer parts make. One is enough for a crossing."""
        (a, b), (c, d) = first, second
        if abs(turn := cross(b - a, d - c)) < 1e-9:
            return
        corner = a + (b - a) * cross(c - a, d - c) / turn
        arms = [
            max((start - corner, end - corner), key=lambda arm: round(abs(arm), 3)) for start, end in ((b, a), (d, c))
        ]
        # A square's own turn, to within a quarter, tells it from the other squares at the same corner.
        identity = corner + 3 * unit(arms[0]) ** 4
        if any(abs(identity - other) < 0.1 for other in self._squares):
            return
        self._squares.append(identity)
        side = min(_SQUARE_SIDE, *(0.35 * abs(arm) for arm in arms))
        one, other = (unit(arm) * side for arm in arms)
        self._drawing.stroke(paths.polyline(map(position, (corner + one, corner + one + other, corner + other))), *ink)

    def line(self, ends: Ends, ink: Ink) -> None:
        self._drawing.line(position(ends[0]), position(ends[1]), *ink)

    def caption(self, latex: str, ink: Ink, name: str) -> None:
        """Under the figure, for what belongs to no one line or angle."""
        self._drawing.caption(f"${latex}$", role=ink.role, tags=ink.tags, size=_VALUE_SIZE, name=self._unique(name))

    def _value(self, latex: str, spots: list[Spot], ink: Ink, name: str, swing: float) -> None:
        name = self._unique(name)
        self._drawing.label(
            f"${latex}$", *spots, role=ink.role, tags=ink.tags, size=_VALUE_SIZE, swing=swing, name=name
        )

    def _unique(self, name: str) -> str:
        self._names[name] += 1
        return name if self._names[name] == 1 else f"{name} #{self._names[name]}"

    def _dimension_line(self, ends: Ends, normal: complex, ink: Ink) -> complex:
        """Draws it beyond any other that it would lie along, and gives its middle."""
        start, end = (place + normal * _DIMENSION_OFFSET for place in ends)
        while any(
            passes(other, start + (end - start) * share)
            for other in self._dimension_lines
            for share in (0.02, 0.5, 0.98)
        ):
            start, end = (place + normal * 0.8 * _DIMENSION_OFFSET for place in (start, end))
        self._dimension_lines.append((start, end))
        self.line((start, end), ink)
        for place in (start, end):
            self.line((place - normal * 4, place + normal * 4), ink)
        return (start + end) / 2

    def _free_middle(self, ends: Ends, shift: complex = 0) -> complex:
        """The middle of the segment, or a little to one side if a point or a crossing is there."""
        start, end = ends
        places = [start + (end - start) * share + shift for share in (0.5, 0.38, 0.62, 0.25)]

        def is_free(place: complex) -> bool:
            if any(abs(place - other) <= 14 for other in self._layout.places.values()):
                return False
            nearby = place + unit(end - start) * 6
            return not any(passes(line, place) and not passes(line, nearby) for line in self._layout.lines)

        return next(filter(is_free, places), places[0])

    def _is_outermost(self, place: complex, normal: complex) -> bool:
        return all(((other - place) / normal).real < ON_LINE for other in self._layout.outline())

    def _free_radius(self, vertex: str, middle: float, half_width: float, radius: float, count: int) -> float:
        """A radius beyond the arcs that this one overlaps or touches, so that each is seen as its own."""
        taken = self._arcs.setdefault(vertex, [])
        for other_middle, other_half_width, outermost in sorted(taken, key=lambda arc: arc[2]):
            is_near = abs(math.remainder(middle - other_middle, math.tau)) < half_width + other_half_width + 0.01
            if is_near and radius > outermost - (count + 3) * _ARC_SPACING:
                radius = max(radius, outermost + 1.5 * _ARC_SPACING)
        taken.append((middle, half_width, radius + (count - 1) * _ARC_SPACING))
        return radius


def angle_arc(layout: Layout, angle: Angle) -> Curve:
    """The arc that marks an angle: wider for a narrow one, and never past the middle of an arm."""
    first, vertex, second = (layout.places[point] for point in angle.points)
    sweep = cmath.phase(unit(second - vertex) / unit(first - vertex))
    radius = _ARC_RADIUS * (1.4 if abs(sweep) < 0.6 else 0.75 if abs(sweep) > 1.8 else 1)
    radius = min(radius, 0.4 * abs(first - vertex), 0.4 * abs(second - vertex))
    return Curve(vertex, radius, cmath.phase(first - vertex), sweep)


def _braced(point: str) -> str:
    return re.sub(r"_(\d\d+)", r"_{\1}", point)
