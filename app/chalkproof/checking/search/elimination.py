"""Every value that an unknown can take, found by eliminating all other letters. Some may be false: test them."""

from collections.abc import Sequence

from sympy import QQ, ring
from sympy.polys.groebnertools import groebner

from chalkproof.checking.search.polynomials import Algebra, Polynomial, not_algebraic
from chalkproof.maths.numeric import Value, Values
from chalkproof.maths.tree import Node

_MAX_BRANCHES = 32


def possible_zeros(formula: Node, unknown: str, known: Values, *, allow_complex: bool = False) -> list[Value]:
    """A list that holds every isolated zero of an algebraic formula in one unknown."""
    algebra = Algebra((unknown,), known, allow_complex=allow_complex)
    top, bottom = algebra.quotient(formula)
    if not algebra.radicals:
        if not top and allow_complex:
            raise not_algebraic()
        return algebra.roots(top, unknown) if top else []
    # The formula's value gets a letter, so that a branch that is zero throughout, as in |x| - x, can be divided out.
    height = algebra.spare
    curve = height * bottom - top
    for letter, definition in reversed(algebra.radicals):
        curve = _resultant(curve, definition, letter)
        if not curve or curve.degree(height) > _MAX_BRANCHES:
            raise not_algebraic()
    lowest = min(powers[algebra.ring.gens.index(height)] for powers in curve.monoms())
    return algebra.roots(curve.coeff_wrt(height, lowest), unknown)


def _resultant(first: Polynomial, second: Polynomial, letter: Polynomial) -> Polynomial:
    if first.degree(letter) <= 0:
        return first
    whole = first.ring
    used = [other for other in whole.gens if other != letter and max(first.degree(other), second.degree(other)) > 0]
    # Resultants work on dense polynomials, which are slow in letters that are not even used.
    small = ring([whole.symbols[whole.gens.index(other)] for other in (letter, *used)], QQ)[0]
    return first.set_ring(small).resultant(second.set_ring(small)).set_ring(whole)


def possible_values(
    zeros: Sequence[Node], unknowns: Sequence[str], known: Values, *, allow_complex: bool
) -> list[Value] | None:
    """The same for the last unknown of a system of formulas that are all zero; None where they leave it free."""
    algebra = Algebra(unknowns, known, allow_complex=allow_complex)
    system = [algebra.quotient(formula)[0] for formula in zeros]
    system += [definition for _, definition in algebra.radicals]
    product = algebra.ring.one
    for denominator in dict.fromkeys(algebra.denominators):
        product *= denominator
    system.append(algebra.spare * product - 1)
    basis = groebner([polynomial for polynomial in system if polynomial], algebra.ring)
    if algebra.ring.one in basis:
        return []
    letter = algebra.unknowns[unknowns[-1]]
    own = [member for member in basis if algebra.holds_only(member, unknowns[-1]) and member.degree(letter) > 0]
    return algebra.roots(min(own, key=lambda member: member.degree(letter)), unknowns[-1]) if own else None
