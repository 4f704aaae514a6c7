"""Problems as people type them get the answer that was worked out by hand, and it is Verified."""

import pytest

from tests.support.statements import answers_of, compact, worked

ANSWERS = {
    "3/4 ÷ 1/2": r"\frac{3}{2}",
    "6 ÷ 2/3": "9",
    "1 1/2 ÷ 3/4": "2",
    "x ÷ 2/3 = 6": "4",
    "a/b ÷ c/d": r"\frac{ad}{bc}",
    "1/2 / 1/4": "2",
    "-3/4 ÷ -1/2 × 2/3": "1",
    "Solve by elimination: 2x+y-z=1, 3x-2y-2z=-7, 5x-y-4z=-9": "1; 2; 3",
}


@pytest.mark.parametrize(("statement", "expected"), ANSWERS.items())
def test_answer_is_right_and_verified(statement, expected):
    _, solution, report = worked(statement)
    assert (answers_of(solution), report.verdict) == (compact(expected), "verified")


@pytest.mark.parametrize("statement", ["8^2/3", "1/2/1/4"])
def test_a_slash_with_two_readings_is_not_verified(statement):
    assert worked(statement)[2].verdict != "verified"


def test_pi_stays_pi_beside_degrees():
    _, solution, _ = worked(r"2\sin 30° + (π - 3)^0")
    assert not any("180" in step.content for step in solution.steps)
