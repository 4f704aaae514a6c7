"""The door to the grammar: a statement in, its reading out."""

from chalkproof.reading.statements import doubts
from chalkproof.reading.statements.items import split_problems
from chalkproof.reading.statements.statement import SubjectReader, lay_out
from chalkproof.spec import ProblemSpec
from chalkproof.system.errors import LimitError
from chalkproof.system.language import Words
from chalkproof.system.limits import MAX_STATEMENT_CHARACTERS

__all__ = ["read_statement", "split_problems"]

_READERS: tuple[SubjectReader, ...] = ()


def read_statement(text: str) -> ProblemSpec:
    """Never guesses: what is not understood becomes an uncertainty. Raises only LimitError."""
    if len(text) > MAX_STATEMENT_CHARACTERS:
        raise LimitError(
            "statement_too_long",
            Words(
                f"The statement is longer than the limit of {MAX_STATEMENT_CHARACTERS:,} characters.",
                f"题目超过了 {MAX_STATEMENT_CHARACTERS:,} 个字符的上限。",
            ),
        )
    statement = lay_out(text)
    for reader in _READERS:
        if problem := reader(statement):
            return problem
    return statement.spec().but(uncertainties=(doubts.nothing_asked(statement.language),))
