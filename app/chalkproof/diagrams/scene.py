"""What every kind of figure becomes, and all that SVG, PNG and the canvas know of it.

Scene coordinates are nominal pixels (96 to the inch) with y downwards. Paint the shapes in order, then the labels.
`tags` name what an item depicts: the formal readings, exactly as the spec has them, and the names of points.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from chalkproof.typesetting.outline import Outline, Path, Position

Role = Literal[
    "main",  # the figure's own lines, points and names
    "auxiliary",  # dashed: construction lines, asymptotes, virtual rays
    "given",  # marks and values of givens
    "asked",  # the mark on what is to be found
    "solution",  # what was found
    "construction",  # dashed: lines that the solution adds
    "broken",  # a given or a claim that does not hold
    "measured",  # what the user has asked to have measured
    "shade",  # a tinted region
    "paper",  # the background, for hollow dots
    "axis",
    "grid",
    "series_1",
    "series_2",
    "series_3",
    "series_4",
    "curve_2",  # the colours of the series, with patterns that tell curves apart in grey print
    "curve_3",
    "curve_4",
    "tint_1",  # pale fills, for bars and sectors
    "tint_2",
    "tint_3",
    "tint_4",
    "tint_5",
    "tint_6",
    "tint_7",
]
Layer = Literal["question", "solution"]
Tags = tuple[str, ...]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Position:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)


@dataclass(frozen=True)
class Shape:
    """A path that is either stroked, with round caps and joins, or filled by the non-zero rule."""

    path: Path
    role: Role
    filled: bool = False
    tags: Tags = ()


@dataclass(frozen=True)
class Label:
    """Placed text: `outline` scaled by `size`, with its top left corner at `corner`.

    One that has a `name` can be moved, and then keeps its distance from `anchor`.
    """

    prose: str
    outline: Outline
    corner: Position
    size: float
    role: Role
    tags: Tags = ()
    name: str = ""
    anchor: Position = (0, 0)

    @property
    def box(self) -> Box:
        left, top = self.corner
        return Box(left, top, left + self.outline.width * self.size, top + self.outline.height * self.size)


@dataclass(frozen=True)
class Handle:
    """Somewhere to take hold of the figure. It is not painted in exports."""

    name: str
    position: Position


@dataclass(frozen=True)
class Scene:
    """`box` holds all the ink and a margin. It may grow during a drag, but what lies inside it does not shift."""

    title: str
    box: Box
    shapes: tuple[Shape, ...] = ()
    labels: tuple[Label, ...] = ()
    handles: tuple[Handle, ...] = ()
