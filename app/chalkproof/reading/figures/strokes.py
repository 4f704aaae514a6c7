"""The circles and straight lines in a drawing's ink."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace

import cv2
import numpy as np

from chalkproof.reading.figures.marks import WIDEST_ARC
from chalkproof.reading.figures.shapes import Circle, Line, axis_of, places_in, places_of, sampled
from chalkproof.reading.ocr.marks import Pixels, marks_in, widened

# In pixels: how far the spine of a stroke strays from its true course, and the most that a straight one bows.
_WOBBLE, _BOW = 2.5, 1.1
# In pixels: the ragged edge of a stroke.
_FRINGE = 1.2
# In type sizes. Anything shorter may be the side of a right-angle mark.
_SHORTEST_LINE, _SMALLEST_RADIUS, _WIDEST_BREAK = 1.5, 1.4, 0.15
_LARGEST_SQUARE = 2.5
_MOST_THINNINGS, _RIM_STEPS = 14, 720
# The bit of each neighbour, clockwise from the one above.
_NEIGHBOURS = np.array([[128, 1, 2], [64, 0, 4], [32, 16, 8]], np.float32)


def strokes_in(ink: Pixels, size: float) -> tuple[list[Line], list[Circle]]:
    spine, depth = _spine(ink), cv2.distanceTransform(ink, cv2.DIST_L2, 3)
    circles = _circles(spine, depth, size)
    spine = without(spine, circles)
    lines = _lines(spine, depth, size)
    # A sector's arc runs on into its radii with no fork between, so it shows only now.
    circles += _circles(without(spine, lines), depth, size)
    lines = [line for line in lines if not (_is_of_a_square(line, lines, size) or _is_an_edge(line, lines, size))]
    return lines, [circle for circle in circles if circle.is_whole or _ends_on(circle, lines, size)]


def without(ink: Pixels, strokes: Iterable[Line | Circle]) -> Pixels:
    painted = np.zeros_like(ink)
    for stroke in strokes:
        stroke.paint(painted, _FRINGE)
    return cv2.subtract(ink, painted)


def _ends_on(arc: Circle, lines: list[Line], size: float) -> bool:
    """Any curve is like a circle for a stretch, so an arc counts only between two lines."""
    return all(any(abs(line.nearest(end) - end) < size / 3 for line in lines) for end in arc.ends)


def _is_an_edge(line: Line, lines: list[Line], size: float) -> bool:
    """Whether it runs close along a longer line, as the rim of a shaded patch does."""
    longer = (other for other in lines if other.length > line.length)
    return any(all(abs(other.nearest(end) - end) < size / 3 for end in (line.start, line.end)) for other in longer)


def _is_of_a_square(line: Line, lines: list[Line], size: float) -> bool:
    """Whether it is a side of a large right-angle mark: short, and at one end it meets only its like."""
    for end in (line.start, line.end) if line.length < _LARGEST_SQUARE * size else ():
        met = [other for other in lines if other is not line and abs(other.nearest(end) - end) < size / 3]
        if len(met) == 1 and 0.8 < met[0].length / line.length < 1.25:
            return True
    return False


def _spine(ink: Pixels) -> Pixels:
    """The ink, thinned to one pixel by Guo and Hall's rule."""
    spine, tables = ink.copy(), [np.array([_is_kept(code, turn) for code in range(256)], np.uint8) for turn in (0, 4)]
    for _ in range(_MOST_THINNINGS):
        before = cv2.countNonZero(spine)
        for table in tables:
            spine &= cv2.LUT(cv2.filter2D(spine, -1, _NEIGHBOURS, borderType=cv2.BORDER_CONSTANT), table)
        if cv2.countNonZero(spine) == before:
            break
    return spine


def _is_kept(code: int, turn: int) -> bool:
    ring = [bool(code >> ((index + turn) % 8) & 1) for index in range(9)]
    sides = range(0, 8, 2)
    pieces = sum(not ring[at] and (ring[at + 1] or ring[at + 2]) for at in sides)
    pairs = min(sum(ring[at + shift] or ring[at + shift + 1] for at in sides) for shift in (0, 1))
    return pieces != 1 or pairs not in (2, 3) or ((ring[4] or ring[5] or not ring[7]) and ring[6])


def _width_along(depth: Pixels, places: Pixels) -> float:
    return 2 * float(np.median(sampled(widened(depth, 1), places))) - 0.5


