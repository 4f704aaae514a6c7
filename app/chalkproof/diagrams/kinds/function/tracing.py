"""A curve as lines in the Scene: broken at poles and jumps, and cut at the window's edge in the data."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from chalkproof.diagrams.axes import PLOT, Window, window_of
from chalkproof.diagrams.kinds.function.contours import contours
from chalkproof.diagrams.kinds.function.curves import Curve, curves_of
from chalkproof.diagrams.kinds.function.search import landmarks, narrowed
from chalkproof.maths.arrays import Floats
from chalkproof.spec.diagrams.function import FunctionDiagram
from chalkproof.typesetting.outline import Position

_SAMPLES = 1201
_GRID = (161, 121)
# In Scene units: the least step that may hide a jump, the least jump that breaks a line, and the straying allowed.
_SUSPECT_STEP = 2.0
_VISIBLE_JUMP = 1.0
_STRAYING = 0.04


class Trace(NamedTuple):
    lines: tuple[tuple[Position, ...], ...] = ()
    asymptotes: tuple[float, ...] = ()
    """The Scene's x of each vertical one."""


def traces_of(diagram: FunctionDiagram) -> tuple[Trace, ...]:
    start = diagram.x_min if diagram.x_from is None else max(diagram.x_min, diagram.x_from)
    stop = diagram.x_max if diagram.x_to is None else min(diagram.x_max, diagram.x_to)
    return tuple(_trace(curve, window_of(diagram), start, stop) for curve in curves_of(diagram))


def trace_of(curve: Curve, window: Window) -> Trace:
    return _trace(curve, window, window.x_min, window.x_max)


@lru_cache(maxsize=32)
def _trace(curve: Curve, window: Window, start: float, stop: float) -> Trace:
    if start >= stop:
        return Trace()
    view = window.viewport
    poles: list[float] = []
    if curve.is_function:
        xs = np.linspace(start, stop, _SAMPLES)
        # The search goes a step further, since a pole may be at the very end, as 2π is for cot x.
        step = xs[1] - xs[0]
        found = landmarks(curve.heights, np.concatenate([[start - step], xs, [stop + step]]))
        special = np.concatenate([found.turns, found.poles]).clip(start, stop)
        branches = _branches(curve, np.union1d(xs, special), view.y_scale)
        poles = [x for x in found.poles.tolist() if start - step / 100 <= x <= stop + step / 100]
    else:
        branches = contours(
            curve, np.linspace(start, stop, _GRID[0]), np.linspace(window.y_min, window.y_max, _GRID[1])
        )
    in_scene = [(branch - (view.x_min, view.y_max)) * (view.x_scale, -view.y_scale) for branch in branches]
    lines = tuple(simplified(line) for branch in in_scene for line in _clipped(branch))
    return Trace(lines, tuple(view.to_scene(x, 0)[0] for x in poles))


def _branches(curve: Curve, xs: Floats, y_scale: float) -> list[Floats]:
    """A steep step is narrowed: on a continuous curve it melts away, and at a jump or a pole it stays."""
    steps = np.diff(ys := curve.heights(xs))
    suspects = np.flatnonzero((np.abs(steps) * y_scale > _SUSPECT_STEP) | np.diff(np.isnan(ys)))
    low, high = narrowed(curve.heights, xs[suspects], xs[suspects + 1])
    below, above = curve.heights(low), curve.heights(high)
    breaks = ~(np.abs(above - below) * y_scale < _VISIBLE_JUMP)
    gap = np.full_like(low, np.nan)
    inserted = np.column_stack([low, below, gap, gap, high, above])[breaks].reshape(-1, 2)
    points = np.insert(np.column_stack([xs, ys]), np.repeat(suspects[breaks] + 1, 3), inserted, axis=0)
    return _runs(points, ~np.isnan(points[:, 1]))


def _runs(points: Floats, kept: np.typing.NDArray[np.bool_]) -> list[Floats]:
    ends = np.flatnonzero(np.diff(kept, prepend=False, append=False)).reshape(-1, 2)
    return [points[first:last] for first, last in ends if last - first > 1]


def _clipped(points: Floats) -> list[list[Position]]:
    """The parts between the top and the bottom of the plot. Sampling has already kept to its sides."""
    lines: list[list[Position]] = []
    joined = False
    rows = points.clip(-1e9, 1e9).tolist()
    for (x0, y0), (x1, y1) in pairwise(rows):
        if max(y0, y1) < PLOT.top or min(y0, y1) > PLOT.bottom:
            joined = False
            continue
        enters, leaves = (min(max(y, PLOT.top), PLOT.bottom) for y in (y0, y1))
        run = (x1 - x0) / (y1 - y0) if y1 != y0 else 0
        if not joined:
            lines.append([(x0 + (enters - y0) * run, enters)])
        lines[-1].append((x1 + (leaves - y1) * run, leaves))
        joined = leaves == y1
    return lines


def simplified(line: list[Position]) -> tuple[Position, ...]:
    """Douglas and Peucker's method: points that make no visible difference are dropped."""
    points = np.array(line) @ (1, 1j)
    kept, waiting = {0, len(line) - 1}, [(0, len(line) - 1)]
    while waiting:
        first, last = waiting.pop()
        offsets, chord = points[first:last] - points[first], points[last] - points[first]
        strays = np.abs((offsets / chord).imag * chord) if chord else np.abs(offsets)
        if strays.max() > _STRAYING:
            worst = first + int(strays.argmax())
            kept.add(worst)
            waiting += [part for part in ((first, worst), (worst, last)) if part[1] - part[0] > 1]
    return tuple(line[index] for index in sorted(kept))
