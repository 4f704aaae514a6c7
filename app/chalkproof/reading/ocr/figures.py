"""What is drawn and not written: figures with their labels, frames, rules and bullets."""

from collections.abc import Mapping, Sequence

import numpy as np

from chalkproof.reading.ocr.lines import Line, phrases_of
from chalkproof.reading.ocr.marks import Box, Mark, Named, around, marks_in
from chalkproof.reading.ocr.radicals import RootSign


def is_drawn(mark: Mark, size: float) -> bool:
    """A figure, frame, button, rule or block of colour, as opposed to a character or a blank to fill in."""
    if isinstance(mark, RootSign | Named):
        return False
    if mark.height > 2.6 * size:
        return mark.height > 7 * size or mark.width > 1.4 * size
    if mark.height > 1.4 * size and mark.width > 1.5 * size:
        return bool(mark.mask.mean() > 0.76) or is_frame(mark, size)
    return mark.width > 14 * size and mark.height < 0.5 * size


def text_only(lines: Sequence[Line], figures: Sequence[Mark], size: float) -> list[Line]:
    """The lines without the figures' labels, and without specks and rules that stand alone."""
    phrases = [phrases_of(line, 1.4 * size) for line in lines]
    sentences = [box for line in phrases for phrase in line if (box := around(phrase)).width > 8 * size]
    framed = {figure: is_frame(figure, size) for figure in figures}
    tables = [figure for figure in figures if framed[figure] and _is_table(figure, lines)]
    framed = {figure: is_a_frame for figure, is_a_frame in framed.items() if figure not in tables}
    kept = []
    for line in phrases:
        text = [
            item
            for phrase in line
            if not _is_speck(phrase, size) and not _is_label(phrase, framed, sentences, size)
            for item in phrase
        ]
        lone_letter = bool(figures) and len(text) == 1 and isinstance(text[0], Mark)
        if any(item.height > 0.4 * size for item in text) and not lone_letter:
            kept.append(text)
    return kept


def without_bullet(line: Line, size: float) -> Line:
    first = line[0]
    if len(line) > 2 and isinstance(first, Mark) and line[1].left - first.right > 0.45 * size:
        blob = 0.8 < first.width / first.height < 1.25 and first.mask.mean() > 0.7
        if blob and first.mask[first.height // 5 : -first.height // 5, first.width // 5 : -first.width // 5].all():
            return line[1:]
    return line


def _is_table(frame: Mark, lines: Sequence[Line]) -> bool:
    """Ruled into cells, most of which hold something. Those of graph paper do not."""
    cells = [cell for cell in marks_in(~frame.mask, frame.left, frame.top, 100) if cell.mask.mean() > 0.8]
    places = [(item.x, item.y) for line in lines for item in line]
    filled = sum(any(cell.left < x < cell.right and cell.top < y < cell.bottom for x, y in places) for cell in cells)
    return filled >= max(4, 0.7 * len(cells))


def _is_speck(phrase: Line, size: float) -> bool:
    return all(max(item.width, item.height) < 0.3 * size for item in phrase)


def _is_label(phrase: Line, framed: Mapping[Mark, bool], sentences: Sequence[Box], size: float) -> bool:
    box = around(phrase)
    if any(abs(box.left - above.left) < 0.6 * size and 0 < box.top - above.bottom < 1.5 * size for above in sentences):
        return False
    for figure, is_a_frame in framed.items():
        gap = -min(figure.shared_width(box), figure.shared_height(box))
        inside = figure.left < box.x < figure.right and figure.top < box.y < figure.bottom
        if is_a_frame:
            if gap < 1.5 * size and box.width < (1.3 if inside else 4) * size:
                return True
        elif gap < 1.8 * size and box.width < (7 if inside else 4.5) * size:
            return True
    return False


def is_frame(figure: Mark, size: float) -> bool:
    """A box, card or table, which may hold text: nearly all its ink is in long level and upright rules."""
    rules = np.logical_or.outer(figure.mask.mean(axis=1) > 0.5, figure.mask.mean(axis=0) > 0.5)
    top, bottom = (half.mean(axis=1).max() > 0.6 for half in np.array_split(figure.mask, 2))
    return bool(top and bottom and (figure.mask & rules).sum() > 0.65 * figure.mask.sum()) and figure.width > 3 * size
