"""Everyday problems from the classroom: their answers, their verdicts, and what goes on the board."""

import pytest

from chalkproof.checking.validate import check_typed
from chalkproof.export.answer_prose import answer_prose
from chalkproof.reading.statements.read import read_statement
from tests.support.statements import answers_of, compact, worked

ANSWERS = {
    "在等比数列{an}中，a1=2，a4=54，求a6。": "486",
    "In an arithmetic sequence, a1 = 3 and a5 = 11. Find S10.": "120",
    "已知集合A={x|x²-3x+2≤0}，B={x|x>1}，求A∩B。": "(1,2]",
    "Find the sum of the first 20 terms of the arithmetic series 3 + 7 + 11 + ...": "820",
    "Find the sum to infinity of the geometric series 8 - 4 + 2 - ...": r"\frac{16}{3}",
    "Find the next two terms of the sequence 2, 6, 18, 54, ...": "162; 486",
    "等差数列{a_n}中，a_1=20，d=-3，当n为何值时S_n最大？": "7",
    "等差数列{a_n}中，a_1=-12，d=3，当n为何值时S_n最小？": "4, 5",
    "等差数列{a_n}中，a_1=-2，d=-3，当n为何值时S_n最大？": "1",
    "Find the HCF and LCM of 12 and 18.": "6; 36",
    "A jar has 7 red and 3 pink sweets. Tom takes a sweet. Find the chance that he gets a red.": r"\frac{7}{10}",
    "A spinner has 8 equal sections numbered 1 to 8. What is the probability of spinning a 3?": r"\frac{1}{8}",
    "数据2，3，3，5，7，8的众数是____，中位数是____。": "3; 4",
    "一组数据：1，4，6，9，这组数据的中位数是多少？": "5",
    "Find the mode of 1, 2, 2, 3, 3, 4.": "2, 3",
    "The values 1, 2, 3 have frequencies 4, 5, 11. Find the mean and the median.": r"\frac{47}{20}; 3",
    "Given a = (1, 2) and b = (3, -1), find a·b.": "1",
    "Find the magnitude of the vector (3, 4).": "5",
    "Find the inverse of the matrix [[2, 1], [5, 3]].": r"\begin{pmatrix} 3 & -1 \\ -5 & 2 \end{pmatrix}",
    "求经过点A(1,3)和B(2,5)的直线的解析式。": "y = 2x + 1",
    "Write (3+i)/(1-i) in the form a + bi.": "1 + 2i",
    "已知a^m=2，a^n=3，求a^(2m+n)的值。": "12",
    "Calculate C(6,2)": "15",
    "Work out 5P2": "20",
    "Calculate P_5^2": "20",
    "A sequence has a_0 = 1 and a_{n+1} = 2a_n + n. Find a_3.": "12",
    "已知数列{a_n}满足a_0=2，a_n=3a_{n-1}-1，求a_3。": "41",
    "A sequence has a_0 = 1, a_1 = 3 and a_{n+2} = a_{n+1} + a_n. Find a_5.": "18",
    "A sequence starts 5, 8, 11. Find an expression for the nth term.": "3n + 2",
    "Find the distance between C(6,2) and A(3,6).": "5",
    "Find the range and the mean of 10, 12, 8, 6": "6; 9",
    "Here are three numbers: 3 9 4. Find the range.": "6",
    "A box has 10 bulbs, 3 of which are faulty. One is chosen. Find the chance that it is faulty.": r"\frac{3}{10}",
    "盒子里有5个红球和3个黄球，任意摸出一个球，求摸到红球的概率。": r"\frac{5}{8}",
    "Which term of the sequence 3, 7, 11, ... is 99?": "25",
    "What is 20% off 50?": "40",
    "Where do the lines y = 2x - 1 and y = -x + 5 intersect?": "(2, 3)",
    "Solve sin x = 0.5 for x between 0 and 360 degrees.": r"30^\circ, 150^\circ",
    "Convert 135° to radians.": r"\frac{3\pi}{4}",
    "Differentiate (3x^2+1)^5": "30x(3x^2+1)^4",
    "Differentiate sqrt(1 - x^2)": r"-\frac{x}{\sqrt{1-x^2}}",
}
_AVERAGES = "Find the mean and the median of 1, 2, 6."


