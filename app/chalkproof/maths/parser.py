"""Reads maths as people type it, print it and write it in LaTeX. See docs/reference/notation.md."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from chalkproof.maths.context import Context
from chalkproof.maths.errors import NotationError, malformed, too_deep, too_long
from chalkproof.maths.latex import to_latex
from chalkproof.maths.operators import CONNECTIVES, OPERATORS, is_claim
from chalkproof.maths.size import check_size
from chalkproof.maths.syntax.cleaning import clean
from chalkproof.maths.syntax.commas import rank_comma_readings
from chalkproof.maths.syntax.grammar import Grammar
from chalkproof.maths.syntax.numerals import Commas
from chalkproof.maths.syntax.tokens import tokenise
from chalkproof.maths.tree import MAX_TREE_DEPTH, Apply, Node, children, depth, walk
from chalkproof.system.language import Words
from chalkproof.system.limits import MAX_STATEMENT_CHARACTERS

__all__ = ["Context", "NotationError", "Reading", "parse", "parse_with_doubts"]

_DEFAULT = Context()
_HOLD_CLAIMS = (*CONNECTIVES, "list", "set", "tuple", "set_builder", "piecewise", "call")


class Reading(NamedTuple):
    """The likeliest reading of a formula, and any others that it may have."""

    node: Node
    alternatives: tuple[Node, ...] = ()

    @property
    def doubt(self) -> Words | None:
        if not self.alternatives:
            return None
        readings = [f"${to_latex(node)}$" for node in (self.node, *self.alternatives)]
        return Words(f"This could mean {' or '.join(readings)}.", f"此式可能是 {' 或 '.join(readings)}。")


# Solving, checking and drawing each read the same few formulas many times.
@lru_cache(maxsize=512)
def parse(text: str, context: Context = _DEFAULT) -> Node:
    """The tree of a formula that has one reading. Raises NotationError or LimitError."""
    reading = parse_with_doubts(text, context)
    if doubt := reading.doubt:
        raise NotationError("NOTATION_AMBIGUOUS", doubt)
    return reading.node


def parse_with_doubts(text: str, context: Context = _DEFAULT) -> Reading:
    """Like `parse`, but a formula such as 1/2x gives its readings in place of an error."""
    if len(text) > MAX_STATEMENT_CHARACTERS:
        raise too_long()
    cleaned = clean(text)
    if not cleaned.strip("$ "):
        raise malformed("There is no formula.", "没有公式。")
    ways: tuple[Commas, ...] = ("separate", "thousands", "decimal") if re.search(r"\d,\d", cleaned) else ("separate",)
    readings: dict[Commas, list[Node]] = {}
    failures = []
    for commas in ways:
        try:
            readings[commas] = _readings(cleaned, context, commas)
        except NotationError as failure:
            failures.append(failure)
    if not readings:
        raise failures[0]
    ranked = rank_comma_readings(cleaned, {commas: nodes[0] for commas, nodes in readings.items()})
    likeliest, *others = dict.fromkeys(node for commas in ranked for node in readings[commas])
    check_size(likeliest)
    return Reading(likeliest, tuple(others))


def _readings(text: str, context: Context, commas: Commas) -> list[Node]:
    tokens = tokenise(text, context, commas)
    try:
        grammar = Grammar(tokens, context, nest_bars=True, contrary=False)
        nodes = [_whole(grammar)]
    except NotationError:
        grammar = Grammar(tokens, context, nest_bars=False, contrary=False)
        nodes = [_whole(grammar)]
    if grammar.doubted:
        with suppress(NotationError):
            nodes.append(_whole(Grammar(tokens, context, nest_bars=grammar.nest_bars, contrary=True)))
    return nodes


def _whole(grammar: Grammar) -> Node:
    node = grammar.expression()
    if grammar.peek().kind != "end":
        raise grammar.unexpected()
    if depth(node) > MAX_TREE_DEPTH:
        raise too_deep()
    for inner in walk(node):
        takes_values = isinstance(inner, Apply) and inner.operator in OPERATORS and inner.operator not in _HOLD_CLAIMS
        if takes_values and any(map(is_claim, children(inner))):
            raise malformed(
                "An equation or inequality stands where a value is due.", "应为数值之处出现了等式或不等式。"
            )
    return node
