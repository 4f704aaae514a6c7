"""One line of maths or prose as glyph outlines. Cached and thread-safe; failure is a TypesettingError."""

from functools import lru_cache

from chalkproof.typesetting.compiler import compile_document, preamble
from chalkproof.typesetting.markup import maths_markup, prose_markup
from chalkproof.typesetting.outline import Outline
from chalkproof.typesetting.tracing import BASELINE_COLOUR, trace

_EM = 10.0
_PAGE = f"#set page(width:auto,height:auto,margin:0pt,fill:none)\n#set text(size:{_EM}pt,overhang:false)\n"
_BASELINE = f'#box(place(line(length:1pt,stroke:rgb("{BASELINE_COLOUR}"))));'


def typeset(latex: str, *, display: bool = True) -> Outline:
    """Without `display`, fractions and sums shrink to sit in a line of text."""
    return _outline(maths_markup(latex, display=display))


def typeset_prose(prose: str, *, display: bool = False) -> Outline:
    return _outline(prose_markup(prose.replace("\n", " "), display=display))


def warm_up() -> None:
    """Loads Typst and the maths font, so that the first real formula is quick."""
    typeset("x")


@lru_cache(maxsize=256)
def _outline(markup: str) -> Outline:
    return trace(compile_document(f"{_PAGE}{preamble(markup)}{_BASELINE}{markup}", "svg"), _EM)
