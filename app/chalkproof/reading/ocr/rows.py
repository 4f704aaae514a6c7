"""Reading one row: several views of it are put to the vote, and its structures are read in turn."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import median

from chalkproof.reading.ocr.alphabet import UNREAD, is_chinese, is_known
from chalkproof.reading.ocr.context import in_context
from chalkproof.reading.ocr.glyphs import Glyph
from chalkproof.reading.ocr.latex import formula
from chalkproof.reading.ocr.marks import Box, Mark, Structure, around, type_size
from chalkproof.reading.ocr.page import Page
from chalkproof.reading.ocr.scripts import POWER, SUBSCRIPT, Piece, box_of, with_scripts
from chalkproof.reading.ocr.shapes import AXIS, Frame, evident, fits, frames_of, in_its_case, is_plain_bar
from chalkproof.reading.ocr.tokens import SURE, Doubt, Token
from chalkproof.reading.ocr.views import VIEWS, look
from chalkproof.system.cancelling import Cancel

_LOOK_ALIKES_IN_FORMULAS = {"一": "-", "二": "=", "十": "+", "丨": "|", "。": ".", "、": ","}


@dataclass(frozen=True)
class RowReader:
    page: Page
    cancel: Cancel

    def legibility(self, items: Sequence[Box], size: float) -> float:
        """From 0 to 1, how much of the row one look explains: low for print that is upside down."""
        marks = [item for item in items if isinstance(item, Mark)]
        if not marks:
            return 0.0
        pieces = with_scripts(look(self.page, marks, size, VIEWS[0], self.cancel), size)
        glyphs = [piece for piece in pieces if isinstance(piece, Glyph)]
        judged = zip(glyphs, _frames(glyphs, size), strict=True)
        return sum(glyph.support * _stands(glyph, frame) for glyph, frame in judged) / len(glyphs)

    def read(self, items: Sequence[Box], size: float, *, nested: bool = False) -> list[Token]:
        """`size` is the type size around the row, which counts where the row's own ink says too little."""
        marks = [item for item in items if isinstance(item, Mark)]
        structures: list[Piece] = [item for item in items if isinstance(item, Structure)]
        first = look(self.page, marks, _own_size(marks, size), VIEWS[0], self.cancel) if marks else []
        pieces = with_scripts(sorted([*first, *structures], key=lambda piece: box_of(piece).x), size)
        glyphs = [piece for piece in pieces if isinstance(piece, Glyph)]
        size = median(frame.size for frame in _frames(glyphs, size)) if glyphs else size
        tokens = [_token(glyph) for glyph in self._voted(glyphs, size, nested) if not _is_dust(glyph, size)]
        tokens += [self._structure(piece, size) for piece in pieces if isinstance(piece, Structure)]
        tokens.sort(key=lambda token: token.box.left if token.text[0] in "^_" else token.box.x)
        return in_context(tokens, size, nested=nested)

    def _voted(self, first: list[Glyph], size: float, nested: bool) -> list[Glyph]:
        marks = [mark for glyph in first for mark in glyph.marks]
        readings = [_judged(first, size, nested)]
        voted = readings[0]
        for view in VIEWS[1:] if marks else ():
            readings.append(_judged(look(self.page, marks, size, view, self.cancel), size, nested))
            voted = max((_backed(reading, readings) for reading in readings), key=_support)
            if len(readings[0]) == len(readings[1]) and all(g.support > 0.8 or is_chinese(g.text) for g in voted):
                break
        return voted

    def _structure(self, found: Structure, size: float) -> Token:
        inner = 0.7 * size if found.template in (POWER, SUBSCRIPT) else size
        rows = [self.read(row, inner, nested=True) for row in found.rows]
        doubts = tuple(doubt for row in rows for token in row for doubt in token.doubts)
        # Words do stand in fractions, but a lone Chinese character is a small fraction that has run together.
        if not all(rows) or any(sum(is_chinese(token.text) for token in row) == 1 for row in rows):
            doubts += (Doubt("unread", found),)
        latex = found.template % tuple(formula(row) for row in rows)
        return Token("'" if latex == "^{'}" else latex, found, doubts=doubts)


def _own_size(marks: Sequence[Mark], size: float) -> float:
    own = type_size(marks) or size
    return own if len(marks) > 5 else min(max(own, 0.7 * size), 1.2 * size)


