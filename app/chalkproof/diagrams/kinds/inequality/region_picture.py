"""A region's Scene."""

from collections.abc import Sequence

import numpy as np

from chalkproof.diagrams import paths
from chalkproof.diagrams.axes import PLOT, Window, draw_axes, pair_written, window_of
from chalkproof.diagrams.drawing import SMALL_LABEL_SIZE, Drawing
from chalkproof.diagrams.kinds.function.labelling import label_trace
from chalkproof.diagrams.kinds.function.tracing import trace_of
from chalkproof.diagrams.kinds.inequality.bounds import as_drawn, bound_of, corners_of, excess_at, shading_of
from chalkproof.diagrams.placement import Spot
from chalkproof.diagrams.scene import Layer, Role, Scene
from chalkproof.maths.latex import to_latex
from chalkproof.maths.tree import Symbol, number
from chalkproof.spec.diagrams.coordinate import RegionDiagram
from chalkproof.typesetting.outline import Position

PROBE = "test point"
_ON_THE_EDGE = 1e-9


def edge_handle(index: int) -> str:
    return f"edge {index + 1}"


def region_scene(diagram: RegionDiagram, layer: Layer) -> Scene:
    drawing, window, formals = Drawing(), window_of(diagram), as_drawn(diagram)
    if layer == "solution" and (shading := shading_of(formals, window)):
        drawing.fill(shading)
    draw_axes(drawing, window, ("x", "y"))
    _draw_probe(drawing, diagram)
    if layer == "solution":
        _label_corners(drawing, window, corners_of(formals))
    for index, (formal, given) in enumerate(zip(formals, diagram.inequalities, strict=True)):
        edge, _, is_strict = bound_of(formal)
        role: Role = "broken" if formal != given else "construction" if is_strict else "solution"
        if (trace := trace_of(edge, window)).lines:
            drawing.stroke(paths.polylines(trace.lines), role, (given,))
            drawing.handle(edge_handle(index), _part_way(trace.lines[0]))
        if not (isinstance(edge.left, Symbol) and edge.right == number(0)):
            label_trace(drawing, trace, f"${to_latex(edge.left)} = {to_latex(edge.right)}$", role, (given,))
    return drawing.finish("; ".join(formals), PLOT.grown(10))


def _part_way(line: Sequence[Position]) -> Position:
    """Off the middle, where an edge tends to cross an axis or another edge."""
    index = len(line) // 4
    start, end = line[index], line[min(index + 1, len(line) - 1)]
    return 0.7 * start[0] + 0.3 * end[0], 0.7 * start[1] + 0.3 * end[1]


def _label_corners(drawing: Drawing, window: Window, corners: Sequence[Position]) -> None:
    for corner in (corner for corner in corners if window.holds(*corner) and any(np.round(corner, 6))):
        at = window.viewport.to_scene(*corner)
        across, down = np.subtract(at, window.viewport.to_scene(*np.mean(corners, axis=0))).tolist()
        drawing.label(f"${pair_written(window, *corner)}$", Spot(at, (across, down or -1)), size=SMALL_LABEL_SIZE)


def _draw_probe(drawing: Drawing, diagram: RegionDiagram) -> None:
    """Until it is first dragged there is only its handle, so an export does not show it."""
    window, formals = window_of(diagram), as_drawn(diagram)
    if diagram.probe is None:
        corners = [corner for corner in corners_of(formals) if window.holds(*corner)]
        drawing.handle(
            PROBE, window.viewport.to_scene(*np.mean(corners, axis=0).tolist()) if corners[2:] else PLOT.centre
        )
        return
    place = diagram.probe.x, diagram.probe.y
    unmet = [formal for formal in formals if not _is_met(formal, place)]
    at = window.viewport.to_scene(*place)
    drawing.dot(at, "measured", hollow=bool(unmet))
    drawing.handle(PROBE, at)
    drawing.label(f"${pair_written(window, *place)}$", Spot(at, gap=9), role="measured", size=SMALL_LABEL_SIZE)
    marks = (rf"{formal}\ " + (r"\times" if formal in unmet else r"\checkmark") for formal in formals)
    drawing.caption("$" + r",\quad ".join(marks) + "$", role="measured", size=SMALL_LABEL_SIZE)


def _is_met(formal: str, place: Position) -> bool:
    bound = bound_of(formal)
    return excess_at(bound, place) < (-_ON_THE_EDGE if bound.is_strict else _ON_THE_EDGE)
