"""The scales and axes of a chart that has two axes."""

import math
from collections.abc import Sequence
from string import ascii_letters

from chalkproof.diagrams import paths
from chalkproof.diagrams.axes import PLOT, Window, ticks_across
from chalkproof.diagrams.drawing import SMALL_LABEL_SIZE, Drawing
from chalkproof.diagrams.kinds.chart.data import has_unequal_classes
from chalkproof.diagrams.numerals import round_step, ticks, written
from chalkproof.diagrams.placement import Spot
from chalkproof.spec.diagrams.chart import ChartDiagram, Entry
from chalkproof.spec.prose import literal
from chalkproof.typesetting.formula import typeset_prose

TITLE_SIZE = 14.0
_ARROW_ROOM = 14.0
_ROW = 17.0


def has_categories(diagram: ChartDiagram) -> bool:
    return diagram.style == "bar" or (diagram.style == "line" and any(entry.category for entry in diagram.entries))


def per_unit(diagram: ChartDiagram, entry: Entry) -> float:
    """What a value is divided by to give its height: with unequal classes, it is the area that counts."""
    return entry.width if diagram.style == "histogram" and has_unequal_classes(diagram.entries) else 1


def across(diagram: ChartDiagram, index: int) -> float:
    entry = diagram.entries[index]
    return index + 0.5 if has_categories(diagram) else entry.x + entry.width / 2


def frame_of(diagram: ChartDiagram) -> Window:
    entries = diagram.entries
    heights = [entry.given / per_unit(diagram, entry) for entry in entries]
    if diagram.style == "box":
        return Window(*_rounded_out(heights, margin=0.08), 0, 1)
    vertical = _rounded_out(heights if diagram.style == "scatter" else [0, *heights], margin=0.08)
    if has_categories(diagram):
        return Window(0, len(entries), *vertical)
    if diagram.style == "histogram":
        start, end = min(entry.x for entry in entries), max(entry.x + entry.width for entry in entries)
        room = (end - start) / (len(entries) + 1) / 2
        return Window(start - room * bool(start), end + room, *vertical)
    return Window(*_rounded_out([entry.x for entry in entries], margin=0.05), *vertical)


def _rounded_out(values: Sequence[float], margin: float) -> tuple[float, float]:
    """Round ends that hold the values, and zero too if it is near."""
    low, high = min(values), max(values)
    spread = max(high - low, 1e-6 * abs(high)) if high > low else abs(high) or 1
    step, room = round_step(spread / 8), margin * spread
    start = 0 if 0 <= low <= spread / 2 else math.floor((low - room) / step) * step
    return start, math.ceil((high + room) / step) * step


def draw_frame(drawing: Drawing, diagram: ChartDiagram) -> None:
    window = frame_of(diagram)
    view, level = window.viewport, window.crossing[1]
    is_whole = all((entry.given / per_unit(diagram, entry)).is_integer() for entry in diagram.entries)
    upward = ticks(window.y_min, window.y_max * (1 + 1e-9), max(28 / view.y_scale, is_whole))
    rows = {view.to_scene(0, y)[1]: text for y, text in upward.items()}
    drawing.stroke(paths.polylines(((PLOT.left, y), (PLOT.right, y)) for y in rows), "grid")
    for y, text in rows.items():
        _text(drawing, f"${text}$", Spot((PLOT.left, y), (-1, 0), 7))
    names = _names_across(diagram, window)
    if diagram.style in ("scatter", "motion", "line"):
        drawing.stroke(paths.polylines(((x, PLOT.top), (x, PLOT.bottom)) for x in names), "grid")
    marks = [((PLOT.left - 4, y), (PLOT.left, y)) for y in rows]
    drawing.stroke(
        paths.polylines(marks + [((x, level), (x, level + 4)) for x in names if diagram.style != "bar"]), "axis"
    )
    # Names that are too wide for their columns take turns in several rows.
    widest = max(typeset_prose(prose, display=True).width for prose in names.values()) * SMALL_LABEL_SIZE
    turns = min(4, math.ceil((widest + 8) * len(names) / PLOT.width))
    for index, (x, prose) in enumerate(names.items()):
        ascent = typeset_prose(prose, display=True).baseline * SMALL_LABEL_SIZE
        top = (PLOT.bottom if has_categories(diagram) else level) + 19 + _ROW * (index % turns) - ascent
        spot = Spot((x, top), (0, 1), 0)
        if level < PLOT.bottom - 1 and not has_categories(diagram):
            # The line may run through a number, which then goes above the axis, or is left out.
            above = (Spot((x, level), side, 6) for side in ((0, -1), (-1, -1)) if x > PLOT.left)
            drawing.label(prose, spot, *above, role="axis", size=SMALL_LABEL_SIZE, optional=True)
        else:
            _text(drawing, prose, spot)


def draw_arrows(drawing: Drawing, diagram: ChartDiagram) -> None:
    """The axes themselves, which go over the bars."""
    level = frame_of(diagram).crossing[1]
    east, north = (PLOT.right + _ARROW_ROOM, level), (PLOT.left, PLOT.top - _ARROW_ROOM)
    drawing.arrow((PLOT.left, level), east, "axis")
    drawing.arrow((PLOT.left, PLOT.bottom), north, "axis")
    for title, spot in ((diagram.x_title, Spot(east, (1, 0), 5)), (diagram.y_title, Spot(north, (0, -1), 5))):
        if title:
            drawing.label(
                f"${title}$" if title in set(ascii_letters) else literal(title),
                spot,
                role="axis",
                size=TITLE_SIZE,
                swing=0,
            )


def _names_across(diagram: ChartDiagram, window: Window) -> dict[float, str]:
    if has_categories(diagram):
        names = {index + 0.5: literal(entry.category) or "–" for index, entry in enumerate(diagram.entries)}
    elif diagram.style == "histogram":
        ends = sorted({round(x, 9) for entry in diagram.entries for x in (entry.x, entry.x + entry.width)})
        names = {x: f"${written(x, 1e-6)}$" for x in ends}
    else:
        names = {x: f"${text}$" for x, text in ticks_across(window, "number").items()}
    return {window.viewport.to_scene(x, 0)[0]: prose for x, prose in names.items()}


def _text(drawing: Drawing, prose: str, spot: Spot) -> None:
    drawing.label(prose, spot, role="axis", size=SMALL_LABEL_SIZE, swing=0)
