"""Problems as people type them get the answer that is listed here, and it is Verified."""

import pytest

from tests.support.statements import answers_of, compact, worked

ANSWERS = {
    "3/4 ÷ 1/2": r"\frac{3}{2}",
    "6 ÷ 2/3": "9",
    "1 1/2 ÷ 3/4": "2",
    "x ÷ 2/3 = 6": "4",
    "a/b ÷ c/d": r"\frac{ad}{bc}",
    "1/2 / 1/4": "2",
    "-3/4 ÷ -1/2 × 2/3": "1",
    "Solve by elimination: 2x+y-z=1, 3x-2y-2z=-7, 5x-y-4z=-9": "1; 2; 3",
    "Find the larger root of x^2-5x+6=0.": "3",
    "Find the largest integer x such that 3x+2<20.": "5",
    "Find the sum of the roots of 2x^2-7x+3=0.": r"\frac{7}{2}",
    "What is the product of the roots of $2x^3+x^2-8x+20=0$?": "-10",
    "What is the sum of the squares of the roots of $x^2-5x+9=0$?": "7",
    "What is the sum of all solutions to $|2x-3|=5$?": "3",
    "What is the positive difference between the solutions of $x^2-9x+14=0$?": "5",
    "Let $r,$ $s,$ and $t$ be the roots of $x^3-6x^2+5x+2=0.$ Find "
    r"$\frac{1}{r}+\frac{1}{s}+\frac{1}{t}.$": r"-\frac{5}{2}",
    "已知x1，x2是方程x^2-3x-2=0的两个实数根，则x1^2+x2^2的值为____": "13",
    "若m，n是一元二次方程x^2+3x-1=0的两个实数根，则m^2+4m+n的值是____": "-2",
    "已知关于x的一元二次方程x^2-(2m+1)x+m^2=0的两根为x1，x2，且x1+x2=x1x2+1，求m的值": "0,2",
    "方程x^2-4x+3=0的两根之和为____": "4",
    "若关于 x 的方程 x^{2}-4x+c=0 有两个相等的实数根, 则 c 的值为___ .": "4",
    "一元二次方程x^2-3x+1=0的根的情况是（ ） "
    "A. 有两个不相等的实数根 B. 有两个相等的实数根 C. 没有实数根 D. 只有一个实数根": "A",
    "For what values of $k$ does $x^2+kx+9=0$ have exactly one real solution?": "-6,6",
    "Find the values of k for which x^2+kx+4=0 has no real roots.": "(-4,4)",
    "Find the discriminant of $3x^2-7x-12$.": "193",
    r"If $\frac{3x+5}{(x-1)(x+3)} = \frac{A}{x-1}+\frac{B}{x+3}$, find $A+B$.": "3",
    "The expression $6x^2+x-12$ can be written as $(Ax-4)(Bx+3),$ where $A$ and "
    "$B$ are integers. What is $AB + B$?": "8",
    "若(x+2)(x-3)=x^2+mx+n，则m+n=____": "-7",
    "若x^2+mx+9是完全平方式，则m=____": "-6,6",
    "Find $k$ such that $x+2$ is a factor of $x^3+kx^2-4$.": "3",
    "Find the remainder when $x^{100}$ is divided by $x^2-1$.": "1",
    "What is the degree of the polynomial $(x^2+1)^3(x-2)$?": "7",
    "Write x^2+6x+2 in the form (x+a)^2+b.": "(x+3)^2-7",
    "Complete the square: 2x^2-12x+5": "2(x-3)^2-13",
    "Write 2 log 3 + log 5 as a single logarithm.": r"\log45",
    "Solve x^3-x-1=0, giving your answer to 3 decimal places.": "1.325",
    "Solve e^x = 3 - x correct to 2 decimal places.": "0.79",
    r"If $x+\frac{1}{x}=5$, what is $x^3+\frac{1}{x^3}$?": "110",
    "已知x^3+x-1=0，求x^4+x^2-x+5的值": "5",
    "If $a+b+c=6$ and $ab+bc+ca=11$, find $a^2+b^2+c^2$.": "14",
    r"If $a \star b = 2a - b^2$, what is $3 \star (1 \star 2)$?": "2",
    r"Define $a \# b = ab + a$. If $3 \# x = 18$, what is $x$?": "5",
    "定义新运算：a⊗b=a^2-ab，则(-2)⊗3=____": "10",
    "y is inversely proportional to the square of x. When x = 2, y = 9. Find y when x = 3.": "4",
    "已知y与x成反比例，当x=2时，y=6，求当x=4时y的值": "3",
    "Simplify the ratio 12:18": "2:3",
    "Share 60 in the ratio 2:3.": "24; 36",
    "Solve 3:x = 9:12": "4",
    "If a:b = 2:3 and b:c = 4:5, find a:c.": "8:15",
    "Increase 80 by 15%.": "92",
    "Find the percentage increase from 40 to 50.": r"25\%",
    r"Express $0.\overline{7}$ as a common fraction.": r"\frac{7}{9}",
    r"Compute $2\frac12+1\frac34$. Express your answer as a mixed number.": r"4\frac{1}{4}",
    "将数据 384000 用科学记数法表示为____": r"3.84\times10^5",
    "先化简，再求值：(x+1)^2-x(x-2)，其中x=1/2": "3",
    "在实数范围内分解因式：x^4-4": r"(x^2+2)(x+\sqrt2)(x-\sqrt2)",
    "下列计算正确的是（ ） A. √2+√3=√5 B. √(a^2)=a C. √2×√3=√6 D. 3√2-√2=3": "C",
    "下列计算结果为a^6的是（ ） A. a^2+a^4 B. a^2·a^3 C. (a^2)^3 D. a^{12}÷a^2": "C",
    "若关于x的方程x^2+mx-6=0的一个根是2，则另一个根是____": "-3",
    r"What are the solutions to $2 x^{2}+8 x+2=0 ?$ A. $x=-2 \pm \sqrt{3}$ B. "
    r"$x=-2 \pm \sqrt{5}$ C. $x=2 \pm \sqrt{3}$ D. $x=-4 \pm \sqrt{3}$": "A",
    "The system $ax+by=7$, $3x+9y=14$ has infinitely many solutions. What is "
    r"the value of $\frac{a}{b}$?": r"\frac{1}{3}",
    "Three times a number plus 5 is 20. What is the number?": "5",
    "Two numbers have a sum of 10 and a product of 21. What is the sum of their squares?": "58",
    "The sum of the roots of $x^2+bx+3=0$ is 5. Find b.": "-5",
    r"Simplify $\sqrt{75a^5b^6}$": r"5a^2|b^3|\sqrt{3a}",
    r"Simplify $\frac{2}{\sqrt[3]{4t}}$": r"\frac{\sqrt[3]{2t^2}}{t}",
    "Simplify $(8x^{1/5})^{2/3}$": r"4x^{\frac{2}{15}}",
    r"Expand $\log_2(8x^3/y)$": r"3+3\log_2 x-\log_2 y",
    "Find the quotient: (x^3+2x-1)÷(x-2)": r"x^2+2x+6+\frac{11}{x-2}",
    "Express (x+7)/((x-1)(x+3)) in partial fractions.": r"\frac{2}{x-1}-\frac{1}{x+3}",
    "Find the greatest common factor of 12a^3, 18a^2 and 30a^5.": "6a^2",
    "Convert to logarithmic form: 5^3=125": r"\log_5 125=3",
    "Find three consecutive odd integers whose sum is 57.": "17; 19; 21",
    "Solve x^2+2x+5=0": "-1-2i, -1+2i",
    "解方程 x^2+2x+5=0": r"\emptyset",
    "Find the real solutions of x^2+2x+5=0": r"\emptyset",
    "解不等式 -1≤2x+1<5，并写出它的所有整数解": "[-1, 2); -1, 0, 1",
    "用配方法解方程x^2-6x+1=0，配方后正确的是（ ） A. (x+3)^2=8 B. (x-3)^2=8 C. (x-3)^2=10": "B",
    "Six less than five times a number is 9. Find the number.": "3",
    "Write 0.00042 in standard form": r"4.2 \times 10^{-4}",
    "Write y=3x^2+6x+1 in standard form": "3(x+1)^2-2",
    "Find the greatest value of b such that b^2-6b+5 ≤ 0": "5",
    "若关于x的方程 2x+m=4 的解是正数，则m的取值范围是____": r"(-\infty, 4)",
    "Find the fourth term of a sequence where the first term is 2 and the common ratio is r=-3.": "-54",
    "若3a-1≤8，则实数a的最大值是____": "3",
}


