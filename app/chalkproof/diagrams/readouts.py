"""A measured value changes at every step of a drag, so its label is put together from glyphs that are already set."""

import re
from functools import lru_cache

from chalkproof.typesetting.formula import typeset, typeset_prose
from chalkproof.typesetting.outline import Outline

_READOUT = re.compile(r"\$(?P<name>[^$]+? = )?(?P<number>\d+(?:\.\d+)?)(?P<rest>(?:\^\\circ|\\,| \\ne )[^$]*)?\$")
# In em: what TeX leaves beside a relation, and Typst drops at the end of a formula.
_THICK_SPACE = 0.278


@lru_cache(maxsize=64)
def readout(prose: str) -> Outline:
    """Such as `$5.27 \\ne 5$` or `$AB = 5.27$`. Any other prose is typeset as usual."""
    if not (match := _READOUT.fullmatch(prose)):
        return typeset_prose(prose, display=True)
    name, number, rest = match.group("name", "number", "rest")
    pieces, left = [], 0.0
    for latex in filter(None, (name, *number, rest and "{}" + rest)):
        left += _THICK_SPACE * latex.startswith("{} ")
        pieces.append((left, typeset(latex)))
        left += pieces[-1][1].width + _THICK_SPACE * latex.endswith(" ")
    return _joined(pieces)


def _joined(pieces: list[tuple[float, Outline]]) -> Outline:
    """Each outline from its own left edge, all on one baseline."""
    baseline = max(outline.baseline for _, outline in pieces)
    depth = max(outline.height - outline.baseline for _, outline in pieces)
    glyphs = (glyph.moved(left, baseline - outline.baseline) for left, outline in pieces for glyph in outline.glyphs)
    return Outline(tuple(glyphs), pieces[-1][0] + pieces[-1][1].width, baseline + depth, baseline)
