"""Paths in Scene coordinates. Angles are radians from the x axis towards the y axis, so clockwise on the page."""

import math
from collections.abc import Iterable

from chalkproof.typesetting.outline import Command, Path, Position


def polyline(points: Iterable[Position]) -> Path:
    return tuple(Command("L" if index else "M", (point,)) for index, point in enumerate(points))


def polylines(lines: Iterable[Iterable[Position]]) -> Path:
    return tuple(command for line in lines for command in polyline(line))


def polygon(points: Iterable[Position]) -> Path:
    return (*polyline(points), Command("Z"))


def closed(path: Path, *by_way_of: Position) -> Path:
    return (*path, *(Command("L", (point,)) for point in by_way_of), Command("Z"))


def shifted(path: Path, by: Position) -> Path:
    return tuple(Command(verb, tuple((x + by[0], y + by[1]) for x, y in points)) for verb, points in path)


def arc(centre: Position, radius: float, start: float, sweep: float) -> Path:
    # A cubic is true to a circle within 0.03% over a quarter turn.
    pieces = max(1, math.ceil(abs(sweep) / (math.pi / 2) - 1e-9))
    step = sweep / pieces
    reach = 4 / 3 * math.tan(step / 4)

    def point(angle: float, along_tangent: float = 0) -> Position:
        cosine, sine = math.cos(angle), math.sin(angle)
        x, y = cosine - along_tangent * sine, sine + along_tangent * cosine
        return centre[0] + radius * x, centre[1] + radius * y

    starts = (start + index * step for index in range(pieces))
    curves = (Command("C", (point(at, reach), point(at + step, -reach), point(at + step))) for at in starts)
    return (Command("M", (point(start),)), *curves)


def circle(centre: Position, radius: float) -> Path:
    return (*arc(centre, radius, 0, math.tau), Command("Z"))


def arrowhead(tip: Position, direction: Position, length: float = 9) -> Path:
    """A swept-back head, to be filled."""
    angle = math.atan2(direction[1], direction[0])
    x, y = length * math.cos(angle), length * math.sin(angle)
    corners = ((0, 0), (1, 0.36), (0.76, 0), (1, -0.36))
    return polygon((tip[0] - back * x - side * y, tip[1] - back * y + side * x) for back, side in corners)


def flattened(path: Path) -> list[tuple[Position, Position]]:
    """Straight pieces that follow the path closely enough to keep labels off it."""
    pieces: list[tuple[Position, Position]] = []
    first = last = (0.0, 0.0)
    for verb, points in path:
        if verb == "M":
            first = last = points[0]
            continue
        for point in _along_cubic(last, *points) if verb == "C" else points or (first,):
            pieces.append((last, point))
            last = point
    return pieces


def _along_cubic(start: Position, first: Position, second: Position, end: Position) -> tuple[Position, ...]:
    count = min(12, 1 + int(math.sqrt(math.dist(start, end)) / 2))
    points = []
    for index in range(1, count):
        t = index / count
        a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
        x = a * start[0] + b * first[0] + c * second[0] + d * end[0]
        points.append((x, a * start[1] + b * first[1] + c * second[1] + d * end[1]))
    return (*points, end)
