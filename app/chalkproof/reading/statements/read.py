"""The door to the grammar: a statement in, its reading out."""

from chalkproof.reading.statements import doubts
from chalkproof.reading.statements.algebra.read import read_algebra
from chalkproof.reading.statements.as_typed import as_typed
from chalkproof.reading.statements.charts.physics import read_with_figure
from chalkproof.reading.statements.charts.read import read_chart
from chalkproof.reading.statements.coordinates.read import read_coordinates, read_leftovers
from chalkproof.reading.statements.geometry.read import read_geometry
from chalkproof.reading.statements.physics.read import read_physics
from chalkproof.reading.statements.statement import Statement, SubjectReader, lay_out
from chalkproof.spec import ProblemSpec
from chalkproof.system.errors import LimitError
from chalkproof.system.language import Words
from chalkproof.system.limits import MAX_STATEMENT_CHARACTERS

# Algebra takes any statement, so there is always a reading.
_READERS: tuple[SubjectReader, ...] = (read_chart, read_coordinates, read_geometry, read_algebra, read_leftovers)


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
    return as_typed(_reading(statement, text), statement, text)


def _reading(statement: Statement, text: str) -> ProblemSpec:
    problem = _fullest_reading(statement)
    if problem.uncertainties and (physics := read_with_figure(text) or read_physics(text)):
        return physics
    open_formulas = doubts.ambiguous_formulas(statement.tokens(), statement.language)
    return problem.but(uncertainties=tuple(dict.fromkeys((*problem.uncertainties, *open_formulas))))


def _fullest_reading(statement: Statement) -> ProblemSpec:
    """The first reading that leaves nothing open; or else the one that leaves the least."""
    readings = []
    for reading in filter(None, (reader(statement) for reader in _READERS)):
        if not reading.uncertainties:
            return reading
        readings.append(reading)
    return min(readings, key=_openness)


def _openness(reading: ProblemSpec) -> tuple[bool, int]:
    asks = any(question.task != "other" or question.targets for question in reading.questions)
    return not asks, sum(len(doubt.source) for doubt in reading.uncertainties)
