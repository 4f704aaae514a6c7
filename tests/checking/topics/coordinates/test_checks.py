import pytest

from chalkproof.checking.validate import validate
from chalkproof.reading.statements.read import read_statement
from chalkproof.spec import Answer, AnswerSpec, Step

LINE = "Find the equation of the line through (1, 2) and (3, 8)."
TANGENTS = "过点 $P(3,5)$ 作圆 $(x-1)^2+(y-1)^2=4$ 的切线，则切线方程为 ____。"
LENGTH = r"已知 $|\vec{a}|=1$，$|\vec{b}|=1$，$\vec{a}\perp\vec{b}$，则 $|\vec{a}+\vec{b}|=$ ____。"
RANGE = "若直线 $x+y=m$ 与圆 $x^2+y^2=8$ 有公共点，则 $m$ 的取值范围是 ____。"
ACUTE = "已知向量 $a=(3,1)$，$b=(t,1)$ 的夹角为锐角，则 $t$ 的取值范围是 ____。"
GREATEST = "点 $P$ 在圆 $x^2+y^2=4$ 上，点 $A(3,4)$，则 $|PA|$ 的最大值为 ____。"
QUOTIENT = "若复数 $z$ 满足 $(2+i)z=5i$，则 $z=$ ____。"


def verdict(statement, latex, steps=()):
    solution = AnswerSpec(answers=(Answer(latex=latex),), steps=steps)
    return validate(read_statement(statement), None, solution, "en").verdict


@pytest.mark.parametrize(
    ("statement", "latex"),
    [(LINE, "6x - 2y - 2 = 0"), (RANGE, r"-4 \le m \le 4"), (GREATEST, "7"), (QUOTIENT, "2i + 1")],
)
def test_a_right_answer_passes_however_it_is_written(statement, latex):
    assert verdict(statement, latex) == "verified"


@pytest.mark.parametrize(
    ("statement", "latex"),
    [
        (LINE, "y = 3x + 1"),
        (LINE + " Write the equation in slope-intercept form.", "3x - y - 1 = 0"),
        (TANGENTS, "3x - 4y + 11 = 0"),
        (LENGTH, "2"),
        (RANGE, "(-4, 4)"),
        (RANGE, "[-3, 4]"),
        (GREATEST, "3"),
        (QUOTIENT, "1 - 2i"),
    ],
)
def test_a_wrong_or_incomplete_answer_is_contradicted(statement, latex):
    assert verdict(statement, latex) == "contradicted"


@pytest.mark.parametrize(
    ("statement", "latex"),
    [
        (LINE, "0 = 0"),
        (LINE, "x = x"),
        (LENGTH, "1.4142136"),
        (LENGTH, r"\pm\sqrt{2}"),
        (LENGTH, r"|\vec{a}+\vec{b}|"),
        (RANGE, "[-4, 5]"),
        (ACUTE, r"(-\frac{1}{3}, \infty)"),
        (GREATEST, "7.01"),
        (GREATEST, "7 - 10^{-8}"),
        ("若 $z=(m^2-1)+(m+1)i$ 是纯虚数，则实数 $m=$ ____。", "1 + 10^{-7}"),
        (QUOTIENT, r"\frac{5i}{2+i}"),
    ],
)
def test_an_answer_that_claims_too_much_or_too_little_is_not_verified(statement, latex):
    assert verdict(statement, latex) != "verified"


def test_a_false_step_fails_a_right_answer():
    assert verdict(QUOTIENT, "1 + 2i", (Step(content="", formal="z = 5i(2-i)"),)) == "contradicted"


@pytest.mark.parametrize(
    ("second", "far"),
    [("(0.01x-1.01,1)", "100"), ("(0.001x-1.001,1)", "1000"), ("(x-1000001,1000000)", "1000000")],
)
def test_a_solution_far_from_the_givens_is_not_overlooked(second, far):
    statement = rf"已知向量 $\vec{{a}}=(x,1)$，$\vec{{b}}={second}$，若 $\vec{{a}}\perp\vec{{b}}$，则 $x=$ ____。"
    assert verdict(statement, "1") == "contradicted"
    assert verdict(statement, f"1, {far}") == "verified"


def test_an_option_that_is_only_nearly_true_is_not_verified():
    problem = read_statement(
        "已知向量 $\\vec{a}=(1,1)$，则（ ）\n"
        r"A. $|\vec{a}|=1.4142136$ B. $|\vec{a}|=2$ C. $|\vec{a}|=1$ D. $|\vec{a}|=\sqrt{2}$"
    )
    reports = {c: validate(problem, None, AnswerSpec(answers=(Answer(latex="", choice=c),)), "en") for c in "AD"}
    assert (reports["A"].verdict, reports["D"].verdict) == ("contradicted", "verified")


def test_a_far_branch_of_a_range_is_not_overlooked():
    statement = (
        r"已知向量 $\vec{a}=(x,1)$，$\vec{b}=(0.01x-1.01,1)$，若 $\vec{a}\cdot\vec{b}>0$，则 $x$ 的取值范围是 ____。"
    )
    assert verdict(statement, r"(-\infty,1)") == "contradicted"


def test_a_range_with_a_far_end_is_not_taken_for_endless():
    statement = "若直线 $y=kx$ 与圆 $(x-1)^2+(y-5)^2=0.98$ 有公共点，则 $k$ 的取值范围是 ____。"
    assert verdict(statement, r"[250-21\sqrt{139},\infty)") != "verified"


@pytest.mark.parametrize(("height", "square", "end"), [(2, 2, "1"), (4, 2, r"\sqrt{7}"), (6, 4, r"2\sqrt{2}")])
def test_an_end_that_is_only_just_reached_belongs_to_the_range(height, square, end):
    statement = f"若直线 $y=kx+{height}$ 与圆 $x^2+y^2={square}$ 有公共点，则 $k$ 的取值范围是 ____。"
    assert verdict(statement, rf"(-\infty,-{end}]\cup[{end},\infty)") == "verified"
    assert verdict(statement, rf"(-\infty,-{end})\cup[{end},\infty)") == "contradicted"
