"""Formulas as quotients of polynomials with exact coefficients, and the roots of those polynomials."""

from collections.abc import Sequence
from fractions import Fraction
from functools import reduce
from typing import Any, TypeAlias

from sympy import QQ, ring

from chalkproof.checking.findings import CannotTell, cannot_tell
from chalkproof.maths import precise
from chalkproof.maths.numeric import Value, Values, evaluate
from chalkproof.maths.precise import MP
from chalkproof.maths.tree import Apply, Node, Symbol, children, is_a, symbols

# One of SymPy's sparse polynomials, which have no types of their own.
Polynomial: TypeAlias = Any
Quotient = tuple[Polynomial, Polynomial]

_MAX_RADICALS = 5
_MAX_CONSTANTS = 12
_MAX_DEGREE = 200
_MAX_IRREDUCIBLE_DEGREE = 24
_MAX_TERMS = 3000


def not_algebraic() -> CannotTell:
    return cannot_tell(
        "The givens cannot be brought to polynomials that are small enough to solve completely.",
        "已知条件无法化为可以完全求解的多项式。",
    )


class Algebra:
    """Polynomials in the unknowns, with one more letter for each root, modulus and irrational constant met."""

    def __init__(self, unknowns: Sequence[str], known: Values, *, allow_complex: bool = False) -> None:
        self._known, self._allow_complex = known, allow_complex
        count = _MAX_RADICALS + 1 + len(unknowns) + _MAX_CONSTANTS
        self.ring, *letters = ring([f"v{place}" for place in range(count)], QQ)
        # Elimination takes the letters in this order, so those that are to stay come last.
        self._radical_letters, self.spare = letters[:_MAX_RADICALS], letters[_MAX_RADICALS]
        self.unknowns = dict(zip(unknowns, letters[_MAX_RADICALS + 1 :], strict=False))
        self._constant_letters = letters[-_MAX_CONSTANTS:]
        self._constants: list[Value] = []
        # For each radical's letter, the polynomial that is zero by its definition.
        self.radicals: list[tuple[Polynomial, Polynomial]] = []
        self._seen: dict[tuple[Polynomial, Polynomial, int], Polynomial] = {}
        self.denominators: list[Polynomial] = []

    def quotient(self, node: Node) -> Quotient:
        if not set(symbols(node)) & set(self.unknowns):
            return self._constant(self._value(node)), self.ring.one
        if isinstance(node, Symbol):
            return self.unknowns[node.name], self.ring.one
        assert isinstance(node, Apply)
        if is_a(node, "power", "sqrt", "root"):
            top, bottom = self._power(node)
        else:
            top, bottom = self._combine(node.operator, [self.quotient(part) for part in children(node)])
        if len(top) + len(bottom) > _MAX_TERMS:
            raise not_algebraic()
        return top, bottom

    def _value(self, node: Node) -> Value:
        return evaluate(node, self._known, allow_complex=self._allow_complex)

    def _constant(self, value: Value) -> Polynomial:
        if isinstance(value, Fraction):
            return self.ring(QQ(value.numerator, value.denominator))
        if value not in self._constants:
            if len(self._constants) == _MAX_CONSTANTS or precise.is_infinite(value):
                raise not_algebraic()
            self._constants.append(value)
        return self._constant_letters[self._constants.index(value)]

    def _combine(self, operator: str, parts: list[Quotient]) -> Quotient:
        top, bottom = parts[0]
        match operator:
            case "add":
                return reduce(_sum, parts)
            case "multiply":
                return reduce(lambda a, b: (a[0] * b[0], a[1] * b[1]), parts)
            case "divide":
                self.denominators.append(parts[1][0])
                return top * parts[1][1], bottom * parts[1][0]
            case "negate":
                return -top, bottom
            case "percent":
                return top, bottom * 100
            case "degrees" if len(parts) == 1:
                return top * self._constant(MP.pi / 180), bottom
            case "abs" if not self._allow_complex:
                return self._radical(top**2, bottom**2, 2), self.ring.one
        raise not_algebraic()

    def _power(self, node: Apply) -> Quotient:
        base, *rest = node.arguments
        if set(symbols(*rest)) & set(self.unknowns):
            raise not_algebraic()
        given = self._value(rest[0]) if rest else Fraction(2)
        exponent = given if node.operator == "power" else precise.divide(Fraction(1), given)
        if not isinstance(exponent, Fraction) or exponent.denominator > 12:
            raise not_algebraic()
        top, bottom = self.quotient(base)
        size = abs(exponent.numerator)
        if size * max(1, *top.degrees(), *bottom.degrees()) > _MAX_DEGREE or (size > 12 and len(top) + len(bottom) > 4):
            raise not_algebraic()
        if exponent.denominator > 1:
            top, bottom = self._radical(top, bottom, exponent.denominator), self.ring.one
        if exponent < 0:
            self.denominators.append(top)
            top, bottom = bottom, top
        return (top**size, bottom**size) if size else (self.ring.one, self.ring.one)

    def _radical(self, top: Polynomial, bottom: Polynomial, index: int) -> Polynomial:
        if (top, bottom, index) not in self._seen:
            if len(self.radicals) == _MAX_RADICALS:
                raise not_algebraic()
            letter = self._seen[top, bottom, index] = self._radical_letters[len(self.radicals)]
            self.radicals.append((letter, letter**index * bottom - top))
        return self._seen[top, bottom, index]

    def holds_only(self, polynomial: Polynomial, unknown: str) -> bool:
        """Whether the polynomial has no letters but this unknown and constants."""
        others = (letter for letter in self.ring.gens[:-_MAX_CONSTANTS] if letter != self.unknowns[unknown])
        return all(polynomial.degree(letter) <= 0 for letter in others)

    def roots(self, polynomial: Polynomial, unknown: str) -> list[Value]:
        """Every root, real or complex, of a polynomial in one unknown. Rational roots are exact."""
        factors = [factor for factor, _ in polynomial.factor_list()[1]] if polynomial else [polynomial]
        return [root for factor in factors for root in _roots(self._coefficients(factor, unknown))]

    def _coefficients(self, polynomial: Polynomial, unknown: str) -> list[Value]:
        place = self.ring.gens.index(self.unknowns[unknown])
        terms: dict[int, list[Value]] = {}
        for powers, coefficient in polynomial.terms():
            raised = (value**n for value, n in zip(self._constants, powers[-_MAX_CONSTANTS:], strict=False) if n)
            exact = Fraction(int(coefficient.numerator), int(coefficient.denominator))
            terms.setdefault(powers[place], []).append(precise.multiply((exact, *raised)))
        return [precise.add(terms.get(power, ())) for power in range(max(terms, default=0), -1, -1)]


