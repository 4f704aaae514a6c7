import time
from datetime import date, timedelta

import pytest

from chalkproof.library.attempts import override_award, record_attempt
from chalkproof.library.catalogue import delete
from chalkproof.library.practice.days import today
from chalkproof.library.practice.quizzes import start_quiz
from chalkproof.library.practice.schedule import due_on, mastery_on
from chalkproof.library.practice.turns import take_hint
from chalkproof.library.problems import add_problem
from tests.support.library import read
from tests.support.practice import FULL, Clock, add_scored, hand_in, marked


@pytest.fixture(params=["Asia/Shanghai", "America/Los_Angeles"])
def clock(request):
    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setenv("TZ", request.param)
        time.tzset()
        yield Clock(monkeypatch)
    time.tzset()


@pytest.fixture
def problem(library, clock):
    return add_scored(library, "One")


def practise(library, problem, points=FULL):
    return hand_in(library, start_quiz(library, [problem], "quiz"), points)


def days_until_due(library):
    return next((days for days in range(400) if due_on(library, today() + timedelta(days))), None)


def test_right_answers_come_back_ever_later_and_a_lapse_soon(library, problem, clock):
    gaps = []
    for points in (FULL, FULL, FULL, 0):
        practise(library, problem, points)
        gaps.append(days_until_due(library))
        clock.skip(days=gaps[-1])
    assert gaps == [2, 11, 46, 3]


def test_a_problem_falls_due_at_local_midnight(library, problem, clock):
    practise(library, problem, 0)
    clock.skip(hours=3, minutes=59)
    assert due_on(library, today()) == []
    clock.skip(minutes=1)
    assert (today(), due_on(library, today())) == (date(2031, 3, 4), [problem])
    delete(library, [problem])
    assert (due_on(library, today()), mastery_on(library, today())) == ([], [])


def test_mastery_is_the_share_of_the_marks_and_fades(library, problem):
    practise(library, problem)
    practise(library, add_scored(library, "Two"), FULL // 2)
    assert mastery_on(library, today()) == [("other", 0.75, 2)]
    assert 0.3 < mastery_on(library, today() + timedelta(30))[0].share < 0.55


def test_a_hint_in_any_quiz_that_day_keeps_an_attempt_out_of_mastery(library, problem, clock):
    take_hint(library, start_quiz(library, [problem], "coached"))
    assert practise(library, problem).was_helped
    assert (mastery_on(library, today()), days_until_due(library)) == ([], 1)
    clock.skip(days=1)
    assert practise(library, problem).mastery == 1


def test_a_hint_still_counts_when_its_quiz_is_resumed_days_later(library, problem, clock):
    take_hint(library, quiz := start_quiz(library, [problem], "quiz"))
    clock.skip(days=3)
    assert hand_in(library, quiz).was_helped


def test_a_second_try_after_feedback_does_not_count(library, problem):
    practise(library, problem, 0)
    assert practise(library, problem).was_helped
    assert mastery_on(library, today())[0].share == 0


def test_with_no_confirmed_rubric_a_problem_comes_back_and_adds_nothing_to_mastery(library, clock):
    unscored, gaps = add_problem(library, read("Unscored")).id, []
    for points in (FULL, FULL, 0):
        practise(library, unscored, points)
        gaps.append(days_until_due(library))
        clock.skip(days=gaps[-1])
    assert (mastery_on(library, today()), gaps) == ([], [2, 11, 2])


def test_the_schedule_follows_an_attempt_made_elsewhere_and_an_override(library, problem):
    attempt = record_attempt(library, marked(library, problem, 0), was_helped=False)
    assert days_until_due(library) == 1
    override_award(library, attempt.id, 0, FULL)
    assert (days_until_due(library), mastery_on(library, today())[0].share) == (2, 1)
