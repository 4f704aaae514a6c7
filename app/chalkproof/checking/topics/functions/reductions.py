"""Brings the givens of a part with functions in it down to plain algebra."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from chalkproof.checking.algebra.part import Part
from chalkproof.checking.findings import CannotTell
from chalkproof.checking.search.cases import cases
from chalkproof.checking.topics.functions.derivatives import without_derivatives
from chalkproof.maths.domain import restrictions
from chalkproof.maths.numeric import holds
from chalkproof.maths.topics.functions.mappings import opened, value_at
from chalkproof.maths.topics.functions.operators import CALCULUS, NAMES
from chalkproof.maths.topics.functions.quantifiers import is_identity, premise_and_claim
from chalkproof.maths.tree import Node, contains, is_a, number, substitute, symbols, walk

OPERATORS = (*NAMES, *CALCULUS)
# Places at which an identity is tried: a formula with a narrow domain has values in one of these lots.
_LOTS = (("1/3", "1/7", "2/9", "3/5", "4/11"), ("13/2", "22/3", "39/4", "61/5", "87/7"), ("-13/2", "-22/3", "-39/4"))


def reduce_functions(part: Part) -> Part:
    """Derivatives as formulas, and an identity as the equations that it gives at some places."""
    if not any(contains(given, "derivative_at", "for_all") for given in part.givens):
        return part
    derivatives = (d for given in part.givens for d in walk(given) if is_a(d, "derivative_at"))
    needs = [need for d in derivatives for need in restrictions(value_at(*d.arguments))]
    givens = [
        *map(without_derivatives, part.givens),
        *(n for n in needs if set(symbols(n)) <= set(symbols(*part.givens))),
    ]
    identities = [given for given in givens if is_identity(given) and symbols(given) and not contains(given, "call")]
    others = [given for given in givens if given not in identities]
    for lot in _LOTS if identities else ():
        equations = [equation for identity in identities for equation in _at_places(identity, lot)]
        try:
            found = cases([*equations, *(other for other in others if not contains(other, *OPERATORS))], ())
        except CannotTell:
            found = None
        if equations and (found is None or any(case.solutions for case in found)):
            return replace(part, givens=(*equations, *others))
    return replace(part, givens=tuple(givens))


def _at_places(identity: Node, lot: Sequence[str]) -> list[Node]:
    (premise, claim), letter = premise_and_claim(identity), opened(identity)[1]
    places = [{letter: number(Fraction(place))} for place in lot[: len(symbols(identity)) + 2]]
    return [substitute(claim, place) for place in places if all(holds(substitute(p, place)) for p in premise)]
