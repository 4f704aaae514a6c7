from pathlib import Path

import pytest

from tests.support.statements import answers_of, compact, worked

PROBLEMS = [line.split(" => ") for line in Path(__file__).with_name("problems.txt").read_text("utf-8").splitlines()]


@pytest.mark.parametrize(("statement", "expected"), PROBLEMS, ids=map(str, range(1, len(PROBLEMS) + 1)))
def test_is_solved_and_verified(statement, expected):
    _, solution, report = worked(statement)
    assert answers_of(solution) == compact(expected)
    assert report.verdict == "verified"


@pytest.mark.parametrize(
    "statement",
    [
        r"已知 $|\vec{a}|=2$，$|\vec{b}|=3$，则 $\vec{a}\cdot\vec{b}=$ ____。",
        r"Find the inverse of $\begin{pmatrix}2&4\\1&2\end{pmatrix}$.",
        "Find the gradient of the line through (2, 1) and (2, 5).",
        r"Given $\vec{a}=(1,2)$ and $\vec{b}=(1,2,3)$, find $\vec{a}+\vec{b}$.",
    ],
)
def test_what_has_no_one_answer_gets_none(statement):
    _, solution, report = worked(statement)
    assert solution.answers == ()
    assert report.verdict != "verified"


def test_steps_name_their_methods():
    _, solution, _ = worked(r"已知向量 $\vec{a}=(2,m)$，$\vec{b}=(3,-2)$，且 $\vec{a}\perp\vec{b}$，则 $m=$ ____。")
    assert [step.reason for step in solution.steps] == ["垂直即数量积为 0", "解方程（组）"]
