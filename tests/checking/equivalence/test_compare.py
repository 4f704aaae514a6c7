import pytest

from chalkproof.checking.equivalence.compare import compare


def pairs(text):
    return [tuple(line.split(" ## ")) for line in text.strip().splitlines()]


SAME = r"""
6.02\times10^{23} ## 602000000000000000000000
0.5 ## So the answer is $\boxed{\frac12}$.
1 500 ## 1,500
1,5 m ## 150 cm
v = 20 m/s ## 72 km/h
25 °C ## 298.15 K
5 cm ## 5厘米
2m ## m+m
45° ## \frac{\pi}{4}
\pm 3 ## x_1 = 3, x_2 = -3
x = 2, 5 ## \{5, 2\}
(1, 2) ## y = 2, x = 1
x<1 or x>3 ## (-\infty, 1) \cup (3, +\infty)
\{x \mid x \ge 2\} ## [2, \infty)
x \ne 1 ## (-\infty, 1), (1, \infty)
no solution ## 无解
all real numbers ## (-\infty, \infty)
y > 2x + 1 ## 2x - y + 1 < 0
(x-50)^2 + y^2 = 4 ## x^2 - 100x + y^2 + 2496 = 0
2:3:4 ## 4:6:8
\begin{pmatrix}1&2\\3&4\end{pmatrix} ## \begin{pmatrix}1&4/2\\3&2^2\end{pmatrix}
(1+i)^2 ## 2i
x > 1, x < 3 ## (1, 3)
f(x) = x^2 ## x^2
Increasing ## increasing
"""
DIFFERENT = r"""
10^{-40} ## 0
10^{40} + 1 ## 10^{40}
0.333 ## 1/3
|x - 1000| ## 1000 - x
3, 4 ## 3
(1, 2) ## (2, 1)
x = 1, y = 2 ## x = 1, y = 3
x = 3 ## y = 3
x \ge 2 ## x > 2
y > 2x ## y \ge 2x
x^2 + 1 = 0 ## x^2 + 4 = 0
(x-50)^2 + (y-50)^2 = 4 ## (x-50)^2 + (y-50)^2 = 9
y = \sqrt{1-x^2} ## x^2 + y^2 = 1
5 cm ## 5 cm^2
20 °C ## 20 K
1 mW ## 1 MW
2:3 ## 3:2
\emptyset ## 0
"""
OPEN = r"""
5 cm ## 5
30° ## 30
1/2x ## x/2
2k\pi ## 2k\pi + 2\pi
apples ## pears
9^9^9 ## 1
"""


@pytest.mark.parametrize(
    ("first", "second", "equal"),
    [(*pair, equal) for text, equal in ((SAME, True), (DIFFERENT, False), (OPEN, None)) for pair in pairs(text)],
)
def test_answers_compare_alike_either_way_round(first, second, equal):
    assert (compare(first, second).equal, compare(second, first).equal) == (equal, equal), compare(first, second)