def _frames(glyphs: Sequence[Glyph], size: float) -> list[Frame]:
    """The frame at each glyph, from the nearest characters whose stance is certain."""
    certain = [glyph for glyph in glyphs if len(frames_of(glyph)) == 1]
    anchors = [(glyph.ink.x, frames_of(glyph)[0]) for glyph in certain]
    # Maths is often set in another size than the Chinese around it.
    latin = [anchor for anchor, glyph in zip(anchors, certain, strict=True) if not is_chinese(glyph.text)]
    if not anchors:
        options = [(glyph.ink.x, found) for glyph in glyphs if (found := frames_of(glyph))]
        anchors = [(x, min(found, key=lambda frame: abs(frame.size / size - 1.08))) for x, found in options]
    if not anchors:
        tallest = max((glyph.ink for glyph in glyphs), key=lambda ink: (ink.height > 0.3 * size, ink.width))
        small = max(tallest.width, tallest.height) < 0.45 * size and not tallest.is_flat
        return [Frame(tallest.bottom if small else tallest.y + AXIS * size, size)] * len(glyphs)
    frames = []
    for glyph in glyphs:
        close = [anchor for anchor in latin if abs(anchor[0] - glyph.ink.x) < 5 * size]
        kin = close if close and not is_chinese(glyph.text) else anchors
        near = [frame for _, frame in sorted(kin, key=lambda anchor: abs(anchor[0] - glyph.ink.x))[:7]]
        frames.append(Frame(median(frame.baseline for frame in near[:3]), median(frame.size for frame in near)))
    return frames


def _stands(glyph: Glyph, frame: Frame) -> bool:
    level = [abs(frame.height_of(own.baseline)) < 0.15 for own in frames_of(glyph)]
    return is_known(glyph.text) and fits(glyph.text, glyph, frame) and (any(level) or not level)


def _judged(glyphs: Sequence[Glyph], size: float, nested: bool) -> list[Glyph]:
    """The glyphs, with only the candidates that their shapes allow."""
    judged = []
    spelling = "".join(glyph.text if glyph.support > 0.9 else " " for glyph in glyphs)
    # Ligatures and kerning leave the letters of a word with odd shares of its ink.
    in_words = {at for word in re.finditer("[a-z]{4,}", spelling) for at in range(word.start(), word.end() - 1)}
    for at, (glyph, frame) in enumerate(zip(glyphs, _frames(glyphs, size) if glyphs else (), strict=True)):
        if at in in_words:
            judged.append(glyph)
            continue
        scores: dict[str, float] = defaultdict(float)
        for text, score in ({sign: 1.0} if (sign := evident(glyph, frame)) else glyph.scores).items():
            text = in_its_case(_LOOK_ALIKES_IN_FORMULAS.get(text, text) if nested else text, glyph, frame)
            text = "|" if text == "1" and is_plain_bar(glyph.ink) else text
            if sign or (is_known(text) and fits(text, glyph, frame)):
                scores[text] += score
        # What was ruled out passes some of its weight on, but a long shot stays a long shot.
        total = max(sum(scores.values()), 0.3)
        if glyph.seen_raised and not nested:
            total *= 4
        judged.append(replace(glyph, scores={text: score / total for text, score in scores.items() if score > 1e-4}))
    return judged


def _backed(reading: Sequence[Glyph], readings: Sequence[Sequence[Glyph]]) -> list[Glyph]:
    """One reading's glyphs, scored by every reading that found a glyph in the same place."""
    backed = []
    for glyph in reading:
        ink = glyph.ink
        twins = [twin for other in readings if (twin := glyph if other is reading else _twin(ink, other))]
        scores: dict[str, float] = defaultdict(float)
        for twin in twins:
            for text, score in twin.scores.items():
                scores[text] += score / len(readings)
        backed.append(Glyph(glyph.marks, dict(scores), 2 * sum(twin.after_space for twin in twins) >= len(twins)))
    return backed


def _support(reading: Sequence[Glyph]) -> float:
    return sum(glyph.support - 0.45 for glyph in reading)


def _is_dust(glyph: Glyph, size: float) -> bool:
    if glyph.text == "_":
        return glyph.ink.width < 0.6 * size
    return glyph.support < SURE and max(glyph.ink.width, glyph.ink.height) < 0.16 * size


def _token(glyph: Glyph) -> Token:
    box = around(glyph.marks)
    if glyph.support < 0.05:
        return Token(UNREAD, box, glyph.after_space, (Doubt("unread", box),))
    return Token(glyph.text, box, glyph.after_space, scores=glyph.scores)


def _twin(ink: Box, reading: Sequence[Glyph]) -> Glyph | None:
    """The one glyph of another reading that is in this place; none if that reading found two."""
    here = [glyph for glyph in reading if glyph.ink.shared_width(ink) > 0.6 * min(glyph.ink.width, ink.width)]
    same = [glyph for glyph in here if glyph.ink.shared_width(ink) > 0.55 * max(glyph.ink.width, ink.width)]
    rivals = [
        glyph
        for glyph in here
        if glyph not in same and glyph.text.isalnum() and glyph.ink.shared_width(ink) > 0.85 * glyph.ink.width
    ]
    return same[0] if same and not rivals else None
