"""The exact coordinates of a landmark: guessed from its floats, and shown only if precise arithmetic confirms them."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache

from chalkproof.diagrams.kinds.function.curves import Curve
from chalkproof.maths.errors import UndefinedError
from chalkproof.maths.guessing import blends_near, square_free
from chalkproof.maths.latex import to_latex
from chalkproof.maths.numeric import Value, evaluate
from chalkproof.maths.parser import parse
from chalkproof.maths.precise import inexact
from chalkproof.maths.tree import Symbol, symbols
from chalkproof.system.errors import ChalkproofError

# A turning point is so flat that floats place it no better than this.
_GUESSING = 3e-7
_SURE = 1e-25
_STEP = Fraction(1, 10**14)
_LARGEST = 1e4
_MOST_GUESSES = 8
_UNITS = {
    **{rf"\sqrt{{{n}}}": math.sqrt(n) for n in square_free(100)},
    r"\pi": math.pi,
    "e": math.e,
    "e^{2}": math.e**2,
    "e^{-1}": 1 / math.e,
    "e^{-2}": math.e**-2,
    **{rf"\ln {n}": math.log(n) for n in (2, 3, 5)},
}
_LARGEST_MULTIPLE = 16
_DENOMINATORS = (*range(1, 13), 27)


@lru_cache(maxsize=128)
def exact_place(curves: tuple[Curve, ...], x: float, y: float, *, is_turn: bool) -> tuple[str, str] | None:
    """LaTeX for the point near (x, y) that lies on all these curves, and at which the first turns if `is_turn`."""
    with suppress(ChalkproofError):
        ups = _guesses(y)
        places = (guess for guess in _guesses(x) if not is_turn or _turns_at(curves[0], guess[1]))
        for (across, exact_x), (up, exact_y) in ((place, height) for place in places for height in ups):
            if all(_lies_on(curve, exact_x, exact_y) for curve in curves):
                return across, up
    return None


@lru_cache(maxsize=32)
def exact_pole(curves: tuple[Curve, ...], x: float) -> str | None:
    """LaTeX for the place near x at which one of the curves has no value, or one beyond all rounding."""
    for across, exact_x in _guesses(x):
        for curve in filter(_is_solved, curves):
            try:
                if abs(inexact(evaluate(curve.right, {curve.variable: exact_x}))) > 1 / _SURE:
                    return across
            except ChalkproofError as error:
                return across if isinstance(error, UndefinedError) else None
    return None


def _is_solved(curve: Curve) -> bool:
    return curve.left == Symbol(curve.ordinate) and curve.ordinate not in symbols(curve.right)


def _lies_on(curve: Curve, x: Value, y: Value) -> bool:
    left, right = (evaluate(side, {curve.variable: x, curve.ordinate: y}) for side in (curve.left, curve.right))
    return bool(abs(inexact(left) - inexact(right)) < _SURE)


def _turns_at(curve: Curve, x: Value) -> bool:
    """Both neighbours are higher, or both lower, which also holds at a corner."""
    if not _is_solved(curve):
        return False
    places = (inexact(x) + inexact(side * _STEP) for side in (-1, 0, 1))
    before, at, after = (inexact(evaluate(curve.right, {curve.variable: place})) for place in places)
    return bool((before - at) * (after - at) > 0)


def _guesses(value: float) -> Sequence[tuple[str, Value]]:
    forms = zip(_forms_near(value) if abs(value) < _LARGEST else (), range(_MOST_GUESSES), strict=False)
    return [(to_latex(node := parse(form)), evaluate(node)) for form, _ in forms]


def _forms_near(value: float) -> Iterator[str]:
    """A fraction, or else the numbers (p + q·unit)/r, plainest first."""
    slack = _GUESSING * max(1, abs(value))
    fraction = Fraction(value).limit_denominator(100)
    if abs(fraction - value) <= slack:
        yield (
            f"{float(fraction):g}"
            if 100 % fraction.denominator == 0
            else _over(str(fraction.numerator), fraction.denominator)
        )
        return
    for whole, count, unit, below in blends_near(value, slack, [*_UNITS.values()], _LARGEST_MULTIPLE, _DENOMINATORS):
        term = f"{abs(count) if abs(count) > 1 else ''}{list(_UNITS)[unit]}"
        yield _over(f"{whole or ''}{'-' if count < 0 else '+' * bool(whole)}{term}", below, is_sum=bool(whole))


def _over(top: str, below: int, *, is_sum: bool = False) -> str:
    if below == 1:
        return top
    sign = "-" if top.startswith("-") and not is_sum else ""
    return rf"{sign}\frac{{{top.removeprefix(sign)}}}{{{below}}}"
