"""Finds the numbers of a statement, each with its unit and the words round it."""

import re
from dataclasses import dataclass
from decimal import Decimal

from chalkproof.maths.units import Unit, unit_named
from chalkproof.maths.units_table import SYMBOLS, WORDS

_NAME = "|".join(
    re.escape(name) if name in SYMBOLS else f"(?i:{re.escape(name)})"
    for name in sorted({*SYMBOLS, *WORDS}, key=lambda name: (-len(name), name))
    if not name.isascii() or not name.isalpha()
)
_LEAD = r"(?:square (?!turn)|cubic |degrees? (?=[CcFf])|平方|立方|二次方)?"
_ATOM = rf"(?:{_LEAD}(?:{_NAME}|[A-Za-z]+)(?![A-Za-z_])(?:\^-?\d| squared)?)"
_FIRST = re.compile(rf"[ -]?({_ATOM})")
# Only a few units are ever joined by a bare space; after any other, a word begins.
_FURTHER = re.compile(
    rf"\s?(?:/|每|per )\s?(?:\([^()]{{1,20}}\)|{_ATOM})|\s?[·*]\s?{_ATOM}|°C"
    rf"| (?=(?:m|s|K|h|kg|mol|°C|\w+\^-\d)\b(?! ?=)){_ATOM}"
)
_NUMBER = re.compile(
    r"(?P<sign>(?<![\dA-Za-z)])[-+])?(?<![\d_^])(?<!\d\.)(?<![RUIPLS])"
    r"(?:10\^(?P<alone>[-+]?\d\d?)|(?P<digits>\d{1,20}(?:\.\d{1,20})?|\.\d{1,20})(?:(?:×10\^"
    r"|[eE])(?P<power>[-+]?\d\d?))?)(?!\d)"
)
_LABEL = re.compile(r"([A-Za-zρημλθω]+(?:_?\d|_\w+?)?) ?[=为是] ?$")
_CLAUSE_END = re.compile(r"[,;:。?!、\[\]〔〕]|\.(?!\d)")
_SENTENCE_END = re.compile(r"[;。?!]|\.(?!\d)")
_LONGEST_CONTEXT = 90


@dataclass(frozen=True)
class Mention:
    amount: Decimal
    unit: Unit
    start: int
    end: int
    source: str
    before: str
    """Its sentence up to it, with # for each earlier number."""
    after: str
    """Its clause from it on, likewise."""

    @property
    def label(self) -> str:
        """The letter that it is set equal to, such as R_1."""
        return re.sub(r"(?<=[A-Za-z])(?=\d)", "_", found[1]) if (found := _LABEL.search(self.before)) else ""

    @property
    def clause_before(self) -> str:
        return _CLAUSE_END.split(self.before)[-1]

    @property
    def in_context(self) -> str:
        """Its words, with @ in its own place."""
        return f"{self.before}@{self.after}"


def mentions_in(text: str) -> tuple[list[Mention], str]:
    """The mentions in plain text, and the text with each blotted out by a # and filling of the same length."""
    spans: list[tuple[Decimal, Unit, int, int]] = []
    position = 0
    while number := _NUMBER.search(text, position):
        unit, position = unit_at(text, number.end())
        digits = f"1e{number['alone']}" if number["alone"] else f"{number['digits']}e{number['power'] or 0}"
        spans.append((Decimal((number["sign"] or "") + digits), unit, number.start(), position))
    masked = text
    for _, _, start, end in spans:
        masked = masked[:start] + "#".ljust(end - start, "\0") + masked[end:]
    found = [
        Mention(
            amount,
            unit,
            start,
            end,
            text[start:end],
            _SENTENCE_END.split(unfilled(masked[:start]))[-1][-_LONGEST_CONTEXT:],
            _CLAUSE_END.split(unfilled(masked[end:]))[0][:_LONGEST_CONTEXT],
        )
        for amount, unit, start, end in spans
    ]
    return found, masked


def unfilled(masked: str) -> str:
    return masked.replace("\0", "")


def unit_at(text: str, position: int) -> tuple[Unit, int]:
    """The longest unit that begins here, and where it ends."""
    best = (Unit(), position)
    piece = _FIRST.match(text, position)
    if not piece and (reciprocal := re.compile(rf" ?/ ?{_ATOM}").match(text, position)):
        unit = unit_named(reciprocal[0])
        return (unit, reciprocal.end()) if unit else best
    if (
        not piece
        or text.startswith("天然气", position)
        or (piece[1] == "in" and text[piece.end() : piece.end() + 1] not in (".", "-", ","))
    ):
        return best
    start = piece.start(1)
    while piece and (unit := unit_named(re.sub(r"(?<=g)°", " °", text[start : piece.end()]))):
        best, piece = (unit, piece.end()), _FURTHER.match(text, piece.end())
    return best
