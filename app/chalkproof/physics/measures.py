"""Amounts with units: their kinds, their SI values, and how they are printed."""

from collections import Counter
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

from chalkproof.maths.tree import Apply, Node, Number, Text, apply
from chalkproof.maths.units import DEGREE, Unit, convert, dimensions
from chalkproof.physics.roles import role_of

Kind = tuple[tuple[str, int], ...]

PERCENT = Unit((("percent", 1),))
# pint gives these no dimension, but an angle is no efficiency.
_OWN_KINDS = {"degree": "angle", "radian": "angle", "turn": "angle", "decibel": "level"}
_PLAIN_EXPONENTS = range(-3, 5)
_FLOAT_DIGITS = 12


@lru_cache(maxsize=1024)
def kind_of(unit: Unit) -> Kind:
    powers = Counter(dimensions(Unit(tuple(factor for factor in unit.factors if factor[0] not in _OWN_KINDS))))
    for name, power in unit.factors:
        if name in _OWN_KINDS:
            powers[_OWN_KINDS[name]] += power
    return tuple(sorted((name, power) for name, power in powers.items() if power))


def fits(unit: Unit, other: Unit) -> bool:
    """Whether both measure one kind of thing. Turns a second are a frequency as well as an angular velocity."""
    is_rate = ("turn", 1) in unit.factors and other.factors == (("hertz", 1),)
    return kind_of(unit) == kind_of(other) or (is_rate and kind_of(unit) == (("[time]", -1), ("angle", 1)))


def to_si(amount: float, unit: Unit, name: str) -> float:
    """The amount of the quantity called `name`, in its role's unit."""
    return float(convert(Fraction(amount), unit, role_of(name).unit, is_difference=name.startswith("Δ")))


def from_si(value: float, unit: Unit, name: str) -> float:
    return float(convert(Fraction(value), role_of(name).unit, unit, is_difference=name.startswith("Δ")))


def rounded(value: float, figures: int) -> Decimal:
    """With exactly so many significant figures, trailing zeros included."""
    if value == 0:
        return Decimal(0)
    near = Context(prec=figures, rounding=ROUND_HALF_UP).create_decimal(f"{value:.{_FLOAT_DIGITS}g}")
    return near.quantize(Decimal(1).scaleb(near.adjusted() - figures + 1))


def number_tree(amount: Decimal) -> Node:
    """In standard form where it is very large or very small."""
    if amount < 0:
        return apply("negate", number_tree(-amount))
    exponent = amount.adjusted()
    if not amount or exponent in _PLAIN_EXPONENTS:
        return Number(f"{amount:f}")
    power = apply("power", Number("10"), number_tree(Decimal(exponent)))
    return Apply("multiply", (Number(f"{amount.scaleb(-exponent):f}"), power), "times")


def quantity_tree(amount: Decimal, unit: Unit) -> Node:
    if amount < 0:
        return apply("negate", quantity_tree(-amount, unit))
    number = number_tree(amount)
    if unit in (DEGREE, PERCENT):
        return apply("degrees" if unit == DEGREE else "percent", number)
    return apply("quantity", number, Text(str(unit))) if unit.factors else number
