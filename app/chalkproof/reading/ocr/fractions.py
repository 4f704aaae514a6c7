"""Stacked fractions, told from minus signs, underlines and the level strokes of Chinese characters."""

from collections.abc import Sequence

from chalkproof.reading.ocr.marks import Box, Mark, Structure, around, structure


def is_bar(mark: Mark, size: float) -> bool:
    thickness = mark.mask.sum(axis=0).max()
    return mark.is_flat and mark.width > 0.25 * size and thickness < 0.3 * size and mark.height < 0.5 * size


def fraction(bar: Mark, nearby: Sequence[Box], size: float) -> Structure | None:
    upper = _term(bar, [item for item in nearby if item.y < bar.y], size)
    lower = _term(bar, [item for item in nearby if item.y > bar.y], size)
    if not (upper and lower):
        return None
    top, bottom = around(upper), around(lower)
    above, below = bar.top - top.bottom, bottom.top - bar.bottom
    close = above + below < 1.6 * size and min(above, below) > -0.5 * bar.height - 2
    # The bar of ≤ or ± hugs its sign, far from the next line.
    balanced = below < 0.55 * size or above > 0.14 * size
    tall = bottom.bottom - top.top > 1.12 * size and min(top.height, bottom.height) > 0.28 * size
    filled = max(top.width, bottom.width) > bar.width - 1.3 * size
    if close and balanced and tall and filled:
        return structure(r"\frac{%s}{%s}", [bar], upper, lower, axis=bar.y)
    return None


def _term(bar: Mark, side: Sequence[Box], size: float) -> list[Box]:
    """The numerator or denominator among the items on one side of the bar."""
    facing = sorted(
        (item for item in side if item.shared_width(bar) > 0.4 * min(item.width, bar.width)),
        key=lambda item: -item.shared_height(bar),
    )
    if not facing or -facing[0].shared_height(bar) > size:
        return []
    term = facing[:1]
    for item in facing[1:]:
        is_dot = item.height < 0.25 * size
        if item.shared_height(around(term)) > (-0.22 * size if is_dot else 0):
            term.append(item)
    box = around(term)
    overhang = max(bar.left - box.left, box.right - bar.right)
    centred = abs(box.x - bar.x) < 0.2 * size + 0.1 * bar.width
    # Far from the bar, a term with close neighbours of its own is part of another line.
    runs_on = -box.shared_height(bar) > 0.45 * size and any(
        item not in term
        and item.shared_width(box) > -0.25 * size
        and abs(item.y - box.y) < 0.25 * size
        and item.height < 1.2 * size
        for item in side
    )
    return term if overhang < 0.2 * size and centred and not runs_on else []
