"""The exact number that a plot points to."""

import math
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import islice

import sympy

from chalkproof.maths.guessing import blends_near, square_free
from chalkproof.solving.errors import UnsolvedError, unsolved

_Inverse = tuple[Callable[[float], float], Callable[[sympy.Expr], sympy.Expr]]
_INVERSES: tuple[_Inverse, ...] = (
    (lambda x: x, lambda q: q),
    (lambda x: x / math.pi, lambda q: q * sympy.pi),
    (lambda x: x * x, sympy.sqrt),
    (lambda x: x**3, sympy.cbrt),
    (math.log, sympy.exp),
    (math.exp, sympy.log),
    (lambda x: 2**x, lambda q: sympy.log(q, 2)),
    (lambda x: 3**x, lambda q: sympy.log(q, 3)),
    (lambda x: x**4, lambda q: sympy.root(q, 4)),
)
_LARGEST_PART = 24
_UNITS = (
    *map(sympy.sqrt, square_free(131)),
    *(sympy.E**power for power in (1, -1, 2, -2, 3, -3, sympy.S.Half, -sympy.S.Half)),
    *(sympy.pi, sympy.log(2), sympy.log(3), sympy.sqrt(3) * sympy.pi),
)


def not_exact() -> UnsolvedError:
    return unsolved("No built-in method gives this value exactly.", "内置方法无法求出这个值的精确形式。")


def closed_forms(value: float, tolerance: float) -> Iterator[sympy.Expr]:
    """School numbers that lie this near to a value, the plainest first."""
    size, sign, slack = abs(value), -1 if value < 0 else 1, tolerance * max(1, abs(value))
    if size <= slack:
        yield sympy.S.Zero
        return
    for inverse in _INVERSES if size < 500 else _INVERSES[:3]:
        yield from (sign * found for found in _of_a_fraction(size, slack, *inverse))
    yield from _sums(value, slack)
    yield from (1 / found for found in _sums(1 / value, slack / value**2) if found.has(sympy.E, sympy.exp, sympy.log))


def _of_a_fraction(
    size: float, slack: float, forward: Callable[[float], float], back: Callable[[sympy.Expr], sympy.Expr]
) -> Iterator[sympy.Expr]:
    """Those that `forward` takes to a simple fraction, as squaring does a surd."""
    image = forward(size)
    for ratio, flip in ((image, False), (1 / image if image else 0, True)):
        simple = Fraction(ratio).limit_denominator(1000 if size == image else 64)
        if simple and abs(simple) < 1e9 and math.isclose(simple, ratio, rel_tol=50 * slack / min(size, 1)):
            exact = back(sympy.Rational(*(1 / simple if flip else simple).as_integer_ratio()))
            if abs(float(exact) - size) <= slack and (size == image or abs(simple) < 1e5):
                yield exact


def _sums(value: float, slack: float) -> Iterator[sympy.Expr]:
    """For each unit, the plainest number of the form (p + q·unit)/r."""
    for unit in _UNITS if abs(value) < 1000 else ():
        for blend in islice(blends_near(value, slack, [float(unit)], _LARGEST_PART, range(1, _LARGEST_PART + 1)), 1):
            yield (blend.whole + blend.multiple * unit) / blend.denominator


def recognised(value: float) -> sympy.Expr:
    """The school number that a value is, to all its sure digits."""
    if math.isinf(value):
        return sympy.oo if value > 0 else -sympy.oo
    found = None if math.isnan(value) else next(closed_forms(value, 2e-13), None)
    if found is None:
        raise not_exact()
    return found


def exact_zero(place: float, formulas: Sequence[sympy.Expr], letter: sympy.Symbol) -> sympy.Expr | None:
    """The number near a place that makes one of the formulas exactly zero."""
    if math.isinf(place):
        return recognised(place)
    for tolerance in (1e-12, 3e-7):
        for guess, _ in zip(closed_forms(place, tolerance), range(4), strict=False):
            if any(_vanishes(formula, letter, guess) for formula in formulas):
                return guess
    tops = (sympy.numer(sympy.together(formula)) for formula in formulas)
    factors = (f for top in tops for f in sympy.Mul.make_args(sympy.factor(top)) if f.is_polynomial(letter))
    roots = (root for f in factors if f.has(letter) for root in sympy.roots(f, letter, cubics=False, quartics=False))
    return next((root for root in roots if abs(complex(root) - place) < 1e-4 * max(1, abs(place))), None)


def _vanishes(formula: sympy.Expr, letter: sympy.Symbol, guess: sympy.Expr) -> bool:
    left = formula.xreplace({letter: guess.evalf(50)}).evalf(50)
    return bool(left.is_Number and left.is_finite and abs(left) < 1e-22)
