"""What a name says of the coefficients: those of a quadratic function cannot leave it without its square."""

from itertools import product

from chalkproof.maths.operators import INEQUALITIES
from chalkproof.maths.tree import ONE, ZERO, Node, Number, Symbol, apply, children, difference, is_a, symbols, walk
from chalkproof.reading.statements.algebra.meanings import joined

_HIGHEST_POWER = 4
_MOST_TERMS = 64

_Terms = list[tuple[int, Node]]
"""Each term of a polynomial that is multiplied out but not collected, as its power and its coefficient."""


def having_degree(polynomial: Node, letter: Symbol, degree: int) -> tuple[Node, ...] | None:
    """What the other letters must meet for it to be of this degree; None if it is not written as a polynomial."""
    if (found := coefficients(polynomial, letter)) is None:
        return None
    return tuple(
        apply("equal" if power > degree else "not_equal", coefficient, ZERO)
        for power, coefficient in found.items()
        if power >= degree and symbols(coefficient)
    )


def relation_of_degree(claim: Node, letter: Symbol | None, degree: int) -> tuple[Node, ...]:
    """The same of the first equation or inequality in a claim that is a polynomial with such a power."""
    gaps = (difference(*children(node)) for node in walk(claim) if is_a(node, "equal", *INEQUALITIES))
    return next((needs for gap in gaps if letter and (needs := having_degree(gap, letter, degree))), ())


def coefficients(polynomial: Node, letter: Symbol) -> dict[int, Node] | None:
    if (terms := _terms(polynomial, letter)) is None:
        return None
    return {power: joined("add", *(each for its, each in terms if its == power)) for power, _ in terms}


def _terms(node: Node, letter: Symbol) -> _Terms | None:
    if node == letter or letter.name not in symbols(node):
        return [(1, ONE) if node == letter else (0, node)]
    parts = [terms for part in children(node) if (terms := _terms(part, letter))]
    if len(parts) < len(children(node)):
        return None
    last = children(node)[-1]
    if is_a(node, "add"):
        return [term for part in parts for term in part]
    if is_a(node, "negate"):
        return [(power, apply("negate", each)) for power, each in parts[0]]
    if is_a(node, "divide") and letter.name not in symbols(last):
        return [(power, apply("divide", each, last)) for power, each in parts[0]]
    if is_a(node, "power") and isinstance(last, Number) and last.is_whole and last.value <= _HIGHEST_POWER:
        return _multiplied([parts[0]] * int(last.value))
    return _multiplied(parts) if is_a(node, "multiply") else None


def _multiplied(factors: list[_Terms]) -> _Terms | None:
    terms: _Terms = [(0, ONE)]
    for factor in factors:
        terms = [
            (m + n, b if a == ONE else a if b == ONE else joined("multiply", a, b))
            for (m, a), (n, b) in product(terms, factor)
        ]
        if len(terms) > _MOST_TERMS:
            return None
    return terms
