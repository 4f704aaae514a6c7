"""A graph's Scene."""

import math
from functools import lru_cache
from string import ascii_uppercase

import numpy as np

from chalkproof.diagrams import paths
from chalkproof.diagrams.axes import PLOT, draw_axes, pair_written, window_of
from chalkproof.diagrams.drawing import SMALL_LABEL_SIZE, Drawing
from chalkproof.diagrams.kinds.function.calculus import area_outline
from chalkproof.diagrams.kinds.function.claims import TOLERANCE, fault_of, lies_on
from chalkproof.diagrams.kinds.function.curves import curves_of, value_of
from chalkproof.diagrams.kinds.function.exact import exact_place
from chalkproof.diagrams.kinds.function.labelling import MARK_RADIUS, TEXT_SIZE, fits, label_trace
from chalkproof.diagrams.kinds.function.overlays import draw_asymptotes, draw_end_dots, draw_tangent, tangent_handle
from chalkproof.diagrams.kinds.function.tracing import traces_of
from chalkproof.diagrams.numerals import written
from chalkproof.diagrams.palette import patterned, series_role
from chalkproof.diagrams.placement import Spot
from chalkproof.diagrams.scene import Layer, Role, Scene
from chalkproof.maths.context import Context
from chalkproof.maths.latex import to_latex
from chalkproof.maths.parser import parse
from chalkproof.maths.tree import Node, Symbol
from chalkproof.spec.diagrams.function import CurvePoint, FunctionDiagram, Span
from chalkproof.typesetting.outline import Position

_FEW_POINTS = 6
_SPAN_HALF_WIDTH = 2.0
_SIDES = ((1, -1), (-1, -1), (1, 1), (-1, 1), (1, 0), (-1, 0), (0, -1), (0, 1))


def graph_scene(diagram: FunctionDiagram, layer: Layer) -> Scene:
    drawing, window, traces = Drawing(), window_of(diagram), traces_of(diagram)
    points = [point for point in diagram.points if layer == "solution" or point.layer == "question"]
    spans = diagram.spans if layer == "solution" else ()
    names = to_latex(Symbol(diagram.variable)), to_latex(Symbol(diagram.ordinate))
    curves = curves_of(diagram)
    for area in diagram.areas:
        drawing.fill(paths.polygon(area_outline(curves, area, window)))
    draw_axes(drawing, window, names, diagram.notation)
    approached = draw_asymptotes(drawing, diagram, traces)
    for span in spans:
        _draw_span(drawing, diagram, span)
    for index, trace in enumerate(traces):
        if trace.lines:
            drawing.stroke(paths.polylines(trace.lines), patterned(series_role(index)), (diagram.curves[index],))
    draw_end_dots(drawing, diagram)
    for index, tangent in enumerate(diagram.tangents if layer == "solution" else ()):
        draw_tangent(drawing, diagram, tangent, tangent_handle(index))
    for point in points:
        _draw_point(drawing, diagram, point)
    _draw_span_ends(drawing, diagram, spans, points)
    for index, trace in enumerate(traces):
        formal = diagram.curves[index]
        prose = f"${_tidy(formal, diagram.variable, diagram.ordinate)}$"
        label_trace(drawing, trace, prose, series_role(index), (formal,))
    for prose, spots in approached if layer == "solution" else ():
        drawing.label(prose, *spots, role="auxiliary", size=SMALL_LABEL_SIZE, optional=True)
    if diagram.parameters:
        values = (f"{to_latex(Symbol(each.name))} = {written(each.value, 1e-3)}" for each in diagram.parameters)
        is_off = any(each.given not in (None, each.value) for each in diagram.parameters)
        drawing.caption("$" + r",\quad ".join(values) + "$", role="broken" if is_off else "main", size=TEXT_SIZE)
    return drawing.finish("; ".join(diagram.curves), PLOT.grown(10))


