"""The tools that build on a plane figure: what each is aimed at, and the edit that it then makes."""

from collections.abc import Callable
from typing import NamedTuple

from chalkproof.diagrams.kinds.geometry import editing
from chalkproof.gui.canvas.view import Aim
from chalkproof.spec import Work
from chalkproof.system.language import Words


class Tool(NamedTuple):
    """There is a hint for each pick. `edit` takes the Work, then the points or the place that were picked."""

    name: Words
    icon: str
    key: str
    aim: Aim = "parts"
    hints: tuple[Words, ...] = ()
    edit: Callable[..., Work] = lambda work: work


_ONE_END = Words("Pick one end: click it, or use Space and Enter.", "选择一个端点：单击，或用空格键和回车键。")
_OTHER_END = Words("Pick the other end.", "选择另一个端点。")
_PLACE = Words(
    "Click, or use the arrows and Enter. A point put on a line or a circle stays on it.",
    "单击放置，或用方向键和回车键。放在线或圆上的点会保持在其上。",
)
_CIRCLE = Words("Pick the centre.", "选择圆心。"), Words("Pick a point on the circle.", "选择圆上一点。")
_ANGLE = (
    Words("Pick a point on one arm.", "选择角的一边上的点。"),
    Words("Pick the vertex.", "选择顶点。"),
    Words("Pick a point on the other arm.", "选择角的另一边上的点。"),
)

MOVE = Tool(Words("Select and move", "选择与移动"), "pointer", "V")
TOOLS = (
    MOVE,
    Tool(Words("Add point", "添加点"), "point", "P", "place", (_PLACE,), editing.add_point),
    Tool(Words("Add segment", "添加线段"), "segment", "S", "points", (_ONE_END, _OTHER_END), editing.add_segment),
    Tool(Words("Add circle", "添加圆"), "circle", "C", "points", _CIRCLE, editing.add_circle),
    Tool(Words("Measure length", "度量长度"), "length", "L", "points", (_ONE_END, _OTHER_END), editing.measure),
    Tool(Words("Measure angle", "度量角度"), "angle", "A", "points", _ANGLE, editing.measure),
)
