"""A wrong value, or the right value in the wrong form, is not Verified."""

import pytest

from chalkproof.checking.validate import validate
from chalkproof.reading.statements.read import read_statement
from chalkproof.spec import Answer, AnswerSpec

# A statement, its answer, and answers that must not pass.
CASES = [
    ("Find the larger root of x^2-5x+6=0", "3", ["2", "2, 3"]),
    ("Find the largest integer x such that 3x+2<20", "5", ["4", "6"]),
    ("Find the sum of the roots of x^3-4x^2+x+9=0", "4", ["-4"]),
    ("Find the sum of the roots of x^3-3x+2=0", "0", ["-1"]),
    ("Find the sum of the distinct roots of x^3-3x+2=0", "-1", ["0"]),
    ("Find the sum of the distinct roots of x^3-1=0", "0", ["1"]),
    ("Find the product of the different roots of (x-√2)^2(x+3)=0", r"-3\sqrt2", ["-6"]),
    ("(x-6)^2(x+1)=0. What is the sum of the solutions?", "5", ["11"]),
    ("求方程x³-3x+2=0的所有不同的根之和", "-1", ["0"]),
    ("Let a and b be the distinct real roots of x^2+kx+1=0, and a^2+b^2=7. Find k", "-3, 3", ["3"]),
    ("Let a and b be the distinct real roots of x^2+kx+k=0, and a^2+b^2=8. Find k", "-2", ["-2, 4"]),
    ("Find the sum of all values of x such that |x-1|=7", "2", ["8"]),
    ("Find the values of k for which kx^2+4x+1=0 has exactly one solution", "0, 4", ["4"]),
    ("If (x+a)(x-3)=x^2+bx-6 for all x, find a+b", "1", ["-1"]),
    ("Find the remainder when x^3+1 is divided by x^2+1", "1-x", ["x+1"]),
    ("Complete the square: x^2+6x+2", "(x+3)^2-7", ["x^2+6x+2", "(x+3)^2+2", "x(x+6)+2"]),
    ("Express 2/(x^2-1) in partial fractions", r"\frac{1}{x-1}-\frac{1}{x+1}", [r"\frac{2}{(x-1)(x+1)}"]),
    ("Find the quotient: (x^2+1)÷(x-1)", r"x+1+\frac{2}{x-1}", ["x+1", r"\frac{x^2+1}{x-1}"]),
    ("Write ln x + ln y as a single logarithm", r"\ln(xy)", [r"\ln x+\ln y", r"\ln(x+y)"]),
    ("Write 5200 in scientific notation", r"5.2\times10^3", [r"52\times10^2", "5200"]),
    ("Write 3/8 as a decimal", "0.375", [r"\frac{3}{8}", "0.38"]),
    ("Simplify the ratio 12:18", "2:3", ["4:6", "3:2"]),
    ("Find the greatest common factor of 12a^3 and 18a^2", "6a^2", ["3a^2", "6a"]),
    ("在实数范围内分解因式：x^2-3", r"(x+\sqrt3)(x-\sqrt3)", ["x^2-3"]),
    ("已知x1，x2是方程x²+(2k-3)x+k²=0的两个不相等的实数根，求k的取值范围", r"k<\frac34", [r"k\le\frac34"]),
    ("Let a and b be the roots of kx^2+2x+1=0. Find the range of k", r"(-\infty,0)\cup(0,1]", [r"k\le1"]),
    ("The quadratic kx^2+4x+1 has exactly one root. Find k", "4", ["0, 4"]),
    ("若kx²+kx+1是完全平方式，求k的值", "4", ["0, 4"]),
    ("关于x的方程m/(x-1)+3/(1-x)=1的解是非负数，求m的取值范围", r"[2,3)\cup(3,\infty)", [r"[2,\infty)"]),
    ("Solve x^2+4=0", "2i, -2i", ["2i", "2, -2"]),
]


def _verdict(statement, latex):
    return validate(read_statement(statement), None, AnswerSpec(answers=(Answer(latex=latex),)), "en").verdict


@pytest.mark.parametrize(("statement", "right", "wrong"), CASES)
def test_only_the_right_answer_is_verified(statement, right, wrong):
    assert _verdict(statement, right) == "verified"
    assert [latex for latex in wrong if _verdict(statement, latex) == "verified"] == []
