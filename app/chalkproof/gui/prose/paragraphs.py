"""What to write and how it looks, as plain values that can be compared and typeset off the window's thread."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple

from chalkproof.gui.prose.breaking import OPERATIONS, RELATIONS, broken_before
from chalkproof.gui.prose.outlines import glyphs
from chalkproof.spec.prose import runs
from chalkproof.system.errors import ChalkproofError
from chalkproof.typesetting.formula import typeset
from chalkproof.typesetting.outline import Outline

Formulas = Mapping[str, tuple[Outline, ...]]
"""For the LaTeX of each formula its pieces, between which a line may break."""

# In em: about what a narrow pane holds.
_WIDEST_PIECE = 16


class Span(NamedTuple):
    """`ink` names a field of Colours. Text or maths that holds one of `doubts` is marked."""

    prose: str
    ink: str = "text"
    bold: bool = False
    scale: float = 1
    doubts: tuple[str, ...] = ()


class Paragraph(NamedTuple):
    """A `number` or an `icon` hangs in the indent. `wash` names the colour of a box behind the paragraph.

    Neighbours with the same `passage` are one stop for a reader who goes through the text a step at a time.
    """

    spans: tuple[Span, ...]
    above: int = 0
    indent: int = 0
    number: str = ""
    icon: str = ""
    icon_ink: str = "muted"
    wash: str = ""
    passage: int | None = None


def typeset_all(paragraphs: Iterable[Paragraph]) -> Formulas:
    """Slow the first time. A formula that cannot be typeset is left out, and is then shown as its source."""
    formulas = {}
    for paragraph in paragraphs:
        for text, is_maths in (run for span in paragraph.spans for run in runs(span.prose)):
            if is_maths:
                with suppress(ChalkproofError):
                    formulas[text] = _pieces(text, (RELATIONS, OPERATIONS))
    return formulas


def _pieces(latex: str, places: tuple[frozenset[str], ...]) -> tuple[Outline, ...]:
    whole = typeset(latex)
    if places and whole.width > _WIDEST_PIECE:
        with suppress(ChalkproofError):
            return tuple(each for piece in broken_before(places[0], latex) for each in _pieces(piece, places[1:]))
    glyphs(whole)
    return (whole,)
