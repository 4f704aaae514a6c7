"""A chart's Scene. An entry that is not at its given value is drawn as broken."""

import math
from itertools import accumulate, pairwise

from chalkproof.diagrams import paths
from chalkproof.diagrams.axes import PLOT, draw_scale
from chalkproof.diagrams.drawing import SMALL_LABEL_SIZE, Drawing
from chalkproof.diagrams.kinds.base import handle_name
from chalkproof.diagrams.kinds.chart.frame import TITLE_SIZE, across, draw_arrows, draw_frame, frame_of, per_unit
from chalkproof.diagrams.numerals import written
from chalkproof.diagrams.palette import sector_role
from chalkproof.diagrams.placement import Spot
from chalkproof.diagrams.scene import Role, Scene
from chalkproof.spec.diagrams.chart import ChartDiagram, Entry
from chalkproof.spec.prose import literal
from chalkproof.typesetting.outline import Position

_BAR_SHARE, _WIDEST_BAR = 0.6, 64.0
_RADIUS, _GRIP_RADIUS = 115.0, 90.0
_BOX_HALF_HEIGHT, _BOX_LEVEL = 24.0, -50.0
_MOST_LABELLED = 16
_BEND_STEPS = 48
_LONGEST_SHOWN = 6


def chart_scene(diagram: ChartDiagram) -> Scene:
    drawing = Drawing()
    if diagram.style == "pie":
        _draw_pie(drawing, diagram)
    elif diagram.style == "box":
        _draw_box(drawing, diagram)
    else:
        draw_frame(drawing, diagram)
        (_draw_bars if diagram.style in ("bar", "histogram") else _draw_points)(drawing, diagram)
        draw_arrows(drawing, diagram)
    return drawing.finish(", ".join(f"{entry.category} {entry.value:g}".strip() for entry in diagram.entries))


def amount(value: float) -> str:
    return f"${written(value, 1e-6)}$"


def _role(entry: Entry, usual: Role) -> Role:
    return usual if entry.value == entry.given else "broken"


def _tops(diagram: ChartDiagram) -> list[Position]:
    view = frame_of(diagram).viewport
    return [
        view.to_scene(across(diagram, index), entry.value / per_unit(diagram, entry))
        for index, entry in enumerate(diagram.entries)
    ]


def _mark(drawing: Drawing, diagram: ChartDiagram, index: int, at: Position, *, labelled: bool = True) -> None:
    entry = diagram.entries[index]
    drawing.handle(handle_name(index), at)
    if (labelled and len(diagram.entries) <= _MOST_LABELLED) or entry.value != entry.given:
        side = (0, 1 if entry.value < 0 and diagram.style == "bar" else -1)
        is_computed = (
            diagram.style == "motion" and entry.value == entry.given and len(f"{entry.value:.12g}") > _LONGEST_SHOWN
        )
        prose = f"${written(entry.value, abs(entry.value) / 100)}$" if is_computed else amount(entry.value)
        drawing.label(prose, Spot(at, side, 9), role=_role(entry, "main"), size=SMALL_LABEL_SIZE)


def _draw_bars(drawing: Drawing, diagram: ChartDiagram) -> None:
    window = frame_of(diagram)
    scale, level = window.viewport.x_scale, window.crossing[1]
    for index, (entry, (x, y)) in enumerate(zip(diagram.entries, _tops(diagram), strict=True)):
        half = (entry.width * scale or min(_BAR_SHARE * scale, _WIDEST_BAR)) / 2
        bar = paths.polygon(((x - half, level), (x - half, y), (x + half, y), (x + half, level)))
        drawing.fill(bar, sector_role(0))
        drawing.stroke(bar, _role(entry, "given"))
        _mark(drawing, diagram, index, (x, y))


