import pytest

from chalkproof.checking.examining.examine import examine
from chalkproof.checking.validate import validate
from chalkproof.reading.statements.read import read_statement
from chalkproof.spec import Answer, AnswerSpec, Step, ValidationReport

QUADRATIC = "Solve x^2 - 7x + 12 = 0."
RADICAL = r"Solve $\sqrt{x + 6} = x$."
TRIANGLE = "In △ABC, ∠C = 90°, AC = 5 cm, BC = 12 cm. Find AB."
PYTHAGORAS = "$AB^2 = AC^2 + BC^2$"


def examined(text, answer, *lines, unit=None, has_figure=True, reason="Method", report=None):
    problem = read_statement(text)
    solution = AnswerSpec(
        steps=tuple(Step(content=line, reason=reason) for line in lines),
        answers=(Answer(latex=answer, unit=unit),) if answer else (),
    )
    exam = examine(problem, solution, report or validate(problem, None, solution, "en"), "en", has_figure=has_figure)
    assert all(remark.mend for remark in exam.remarks)
    return [remark.kind for remark in exam.remarks], (exam.marks[0].working, exam.marks[0].answer)


@pytest.mark.parametrize(
    ("script", "kinds", "marks"),
    [
        ((QUADRATIC, "3, 4", "$(x - 3)(x - 4) = 0$"), [], (3, 2)),
        (("Solve 2x = 14.", "7", "$x = 7$"), [], (3, 2)),
        ((QUADRATIC, "3, 4"), ["missing_step"], (0, 2)),
        ((QUADRATIC, "3, 4", "$x = 3$ or $x = 4$"), ["jump"], (1, 2)),
        ((QUADRATIC, ""), ["unanswered_part"], (0, 0)),
        ((QUADRATIC, "3", "$(x - 3)(x - 4) = 0$"), ["wrong_answer"], (2, 0)),
        ((QUADRATIC, "3, 4", "$(x + 3)(x + 4) = 0$"), ["contradiction"], (2, 0)),
        ((RADICAL, "3", "$x + 6 = x^2$", "$x = 3$"), ["missing_step"], (2, 2)),
        ((RADICAL, "3", "$x + 6 = x^2$", "Reject $x = -2$."), [], (3, 2)),
        ((TRIANGLE, "13", PYTHAGORAS), ["missing_unit"], (3, 1)),
    ],
)
def test_the_rules_find_what_costs_marks(script, kinds, marks):
    assert examined(*script) == (kinds, marks)


def test_geometry_needs_a_figure_and_reasons():
    found = examined(TRIANGLE, "13", PYTHAGORAS, unit="cm", has_figure=False, reason="")
    assert found == (["missing_step", "missing_figure"], (1, 2))


def test_working_that_ends_at_another_value_is_noticed_without_the_checker():
    kinds, _ = examined("Solve 2x + 1 = 15.", "7", "$2x = 16$", "$x = 8$", report=ValidationReport(verdict="unchecked"))
    assert kinds == ["contradiction"]