def _sum(first: Quotient, second: Quotient) -> Quotient:
    if first[1] == second[1]:
        return first[0] + second[0], first[1]
    return first[0] * second[1] + second[0] * first[1], first[1] * second[1]


def _roots(coefficients: list[Value]) -> list[Value]:
    if not any(coefficients) or len(coefficients) > _MAX_IRREDUCIBLE_DEGREE + 1:
        raise not_algebraic()
    match coefficients:
        case [_]:
            return []
        case [leading, *rest] if not leading:
            return _roots(rest)
        case [a, b]:
            return [precise.divide(-b, a)]
        case [a, b, c]:
            discriminant = precise.add((precise.multiply((b, b)), precise.multiply((Fraction(-4), a, c))))
            root = precise.power(discriminant, Fraction(1, 2), allow_complex=True)
            return [precise.divide(precise.add((-b, sign * root)), 2 * a) for sign in (-1, 1)]
    try:
        found = MP.polyroots([precise.inexact(value) for value in coefficients], maxsteps=300, extraprec=300)
    except MP.NoConvergence as failure:
        raise not_algebraic() from failure
    # A repeated root, which only irrational coefficients can hide, comes out as a pair that is nearly real.
    return [precise.tidy(root.real if abs(root.imag) < 1e-30 * abs(root) else root) for root in found]
