"""A pair of axes with arrows, round ticks and a light grid."""

from typing import NamedTuple

from chalkproof.diagrams import paths
from chalkproof.diagrams.drawing import SMALL_LABEL_SIZE, Drawing
from chalkproof.diagrams.numerals import ticks, written
from chalkproof.diagrams.placement import Spot
from chalkproof.diagrams.scene import Box
from chalkproof.diagrams.viewport import FIGURE_HEIGHT, FIGURE_WIDTH, Viewport
from chalkproof.spec.diagrams.function import Notation, OnAxes
from chalkproof.typesetting.outline import Position

PLOT = Box(0, 0, FIGURE_WIDTH, FIGURE_HEIGHT)

_LEAST_TICK_SPACING = 36.0
_WIDTH_OF_A_DIGIT = 7.5
_TICK_LENGTH = 4.0
_ARROW_ROOM = 16.0
# A tick's number steps aside from a curve that runs through its place.
_BELOW = (((0, 1), 6), ((-0.3, 1), 6.3), ((0.3, 1), 6.3), ((-1, 1), 8.5), ((1, 1), 8.5))
_LEFT = (((-1, 0), 5), ((-1, -1), 6), ((-1, 1), 6), ((1, 0), 8))


class Window(NamedTuple):
    x_min: float
    x_max: float
    y_min: float
    y_max: float

    @property
    def viewport(self) -> Viewport:
        return Viewport.stretching(*self)

    def holds(self, x: float, y: float) -> bool:
        return self.x_min <= x <= self.x_max and self.y_min <= y <= self.y_max

    @property
    def crossing(self) -> Position:
        """Where the axes cross in the Scene. An axis whose zero is out of view runs along the left or bottom edge."""
        x = 0 if self.x_min <= 0 <= self.x_max else self.x_min
        return self.viewport.to_scene(x, 0 if self.y_min <= 0 <= self.y_max else self.y_min)


def window_of(diagram: OnAxes) -> Window:
    return Window(diagram.x_min, diagram.x_max, diagram.y_min, diagram.y_max)


def inside_plot(at: Position) -> Position:
    return min(max(at[0], PLOT.left + 1), PLOT.right - 1), min(max(at[1], PLOT.top + 1), PLOT.bottom - 1)


def pair_written(window: Window, x: float, y: float, notation: Notation = "number") -> str:
    """LaTeX for a point's coordinates, to about the precision with which it can be dragged."""
    view = window.viewport
    return rf"\left({written(x, 1 / view.x_scale, notation)}, {written(y, 1 / view.y_scale)}\right)"


def ticks_across(window: Window, notation: Notation) -> dict[float, str]:
    """Long numbers need more room than short ones."""
    scale = window.viewport.x_scale
    close = ticks(window.x_min, window.x_max, _LEAST_TICK_SPACING / scale, notation)
    longest = max((sum(map(str.isdigit, text)) + 2 * ("times" in text) for text in close.values()), default=0)
    spacing = max(_LEAST_TICK_SPACING, (longest + 2) * _WIDTH_OF_A_DIGIT)
    return ticks(window.x_min, window.x_max, spacing / scale, notation)


def draw_axes(
    drawing: Drawing,
    window: Window,
    names: tuple[str, str],
    notation: Notation = "number",
    *,
    names_origin: bool = True,
) -> None:
    """`names` are the LaTeX for the horizontal and the vertical axis. The window fills PLOT."""
    view, (left, level) = window.viewport, window.crossing
    across = {view.to_scene(x, 0)[0]: text for x, text in ticks_across(window, notation).items()}
    upward = ticks(window.y_min, window.y_max, _LEAST_TICK_SPACING / view.y_scale)
    up = {view.to_scene(0, y)[1]: text for y, text in upward.items()}
    grid = [((x, PLOT.top), (x, PLOT.bottom)) for x in across] + [((PLOT.left, y), (PLOT.right, y)) for y in up]
    drawing.stroke(paths.polylines(grid), "grid")
    marks = [((x, level), (x, level - _TICK_LENGTH)) for x in across]
    drawing.stroke(paths.polylines(marks + [((left, y), (left + _TICK_LENGTH, y)) for y in up]), "axis")

    draw_bare_axes(drawing, window, names, names_origin=names_origin)
    has_origin = window.holds(0, 0)
    for x, text in across.items():
        if not (has_origin and abs(x - left) < 1):
            _number(drawing, text, [Spot((x, level), side, gap) for side, gap in _BELOW])
    for y, text in up.items():
        if not (has_origin and abs(y - level) < 1):
            _number(drawing, text, [Spot((left, y), side, gap) for side, gap in _LEFT])


def draw_bare_axes(drawing: Drawing, window: Window, names: tuple[str, str], *, names_origin: bool = True) -> None:
    left, level = window.crossing
    east, north = (PLOT.right + _ARROW_ROOM, level), (left, PLOT.top - _ARROW_ROOM)
    drawing.arrow((PLOT.left, level), east, "axis")
    drawing.arrow((left, PLOT.bottom), north, "axis")
    drawing.label(f"${names[0]}$", Spot(east, (1, 0), 4), role="axis", swing=0)
    drawing.label(f"${names[1]}$", Spot(north, (0, -1), 4), role="axis", swing=0)
    if window.holds(0, 0) and names_origin:
        _number(drawing, "O", [Spot((left, level), side, 6) for side in ((-1, 1), (1, 1), (-1, -1))])


def draw_scale(drawing: Drawing, window: Window, level: float, name: str) -> None:
    """One horizontal axis at this height in the Scene, with its numbers under it. `name` is prose."""
    across = {window.viewport.to_scene(x, 0)[0]: text for x, text in ticks_across(window, "number").items()}
    drawing.stroke(paths.polylines(((x, level), (x, level - _TICK_LENGTH)) for x in across), "axis")
    east = (PLOT.right + _ARROW_ROOM, level)
    drawing.arrow((PLOT.left, level), east, "axis")
    if name:
        drawing.label(name, Spot(east, (1, 0), 4), role="axis", swing=0)
    for x, text in across.items():
        _number(drawing, text, [Spot((x, level), (0, 1), 8)])


def _number(drawing: Drawing, latex: str, spots: list[Spot]) -> None:
    drawing.label(f"${latex}$", *spots, role="axis", size=SMALL_LABEL_SIZE, optional=True)
