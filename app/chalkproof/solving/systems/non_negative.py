"""One equation that fixes several unknowns, because it is a sum of terms that cannot be negative."""

from chalkproof.maths.claims import equal, every
from chalkproof.maths.tree import ZERO, Node, is_a
from chalkproof.solving.systems.system import Solution, System
from chalkproof.solving.trees import as_fraction, factors_of, terms_of
from chalkproof.solving.working import Reason

_EACH_ZERO = Reason(
    "Terms that are never negative add up to 0 only if each is 0", "几个非负数的和为 0，则每一个都为 0", key=True
)


def each_term_zero(system: System) -> list[Solution] | None:
    for equation in system.equations:
        left, right = equation.arguments
        insides = [inside for term in terms_of(left) if (inside := _inside_non_negative(term))]
        if right == ZERO and len(insides) == len(terms_of(left)) > 1:
            zeros = [equal(inside, ZERO) for inside in insides]
            system.working.state(every(*zeros), _EACH_ZERO, lead="therefore")
            return system.then([*zeros, *(other for other in system.equations if other is not equation)])
    return None


def _inside_non_negative(term: Node) -> Node | None:
    """What is inside a positive multiple of a modulus, a square root or an even power."""
    *coefficients, last = factors_of(term)
    if not all((as_fraction(coefficient) or 0) > 0 for coefficient in coefficients):
        return None
    if is_a(last, "power") and (exponent := as_fraction(last.arguments[1]) or 0) > 0 and exponent % 2 == 0:
        return last.arguments[0]
    return last.arguments[0] if is_a(last, "abs", "sqrt") else None
