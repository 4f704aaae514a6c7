"""Names a number that a search for figures knows only to so many digits.

Such a number comes from polynomials, so long fractions and surds are tried, and never the e or ln 2 of a function.
"""

import math
from collections.abc import Iterator
from fractions import Fraction

import mpmath
import sympy

# (tolerance, largest denominator, largest coefficient of a quadratic): the surer the digits, the longer the form.
_LEVELS = ((2e-11, 5000, 400), (3e-6, 30, 9))


def recognised(value: float, *, roughly: bool = False) -> sympy.Expr | None:
    """A fraction, a surd, a quadratic surd, the root of one, or a multiple of π."""
    for tolerance, denominator, coefficient in _LEVELS[: 2 if roughly else 1]:
        slack = tolerance * max(1.0, abs(value))
        for found in _candidates(value, slack, denominator, coefficient):
            if found.is_real and abs(float(found) - value) <= slack:
                return found
    return None


def _candidates(value: float, slack: float, denominator: int, coefficient: int) -> Iterator[sympy.Expr]:
    sign = 1 if value > 0 else -1
    yield _fraction(value, denominator)
    yield sign * sympy.sqrt(_fraction(value**2, denominator // 2))
    yield sympy.pi * _fraction(value / math.pi, 24)
    yield _quadratic(value, slack, coefficient)
    yield sign * sympy.sqrtdenest(sympy.sqrt(_quadratic(value**2, 4 * slack, coefficient // 4)))


def _fraction(value: float, largest: int) -> sympy.Expr:
    return sympy.Rational(Fraction(value).limit_denominator(largest))


def _quadratic(value: float, slack: float, largest: int) -> sympy.Expr:
    if abs(value) < 1e-4:
        return sympy.S.Zero
    relation = mpmath.pslq([value**2, value, 1], tol=20 * slack, maxcoeff=largest, maxsteps=200)
    if not relation or not relation[0]:
        return sympy.S.Zero
    a, b, c = relation
    middle = sympy.Rational(-b, 2 * a)
    return middle + (1 if value > middle else -1) * sympy.sqrt(middle**2 - sympy.Rational(c, a))
