"""Whether a marked point is what it claims to be, and where it would be if it were."""

import math
from functools import lru_cache
from typing import Literal

import numpy as np

from chalkproof.diagrams.axes import Window, window_of
from chalkproof.diagrams.kinds.function.curves import Curve, axis_of, curves_of, value_of
from chalkproof.diagrams.kinds.function.meetings import meetings, settle
from chalkproof.diagrams.kinds.function.search import landmarks
from chalkproof.diagrams.kinds.function.tracing import Trace, traces_of
from chalkproof.diagrams.numerals import as_written
from chalkproof.maths.parser import parse
from chalkproof.maths.tree import Number, walk
from chalkproof.spec.diagrams.function import CurvePoint, FunctionDiagram
from chalkproof.typesetting.outline import Position

Fault = Literal["off_curve", "not_its_role", "not_its_label"]

# In Scene units: far less than can be seen, and far more than rounding.
TOLERANCE = 0.05
# In Scene units: how far to each side a turning point is compared with its curve.
_NEIGHBOURHOOD = 0.5
# A root on the edge of the domain, as in √(x² - 2) = 0, may round to just outside it.
_ROUNDING = np.array([0, -1e-13, 1e-13])


def fault_of(diagram: FunctionDiagram, point: CurvePoint) -> Fault | None:
    return _fault(point, curves_of(diagram), window_of(diagram))


@lru_cache(maxsize=128)
def _fault(point: CurvePoint, curves: tuple[Curve, ...], window: Window) -> Fault | None:
    at, curve, partner = (point.x, point.y), curves[point.curve], _partner(point, curves)
    if not lies_on(curve, at, window):
        return "off_curve"
    if (partner and not lies_on(partner, at, window)) or (point.role == "extremum" and not _turns(curve, at, window)):
        return "not_its_role"
    view = window.viewport
    for exact, actual, scale in ((point.exact_x, point.x, view.x_scale), (point.exact_y, point.y, view.y_scale)):
        if exact and not abs(value_of(parse(exact)) - actual) <= TOLERANCE / scale + rounding_of(exact):
            return "not_its_label"
    return None


def rounding_of(exact: str) -> float:
    """How far off a value may be that is written with decimals: half a unit in the last place."""
    decimals = [node.digits for node in walk(parse(exact)) if isinstance(node, Number) and "." in node.digits]
    return 0.5 * 10.0 ** -len(decimals[0].partition(".")[2]) if len(decimals) == 1 else 0.0


def lies_on(curve: Curve, at: Position, window: Window) -> bool:
    view, (x, y) = window.viewport, at
    across, up = TOLERANCE / view.x_scale, TOLERANCE / view.y_scale
    if curve.is_function:
        here, *beside = gaps = np.abs(curve.heights(x + _ROUNDING * (abs(x) or across)) - y)
        # Undefined here but defined on both sides is a hole, which is not on the curve.
        if np.isnan(here) and not np.isnan(beside).any():
            return False
        if (gaps <= up).any():
            return True
    here, *round_about = curve.residuals(x + across * np.array([0, -1, 1, 0, 0]), y + up * np.array([0, 0, 0, -1, 1]))
    changes = np.nan_to_num(np.array(round_about) - here)
    # Within one small step of zero, and running steadily through it, as it would not beside a pole.
    steady = (changes[::2] * changes[1::2] <= 0).repeat(2)
    return bool(abs(here) <= max(1e-12, np.abs(changes * steady).max()))


def _partner(point: CurvePoint, curves: tuple[Curve, ...]) -> Curve | None:
    """The second curve on which the point's role says that it lies."""
    if point.role in ("root", "intercept"):
        return axis_of(curves[point.curve], vertical=point.role == "intercept")
    return curves[point.other_curve] if point.role == "intersection" and point.other_curve is not None else None


def _turns(curve: Curve, at: Position, window: Window) -> bool:
    if not curve.is_function:
        return False
    before, here, after = curve.heights(at[0] + np.array([-1, 0, 1]) * _NEIGHBOURHOOD / window.viewport.x_scale)
    return bool((here - before) * (after - here) <= 0)


def corrected(diagram: FunctionDiagram, point: CurvePoint) -> CurvePoint:
    """The point back where its label says, if that is right; else at the nearest place that suits its role."""
    if not fault_of(diagram, point):
        return point
    view = window_of(diagram).viewport
    places = _places_for(diagram, point)
    places.sort(key=lambda place: math.dist(view.to_scene(*place), view.to_scene(point.x, point.y)))
    labelled = [point.model_copy(update={"x": x, "y": y}) for x, y in places]
    unlabelled = [moved.model_copy(update={"exact_x": "", "exact_y": ""}) for moved in labelled]
    return next((moved for moved in (*labelled, *unlabelled) if not fault_of(diagram, moved)), point)


def _places_for(diagram: FunctionDiagram, point: CurvePoint) -> list[Position]:
    curves, window = curves_of(diagram), window_of(diagram)
    curve, xs = curves[point.curve], np.linspace(window.x_min, window.x_max, 801)
    places: list[Position] = []
    if partner := _partner(point, curves):
        places = meetings(curve, partner, xs, np.linspace(window.y_min, window.y_max, 601))
    elif point.role == "extremum" and curve.is_function:
        places = [(x, curve.height(x)) for x in landmarks(curve.heights, xs).turns.tolist()]
    elif nearest := nearest_on(diagram, point.curve, window.viewport.to_scene(point.x, point.y)):
        places = [nearest]
    if point.exact_x and (point.exact_y or curve.is_function):
        x = value_of(parse(point.exact_x))
        places.append((x, value_of(parse(point.exact_y)) if point.exact_y else curve.height(x)))
    return [place for place in places if window.holds(*place)]


def nearest_on(diagram: FunctionDiagram, index: int, target: Position) -> Position | None:
    """The point of a curve, as far as it is drawn, that is nearest to a position in the Scene."""
    curve, window = curves_of(diagram)[index], window_of(diagram)
    if not (foot := _foot(traces_of(diagram)[index], target)):
        return None
    x, y = window.viewport.from_scene(foot)
    if curve.is_function:
        # The coordinates on show should satisfy the equation when a pupil tries them.
        x = as_written(x, 1 / window.viewport.x_scale, diagram.notation)
        y = curve.height(x)
    else:
        x, y = settle((curve,), (x, y))
    is_near = math.dist(window.viewport.to_scene(x, y), foot) < 20
    return (x, y) if is_near and lies_on(curve, (x, y), window) else None


def _foot(trace: Trace, target: Position) -> Position | None:
    if not trace.lines:
        return None
    lines = [np.array(line) @ (1, 1j) for line in trace.lines]
    starts, steps = np.concatenate([line[:-1] for line in lines]), np.concatenate([np.diff(line) for line in lines])
    feet = starts + steps * np.nan_to_num(((complex(*target) - starts) / steps).real).clip(0, 1)
    foot = feet[np.abs(feet - complex(*target)).argmin()]
    return float(foot.real), float(foot.imag)
