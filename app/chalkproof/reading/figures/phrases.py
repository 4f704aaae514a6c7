"""Which characters stand together as one label."""

from collections.abc import Callable, Sequence

import numpy as np

from chalkproof.reading.figures.shapes import middle_of, sampled
from chalkproof.reading.ocr.marks import Box, Mark, Pixels, around

# In type sizes.
_SPACE, WIDE_SPACE = 0.66, 1.5


def phrases_in(items: Sequence[Box], drawing: Pixels, size: float) -> list[list[Box]]:
    """No label reaches across a stroke of the drawing."""

    def are_close(first: Sequence[Box], second: Sequence[Box]) -> bool:
        one, other = around(first), around(second)
        is_stacked = one.shared_width(other) > 0 and one.shared_height(other) > -0.3 * size
        is_accent = is_stacked and min(one.height, other.height) < 0.5 * size
        is_loose = _is_open(first, size) or _begins_with_a_sign(second, size)
        is_raised = other.height < 0.6 * size and one.x < other.x and 0 < one.y - other.y < size
        is_a_script = is_raised and min(one.shared_width(other), one.shared_height(other)) > -0.3 * size
        if not (is_accent or is_a_script) and not follow(one, other, (WIDE_SPACE if is_loose else _SPACE) * size):
            return False
        start, end = max(first, key=lambda item: item.right), min(second, key=lambda item: item.left)
        return not sampled(drawing, np.linspace(middle_of(start), middle_of(end), 40)).any()

    return _merged([[item] for item in sorted(items, key=lambda item: item.left)], are_close)


def _merged(groups: list[list[Box]], are_close: Callable[[list[Box], list[Box]], bool]) -> list[list[Box]]:
    kept: list[list[Box]] = []
    for group in groups:
        if host := next((earlier for earlier in reversed(kept) if are_close(earlier, group)), None):
            host += group
        else:
            kept.append(group)
    return kept if len(kept) == len(groups) else _merged(kept, are_close)


def follow(one: Box, other: Box, gap: float) -> bool:
    """Whether the two stand in one row, with less than the gap between them."""
    return one.shared_width(other) > -gap and one.shared_height(other) > 0.2 * min(one.height, other.height)


def _is_open(phrase: Sequence[Box], size: float) -> bool:
    """Whether it ends in a comma or a sign, which some typefaces leave wide spaces round."""
    last = max(phrase, key=lambda item: item.right)
    is_a_comma = last.height < 0.55 * size and last.width < last.height and last.top > around(phrase).y
    return is_a_comma or _is_a_sign(last, phrase) or (last.is_flat and len(phrase) > 2)


def _begins_with_a_sign(phrase: Sequence[Box], size: float) -> bool:
    """A minus that clings to its number is no link to what goes before."""
    first, *others = sorted(phrase, key=lambda item: item.left)
    return _is_a_sign(first, phrase) or (first.is_flat and bool(others) and others[0].left - first.right > size / 2)


def _is_a_sign(item: Box, phrase: Sequence[Box]) -> bool:
    """A plus, or one bar of an equals sign."""
    if item.is_flat or not isinstance(item, Mark):
        return sum(other.is_flat and other.shared_width(item) > 0 for other in phrase) == 2
    return bool(item.mask.mean() < 0.4 and item.mask[item.height // 2].all() and item.mask[:, item.width // 2].all())
