"""Stacked fractions, told from minus signs, underlines and the level strokes of Chinese characters."""

from collections.abc import Sequence
from itertools import takewhile

import numpy as np

from chalkproof.reading.ocr.marks import Box, Mark, Structure, around, marks_in, structure


def is_bar(mark: Mark, size: float) -> bool:
    thickness = mark.mask.sum(axis=0).max()
    return mark.is_flat and mark.width > 0.25 * size and thickness < 0.3 * size and mark.height < 0.5 * size


def bar_and_clinging(mark: Mark, size: float) -> list[Mark]:
    """A bar that runs the mark's whole width, then the pieces that touch it; nothing if it has no such bar."""
    if mark.width < 0.4 * size or not 0.25 * size < mark.height < 2.6 * size:
        return []
    rows = np.flatnonzero(mark.mask.mean(axis=1) > 0.9)
    if not len(rows) or rows[-1] - rows[0] > 0.2 * size:
        return []
    top, bottom = max(int(rows[0]) - 1, 0), int(rows[-1]) + 2
    above, below = (
        marks_in(mark.mask[:top], mark.left, mark.top),
        marks_in(mark.mask[bottom:], mark.left, mark.top + bottom),
    )
    above, below = ([piece for piece in side if piece.height > 0.1 * size] for side in (above, below))
    # A stroke that goes right through belongs to a plus sign or a Chinese character.
    if not (above or below) or (above and below and mark.width < 1.5 * size and mark.height < 1.25 * size):
        return []
    # The foot of a 2 is no wider than the rest of it.
    if mark.width < min(0.9 * size, 1.2 * around(above + below).width):
        return []
    band = mark.mask[top:bottom]
    return [Mark(mark.left, mark.top + top, mark.right, mark.top + top + len(band), band), *above, *below]


def fraction(bar: Mark, nearby: Sequence[Box], size: float) -> Structure | None:
    upper = _term(bar, [item for item in nearby if item.y < bar.y], size)
    lower = _term(bar, [item for item in nearby if item.y > bar.y], size)
    if not (upper and lower) or not _is_spaced_as_a_fraction(bar, around(upper), around(lower), size):
        return None
    if any(all(_is_sign(item, size) for item in term) for term in (upper, lower)):
        return None
    if _is_underscored_sign(bar, upper, around(lower), size) or _stands_on_the_line(around(lower), bar, nearby, size):
        return None
    if _is_in_a_line(upper, bar, nearby, size) and _is_in_a_line(lower, bar, nearby, size):
        return None
    built = structure(r"\frac{%s}{%s}", [bar], upper, lower, axis=bar.y)
    # A fraction stands out from the characters beside it. A part of a Chinese character does not.
    beside = (item for item in nearby if isinstance(item, Mark) and 0.4 * item.height < item.width)
    return None if any(item.shared_height(built) > 0.85 * built.height for item in beside) else built


