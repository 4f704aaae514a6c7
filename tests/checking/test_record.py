import pytest

from chalkproof.checking.validate import validate
from chalkproof.reading.statements.read import read_statement
from chalkproof.spec import Answer, AnswerSpec, Fact, Step
from tests.support.verdicts import problem_of, report_on

QUADRATIC = problem_of("solve", "x^2-7x+12=0", "x")
TRIANGLE = read_statement("In △ABC, ∠C = 90°, AC = 5, BC = 12. Find AB.")


def printed(problem, answer, lines):
    return report_on(problem, answer, steps=tuple(Step(content=line) for line in lines.split(" | "))).verdict


def verdict_on(problem, *answers):
    return validate(problem, None, AnswerSpec(answers=answers), "en").verdict


@pytest.mark.parametrize(
    "lines",
    [
        "So y = 3, as 2+2=5",
        "$(x + 3)(x + 4) = 0$",
        "Hence x = 5.",
        "Take 12 from both sides: $x^2 - 7x = 12$",
        "解不等式得 $x > 5$",
        "$x = -3$ or $x = -4$",
        r"$\Delta = 49 - 48 = 2$",
        "所以 $x^2 - 7x = 12$",
        "Let $t = x - 3$. | $x^2 = 7x$",
    ],
)
def test_a_false_printed_line_fails_a_right_answer(lines):
    assert printed(QUADRATIC, "3, 4", lines) == "contradicted"


@pytest.mark.parametrize(
    "lines",
    [
        "Suppose $x = 1$. | Then $x^2 = 1$.",
        "x = -2 is rejected",
        "$x < 3$: positive | $x > 4$: positive",
        "$x^2 = -1$ | This has no real root.",
        "$x = 3$ or $x = -1$ | $x = -1$ | $x + 1 = 0$",
        "Step 2 - 12/3 = 4 | (2) × 3 = (3)",
        "$x = -2$, $x = 3$ | The first does not fit.",
        "当 $x < 0$ 时，$x = -5$（舍去）",
        "$x - 3 = 0$ or $x - 4 = 0$ | $x_1 = 3$, $x_2 = 4$",
        "10/3 = 3.33, and 20% of 50 = 10, and 7 ÷ 2 = 3 remainder 1",
        r"$180 - 50 = 130^\circ$ and $\sin 30 = 0.5$ and 2 × 500 = 1,000",
        "$a = 1$, $b = -7$, $c = 12$",
    ],
)
def test_lines_that_suppose_reject_or_round_are_not_accused(lines):
    assert printed(QUADRATIC, "3, 4", lines) == "verified"


@pytest.mark.parametrize(("link", "verdict"), [("2x + 6 - x + 1", "verified"), ("2x + 6 - x - 1", "contradicted")])
def test_a_printed_chain_is_followed_from_line_to_line(link, verdict):
    problem = problem_of("simplify", "", "2(x+3)-(x-1)")
    assert printed(problem, "x+7", f"$2(x+3)-(x-1) = 2x+6-(x-1)$ | $= {link}$") == verdict


@pytest.mark.parametrize(
    ("line", "verdict"), [("$AB^2 = 169$", "verified"), ("So AB = 17.", "contradicted"), ("∠ACB = 80°", "contradicted")]
)
def test_printed_lines_are_tested_on_a_figure(line, verdict):
    assert printed(TRIANGLE, "13", line) == verdict


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        (Answer(name="BA", latex="13"), "verified"),
        (Answer(name="c", latex="13"), "verified"),
        (Answer(name="AC", latex="13"), "partly_checked"),
        (Answer(latex="AC = 13"), "partly_checked"),
        (Answer(latex="13", unit="km"), "partly_checked"),
        (Answer(latex="13 km"), "partly_checked"),
        (Answer(latex="13", choice="B"), "contradicted"),
    ],
)
def test_the_name_unit_and_choice_must_fit_the_question(answer, verdict):
    assert verdict_on(TRIANGLE, answer) == verdict


def test_the_value_of_another_expression_is_no_answer():
    problem = problem_of("evaluate", "x+1=4", "2x")
    assert verdict_on(problem, Answer(name="x", latex="6")) == "partly_checked"
    assert verdict_on(problem, Answer(name="2x", latex="6")) == "verified"


def test_a_given_that_no_check_used_withholds_verified():
    assert report_on(QUADRATIC.but(objects=(Fact(formal="x > 3"),)), "3, 4").verdict == "partly_checked"


def test_an_interval_closed_at_infinity_stays_open():
    assert report_on(problem_of("solve", r"2x \le 6", "x"), r"[-\infty, 3]").verdict == "partly_checked"


@pytest.mark.parametrize(("shown", "verdict"), [("7^{2} = 49", "verified"), ("7^2 = 50", "unchecked")])
def test_the_claim_beside_a_letter_must_be_its_option(shown, verdict):
    options = [{"letter": "A", "text": "", "formal": "2^3 = 6"}, {"letter": "B", "text": "", "formal": "7^2=49"}]
    assert report_on(problem_of("choose", "", "", options=options), shown, choice="B").verdict == verdict
