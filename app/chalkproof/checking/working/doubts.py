"""Where what was read may not be what the pupil meant. A formula in doubt may follow, but is never wrong."""

import math
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from chalkproof.checking.working.comparing import runs_on
from chalkproof.checking.working.formulas import Formula, Parser, links_of
from chalkproof.checking.working.lines import Line
from chalkproof.maths.tree import Number, apply, symbols
from chalkproof.system.errors import ChalkproofError

_OTHERWISE_MEANT = re.compile(
    # Numbers side by side are columns or the pieces of one measure, and not a product: 12 18, 2 h 30.
    r"(?<![\^_\d])\d+ +\d+(?![\d/])|\d ?(?:h|hr|min|m|cm|km|kg|ft|lb|°|时|分) ?\d"
    # A value that is adopted, and not claimed.
    r"|^(?:π|\\?pi) ?[=≈] ?(?:22/7|3(?:\.1\d*)?)$"
    # An operation on the result before: + 12 = 24.
    r"|^[-+] ?[\d.]+ ?= ?-?\d"
    # A root whose bar may have reached further: √4x².
    r"|√\d+[a-z]"
    # A time of day, which is no ratio.
    r"|\d:[0-5]\d ?[-+]|[-+] ?\d\d?:[0-5]\d"
)
_NOTED = re.compile(r" ?[×÷] ?\d+(?= ?(?:=|$))")


def with_doubts(lines: Sequence[Line], formulas: Sequence[Sequence[Formula]]) -> Iterator[list[Formula]]:
    """What goes on with = from something unread, or in doubt, is in doubt too."""
    is_adrift = False
    before: Formula | None = None
    for line, own in zip(lines, formulas, strict=True):
        marked = []
        for formula in own:
            is_in_doubt = bool(_OTHERWISE_MEANT.search(formula.source))
            is_excused = (formula.continues and is_adrift) or (before is not None and _rounds(formula, before))
            marked.append(formula._replace(is_in_doubt=is_in_doubt or is_excused))
            is_adrift, before = is_in_doubt, formula
        if not own and any("=" in clause.text[1:] and clause.text[0] != "=" for clause in line.clauses):
            is_adrift = True
        yield marked


def loose_readings(formula: Formula, parser: Parser) -> Iterator[Formula]:
    """What loose notation may mean: 18/24 ÷ 6 = 3/4 notes what is done, and c = 9 + 16 = 25 = √25 runs on."""
    for note in _NOTED.finditer(formula.source):
        with suppress(ChalkproofError):
            yield formula._replace(node=parser(formula.source[: note.start()] + formula.source[note.end() :])[0])
    if len(formula.sides) > 2 and any(map(runs_on, links_of(formula.node))):
        yield formula._replace(node=apply("equal", formula.sides[0], formula.sides[-1]))


def may_be_a_remark(formula: Formula) -> bool:
    """Letters among words may be about anything, as in "the axis is x = 5", and a long chain may run steps together.

    Numbers alone mean what they say.
    """
    runs_together = len(formula.sides) > 2 and any(map(symbols, formula.sides[1:]))
    return bool(symbols(formula.node)) and (not formula.is_alone or runs_together)


def _rounds(formula: Formula, before: Formula) -> bool:
    """Whether it only gives the decimal before it to fewer figures, as AB = 11 does after AB = 10.9."""
    is_restated = len(formula.sides) == 1 or (len(formula.sides) == 2 and formula.sides[0] == before.sides[0])
    match before.sides[-1], formula.sides[-1]:
        case Number() as long, Number() as short if is_restated and not long.is_whole and long != short:
            places = len(short.digits.partition(".")[2])
            return abs(float(long.digits) - float(short.digits)) <= math.pow(10, -places) / 2
    return False
