"""Every key of the exam set, worked out again from its statement with nothing of Chalkproof's."""

import math
import statistics
from itertools import permutations

import pytest
from sympy import I, Interval, Line, Matrix, Point, Rational, S, Segment, diff, expand, integrate, log, solve, solveset
from sympy import sqrt as root
from sympy.abc import d, m, x, y

from benchmark.reading.exam.answers import SAMPLE_X, numbers_of
from benchmark.reading.exam.problems import problems


def sin(degrees):
    return math.sin(math.radians(degrees))


def cos(degrees):
    return math.cos(math.radians(degrees))


def roots(expression, unknown=x):
    return sorted(value for value in solve(expression, unknown) if value.is_real)


def at_sample(expression):
    return expression.subs(x, Rational(SAMPLE_X))


def ends(interval: Interval):
    return [interval.start, interval.end, int(bool(interval.left_open)), int(bool(interval.right_open))]


def third_side(first, second, angle):
    return math.sqrt(first**2 + second**2 - 2 * first * second * cos(angle))


def letter_of(value, options):
    return "ABCD"[options.index(value)]


def arithmetic_series():
    terms = solve([x + 2 * d - 11, x + 7 * d - 31])
    return sum(terms[x] + n * terms[d] for n in range(20))


def two_counters():
    draws = list(permutations("RRRRRBBBB", 2))
    return draws.count(("R", "R")) / len(draws)


def greatest(curve, start, end):
    return max(curve.subs(x, at) for at in (start, end, *roots(diff(curve))) if start <= at <= end)


def tangent(curve, at):
    return curve.subs(x, at) + diff(curve).subs(x, at) * (x - at)


def height_of(line: Line):
    return at_sample(solve(line.equation(x, y), y)[0])


def circle_of(equation):
    centre = solve([diff(equation, x), diff(equation, y)])
    return [centre[x], centre[y]], root(-equation.subs(centre))


def chord(*equations):
    return Point.distance(*(Point(each[x], each[y]) for each in solve(equations, dict=True)))


def angle_bisector():
    a, b, c = Point(0, 6), Point(8, 0), Point(0, 0)
    bisector = Line(a, a + (b - a).unit + (c - a).unit)
    return c.distance(bisector.intersection(Line(c, b))[0])


def braking(speed, deceleration, seconds):
    return integrate(speed - deceleration * x, (x, 0, min(seconds, speed / deceleration)))


