"""Each kind of problem gets the answer that is listed here, and lines that can be read back."""

import re

import pytest

from chalkproof.maths.parser import parse
from tests.support.solving import solved

ANSWERS = {
    r"evaluate | 3+4*(7-2)^2÷10": "13",
    r"evaluate | 2\frac{1}{2}\times 1\frac{1}{3}": r"\frac{10}{3}",
    r"evaluate | 0.25+1.3\times 2": "2.85",
    r"evaluate | 0.1\overline{6}": r"\frac{1}{6}",
    r"evaluate | 27^{-2/3}": r"\frac{1}{9}",
    r"evaluate | \frac{3}{2-\sqrt3}": r"6+3\sqrt{3}",
    r"evaluate | \sqrt{(1-\sqrt2)^2}": r"\sqrt{2}-1",
    r"evaluate | \log_2 3\cdot\log_3 8": "3",
    r"evaluate | \cos 240^\circ": r"-\frac{1}{2}",
    r"evaluate | (3+2i)(1-i)": "5-i",
    r"evaluate | \sqrt{99.99} |  | significant_figures(3)": "10.0",
    r"evaluate | -1.005 |  | decimal_places(2)": "-1.01",
    r"evaluate | 12/(a(b+1)) | a=2; b=-3": "-3",
    r"evaluate | x+1 | x^2=4": "-1,3",
    r"evaluate | x^2+y^2 | x+y=5; xy=6": "13",
    r"evaluate | p+2q | 3p+6q=12": "4",
    r"evaluate | a+b | |a-2|+(b+3)^2=0": "-1",
    r"simplify | \frac{x-4}{\sqrt x-2}": r"\sqrt{x}+2",
    r"simplify | x^{-2}y^3/(x^3y^{-1})": r"\frac{y^{4}}{x^{5}}",
    r"simplify | 3(x+2)-2(x-1)": "x+8",
    r"simplify | (2x^2y)^3/(4xy^5)": r"\frac{2x^{5}}{y^{2}}",
    r"simplify | \frac{x}{2}+\frac{x-1}{3}": r"\frac{5x-2}{6}",
    r"simplify | \frac{2-x}{x^2-4}": r"-\frac{1}{x+2}",
    r"simplify | x^{1/3}\cdot x^{4/3}": r"x^{\frac{5}{3}}",
    r"simplify | \sqrt{x^2}": "|x|",
    r"simplify | \sqrt{x^2} | x<0": "-x",
    r"simplify | \sqrt{(a-1)^2}+\sqrt{(a-3)^2} | 1<a<3": "2",
    r"expand | (2x-3)^2-(x+1)(x-1)": "3x^{2}-12x+10",
    r"expand | (a+b)^3": "a^{3}+3a^{2}b+3ab^{2}+b^{3}",
    r"factorise | 6x^2-x-2": "(3x-2)(2x+1)",
    r"factorise | 16-2x^3": "-2(x-2)(x^{2}+2x+4)",
    r"factorise | x^3-6x^2+11x-6": "(x-1)(x-2)(x-3)",
    r"factorise | x(a-b)+y(b-a)": "(a-b)(x-y)",
    r"factorise | x^2-2xy+y^2-9": "(x-y+3)(x-y-3)",
    r"factorise | 360": r"2^{3}\times3^{2}\times5",
    r"solve | x | (x+1)/2-(x-1)/3=1": "1",
    r"solve | x | x+1=x": r"\emptyset",
    r"solve | x | x/x=1": r"(-\infty,0)\cup(0,\infty)",
    r"solve | x | x^2-2x-4=0": r"1-\sqrt{5},1+\sqrt{5}",
    r"solve | x | x^2+x+1=0": r"\emptyset",
    r"solve | x | x^2+2x+5=0; x\in\mathbb{C}": "-1-2i,-1+2i",
    r"solve | x | x^2-x-6=0; x>0": "3",
    r"solve | x | x+1/(x-3)=3+1/(x-3)": r"\emptyset",
    r"solve | x | \sqrt{x-5}=\sqrt{2x-3}": r"\emptyset",
    r"solve | x | \sqrt{x+5}-\sqrt{x}=1": "4",
    r"solve | x | x^{2/3}=4": "-8,8",
    r"solve | x | \sqrt{x^2}=x": r"[0,\infty)",
    r"solve | x | 3=|x-1|+|x+2|": "[-2,1]",
    r"solve | x | 4^x-3\cdot 2^{x+1}+8=0": "1,2",
    r"solve | x | 3^x=7 | decimal_places(2)": "1.77",
    r"solve | x | 2\ln x=\ln(x+2)": "2",
    r"solve | x | \sin 2x=\cos x; 0^\circ\le x\le 360^\circ": r"30^\circ,90^\circ,150^\circ,270^\circ",
    r"solve | x | \sin x+\sqrt3\cos x=1; 0\le x<2\pi": r"\frac{\pi}{2},\frac{11\pi}{6}",
    r"solve | r | A=\pi r^2; r>0": r"\sqrt{\frac{A}{\pi}}",
    r"solve | x | -1<3-2x\le 7": "[-2,2)",
    r"solve | x | (x-1)^2>0": r"(-\infty,1)\cup(1,\infty)",
    r"solve | x | \frac{x-1}{x+2}\le 0": "(-2,1]",
    r"solve | x | 5\le|2x-1|": r"(-\infty,-2]\cup[3,\infty)",
    r"solve | x | (1/2)^x>4": r"(-\infty,-2)",
    r"solve | x | \log_2(x-1)<3": "(1,9)",
    r"solve | x | \sqrt{x-1}<2": "[1,5)",
    r"solve | x | 2x+1>-3; x-1<2; x\in\mathbb{Z}": "-1,0,1,2",
    r"solve | x; y; z | x+y+z=6; 2x-y+z=3; x+2y-z=2": "1;2;3",
    r"solve | x; y | y=x+1; x^2+y^2=25": "(-4,-3),(3,4)",
    r"solve | x; y | x+y=1; 2x+2y=5": r"\emptyset",
}
REFUSALS = {
    "evaluate | 5/(3-3)": "division by zero",
    "evaluate | 1/(x-2) | x=2": "has no value",
    "evaluate | x+y | x=2": "value of $y$",
    "evaluate | 9^{9^{9^9}}": "too large",
    "solve | x": "Nothing is given",
    "solve | x | 2^x=x^2": "No built-in method",
    "solve | x | ax>1": "sign of $a$",
    "solve | x; y | x+y=1; 2x+2y=2": "infinitely many",
}


