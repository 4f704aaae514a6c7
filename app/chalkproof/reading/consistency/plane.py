"""Angle sums, the triangle inequality, Pythagoras and the rest are all one test: that some figure fits the givens."""

from chalkproof.geometry.conflicts import INCONSISTENT, find_conflict
from chalkproof.geometry.givens import givens_of
from chalkproof.geometry.survey import survey_of
from chalkproof.spec import ProblemSpec, Question
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

ZERO_LENGTH = "GEOMETRY_ZERO_LENGTH"


def check_plane(problem: ProblemSpec, question: Question) -> None:
    givens, found = givens_of(problem, question), survey_of(problem, question)
    if (found.set_aside or not found.cases) and (conflict := find_conflict(givens.relations, givens.unit)):
        raise ChalkproofError(INCONSISTENT, Words(conflict.message("en"), conflict.message("zh")))
    read = givens.claim if question.task == "prove" else givens.term
    for target in question.targets:
        read(target)
