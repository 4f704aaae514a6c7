"""Puts back into a statement's text what was typed and means nothing to its reading."""

import re

from chalkproof.reading.statements.cleaning import clean, masked
from chalkproof.reading.statements.items import take_number, without_marks
from chalkproof.reading.statements.markup import without_markup
from chalkproof.reading.statements.statement import Statement, lay_out
from chalkproof.spec import ProblemSpec

_JOINED_NAME = re.compile(r"[A-Za-z]+(?:_[A-Za-z]+)+")


def as_typed(problem: ProblemSpec, statement: Statement, typed: str) -> ProblemSpec:
    text = problem.text if without_markup(typed) == typed else _with_its_markup(problem, statement, typed)
    # Among words that are not understood, nothing says that a_b is a subscript.
    for token in statement.tokens():
        is_bare = _JOINED_NAME.fullmatch(token.text) and token.text in masked(typed)
        if is_bare and any(token.shown in doubt.source for doubt in problem.uncertainties):
            text = text.replace(token.shown, token.text)
    return problem.but(text=text)


def _with_its_markup(problem: ProblemSpec, statement: Statement, typed: str) -> str:
    """Unless it is round the item's number, which would then be shown twice."""
    if problem.text == statement.text:
        marked_up = lay_out(typed, keeps_markup=True)
        number, text = marked_up.number, marked_up.text
    else:  # Physics typesets nothing.
        number, text = take_number(without_marks(clean(typed, keeps_markup=True)))
    return text if number == problem.number else problem.text
