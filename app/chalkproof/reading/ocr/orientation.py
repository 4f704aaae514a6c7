"""Which way up a page is."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from chalkproof.reading.ocr.layout import Layout, lay_out
from chalkproof.reading.ocr.marks import Box, Mark, Structure, around, type_size
from chalkproof.reading.ocr.page import MOST_MARKS, Page
from chalkproof.reading.ocr.rows import RowReader
from chalkproof.system.cancelling import Cancel

_PLAINLY_LEGIBLE = 0.93
# Most pictures come the right way up, so another way must read clearly better.
_HEAD_START = 0.08
_SAMPLE = 24


class _Way(NamedTuple):
    turns: int
    page: Page
    layout: Layout
    score: float


def upright(page: Page, cancel: Cancel) -> tuple[Page, Layout]:
    marks = page.marks
    if len(marks) > MOST_MARKS:
        return page, lay_out([], cancel)
    tried: list[_Way] = []
    for turns in (1, 3, 0) if _is_sideways(marks) else (0, 2, 1, 3):
        turned = page.turned(turns) if turns else page
        layout = lay_out(turned.marks, cancel)
        tried.append(_Way(turns, turned, layout, _score(turns, turned, layout, _SAMPLE, cancel)))
        if tried[-1].score > _PLAINLY_LEGIBLE:
            return turned, layout
    best = max(tried, key=lambda way: way.score)
    if best.turns:
        # A formula can read well upside down, so a doubtful turn must also win on more of the row.
        rivals = [way for way in tried if way.turns in (0, best.turns)]
        best = max(rivals, key=lambda way: _score(way.turns, way.page, way.layout, 4 * _SAMPLE, cancel))
    return best.page, best.layout


def _score(turns: int, page: Page, layout: Layout, sample: int, cancel: Cancel) -> float:
    longest = max(_rows(layout.lines), key=len, default=[])[:sample]
    legibility = RowReader(page, cancel).legibility(longest, layout.size)
    return legibility * (0.4 + 0.6 * _share_in_rows(layout)) + (0 if turns else _HEAD_START)


def _is_sideways(marks: Sequence[Mark]) -> bool:
    """Whether characters mostly have their nearest neighbour above or below them."""
    size = type_size(marks)
    centres = np.array(
        [(mark.x, mark.y) for mark in marks if 0.6 * size < max(mark.width, mark.height) < 2 * size][:600]
    )
    if len(centres) < 4:
        return False
    steps = abs(centres[:, None] - centres)
    distances = np.hypot(steps[..., 0], steps[..., 1])
    distances[distances < 0.4 * size] = np.inf
    nearest = steps[np.arange(len(centres)), distances.argmin(axis=1)]
    return bool((nearest[:, 1] > nearest[:, 0]).mean() > 0.6)


def _share_in_rows(layout: Layout) -> float:
    """The recogniser reads lone characters even on their side, so it counts that they stand side by side."""
    widths = [around(line).width for line in layout.lines]
    return sum(width for width in widths if width > 1.5 * layout.size) / max(sum(widths), 1)


def _rows(rows: Iterable[Sequence[Box]]) -> Iterator[list[Mark]]:
    """The marks of each row, and of each row within a structure."""
    for row in rows:
        yield [item for item in row if isinstance(item, Mark)]
        yield from _rows(inner for item in row if isinstance(item, Structure) for inner in item.rows)
