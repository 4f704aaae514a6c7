from fractions import Fraction

import numpy as np
import pytest

from chalkproof.maths.errors import UndefinedError, UnsupportedError
from chalkproof.maths.numeric import evaluate, evaluate_array, holds
from chalkproof.maths.parser import parse
from chalkproof.system.errors import LimitError


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("0.1+0.2", "3/10"),
        ("(-8)^{2/3}", 4),
        (r"\sqrt[3]{-27}", -3),
        (r"0.\dot{3}", "1/3"),
        ("5!×15%", 18),
        (r"\sin\pi", 0),
    ],
)
def test_values_are_exact_where_they_can_be(text, value):
    assert evaluate(parse(text)) == Fraction(value)


@pytest.mark.parametrize(
    "text", ["1/0", r"\sqrt{-1}", r"\ln 0", r"\log_1 2", r"\tan 90°", "0^0", r"\arcsin 2", r"1/(\sqrt2^2-2)"]
)
def test_some_formulas_have_no_value(text):
    with pytest.raises(UndefinedError):
        evaluate(parse(text))


@pytest.mark.parametrize("text", ["x", r"\int x dx", "(1, 2)"])
def test_what_has_no_numeric_meaning_says_so(text):
    with pytest.raises(UnsupportedError):
        evaluate(parse(text))


def test_a_huge_power_is_refused_after_substitution_too():
    with pytest.raises(LimitError):
        evaluate(parse("x^{x^x}"), {"x": 9})


@pytest.mark.parametrize(
    ("text", "is_true"),
    [
        (r"\sqrt8=2\sqrt2", True),
        (r"\sqrt2=1.41421356237309504880", False),
        ("10^{-200}=0", False),
        ("i^2=-1", True),
        (r"2\in(-\infty, 2)\cup\{3\}", False),
        (r"2\in\{x \mid x>1\}\cap\mathbb{Z}", True),
        ("1/0=1/0", False),
    ],
)
def test_truth(text, is_true):
    assert holds(parse(text)) is is_true


def test_arrays_mark_what_has_no_value():
    values = evaluate_array(parse(r"\sqrt[3]{x}+1/x+0\sqrt{9-x}"), {"x": np.array([-8.0, 0, 1, 10])})
    np.testing.assert_allclose(values, [-2.125, np.nan, 2, np.nan])
