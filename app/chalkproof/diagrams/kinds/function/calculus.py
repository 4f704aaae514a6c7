"""Tangents and shaded areas: where they are, and their shapes."""

import math
from collections.abc import Sequence

import numpy as np

from chalkproof.diagrams.axes import Window
from chalkproof.diagrams.kinds.function.curves import Curve, axis_of, read_curve, value_of
from chalkproof.diagrams.kinds.function.meetings import meetings
from chalkproof.diagrams.kinds.function.tracing import simplified
from chalkproof.maths.tree import Apply, Node
from chalkproof.spec.diagrams.function import MAX_SHOWN, Area, Tangent
from chalkproof.system.errors import ChalkproofError
from chalkproof.typesetting.outline import Position

_NEAR_THE_ORIGIN = 0.5 * np.sinh(np.linspace(-7, 7, 1401) + 1e-3)
# Curves that cross more often than this repeat, and enclose no one area.
_MOST_CROSSINGS = 6
_STEP = 1e-6


def areas_under(curves: Sequence[Curve], indices: Sequence[int], ends: Sequence[Node]) -> list[Area]:
    """Between two curves, or one and the axis; from end to end, or else between their outermost crossings."""
    first, other = curves[indices[0]], curves[indices[1]] if indices[1:] else axis_of(curves[indices[0]])
    if not (first.is_function and other.is_function):
        return []
    xs = [value_of(end) for end in ends] or [x for x, _ in meetings(first, other, _NEAR_THE_ORIGIN, _NEAR_THE_ORIGIN)]
    if not (2 <= len(xs) <= _MOST_CROSSINGS and all(abs(x) < MAX_SHOWN for x in xs)):
        return []
    return [Area(x_from=min(xs), x_to=max(xs), curve=indices[0], other_curve=indices[1] if indices[1:] else None)]


def area_outline(curves: Sequence[Curve], area: Area, window: Window) -> list[Position]:
    """In the Scene, along one curve and back along the other."""
    xs = np.linspace(max(area.x_from, window.x_min), min(area.x_to, window.x_max), 201)
    other = axis_of(curves[area.curve]) if area.other_curve is None else curves[area.other_curve]
    outline: list[Position] = []
    for curve, along in ((curves[area.curve], xs), (other, xs[::-1])):
        heights = np.nan_to_num(curve.heights(along)).clip(window.y_min, window.y_max)
        outline += simplified(list(map(window.viewport.to_scene, along.tolist(), heights.tolist())))
    return outline


def tangents_at(curves: Sequence[Curve], index: int, feature: Apply) -> list[Tangent]:
    x = value_of(feature.arguments[-1])
    if not (curves[index].is_function and abs(x) < MAX_SHOWN and math.isfinite(_slope(curves[index], x))):
        return []
    return [Tangent(x=x, curve=index, is_normal=feature.operator == "normal_at")]


def _slope(curve: Curve, x: float) -> float:
    step = _STEP * max(1, abs(x))
    return (curve.height(x + step) - curve.height(x - step)) / (2 * step)


def _direction(curve: Curve, tangent: Tangent) -> Position:
    slope = _slope(curve, tangent.x)
    return (-slope, 1) if tangent.is_normal else (1, slope)


def tangent_ends(curve: Curve, tangent: Tangent, window: Window) -> list[Position]:
    """In the Scene, where the line leaves the window; none if its point is out of view."""
    at, direction = np.array([tangent.x, curve.height(tangent.x)]), np.array(_direction(curve, tangent))
    if not (window.holds(*at) and np.isfinite(direction).all()):
        return []
    reaches = np.sort((np.reshape(window, (2, 2)) - at[:, None]) / direction[:, None], axis=1)
    ends = (at + reach * direction for reach in (np.nanmax(reaches[:, 0]), np.nanmin(reaches[:, 1])))
    return [window.viewport.to_scene(*end.tolist()) for end in ends]


def is_equation_of(formal: str, curve: Curve, tangent: Tangent) -> bool:
    try:
        line = read_curve(formal, curve.variable, curve.ordinate)
    except ChalkproofError:
        return False
    (run, rise), x, y = _direction(curve, tangent), tangent.x, curve.height(tangent.x)
    *along, aside = np.abs(line.residuals(x + np.array([0, run, -run, -rise]), y + np.array([0, rise, -rise, run])))
    return bool(max(along) <= 1e-5 * aside)
