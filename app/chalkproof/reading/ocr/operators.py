"""Integrals and sums, known by the shapes of their signs, with their limits."""

from collections.abc import Sequence

import numpy as np

from chalkproof.reading.ocr.lines import phrases_of
from chalkproof.reading.ocr.marks import Box, Mark, Named, Structure, around, structure


def operator(sign: Mark, items: Sequence[Box], size: float) -> Structure | None:
    if sign.height < 1.25 * size or not sign.mask.any(axis=1).all():
        return None
    if isinstance(sign, Named):
        name = {"∫": r"\int", "∑": r"\sum"}.get(sign.name)
    else:
        name = r"\int" if _is_integral(sign, size) else r"\sum" if _is_sigma(sign) else None
    if name is None:
        return None
    others = sorted((item for item in items if item is not sign), key=lambda item: item.left)
    lower, upper = _beside(sign, others, size)
    if name == r"\sum" and not (lower and upper):
        lower, upper = _stacked(sign, others, size)
    if lower and upper:
        return structure(name + "_{%s}^{%s}", [sign], lower, upper, axis=sign.y)
    if not lower and not upper:
        return structure(name + " ", [sign], axis=sign.y)
    # With one limit missing the sign is left unread, which raises a doubt.
    return None


def _spine(mark: Mark, *shares: float) -> list[float]:
    """Where the ink is, as a share of the width, at each of these shares of the height."""
    return [float(np.flatnonzero(mark.mask[int(share * (mark.height - 1))]).mean()) / mark.width for share in shares]


def _is_integral(mark: Mark, size: float) -> bool:
    """A long S: steeper in the middle than a slash, and without the crossbar of an f."""
    top, upper, lower, foot = _spine(mark, 0.03, 0.25, 0.75, 0.97)
    widths = mark.mask[mark.height // 5 : -mark.height // 5].sum(axis=1)
    is_long = mark.height > 1.45 * size and 0.2 < mark.width / mark.height < 0.62
    is_plain = widths.max() < 1.5 * np.median(widths) + 1
    return bool(is_long and is_plain and top - foot > 0.5 and 0 <= upper - lower < 0.38 and top > upper + 0.12)


def _is_sigma(mark: Mark) -> bool:
    upper, middle, lower = _spine(mark, 0.3, 0.5, 0.7)
    edge = max(2, mark.height // 12)
    has_bars = min(mark.mask[:edge].any(axis=0).mean(), mark.mask[-edge:].any(axis=0).mean()) > 0.8
    is_thin = mark.mask[int(0.3 * mark.height) : int(0.7 * mark.height)].mean(axis=1).max() < 0.3
    return bool(0.7 < mark.width / mark.height < 1.2 and has_bars and is_thin and middle - max(upper, lower) > 0.08)


def _beside(sign: Mark, items: Sequence[Box], size: float) -> tuple[list[Box], list[Box]]:
    """The limits at the sign's foot and head, which end where the first thing on its axis begins."""
    after = [item for item in items if item.x > sign.x and sign.top - 0.2 * size < item.y < sign.bottom + 0.2 * size]
    on_axis = [item.left for item in after if abs(item.y - sign.y) < 0.2 * sign.height]
    limits = [item for item in after if item.left < min(on_axis, default=sign.right + 4 * size)]
    lower, upper = ([item for item in limits if (item.y > sign.y) == is_low] for is_low in (True, False))
    starts = [limit[0].left for limit in (lower, upper) if limit]
    return (lower, upper) if max(starts, default=0) < sign.right + 0.6 * size else ([], [])


def _stacked(sign: Mark, items: Sequence[Box], size: float) -> tuple[list[Box], list[Box]]:
    below = [item for item in items if 0 < item.y - sign.bottom < 1.4 * size]
    above = [item for item in items if 0 < sign.top - item.y < 1.1 * size]
    return _centred(sign, below, size), _centred(sign, above, size)


def _centred(sign: Mark, row: Sequence[Box], size: float) -> list[Box]:
    phrases = phrases_of(row, 0.5 * size)
    return next((phrase for phrase in phrases if abs(around(phrase).x - sign.x) < 0.3 * size), [])