CUBIC = 2 * x**3 - 3 * x**2 - 11 * x + 6
QUARTERS = [n / 4 for n in range(-40, 41)]
KEYS = {
    "fractional-equation": lambda: [roots(3 / (x - 1) + 4 / (x + 2) - 2)],
    "line-and-circle": lambda: [[n for r in roots(x**2 + (x + 3) ** 2 - 29) for n in (r, r + 3)]],
    "hidden-quadratic": lambda: [[math.log2(power) for power in roots(y**2 - 10 * y + 16, y)]],
    "logarithms": lambda: [[r for r in roots(x * (x + 6) - 3**3) if r > 0]],
    "surd-denominator": lambda: [(5 + root(3)) / (2 - root(3))],
    "algebraic-fraction": lambda: [at_sample((2 * x**2 + 5 * x - 12) / (x**2 - 16))],
    "cubic-in-parts": lambda: [CUBIC.subs(x, 2), roots(CUBIC)],
    "binomial-coefficient": lambda: [expand((2 - 3 * x) ** 5).coeff(x, 3)],
    "arithmetic-series": lambda: [arithmetic_series()],
    "trigonometric-equation": lambda: [
        [math.radians(n) for n in range(360) if math.isclose(2 * cos(n) ** 2 + sin(n), 1)]
    ],
    "product-rule": lambda: [at_sample(diff(x**3 * log(x)))],
    "definite-integral": lambda: [integrate(3 * root(x) - 2 * x, (x, 1, 4))],
    "two-counters": lambda: [two_counters()],
    "determinant": lambda: [Matrix([[2, -1, 3], [0, 4, 1], [5, 2, -2]]).det()],
    "zh-system": lambda: list(solve([3 * x + 2 * y - 7, 5 * x - 4 * y - 19], [x, y]).values()),
    "zh-mixed-powers": lambda: [root(12) - 2 * sin(60) + (1 / 3) ** -1 - abs(1 - root(3))],
    "zh-factorise": lambda: [at_sample(3 * x**3 - 12 * x**2 + 12 * x)],
    "zh-simplify-then-evaluate": lambda: [((1 - 1 / (x + 2)) / ((x**2 - 1) / (x + 2))).subs(x, 5)],
    "zh-equal-roots": lambda: [roots((x**2 - 6 * x + 2 * m - 1).as_poly(x).discriminant(), m)],
    "zh-complex-choice": lambda: [letter_of(abs(7 + 4 * I) / abs(1 + 2 * I), [root(5), 3, root(13), 5])],
    "zh-sets-choice": lambda: [
        letter_of({n for n in (-2, 1, 3, 5) if n**2 - 3 * n - 4 < 0}, [{-2, 1}, {1, 3}, {3, 5}, {1, 5}])
    ],
    "zh-geometric-series": lambda: [sum(6 * roots(6 * x**3 - 48)[0] ** (n - 2) for n in range(1, 7))],
    "zh-double-angle": lambda: [math.sin(2 * math.atan(3))],
    "quadratic-inequality": lambda: [ends(solveset(2 * x**2 - 5 * x - 12 <= 0, x, S.Reals))],
    "zh-inequalities": lambda: [
        ends(solveset(3 * x - 1 > x + 3, x, S.Reals) & solveset(2 * (x - 4) <= x - 1, x, S.Reals))
    ],
    "zh-linear-programming": lambda: [
        max(3 * a + b for a in QUARTERS for b in QUARTERS if a + b <= 6 and a - b <= 2 and a >= 1)
    ],
    "turning-point": lambda: [min(([n, 2 * n**2 - 12 * n + 13] for n in QUARTERS), key=lambda point: point[1])],
    "area-between-curves": lambda: [integrate(6 * x - x**2 - 2 * x, (x, *roots(6 * x - x**2 - 2 * x)))],
    "zh-tangent-line": lambda: [at_sample(tangent(x**3 - 4 * x + 2, 2))],
    "zh-greatest-value": lambda: [greatest(x**3 - 3 * x**2 - 9 * x + 4, -2, 4)],
    "perpendicular-bisector": lambda: [height_of(Segment((-1, 2), (7, 6)).perpendicular_bisector())],
    "circle-centre": lambda: circle_of(x**2 + y**2 - 8 * x + 6 * y - 11),
    "zh-ellipse": lambda: [math.sqrt(1 - 16 / 25)],
    "zh-chord": lambda: [chord(3 * x + 4 * y - 15, x**2 + y**2 - 25)],
    "zh-vectors": lambda: [abs(2 * (3 - 1j) + (1 + 2j))],
    "bar-chart": lambda: [statistics.mean([14, 22, 9, 17, 28])],
    "zh-variance": lambda: [statistics.pvariance([6, 9, 7, 10, 8])],
    "cosine-rule": lambda: [third_side(7, 8, 120)],
    "cyclic-quadrilateral": lambda: [(180 - (180 - 76)) / 2],
    "similar-triangles": lambda: [9 * (6 + 4) / 6],
    "rhombus": lambda: [4 * math.hypot(16 / 2, 30 / 2)],
    "zh-two-tangents": lambda: [(360 - 90 - 90 - 48) / 2],
    "zh-perpendicular-chord": lambda: [roots((x - 8) ** 2 + 12**2 - x**2)],
    "zh-angle-bisector": lambda: [angle_bisector()],
    "zh-folded-rectangle": lambda: [roots(x**2 + (10 - root(10**2 - 8**2)) ** 2 - (8 - x) ** 2)],
    "printed-two-right-triangles": lambda: [math.hypot(math.sqrt(13**2 - 5**2), 16)],
    "printed-exterior-angle": lambda: [180 - 54 - (180 - 121)],
    "printed-cosine-rule": lambda: [third_side(10, 16, 60)],
    "zh-printed-diameter": lambda: [180 - 90 - 34],
    "zh-printed-midline": lambda: [12 + 10 + 2 * 7],
    "printed-gradient": lambda: [Line((-2, 1), (4, 4)).slope],
    "rough-slope": lambda: [round(9.8 * (sin(35) - 0.25 * cos(35)), 3)],
    "pulley": lambda: list(solve([5 * 9.8 - y - 5 * x, y - 3 * 9.8 - 3 * x], [x, y]).values()),
    "zh-pulled-block": lambda: [(20 - 0.3 * 4 * 10) / 4 * 5**2 / 2],
    "zh-braking": lambda: [braking(54 / 3.6, 3, 8)],
    "thrown-from-a-cliff": lambda: [12 * math.sqrt(2 * 45 / 10)],
    "velocity-time-graph": lambda: [24 * 40 / 2 + 24 * 100 + 24 * 30 / 2],
    "coupled-trucks": lambda: [1200 * 5**2 / 2 - (1200 * 5) ** 2 / (2 * (1200 + 800))],
    "series-and-parallel": lambda: [18 / (5 + 1 / (1 / 6 + 1 / 12))],
    "internal-resistance": lambda: [(9 / (4 + 0.5)) ** 2 * 4],
    "zh-series-circuit": lambda: [12 / (10 + 30), (12 / (10 + 30)) ** 2 * 30],
    "converging-lens": lambda: [1 / (1 / 12 - 1 / 18)],
    "zh-refraction": lambda: [sin(60) / sin(30)],
    "kettle": lambda: [1.5 * 4200 * (90 - 20) / 2100],
    "zh-buoyancy": lambda: [1.0e3 * 10 * 2e-3],
    "zh-crane": lambda: [600 * 10 * 15 / 20],
}


@pytest.mark.parametrize(("name", "problem"), problems().items(), ids=problems())
def test_the_key_is_right(name, problem):
    for key, worked_out in zip(problem.answers, KEYS[name](), strict=True):
        if isinstance(worked_out, str):
            assert key == worked_out
        else:
            numbers = worked_out if isinstance(worked_out, list) else [worked_out]
            assert numbers_of(key.partition("|")[0]) == pytest.approx([float(number) for number in numbers])