def measured(diagram: FunctionDiagram, x: float, y: float) -> tuple[str, str]:
    """LaTeX for two coordinates, to about the precision with which a point can be dragged."""
    view = window_of(diagram).viewport
    return written(x, 1 / view.x_scale, diagram.notation), written(y, 1 / view.y_scale)


def _coordinates(diagram: FunctionDiagram, x: float, y: float) -> str:
    return f"${pair_written(window_of(diagram), x, y, diagram.notation)}$"


def _claim(diagram: FunctionDiagram, point: CurvePoint) -> str:
    if point.exact_x and point.exact_y:
        return rf"$\left({_tidy(point.exact_x)}, {_tidy(point.exact_y)}\right)$"
    if not point.exact_x:
        return _landmark(diagram, point)
    is_exact = math.isclose(value_of(_read(point.exact_x)), point.x, rel_tol=1e-7, abs_tol=1e-12)
    sign = "=" if is_exact else r"\approx"
    return f"${to_latex(Symbol(diagram.variable))} {sign} {_tidy(point.exact_x)}$"


def _place_of(diagram: FunctionDiagram, point: CurvePoint) -> tuple[str, str]:
    """LaTeX for its coordinates, exact where they can be."""
    curves, (across, up) = curves_of(diagram), measured(diagram, point.x, point.y)
    through = tuple(curves[index] for index in (point.curve, point.other_curve) if index is not None)
    if point.role != "trace" and (exact := exact_place(through, point.x, point.y, is_turn=point.role == "extremum")):
        return across if diagram.notation == "degrees" else exact[0], exact[1]
    return across, up


def _landmark(diagram: FunctionDiagram, point: CurvePoint) -> str:
    """A point on an axis needs only one number."""
    across, up = _place_of(diagram, point)
    return {"root": f"${across}$", "intercept": f"${up}$"}.get(point.role, rf"$\left({across}, {up}\right)$")


def _is_bulky(prose: str) -> bool:
    """A sum over a denominator would cover the curves, so the point gets a letter, and a line under the graph."""
    return r"\frac" in prose and any(sign in prose for sign in (" + ", " - "))


def _letter_of(diagram: FunctionDiagram, point: CurvePoint) -> str:
    bulky = [each for each in diagram.points if not each.exact_x and _is_bulky(_landmark(diagram, each))]
    return ascii_uppercase[bulky.index(point) % len(ascii_uppercase)]


def _keyed(diagram: FunctionDiagram, point: CurvePoint) -> str:
    across, up = _place_of(diagram, point)
    return rf"${_letter_of(diagram, point)}\left({across}, {up}\right)$"


@lru_cache(maxsize=128)
def _read(formal: str, *letters: str) -> Node:
    """Cached, because every step of a drag writes the same labels again."""
    return parse(formal, Context(variables=frozenset(letters)))


def _tidy(formal: str, *letters: str) -> str:
    return to_latex(_read(formal, *letters))


def _draw_point(drawing: Drawing, diagram: FunctionDiagram, point: CurvePoint) -> None:
    window, tags = window_of(diagram), (point.name,)
    if not window.holds(point.x, point.y):
        return
    at = window.viewport.to_scene(point.x, point.y)
    role: Role = "broken" if fault_of(diagram, point) else "solution" if point.layer == "solution" else "main"
    prose = _coordinates(diagram, point.x, point.y)
    if role == "broken":
        _draw_miss(drawing, diagram, point)
    elif _is_bulky(claim := _claim(diagram, point)) and not point.exact_x:
        prose = f"${_letter_of(diagram, point)}$"
        drawing.caption(_keyed(diagram, point), role=role, tags=tags, size=TEXT_SIZE)
    elif fits(claim, 0.5):
        prose = claim
    if role != "broken" and point.role == "intersection" and point.exact_x and not point.exact_y:
        drawing.line(at, (at[0], window.crossing[1]), "auxiliary", tags)
    drawing.dot(at, role, tags, radius=MARK_RADIUS)
    # A lesser landmark is better left bare than written over a curve.
    is_chief = point.role in ("extremum", "intersection") and len(diagram.points) <= _FEW_POINTS
    optional = role == "solution" and not point.exact_x and not is_chief
    side = _open_side(diagram, point)
    spots = [Spot(at, way, gap) for gap in (7, 11, 16) for way in (side, *_SIDES)] if optional else [Spot(at, side, 7)]
    drawing.label(prose, *spots, role=role, tags=tags, size=TEXT_SIZE, optional=optional)
    if (probe := point.probe) and window.holds(probe.x, probe.y):
        at = window.viewport.to_scene(probe.x, probe.y)
        role = "main" if lies_on(curves_of(diagram)[point.curve], (probe.x, probe.y), window) else "broken"
        drawing.dot(at, role, tags, radius=MARK_RADIUS)
        drawing.label(_coordinates(diagram, probe.x, probe.y), Spot(at, gap=7), role=role, tags=tags, size=TEXT_SIZE)
    drawing.handle(point.name, at)


