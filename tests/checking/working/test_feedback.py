import pytest

from chalkproof.checking.working.feedback import feedback_on
from chalkproof.pipeline.rubrics import draft_rubric
from chalkproof.reading.statements.read import read_statement
from tests.support.works import worked

LINEAR, QUADRATIC = "Solve 5(x + 2) = 3x + 16.", "Solve x^2 - 7x + 12 = 0."
FORCE = "A 500 g mass is pushed by a force of 4 N. Find its acceleration."


@pytest.fixture
def marked(shared_pipeline):
    def mark(text, working):
        work = worked(shared_pipeline, text)
        rubric = draft_rubric(work).but(is_confirmed=True)
        return feedback_on(work.problem, working.split(" ; "), rubric, "en").awards

    return mark


@pytest.mark.parametrize(
    ("text", "working", "bases"),
    [
        (QUADRATIC, "(x - 4)(x - 3) = 0 ; x = 3, 4", ["as_in_rubric", "as_in_rubric"]),
        (QUADRATIC, "x = (7 ± √(49 - 48))/2 ; x = 4 or x = 3", ["other_method", "as_in_rubric"]),
        (QUADRATIC, "x = 3 or x = 4", ["not_earned", "as_in_rubric"]),
        (QUADRATIC, "x^2 - 7x + 12 = 0 ; 5 + 5 = 10 ; x = 3 or x = 4", ["not_earned", "as_in_rubric"]),
        (QUADRATIC, "(x - 3)(x - 4) = 0", ["as_in_rubric", "not_earned"]),
        (QUADRATIC, "I drew the graph ; x = 3 or x = 4", ["undecided", "as_in_rubric"]),
        (QUADRATIC, "(x + 3)(x + 4) = 0 ; x = 3 or x = 4", ["not_earned", "not_earned"]),
        (QUADRATIC, "x^2 - 7x + 10 = 0 ; (x - 2)(x - 5) = 0 ; x = 2 or x = 5", ["follow_through", "not_earned"]),
        ("Find the inverse of f(x) = 8x + 5.", "(x - 5)/8", ["not_earned", "as_in_rubric"]),
        (FORCE, "a = F/m ; a = 4/0.5 = 8 m/s^2", ["other_method", "other_method", "as_in_rubric"]),
        (FORCE, "a = F/m ; a = 4/0.5 = 8", ["other_method", "other_method", "not_earned"]),
    ],
)
def test_each_mark_has_its_ground(marked, text, working, bases):
    assert [award.basis for award in marked(text, working)] == bases


def test_a_slip_costs_its_own_mark_and_the_answer_and_each_mark_cites_a_line(marked):
    awards = marked(LINEAR, "5x + 2 = 3x + 16 ; 5x - 3x = 16 - 2 ; 2x = 14 ; x = 7")
    assert [(award.points, award.line) for award in awards] == [(0, 0), (1, 1), (0, 3)]


def test_each_part_is_marked_by_its_own_lines(marked):
    awards = marked("(a) Solve 2x = 6. (b) Solve 3y = 12.", "(a) x = 3 ; (b) y = 9")
    assert [(award.points, award.line) for award in awards if award.kind == "answer"] == [(1, 0), (0, 1)]


@pytest.mark.parametrize(
    ("text", "working", "secret"),
    [
        ("Solve 2x + 1 = 75.", "2x = 76", "37"),
        ("Solve x^2 = 1369.", "x = -37", "= 37"),
        ("Solve x + y = 40 and x - y = 34.", "2x = 6", "37"),
        ("Solve 2x ≤ 74.", "2x < 74", "37"),
        ("Work out 12 + 5 × 5.", "= 17 × 5", "37"),
        ("Work out 12 + 5 × 5.", "38", "37"),
        ("Evaluate 3a + 1 when a = 12.", "3a + 1 = 39", "37"),
        ("If a + b = 18, find 2a + 2b + 1.", "2a + 2b + 1 = 19", "37"),
        ("Simplify 2(x + 19) - (2x + 1).", "= 39", "37"),
        ("Tom has 12 pears and buys 25. How many has he?", "12 + 25 = 47 pears", "37"),
        ("In △ABC, ∠C = 90°, AC = 12, BC = 35. Find AB.", "AB = 47", "37"),
        ("A 2 kg mass is pushed by a force of 74 N. Find its acceleration.", "a = 74/2 = 36 m/s^2", "37"),
        ("A 2 kg mass is pushed by a force of 74 N. Find its acceleration.", "148 m/s^2", "37"),
    ],
)
@pytest.mark.parametrize("language", ["en", "zh"])
def test_feedback_does_not_give_the_answer_away(text, working, secret, language):
    feedback = feedback_on(read_statement(text), [working], None, language)
    assert feedback.first_wrong == 0
    assert secret not in feedback.model_dump_json()


def test_the_counter_example_is_made_of_the_pupils_own_value():
    line = feedback_on(read_statement("Solve 2x + 1 = 75."), ["2x = 76"], None, "en").lines[0]
    assert line.check.detail == "With $x = 38$: $2x = 76$ holds, but $2x + 1 = 75$ does not. A sign is wrong."


def test_a_line_is_shown_typeset_among_its_words():
    lines = feedback_on(read_statement("解方程 x^2 = 4"), ["解：由题意得 x^2=4", "costs $5"], None, "zh").lines
    assert [line.shown for line in lines] == ["解：由题意得 $x^{2} = 4$", r"costs \$5"]


def test_a_line_with_two_readings_is_quoted_as_it_was_typed():
    lines = feedback_on(read_statement("Solve 3x - 3 = 12."), ["3x - 3 = 12 (+3)", "3x = 15"], None, "en").lines
    assert ["$" in line.shown for line in lines] == [False, True]
