"""A page's marks, sorted into lines of text, the structures within them, and figures."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from chalkproof.reading.ocr.delimiters import bracket_shape, system
from chalkproof.reading.ocr.fractions import bar_and_clinging, fraction, is_bar
from chalkproof.reading.ocr.lines import Line, lines_of, phrases_of
from chalkproof.reading.ocr.marks import Box, Mark, Structure, around, structure, type_size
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
    drawn = [item for item in items if isinstance(item, Mark) and _is_drawn(item, size)]
    lines = lines_of((item for item in items if item not in drawn), size)
    figures = [mark for mark in drawn if min(mark.width, mark.height) > 1.5 * size]
    return Layout(_text_only(lines, figures, size), figures, size)


def _with_structures(marks: Sequence[Mark], size: float, cancel: Cancel) -> list[Box]:
    items: list[Box] = list(marks)
    # What is nested is narrower than what holds it, so the narrowest sign goes first.
    for mark in sorted(marks, key=lambda mark: mark.width):
        cancel.check()
        pieces = [mark] if isinstance(mark, RootSign) or is_bar(mark, size) else bar_and_clinging(mark, size)
        if pieces and mark in items:
            rest = [*(item for item in items if item is not mark), *with_root_signs(pieces[1:], size)]
            for sign in [item for item in rest[len(items) - 1 :] if isinstance(item, RootSign)]:
                others = [item for item in rest if item is not sign]
                rest = _replaced(others, inner) if (inner := _built_on(sign, others, size)) else rest
            built = _built_on(pieces[0], rest, size)
            if built and (len(pieces) == 1 or built.height > 1.4 * size):
                items = _replaced(rest, built)
    for mark in marks:
        if mark.height > 1.8 * size and bracket_shape(mark) == "{" and (built := system(mark, items, size)):
            items = _replaced([item for item in items if item is not mark], built)
    return _with_rules(items, size)


def _replaced(items: Sequence[Box], built: Structure) -> list[Box]:
    used = {item for row in built.rows for item in row}
    return [*(item for item in items if item not in used), built]


def _with_rules(items: list[Box], size: float) -> list[Box]:
    """A long bar that is no fraction's is an overline, an underline (which says nothing) or a blank."""
    for bar in [item for item in items if isinstance(item, Mark) and item.width > 1.6 * size and is_bar(item, size)]:
        spanned = [item for item in items if bar.left < item.x < bar.right and item.height > 0.4 * size]
        over = [item for item in spanned if item.y < bar.y and item.shared_height(bar) > -0.4 * size]
        under = [item for item in spanned if item.y > bar.y and item.shared_height(bar) > -0.4 * size]
        rest = [item for item in items if item is not bar]
        if under and not over and bar.width < 5 * size and around(under).width > 0.7 * bar.width:
            items = _replaced(rest, structure(r"\overline{%s}", [bar], under, axis=around(under).y))
        elif over and not under and around(over).width > 0.7 * bar.width and bar.width > 3 * size:
            items = rest
    return items


def _built_on(sign: Mark, items: Sequence[Box], size: float) -> Structure | None:
    left, right = sign.left - 3 * size, sign.right + 3 * size
    nearby = [item for item in items if item.right > left and item.left < right]
    nearby = [item for item in nearby if not (isinstance(item, Mark) and _is_drawn(item, size))]
    if isinstance(sign, RootSign):
        return root(sign, nearby)
    return fraction(sign, [item for item in nearby if not isinstance(item, RootSign)], size)


def _is_drawn(mark: Mark, size: float) -> bool:
    """A figure, frame, rule or block of colour, as opposed to a character or a blank to fill in."""
    if isinstance(mark, RootSign):
        return False
    if mark.height > 2.6 * size:
        return mark.height > 7 * size or mark.width > 1.4 * size
    solid = min(mark.width, mark.height) > 0.65 * size and mark.mask.mean() > 0.76
    return bool(solid or mark.width > 14 * size or (mark.width > 3 * size and mark.height > 1.7 * size))


def _text_only(lines: Sequence[Line], figures: Sequence[Mark], size: float) -> list[Line]:
    """The lines without the figures' labels, and without specks and rules that stand alone."""
    phrases = [phrases_of(line, 1.8 * size) for line in lines]
    sentences = [box for line in phrases for phrase in line if (box := around(phrase)).width > 8 * size]
    kept = []
    for line in phrases:
        text = [
            item
            for phrase in line
            if not _is_speck(phrase, size) and not _is_label(phrase, figures, sentences, size)
            for item in phrase
        ]
        lone_letter = bool(figures) and len(text) == 1 and isinstance(text[0], Mark)
        if any(item.height > 0.4 * size for item in text) and not lone_letter:
            kept.append(text)
    return kept


def _is_speck(phrase: Line, size: float) -> bool:
    return all(max(item.width, item.height) < 0.3 * size for item in phrase)


def _is_label(phrase: Line, figures: Sequence[Mark], sentences: Sequence[Box], size: float) -> bool:
    box = around(phrase)
    if any(abs(box.left - above.left) < 0.6 * size and 0 < box.top - above.bottom < 1.5 * size for above in sentences):
        return False
    for figure in figures:
        gap = -min(figure.shared_width(box), figure.shared_height(box))
        inside = figure.left < box.x < figure.right and figure.top < box.y < figure.bottom
        if _is_frame(figure, size):
            if gap < 1.5 * size and box.width < (1.3 if inside else 4) * size:
                return True
        elif gap < 1.8 * size and box.width < (7 if inside else 4.5) * size:
            return True
    return False


def _is_frame(figure: Mark, size: float) -> bool:
    """A box, card or table, which may hold text: nearly all its ink is in long level and upright rules."""
    rules = np.logical_or.outer(figure.mask.mean(axis=1) > 0.5, figure.mask.mean(axis=0) > 0.5)
    return bool((figure.mask & rules).sum() > 0.75 * figure.mask.sum()) and figure.width > 4 * size
