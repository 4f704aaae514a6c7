"""Linear equations in the quantities not yet known, and what follows from them together."""

from collections.abc import Container, Hashable
from typing import Generic, TypeVar

from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.terms import Operation, Placement, Quantity, Term, WithUnit, number

Row = dict[Quantity, float]
Source = TypeVar("Source", bound=Hashable)
Key = TypeVar("Key", bound=Hashable)

# Coefficients come from a figure that is good to about 1e-7 at worst.
_NOTHING = 1e-6


class _NotLinearError(Exception):
    pass


def row_of(equation: Equation, known: Container[Quantity], at: Placement) -> Row | None:
    """The coefficients of the unknown quantities, with fractions cleared; None if the equation is not linear."""
    (left, left_divisor), (right, right_divisor) = _fraction(equation.left), _fraction(equation.right)
    try:
        row = _scaled_coefficients((left, right_divisor), known, at)
        _add(row, _scaled_coefficients((right, left_divisor), known, at), -1)
    except _NotLinearError:
        return None
    return row


class Elimination(Generic[Source]):
    """Gaussian elimination that remembers which equations each result came from. Earlier ones are preferred."""

    def __init__(self) -> None:
        self._pivots: dict[Quantity, tuple[Row, dict[Source, float]]] = {}

    def add(self, row: Row, source: Source) -> None:
        row, mix = self._reduce(row, {source: 1.0})
        if row:
            pivot = max(row, key=lambda quantity: round(abs(row[quantity]), 6))
            scale = row[pivot]
            self._pivots[pivot] = ({q: c / scale for q, c in row.items()}, {s: c / scale for s, c in mix.items()})

    def reduce(self, row: Row) -> tuple[Row, tuple[Source, ...]]:
        """What is left of a row in the quantities that stay free, and the equations used. Nothing left: it is fixed."""
        row, mix = self._reduce(row, {})
        return row, tuple(mix)

    def quantities(self) -> tuple[Quantity, ...]:
        """Those that the equations may have fixed."""
        return tuple(self._pivots)

    def _reduce(self, row: Row, mix: dict[Source, float]) -> tuple[Row, dict[Source, float]]:
        row = dict(row)
        while pivot := next((quantity for quantity in row if quantity in self._pivots), None):
            amount, (pivot_row, pivot_mix) = row[pivot], self._pivots[pivot]
            _add(row, pivot_row, -amount)
            _add(mix, pivot_mix, -amount)
        return row, mix


def _add(total: dict[Key, float], other: dict[Key, float], factor: float) -> None:
    for key, amount in other.items():
        change = factor * amount
        value = total.get(key, 0.0) + change
        if abs(value) > _NOTHING * abs(change):
            total[key] = value
        else:
            total.pop(key, None)


def _fraction(term: Term) -> tuple[Term, Term]:
    if isinstance(term, Operation) and term.name == "divide":
        return term.operands[0], term.operands[1]
    return term, _ONE


def _coefficients(term: Term, known: Container[Quantity], at: Placement) -> Row:
    if isinstance(term, Quantity):
        return {} if term in known else {term: 1.0}
    if isinstance(term, WithUnit):
        return _scaled_coefficients((term.amount, number(term.factor)), known, at)
    if not isinstance(term, Operation):
        return {}
    if term.name == "multiply":
        return _scaled_coefficients(term.operands, known, at)
    rows = [_coefficients(operand, known, at) for operand in term.operands]
    total: Row = {}
    if term.name in ("add", "negate", "degrees"):
        for row in rows:
            _add(total, row, -1 if term.name == "negate" else 1)
    elif term.name == "divide" and not rows[1]:
        _add(total, rows[0], 1 / term.operands[1].value(at))
    elif any(rows):
        raise _NotLinearError
    return total


def _scaled_coefficients(factors: tuple[Term, ...], known: Container[Quantity], at: Placement) -> Row:
    varying: Row = {}
    constants = []
    for factor in factors:
        row = _coefficients(factor, known, at)
        if row and varying:
            raise _NotLinearError
        if not row:
            constants.append(factor)
        varying = varying or row
    for constant in constants if varying else ():
        scale = constant.value(at)
        varying = {quantity: amount * scale for quantity, amount in varying.items() if abs(scale) > 1e-12}
    return varying


_ONE = number(1)
