"""Arrows, bars, hats and dots over letters and digits."""

from collections.abc import Sequence

import numpy as np

from chalkproof.reading.ocr.glyphs import Glyph
from chalkproof.reading.ocr.likeness import ACCENTS, likenesses, resemblance
from chalkproof.reading.ocr.marks import Box, Mark, Pixels, Structure, around, gathered, joined, structure


def accented(glyph: Glyph, ink: Pixels) -> Glyph | Structure:
    """The glyph as an accent and its base, if it looks like that and the base alone looks like a character."""
    name = max(ACCENTS, key=lambda accent: glyph.likeness.get(accent, 0))
    if glyph.likeness.get(name, 0) < 0.6 or (glyph.text in ("g" if name == "vec" else "gij") and glyph.support > 0.3):
        return glyph
    whole = glyph.ink
    thickness = whole.mask.sum(axis=1)
    rows = sorted(range(int(0.12 * whole.height), int(0.5 * whole.height)), key=thickness.__getitem__)
    # Only an arrow is so close that it may touch.
    bases = [base for row in (rows[:6] if name == "vec" else rows[:1]) if (base := whole.rows(row, whole.height))]
    if not bases or (name != "vec" and thickness[rows[0]]):
        return glyph
    chances = [resemblance(likeness) for likeness in likenesses(ink, list(map(joined, bases)))]
    base = bases[int(np.argmax(chances)) if thickness[rows[0]] else 0]
    return structure(rf"\{name}{{%s}}", [whole], base, axis=around(base).y) if max(chances) > 0.5 else glyph


def with_long_arrows(marks: Sequence[Mark], size: float) -> list[Box]:
    """Each arrow over two letters, as in a vector from A to B, as one structure with them."""
    items: list[Box] = list(marks)
    for mark in marks:
        if not (is_arrow(mark, size) and mark in items):
            continue
        depth = _depth_of_arrow(mark, size)
        arrow = Box(mark.left, mark.top, mark.right, mark.top + depth)
        clinging = [piece for piece in mark.rows(depth, mark.height) if piece.height > 0.4 * size]
        rest = [*(item for item in items if item is not mark), *clinging]
        spanned = [item for item in rest if arrow.left < item.x < arrow.right and item.y > arrow.bottom]
        tops = [item for item in spanned if item.top < arrow.bottom + 0.4 * size and item.height > 0.4 * size]
        if tops and around(tops).width > 0.45 * arrow.width and not _is_capped(arrow, rest, size):
            under = [item for item in spanned if item.top < around(tops).bottom]
            items = gathered(rest, structure(r"\overrightarrow{%s}", [arrow], under, axis=around(tops).y))
    return items


def _is_capped(arrow: Box, items: Sequence[Box], size: float) -> bool:
    """Whether something sits right on its middle, as the top of 量 does on that character's long stroke."""
    over = [item for item in items if arrow.left < item.x < arrow.right and item.y < arrow.top]
    close = [item for item in over if item.bottom > arrow.top - 0.15 * size]
    return bool(close) and abs(around(close).x - arrow.x) < 0.15 * arrow.width < 0.4 * around(close).width


def is_arrow(mark: Mark, size: float) -> bool:
    return 0.95 * size < mark.width < 4 * size and _depth_of_arrow(mark, size) > 0


def _depth_of_arrow(mark: Mark, size: float) -> int:
    """How many of the mark's top rows are an arrow to the right, whose head lies evenly about its shaft; or 0."""
    shaft = np.flatnonzero(mark.mask[: int(0.5 * size)].mean(axis=1) > 0.8)
    if not len(shaft) or shaft[0] < 0.06 * size or np.ptp(shaft) > 0.22 * size:
        return 0
    depth = min(int(shaft[0] + shaft[-1]) + 1, mark.height)
    barbs = [np.flatnonzero(part.any(axis=0)) for part in (mark.mask[: shaft[0] - 1], mark.mask[shaft[-1] + 2 : depth])]
    has_head = all(len(barb) and barb[-1] > mark.width - 0.4 * size for barb in barbs)
    return depth if has_head and barbs[0][0] > max(mark.width - 0.6 * size, 0.55 * mark.width) else 0