def _open_side(diagram: FunctionDiagram, point: CurvePoint) -> Position:
    """Outside a turn; else above the curve, on the side where it is lower."""
    curve = curves_of(diagram)[point.curve]
    if not curve.is_function:
        return (1 if point.x >= 0 else -1), (-1 if point.y >= 0 else 1)
    step = 2 / window_of(diagram).viewport.x_scale
    before, after = curve.heights(point.x + np.array([-step, step])) - point.y
    if before * after > 0 and point.role == "extremum":
        return 0, math.copysign(1, after)
    return (-1 if after > before else 1), -1


def _draw_miss(drawing: Drawing, diagram: FunctionDiagram, point: CurvePoint) -> None:
    """What each of the point's curves really comes to at its x."""
    window, curves, tags = window_of(diagram), curves_of(diagram), (point.name,)
    view = window.viewport
    for index in (point.curve, point.other_curve):
        y = curves[index].height(point.x) if index is not None and curves[index].is_function else math.nan
        if abs(y - point.y) * view.y_scale > TOLERANCE:
            foot = view.to_scene(point.x, min(max(y, window.y_min), window.y_max))
            drawing.line(view.to_scene(point.x, point.y), foot, "auxiliary", tags)
            if window.holds(point.x, y):
                drawing.dot(foot, "broken", tags, hollow=True)
            prose = f"${to_latex(Symbol(diagram.ordinate))} = {measured(diagram, point.x, y)[1]}$"
            drawing.label(prose, Spot(foot, (1, 0), 7), role="broken", tags=tags, size=TEXT_SIZE)


def _draw_span(drawing: Drawing, diagram: FunctionDiagram, span: Span) -> None:
    window = window_of(diagram)
    left = max(PLOT.left, window.viewport.to_scene(span.start.x, 0)[0]) if span.start else PLOT.left
    right = min(PLOT.right, window.viewport.to_scene(span.end.x, 0)[0]) if span.end else PLOT.right
    top, bottom = window.crossing[1] - _SPAN_HALF_WIDTH, window.crossing[1] + _SPAN_HALF_WIDTH
    if left < right:
        drawing.fill(paths.polygon(((left, top), (right, top), (right, bottom), (left, bottom))), "solution")


def _draw_span_ends(
    drawing: Drawing, diagram: FunctionDiagram, spans: tuple[Span, ...], points: list[CurvePoint]
) -> None:
    window = window_of(diagram)
    labelled = {point.exact_x for point in points}
    for end in dict.fromkeys(end for span in spans for end in (span.start, span.end) if end):
        if window.x_min <= end.x <= window.x_max:
            at = window.viewport.to_scene(end.x, 0)[0], window.crossing[1]
            drawing.dot(at, "solution", hollow=not end.included, radius=MARK_RADIUS + 0.4)
            prose = f"${to_latex(Symbol(diagram.variable))} = {_tidy(end.exact)}$"
            if end.exact not in labelled and fits(prose, 0.5):
                drawing.label(prose, Spot(at, gap=7), role="solution", size=TEXT_SIZE)
