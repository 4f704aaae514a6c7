"""Sets, sequences, expansions, chance, statistics and whole numbers, from statement to verdict."""

from pathlib import Path

import pytest

from chalkproof.checking.validate import validate
from tests.support.statements import answers_of, compact, worked

# Each line is a statement, its answer and the answer of a usual slip.
ROWS = [line.split(" ==> ") for line in Path(__file__).with_name("discrete.txt").read_text("utf-8").splitlines()]
KINDS = "\nA. 充分不必要条件\nB. 必要不充分条件\nC. 充要条件\nD. 既不充分也不必要条件"


def verdict_with(problem, solution, **changes):
    changed = solution.but(answers=(solution.answers[0].but(value=None, **changes),), steps=())
    return validate(problem, None, changed, problem.language).verdict


@pytest.mark.parametrize(("statement", "right", "slip"), ROWS, ids=range(1, len(ROWS) + 1))
def test_the_answer_is_verified_and_a_slip_is_not(statement, right, slip):
    problem, solution, report = worked(statement)
    assert (answers_of(solution), report.verdict) == (compact(right), "verified")
    assert verdict_with(problem, solution, latex=slip) == "contradicted"


@pytest.mark.parametrize(
    ("statement", "right"),
    [
        ("设 $x \\in R$, 则“$x>3$”是“$x^2>9$”的 ( )" + KINDS, "A"),
        ("设 $x \\in R$, 则“$x^2-7x<0$”是“$|x-2|<1$”的 ( )" + KINDS, "B"),
        ("设 $a=\\log_3 0.5, b=3^{0.1}, c=0.5^3$, 则 ( )\nA. $a<b<c$\nB. $c<a<b$\nC. $a<c<b$\nD. $b<c<a$", "C"),
        ("已知集合 $A=\\{x \\mid x<2\\}, B=\\{x \\mid x<5\\}$, 则 ( )\nA. $B \\subseteq A$\nB. $A \\cup B=B$", "B"),
        ("等差数列 $\\{a_n\\}$ 中, $a_2=1, a_4=7$, 则 ( )\nA. $a_n=n-1$\nB. $a_n=3n-5$\nC. $a_n=2n-1$", "B"),
    ],
)
def test_options_that_are_claims_are_judged(statement, right):
    problem, solution, report = worked(statement)
    assert (answers_of(solution), report.verdict) == (right, "verified")
    assert verdict_with(problem, solution, choice="A" if right != "A" else "B", latex="") == "contradicted"


def test_an_option_that_only_survives_samples_is_not_verified():
    _, solution, report = worked("若 $a>b$, 则 ( )\nA. $a^2>b^2$\nB. $a^3>b^3$\nC. $|a|>|b|$")
    assert answers_of(solution) == "B"
    assert report.verdict != "verified"


@pytest.mark.parametrize(
    "statement",
    [
        "Compute $1+2+4+8+\\cdots$",
        "Compute $\\sum_{n=1}^{\\infty} \\frac{1}{n}$",
        "Compute $1+1+2+3+5+\\cdots+55$",
        "How many integers $x$ satisfy $x^2 > 9$?",
        "已知等差数列$\\{a_n\\}$中，$a_1=3$，求$a_{10}$。",
        "已知等差数列 $\\{a_n\\}$ 满足 $a_1=1, a_2=2$, 等比数列 $\\{b_n\\}$ 满足 $b_1=1, b_2=3$, 求前 3 项和.",
        "A coin is tossed and a die is rolled. What is the probability of getting a head?",
        "A bag holds 3 red balls. A box holds 5 blue balls. What is the probability of picking a red ball?",
        "A bag holds 3 red balls and 5 blue balls. What is the probability that both are red?",
        "Find the mode of 1, 1, 2, 2, 3, 3.",
        "A bag holds 3 red balls and 5 blue balls. Two balls are drawn. What is the probability that it is red?",
        "A bag holds 3 red balls and 5 blue balls. Nine balls are drawn. Find the probability that all are red.",
    ],
)
def test_what_has_no_one_answer_gets_none(statement):
    _, solution, report = worked(statement)
    assert (solution.answers, report.verdict) == ((), "unchecked")
