"""Runs every test of a reading against itself."""

from collections.abc import Callable, Iterator

from chalkproof.geometry.conflicts import INCONSISTENT
from chalkproof.maths.coordinates.values import DIMENSION_MISMATCH
from chalkproof.reading.consistency.coordinates import check_coordinates
from chalkproof.reading.consistency.plane import ZERO_LENGTH, check_plane
from chalkproof.reading.consistency.ranges import OUT_OF_RANGE, check_ranges
from chalkproof.spec import ProblemSpec, Question, Uncertainty
from chalkproof.system.errors import ChalkproofError

# Each raises a ChalkproofError for what it finds.
_CHECKS: dict[str, tuple[Callable[[ProblemSpec, Question], None], ...]] = {
    "geometry": (check_plane,),
    "algebra": (check_ranges, check_coordinates),
}
_CONFLICTS = (INCONSISTENT, DIMENSION_MISMATCH, OUT_OF_RANGE, ZERO_LENGTH)
_UNKNOWN_NAME = "GEOMETRY_UNDEFINED"


def conflicts_in(problem: ProblemSpec) -> tuple[Uncertainty, ...]:
    found = (
        Uncertainty(kind="conflict", message=error.words.say(problem.language), code=error.code)
        for error in _faults(problem)
        if error.code in _CONFLICTS
    )
    return tuple(dict.fromkeys(found))


def disagrees(problem: ProblemSpec) -> bool:
    """It has a conflict, or asks about a name that it has nowhere, though no word of it is unread."""
    codes = (*_CONFLICTS, *(() if problem.uncertainties else (_UNKNOWN_NAME,)))
    return any(error.code in codes for error in _faults(problem))


def with_conflicts(problem: ProblemSpec) -> ProblemSpec:
    """With the conflicts that it has now, in place of any that it had."""
    others = [doubt for doubt in problem.uncertainties if doubt.code not in _CONFLICTS]
    return problem.but(uncertainties=(*others, *conflicts_in(problem)))


def _faults(problem: ProblemSpec) -> Iterator[ChalkproofError]:
    for question in problem.questions:
        for check in _CHECKS.get(problem.type, ()):
            try:
                check(problem, question)
            except ChalkproofError as error:
                yield error
            except (ArithmeticError, ValueError):
                continue  # What has no value is for the checks of the answer to report.
