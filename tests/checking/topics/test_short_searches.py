"""Answers that agree with the givens only as far as a short search looks."""

import pytest

from chalkproof.checking.validate import check_typed
from chalkproof.reading.statements.read import read_statement

FALLING = r"已知等差数列 $\{a_n\}$ 中，$a_1=%d$，$d=-2$，"


def verdict(statement, answer):
    return check_typed(read_statement(statement), answer, "en").verdict


@pytest.mark.parametrize(
    ("statement", "answer", "expected"),
    [
        (r"已知数列 $\{a_n\}$ 的通项公式为 $a_n=|41-2n|$，求前 $n$ 项和 $S_n$。", "40n-n^2", "contradicted"),
        (r"已知数列 $\{a_n\}$ 的通项公式为 $a_n=|401-2n|$，求前 $n$ 项和 $S_n$。", "400n-n^2", "unchecked"),
        (FALLING % 39 + "求 $a_n$。", "|41-2n|", "contradicted"),
        (FALLING % 39 + "求 $a_n$。", "41-2n", "verified"),
    ],
)
def test_a_formula_whose_rule_changes_late_is_not_verified(statement, answer, expected):
    assert verdict(statement, answer) == expected


@pytest.mark.parametrize(("first", "expected"), [(39, "contradicted"), (399, "unchecked")])
def test_an_inequality_is_not_verified_by_the_first_terms(first, expected):
    options = "则（ ）\nA. $a_n>0$ B. $a_2=36$ C. $a_3=30$ D. $a_4=1$"
    assert verdict(FALLING % first + options, "A") == expected


def test_whole_points_beyond_the_grid_are_not_overlooked():
    statement = (
        r"已知集合 $A=\{(x,y) \mid \frac{1}{x}+\frac{1}{y}=\frac{1}{%d}, x \in \mathbb{N}^*, y \in \mathbb{N}^*\}$，"
        "则 $A$ 中元素的个数为 ____。"
    )
    assert verdict(statement % 7, "1") == "unchecked"
    assert verdict(statement % 2, "3") == "verified"


def test_terms_that_turn_again_later_have_no_verified_extreme():
    statement = r"已知数列 $\{a_n\}$ 的通项公式为 $a_n=%s$，求 $a_n$ 的最大值。"
    assert verdict(statement % "n^3-300n^2+5000n", "21429") == "unchecked"
    assert verdict(statement % "12n-n^2", "36") == "verified"


@pytest.mark.parametrize(
    ("statement", "answer"),
    [
        (r"Find the minimum value of $x^2+y^2-0.0001x^3$.", "0"),
        (r"已知 $\sin\frac{\alpha}{20}=\frac{3}{5}$，则 $\cos\frac{\alpha}{20}=$ ____", r"\frac{4}{5}"),
        (r"若对任意 $x\in\mathbb{R}$，$x^2+(a-20)(a-60)>0$ 恒成立，则 $a$ 的取值范围是 ____", r"(-\infty,20)"),
    ],
)
def test_a_function_is_also_looked_at_far_off(statement, answer):
    assert verdict(statement, answer) in ("unchecked", "contradicted")


def test_a_claim_copied_out_is_no_proof():
    claim = r"\sin 2x = 2\sin x\cos x"
    assert verdict(f"Prove that ${claim}$.", claim) == "partly_checked"
