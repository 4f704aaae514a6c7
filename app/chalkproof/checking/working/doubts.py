"""Where what was read may not be what the pupil meant. A formula in doubt may follow, but is never wrong."""

import re
from collections.abc import Iterator, Sequence

from chalkproof.checking.working.formulas import Formula
from chalkproof.checking.working.lines import Line
from chalkproof.maths.tree import symbols

_OTHERWISE_MEANT = re.compile(
    # Numbers side by side are columns or the pieces of one measure, and not a product: 12 18, 2 h 30.
    r"(?<![\^_\d])\d+ +\d+(?![\d/])|\d ?(?:h|hr|min|m|cm|km|kg|ft|lb|°|时|分) ?\d"
    # A value that is adopted, and not claimed.
    r"|^(?:π|\\?pi) ?[=≈] ?(?:22/7|3(?:\.1\d*)?)$"
    # A time of day, which is no ratio.
    r"|\d:[0-5]\d ?[-+]|[-+] ?\d\d?:[0-5]\d"
)


def with_doubts(lines: Sequence[Line], formulas: Sequence[Sequence[Formula]]) -> Iterator[list[Formula]]:
    """What goes on with = from something unread, or in doubt, is in doubt too."""
    is_adrift = False
    for line, own in zip(lines, formulas, strict=True):
        marked = []
        for formula in own:
            is_in_doubt = bool(_OTHERWISE_MEANT.search(formula.source))
            marked.append(formula._replace(is_in_doubt=is_in_doubt or (formula.continues and is_adrift)))
            is_adrift = is_in_doubt
        if not own and any("=" in clause.text[1:] and clause.text[0] != "=" for clause in line.clauses):
            is_adrift = True
        yield marked


def may_be_a_remark(formula: Formula) -> bool:
    """Letters among words may be about anything, as in "the axis is x = 5". Numbers alone mean what they say."""
    return not formula.is_alone and bool(symbols(formula.node))
