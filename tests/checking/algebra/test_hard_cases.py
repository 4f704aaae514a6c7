import pytest

from chalkproof.spec import Step
from tests.support.verdicts import assert_verdict, problem_of, report_on


def test_a_step_holds_at_a_double_root():
    problem = problem_of("solve", r"2\cos^2 x + \sin x = 1; 0 \le x < 2\pi", "x")
    step = Step(content="", formal=r"x = \frac{\pi}{2} \lor \sin x = -\frac{1}{2}")
    assert report_on(problem, r"\frac{\pi}{2}, \frac{7\pi}{6}, \frac{11\pi}{6}", steps=(step,)).verdict == "verified"


@pytest.mark.parametrize(
    ("answer", "verdict"), [(r"\frac{gT^2}{4\pi^2}", "verified"), (r"\frac{gT^2}{2\pi^2}", "contradicted")]
)
def test_a_formula_is_tested_only_where_the_givens_can_be_met(answer, verdict):
    assert_verdict(problem_of("solve", r"T = 2\pi\sqrt{\frac{l}{g}}", "l"), answer, verdict)


def test_taking_factors_out_of_a_root_simplifies_it():
    assert_verdict(problem_of("simplify", "", r"\sqrt{12x^3y^2}"), r"2x|y|\sqrt{3x}", "verified")


@pytest.mark.parametrize(
    ("given", "answer", "verdict"),
    [
        (r"2\sin x = 1", r"\frac{\pi}{6} + 2k\pi, \frac{5\pi}{6} + 2k\pi", "verified"),
        (r"2\sin x = 1", r"x = k\pi + (-1)^k \frac{\pi}{6}, k \in \mathbb{Z}", "verified"),
        (r"2\sin x = 1", r"\frac{\pi}{6} + 2k\pi", "contradicted"),
        (r"2\sin x = 1", r"\frac{\pi}{6} + 4k\pi, \frac{5\pi}{6} + 2k\pi", "contradicted"),
        (r"2\sin x = 1", r"\frac{\pi}{6}, \frac{5\pi}{6}", "partly_checked"),
        (r"\cos 3x = 1", r"120^\circ k", "verified"),
        (r"2\cos x = 1", r"2n\pi \pm \frac{\pi}{3}", "verified"),
        (r"\tan 2x = 1", r"\{x \mid x = \frac{\pi}{8} + \frac{k\pi}{2}, k \in \mathbb{Z}\}", "verified"),
        (r"\sin x > 0", r"(2k\pi, \pi + 2k\pi)", "verified"),
        (r"\sin x > 0", r"[2k\pi, \pi + 2k\pi]", "contradicted"),
        (r"\sin x = 2", r"\emptyset", "verified"),
        (r"\sin x = 1", r"\emptyset", "contradicted"),
    ],
)
def test_a_general_solution_is_checked_on_one_period(given, answer, verdict):
    assert_verdict(problem_of("solve", given, "x"), answer, verdict)
