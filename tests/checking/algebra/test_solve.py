import pytest

from tests.support.verdicts import assert_verdict, problem_of

# Givens, unknowns, the right answer, and wrong ones.
CASES = [
    ("x^2-7x+12=0", "x", "3, 4", ["4", "3, 4, 5", "-3, -4", "3, 4.000000001", r"\emptyset", "(3, 4)"]),
    ("x^2-7x+12=0", "x", r"x_1=3, x_2=4", [r"x=3 \lor x=5"]),
    ("x^2=2", "x", r"\pm\sqrt2", ["-1.414, 1.414", r"\sqrt2", "-1.41421356237309504880169, 1.41421356237309504880169"]),
    ("x^2+1=0", "x", r"\emptyset", ["-1, 1", "-i, i"]),
    (r"x^2+4=0; x \in \mathbb{C}", "x", "-2i, 2i", ["2i", r"\emptyset"]),
    ("x^2-x-6=0; x>0", "x", "3", ["-2, 3"]),
    ("x+1/(x-3)=3+1/(x-3)", "x", r"\emptyset", ["3"]),
    (r"\sqrt{x+6}=x", "x", "3", ["-2, 3"]),
    (r"\sqrt{x+5}-\sqrt{x}=1", "x", "4", [r"\emptyset"]),
    (r"\sqrt{x-2}(x-1)(x-5)=0", "x", "2, 5", ["5", "1, 2, 5"]),
    (r"\sqrt[3]{x}=-2", "x", "-8", [r"\emptyset"]),
    ("x^{2/3}=4", "x", "-8, 8", ["8"]),
    ("(x-1)(x-1.000001)=0", "x", "1, 1.000001", ["1"]),
    ("(x-1)^2(x-10^9)=0", "x", "1, 1000000000", ["1", "1000000000"]),
    (r"x^2-2\sqrt2x+2=0", "x", r"\sqrt2", [r"\emptyset"]),
    ("x^3=2", "x", r"\sqrt[3]{2}", ["1.26"]),
    ("|x-1|+|x+2|=3", "x", "[-2, 1]", ["-2, 1"]),
    ("|x|=x", "x", r"[0, \infty)", ["0", r"\mathbb{R}"]),
    ("2(x+1)=2x+2", "x", r"\mathbb{R}", ["0"]),
    ("x/x=1", "x", r"(-\infty, 0) \cup (0, \infty)", [r"\mathbb{R}"]),
    (r"\log_6 x+\log_6(x-5)=2", "x", "9", ["-4, 9"]),
    (r"4^x-5\cdot2^x+4=0", "x", "0, 2", ["2", "0"]),
    ("3^x=7", "x", r"\log_3 7", ["1.771"]),
    ("e^x+1=1", "x", r"\emptyset", ["-300"]),
    ("x^2<2; x>0", "x", r"(0, \sqrt2)", ["(0, 1.41421356237309504880169)"]),
    ("e^x=ex", "x", "1", [r"\emptyset"]),
    (r"(\ln x)^2=500\ln x", "x", "1, e^{500}", ["1"]),
    (r"\ln x=1000", "x", "e^{1000}", [r"\emptyset"]),
    (r"(e^x-3)(e^x-3.00001)=0", "x", r"\ln 3, \ln 3.00001", [r"\ln 3"]),
    (r"e^{2x}-6.00001e^x+9.00003=0", "x", r"\ln 3, \ln 3.00001", [r"\ln 3", r"\emptyset"]),
    (r"2\sin x=1; 0°\le x<360°", "x", "30°, 150°", ["30°", "30°, 150°, 390°", "30, 160"]),
    (r"\sin x=1; 0\le x\le 2\pi", "x", r"\frac{\pi}{2}", [r"\emptyset"]),
    (r"\tan x=1; 0°\le x\le 360°", "x", "45°, 225°", ["45°"]),
    (r"\sin 2x=\sin x; 0\le x\le 2\pi", "x", r"0, \pi/3, \pi, 5\pi/3, 2\pi", [r"0, \pi/3, \pi, 5\pi/3"]),
    ("4-2x>10", "x", r"(-\infty, -3)", [r"(-3, \infty)", r"(-\infty, -3]", "-3", "x<-3.000000001"]),
    (r"\frac{x-1}{x+2}\le0", "x", "(-2, 1]", ["[-2, 1]", "(-2, 1)"]),
    ("|2x-1|<5", "x", "-2<x<3", ["x<3"]),
    ("(x-1)^2>0", "x", r"x \ne 1", [r"\mathbb{R}"]),
    (r"x^2(x-2)\ge0", "x", r"\{0\} \cup [2, \infty)", [r"[2, \infty)"]),
    (r"\ln x<1", "x", "(0, e)", [r"(-\infty, e)"]),
    (r"-1<x\le2.5; x\in\mathbb{Z}", "x", "0, 1, 2", ["1, 2", "(-1, 2.5]"]),
    ("2x+3y=12; x-y=1", "x; y", "3; 2", ["2; 3", "3; -2"]),
    ("x+y=1; x+y=2", "x; y", r"\emptyset", ["1; 0"]),
    ("x+y+z=6; x-y=-1; 2x-z=-1", "x; y; z", "1; 2; 3", ["1; 2; 4"]),
    ("x^2+y^2=25; y=x+1", "x; y", "(-4, -3), (3, 4)", ["3; 4", "(-4, 4), (3, -3)"]),
    ("x^2+y^2=4; y=x", "x; y", r"(-\sqrt2, -\sqrt2), (\sqrt2, \sqrt2)", [r"\sqrt2; \sqrt2"]),
    ("1/x+1/y=5; 1/x-1/y=1", "x; y", "1/3; 1/2", ["3; 2"]),
    ("x+y=3; x-y=1", "x", "2", ["1"]),
    ("v=u+at", "t", r"\frac{v-u}{a}", [r"\frac{v+u}{a}"]),
    (r"A=\pi r^2; r>0", "r", r"\sqrt{A/\pi}", [r"A/\pi"]),
]


