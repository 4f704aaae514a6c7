"""What a curve's line alone does not show: whether its ends belong to it, and the lines that it approaches."""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from chalkproof.diagrams.axes import Window
from chalkproof.diagrams.kinds.function.curves import Curve, sampled
from chalkproof.diagrams.kinds.function.search import distinct, landmarks
from chalkproof.maths.arrays import Floats
from chalkproof.maths.operators import INEQUALITIES, INTERVALS
from chalkproof.maths.tree import Node, Symbol, apply, difference, is_a, symbols, walk

_MOST_BREAKS = 16
_BESIDE = np.array([-1e-7, 0, 1e-7])
_FAR = np.array([1e4, 2e4, 1e5, 2e5])


class EndDot(NamedTuple):
    x: float
    y: float
    included: bool


class Asymptote(NamedTuple):
    slope: float
    level: float


@lru_cache(maxsize=32)
def end_dots(curve: Curve, window: Window) -> tuple[EndDot, ...]:
    """A closed dot for the value at each jump, and an open one for each limit that is not the value, as at a hole."""
    if not curve.is_function:
        return ()
    xs = np.linspace(window.x_min, window.x_max, 401)
    gaps = [gap for gap in _critical(curve) if symbols(gap) == (curve.variable,)]
    found = [landmarks(partial(_gap_at, gap, curve.variable), xs).zeros for gap in gaps[:_MOST_BREAKS]]
    breaks = distinct(np.concatenate([np.empty(0), *found])).round(7)
    if len(breaks) > _MOST_BREAKS:
        return ()
    dots, unseen = [], 1 / window.viewport.y_scale
    for x in breaks.tolist():
        before, value, after = curve.heights(x + _BESIDE * max(1, abs(x))).tolist()
        limits = [y for y in (before, after) if not abs(y - value) < unseen]
        dots += [EndDot(x, y, included=False) for y in limits] + [EndDot(x, value, included=True)] * bool(limits)
    return tuple(dot for dot in dots if window.holds(dot.x, dot.y))


def _gap_at(gap: Node, variable: str, xs: Floats) -> Floats:
    return sampled(gap, {variable: xs})


def _critical(curve: Curve) -> Iterator[Node]:
    """Formulas that are zero wherever the curve may break."""
    for node in (*walk(curve.left), *walk(curve.right)):
        if is_a(node, *INEQUALITIES, "equal", "not_equal"):
            yield difference(node.arguments[0], node.arguments[1])
        elif is_a(node, *INTERVALS):
            yield from (difference(Symbol(curve.variable), end) for end in node.arguments)
        elif is_a(node, "divide", "sgn"):
            yield node.arguments[-1]
        elif is_a(node, "floor", "ceiling"):
            yield apply("sin", apply("multiply", apply("pi"), node.arguments[0]))


@lru_cache(maxsize=32)
def asymptotes(curve: Curve, window: Window) -> tuple[Asymptote, ...]:
    """Level and slanting ones. A line along which the curve itself runs is none, and nor is the axis."""
    found = []
    for side in (1, -1) if curve.is_function else ():
        far, heights = side * _FAR, curve.heights(side * _FAR)
        slopes = (heights[1::2] - heights[::2]) / far[::2]
        levels = heights[::2] - slopes * far[::2]
        if not (abs(levels[0] - levels[1]) < 0.02 and abs(slopes[0] - slopes[1]) < 1e-5):
            continue
        line = Asymptote(round(float(slopes[1]), 5), round(float(levels[1]), 2))
        xs = np.linspace(window.x_min, window.x_max, 41)
        runs_along = np.abs(curve.heights(xs) - slopes[1] * xs - levels[1]) < 1e-7
        if any(line) and runs_along.sum() < 3:
            found.append(line)
    return tuple(dict.fromkeys(found))
