"""Where what was read may not be what the pupil meant. A formula in doubt may follow, but is never wrong."""

import math
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise, takewhile

from chalkproof.checking.working.comparing import runs_on
from chalkproof.checking.working.formulas import Formula, Parser, links_of
from chalkproof.checking.working.lines import Line
from chalkproof.maths.tree import Apply, Number, Symbol, apply, contains, flatten, is_a, symbols
from chalkproof.system.errors import ChalkproofError

_OTHERWISE_MEANT = re.compile(
    # Numbers side by side are columns or the pieces of one measure, and not a product: 12 18, 2 h 30.
    r"(?<![\^_\d])\d+ +\d+(?![\d/])|\d ?(?:h|hr|min|m|cm|km|kg|ft|lb|°|时|分) ?\d"
    # A value that is adopted, and not claimed.
    r"|^(?:π|\\?pi) ?[=≈] ?(?:22/7|3(?:\.1\d*)?)$"
    # An operation on the result before: + 12 = 24.
    r"|^[-+] ?[\d.]+ ?= ?-?\d"
    # A root whose bar may have reached further: √4x², √A/π.
    r"|√\d+[a-z]|√[A-Za-z] ?/"
    # A sum with a surd, set close against a bar that may be over all of it: 1/√5-2.
    r"|/√\d+[-+−]\d|/\d+[-+−]√|√\d+[-+−]\d+/"
    # A mixed number as it is said, and a rise or a fall as a calculator takes it: 3 and 1/4, 250 + 4%.
    r"|= ?\d+ and \d+/\d+$|^(?!1\b(?!,))[\d,.]+ ?[-+−] ?[\d.]+% ?="
    # A decimal comma, or a ± from the keyboard: x = 3,5 and x = (5+-7)/6.
    r"|^[a-z] ?= ?-?\d+,\d+$|=.*\+-"
    # A power whose end is not shown, or that has lost its height: 3^3(x - 1), 3 × 10-3 A.
    r"|(?<![A-Za-z)])\d\^\d+\(|[x×*] ?10[-−]\d+ ?[A-Za-zΩ]"
    # A time of day, which is no ratio.
    r"|\d:[0-5]\d ?[-+]|[-+] ?\d\d?:[0-5]\d"
)
_GIVES_A_VALUE = re.compile(
    r"(?:(?<![A-Za-z])[a-zθ][12₁₂]? ?[=＝]|\b(?:root|solution)s? (?:is|are)|[根解][为是]|\bother\b|另一).*\d"
    r"|\d is a (?:root|solution)"
)
_UNBRACKETED = re.compile(r"([^=]*= ?)?([^=]+)/([^=/]+)")
# What one line of type loses: how far a bar or a power reaches, and whether a digit was raised or lowered.
_FLATTENED = tuple(
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"([^=<>≤≥/ ]+)/([^=<>≤≥/ ]+)", r"(\1)/(\2)"),
        (r"([^=<>≤≥/]+)/([^=<>≤≥/]+)", r"(\1)/(\2)"),
        (r"([√^])([^=<>≤≥ ]+)", r"\1(\2)"),
        (r"([√^])([^=<>≤≥]+)", r"\1(\2)"),
        (r"log(\d+) ", r"log_{\1} "),
        (r"(?<=[a-z)])([2-9])", r"^\1"),
    )
)
# Notation with only one reading: sums and products of numbers, single letters, their powers, and brackets.
_PLAIN = re.compile(
    r"(?:\d+(?:\.\d+)?(?![\d.]| +[\d(])|[a-z](?![a-z]{2}|\d)|\^\d(?![\w(])|\((?!\d\))|\)(?! ?\d)"
    r"|(?<=[\d)a-z])/(?=\d+ ?(?:=|$))|\bor\b|[-+−×÷*·²³=<>≤≥±°∠A-Z 或])++"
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
            # After ≈, the next line may go on from either side of it.
            is_adrift, before = is_in_doubt or "≈" in formula.source, formula
        if line.is_illegible or (
            not own and any("=" in each.text[1:] and each.text[0] != "=" for each in line.clauses)
        ):
            is_adrift = True
        yield marked


def with_heads(formulas: Sequence[Sequence[Formula]]) -> list[list[Formula]]:
    """A line that goes on with = is about what the line just above it was about, unless it runs on."""
    found = [[*own] for own in formulas]
    for above, own in pairwise(found):
        if not (above and own and own[0].continues and len(above[-1].sides) > 1) or above[-1].is_tentative:
            continue
        (head, *_, last), first = above[-1].sides, own[0].sides[0]
        if is_a(first, "quantity") or not runs_on(apply("equal", last, first)):
            links = (apply("equal", head, first), *links_of(own[0].node))
            own[0] = own[0]._replace(node=Apply("and", links, "chain") if links[1:] else links[0])
    return found


def with_rounding_allowed(formulas: Sequence[Sequence[Formula]]) -> list[list[Formula]]:
    """The answer is rounded, so what ends in it is not held to be exact. Its roots may have a line each."""
    backwards = [own for own in reversed(formulas) if own]
    ending = (*backwards[:1], *takewhile(lambda own: all(map(_is_a_bare_value, own)), backwards[1:]))
    rounded = {each.sides[-1] for own in ending for each in own}
    return [
        [each._replace(is_in_doubt=True) if each.sides[-1] in rounded else each for each in own] for own in formulas
    ]


def _is_a_bare_value(formula: Formula) -> bool:
    name, value = formula.sides[0], flatten(formula.sides[-1], "negate")[0]
    return len(formula.sides) == 2 and isinstance(name, Symbol) and isinstance(value, Number)


def has_gaps(lines: Sequence[Line], formulas: Sequence[Sequence[Formula]]) -> bool:
    """Whether some line may give an unknown a value that was not read."""
    return any(
        line.is_illegible
        or (_GIVES_A_VALUE.search(line.text) and not any(contains(each.node, "equal") for each in own))
        for line, own in zip(lines, formulas, strict=True)
    )


def loose_readings(formula: Formula, parser: Parser) -> Iterator[Formula]:
    """What loose notation may mean.

    18/24 ÷ 6 = 3/4 notes what is done, x = 1 ± 5 / 2 has a long bar, and c = 9 + 16 = 25 = √25 runs on.
    """
    for note in _NOTED.finditer(formula.source):
        with suppress(ChalkproofError):
            yield formula._replace(node=parser(formula.source[: note.start()] + formula.source[note.end() :])[0])
    if bar := _UNBRACKETED.fullmatch(formula.source):
        with suppress(ChalkproofError):
            yield formula._replace(node=parser(f"{bar[1] or ''}({bar[2]})/({bar[3]})")[0])
    for pattern, replacement in _FLATTENED:
        if (restored := pattern.sub(replacement, formula.source)) != formula.source:
            with suppress(ChalkproofError):
                node = parser(restored)[0]
                # Brackets inside m/s would turn a unit into letters, which nothing can fault.
                yield from [formula._replace(node=node)] if set(symbols(node)) <= set(symbols(formula.node)) else []
    if _has_a_run_on(formula):
        yield formula._replace(node=apply("equal", formula.sides[0], formula.sides[-1]))


def is_surely_read(formula: Formula) -> bool:
    """Whether it can only have been meant as it was read."""
    return bool(_PLAIN.fullmatch(formula.source)) and not (_may_be_a_remark(formula) or _has_a_run_on(formula))


def _has_a_run_on(formula: Formula) -> bool:
    return len(formula.sides) > 2 and any(map(runs_on, links_of(formula.node)))


def _may_be_a_remark(formula: Formula) -> bool:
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
            places = short.places
            return abs(float(long.digits) - float(short.digits)) <= math.pow(10, -places) / 2
    return False