@pytest.mark.parametrize(("statement", "answer"), ANSWERS.items())
def test_the_answer_is_right_and_verified(statement, answer):
    _, solution, report = worked(statement)
    assert (answers_of(solution), report.verdict) == (compact(answer), "verified")


@pytest.mark.parametrize(
    ("statement", "typed", "verdict"),
    [
        (_AVERAGES, "median = 3, mean = 2", "contradicted"),
        (_AVERAGES, "median = 2, mean = 3", "verified"),
        (_AVERAGES, "middle = 3, average = 2", "unchecked"),
        ("求数据1，2，6的平均数和中位数。", "中位数=3，平均数=2", "contradicted"),
        ("Solve 2 sin x = √3 for 0° ≤ x ≤ 360°.", "60, 120", "verified"),
        ("Solve 2 sin x = √3 for 0° ≤ x ≤ 360°.", "60, 240", "contradicted"),
        ("Find the distance between (1, 2) and (4, 6).", r"\sqrt{3^2+4^2}", "partly_checked"),
        ("Find the modulus of 0.6 + 0.8i.", "1+10^{-7}", "unchecked"),
        ("If A = {1,2,3} and B = {2,4}, find A ∩ B.", "{2}", "verified"),
        ("Find the mode of 1, 2, 2, 3, 3, 4.", "2", "contradicted"),
        ("已知a^m=2，a^n=3，求a^(2m+n)的值。", "7", "contradicted"),
    ],
)
def test_a_typed_answer_gets_its_verdict(statement, typed, verdict):
    assert check_typed(read_statement(statement), typed, "en").verdict == verdict


@pytest.mark.parametrize(
    "statement",
    [
        "A bag has 3 red and 2 blue balls. A ball is drawn. A ball is drawn. Find the probability that it is red.",
        "A sequence has a_0 = 1 and a_{n+1} = 2a_n. Find the 5th term.",
        "已知数列{an}满足a1=1，an+1=2an+1，求a4",
    ],
)
def test_what_could_be_misread_is_left_open(statement):
    assert read_statement(statement).uncertainties


def test_an_option_is_shown_as_it_was_printed():
    _, solution, report = worked("Which of these numbers is prime?\nA. 21\nB. 27\nC. 29\nD. 33")
    assert (answer_prose(solution.answers[0], "en"), report.verdict) == ("C ($29$)", "verified")


def test_a_result_that_is_no_option_is_not_given_as_the_answer():
    _, solution, _ = worked("Solve 2x = 10.\nA. 1\nB. 2\nC. 3\nD. 4")
    assert not solution.answers
    assert "$5$" in solution.unsolved[0].reason


@pytest.mark.parametrize(
    ("statement", "prose"),
    [
        ("Solve x^2 + x + 1 = 0 for real x.", "no real solution"),
        ("解方程 x²+2x+5=0", "无实数根"),
        ("Solve x + 1 = x + 2.", "no solution"),
    ],
)
def test_no_real_root_is_told_from_no_solution(statement, prose):
    problem, solution, _ = worked(statement)
    assert answer_prose(solution.answers[0], problem.language) == prose


@pytest.mark.parametrize(
    ("statement", "line"),
    [
        ("Solve 2x + y = 5, x - y = 1 using Cramer's rule.", r"x = \frac{-6}{-3} = 2"),
        ("Solve by graphing: y = 2x + 1, y = 4 - x", "not by the method that the question names"),
        ("Differentiate (2x+1)/(x-3).", r"2 \times (x - 3) - (2x + 1) \times 1"),
        ("Differentiate y = x^2 sin x.", r"2x \times \sin x + x^2 \times \cos x"),
        ("Express (5x+1)/((x-1)(x+2)) in partial fractions.", "5x + 1 = A(x - 1) + B(x + 2)"),
        ("Find the stationary points of y = x^3 - 6x^2 + 9x.", "$x = 1$ or $x = 3$"),
        ("求函数f(x)=x³-3x的单调区间。", "3x^2 - 3"),
    ],
)
def test_the_line_that_earns_the_mark_is_written_once(statement, line):
    _, solution, report = worked(statement)
    assert sum(compact(line) in compact(step.content) for step in solution.steps) == 1
    assert report.verdict == "verified"


def test_the_report_says_that_a_named_method_was_not_checked():
    _, _, report = worked("Solve x^2 - 4x + 3 = 0 by completing the square.")
    assert [check.name for check in report.checks if check.outcome == "skipped"] == ["The method asked for"]
