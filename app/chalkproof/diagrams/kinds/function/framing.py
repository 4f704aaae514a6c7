"""Chooses a window that shows what matters about the curves, and the origin when that is not far off."""

from collections.abc import Sequence

import numpy as np

from chalkproof.diagrams.axes import PLOT, Window
from chalkproof.diagrams.kinds.function.contours import contours
from chalkproof.diagrams.kinds.function.curves import Curve, axis_of
from chalkproof.diagrams.kinds.function.meetings import meetings
from chalkproof.diagrams.kinds.function.search import Landmarks, distinct, landmarks
from chalkproof.diagrams.kinds.function.subject import Subject
from chalkproof.maths.arrays import Floats
from chalkproof.spec.diagrams.function import MAX_SHOWN, MIN_RELATIVE_SPAN
from chalkproof.typesetting.outline import Position

Stretch = tuple[float, float]

# Fine near zero, and ever coarser out to about a million. The shift keeps samples off round numbers.
_EVERYWHERE = 0.02 * np.sinh(np.linspace(-18.5, 18.5, 4001) + 1e-3)
PLANE = 0.5 * np.sinh(np.linspace(-8, 8, 199) + 1e-3)
# A curve with more landmarks than the first number is taken to repeat, and shown with the second.
_MANY_LANDMARKS, _ENOUGH_LANDMARKS = 13, 9
# Asymptotes that repeat leave no room for labels unless only a few are in view.
_ENOUGH_POLES = 3
# How many times its own width a view may be stretched to take in the origin or a lesser landmark.
_REACH = 5.0
_MARGIN = 0.09
_ROOM_TO_SLIDE = ((-2.0, -4.0), (2.0, 4.0))
# At this many units to a Scene unit the ticks are whole numbers, and a figure that is a little closer is drawn so.
_WHOLE_TICKS = 1 / 68


def window_for(subject: Subject, marked: Sequence[Position] = ()) -> Window:
    """`marked` points are in view, whatever else is."""
    marked = [*marked, *subject.sights, *(_ROOM_TO_SLIDE if subject.parameters else ())]
    if all(curve.is_function for curve in subject.curves):
        return _for_functions(subject, marked)
    return _for_shapes(subject, marked)


def _meetings_of(subject: Subject, xs: Floats, ys: Floats) -> list[Position]:
    curves = subject.curves
    pairs = (
        (curves[first], axis_of(curves[first]) if other is None else curves[other]) for first, other in subject.pairs
    )
    return [point for pair in pairs for point in meetings(*pair, xs, ys) if max(map(abs, point)) < MAX_SHOWN]


def _for_functions(subject: Subject, marked: Sequence[Position]) -> Window:
    start, stop = subject.x_from, subject.x_to
    if start is not None and stop is not None:
        xs = np.linspace(start, stop, 801)
    else:
        xs = _EVERYWHERE[(start is None or start <= _EVERYWHERE) & (stop is None or stop >= _EVERYWHERE)]
        xs = _EVERYWHERE if len(xs) < 3 else xs
    found = [landmarks(curve.heights, xs) for curve in subject.curves]
    places, heights = _sights(subject, xs, found, marked)
    turns, has_poles = any(one.turns.size for one in found), any(one.poles.size for one in found)
    low, high = _round_about(places, turns=turns and not has_poles) if start is None or stop is None else (start, stop)
    if _reach_of_repeating_poles(subject, found) and len(places) > 1:
        low, high = places[0], places[-1]
    low, high = low if start is None else max(low, start), high if stop is None else min(high, stop)
    core = np.linspace(low, high, 301)
    values = np.array([curve.heights(core) for curve in subject.curves])
    if (defined := core[~np.isnan(values).all(axis=0)]).size > 1:
        low, high = defined[0], defined[-1]
    is_bounded = start is not None and stop is not None
    shown = _heights_to_show(heights, values, whole=is_bounded and not has_poles, generous=has_poles)
    return Window(*_with_origin(low, high), *_with_origin(*shown))


def _sights(subject: Subject, xs: Floats, each: list[Landmarks], marked: Sequence[Position]) -> tuple[Floats, Floats]:
    """The x of everything worth showing, and the heights of those things that have one."""
    chief = np.array(_meetings_of(subject, xs, xs)).reshape(-1, 2)
    lesser = [np.empty((0, 2))]
    for curve, found in zip(subject.curves, each, strict=True):
        at = np.concatenate([found.turns, found.edges])
        if subject.purpose in ("sketch", "study", "system"):
            at = np.concatenate([at, found.zeros, [0] if xs[0] <= 0 <= xs[-1] else []])
        lesser += [np.column_stack([at, curve.heights(at)]), np.column_stack([found.poles, found.poles * np.nan])]
    others = np.concatenate(lesser)
    if len(chief):
        others = others[np.abs(others[:, 0]) <= _REACH * max(1, np.abs(chief[:, 0]).max())]
    sights = np.concatenate([chief, others])
    distances = np.sort(np.abs(distinct(sights[:, 0])))
    if len(distances) > _MANY_LANDMARKS and (subject.x_from is None or subject.x_to is None):
        sights = sights[np.abs(sights[:, 0]) <= distances[_ENOUGH_LANDMARKS - 1] * 1.001]
    if reach := _reach_of_repeating_poles(subject, each):
        sights = sights[np.abs(sights[:, 0]) <= reach * 1.001]
    sights = np.concatenate([sights, np.array(marked).reshape(-1, 2)])
    return distinct(sights[:, 0]), sights[np.abs(sights[:, 1]) < MAX_SHOWN, 1]


