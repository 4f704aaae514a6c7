"""Polynomials with rational coefficients, to and from trees."""

from collections.abc import Sequence
from fractions import Fraction

from chalkproof.checking.search.polynomials import Algebra, Polynomial, not_algebraic
from chalkproof.maths.tree import Apply, Node, Symbol, apply, number, symbols


class Polynomials:
    """The polynomials in the letters of some formulas. Division takes the letters `first` first."""

    def __init__(self, nodes: Sequence[Node], first: Sequence[str] = ()) -> None:
        self._algebra = Algebra(list(dict.fromkeys((*first, *symbols(*nodes)))), {})

    def letter(self, name: str) -> Polynomial:
        return self._algebra.unknowns[name]

    def fraction(self, node: Node) -> tuple[Polynomial, Polynomial]:
        top, bottom = self._algebra.quotient(node)
        if self._algebra.radicals:
            raise not_algebraic()
        return top, bottom

    def of(self, node: Node) -> Polynomial:
        top, bottom = self.fraction(node)
        if not bottom or not bottom.is_ground:
            raise not_algebraic()
        return top.quo_ground(bottom.LC)

    def tree(self, polynomial: Polynomial) -> Node:
        names = {letter: name for name, letter in self._algebra.unknowns.items()}
        terms: list[Node] = [number(0)]
        for powers, coefficient in polynomial.terms():
            raised = [(letter, count) for letter, count in zip(polynomial.ring.gens, powers, strict=True) if count]
            if any(letter not in names for letter, _ in raised):
                raise not_algebraic()
            size = number(Fraction(int(coefficient.numerator), int(coefficient.denominator)))
            factors = (apply("power", Symbol(names[letter]), number(count)) for letter, count in raised)
            terms.append(Apply("multiply", (size, *factors)) if raised else size)
        return Apply("add", tuple(terms[1:])) if len(terms) > 2 else terms[-1]
