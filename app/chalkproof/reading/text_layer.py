"""The lines of a PDF's own text that can be trusted. Whatever is built up, drawn or oddly coded is left to OCR."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise

import numpy as np

from chalkproof.reading.formats.pdf_letters import Letter
from chalkproof.reading.ocr.alphabet import folded, is_chinese, is_known
from chalkproof.reading.ocr.latex import formula
from chalkproof.reading.ocr.marks import Box, Pixels, around
from chalkproof.reading.ocr.prose import prose
from chalkproof.reading.ocr.tokens import Token

_INK = 170
_RAISED = dict(zip("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ", "0123456789+-n", strict=True))
_LOWERED = dict(zip("₀₁₂₃₄₅₆₇₈₉", "0123456789", strict=True))
# Each has a reach that the text layer does not tell.
_BUILT_UP = frozenset("√^~`\\")


def sound_lines(letters: Sequence[Letter], grey: Pixels) -> list[tuple[str, Box]]:
    """Each trusted line as prose, with its box on the rendered page."""
    stray, rows = stray_ink(letters, grey), rows_of(letters)
    lines = []
    for index, row in enumerate(rows):
        box, size = around(letter.box for letter in row), max(letter.size for letter in row)
        neighbours = [
            around(each.box for each in other) for other in rows[max(index - 1, 0) : index + 2] if other is not row
        ]
        # Limits and stacked terms stand closer than lines do, and a figure's labels are short and near its strokes.
        is_short = box.width < 6 * size or any(b.box.left - a.box.right > 2 * size for a, b in pairwise(row))
        is_stacked = any(
            other.shared_height(box) > -0.3 * size and min(other.width, box.width) < 4 * size and other.left != box.left
            for other in neighbours
            if abs(other.left - box.left) > size
        )
        reach = round((1.2 if is_short else 0.45) * size)
        is_shown = all((grey[_grown(letter.box, 1, 1)] < 225).any() for letter in row)
        if is_shown and not is_stacked and not stray[_grown(box, len(grey), reach)].any() and (tokens := _tokens(row)):
            lines.append((prose(tokens), box))
    return lines


def stray_ink(letters: Sequence[Letter], grey: Pixels) -> Pixels:
    """Where there is ink that is no letter."""
    stray = grey < _INK
    for letter in letters:
        stray[_grown(letter.box, 2, 2)] = False
    return stray


def erased(grey: Pixels, boxes: Sequence[Box]) -> Pixels:
    rest = np.array(grey)
    for box in boxes:
        rest[_grown(box, 2, 2)] = 255
    return rest


def _grown(box: Box, across: int, down: int) -> tuple[slice, slice]:
    return np.s_[max(box.top - down, 0) : box.bottom + down, max(box.left - across, 0) : box.right + across]


def rows_of(letters: Sequence[Letter]) -> list[list[Letter]]:
    """Letters whose bodies overlap in height share a row."""
    rows: list[list[Letter]] = []
    reach = -np.inf
    for letter in sorted(letters, key=lambda letter: letter.baseline - 0.7 * letter.size):
        if letter.baseline - 0.7 * letter.size > reach:
            rows.append([])
        rows[-1].append(letter)
        reach = max(reach, letter.baseline)
    return [sorted(row, key=lambda letter: letter.start) for row in rows]


def _tokens(row: Sequence[Letter]) -> list[Token] | None:
    """None unless every letter is known, and stands on the baseline or is a plain power or subscript."""
    baseline = Counter(
        round(letter.baseline) for letter in sorted(row, key=lambda each: -each.size)[: len(row) // 2 + 1]
    )
    level = baseline.most_common(1)[0][0]
    size = max(letter.size for letter in row if round(letter.baseline) == level)
    placed = [(_script(letter, level, size), letter) for letter in row]
    is_overprinted = any(
        a.box.shared_width(b.box) > 0.7 * min(a.box.width, b.box.width) and "f" not in a.text + b.text
        for a, b in pairwise(row)
        if a.box != b.box and b.text not in ".,"
    )
    if is_overprinted or any(script is None for script, _ in placed):
        return None
    tokens: list[Token] = []
    end = row[0].start
    for script, group in groupby(placed, key=lambda pair: pair[0]):
        run = [letter for _, letter in group]
        plain = []
        for letter in run:
            gap, end = letter.start - end, letter.end
            plain.append(Token(_character(letter.text), letter.box, gap > 0.14 * size, after_gap=gap > 0.9 * size))
        if not all(is_known(token.text) and len(token.text) == 1 and token.text not in _BUILT_UP for token in plain):
            return None
        if not script or all(token.text in "°'" for token in plain):
            tokens += plain
        elif (
            tokens
            and not tokens[-1].is_structure
            and max(each.baseline for each in run) - min(each.baseline for each in run) < 1
        ):
            tokens.append(replace(plain[0], text=f"{script}{{{formula(plain)}}}", after_space=False))
        else:
            return None
    return tokens


def _script(letter: Letter, level: float, size: float) -> str | None:
    """“^” for a power, “_” for a subscript, nothing on the baseline, and None anywhere else."""
    rise = (level - letter.baseline) / size
    if abs(rise) < 0.08 and letter.box.height < 1.25 * size:
        return "^" if letter.text in _RAISED else "_" if letter.text in _LOWERED else ""
    if letter.size > 0.86 * size or is_chinese(letter.text):
        return None
    return "^" if 0.2 < rise < 0.6 else "_" if -0.35 < rise < 0 else None


def _character(text: str) -> str:
    if text in "∘◦":
        return "°"
    # Folding drops accents, which in a text layer are no slip of the reader's.
    if any(map(unicodedata.combining, unicodedata.normalize("NFD", text))):
        return text
    return _RAISED.get(text) or _LOWERED.get(text) or folded(folded(text))
