"""A page's marks, sorted into lines of text, the structures within them, and figures."""

from collections.abc import Sequence
from dataclasses import dataclass

from chalkproof.reading.ocr.bars import off_its_bar, with_bars_settled
from chalkproof.reading.ocr.delimiters import bracket_shape, system
from chalkproof.reading.ocr.figures import is_drawn, text_only, without_bullet
from chalkproof.reading.ocr.fractions import bar_and_clinging, fraction, is_bar
from chalkproof.reading.ocr.lines import Line, lines_of
from chalkproof.reading.ocr.marks import Box, Mark, Structure, gathered, type_size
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
    items = _with_structures(with_root_signs(marks, size), size, cancel)
    drawn = [item for item in items if isinstance(item, Mark) and is_drawn(item, size)]
    lines = [without_bullet(line, size) for line in lines_of((item for item in items if item not in drawn), size)]
    figures = [mark for mark in drawn if min(mark.width, mark.height) > 1.5 * size]
    return Layout(text_only(lines, figures, size), figures, size)


def _with_structures(marks: Sequence[Mark], size: float, cancel: Cancel) -> list[Box]:
    items: list[Box] = list(marks)
    # What is nested is narrower than what holds it, so the narrowest sign goes first; at a tie, a bar that is clear.
    for mark in sorted(marks, key=lambda mark: mark.width + (0 if mark.is_flat else 0.25 * size)):
        cancel.check()
        pieces = [mark] if isinstance(mark, RootSign) or is_bar(mark, size) else bar_and_clinging(mark, size)
        if pieces and mark in items:
            clinging = with_root_signs(pieces[1:], size)
            rest = [*(item for item in items if item is not mark), *clinging]
            for sign in (piece for piece in clinging if isinstance(piece, RootSign)):
                others = [item for item in rest if item is not sign]
                rest = gathered(others, inner) if (inner := _built_on(sign, others, size)) else rest
            built = _built_on(pieces[0], rest, size)
            if built and (len(pieces) == 1 or built.height > 1.4 * size):
                items = gathered(rest, built)
    for mark in marks:
        if mark.height > 1.8 * size and bracket_shape(mark) == "{" and (built := system(mark, items, size)):
            items = gathered([item for item in items if item is not mark], built)
    return with_bars_settled([piece for item in items for piece in off_its_bar(item, size)], size)


def _built_on(sign: Mark, items: Sequence[Box], size: float) -> Structure | None:
    left, top, right, bottom = sign.left - 3 * size, sign.top - 4 * size, sign.right + 3 * size, sign.bottom + 4 * size
    nearby = [i for i in items if i.bottom > top and i.top < bottom and i.right > left and i.left < right]
    nearby = [item for item in nearby if not (isinstance(item, Mark) and is_drawn(item, size))]
    if isinstance(sign, RootSign):
        return root(sign, nearby)
    return fraction(sign, [item for item in nearby if not isinstance(item, RootSign)], size)
