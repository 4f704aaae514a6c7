"""Root signs: a tick, a rising stroke and a bar over what they enclose."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from chalkproof.reading.ocr.marks import Box, Mark, Structure, around, joined, marks_in, structure


@dataclass(frozen=True, eq=False)
class RootSign(Mark):
    tick: Box


def with_root_signs(marks: Sequence[Mark], size: float) -> list[Mark]:
    """The marks, with each root sign whole and parted from any radicand that touches it."""
    found = list(marks)
    bars = [mark for mark in marks if mark.is_flat]
    for mark in marks:
        if mark.height < 0.55 * size or mark.width < 0.25 * size or isinstance(mark, RootSign):
            continue
        parts = [mark, *[bar for bar in bars if _continues(mark, bar, size)][:1]]
        if not _has_top_bar(joined(parts), size) or mark not in found:
            continue
        # Thin print breaks where the hairline meets the thick stroke.
        for attempt in (parts, parts + [other for other in marks if _is_broken_off(other, mark, size)]):
            if pieces := _parted(joined(attempt), size):
                found = [other for other in found if other not in attempt] + pieces
                break
    return found


def _has_top_bar(mark: Mark, size: float) -> bool:
    return mark.width > 0.7 * size and bool(mark.mask[: max(4, mark.height // 7), -mark.width // 4 :].any(axis=0).all())


def _is_broken_off(piece: Mark, stroke: Mark, size: float) -> bool:
    beside = piece.left < stroke.left and abs(piece.right - stroke.left) < 0.25 * size
    return beside and abs(piece.bottom - stroke.bottom) < 0.35 * size and piece.height < 0.75 * stroke.height


def root(sign: RootSign, nearby: Sequence[Box]) -> Structure | None:
    tick = sign.tick
    radicand = [
        item
        for item in nearby
        if tick.right - 0.2 * tick.width < item.x < sign.right and sign.top < item.y < sign.bottom
        # The middle of an outer root may lie under an inner one.
        if item.left > sign.left
    ]
    if not radicand:
        return None
    index = [item for item in nearby if item not in radicand and _is_index(item, tick)]
    axis = around(radicand).y
    if index:
        return structure(r"\sqrt[%s]{%s}", [sign], index, radicand, axis=axis)
    return structure(r"\sqrt{%s}", [sign], radicand, axis=axis)


def _is_index(item: Box, tick: Box) -> bool:
    over_tick = item.right > tick.left + 0.12 * tick.width and item.x < tick.right
    raised = tick.top < item.bottom < tick.top + 0.66 * tick.height
    return over_tick and raised and 0.15 * tick.height < item.height < 0.75 * tick.height


def _continues(mark: Mark, bar: Mark, size: float) -> bool:
    return -0.3 * size < bar.left - mark.right < 0.15 * size and abs(bar.top - mark.top) < 0.22 * size


def _parted(mark: Mark, size: float) -> list[Mark]:
    """The sign and whatever clung to it, or nothing if the mark is not a root sign."""
    tops = mark.mask.argmax(axis=0)
    under_bar = (tops <= max(3, 0.06 * mark.height, 0.02 * mark.width)) & mark.mask.any(axis=0)
    # An index may touch the sign and reach as high as its bar.
    beyond_index = int(np.flatnonzero(~under_bar[: mark.width // 2]).max(initial=0))
    start = beyond_index + int(under_bar[beyond_index:].argmax())
    if start < 0.2 * size or mark.width - start < 0.4 * size or under_bar[start:].mean() < 0.85:
        return []
    depths = [int(np.append(mark.mask[tops[x] :, x], False).argmin()) + tops[x] for x in range(start, mark.width)]
    depth = int(np.percentile(depths, 40)) + 2
    if depth > 0.3 * mark.height:
        return []
    pieces = marks_in(mark.mask[depth:], mark.left, mark.top + depth)
    strokes = [piece for piece in pieces if piece.x < mark.left + start]
    if not strokes:
        return []
    tick = joined(strokes)
    if not _is_tick(tick) or tick.height < 0.65 * mark.height or tick.right > mark.left + start + 0.25 * size:
        return []
    clinging = [piece for piece in pieces if piece not in strokes and piece.height > 0.3 * size]
    return [RootSign(*mark.edges, mark.mask, Box(tick.left, mark.top, tick.right, tick.bottom)), *clinging]


def _is_tick(mark: Mark) -> bool:
    """A V whose left arm is the shorter by far."""
    top, foot = (float(np.flatnonzero(row).mean()) / mark.width for row in (mark.mask[0], mark.mask[-1]))
    arm = np.flatnonzero(mark.mask[:, : max(1, mark.width // 8)].any(axis=1)) / mark.height
    low = mark.mask[int(0.85 * mark.height) :].any(axis=0).mean()
    return bool(top > 0.72 and 0.2 < foot < 0.8 and arm.min() > 0.2 and arm.max() < 0.88 and low < 0.62)
