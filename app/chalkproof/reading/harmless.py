"""Doubts about a character that cannot change the problem, and so need not withhold Verified."""

from chalkproof.reading.alternatives import choices_for
from chalkproof.reading.statements.read import read_statement
from chalkproof.spec import ProblemSpec, Uncertainty

# Each alternative costs a reading, and a picture with more doubts than this needs a look anyway.
_MOST_DOUBTS = 3


def without_harmless_doubts(problem: ProblemSpec) -> ProblemSpec:
    """Only where the statement as read is wholly understood, and unclear characters are all that is open."""
    doubts = problem.uncertainties
    if len(doubts) > _MOST_DOUBTS or any(doubt.code != "ocr_unclear" for doubt in doubts):
        return problem
    return problem.but(uncertainties=tuple(doubt for doubt in doubts if not _is_harmless(problem, doubt)))


def _is_harmless(problem: ProblemSpec, doubt: Uncertainty) -> bool:
    choices = choices_for(problem, doubt)
    if not choices or len(choices) != len(doubt.alternatives):
        return False
    # Nonsense cannot be what was printed. But a digit or a sign whose rivals are nonsense may still be a third thing.
    is_wording = all("$" not in choice.passage for choice in choices) and not doubt.source.isdigit()
    rivals = (read_statement(choice.statement) for choice in choices)
    return all(is_wording if rival.uncertainties else _formal(rival) == _formal(problem) for rival in rivals)


def _formal(problem: ProblemSpec) -> object:
    return (
        [fact.formal for fact in problem.facts()],
        [(question.task, question.targets, question.form) for question in problem.questions],
        [(option.letter, option.formal or option.text) for option in problem.options],
    )
