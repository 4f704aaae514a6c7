"""The door to the grammar: a statement in, its reading out."""

from chalkproof.reading.statements import doubts
from chalkproof.reading.statements.algebra.read import read_algebra
from chalkproof.reading.statements.geometry.read import read_geometry
from chalkproof.reading.statements.items import split_problems
from chalkproof.reading.statements.statement import SubjectReader, lay_out
from chalkproof.spec import ProblemSpec
from chalkproof.system.errors import LimitError
from chalkproof.system.language import Words
from chalkproof.system.limits import MAX_STATEMENT_CHARACTERS

__all__ = ["read_statement", "split_problems"]

# The first that takes a statement reads it, and algebra takes what none does.
_READERS: tuple[SubjectReader, ...] = (read_geometry,)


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
    problem = next(filter(None, (reader(statement) for reader in _READERS)), None) or read_algebra(statement)
    open_formulas = doubts.ambiguous_formulas(statement.tokens(), statement.language)
    return problem.but(uncertainties=tuple(dict.fromkeys((*problem.uncertainties, *open_formulas))))