def _is_sign(item: Box, size: float) -> bool:
    """Whether it is a minus, a plus or half of =, which alone make no term."""
    if not isinstance(item, Mark):
        return False
    middles = (fill[len(fill) // 3 : -len(fill) // 3] for fill in (item.mask.mean(axis=0), item.mask.mean(axis=1)))
    is_plus = 0.85 < item.width / item.height < 1.2 and item.mask.mean() < 0.4
    return is_bar(item, size) or (is_plus and all(middle.max(initial=0) > 0.9 for middle in middles))


def _stands_on_the_line(bottom: Box, bar: Mark, nearby: Sequence[Box], size: float) -> bool:
    """A denominator hangs below the characters beside it. A letter that has run into its power does not."""
    beside = [
        item
        for item in nearby
        if isinstance(item, Mark) and -size < item.shared_width(bar) < 0.1 * size and item.top < bar.top < item.bottom
    ]
    letters = [item for item in beside if item.width > 0.45 * item.height and item.height > 0.55 * size]
    return bar.width < 1.3 * size and any(abs(item.bottom - bottom.bottom) < 0.09 * size for item in letters)


def _is_underscored_sign(bar: Mark, upper: Sequence[Box], bottom: Box, size: float) -> bool:
    """The bar of ⊆ is just as wide as the sign, and far closer to it than to the next line."""
    sign = upper[0]
    is_alike = isinstance(sign, Mark) and len(upper) == 1 and abs(sign.width - bar.width) < 0.08 * bar.width
    return (
        is_alike and 0.6 * size < bar.width < 1.2 * size and bottom.top - bar.bottom > 2 * (bar.top - sign.bottom) > 0
    )


def _is_in_a_line(term: Sequence[Box], bar: Mark, nearby: Sequence[Box], size: float) -> bool:
    """Whether a character stands right beside the term and is no term of the next fraction."""
    box = around(term)
    beside = (
        item for item in nearby if isinstance(item, Mark) and item not in term and not bar.left < item.x < bar.right
    )
    return any(
        item.shared_width(box) > -0.3 * size
        and item.shared_height(box) > 0.6 * max(item.height, box.height)
        and item.width > 0.4 * item.height
        and not any(other.is_flat and other.shared_width(item) > 0 and abs(other.y - bar.y) < 3 for other in nearby)
        for item in beside
    )


def _is_spaced_as_a_fraction(bar: Mark, top: Box, bottom: Box, size: float) -> bool:
    above, below = bar.top - top.bottom, bottom.top - bar.bottom
    shorter, wider = min(top.height, bottom.height), max(top.width, bottom.width)
    if min(above, below) <= 0:
        # Where one term touches the bar, it is all set tight. Otherwise this is the top of a 7, under another line.
        close = above + below < 0.45 * size and shorter > 0.38 * size
    else:
        close = above + below < 1.75 * max(size, shorter) and shorter > 0.25 * size
    # The bar of ≤ or ± hugs its sign, far from the next line.
    balanced = below < 0.55 * size or above > 0.14 * size
    tall = bottom.bottom - top.top > 0.92 * size
    is_sign = wider < 0.36 * bar.width and max(top.height, bottom.height) < 0.65 * bar.width
    return close and balanced and tall and wider > bar.width - 1.3 * size and not is_sign


def _term(bar: Mark, side: Sequence[Box], size: float) -> list[Box]:
    """The numerator or denominator among the items on one side of the bar."""
    facing = _facing(bar, side, size)
    if not facing or -facing[0].shared_height(bar) > 1.2 * size:
        return []
    term = facing[:1]
    for item in facing[1:]:
        # The dot of an i, or a foot that has broken off.
        is_scrap = min(item.height, around(term).height) < 0.25 * size and item.width <= bar.width + 2
        # The head of a power whose foot has run into its base.
        is_torn = item.y < bar.y and item.height < 0.45 * size and term[0].x < item.x and item.right < bar.right + 2
        if item.shared_height(around(term)) > (-0.22 if is_scrap else -0.1 if is_torn else 0) * size:
            term.append(item)
    box = around(term)
    overhang = max(bar.left - box.left, box.right - bar.right)
    centred = abs(box.x - bar.x) < 0.2 * size + 0.1 * bar.width
    # Far from the bar, a term with close neighbours of its own is part of another line.
    runs_on = (
        -box.shared_height(bar) > 0.45 * size
        and bar.width < 1.5 * size
        and any(
            item not in term
            and item.shared_width(box) > -0.25 * size
            and abs(item.y - box.y) < 0.25 * size
            and item.height < 1.2 * size
            for item in side
        )
    )
    return term if overhang < 0.2 * size and centred and not runs_on else []


def _facing(bar: Mark, side: Sequence[Box], size: float) -> list[Box]:
    """What lies over or under the bar, nearest first, as far as a longer bar or a fraction that is as wide."""
    facing = sorted(
        (item for item in side if item.shared_width(bar) > 0.4 * min(item.width, bar.width)),
        key=lambda item: -item.shared_height(bar),
    )

    def may_nest(item: Box) -> bool:
        if isinstance(item, Structure):
            return not item.template.startswith(r"\frac") or item.width < bar.width - 3
        return not (isinstance(item, Mark) and is_bar(item, size) and item.width > bar.width + 2)

    return list(takewhile(may_nest, facing))