def _circles(spine: Pixels, depth: Pixels, size: float) -> list[Circle]:
    everywhere, covered = places_in(spine), widened(depth, 1) > 0
    found: list[Circle] = []
    for branch in _branches(spine, size):
        circle = _circle_through(branch)
        if np.std(abs(branch - circle.centre)) > _WOBBLE or not _SMALLEST_RADIUS * size < circle.radius < sum(
            spine.shape
        ):
            continue
        for reach in (4, 3, 2, 1):
            near = everywhere[abs(abs(everywhere - circle.centre) - circle.radius) < reach * _WOBBLE]
            circle = _circle_through(near) if len(near) > size else circle
        is_new = all(abs(circle.centre - old.centre) + abs(circle.radius - old.radius) > size / 3 for old in found)
        if is_new and (drawn := _drawn_part(circle, covered, size)):
            found.append(replace(drawn, width=_width_along(depth, drawn.rim())))
    return found


def _drawn_part(circle: Circle, covered: Pixels, size: float) -> Circle | None:
    """The whole circle, or an arc that is too large to mark an angle."""
    inked = sampled(covered, circle.rim(_RIM_STEPS + 1)[:-1])
    if inked.mean() > 0.95:
        return circle
    gaps = np.flatnonzero(~inked)
    runs = np.diff(gaps, append=gaps[0] + _RIM_STEPS) - 2
    start, sweep = (math.tau / _RIM_STEPS * float(steps) for steps in (gaps[runs.argmax()] + 1, runs.max()))
    is_bowed = circle.radius * (1 - math.cos(sweep / 2)) > size / 2
    return replace(circle, start=start, sweep=sweep) if is_bowed and circle.radius > WIDEST_ARC * size else None


def _branches(spine: Pixels, size: float) -> Iterator[Pixels]:
    """The runs of the spine between its forks, the longest first."""
    forks = (cv2.filter2D(spine, -1, np.ones((3, 3), np.float32)) * spine > 3).astype(np.uint8)
    runs = marks_in(spine > widened(forks, 1), least_area=round(size))
    return map(places_of, sorted(runs, key=lambda run: -run.mask.sum()))


def _circle_through(places: Pixels) -> Circle:
    moved = places - (middle := complex(places.mean()))
    terms = np.column_stack([2 * moved.real, 2 * moved.imag, np.ones(len(moved))])
    x, y, rest = np.linalg.lstsq(terms, abs(moved) ** 2)[0].tolist()
    return Circle(middle + complex(x, y), math.sqrt(max(rest + x * x + y * y, 0)))


def _lines(spine: Pixels, depth: Pixels, size: float) -> list[Line]:
    least = round(0.6 * size)
    ends = cv2.HoughLinesP(widened(spine, 1), 1, math.pi / 360, least, minLineLength=least, maxLineGap=3)
    pairs = () if ends is None else ends.reshape(-1, 4).tolist()
    seeds = sorted((Line(complex(a, b), complex(c, d), 0) for a, b, c, d in pairs), key=lambda seed: -seed.length)
    left, covered = places_in(spine), widened(depth, 1) > 0
    found = []
    for seed in seeds:
        line = _grown(seed, left, covered, size)
        if line and line.length > _SHORTEST_LINE * size and _is_straight(line, left[_beside(line, left, 2 * _WOBBLE)]):
            width = _width_along(depth, np.linspace(line.start, line.end, 60))
            found.append(replace(line, width=width))
            left = left[~_beside(line, left, _WOBBLE + width / 2)]
    return found


def _beside(line: Line, places: Pixels, reach: float) -> Pixels:
    local = line.locals(places)
    return (abs(local.imag) < reach) & (local.real > 0) & (local.real < line.length)


def _grown(line: Line, spine: Pixels, covered: Pixels, size: float) -> Line | None:
    """Fitted to the spine and run out as far as there is ink, in turns. None where other strokes have the spine."""
    for _ in range(4):
        near = spine[_beside(line, spine, _WOBBLE)]
        if len(near) < max(0.35 * line.length, 0.4 * size):
            return None
        fitted = axis_of(near)
        steps = np.arange(-sum(covered.shape), sum(covered.shape)) + fitted.length / 2
        inked = steps[sampled(covered, fitted.start + steps * fitted.direction)]
        runs = np.split(inked, np.flatnonzero(np.diff(inked) > _WIDEST_BREAK * size) + 1)
        run = max(runs, key=lambda run: np.count_nonzero((run > 0) & (run < fitted.length)))
        if len(run) < size / 2:
            return None
        line = Line(fitted.at(float(run[0]) + 2), fitted.at(float(run[-1]) - 2), 0)
    return line


def _is_straight(line: Line, spine: Pixels) -> bool:
    """A gentle curve also stays under a ruler for a while, but it bows."""
    local = line.locals(spine)
    along = 2 * local.real / line.length - 1
    middle, ends = local.imag[abs(along) < 0.3], [local.imag[side * along > 0.6] for side in (1, -1)]
    if not all(map(len, (middle, *ends))):
        return len(spine) > 0.6 * line.length
    bow = abs(np.median(middle) - sum(map(np.median, ends)) / 2)
    return bool(bow < max(_BOW, 0.004 * line.length) and np.median(abs(local.imag)) < 0.5 + 0.002 * line.length)
