import pytest

from chalkproof.checking.validate import check_typed
from chalkproof.reading.statements.read import read_statement

ROOTS = "Solve x^2 - 5x + 6 = 0."
SYSTEM = "Solve x + y = 5 and x - y = 1."
CURVES = "Solve x + y = 5 and xy = 6."
CHOICE = "Solve 2x = 14.\nA. 6\nB. 7\nC. 8\nD. 9"
PARTS = "(a) Solve 2x = 8. (b) Expand (x + 1)^2."
LENGTH = "In △ABC, ∠C = 90°, AC = 5 cm, BC = 12 cm. Find AB."
AREA = "In △ABC, ∠C = 90°, AC = 5 cm, BC = 12 cm. Find the area of △ABC."
ANGLE = "In △ABC, ∠A = 50°, ∠B = 60°. Find ∠C."
FORMS = {
    ROOTS: (
        ["2,3", "x=3或x=2", "x₁=2，x₂=3", "x = 2 and x = 3", "{2, 3}", "The roots are 2; 3.", "x = 2, 3"],
        ["2", "none"],
    ),
    SYSTEM: (
        ["x=3, y=2", "y = 2 and x = 3", "(3, 2)", "3, 2", "(x, y) = (3, 2)", r"\begin{cases}x=3\\y=2\end{cases}"],
        ["y=3, x=2"],
    ),
    CURVES: (["(2, 3), (3, 2)", "x=2, y=3 or y=2, x=3", "(2, 3) or (3, 2)"], ["x=2, y=3"]),
    CHOICE: (["B", "(b)", "选B", "B. 7", "7", "x = 7", "Option B"], ["A", "B. 8", "6", "AB"]),
    PARTS: (["(a) 4 (b) x^2+2x+1", "x = 4; x^2 + 2x + 1", "b) x^2+2x+1\na) 4"], ["(a) 4 (b) x^2+1"]),
    LENGTH: (["13 cm", "AB = 13厘米", "130 mm", r"13\text{ cm}", "13"], ["13 m", "13 cm²", "13 kg", "12 cm"]),
    AREA: (["30 cm²", "area = 30 square centimetres"], ["30 cm"]),
    ANGLE: (["70°", "∠C = 70 degrees", "70度"], ["110°"]),
    "Find the centre and radius of the circle x^2 + y^2 - 2x = 8.": (["(1, 0), 3"], ["(1, 0), 9"]),
    "Solve x^2 + 1 = 0.": (["no real solutions", "无实数根", "∅", r"\text{no solution}"], ["-1"]),
    "Solve 3 - x < 1.": (["x > 2", "(2, ∞)", "解集为{x|x>2}"], ["x < 2", "x >= 2", "all real numbers"]),
    "Calculate 3/4 + 3/4.": (["1.5", "= 3/2", "1 1/2"], ["6/8"]),
}


@pytest.mark.parametrize(
    ("text", "answer", "verdict"),
    [
        (text, answer, verdict)
        for text, groups in FORMS.items()
        for answers, verdict in zip(groups, ("verified", "contradicted"), strict=True)
        for answer in answers
    ],
)
def test_an_answer_is_checked_however_it_is_typed(text, answer, verdict):
    report = check_typed(read_statement(text), answer, "en")
    assert report.verdict == verdict, [check.detail for check in report.checks if check.outcome != "passed"]


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        (ROOTS, ""),
        (ROOTS, "I do not know"),
        (ROOTS, "y = 2, y = 3"),
        (ROOTS, "2 m, 3 m"),
        (PARTS, "(a) 4"),
        (LENGTH, "AC = 13"),
    ],
)
def test_what_does_not_answer_the_question_stays_open(text, answer):
    assert check_typed(read_statement(text), answer, "en").verdict in ("unchecked", "partly_checked")


def test_an_answer_is_not_blamed_for_a_statement_that_was_not_wholly_read():
    problem = read_statement("Solve x^2 = 9. Keep just the root that Ada likes.")
    assert check_typed(problem, "3", "en").verdict == "partly_checked"
