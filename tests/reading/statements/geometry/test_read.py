from pathlib import Path

import pytest

from chalkproof.checking.validate import validate
from chalkproof.reading.statements.read import read_statement
from chalkproof.solving.geometry.solve import solve_geometry

# Model-written statements, each with its answers.
STATEMENTS = [line.split(" | ") for line in Path(__file__).with_name("statements.txt").read_text("utf-8").splitlines()]


def readings(problem):
    return [fact.formal for fact in problem.facts()]


@pytest.mark.parametrize(("text", "expected"), STATEMENTS, ids=[str(line + 1) for line in range(len(STATEMENTS))])
def test_is_read_in_full_and_verified(text, expected):
    problem = read_statement(text)
    solution = solve_geometry(problem, "exam", problem.language)
    assert problem.uncertainties == ()
    assert "; ".join(answer.latex for answer in solution.answers) == expected
    assert validate(problem, None, solution, problem.language).verdict == "verified"


@pytest.mark.parametrize(
    "text",
    [
        "In △ABC, ∠C = 90°, AC = 5 cm and BC = 12 cm. Find AB.",
        "Find AB in right triangle ABC, if angle C is 90 degrees, AC is 5 centimetres and BC = 12cm.",
        r"在 $Rt\triangle A B C$ 中, $\angle C=90^{\circ}$, $A C=5 \mathrm{~cm}$, $B C=12 \mathrm{~cm}$, 求 $A B$",
    ],
)
def test_wordings_of_one_problem_have_one_reading(text):
    problem = read_statement(text)
    assert readings(problem) == [
        "triangle(ABC)",
        r"\angle ACB = 90^\circ",
        r"AC = 5\,\mathrm{cm}",
        r"BC = 12\,\mathrm{cm}",
    ]
    assert problem.questions[0].targets == ("AB",)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("In △ABC, AB = 3, BC = 4, AC = 5. Find the area of the excircle.", "the area of the excircle"),
        ("In △ABC, D is not the midpoint of BC. Find BD.", "not"),
        ("△ABC与△DEF相似，AB=2，DE=4，BC=3，求EF的长。", "相似"),
        ("In △ABC, ∠D = 30°. Find ∠B.", "does not say which part"),
        ("In △ABC, AB=2 BC=6, ∠B=90°. Find AC.", "two equations"),
        ("In right triangle ABC, AB = 3 and a leg is 4. Find AC.", "does not say which part"),
        ("In △ABC and △DEF, AB = 3 and DE = 4. Find the area.", "does not say which part"),
        ("In △ABC, AB = 3.", "no question"),
    ],
)
def test_what_is_not_clear_becomes_an_uncertainty(text, words):
    assert any(words in doubt.message for doubt in read_statement(text).uncertainties)


def test_a_given_that_touches_unread_words_is_not_taken():
    assert readings(read_statement("In △ABC, the marked angle at C is 300°. Find ∠B.")) == ["triangle(ABC)"]


def test_a_conclusion_is_never_a_given():
    assert readings(read_statement("在△ABC中，∠B=∠C，求证：△ABC是等腰三角形。")) == [
        "triangle(ABC)",
        r"\angle ABC = \angle ACB",
    ]


def test_an_angle_with_no_place_may_be_at_any_corner():
    problem = read_statement("A triangle has sides 5 and 8 and an angle of 60°. Find its perimeter.")
    assert solve_geometry(problem, "exam", "en").answers[0].latex == r"20, \frac{31 + \sqrt{181}}{2}"