@pytest.mark.parametrize(("line", "expected"), ANSWERS.items())
def test_answer(line, expected):
    solution = solved(line)
    assert ";".join(answer.latex for answer in solution.answers).replace(" ", "") == expected
    assert all(parse(step.formal) for step in solution.steps if step.formal)
    assert not [step.content for step in solution.steps if re.search(r"\+ -|- -|(?<![\d.{])1[a-z]", step.content)]


@pytest.mark.parametrize(("line", "reason"), REFUSALS.items())
def test_refusal_names_its_cause(line, reason):
    solution = solved(line)
    assert not solution.answers
    assert reason in solution.unsolved[0].reason


@pytest.mark.parametrize(
    ("line", "options", "choice"),
    [
        ("solve | x | x^2=49", ("6", "7", "8", "9"), "B"),
        ("solve | x | x^2=49", ("7", "-7", r"\pm 7", "49"), "C"),
        ("solve | x | 1-x>3", ("x>-2", "x<2", "x<-2"), "C"),
        ("choose", (r"a^2\cdot a^3=a^6", "(a^2)^3=a^6", "2>3"), "B"),
    ],
)
def test_choice(line, options, choice):
    assert solved(line, options=options).answers[0].choice == choice


def test_a_sketch_has_no_answer_and_is_not_unsolved():
    solution = solved("sketch | y=x^2")
    assert (solution.answers, solution.unsolved) == ((), ())


def test_dividing_by_letters_is_an_assumption_only_where_they_may_be_zero():
    assert solved("solve | x | ax+b=cx").assumptions == (r"$a - c \ne 0$",)
    assert solved("solve | x; y | xy=6; x^2+y^2=13").assumptions == ()
