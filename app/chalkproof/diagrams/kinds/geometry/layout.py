"""Where a figure's points, lines and curves lie in the Scene. Places are complex numbers in Scene coordinates."""

import cmath
import math
from collections.abc import Iterator

from chalkproof.diagrams import paths
from chalkproof.diagrams.kinds.geometry.curves import Curve
from chalkproof.diagrams.kinds.geometry.figure import Figure
from chalkproof.geometry.measures import Pair
from chalkproof.typesetting.outline import Path, Position

Ends = tuple[complex, complex]

# Within this many Scene units of a line, a point is on it.
ON_LINE = 0.75


def position(place: complex) -> Position:
    return place.real, place.imag


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


def path_of(curve: Curve) -> Path:
    return paths.arc(position(curve.centre), curve.radius, curve.start, curve.sweep)


def wedge_of(curve: Curve) -> Path:
    return paths.closed(path_of(curve), position(curve.centre))


def passes(line: Ends, place: complex) -> bool:
    start, end = line
    run = end - start
    seen, length = (place - start) * run.conjugate(), abs(run)
    margin = ON_LINE * length
    return -margin < seen.imag < margin and -margin < seen.real < length * length + margin


class Layout:
    """`lines` and `curves` are those that have been drawn so far."""

    def __init__(self, figure: Figure) -> None:
        self.figure = figure
        self.places = {name: figure.to_scene(figure.at[name]) for name in figure.givens.points}
        self.centre = sum(self.places.values()) / len(self.places)
        self.lines: list[Ends] = []
        self.curves: list[Curve] = []

    def ends(self, segment: Pair) -> Ends:
        return self.places[segment[0]], self.places[segment[1]]

    def in_scene(self, curve: Curve) -> Curve:
        centre, radius = self.figure.to_scene(curve.centre), curve.radius * self.figure.viewport.x_scale
        return Curve(centre, radius) if curve.is_whole else Curve(centre, radius, -curve.start, -curve.sweep)

    def gaps_at(self, place: complex) -> list[complex]:
        """The gaps between the strokes that meet at a place, each along its middle and as long as it is wide."""
        bearings = sorted(map(cmath.phase, self._ways_from(place))) or [math.pi / 2]
        gaps = zip(bearings, (*bearings[1:], bearings[0] + math.tau), strict=True)
        return [cmath.rect(end - start, (start + end) / 2) for start, end in gaps]

    def divides(self, arc: Curve) -> bool:
        """Whether a line leaves the centre between the two ends of the arc."""
        inner = arc._replace(start=arc.start + arc.sweep / 50, sweep=arc.sweep * 0.96)
        return any(inner.covers(cmath.phase(way)) for way in self._ways_from(arc.centre, curves=False))

    def outline(self) -> list[complex]:
        """Places whose hull is near enough that of the figure."""
        return [*self.places.values(), *(place for curve in self.curves for place in curve.bounds())]

    def _ways_from(self, place: complex, *, curves: bool = True) -> Iterator[complex]:
        for line in self.lines:
            if passes(line, place):
                yield from (end - place for end in line if abs(end - place) > ON_LINE)
        for curve in self.curves if curves else ():
            if curve.distance(place) < ON_LINE:
                spoke = place - curve.centre
                yield from (spoke * turn for turn in (1j, -1j) if curve.covers(cmath.phase(spoke * (1 + 0.1 * turn))))
