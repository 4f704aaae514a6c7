import pytest

from tests.support.verdicts import assert_verdict, problem_of

# Task, givens, target, the right answer, and wrong ones.
CASES = [
    ("evaluate", "", r"2½ × 1⅓", r"\frac{10}{3}", ["3.333333333", "1/3"]),
    ("evaluate", "", r"\tan 45°+\log_2 8", "4", ["4.000000001"]),
    ("evaluate", "", r"1.6\times10^{-19}\times3", r"4.8\times10^{-19}", [r"1.6\times10^{-19}", "0"]),
    ("evaluate", "", "(2+i)(3-i)", "7+i", ["5+i", "7"]),
    ("evaluate", "", r"\arcsin 0.5", "30°", ["30"]),
    ("evaluate", "a=2; b=2", "12/(a(b+1))", "2", ["18"]),
    ("evaluate", "3x=21", "2x+1", "15", ["7"]),
    ("evaluate", "x^2=9", "x+1", "-2, 4", ["4"]),
    ("evaluate", "x+1/x=3", "x^2+1/x^2", "7", ["9"]),
    ("evaluate", "a+b=5", "2a+2b+1", "11", ["10"]),
    ("evaluate", "a+b=3; ab=1", "a^2+b^2", "7", ["9"]),
    ("evaluate", "|a-1|+(b+2)^2=0", "a+b", "-1", ["3"]),
    ("evaluate", r"y=\sqrt{x-2}+\sqrt{2-x}+3", "xy", "6", ["0"]),
    ("evaluate", r"ab \ne 0", "|a|/a+|b|/b", "-2, 0, 2", ["2", "-2, 2"]),
    ("simplify", "x=2", "x(x+1)-x", "x^2", ["2x"]),
    ("simplify", "", "2(x+3)-(x-1)", "x+7", ["x+5", "x+7.000000001"]),
    ("simplify", "", r"\frac{x^2-1}{x^2+x}", r"\frac{x-1}{x}", [r"\frac{x+1}{x}"]),
    ("simplify", "", r"\sqrt{x^2}", "|x|", ["x"]),
    ("simplify", "", r"\sqrt{(x-500)^2}", "|x-500|", ["500-x"]),
    ("simplify", "", r"\sqrt{(a-b-200)^2}", "|a-b-200|", ["200+b-a"]),
    ("simplify", "2<x<3", "|x-2|+|x-3|", "1", ["2x-5"]),
    ("simplify", "", r"\sqrt{50}+\sqrt8", r"7\sqrt2", [r"\sqrt{58}", "9.899494937"]),
    ("simplify", "", r"\sin^2x+\cos^2x", "1", ["0"]),
    ("simplify", "", r"(2a^2b)^3 \div (4ab)", "2a^5b^2", ["2a^4b^2"]),
    ("expand", "", "(x+3)(x-5)", "x^2-2x-15", ["x^2+2x-15", "(x+3)(x-5)", "x(x-2)-15"]),
    ("factorise", "", "6x^2-x-2", "(3x-2)(2x+1)", ["(3x+2)(2x-1)", "6x^2-x-2", "x(6x-1)-2"]),
    ("factorise", "", "2x^4-32", "2(x-2)(x+2)(x^2+4)", ["2(x^2-4)(x^2+4)", "(2x-4)(x+2)(x^2+4)"]),
    ("factorise", "", "60", r"2^2\times3\times5", [r"4\times15"]),
]


@pytest.mark.parametrize(("task", "givens", "target", "right", "wrong"), CASES)
def test_only_the_right_answer_is_verified(task, givens, target, right, wrong):
    problem = problem_of(task, givens, target)
    assert_verdict(problem, right, "verified")
    for answer in wrong:
        assert_verdict(problem, answer, "contradicted")


@pytest.mark.parametrize(
    ("task", "target", "answer"),
    [
        ("evaluate", "2+3", "2+3"),
        ("evaluate", "1/4+1/4", "2/4"),
        ("evaluate", r"\sin 30°", r"\sin 30°"),
        ("evaluate", r"\ln 2+\ln 3", r"\ln 2+\ln 3"),
        ("evaluate", "9^(9^(9^9))", "1"),
        ("evaluate", "1+e^{-300}", "1"),
        ("evaluate", r"\sqrt{10^{200}+1}-10^{100}", "0"),
        ("simplify", "2x+3x", "2x+3x"),
        ("simplify", "2(x+3)-x", "2(x+3)-x"),
        ("simplify", r"\sqrt{72}", r"3\sqrt8"),
        ("simplify", r"\frac{x^2-1}{x+1}", r"\frac{(x-1)(x+1)}{x+1}"),
        ("simplify", r"\frac{1}{x}+\frac{1}{y}", r"\frac{1}{x}+\frac{1}{y}"),
        ("simplify", r"\ln x^2", r"2\ln x"),
        ("expand", "(x+1)^2", "x^2+x+x+1"),
    ],
)
def test_an_unfinished_answer_stays_open(task, target, answer):
    assert_verdict(problem_of(task, "", target), answer, "partly_checked", "unchecked")


@pytest.mark.parametrize(
    ("givens", "target", "answer"),
    [("", "5/(3-3)", "0"), ("x=1; x=2", "x", "1"), ("x=1; x=2", "x", ""), ("a+b=5", "a", "2"), ("xy=0", "y", "0")],
)
def test_there_is_no_value_to_verify(givens, target, answer):
    assert_verdict(problem_of("evaluate", givens, target), answer, "contradicted")


@pytest.mark.parametrize("form", ["decimal_places(2)", "significant_figures(3)"])
def test_a_rounded_answer_has_no_more_digits_than_were_asked_for(form):
    problem = problem_of("evaluate", "", r"\sqrt{12}", form)
    assert_verdict(problem, "3.46", "verified")
    assert_verdict(problem, "3.460", "partly_checked")