def _reach_of_repeating_poles(subject: Subject, each: list[Landmarks]) -> float | None:
    """How far from the origin to look, if a curve has poles without end."""
    poles = np.sort(np.abs(distinct(np.concatenate([found.poles for found in each]))))
    is_endless = len(poles) > _MANY_LANDMARKS and (subject.x_from is None or subject.x_to is None)
    return float(poles[_ENOUGH_POLES - 1]) if is_endless else None


def _round_about(places: Floats, *, turns: bool) -> Stretch:
    """Few landmarks need more room round them than many, and a curve that never turns more still, to show its shape."""
    low, high = (places[0], places[-1]) if len(places) else (0, 0)
    if high - low < 1e-6:
        return low - max(3, abs(low) / 2), high + max(3, abs(low) / 2)
    share = min(0.6, 1 / (len(places) - 1))
    room = max((high - low) * share, min(2 * (high - low) * share, 1.2) if turns else min(3 * (high - low), 2.5))
    return low - room, high + room


def _heights_to_show(sights: Floats, values: Floats, *, whole: bool, generous: bool) -> Stretch:
    """The landmarks' heights, and as much more of the curves as will not flatten those."""
    values = values[np.abs(values) < MAX_SHOWN]
    if not values.size:
        return -1, 1
    low, high = np.percentile(values, (5, 95))
    if whole and np.ptp(values) <= 3 * (high - low):
        low, high = values.min(), values.max()
    elif sights.size and (span := np.ptp(sights)) > 1e-6 * (high - low):
        # A shallow dip is given more height, up to about 2, which puts whole numbers on the axis.
        shallow = min(7 * span, 1.75) if sights.size <= 3 else 0
        room = span * 6 if generous else max(span * 1.5, shallow)
        low, high = max(low, sights.min() - room), min(high, sights.max() + room)
    return min([low, *sights]), max([high, *sights])


def _with_origin(low: float, high: float) -> Stretch:
    width = max(high - low, 1e3 * MIN_RELATIVE_SPAN * max(-low, high)) if high - low > 1e-12 else max(abs(low), 2)
    low, high = (low + high - width) / 2, (low + high + width) / 2
    if max(low, -high) <= _REACH * width:
        # An axis needs room on its far side for its numbers.
        room = (max(high, 0) - min(low, 0)) * _MARGIN / 2
        low, high = min(low, -room), max(high, room)
    margin = (high - low) * _MARGIN
    return float(low - margin), float(high + margin)


def _for_shapes(subject: Subject, marked: Sequence[Position]) -> Window:
    chief = np.array([*_meetings_of(subject, PLANE, PLANE), *marked]).reshape(-1, 2)
    points = np.concatenate([chief, *map(heart, subject.curves)])
    return square_window(points if points.size else np.array([(-3.0, -3.0), (3, 3)]))


def square_window(points: Floats, *, with_origin: bool = True) -> Window:
    """Both axes get one scale, so that a circle is round."""
    low, high = points.min(0), points.max(0)
    room = 0.06 * (high - low).max() or max(1, 0.3 * np.abs(high).max())
    ends = zip((low - room).tolist(), (high + room).tolist(), strict=True)
    (left, right), (bottom, top) = (_with_origin(*each) if with_origin else each for each in ends)
    scale = max((right - left) / PLOT.width, (top - bottom) / PLOT.height)
    if with_origin and scale > _WHOLE_TICKS / 3:
        scale = max(scale, _WHOLE_TICKS)
    x, y, across, up = (left + right) / 2, (bottom + top) / 2, scale * PLOT.width / 2, scale * PLOT.height / 2
    return Window(x - across, x + across, y - up, y + up)


def heart(curve: Curve) -> Floats:
    """All of a closed curve, or the part of an endless one that is nearest the origin."""
    points: Floats = np.concatenate([np.empty((0, 2)), *contours(curve, PLANE, PLANE)])
    distances = np.hypot(*points.T)
    if not points.size or distances.max() < PLANE[-2]:
        return points
    return np.asarray(points[distances <= 1.5 * distances.min() + 3])
