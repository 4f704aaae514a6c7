import subprocess
import sys

import pytest

from chalkproof.diagrams import figures
from chalkproof.spec import Decision, Fact, ProblemSpec, Question
from chalkproof.system.errors import ChalkproofError
from tests.support.graphs import sketching, solving


@pytest.mark.parametrize(
    ("problem", "reason"),
    [
        (solving("x^2=4"), "equation has one unknown"),
        (solving("x^2+a=0", "a=-4"), "equation has one unknown"),
        (solving("1<x^2<4"), "inequality"),
        (solving("a+b=3", "a-b=1", unknowns="ab"), "two equations"),
        (sketching("y=3x"), "sketch"),
    ],
)
def test_a_graph_is_chosen_by_a_named_rule(problem, reason):
    decision = figures.decide(problem)
    assert decision.kind == "function"
    assert reason in decision.rules[0]


@pytest.mark.parametrize(
    "problem",
    [
        solving("3(x-1)=x/2+4"),
        solving("2x+1<7"),
        solving("ax^2+bx+c=0"),
        solving("x^2=x^2"),
        solving("2^x=2^{2025}"),
        solving("x^2=)("),
        solving("x+y+z=1", "x=y", "y=z", unknowns="xyz"),
        sketching("y=kx+z+w+u+v+q"),
        ProblemSpec(text="", conditions=[Fact(formal="x^2=4")], questions=[Question(task="evaluate", targets=["2+2"])]),
        ProblemSpec(text=""),
    ],
)
def test_no_figure_where_none_helps_or_none_can_be_drawn(problem):
    assert figures.decide(problem).kind is None


def test_the_decision_is_worded_in_the_problems_language():
    assert figures.decide(solving("x^2=4", language="zh")).rules == ("这是非线性或要求用图象求解的一元方程。",)


@pytest.mark.parametrize("kind", ["function", "sculpture"])
def test_a_figure_that_cannot_be_planned_says_so(kind):
    with pytest.raises(ChalkproofError, match=r"nothing for|sculpture"):
        figures.plan(solving("ax=4"), Decision(kind=kind))


def test_figures_need_neither_sympy_nor_qt():
    code = "import sys, chalkproof.diagrams.figures, chalkproof.diagrams.png; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert {"sympy", "pint", "PySide6"}.isdisjoint(loaded)
