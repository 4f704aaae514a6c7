"""What is drawn on a graph beside its curves and marked points: asymptotes, the dots at jumps, and tangents."""

from collections.abc import Sequence

from chalkproof.diagrams import paths
from chalkproof.diagrams.axes import PLOT, pair_written, window_of
from chalkproof.diagrams.drawing import Drawing
from chalkproof.diagrams.kinds.function.calculus import is_equation_of, tangent_ends
from chalkproof.diagrams.kinds.function.curves import curves_of, read_curve
from chalkproof.diagrams.kinds.function.exact import exact_pole
from chalkproof.diagrams.kinds.function.features import Asymptote, asymptotes, end_dots
from chalkproof.diagrams.kinds.function.labelling import MARK_RADIUS, TEXT_SIZE, label_trace
from chalkproof.diagrams.kinds.function.tracing import Trace, trace_of
from chalkproof.diagrams.numerals import written
from chalkproof.diagrams.palette import series_role
from chalkproof.diagrams.placement import Spot
from chalkproof.diagrams.scene import Role
from chalkproof.maths.latex import to_latex
from chalkproof.maths.tree import Symbol
from chalkproof.spec.diagrams.function import FunctionDiagram, Tangent

_CORNERS = ((1, 1), (-1, 1), (1, -1), (-1, -1))
_MOST_NAMED = 4


def draw_asymptotes(
    drawing: Drawing, diagram: FunctionDiagram, traces: Sequence[Trace]
) -> list[tuple[str, list[Spot]]]:
    """Gives each one's equation and places for it, to be asked for after the labels that matter more."""
    window, named = window_of(diagram), []
    across, up = (to_latex(Symbol(name)) for name in (diagram.variable, diagram.ordinate))
    for x in {round(x, 2): x for trace in traces for x in trace.asymptotes}.values():
        if abs(x - window.crossing[0]) > 1:
            drawing.line((x, PLOT.top), (x, PLOT.bottom), "auxiliary")
            place = window.viewport.from_scene((x, 0))[0]
            exact = exact_pole(tuple(curves_of(diagram)), place) if diagram.notation != "degrees" else None
            value = exact or written(place, 0.01, diagram.notation)
            named.append((f"${across} = {value}$", [(x, PLOT.top), (x, PLOT.bottom)]))
    is_endless = diagram.x_from is None or diagram.x_to is None
    for line in dict.fromkeys(line for curve in curves_of(diagram) if is_endless for line in asymptotes(curve, window)):
        for piece in trace_of(read_curve(f"y = {line.slope:f} x + ({line.level:f})", "x", "y"), window).lines:
            drawing.stroke(paths.polyline(piece), "auxiliary")
            named.append((f"${up} = {_right_side(line, across)}$", [piece[-1], piece[0]]))
    spots = [(prose, [Spot(end, side, 6) for end in ends for side in _inwards(end)]) for prose, ends in named]
    return spots if len(spots) <= _MOST_NAMED else []


def _inwards(end: tuple[float, float]) -> list[tuple[int, int]]:
    return sorted(_CORNERS, key=lambda way: way[0] * (end[0] - PLOT.centre[0]) + way[1] * (end[1] - PLOT.centre[1]))


def _right_side(line: Asymptote, letter: str) -> str:
    slope, level = written(line.slope, 0.01), written(line.level, 0.01)
    terms = [{"1": "", "-1": "-"}.get(slope, slope) + letter] * bool(line.slope) + [level] * bool(line.level)
    return " + ".join(terms).replace("+ -", "- ")


def draw_end_dots(drawing: Drawing, diagram: FunctionDiagram) -> None:
    window = window_of(diagram)
    start = window.x_min if diagram.x_from is None else diagram.x_from
    stop = window.x_max if diagram.x_to is None else diagram.x_to
    for index, curve in enumerate(curves_of(diagram)):
        for x, y, included in end_dots(curve, window):
            if start <= x <= stop:
                drawing.dot(window.viewport.to_scene(x, y), series_role(index), hollow=not included, radius=MARK_RADIUS)


def tangent_handle(index: int) -> str:
    return f"T{index + 1}"


def draw_tangent(drawing: Drawing, diagram: FunctionDiagram, tangent: Tangent, handle: str) -> None:
    window, curve = window_of(diagram), curves_of(diagram)[tangent.curve]
    if not (ends := tangent_ends(curve, tangent, window)):
        return
    role: Role = "broken" if tangent.exact and not is_equation_of(tangent.exact, curve, tangent) else "solution"
    y = curve.height(tangent.x)
    at = window.viewport.to_scene(tangent.x, y)
    drawing.stroke(paths.polyline(ends), role)
    drawing.dot(at, role, (handle,), radius=MARK_RADIUS)
    drawing.handle(handle, at)
    prose = f"${pair_written(window, tangent.x, y, diagram.notation)}$"
    drawing.label(prose, Spot(at, (1, 1), 7), role=role, tags=(handle,), size=TEXT_SIZE)
    label_trace(drawing, Trace((tuple(ends),)), tangent.exact and f"${tangent.exact}$", role)
