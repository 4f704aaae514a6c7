"""Arithmetic for checking: exact where fractions will do, and otherwise to a hundred digits.

A result that is only rounding noise becomes an exact zero, so that domains and comparisons need no tolerance.
"""

import math
from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Any, TypeAlias

import mpmath

from chalkproof.maths.errors import (
    division_by_zero,
    no_logarithm,
    no_such_power_of_zero,
    no_value,
    too_large,
    undefined,
)
from chalkproof.maths.size import check_factorial, check_power, digits_of
from chalkproof.system.limits import MAX_EXACT_DIGITS

# A Fraction, or one of mpmath's real or complex numbers, which have no types of their own.
Value: TypeAlias = Any

# A context of our own, so that nobody else's precision is touched.
MP = mpmath.MPContext()
MP.dps = 100
# Twenty digits are set aside for rounding errors to grow in.
NOISE = MP.mpf(10) ** -80
ZERO = Fraction(0)
_MAX_LOGARITHM = MAX_EXACT_DIGITS * math.log(10)


def inexact(value: Value) -> Value:
    return MP.mpf(value.numerator) / value.denominator if isinstance(value, Fraction) else value


def is_complex(value: Value) -> bool:
    return isinstance(value, MP.mpc)


def real(value: Value) -> Value:
    if is_complex(value):
        raise undefined("A real number is needed here.", "此处须为实数。")
    return value


def tidy(value: Value, scale: Value = None) -> Value:
    """The value without the parts that are noise beside `scale`, which is its own size unless given."""
    if isinstance(value, Fraction) or (scale is None and isinstance(value, MP.mpf) and MP.isnormal(value)):
        return value
    if MP.isnan(value):
        raise no_value()
    if MP.isinf(value):
        return value
    floor = NOISE * (abs(value) if scale is None else scale)
    parts = [part if abs(part) > floor else 0 for part in (value.real, value.imag)]
    return MP.mpc(*parts) if parts[1] else parts[0] or ZERO


def add(terms: Iterable[Value]) -> Value:
    terms = list(terms)
    exact = sum((term for term in terms if isinstance(term, Fraction)), ZERO)
    rest = [term for term in terms if not isinstance(term, Fraction)]
    return tidy(MP.fsum([*rest, inexact(exact)]), max(map(abs, rest))) if rest else exact


def multiply(factors: Iterable[Value]) -> Value:
    product: Value = Fraction(1)
    for factor in factors:
        if isinstance(product, Fraction) and isinstance(factor, Fraction):
            product *= factor
            if digits_of(product) > MAX_EXACT_DIGITS:
                raise too_large()
        else:
            product = tidy(inexact(product) * inexact(factor))
    return product


def divide(top: Value, bottom: Value) -> Value:
    if not bottom:
        raise division_by_zero()
    return multiply((top, 1 / bottom))


def compare(left: Value, right: Value) -> int:
    """-1, 0 or 1, as `left` is below, at or above `right`."""
    difference = 0 if inexact(left) == inexact(right) and is_infinite(left) else real(add((real(left), -real(right))))
    return int(difference > 0) - int(difference < 0)


def equal(left: Value, right: Value) -> bool:
    if is_infinite(left) or is_infinite(right):
        return bool(inexact(left) == inexact(right))
    return not add((left, -right))


def is_infinite(value: Value) -> bool:
    return not isinstance(value, Fraction) and bool(MP.isinf(value))


def as_integer(value: Value) -> int | None:
    if isinstance(value, Fraction):
        return value.numerator if value.denominator == 1 else None
    if is_complex(value) or abs(value) > 1e60:
        return None
    nearest = int(MP.nint(value))
    return nearest if equal(value, Fraction(nearest)) else None


def as_fraction(value: Value) -> Fraction:
    """A finite real value as a fraction, with all the digits that it has."""
    return value if isinstance(value, Fraction) else Fraction(*mpmath.libmp.to_rational(value._mpf_))


def floor(value: Value) -> Fraction:
    whole = as_integer(real(value))
    return Fraction(math.floor(as_fraction(value)) if whole is None else whole)


def whole_number(value: Value) -> int:
    whole = as_integer(value)
    if whole is None or whole < 0:
        raise undefined("A whole number is needed here.", "此处须为非负整数。")
    return whole


def factorial(value: Value) -> Fraction:
    check_factorial(Fraction(whole_number(value)))
    return Fraction(math.factorial(whole_number(value)))


def permutations(total: Value, chosen: Value) -> Value:
    check_factorial(Fraction(whole_number(chosen)))
    return multiply(add((total, Fraction(-taken))) for taken in range(whole_number(chosen)))


def power(base: Value, exponent: Value, *, allow_complex: bool = False) -> Value:
    """As at school: odd roots of negative numbers are real, and 0^0 has no value."""
    if not base:
        if is_complex(exponent) or exponent <= 0:
            raise no_such_power_of_zero()
        return ZERO
    if (whole := as_integer(exponent)) is not None:
        exponent = Fraction(whole)
    if not is_complex(base) and base < 0:
        if isinstance(exponent, Fraction) and exponent.denominator % 2:
            return power(-base, exponent) * (-1 if exponent.numerator % 2 else 1)
        if not allow_complex:
            raise undefined("A negative number has no real even root.", "负数没有实的偶次方根。")
    if isinstance(base, Fraction) and isinstance(exponent, Fraction) and base > 0:
        root = _exact_root(base, exponent.denominator)
        if root is not None:
            check_power(digits_of(root), Fraction(exponent.numerator))
            return root**exponent.numerator
    return exponential(inexact(exponent) * MP.log(inexact(base)))


def _exact_root(value: Fraction, index: int) -> Fraction | None:
    if index == 1:
        return value
    if index > 100 or digits_of(value) > 90 * index:
        return None
    root = Fraction(*(int(MP.nint(MP.root(part, index))) for part in (value.numerator, value.denominator)))
    return root if root**index == value else None


def exponential(value: Value) -> Value:
    if abs(inexact(value)) > _MAX_LOGARITHM:
        raise too_large()
    return tidy(MP.exp(inexact(value)))


def logarithm(value: Value, base: Value = None) -> Value:
    if real(value) <= 0:
        raise no_logarithm()
    natural = ZERO if equal(value, Fraction(1)) else MP.log(inexact(value))
    return natural if base is None else divide(natural, logarithm(base))


def wave(function: Callable[[Value], Value]) -> Callable[[Value], Value]:
    """The sine or cosine, exactly zero where it should be."""

    def at(angle: Value) -> Value:
        if abs(angle) > 1e15:
            raise too_large()
        return tidy(function(inexact(angle)), abs(inexact(angle)))

    return at


def real_valued(function: Callable[[Value], Value]) -> Callable[[Value], Value]:
    """A function such as arcsin, with no value outside its real domain."""

    def at(value: Value) -> Value:
        whole = as_integer(real(value))
        result = tidy(function(inexact(value) if whole is None else whole))
        if is_complex(result) or is_infinite(result):
            raise undefined("The value lies outside the function's domain.", "该值不在函数的定义域内。")
        return result

    return at
