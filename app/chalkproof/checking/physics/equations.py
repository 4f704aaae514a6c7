"""The equations in a line of physics, with units and many-lettered symbols kept whole."""

import re
from collections.abc import Iterator

from chalkproof.maths.parser import parse
from chalkproof.maths.tree import Node, Symbol, Text, substitute
from chalkproof.maths.units import unit_named

_BRACED = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}"
_UPRIGHT = rf"(?:\\(?:mathrm|text){_BRACED}|\\Omega|(?:\{{\}})?\^\{{?\\circ\}}?(?=\\(?:mathrm|text)\{{[CF]\}}))"
_GAP = r"(?:\\[,; ]|[ ~])*"
_UNIT = rf"(?<=[\d}}]){_GAP}(?P<unit>{_UPRIGHT}(?:\^(?:\d|\{{-?\d\}})|(?:/|\\cdot)?{_GAP}{_UPRIGHT})*)"
_LETTER = r"(?:\\(?:var)?[A-Za-z]+|[A-Za-z])"
_SUBSCRIPT = rf"_(?:{_BRACED}|[A-Za-z]+(?:_\d+)?|\d+)"
# The general parser would read ΔT as a product, g' as a derivative and e as Euler's number.
_SYMBOL = rf"(?P<symbol>(?:\\Delta ?|Δ){_LETTER}(?:{_SUBSCRIPT})?|{_LETTER}(?:'?{_SUBSCRIPT}|')|COP|MA|e(?![a-z\d]))"
_PIECE = re.compile(rf"{_UNIT}|{_SYMBOL}|\\[A-Za-z]+")
_BETWEEN_EQUATIONS = re.compile(
    rf"\\(?:Rightarrow|implies|q?quad|land|therefore)\b|(?<!\\)(?:;|,(?={_GAP}{_LETTER}(?:{_SUBSCRIPT})? ?=))"
)
_EQUALS = re.compile(r"=|≈|\\approx\b")
_SPARE_LETTER = "z"


def equations_in(formula: str) -> Iterator[list[str]]:
    """The sides of each equation, however long its chain."""
    for equation in _BETWEEN_EQUATIONS.split(formula):
        sides = [side for side in _EQUALS.split(equation) if side.strip()]
        if len(sides) > 1:
            yield sides


def spelling_of(symbol: str) -> str:
    r"""The same for F_net, F_{net} and F_{\text{net}}."""
    return re.sub(r"\\(?:text|mathrm|var)|[\\{}\s_]", "", symbol.replace(r"\Delta", "Δ"))


def side_of(text: str) -> Node:
    """Raises ChalkproofError. A unit becomes a factor of Text."""
    pieces: dict[str, Node] = {}

    def stand_in(match: re.Match[str]) -> str:
        if not (match["symbol"] or (match["unit"] and unit_named(match["unit"]))):
            return match[0]
        pieces[f"{_SPARE_LETTER}_{len(pieces)}"] = Symbol(match["symbol"]) if match["symbol"] else Text(match["unit"])
        return f" {_SPARE_LETTER}_{{{len(pieces) - 1}}} "

    return substitute(parse(_PIECE.sub(stand_in, text)), pieces)
