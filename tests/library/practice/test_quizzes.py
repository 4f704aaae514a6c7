import itertools

import pytest

from chalkproof.library.attempts import attempts_at, override_award
from chalkproof.library.catalogue import delete, delete_for_good
from chalkproof.library.opening import FILE_NAME, open_library
from chalkproof.library.practice.quizzes import (
    advance,
    finish,
    item_of,
    load_quiz,
    open_quiz,
    problems_of,
    report_of,
    start_quiz,
)
from chalkproof.library.practice.turns import answer, take_hint, turn_of
from chalkproof.library.problems import load_problem, save_problem
from chalkproof.system.errors import ChalkproofError
from tests.support.crashes import crashes
from tests.support.library import count, read
from tests.support.practice import FULL, add_scored, hand_in, marked

KILLS = 200


@pytest.fixture
def ids(library):
    with library.writing():
        return [add_scored(library, f"Problem {number}") for number in range(8)]


def test_the_seed_alone_decides_the_set(library, ids):
    first, again, other = (
        problems_of(library, start_quiz(library, pool, "quiz", size=4, seed=seed))
        for pool, seed in ((ids, 5), (ids[::-1] * 2, 5), (ids, 6))
    )
    assert first == again != other
    assert len(set(first)) == 4


def test_a_quiz_of_nothing_is_refused(library):
    with pytest.raises(ChalkproofError, match="no problems"):
        start_quiz(library, [99], "quiz")
    assert open_quiz(library) is None


def test_a_quiz_advances_once_from_each_place(library, ids):
    quiz = start_quiz(library, ids, "quiz")
    assert [advance(library, quiz).position for _ in range(2)] == [1, 1]
    with pytest.raises(ChalkproofError, match="moved on"):
        hand_in(library, quiz)
    with pytest.raises(ChalkproofError, match="moved on"):
        answer(library, open_quiz(library), marked(library, problems_of(library, quiz)[0]))
    assert count(library, "attempts") == 0


def test_an_exam_has_no_hints_and_one_try(library, ids):
    quiz = start_quiz(library, ids, "quiz", "exam")
    with pytest.raises(ChalkproofError, match="no hints"):
        take_hint(library, quiz)
    assert turn_of(library, quiz, "en").hints_left == 0
    hand_in(library, quiz)
    assert open_quiz(library).position == 1


def test_a_quiz_begun_within_another_leads_back_and_each_reports_its_own(library, ids):
    outer = start_quiz(library, ids, "outer")
    own = hand_in(library, outer, 1)
    hand_in(library, outer)
    inner = start_quiz(library, problems_of(library, outer)[:1], "inner")
    other = hand_in(library, open_quiz(library))
    finish(library, inner)
    assert open_quiz(library) == outer
    assert (report_of(library, outer).results, report_of(library, inner).results) == ([own], [other])
    assert report_of(library, outer).outcome.en == "0 of 8 right; 1 of 4 marks on the 1 scored"


def test_a_result_outlives_the_editing_and_deleting_of_its_problem(library, ids):
    quiz = start_quiz(library, ids[:1], "quiz")
    overridden = override_award(library, hand_in(library, quiz, 1).id, 0, FULL, "Generous")
    save_problem(library, read("Another problem"), load_problem(library, ids[0]).saved)
    hand_in(library, quiz)
    delete_for_good(library, delete(library, ids[:1]))
    report = report_of(library, quiz)
    assert (report.items[0].statement, report.results) == ("Problem 0", [overridden])
    assert turn_of(library, quiz, "en").view is None


def test_an_answer_that_does_not_fit_on_the_disk_leaves_the_exam_where_it_was(library, ids):
    quiz = start_quiz(library, ids, "quiz", "exam")
    with library.outside_transactions() as connection:
        connection.execute("PRAGMA max_page_count = 1")
    with pytest.raises(ChalkproofError, match="is full"):
        hand_in(library, quiz, text="x" * 100_000)
    assert (open_quiz(library), count(library, "attempts")) == (quiz, 0)


def test_nothing_acknowledged_is_lost_when_a_quiz_is_killed(tmp_path):
    with open_library(tmp_path) as library:
        ids = [add_scored(library, f"Problem {number}") for number in range(40)]
        # Whatever is built at first use is built here, and not in every process.
        hand_in(library, start_quiz(library, ids, "quiz", "exam", size=3))

    def sitting(number):
        library = open_library(tmp_path)
        for step in itertools.count():
            if not (quiz := open_quiz(library)):
                mode = ("coach", "exam")[count(library, "quizzes") % 2]
                yield "started", start_quiz(library, ids, "quiz", mode, size=3, seed=number), None
            elif quiz.mode == "coach" and not item_of(library, quiz.id, quiz.position).hints:
                yield "hinted", quiz, take_hint(library, quiz)
            elif not item_of(library, quiz.id, quiz.position).attempts:
                yield "answered", quiz, hand_in(library, quiz, text=f"{number}.{step}")
            else:
                yield "advanced", advance(library, quiz), None

    def assert_kept(library, step, then, attempt):
        now = load_quiz(library, then.id)
        items = report_of(library, now).items
        assert now.position >= then.position
        # Nothing is half done: an exam has moved past just the problems that it has an answer to.
        assert now.mode == "coach" or [len(item.attempts) for item in items] == [at < now.position for at in range(3)]
        if step == "hinted":
            assert items[then.position].hints == 1
        if step == "answered":
            assert items[then.position].attempts == (attempt,)
            assert attempt in attempts_at(library, items[then.position].problem_id)

    cut_short = 0
    for acknowledged in crashes(sitting, times=KILLS):
        cut_short += (tmp_path / f"{FILE_NAME}-journal").exists()
        with open_library(tmp_path) as library:
            for step in acknowledged:
                assert_kept(library, *step)
            assert count(library, "attempts") == count(library, "quiz_attempts")
            assert (count(library, "quiz_items"), count(library, "unscheduled")) == (3 * count(library, "quizzes"), 0)
    assert cut_short > 0
