"""Equations as polynomials over numbered atoms, which the search can reduce and combine quickly."""

from collections.abc import Callable, Hashable, Mapping
from typing import NamedTuple, TypeVar

from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.terms import OPERATIONS, Number, Operation, Quantity, Term, WithUnit

# The atoms that are multiplied, in order; the constant term has none.
Monomial = tuple[int, ...]
Polynomial = dict[Monomial, float]
Key = TypeVar("Key", bound=Hashable)

# A value found at a double root is good to about 1e-8, so terms that agree this closely have cancelled.
_CANCELLED = 1e-7
_HIGHEST_POWER = 4
_ONE: Polynomial = {(): 1.0}


class Formula(NamedTuple):
    """An equation with its fractions cleared and everything on one side, and the quantities that it holds."""

    polynomial: Polynomial
    quantities: tuple[int, ...]


class Atoms:
    """Numbers each quantity, and each function of quantities, such as a sine, that is no polynomial."""

    def __init__(self) -> None:
        self.terms: list[Term] = []
        self.inside: list[tuple[int, ...]] = []
        self._numbers: dict[Term, int] = {}

    def number(self, term: Term) -> int:
        if (found := self._numbers.get(term)) is None:
            inside = () if isinstance(term, Quantity) else tuple(map(self.number, term.quantities()))
            found = self._numbers[term] = len(self.terms)
            self.terms.append(term)
            self.inside.append(inside or (found,))
        return found

    def quantity(self, atom: int) -> Quantity:
        term = self.terms[atom]
        assert isinstance(term, Quantity)
        return term

    def is_function(self, atom: int) -> bool:
        return self.inside[atom][0] != atom

    def value(self, atom: int, values: Mapping[int, float]) -> float:
        return values[atom] if atom in values else self._evaluate(self.terms[atom], values)

    def formula(self, equation: Equation) -> Formula:
        (left, left_divisor), (right, right_divisor) = self._fraction(equation.left), self._fraction(equation.right)
        polynomial = dict(product(left, right_divisor))
        add(polynomial, product(right, left_divisor), -1)
        inside = (quantity for monomial in polynomial for atom in monomial for quantity in self.inside[atom])
        return Formula(polynomial, tuple(dict.fromkeys(inside)))

    def _evaluate(self, term: Term, values: Mapping[int, float]) -> float:
        if isinstance(term, Operation):
            return OPERATIONS[term.name](*[self._evaluate(operand, values) for operand in term.operands])
        if isinstance(term, WithUnit):
            return self._evaluate(term.amount, values) * float(term.factor)
        return term.value({}) if isinstance(term, Number) else values[self._numbers[term]]

    def _fraction(self, term: Term) -> tuple[Polynomial, Polynomial]:
        kind = type(term)
        if kind is Number:
            return {(): term.value({})}, _ONE
        if kind is not Operation and isinstance(term, WithUnit):
            top, bottom = self._fraction(term.amount)
            return product(top, {(): float(term.factor)}), bottom
        if kind is Operation and isinstance(term, Operation):
            return self._operation(term)
        return {(self.number(term),): 1.0}, _ONE

    def _operation(self, term: Operation) -> tuple[Polynomial, Polynomial]:
        name, operands = term.name, term.operands
        if name == "degrees":
            return self._fraction(operands[0])
        if name == "power" and (exponent := _small_whole_number(operands[1])):
            name, operands = "multiply", (operands[0],) * exponent
        if name not in ("add", "negate", "multiply", "divide"):
            return {(self.number(term),): 1.0} if term.quantities() else {(): term.value({})}, _ONE
        (top, bottom), *rest = map(self._fraction, operands)
        for next_top, next_bottom in rest:
            if name == "add":
                top = dict(product(top, next_bottom))
                add(top, product(next_top, bottom), 1)
                bottom = product(bottom, next_bottom)
            elif name == "multiply":
                top, bottom = product(top, next_top), product(bottom, next_bottom)
            else:
                top, bottom = product(top, next_bottom), product(bottom, next_top)
        return product(top, {(): -1.0}) if name == "negate" else top, bottom


def add(total: dict[Key, float], other: Mapping[Key, float], factor: float) -> None:
    for key, amount in other.items():
        change = factor * amount
        value = total.get(key, 0.0) + change
        if abs(value) > _CANCELLED * abs(change):
            total[key] = value
        else:
            total.pop(key, None)


def product(first: Polynomial, second: Polynomial) -> Polynomial:
    if second is _ONE or first is _ONE:
        return first if second is _ONE else second
    result: Polynomial = {}
    for monomial, amount in first.items():
        add(result, {tuple(sorted(monomial + other)): share for other, share in second.items()}, amount)
    return result


def with_values(polynomial: Polynomial, values: Mapping[int, float]) -> Polynomial:
    result: Polynomial = {}
    for monomial, amount in polynomial.items():
        rest: Monomial = ()
        scaled = amount
        for atom in monomial:
            if atom in values:
                scaled *= values[atom]
            else:
                rest += (atom,)
        add(result, {rest: scaled}, 1)
    return result


def expanded(polynomial: Polynomial, form_of: Callable[[int], Polynomial]) -> Polynomial:
    result: Polynomial = {}
    for monomial, amount in polynomial.items():
        term = _ONE
        for atom in monomial:
            term = product(term, form_of(atom))
        add(result, term, amount)
    return result


def signature(polynomial: Polynomial) -> Hashable:
    """The same for any two spellings of one equation."""
    terms = sorted(polynomial.items())
    return tuple((monomial, round(amount / terms[-1][1], 9)) for monomial, amount in terms)


def _small_whole_number(term: Term) -> int:
    is_whole = isinstance(term, Number) and term.exact.denominator == 1 and 0 < term.exact <= _HIGHEST_POWER
    return round(term.value({})) if is_whole else 0
