"""What is typed into a search box, as an FTS5 expression. None of it is ever taken for FTS5's own syntax."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from chalkproof.library.terms import CHINESE, WORD, normalised, pairs_in, stem, terms_in

_LONGEST_QUERY, _MOST_DEMANDS = 500, 24
_SHORTEST_PREFIX = 3
_SIGN = "[-+*/^=<>≤≥≠±∥⊥∈∩∪]"
# Spaces round a sign do not end a formula.
_LOOSE_SIGN = re.compile(rf"\s*({_SIGN})\s*|([∠△⊙√])\s+")
_PIECE = re.compile(rf"({CHINESE}+)|((?:(?!{CHINESE})[^\s,;。、])+)")


def expression_for(typed: str) -> str:
    """Every word and formula must be there. Empty where the text holds none."""
    text = _LOOSE_SIGN.sub(r"\1\2", normalised(typed[:_LONGEST_QUERY]))
    demands: list[str] = []
    for chinese, other in _PIECE.findall(text):
        demands += _chinese_demands(chinese) if chinese else _other_demands(terms_in(other))
    return " AND ".join(list(dict.fromkeys(demands))[:_MOST_DEMANDS])


def _chinese_demands(run: str) -> Iterator[str]:
    """Each character must stand beside one of its neighbours, so 三角形面积 finds 三角形的面积."""
    pairs = [_phrase([pair]) for pair in pairs_in(run)] or [_phrase([run])]
    yield pairs[0]
    yield pairs[-1]
    for before, after in pairwise(pairs[1:-1]):
        yield f"({before} OR {after})"


def _other_demands(terms: list[str]) -> Iterator[str]:
    if len(terms) == 2 and terms[1] == "s" and len(terms[0]) >= _SHORTEST_PREFIX:
        # Ohm's, however its apostrophe was typed, and Ohms.
        terms = terms[:1]
    if len(terms) == 1 and len(terms[0]) >= _SHORTEST_PREFIX and re.fullmatch(WORD, terms[0]):
        begun, root = f"{_phrase(terms)}*", stem(terms[0])
        yield begun if root == terms[0] else f"({begun} OR {_phrase([root])})"
    elif terms:
        yield _phrase(terms)


def _phrase(terms: Iterable[str]) -> str:
    # No term holds a quotation mark.
    return f'"{" ".join(terms)}"'
