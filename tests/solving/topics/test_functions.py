"""Problems about functions, from their words to the verdict."""

import pytest

from tests.support.statements import answers_of, compact, worked

PROBLEMS = [
    ("f(x) = x + 1 if x < 0 and f(x) = x^2 if x ≥ 0. Find f(-3).", "-2"),
    ("For x < 0, f(x) = 1, and for x ≥ 0, f(x) = x^2. Find f(-3).", "1"),
    ("f is an odd function. When x > 0, f(x) = x^2. Find f(-2).", "-4"),
    ("已知f(x)=x²(x≤0)，若f(a)=4，求a的值", "-2"),
    ("f(x) = x² for x > 0 and g(x) = x - 5. Solve g(x) = -7.", "-2"),
    ("f(x) = x² for x > 0 and g(x) = x - 5. Find g(f(x)).", "x^2-5"),
    ("Let g(x) = 2x and f(x) = x², x > 0. Solve g(x) = -4.", "-2"),
    ("If f(x) = 5x - k, for what value of k is f(2) = 3?", "7"),
    ("Given that f(x) = a^x and f(2) = 9, find a.", "3"),
    ("求曲线y=x²过点(1,0)的切线方程", "y=0,y=4x-4"),
    ("Find the zeros of f(x) = x² + 4.", "-2i,2i"),
    ("Find the real zeros of f(x) = x³ + 4x.", "0"),
    ("若 $f(x)=ax^2+bx+3a+b$ 是定义在 $[a-1,2a]$ 上的偶函数, 则 $a+b=$ ____", r"\frac13"),
    ("已知函数 $f(x)=x^2-2ax$, 求 $f(x)$ 的最小值.", "-a^2"),
    ("Find the range of $f(x)=2^x$.", r"(0,\infty)"),
    (r"Let $f(x) = x^2 - 3\sqrt{x} + 2$. What is $f(f(9)-70)$?", r"12"),
    (r"If $f(x)=2x+3$ and $g(x)=x^2$, find $(f \circ g)(2)$.", r"11"),
    (r"For $f(x)=2x-3$ and $g(x)=x^2+1$, find $(f+g)(x)$.", r"x^2+2x-2"),
    (r"Find the inverse of the function $f(x)=7x-2.$", r"\frac{x+2}{7}"),
    (r"Let $f(x)=x+3$ and $g(x)=2x$. Compute $f(g^{-1}(f^{-1}(11)))$.", r"7"),
    (
        r"Find the domain of the function, $h(x)=\sqrt{\frac{4}{x-3}}.$ Write the domain in interval notation.",
        r"(3,\infty)",
    ),
    (
        r"Given the function $R(x)=\frac{x+2}{x-5},$ find the values of x that make the function less than or "
        r"equal to 0.",
        r"[-2,5)",
    ),
    (r"If $f(x)=2x^2-1$ and $f(x+a)=2x^2+8x+7$, what is the value of $a$?", r"2"),
    (
        r"已知函数 $f(x)=\begin{cases} x^2-1, & x>1 \\ |x-2|+a, & x \leq 1 \end{cases}$, 若 "
        r"$f[f(\sqrt{2})]=4$, 则 $a=$ ____.",
        r"3",
    ),
    (r"函数 $f(x)=\sin \left(2 x+\frac{\pi}{6}\right)$ 在 $[0, \pi]$ 的零点个数为 $(\quad)$.", r"2"),
    (r"曲线 $y=e^{k x}+1$ 在 $x=0$ 处的切线与直线 $x+3 y-4=0$ 垂直, 求 $k$ 的值.", r"3"),
    (
        r"函数 $f(x)=\cos ^{2} x+\sin x\left(x \in\left[0, \frac{\pi}{2}\right]\right)$ 的最大值是 $(\quad)$.",
        r"\frac{5}{4}",
    ),
    (r"曲线 $y=x\ln x$ 在点 $(1,0)$ 处的切线方程为 $(\quad)$", r"y=x-1"),
    (
        r"函数 $y=\sin x-\sqrt{3} \cos x$ 的图象可由函数 $y=2\sin x$ 的图象至少向右平移 $(\quad)$ "
        r"个单位长度得到.",
        r"\frac{\pi}{3}",
    ),
    (r"已知 $\tan \alpha=2$, 则 $\sin 2\alpha=$ ____", r"\frac{4}{5}"),
    (r"Find the minimum value of $(x^2-1)(x^2 - 7),$ where $x$ is a real number.", r"-9"),
    (r"Differentiate y = x^2 sin x.", r"x^2\cos x+2x\sin x"),
    (r"Find $\int 2x\cos(x^2)\,dx$.", r"\sin x^2+C"),
    (r"Evaluate $\lim_{x \to 2} \frac{x^2-4}{x-2}$.", r"4"),
    (r"Find the area enclosed by the curve y = x^2 and the line y = 2x.", r"\frac{4}{3}"),
    (r"Find the equation of the normal to the curve y = x^3 - x at the point (1, 0).", r"y=-\frac{x}{2}+\frac{1}{2}"),
    (r"Prove that $\frac{\sin 2x}{1+\cos 2x} = \tan x$.", r"\frac{\sin 2x}{1+\cos 2x} = \tan x"),
    (r"已知函数 $f(x)=x^3(a\cdot 2^x-2^{-x})$ 是偶函数, 则 $a=$ ____", r"1"),
    (r"函数 $f(x)=\sin^2 2x$ 的最小正周期是 ____", r"\frac{\pi}{2}"),
    (r"函数 $f(x)=\ln(x^2-2x-8)$ 的单调递增区间是 ____", r"(4,\infty)"),
    (r"若函数 $f(x)=kx-\ln x$ 在区间 $(1,+\infty)$ 单调递增, 则 $k$ 的取值范围是 ____", r"[1,\infty)"),
    (
        r"若 $x, y$ 满足约束条件 $\begin{cases} x-y+1 \ge 0 \\ x-2y \le 0 \\ x+2y-2 \le 0 \end{cases}$, 则 "
        r"$z=x+y$ 的最大值为 ____",
        r"\frac{3}{2}",
    ),
    (r"已知 $a>0, b>0$, $a+b=1$, 则 $\frac{1}{a}+\frac{4}{b}$ 的最小值为 ____", r"9"),
    (r"已知 $f(x)$ 是定义在 $R$ 上的奇函数, 当 $x<0$ 时, $f(x)=2x^3+x^2$, 则 $f(2)=$ ____", r"12"),
    (r"若不等式 $x^2-ax+1>0$ 对任意 $x \in R$ 恒成立, 则实数 $a$ 的取值范围是 ____", r"(-2,2)"),
    (r"Find the range of the function $f(x) = \frac{x}{x^2+1}$.", r"[-\frac{1}{2},\frac{1}{2}]"),
    (r"If $x^2+y^2=4$, find the maximum value of $3x+4y$.", r"10"),
    (r"已知 $\alpha$ 是第二象限角, $\sin\alpha=\frac{3}{5}$, 则 $\tan 2\alpha=$ ____", r"-\frac{24}{7}"),
    (r"计算 $\sin 20^\circ\cos 10^\circ-\cos 160^\circ\sin 10^\circ$", r"\frac{1}{2}"),
    (
        r"下列函数中, 既是偶函数又在 $(0,+\infty)$ 上单调递增的是 ( )"
        "\n"
        r"A. $y=x^3$"
        "\n"
        r"B. $y=|x|+1$"
        "\n"
        r"C. $y=-x^2+1$"
        "\n"
        r"D. $y=2^{-|x|}$",
        r"B",
    ),
    (r"已知函数 $f(x)=x^3-3x+a$ 有三个不同的零点, 则 $a$ 的取值范围是 ____", r"(-2,2)"),
    ("Find the stationary points of y = x^4 - 4x^3.", "(0,0),(3,-27)"),
    ("Find the turning points of y = x^4 - 4x^3.", "(3,-27)"),
    ("Find the turning point of y = |x - 1| + 2.", "(1,2)"),
    ("Which of these functions has period π?\nA. y=sin(4x)\nB. y=sin(2x)\nC. y=cos(x)", "B"),
    ("下列函数中，是最小正周期为π的奇函数的是（ ）\nA. y=sin4x\nB. y=sin2x\nC. y=cos2x", "B"),
    ("f(x) = sin(kx) has period π, where 0 < k < 5. Find k.", "2"),
    ("The function f has period 4 and f(1) = 3. Find f(9).", "3"),
    ("若函数f(x)=x²-2x+a存在唯一零点，求a的值。", "1"),
    (r"Find the stationary points of the curve y = x^3 - 3x.", r"(-1,2),(1,-2)"),
    (r"求函数 $f(x)=x^3-3x^2$ 在区间 $[-1,4]$ 上的最大值和最小值.", r"16;-4"),
    (r"Given $y = 3x^4 - \frac{2}{x}$, find $\frac{dy}{dx}$.", r"12x^3+\frac{2}{x^2}"),
    (r"Determine whether $f(x)=x^3-x$ is even, odd or neither.", r"f(-x)=-f(x)"),
    (
        r"已知 $f(x)$ 是定义在 $R$ 上的奇函数, 且 $f(x+2)=-f(x)$, 当 $0 \le x \le 1$ 时, $f(x)=x$, 则 "
        r"$f(7.5)=$ ____",
        r"-0.5",
    ),
    (r"已知 $x+y=1$, $x>0$, $y>0$, 则 $x$ 的取值范围是 ____", r"(0,1)"),
    (
        r"设函数 $f(x)=\begin{cases}2^{-x}, & x \leq 0 \\ x^2, & x>0\end{cases}$, 若 $f(a)=4$, 则实数 $a=$ "
        r"____",
        r"-2,2",
    ),
    (
        r"为了得到函数 $y=\sin(2x-\frac{\pi}{3})$ 的图象, 只需把函数 $y=\sin 2x$ 的图象 ( )"
        "\n"
        r"A. 向左平移 $\frac{\pi}{3}$ 个单位长度"
        "\n"
        r"B. 向右平移 $\frac{\pi}{3}$ 个单位长度"
        "\n"
        r"C. 向左平移 $\frac{\pi}{6}$ 个单位长度"
        "\n"
        r"D. 向右平移 $\frac{\pi}{6}$ 个单位长度",
        r"D",
    ),
    (
        r"若函数 $f(x)$ 的定义域为 $(1,7)$, 则函数 $f(3 x-2)$ 的定义域是 ( )"
        "\n"
        r"A. $(1,19)$ B. $(1,3)$ C. $(1,7)$ D. $(0,2)$",
        r"B",
    ),
    (r"当 $x>1$ 时, 不等式 $x+\frac{1}{x-1} \geq a$ 恒成立, 则实数 $a$ 的取值范围是 ____", r"(-\infty,3]"),
    (r"If $f(2x+1)=4x^2+1$, find $f(5)$.", r"17"),
    (r"For what value of $x$ does $x^2-6x+1$ reach its minimum value?", r"3"),
    (r"Find the inverse of $f(x)=x^2+6$, $x \geq 0$.", r"\sqrt{x-6}"),
    (r"Find the inverse of $f(x)=\sqrt{x-2}$.", r"x^2+2, x \ge 0"),
    ("Find the inverse of f(x) = 2x + 1 for 0 ≤ x ≤ 3.", r"\frac{x-1}{2}, 1 \le x \le 7"),
    (r"Find $\int_1^e \frac{1}{x} dx$.", r"1"),
    (r"函数 y=\frac{1}{x-2} 中, 自变量 x 的取值范围是 ___", r"x\ne2"),
    (r"Find the intercepts of the parabola whose function is $f(x)=x^2+2x-8$.", r"(-4,0),(2,0),(0,-8)"),
    (
        r"若 $x, y$ 满足 $\left\{\begin{array}{l}x \leq 2 \\ y \geq-1 \\ 4 x-3 y+1 \geq 0\end{array}\right.$, "
        r"则 $y-x$ 的最小值为 ____, 最大值为 ____.",
        r"-3;1",
    ),
    (r"Suppose $f(x)=ax+b$, $f(1)=5$ and $f(3)=11$. Find $f(10)$.", r"32"),
    (
        r"What is the smallest real number $x$ in the domain of the function $g(x) = \sqrt{(x-3)^2-(x-8)^2}$?",
        r"\frac{11}{2}",
    ),
    (r"What value of $x$ is not in the domain of $f(x)=\frac{1}{2x-6}$?", r"3"),
    (r"若函数 $f(x)=\lg(x^2+ax+1)$ 的定义域为 $R$, 则实数 $a$ 的取值范围是 ____", r"(-2,2)"),
    (
        r"将函数 $y=2\sin(2x+\frac{\pi}{6})$ 的图象向右平移 $\frac{\pi}{4}$ 个单位后, 所得图象对应的函数为 ( )"
        "\n"
        r"A. $y=2\sin(2x+\frac{\pi}{4})$"
        "\n"
        r"B. $y=2\sin(2x+\frac{\pi}{3})$"
        "\n"
        r"C. $y=2\sin(2x-\frac{\pi}{4})$"
        "\n"
        r"D. $y=2\sin(2x-\frac{\pi}{3})$",
        r"D",
    ),
]


