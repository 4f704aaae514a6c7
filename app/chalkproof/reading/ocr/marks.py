"""What a page is taken apart into: marks of connected ink, and structures built from them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[Any]


@dataclass(frozen=True, eq=False)
class Box:
    """In pixels, with y downwards; the right and bottom edges lie just outside."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def edges(self) -> tuple[int, int, int, int]:
        return self.left, self.top, self.right, self.bottom

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def is_flat(self) -> bool:
        return self.width >= 2.4 * self.height

    def shared_width(self, other: "Box") -> int:
        """Negative when the two are apart: then it is the gap between them."""
        return min(self.right, other.right) - max(self.left, other.left)

    def shared_height(self, other: "Box") -> int:
        return min(self.bottom, other.bottom) - max(self.top, other.top)

    def within(self, outer: "Box") -> tuple[slice, slice]:
        """Where this box lies in an array that covers `outer`."""
        return slice(self.top - outer.top, self.bottom - outer.top), slice(
            self.left - outer.left, self.right - outer.left
        )


@dataclass(frozen=True, eq=False)
class Mark(Box):
    """A piece of ink."""

    mask: Pixels

    def columns(self, left: int, right: int) -> list["Mark"]:
        """The pieces that lie between two columns of the page."""
        left = max(left, self.left)
        return marks_in(self.mask[:, left - self.left : max(right - self.left, 0)], left, self.top)

    def rows(self, top: int, bottom: int) -> list["Mark"]:
        """The pieces that lie between two of its own rows."""
        return marks_in(self.mask[top:bottom], self.left, self.top + top, least_area=6)


@dataclass(frozen=True, eq=False)
class Named(Mark):
    """A mark whose look has told what it is before the line is laid out. `name` is a class of the likeness."""

    name: str


@dataclass(frozen=True, eq=False)
class Structure(Box):
    """Maths that is known by its layout. Its rows are read one by one, each into a `%s` of the template."""

    template: str
    rows: tuple[tuple[Box, ...], ...]
    axis: float


def around(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*(box.edges for box in boxes), strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def structure(template: str, signs: Sequence[Box], *rows: Sequence[Box], axis: float | None = None) -> Structure:
    box = around([*signs, *(item for row in rows for item in row)])
    return Structure(*box.edges, template, tuple(map(tuple, rows)), box.y if axis is None else axis)


def joined(marks: Sequence[Mark]) -> Mark:
    box = around(marks)
    mask = np.zeros((box.height, box.width), bool)
    for mark in marks:
        mask[mark.within(box)] |= mark.mask
    return Mark(*box.edges, mask)


def marks_in(mask: Pixels, left: int = 0, top: int = 0, least_area: int = 1) -> list[Mark]:
    if not mask.any():
        return []
    _, labels, stats, _ = cv2.connectedComponentsWithStats(mask.astype(np.uint8), connectivity=8)
    return [
        Mark(left + x, top + y, left + x + width, top + y + height, labels[y : y + height, x : x + width] == label)
        for label, (x, y, width, height, area) in enumerate(stats.tolist())
        if label and area >= least_area
    ]


def type_size(boxes: Iterable[Box]) -> float:
    """The height of the taller common characters: capitals and digits, or Chinese ones. 0 if there is none."""
    heights = np.sort([box.height for box in boxes if not box.is_flat and box.height > 3])
    if not len(heights):
        return 0.0
    # Weighing by height keeps specks from outvoting the print, and the cut keeps figures out.
    middle = heights[np.searchsorted(np.cumsum(np.sqrt(heights)), np.sqrt(heights).sum() / 2)]
    return float(np.percentile(heights[(heights > 0.5 * middle) & (heights < 1.9 * middle)], 70))


def widened(pixels: Pixels, reach: float) -> Pixels:
    """Each pixel as the greatest of those within reach."""
    side = 2 * max(1, round(reach)) + 1
    return cv2.dilate(pixels, np.ones((side, side), np.uint8))


def gathered(items: Sequence[Box], built: Structure) -> list[Box]:
    """The items, with the structure in place of those that it holds."""
    used = {item for row in built.rows for item in row}
    return [*(item for item in items if item not in used), built]
