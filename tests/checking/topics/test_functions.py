"""For each kind of question about functions, the right answer is Verified and near misses are not."""

import pytest

from chalkproof.checking.validate import validate
from chalkproof.spec import AnswerSpec
from chalkproof.spec.diagrams.function import FunctionDiagram
from tests.support.verdicts import problem_of, report_on

# Givens, target, the right answer, and wrong ones.
CASES = [
    (r"f(x) = \sqrt{x - 2}", "f^{-1}(x)", r"x^2 + 2, x \ge 0", ["x^2 + 2", "x^2 + 2, x > 0", r"x^2 + 2, x \ge 2"]),
    ("", r"\lim_{x \to 0^+} \frac{1}{x}", r"\infty", [r"-\infty", "0"]),
    ("f(x) = 2x + 1", "f(f(2))", "11", ["5", "25"]),
    (
        r"f(x) = \sqrt{x - 1}/(x - 3)",
        "domain(f(x))",
        r"[1, 3) \cup (3, \infty)",
        [r"[1, \infty)", r"(1, 3) \cup (3, \infty)"],
    ),
    ("f(x) = 2^x + 1", "range(f(x))", r"(1, \infty)", [r"[1, \infty)", r"(0, \infty)"]),
    ("f(x) = x^3 - 3x", "greatest(on(f(x), [0, 3]))", "18", ["2", "-2", "18.0000000001"]),
    ("f(x) = x^3 - 3x", "local_maximum(f(x))", "2", ["-1", "-2"]),
    (
        "f(x) = 1/x",
        "decreasing_intervals(f(x))",
        r"(-\infty, 0), (0, \infty)",
        [r"(-\infty, 0) \cup (0, \infty)", r"(0, \infty)"],
    ),
    (r"f(x) = |\sin x|", "period(f(x))", r"\pi", [r"2\pi", r"\pi/2"]),
    ("f(x) = x^2 - 4x + 3", "graph_vertex(f(x))", "(2, -1)", ["(-2, -1)", "(2, 1)"]),
    ("f(x) = x^3", "tangent_at(f(x), 1)", "3x - y - 2 = 0", ["y = 3x + 1", "0 = 0", "y = x^3"]),
    (
        "f(x) = x^2; t^2 = 2t",
        "tangent_at(f(x), t)",
        "y = 0, y = 4x - 4",
        ["y = 2tx - t^2", "y = 0", "y = 0, y = 4x - 4, y = 2x - 1"],
    ),
    ("x + y = 2; 0 < x < 2", "range(x - y)", "(-2, 2)", ["[-2, 2]"]),
    ("f(x) = 3x - 1", "f^{-1}(x)", "(x + 1)/3", ["1/(3x - 1)", "x/3 + 1"]),
    ("", r"\frac{d}{dx}(x\sin x)", r"\sin x + x\cos x", [r"\cos x", r"\frac{d}{dx}(x\sin x)"]),
    ("", r"\int \frac{1}{x} dx", r"\ln|x| + C", [r"\ln x + C", r"\ln|x|", r"-1/x^2 + C"]),
    ("", r"\int_0^2 |x - 1| dx", "1", ["0", "2"]),
    ("", r"\lim_{x \to \infty} (1 + 1/x)^x", "e", ["1", "2.718"]),
    ("x > 0; y > 0; x + 2y = 4", "greatest(xy)", "2", ["4", "16/9", "2.001"]),
    (r"for_all(x^2 + ax + 1 \ge 0, x)", "range(a)", "[-2, 2]", ["(-2, 2)", r"(-\infty, 2]", "[-2, 2.001]"]),
    (r"\sin t = 3/5", r"\cos t", r"\pm 4/5", ["4/5", r"\pm 3/4"]),
    ("f(x) = (x + 1)(x + a); is_even(f(x))", "f(2)", "3", ["9", "-3"]),
]


@pytest.mark.parametrize(("givens", "target", "right", "wrong"), CASES, ids=[case[1] for case in CASES])
def test_only_the_right_answer_is_verified(givens, target, right, wrong):
    problem = problem_of("evaluate", givens, target)
    assert report_on(problem, right).verdict == "verified"
    assert [answer for answer in wrong if report_on(problem, answer).verdict == "verified"] == []


@pytest.mark.parametrize("left_out", ["1", "0.7"])
def test_a_range_that_covers_an_excluded_value_is_not_verified(left_out):
    problem = problem_of("evaluate", rf"x + y = 2; x > 0; y > 0; x \ne {left_out}", "range(x - y)")
    assert report_on(problem, "(-2, 2)").verdict != "verified"


@pytest.mark.parametrize(("curve", "is_verified"), [("y = x^2 - 1", True), ("y = x^2 + 1", False), (None, False)])
def test_a_sketch_is_checked_by_its_figure(curve, is_verified):
    diagram = curve and FunctionDiagram(curves=(curve,), x_min=-3, x_max=3, y_min=-3, y_max=9)
    report = validate(problem_of("sketch", "", "y = x^2 - 1"), diagram, AnswerSpec(), "en")
    assert (report.verdict == "verified") == is_verified
