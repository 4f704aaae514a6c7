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