@pytest.mark.parametrize(("statement", "answer"), PROBLEMS, ids=range(len(PROBLEMS)))
def test_is_solved_and_verified(statement, answer):
    _, solution, report = worked(statement)
    assert (answers_of(solution), report.verdict) == (compact(answer), "verified")


@pytest.mark.parametrize(
    "statement",
    [
        "Find the maximum value of $x^3 - x$.",
        "f(x) = x^2 for 0 ≤ x < 4. Find f(9).",
        "For x ≥ 0, f(x) = x^2. Find f(-3).",
        "Find the inverse of $f(x) = x^2 + 1$.",
        r"Evaluate $\int_{-1}^{1} \frac{1}{x^2} dx$.",
        r"Prove that $\sin 2x = 2\sin x$.",
        "已知 $x > 0$, 则 $x^2 + 1$ 的最小值是 ____",
    ],
)
def test_what_does_not_exist_is_not_answered(statement):
    _, solution, _ = worked(statement)
    assert not solution.answers
    assert solution.unsolved


def test_a_chosen_function_is_shown_as_it_was_printed():
    _, solution, report = worked("下列函数中，是奇函数的是（ ）\nA. y=cos4x\nB. y=sin2x")
    assert (solution.answers[0].latex, report.verdict) == (r"y = \sin 2x", "verified")


def test_a_bound_that_may_be_of_one_function_or_two_is_not_guessed():
    assert worked("Let f(x) = x² and g(x) = 2x for x > 0. Given that f(a) = 4, find a.")[2].verdict != "verified"


def test_that_a_zero_exists_is_not_taken_for_exactly_one():
    assert worked("若函数f(x)=x²-2x+a存在一个零点，求a的取值范围。")[2].verdict != "verified"