@pytest.mark.parametrize(("givens", "unknowns", "right", "wrong"), CASES)
def test_only_the_right_answer_is_verified(givens, unknowns, right, wrong):
    problem = problem_of("solve", givens, unknowns)
    assert_verdict(problem, right, "verified")
    for answer in wrong:
        assert_verdict(problem, answer, "contradicted")


@pytest.mark.parametrize(
    ("givens", "unknowns", "answer"),
    [
        ("5x-4=11", "x", "5x=15"),
        ("5x-4=11", "x", "15/5"),
        ("2x>4", "x", "2x>4"),
        ("2x>4", "x", r"\{t \mid 2t>4\}"),
        (r"\sin x=0", "x", "0"),
        (r"\lfloor x\rfloor=2", "x", "2"),
        ("x+y=1; 2x+2y=2", "x; y", "1; 0"),
        ("2x=4", "y", "2"),
        ("2x=4", "x", "two"),
    ],
)
def test_what_cannot_be_shown_right_stays_open(givens, unknowns, answer):
    assert_verdict(problem_of("solve", givens, unknowns), answer, "partly_checked", "unchecked")


@pytest.mark.parametrize(
    ("givens", "form", "right", "wrong"),
    [
        ("x^2=2", "decimal_places(2)", "-1.41, 1.41", ["-1.42, 1.42", "1.41", r"\pm\sqrt2", "-1.414, 1.414"]),
        ("8x=1", "decimal_places(2)", "0.13", ["0.12"]),
        ("3^x=7000", "significant_figures(3)", "8.06", ["8.059", "8.1"]),
        (r"3\sin x=1; 0°<x<180°", "decimal_places(1)", "19.5°, 160.5°", ["19.4°, 160.5°"]),
    ],
)
def test_rounding_must_be_as_asked(givens, form, right, wrong):
    problem = problem_of("solve", givens, "x", form)
    assert_verdict(problem, right, "verified")
    for answer in wrong:
        assert_verdict(problem, answer, "contradicted")
