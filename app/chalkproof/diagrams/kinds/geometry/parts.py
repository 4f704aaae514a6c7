"""Which parts of a problem its one figure shows."""

from chalkproof.geometry.givens import Givens, givens_of
from chalkproof.spec import ProblemSpec, Question


def drawn_givens(problem: ProblemSpec) -> Givens:
    """Parts may suppose different things, so the figure shows those of the first."""
    return givens_of(problem, problem.questions[0] if problem.questions else None)


def drawn_parts(problem: ProblemSpec) -> list[tuple[int, Question]]:
    parts = enumerate(problem.questions)
    return [(index, part) for index, part in parts if part.conditions in ((), problem.questions[0].conditions)]
