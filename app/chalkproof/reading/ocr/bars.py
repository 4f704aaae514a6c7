"""Long level bars that belong to no fraction or root."""

from collections.abc import Sequence

import numpy as np

from chalkproof.reading.ocr.faint_arrows import ARROW
from chalkproof.reading.ocr.fractions import is_bar
from chalkproof.reading.ocr.marks import Box, Mark, Named, around, gathered, structure


def with_bars_settled(items: list[Box], size: float) -> list[Box]:
    """A long bar that is no fraction's is an overline, an underline (which says nothing) or a blank."""
    for bar in [item for item in items if isinstance(item, Mark) and item.width > 1.2 * size and is_bar(item, size)]:
        spanned = [item for item in items if bar.left < item.x < bar.right and item.height > 0.28 * size]
        over = [item for item in spanned if item.y < bar.y and item.shared_height(bar) > -0.4 * size]
        under = [item for item in spanned if item.y > bar.y and item.shared_height(bar) > -0.4 * size]
        rest = [item for item in items if item is not bar]
        is_long = bar.width > 1.42 * size or sum(item.height > 0.62 * size for item in under) > 1
        if (
            under
            and (_is_named_arrow(bar) or not over)
            and is_long
            and bar.width < 5 * size
            and around(under).width > 0.7 * bar.width
        ):
            items = gathered(rest, structure(_overline_or_arrow(bar), [bar], under, axis=around(under).y))
        elif (
            over
            and not under
            and around(over).width > 0.7 * bar.width
            and bar.width > 3 * size
            and not _heads_a_term(bar, spanned, size)
        ):
            items = rest
    return items


def _heads_a_term(bar: Box, spanned: Sequence[Box], size: float) -> bool:
    """Whether something short is centred below the bar, which may then be a fraction's after all."""
    below = [item for item in spanned if item.y > bar.y and item.shared_height(bar) > -1.2 * size]
    return bool(below) and around(below).width < 0.8 * bar.width and abs(around(below).x - bar.x) < size


def _is_named_arrow(bar: Mark) -> bool:
    return isinstance(bar, Named) and bar.name == ARROW


def _overline_or_arrow(bar: Mark) -> str:
    """The barbs of a small arrow are too faint to trace, but leave its right end thicker."""
    left, right = (half.any(axis=1).sum() for half in np.array_split(bar.mask, 2, axis=1))
    return r"\overrightarrow{%s}" if right > 1.5 * left or _is_named_arrow(bar) else r"\overline{%s}"
