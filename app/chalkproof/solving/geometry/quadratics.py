"""A quadratic equation in standard form, with both of its roots."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.terms import Operation, Quantity, Term, number, total
from chalkproof.solving.geometry.closed_forms import as_fraction
from chalkproof.solving.geometry.precise import CONTEXT, Precise, evaluate
from chalkproof.solving.geometry.values import Derivation, Value

_NOTHING = 1e-30
_LARGEST_MULTIPLIER = 50


class Quadratic(NamedTuple):
    """`side` equals 0. `roots` are ascending."""

    side: Term
    is_exact: bool
    roots: tuple[Value, ...]


def as_quadratic(equation: Equation, unknown: Quantity, derivation: Derivation) -> Quadratic | None:
    """None unless it has both a square and a first power of the unknown, once all else is written in."""
    (left, left_divisor), (right, right_divisor) = _fraction(equation.left), _fraction(equation.right)
    known = {quantity: value.precise for quantity, value in derivation.values.items()}
    difference = left * right_divisor - right * left_divisor
    try:
        first, second, third, fourth = (evaluate(difference, known | {unknown: CONTEXT.mpf(x)}) for x in (1, 2, 3, 4))
    except ArithmeticError:
        return None
    a = (first - 2 * second + third) / 2
    b = second - first - 3 * a
    c = first - a - b
    if min(abs(a), abs(b)) < _NOTHING or abs(16 * a + 4 * b + c - fourth) > _NOTHING or unknown.is_angle:
        return None
    middle, square = -b / a / 2, (b / a / 2) ** 2 - c / a
    spreads = (-CONTEXT.sqrt(square), CONTEXT.sqrt(square)) if square > _NOTHING else (0,)
    side, is_exact = _standard_form((b / a, c / a), unknown, derivation)
    return Quadratic(side, is_exact, tuple(derivation.written(middle + spread) for spread in spreads))


def _standard_form(lower: Sequence[Precise], unknown: Quantity, derivation: Derivation) -> tuple[Term, bool]:
    multiplier = math.lcm(*(fraction.denominator for fraction in map(as_fraction, lower) if fraction))
    multiplier = multiplier if multiplier <= _LARGEST_MULTIPLIER else 1
    terms, is_exact = [unknown**2 if multiplier == 1 else number(multiplier) * unknown**2], True
    for coefficient, power in zip(lower, (unknown, None), strict=True):
        if abs(coefficient) > _NOTHING:
            size = derivation.written(abs(coefficient) * multiplier)
            term = size.amount if power is None else power if size.amount == number(1) else size.amount * power
            terms.append(term if coefficient > 0 else -term)
            is_exact &= size.is_exact
    return total(*terms), is_exact


def _fraction(term: Term) -> tuple[Term, Term]:
    if isinstance(term, Operation) and term.name == "divide":
        return term.operands[0], term.operands[1]
    return term, number(1)
