"""A page's marks, sorted into lines of text, the structures within them, and figures."""

from collections.abc import Sequence
from dataclasses import dataclass

from chalkproof.reading.ocr.bars import off_its_bar, with_bars_settled
from chalkproof.reading.ocr.delimiters import bracket_shape, matrix, system
from chalkproof.reading.ocr.figures import is_drawn, text_only, without_bullet
from chalkproof.reading.ocr.fractions import bar_and_clinging, fraction, is_bar
from chalkproof.reading.ocr.lines import Line, lines_of
from chalkproof.reading.ocr.marks import Box, Mark, Structure, gathered, type_size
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
    items = with_structures(marks, size, cancel)
    drawn = [item for item in items if isinstance(item, Mark) and is_drawn(item, size)]
    lines = [without_bullet(line, size) for line in lines_of((item for item in items if item not in drawn), size)]
    figures = [mark for mark in drawn if min(mark.width, mark.height) > 1.5 * size]
    return Layout(text_only(lines, figures, size), figures, size)


def with_structures(marks: Sequence[Mark], size: float, cancel: Cancel) -> list[Box]:
    marks = with_root_signs(marks, size)
    items: list[Box] = list(marks)
    # What is nested is narrower than what holds it, so the narrowest sign goes first; at a tie, a bar that is clear.
    for mark in sorted(marks, key=lambda mark: mark.width + (0 if mark.is_flat else 0.25 * size)):
        cancel.check()
        if isinstance(mark, RootSign) or is_bar(mark, size):
            items = _with_structure_of(mark, items, size)
        elif (pieces := bar_and_clinging(mark, size)) and mark in items:
            items = _with_joined_fraction(pieces, _without(mark, items), size) or items
    for mark in marks:
        if (built := operator(mark, items, size)) and mark in items:
            items = gathered(_without(mark, items), built)
        elif mark.height > 1.8 * size and (found := matrix(mark, items, size)):
            items = gathered(_without(found[1], _without(mark, items)), found[0])
    for mark in marks:
        if mark.height > 1.8 * size and bracket_shape(mark) == "{" and (built := system(mark, items, size)):
            items = gathered(_without(mark, items), built)
    return with_bars_settled([piece for item in items for piece in off_its_bar(item, size)], size)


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
    return gathered(items, built) if built and built.height > 1.4 * size else None


def _without(mark: Mark, items: Sequence[Box]) -> list[Box]:
    return [item for item in items if item is not mark]


def _built_on(sign: Mark, items: Sequence[Box], size: float) -> Structure | None:
    left, top, right, bottom = sign.left - 3 * size, sign.top - 4 * size, sign.right + 3 * size, sign.bottom + 4 * size
    nearby = [i for i in items if i.bottom > top and i.top < bottom and i.right > left and i.left < right]
    nearby = [item for item in nearby if not (isinstance(item, Mark) and is_drawn(item, size))]
    if isinstance(sign, RootSign):
        return root(sign, nearby)
    return fraction(sign, [item for item in nearby if not isinstance(item, RootSign)], size)
