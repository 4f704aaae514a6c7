"""Confirming many rubrics at once, without showing any."""

from collections.abc import Sequence
from typing import Literal

from chalkproof.library.database import Library
from chalkproof.library.problems import load_problem
from chalkproof.library.rubrics import load_rubric, save_rubric
from chalkproof.pipeline.rubrics import draft_rubric
from chalkproof.spec.marking import Rubric

# Few enough that another window is not kept waiting.
_AT_A_TIME = 100

Scoring = Literal["confirmed", "drafted", "unverified"]
"""Whether attempts are scored, would be once the rubric is confirmed, or have no Verified solution to be scored by."""


def scoring_of(library: Library, problem_id: int) -> Scoring:
    rubric = _rubric(library, problem_id)
    return "unverified" if not rubric else "confirmed" if rubric.is_confirmed else "drafted"


def confirm_rubrics(library: Library, ids: Sequence[int]) -> int:
    """As the teacher left them, or else as drafted. Returns how many of the problems can now be scored."""
    scored = 0
    for first in range(0, len(ids), _AT_A_TIME):
        with library.writing():
            scored += sum(_confirm(library, problem_id) for problem_id in ids[first : first + _AT_A_TIME])
    return scored


def is_confirmed_as_drafted(library: Library, problem_id: int) -> bool:
    draft = _draft(library, problem_id)
    return draft is not None and draft.but(is_confirmed=True) == _rubric(library, problem_id)


def _confirm(library: Library, problem_id: int) -> bool:
    rubric = _rubric(library, problem_id)
    if rubric and not rubric.is_confirmed:
        save_rubric(library, problem_id, rubric.but(is_confirmed=True))
    return rubric is not None


def _rubric(library: Library, problem_id: int) -> Rubric | None:
    stored = load_rubric(library, problem_id)
    return stored.rubric if stored else _draft(library, problem_id)


def _draft(library: Library, problem_id: int) -> Rubric | None:
    work = load_problem(library, problem_id).as_saved
    return draft_rubric(work) if work.verdict == "verified" and work.solution else None
