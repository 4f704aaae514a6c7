"""A page's marks, sorted into lines of text, the structures within them, and figures."""

from collections.abc import Sequence
from dataclasses import dataclass

from chalkproof.reading.ocr.accents import is_arrow, with_long_arrows
from chalkproof.reading.ocr.annotations import without_annotations
from chalkproof.reading.ocr.bars import with_bars_settled
from chalkproof.reading.ocr.delimiters import bracket_shape, matrix, system
from chalkproof.reading.ocr.figures import is_drawn, text_only, without_bullet
from chalkproof.reading.ocr.fractions import bar_and_clinging, fraction, is_bar
from chalkproof.reading.ocr.lines import Line, lines_of
from chalkproof.reading.ocr.marks import Box, Mark, Named, Structure, gathered, type_size
from chalkproof.reading.ocr.operators import operator
from chalkproof.reading.ocr.radicals import RootSign, root, with_root_signs
from chalkproof.system.cancelling import Cancel


@dataclass(frozen=True)
class Layout:
    lines: list[Line]
    figures: list[Mark]
    size: float


def lay_out(marks: Sequence[Mark], cancel: Cancel) -> Layout:
    size = type_size(marks)
    if not size:
        return Layout([], [], size)
    items = with_structures(without_annotations(marks, size), size, cancel)
    drawn = [item for item in items if isinstance(item, Mark) and is_drawn(item, size)]
    lines = [without_bullet(line, size) for line in lines_of((item for item in items if item not in drawn), size)]
    figures = [mark for mark in drawn if min(mark.width, mark.height) > 1.5 * size]
    return Layout(text_only(lines, figures, size), figures, size)


def with_structures(marks: Sequence[Mark], size: float, cancel: Cancel) -> list[Box]:
    named = [mark for mark in marks if isinstance(mark, Named)]
    marks = [mark for mark in marks if not isinstance(mark, Named)]
    marks = _with_long_bars_freed(with_root_signs(marks, size), size)
    items = [*with_long_arrows(marks, size), *named]
    for mark in sorted(marks, key=lambda mark: _turn_of(mark, size)):
        cancel.check()
        if isinstance(mark, RootSign) or is_bar(mark, size):
            items = _with_structure_of(mark, items, size)
        elif (pieces := bar_and_clinging(mark, size)) and mark in items:
            items = _with_joined_fraction(pieces, _without(mark, items), size) or items
    for mark in (*marks, *named):
        if (built := operator(mark, items, size)) and mark in items:
            items = gathered(_without(mark, items), built)
        elif mark.height > 1.8 * size and (found := matrix(mark, items, size)):
            items = gathered(_without(found[1], _without(mark, items)), found[0])
    for mark in marks:
        if mark.height > 1.8 * size and bracket_shape(mark) == "{" and (built := system(mark, items, size)):
            items = gathered(_without(mark, items), built)
    return with_bars_settled(items, size)


def _turn_of(sign: Mark, size: float) -> float:
    """What is nested is narrower than what holds it, so the narrowest goes first; at a tie a root, then a clear bar."""
    return sign.width + size * (-0.2 if isinstance(sign, RootSign) else 0 if sign.is_flat else 0.25)


def _with_long_bars_freed(marks: Sequence[Mark], size: float) -> list[Mark]:
    """A bar longer than any character is no part of what touches it."""
    freed: list[Mark] = []
    for mark in marks:
        is_long = (
            mark.width > 1.7 * size
            and not is_arrow(mark, size)
            and not isinstance(mark, RootSign)
            and not is_drawn(mark, size)
        )
        pieces = bar_and_clinging(mark, size) if is_long and not _is_a_word(mark, marks, size) else []
        freed += pieces or [mark]
    return with_root_signs(freed, size) if set(freed) - set(marks) else freed


def _is_a_word(mark: Mark, marks: Sequence[Mark], size: float) -> bool:
    """Whether its bar is only serifs that have run together, level with the feet of the next letter."""
    beside = (other for other in marks if -0.3 * size < other.shared_width(mark) < 0.1 * size)
    return mark.width < 4 * size and any(
        abs(other.bottom - mark.bottom) < 3 and other.height > 0.5 * size for other in beside
    )


def _with_structure_of(sign: Mark, items: list[Box], size: float) -> list[Box]:
    others = _without(sign, items)
    built = _built_on(sign, others, size) if len(others) < len(items) else None
    return gathered(others, built) if built else items


def _with_joined_fraction(pieces: Sequence[Mark], others: Sequence[Box], size: float) -> list[Box] | None:
    """The items, if the first piece is the bar of a fraction whose terms the other pieces belong to."""
    bar, clinging = pieces[0], with_root_signs(pieces[1:], size)
    items = [*others, *clinging]
    for sign in (piece for piece in clinging if isinstance(piece, RootSign)):
        items = _with_structure_of(sign, items, size)
    built = _built_on(bar, items, size)
    return gathered(items, built) if built and built.height > 1.2 * size else None


def _without(mark: Mark, items: Sequence[Box]) -> list[Box]:
    return [item for item in items if item is not mark]


def _built_on(sign: Mark, items: Sequence[Box], size: float) -> Structure | None:
    left, top, right, bottom = sign.left - 3 * size, sign.top - 4 * size, sign.right + 3 * size, sign.bottom + 4 * size
    nearby = [i for i in items if i.bottom > top and i.top < bottom and i.right > left and i.left < right]
    nearby = [item for item in nearby if not (isinstance(item, Mark) and is_drawn(item, size))]
    if isinstance(sign, RootSign):
        return root(sign, nearby)
    return fraction(sign, [item for item in nearby if not isinstance(item, RootSign)], size)
