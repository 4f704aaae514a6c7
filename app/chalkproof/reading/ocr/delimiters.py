"""Tall brackets, the matrices between them, and the brace that holds a system together."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from chalkproof.reading.ocr.lines import lines_of, phrases_of
from chalkproof.reading.ocr.marks import Box, Mark, Structure, around, structure

_MATRICES = {"(": (")", "pmatrix"), "[": ("]", "bmatrix"), "|": ("|", "vmatrix")}


def bracket_shape(mark: Mark) -> str | None:
    """Which of ( ) [ ] { } | a narrow mark is, by how its spine bends."""
    rows = mark.mask[mark.mask.any(axis=1)]
    if mark.height < 2.4 * mark.width or len(rows) < 0.9 * mark.height:
        return None
    spine = (rows * np.arange(mark.width)).sum(axis=1) / rows.sum(axis=1)
    widths = rows.sum(axis=1)
    if np.median(widths) > 0.62 * mark.width and widths.max() <= 1.35 * np.median(widths) + 1:
        return "|"
    end = max(1, len(rows) // 25)
    top, bottom = spine[:end].mean(), spine[-end:].mean()
    middle = spine[int(0.45 * len(rows)) : int(0.55 * len(rows)) + 1]
    if abs(top - bottom) > 0.3 * mark.width:
        return None
    opening = bool(top > middle.mean())
    tip = middle.min() if opening else middle.max()
    shoulder = (spine[int(0.3 * len(rows))] + spine[int(0.7 * len(rows))]) / 2
    bend, point = abs((top + bottom) / 2 - tip), abs(shoulder - tip)
    if bend < 0.15 * mark.width:
        return None
    if point > 0.33 * bend and point > 0.18 * mark.width:
        return "{" if opening else "}"
    square = min(widths[: 2 * end].max(), widths[-2 * end :].max()) > 0.85 * mark.width
    return (("]", "[") if square else (")", "("))[opening]


def system(brace: Mark, items: Sequence[Box], size: float) -> Structure | None:
    beside = _before_the_sentence(
        [item for item in items if item.x > brace.right and brace.top < item.y < brace.bottom], size
    )
    rows = [
        line
        for line in lines_of(beside, size)
        if line[0].left < brace.right + 6 * size and around(line).height > 0.4 * size
    ]
    if len(rows) < 2:
        return None
    # The sentence goes on level with the brace's middle, so the outer rows say where the system ends.
    right = max(phrases_of(row, 3.5 * size)[0][-1].right for row in (rows[0], rows[-1]))
    inside = [item for item in beside if item.x < right]
    for row in rows[1:-1]:
        inside += _run_on(row, right, size)
    rows = lines_of(_without_a_stop(inside, brace, size) if len(rows) % 2 == 0 else inside, size)
    template = r"\begin{cases} " + r" \\ ".join(["%s"] * len(rows)) + r" \end{cases}"
    return structure(template, [brace], *rows, axis=brace.y)


def matrix(opening: Mark, items: Sequence[Box], size: float) -> tuple[Structure, Mark] | None:
    """The matrix that a tall bracket opens, and its closing bracket."""
    kind = bracket_shape(opening)
    if kind not in _MATRICES:
        return None
    shape, name = _MATRICES[kind]
    level = [item for item in items if item.left > opening.right and opening.top < item.y < opening.bottom]
    twins = [item for item in level if isinstance(item, Mark) and item.shared_height(opening) > 0.9 * opening.height]
    closing = min(twins, key=lambda twin: twin.left, default=None)
    if closing is None or bracket_shape(closing) != shape:
        return None
    rows = [phrases_of(line, 0.6 * size) for line in lines_of((i for i in level if i.x < closing.left), size)]
    if len(rows) < 2 or len({len(row) for row in rows}) > 1 or (kind == "|" and len(rows) != len(rows[0])):
        return None
    if any(around(upper[0]).bottom > around(lower[0]).top for upper, lower in pairwise(rows)):
        return None
    body = r" \\ ".join(" & ".join(["%s"] * len(row)) for row in rows)
    cells = [cell for row in rows for cell in row]
    return structure(rf"\begin{{{name}}} {body} \end{{{name}}}", [opening, closing], *cells, axis=opening.y), closing


def _without_a_stop(inside: Sequence[Box], brace: Mark, size: float) -> list[Box]:
    """The sentence's comma after a system stands between two rows, where it would pass for a prime."""
    *rest, last = sorted(inside, key=lambda item: item.right)
    is_stop = max(last.width, last.height) < 0.5 * size and -0.1 * size < last.y - brace.y < 0.7 * size
    return rest if is_stop else list(inside)


def _run_on(row: Sequence[Box], right: float, size: float) -> list[Box]:
    """The items past `right` that still belong to a long row. There is more room round a level sign, such as =."""
    past = []
    for before, item in pairwise(row):
        if item.x >= right:
            if item.left - before.right > (1.1 if before.is_flat or item.is_flat else 0.6) * size:
                break
            past.append(item)
    return past


def _before_the_sentence(beside: Sequence[Box], size: float) -> list[Box]:
    """The items left of the first character that stands between two rows."""
    start = min((item.left for item in beside), default=0)
    heads = [around(line) for line in lines_of((item for item in beside if item.left < start + size), size)]
    partings = [(upper.bottom + lower.top) / 2 for upper, lower in pairwise(heads)]
    between = [
        item.left
        for item in beside
        if isinstance(item, Mark) and any(item.top + 0.1 * size < y < item.bottom - 0.1 * size for y in partings)
    ]
    end = min((left for left in between if left > start + 1.5 * size), default=math.inf)
    return [item for item in beside if item.x < end]
