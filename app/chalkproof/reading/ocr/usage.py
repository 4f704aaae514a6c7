"""A letter that may be its twin is the one that its problem uses elsewhere; if that uses both, it is in doubt."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from chalkproof.reading.ocr.cases import ALIKE_IN_BOTH_CASES, as_letter
from chalkproof.reading.ocr.context import GREEK_COMPANY
from chalkproof.reading.ocr.latex import FUNCTIONS, UNITS, formula
from chalkproof.reading.ocr.marks import Box
from chalkproof.reading.ocr.prose import maths_flags
from chalkproof.reading.ocr.tokens import Doubt, Token, spelt

_ITEM_NUMBER = re.compile(r"(?:Q ?)?\d{1,3} ?(?:[.、](?!\d)|\))")
_NAMES_OF_FUNCTIONS = re.compile(f"{FUNCTIONS}|{UNITS}")
_POINTS = re.compile(r"[A-Z]{2,}|(?<=点)[A-Z]|(?<=点 )[A-Z]|(?<=oint )[A-Z]|[A-Z](?=\([^()]*,)")


class _Letter(NamedTuple):
    token: Token
    is_a_point: bool
    stands_out: bool
    """Whether it is written together with a letter of the other case, as the X of Xy is."""


def with_letters_as_used(rows: Sequence[list[Token]]) -> list[list[Token]]:
    starts = [index for index, row in enumerate(rows) if index and _ITEM_NUMBER.match(spelt(row)[0])]
    return [row for start, end in pairwise([0, *starts, len(rows)]) for row in _settled(rows[start:end])]


def _settled(rows: Sequence[list[Token]]) -> list[list[Token]]:
    letters = [letter for row in rows for letter in _letters(row)]
    changes = {token.box: _as_used(token, letters) for token, *_ in letters if token.twin}
    used = {token.text for token, *_ in letters}
    changes |= {
        token.box: _doubted(token, token.text.swapcase())
        for token, _, stands_out in letters
        if stands_out and not token.twin and token.text in ALIKE_IN_BOTH_CASES and token.text.swapcase() in used
    }
    is_greek = any(GREEK_COMPANY.search(formula(row).replace(r"\beta", "β")) for row in rows)
    if not is_greek and any(token.text == "a" and not token.twin for token, *_ in letters):
        changes |= {token.box: _doubted(token, "a") for token, *_ in letters if token.text == "α"}
    return [[_changed(token, changes) for token in row] for row in rows]


def _letters(row: Sequence[Token]) -> Iterator[_Letter]:
    """Those that stand for something, at any depth: not the letters of words, nor those of options."""
    text, owners = spelt(row)
    spelling, points = (
        {owners[at] for match in pattern.finditer(text) for at in range(*match.span())}
        for pattern in (_NAMES_OF_FUNCTIONS, _POINTS)
    )
    for at, (token, is_maths) in enumerate(zip(row, maths_flags(row), strict=True)):
        if token.is_structure:
            yield from (letter for inner in token.rows for letter in _letters(inner))
        elif is_maths and at not in spelling and (token.text.isalpha() or token.twin):
            yield _Letter(token, at in points, _stands_out(row, at))


def _stands_out(row: Sequence[Token], at: int) -> bool:
    pairs = (a.text + b.text for a, b in pairwise(row[max(at - 1, 0) : at + 2]) if not b.after_space)
    return any(re.fullmatch("[a-z][A-Z]|[A-Z][a-z]", pair) for pair in pairs)


def _as_used(token: Token, letters: Sequence[_Letter]) -> Token:
    kin = [letter for letter in letters if letter.token.text in (token.text, token.twin)]
    sure = [letter for letter in kin if not letter.token.twin]
    if not sure and not token.text.isalpha():
        return token
    # The name of a point says little about a term: a parabola has both a P and a p.
    is_a_point = any(letter.is_a_point for letter in kin if letter.token is token)
    witnesses = [letter for letter in sure if letter.is_a_point == is_a_point] or sure or kin
    used = {letter.token.text for letter in witnesses}
    is_settled = len(used) == 1 and (token.text, *used) != ("α", "a")
    return as_letter(token, used.pop()) if is_settled else _doubted(token, token.twin)


def _doubted(token: Token, twin: str) -> Token:
    return token if token.doubts else replace(token, doubts=(Doubt("unclear", token.box, token.text, (twin,)),))


def _changed(token: Token, changes: Mapping[Box, Token]) -> Token:
    if not token.rows:
        return changes.get(token.box, token)
    rows = tuple(tuple(_changed(inner, changes) for inner in row) for row in token.rows)
    if rows == token.rows:
        return token
    before, after = ([doubt for row in each for inner in row for doubt in inner.doubts] for each in (token.rows, rows))
    doubts = (*after, *(doubt for doubt in token.doubts if doubt not in before))
    return replace(token, text=token.template % tuple(map(formula, rows)), rows=rows, doubts=doubts)