def _draw_points(drawing: Drawing, diagram: ChartDiagram) -> None:
    tops, level = _tops(diagram), frame_of(diagram).crossing[1]
    if diagram.style == "motion":
        guides = [((PLOT.left, y), (x, y), (x, level)) for x, y in tops if x > PLOT.left and y != level]
        for guide in guides:
            drawing.stroke(paths.polyline(guide), "auxiliary")
    if diagram.style != "scatter":
        view = frame_of(diagram).viewport
        bent = (view.to_scene(*at) for pair in pairwise(diagram.entries) for at in _bend(*pair))
        is_bent = any(entry.gradient is not None for entry in diagram.entries)
        drawing.stroke(paths.polyline(bent if is_bent else tops), "series_1")
    for index, (entry, at) in enumerate(zip(diagram.entries, tops, strict=True)):
        drawing.dot(at, _role(entry, "series_1"), radius=3.5)
        is_off_the_axis = diagram.style == "motion" and entry.value != 0
        _mark(drawing, diagram, index, at, labelled=diagram.style == "line" or is_off_the_axis)


def _bend(start: Entry, end: Entry) -> list[Position]:
    """Points of the parabola that leaves one entry at its gradient and comes to the next."""
    run, rise = end.x - start.x, end.value - start.value
    straight = rise if start.gradient is None else start.gradient * run
    shares = (step / _BEND_STEPS for step in range(_BEND_STEPS + 1))
    return [(start.x + run * share, start.value + straight * share + (rise - straight) * share**2) for share in shares]


def _draw_pie(drawing: Drawing, diagram: ChartDiagram) -> None:
    """Clockwise from the top."""
    values = [entry.value for entry in diagram.entries]
    starts = accumulate((math.tau * value / sum(values) for value in values), initial=-math.pi / 2)
    for index, (entry, start) in enumerate(zip(diagram.entries, starts, strict=False)):
        share = entry.value / sum(values)
        rim = paths.arc((0, 0), _RADIUS, start, math.tau * share)
        sector = paths.closed(rim, (0, 0)) if share < 1 else paths.closed(rim)
        drawing.fill(sector, sector_role(index))
        drawing.stroke(sector, _role(entry, "axis"))
        if len(values) > 1:
            end = start + math.tau * share
            drawing.handle(handle_name(index), (_GRIP_RADIUS * math.cos(end), _GRIP_RADIUS * math.sin(end)))
        way = math.cos(start + math.pi * share), math.sin(start + math.pi * share)
        percentage = rf"${written(100 * share, 0.1)}\%$"
        size = percentage if math.isclose(sum(values), 100) else f"{amount(entry.value)} ({percentage})"
        prose = f"{literal(entry.category)}: {size}"
        spot = Spot((_RADIUS * way[0], _RADIUS * way[1]), way, 8)
        drawing.label(prose, spot, role=_role(entry, "main"), size=TITLE_SIZE, swing=math.pi / 3)


def _draw_box(drawing: Drawing, diagram: ChartDiagram) -> None:
    window = frame_of(diagram)
    xs = least, lower, _, upper, most = [window.viewport.to_scene(entry.value, 0)[0] for entry in diagram.entries]
    top, bottom = _BOX_LEVEL - _BOX_HALF_HEIGHT, _BOX_LEVEL + _BOX_HALF_HEIGHT
    box = paths.polygon(((lower, top), (upper, top), (upper, bottom), (lower, bottom)))
    drawing.fill(box, sector_role(0))
    drawing.stroke(box, "given")
    drawing.stroke(
        paths.polylines(((a, _BOX_LEVEL), (b, _BOX_LEVEL)) for a, b in ((least, lower), (upper, most))), "given"
    )
    for index, (entry, x) in enumerate(zip(diagram.entries, xs, strict=True)):
        half = _BOX_HALF_HEIGHT if lower <= x <= upper else _BOX_HALF_HEIGHT / 2
        drawing.line((x, _BOX_LEVEL - half), (x, _BOX_LEVEL + half), _role(entry, "series_1"))
        _mark(drawing, diagram, index, (x, _BOX_LEVEL - half), labelled=x not in xs[:index])
    draw_scale(drawing, window, 0, literal(diagram.x_title))
