"""The Scene of a figure in coordinates."""

import math
from collections.abc import Mapping

import numpy as np

from chalkproof.diagrams import paths
from chalkproof.diagrams.axes import PLOT, Window, draw_axes, draw_bare_axes, pair_written, window_of
from chalkproof.diagrams.drawing import Drawing
from chalkproof.diagrams.kinds.base import handle_name
from chalkproof.diagrams.kinds.coordinate.conics import asymptotes_of, curve_of
from chalkproof.diagrams.kinds.coordinate.subject import ends_of, read
from chalkproof.diagrams.kinds.coordinate.truth import misplaced, own_givens
from chalkproof.diagrams.kinds.function.labelling import MARK_RADIUS, TEXT_SIZE, fits, label_trace
from chalkproof.diagrams.kinds.function.tracing import trace_of
from chalkproof.diagrams.palette import patterned, series_role
from chalkproof.diagrams.placement import Spot
from chalkproof.diagrams.scene import Layer, Role, Scene
from chalkproof.maths.tree import is_a
from chalkproof.spec.diagrams.coordinate import CoordinateDiagram, Item
from chalkproof.typesetting.outline import Position

# In Scene units: a shorter vector has no room for its head.
_SHORTEST_ARROW = 3.0


def coordinate_scene(diagram: CoordinateDiagram, layer: Layer) -> Scene:
    drawing, window = Drawing(), window_of(diagram)
    faults = misplaced(diagram, own_givens(diagram))
    corners = {item.term for item in diagram.items if any(item.term in outline for outline in diagram.outlines)}
    shown = {
        index: item
        for index, item in enumerate(diagram.items)
        if layer == "solution" or item.layer == "question" or (item.term in corners and not item.placing)
    }
    places = {i.term: _tip(window, i) for i in diagram.items if i.shape == "point" and not i.placing}
    outlines = [[places[term] for term in outline] for outline in diagram.outlines]
    for polygon in (outline for outline in outlines if len(outline) > 2):
        drawing.fill(paths.polygon(polygon))
    if diagram.has_axes:
        origin_is_marked = any(i.shape == "point" and math.hypot(*i.numbers) < 1e-9 for i in shown.values())
        draw = draw_axes if diagram.has_scale else draw_bare_axes
        draw(drawing, window, ("x", "y"), names_origin=not origin_is_marked)
    for outline in outlines:
        drawing.stroke(paths.polygon(outline) if len(outline) > 2 else paths.polyline(outline))
    roles: dict[int, Role] = {**_roles(diagram), **dict.fromkeys(faults, "broken")}
    middle = np.mean([_tip(window, item) for item in shown.values() if item.shape != "conic"] or [PLOT.centre], axis=0)
    for index, item in sorted(
        shown.items(), key=lambda each: (each[1].shape == "point", each[1].layer != "construction")
    ):
        if item.shape == "conic":
            _draw_conic(drawing, window, item, roles[index])
            continue
        item = item if layer == "solution" or item.layer == "question" else item.but(exact="")
        mark = _draw_point if item.shape == "point" else _draw_arrow
        mark(drawing, window, item, roles[index], (float(middle[0]), float(middle[1])))
        if has_handle(item):
            drawing.handle(handle_name(index), _tip(window, item))
    return drawing.finish(
        "; ".join(filter(None, (i.name or i.exact for i in shown.values()))),
        PLOT.grown(10) if diagram.has_axes else None,
    )


def has_handle(item: Item) -> bool:
    """A vector such as AB is moved by its ends."""
    return item.shape != "conic" and item.layer != "construction" and not ends_of(read(item.term))


def _roles(diagram: CoordinateDiagram) -> dict[int, Role]:
    coloured = [i.term for i in diagram.items if i.layer == "question" and i.shape != "point"]
    by_layer: Mapping[str, Role] = {"question": "main", "solution": "solution", "construction": "auxiliary"}
    return {
        index: series_role(coloured.index(item.term))
        if item.layer == "question" and item.term in coloured
        else by_layer[item.layer]
        for index, item in enumerate(diagram.items)
    }


def _tip(window: Window, item: Item) -> Position:
    x, y, tail_x, tail_y = (*item.numbers, 0, 0)[:4]
    return window.viewport.to_scene(tail_x + x, tail_y + y)


def _prose(window: Window, item: Item, role: Role, joint: str) -> str:
    """What is out of place shows where it is, and not what it claims."""
    value = (
        pair_written(window, item.numbers[0], item.numbers[1])
        if role == "broken" and item.shape != "conic"
        else item.exact
    )
    options = (joint.join(filter(None, (item.name, value))), value, item.name)
    return next((f"${latex}$" for latex in options if latex and fits(f"${latex}$", 0.6)), "")


def _draw_point(drawing: Drawing, window: Window, item: Item, role: Role, middle: Position) -> None:
    at, tags = _tip(window, item), (item.term,)
    drawing.dot(at, role, tags, radius=MARK_RADIUS - 0.4)
    outwards = (at[0] - middle[0], at[1] - middle[1]) if math.dist(at, middle) > 1 else (1, -1)
    if prose := _prose(window, item, role, ""):
        drawing.label(prose, Spot(at, outwards), role=role, tags=tags, size=TEXT_SIZE)


def _draw_arrow(drawing: Drawing, window: Window, item: Item, role: Role, middle: Position) -> None:
    tail, tip, tags = window.viewport.to_scene(*item.numbers[2:]), _tip(window, item), (item.term,)
    term = read(item.term)
    is_plain_copy = item.layer == "construction" and is_a(term, "vector")
    if math.dist(tail, tip) < _SHORTEST_ARROW:
        drawing.dot(tip, role, tags)
    elif is_plain_copy:
        drawing.line(tail, tip, role, tags)
    else:
        drawing.arrow(tail, tip, role, tags, head=9 if item.layer == "construction" else 12)
    prose = _prose(window, item, role, " = ")
    if not prose or (role != "broken" and (is_plain_copy or (ends_of(term) and not item.exact))):
        return
    run, rise = tip[0] - tail[0], tip[1] - tail[1]
    halfway = tail[0] + 0.6 * run, tail[1] + 0.6 * rise
    side = math.copysign(1, rise * (halfway[0] - middle[0]) - run * (halfway[1] - middle[1]))
    spots = [Spot(halfway, (side * rise, -side * run), 4), Spot(tip, (run, rise), 5)]
    drawing.label(prose, *spots[:: -1 if item.exact and item.name else 1], role=role, tags=tags, size=TEXT_SIZE)


def _draw_conic(drawing: Drawing, window: Window, item: Item, role: Role) -> None:
    for line in asymptotes_of(item.numbers):
        drawing.stroke(paths.polylines(trace_of(curve_of(line), window).lines), "auxiliary")
    trace = trace_of(curve_of(item.numbers), window)
    if trace.lines:
        drawing.stroke(paths.polylines(trace.lines), patterned(role), (item.term,))
    label_trace(drawing, trace, _prose(window, item.but(name="") if item.exact else item, role, ""), role, (item.term,))
