"""Where a figure's strokes meet and end, and which of those points lie on which stroke."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from chalkproof.reading.figures.shapes import Circle, Line

# In type sizes: how near two points are one, a point is on a stroke, and a line may run past its last point.
_SAME, _ON, _OVERSHOOT = 0.38, 0.17, 0.55
# In pixels. A line that passes a circle's rim as near as this touches it.
_GRAZE = 2.5


@dataclass(frozen=True, eq=False)
class Network:
    lines: Sequence[Line]
    circles: Sequence[Circle]
    points: Sequence[complex]
    dots: Sequence[complex]
    size: float

    def on(self, line: Line) -> list[complex]:
        """In order from its start."""
        return sorted((p for p in self.points if _reaches(line, p, self.size)), key=lambda p: line.local(p).real)

    def round(self, circle: Circle) -> list[complex]:
        return [point for point in self.points if abs(circle.nearest(point) - point) < _ON * self.size]

    def arms(self, point: complex) -> list[complex]:
        """The next point along each line that leaves this one, in order of their bearings."""
        steps = (step for line in self.lines for step in itertools.pairwise(self.on(line)) if point in step)
        ends = {second if first == point else first for first, second in steps}
        return sorted(ends, key=lambda end: math.atan2((end - point).imag, (end - point).real))

    def is_dotted(self, point: complex) -> bool:
        return any(abs(dot - point) < _SAME * self.size for dot in self.dots)

    def is_an_end(self, point: complex) -> bool:
        return any(point in (on[0], on[-1]) for on in map(self.on, self.lines) if on)

    def point_at(self, place: complex) -> complex | None:
        return next((point for point in self.points if abs(point - place) < _SAME * self.size), None)

    def with_point(self, point: complex) -> "Network":
        return replace(self, points=[*self.points, point])


def network_of(lines: Sequence[Line], circles: Sequence[Circle], dots: Sequence[complex], size: float) -> Network:
    lines = [_to_its_contacts(line, circles, size) for line in lines]
    # The squarer a crossing, the better it is placed.
    pairs = sorted(itertools.combinations(lines, 2), key=lambda pair: -abs(_sine(*pair)))
    meetings = (
        *(place for pair in pairs for place in _crossing(*pair, size)),
        *dots,
        *(
            place
            for line in lines
            for circle in circles
            for place in _cuts(line, circle)
            if _reaches(line, place, size) and abs(circle.nearest(place) - place) < _SAME * size
        ),
        *(place for pair in itertools.combinations(circles, 2) for place in _common_points(*pair)),
    )
    points: list[complex] = []
    for place in meetings:
        points += [place] * all(abs(place - point) > _SAME * size for point in points)
    for line in lines:
        for end in (line.start, line.end):
            points += [end] * all(
                abs(end - p) > (_OVERSHOOT if _reaches(line, p, size) else _ON) * size for p in points
            )
    return Network(lines, circles, points, dots, size)


def _reaches(line: Line, place: complex, size: float) -> bool:
    local = line.local(place)
    return abs(local.imag) < _ON * size and -_SAME * size < local.real < line.length + _SAME * size


def _sine(first: Line, second: Line) -> float:
    return (second.direction / first.direction).imag


def _crossing(first: Line, second: Line, size: float) -> Iterator[complex]:
    if abs(_sine(first, second)) > 0.05:
        place = second.at(-first.local(second.start).imag / _sine(first, second))
        if _reaches(first, place, size) and _reaches(second, place, size):
            yield place


def _cuts(line: Line, circle: Circle) -> list[complex]:
    foot = line.local(circle.centre)
    depth = circle.radius - abs(foot.imag)
    if depth < _GRAZE:
        return [line.at(foot.real)] if depth > -_GRAZE - circle.width / 2 else []
    half = math.sqrt(circle.radius**2 - foot.imag**2)
    return [line.at(foot.real - half), line.at(foot.real + half)]


def _to_its_contacts(line: Line, circles: Sequence[Circle], size: float) -> Line:
    """A tangent that stops where it touches seems to run on, in the circle's own ink."""
    for circle in circles:
        if len(cuts := _cuts(line, circle)) == 1:
            blur = min(1.3 * math.sqrt(circle.radius * (circle.width + 4)), line.length / 2)
            start, end = (cuts[0] if abs(end - cuts[0]) < blur else end for end in (line.start, line.end))
            line = replace(line, start=start, end=end) if abs(end - start) > size else line
    return line


def _common_points(first: Circle, second: Circle) -> list[complex]:
    step = second.centre - first.centre
    if abs(step) < _GRAZE:
        return []
    foot = first.centre + step * (0.5 + (first.radius**2 - second.radius**2) / (2 * abs(step) ** 2))
    return _cuts(Line(foot, foot + 1j * step, 0), first)
