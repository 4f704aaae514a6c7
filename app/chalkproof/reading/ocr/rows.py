"""Reading one row: several views of it are put to the vote, and its structures are read in turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from chalkproof.reading.ocr.accents import accented
from chalkproof.reading.ocr.alphabet import UNREAD, is_chinese
from chalkproof.reading.ocr.cases import capital_height, sized, sized_script, sized_terms, with_clear_alphas, with_twins
from chalkproof.reading.ocr.context import in_context
from chalkproof.reading.ocr.glyphs import Glyph
from chalkproof.reading.ocr.latex import formula
from chalkproof.reading.ocr.marks import Box, Mark, Structure, around, type_size
from chalkproof.reading.ocr.page import Page
from chalkproof.reading.ocr.scripts import POWER, SUBSCRIPT, Piece, box_of, with_scripts
from chalkproof.reading.ocr.tokens import SURE, Doubt, Token
from chalkproof.reading.ocr.views import VIEWS, look
from chalkproof.reading.ocr.voting import elected, far_from_doubt, frames_along, judged, stands
from chalkproof.system.cancelling import Cancel

_DUST = 0.16
_HIGH_BY_NATURE = {"^{'}": "'", "^{*}": "*"}


@dataclass(frozen=True)
class RowReader:
    page: Page
    cancel: Cancel

    def legibility(self, marks: Sequence[Mark], size: float) -> float:
        """From 0 to 1, how much of the row one look explains: low for print that is upside down."""
        if not marks:
            return 0.0
        pieces = with_scripts(look(self.page, marks, size, VIEWS[0], self.cancel), size)
        glyphs = [piece for piece in pieces if isinstance(piece, Glyph)]
        framed = zip(glyphs, frames_along(glyphs, size), strict=True)
        return sum(glyph.support * stands(glyph, frame) for glyph, frame in framed) / len(glyphs)

    def read(self, items: Sequence[Box], size: float, *, nested: bool = False) -> list[Token]:
        """`size` is the type size around the row, which counts where the row's own ink says too little."""
        marks = [item for item in items if isinstance(item, Mark)]
        structures = [item for item in items if isinstance(item, Structure)]
        first = look(self.page, marks, _own_size(marks, size), VIEWS[0], self.cancel) if marks else []
        found: list[Piece] = [*(accented(glyph, self.page.ink) for glyph in first), *structures]
        pieces = with_scripts(sorted(found, key=lambda piece: box_of(piece).x), size)
        glyphs = [piece for piece in pieces if isinstance(piece, Glyph)]
        size = median(frame.size for frame in frames_along(glyphs, size)) if glyphs else size
        voted = self._voted(glyphs, size, nested, [built.axis for built in structures])
        tokens = [_token(glyph, structures) for glyph in voted if not _is_dust(glyph, size)]
        tokens = with_twins(with_clear_alphas(tokens) if self.page.is_spotless else tokens)
        built = [
            piece for piece in pieces if isinstance(piece, Structure) and max(piece.width, piece.height) > _DUST * size
        ]
        capital = capital_height(tokens)
        tokens += [self._structure(piece, size, capital) for piece in built]
        tokens.sort(key=_place)
        return in_context(tokens, size, nested=nested)

    def _voted(self, first: list[Glyph], size: float, nested: bool, axes: Sequence[float]) -> list[Glyph]:
        whole = judged(first, size, nested, axes)
        settled = far_from_doubt(whole)
        readings = [[glyph for glyph in whole if glyph not in settled]]
        marks = [mark for glyph in readings[0] for mark in glyph.marks]
        voted = readings[0]
        for view in VIEWS[1:] if marks else ():
            readings.append(judged(look(self.page, marks, size, view, self.cancel), size, nested, axes))
            voted = elected(readings)
            if len(readings[0]) == len(readings[1]) and all(g.support > 0.8 or is_chinese(g.text) for g in voted):
                break
        return voted + settled

    def _structure(self, found: Structure, size: float, capital: float) -> Token:
        inner = 0.7 * size if found.template.endswith((POWER, SUBSCRIPT)) else size
        rows = [self.read(row, inner, nested=True) for row in found.rows]
        if found.template.endswith((POWER, SUBSCRIPT)):
            rows = [sized_script(row, capital) for row in rows]
        elif found.template.startswith(r"\frac"):
            rows = sized_terms(rows[0], rows[1], capital)
        elif found.template == r"\sqrt{%s}":
            rows = [sized(rows[0], capital)]
        doubts = tuple(doubt for row in rows for token in row for doubt in token.doubts)
        # Words do stand in fractions, but a lone Chinese character is a small fraction that has run together.
        if not all(rows) or any(sum(is_chinese(token.text) for token in row) == 1 for row in rows):
            doubts += (Doubt("unread", found),)
        latex = found.template % tuple(formula(row) for row in rows)
        return Token(
            _HIGH_BY_NATURE.get(latex, latex),
            found,
            doubts=doubts,
            template=found.template,
            rows=tuple(map(tuple, rows)),
        )


def _own_size(marks: Sequence[Mark], size: float) -> float:
    own = type_size(mark for mark in marks if mark.height < max(1.7 * size, 2 * mark.width)) or size
    return own if len(marks) > 5 else min(max(own, 0.7 * size), 1.2 * size)


def _is_dust(glyph: Glyph, size: float) -> bool:
    if glyph.text == "_":
        return glyph.ink.width < 0.6 * size
    return glyph.support < SURE and max(glyph.ink.width, glyph.ink.height) < _DUST * size


def _token(glyph: Glyph, structures: Sequence[Structure]) -> Token:
    box = around(glyph.marks)
    left_over = any(built.left < box.left and box.right < built.right for built in structures)
    if glyph.support < 0.05 or left_over:
        return Token(UNREAD, box, glyph.after_space, (Doubt("unread", box),))
    return Token(glyph.text, box, glyph.after_space, scores=glyph.scores)


def _place(token: Token) -> float:
    """A power goes by its right edge, so that it comes after a subscript below it."""
    return token.box.right - 1 if token.text.startswith("^{") else token.box.x
