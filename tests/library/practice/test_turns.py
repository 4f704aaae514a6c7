"""No answer reaches the pupil by any way that practice offers: the turn, its hints, feedback or search."""

import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chalkproof.library.attempts import mark
from chalkproof.library.opening import open_library
from chalkproof.library.practice.confirming import confirm_rubrics, scoring_of
from chalkproof.library.practice.quizzes import start_quiz
from chalkproof.library.practice.turns import answer, take_hint, turn_of
from chalkproof.library.practice.variants import start_variant
from chalkproof.library.problems import add_problem
from chalkproof.library.rubrics import save_rubric
from chalkproof.library.search import Query, search
from chalkproof.pipeline.rubrics import draft_rubric
from chalkproof.system.cancelling import Cancel
from tests.support.library import read
from tests.support.posing import KINDS, posed, tells, words_in
from tests.support.works import QUADRATIC, worked

WRONG_LINES = {"angle": "∠B = 1°", "length": "BC = 1", "force": "a = 1 m/s^2", "circuit": "I = 1 A", "choice": "D"}
WRONG_LINES |= {"motion chart": "v = 1 m/s", "inequality": "x > 1", "midpoint": "(1, 1)"}


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=2)
@given(seed=st.integers(0, 999))
def test_no_answer_reaches_the_pupil(shared_pipeline, kind, seed):
    text, secret = posed(kind, seed)
    with tempfile.TemporaryDirectory() as folder, open_library(Path(folder)) as library, library.writing():
        problem = add_problem(library, worked(shared_pipeline, text)).id
        assert confirm_rubrics(library, [problem]) == 1
        quiz = start_quiz(library, [problem], "quiz")
        assert turn_of(library, quiz, "en").hints == ()
        for _ in range(turn_of(library, quiz, "en").hints_left):
            take_hint(library, quiz)
        lines = [WRONG_LINES.get(kind, "x = 1")]
        answer(library, quiz, mark(library, problem, lines, "en", shared_pipeline.worker, Cancel()))
        turn = turn_of(library, quiz, "en")
        assert (len(turn.hints) > 1, turn.hints_left, turn.item.attempts[0].feedback.answer != "right") == (
            True,
            0,
            True,
        )
        assert not tells(words_in(turn), secret)
        assert [search(library, Query(str(secret), in_solutions=way)) for way in (False, True)] == [[], [problem]]


def test_a_key_in_the_statement_is_not_found_by_the_pupil(library):
    problem = add_problem(library, read("Solve $2x = 74$.\nAnswer: 37")).id
    assert [search(library, Query("37", in_solutions=way)) for way in (False, True)] == [[], [problem]]
    assert not tells(words_in(turn_of(library, start_quiz(library, [problem], "quiz"), "en")), 37)


@pytest.mark.parametrize(("points", "scoring"), [(1, "confirmed"), (5, "drafted")])
def test_a_variant_is_scored_if_its_original_was_confirmed_as_drafted(library, shared_pipeline, points, scoring):
    work = worked(shared_pipeline, QUADRATIC)
    original, draft = add_problem(library, work).id, draft_rubric(work)
    save_rubric(library, original, draft.but(criteria=[each.but(points=points) for each in draft.criteria]))
    assert scoring_of(library, original) == "drafted"
    assert confirm_rubrics(library, [original, add_problem(library, read("Unsolved", "unchecked")).id]) == 1
    quiz = start_variant(library, original, "variant", shared_pipeline, Cancel())
    assert turn_of(library, quiz, "en").scoring == scoring