@pytest.mark.parametrize(("statement", "expected"), ANSWERS.items())
def test_answer_is_right_and_verified(statement, expected):
    _, solution, report = worked(statement)
    assert (answers_of(solution), report.verdict) == (compact(expected), "verified")


@pytest.mark.parametrize("statement", ["8^2/3", "1/2/1/4", "sin 30 + cos 60"])
def test_a_formula_with_two_readings_is_not_verified(statement):
    assert worked(statement)[2].verdict != "verified"


def test_pi_stays_pi_beside_degrees():
    _, solution, _ = worked(r"2\sin 30° + (π - 3)^0")
    assert not any("180" in step.content for step in solution.steps)


@pytest.mark.parametrize(
    ("statement", "line"),
    [
        ("Solve x^2+6x+2=0", r"$x = -3 \pm \sqrt{7}$"),
        ("Solve x^2+6x+2=0", "$a = 1$, $b = 6$, $c = 2$"),
        ("Find the real solutions of x^2+4=0", "no real solution"),
        ("Find the sum of the roots of 2x^2-7x+3=0", r"x_{1} + x_{2} = \frac{7}{2}"),
        ("先化简，再求值：(x+1)^2-x(x-2)，其中x=5", r"4 \times 5 + 1"),
        ("Solve 2x=6. A. 2 B. 3 C. 4", "A: $2$ does not agree"),
    ],
)
def test_the_working_shows(statement, line):
    assert any(line in step.content for step in worked(statement)[1].steps)


def test_options_belong_to_the_part_that_they_stand_in():
    _, solution, report = worked("(a) Solve 2x=6.\nA. 2\nB. 3\nC. 4\n(b) Expand 2(x+1).")
    assert ([answer.choice for answer in solution.answers], report.verdict) == (["B", None], "verified")
