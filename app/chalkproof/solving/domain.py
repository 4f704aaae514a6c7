"""Where a formula has a value, and whether a claim holds for given values."""

from collections.abc import Iterator, Mapping

import sympy

from chalkproof.maths import domain
from chalkproof.maths.claims import TURNED
from chalkproof.maths.errors import UndefinedError
from chalkproof.maths.operators import INTERVALS
from chalkproof.maths.tree import ZERO, Apply, Node, Symbol, apply, is_a, symbols
from chalkproof.solving.trees import as_fraction, base_and_exponent, factors_of, signed
from chalkproof.solving.values import is_real, nearest_integer, sign_of, value_of

Point = Mapping[str, sympy.Expr]

_SIGNS = {"equal": (0,), "less": (-1,), "less_equal": (-1, 0), "greater": (1,), "greater_equal": (0, 1)}


def restrictions(node: Node) -> tuple[Apply, ...]:
    """What the letters must satisfy for the formula to have a real value, with denominators split into factors."""
    found: list[Apply] = []
    for claim in domain.restrictions(node):
        if is_a(claim, "not_equal") and claim.arguments[1] == ZERO:
            found += _not_zero(claim.arguments[0])
        elif isinstance(claim, Apply):
            found.append(claim)
    return tuple(claim for claim in dict.fromkeys(found) if symbols(claim))


def _not_zero(node: Node) -> Iterator[Apply]:
    for factor in factors_of(signed(node)[1]):
        base, exponent = base_and_exponent(factor)
        if is_a(factor, "divide"):
            yield from _not_zero(factor.arguments[0])
        else:
            yield apply("not_equal", base if as_fraction(exponent) else factor, ZERO)


def value_at(node: Node, point: Point) -> sympy.Expr:
    value = value_of(node)
    return value.xreplace({value_of(Symbol(name)): number for name, number in point.items()})


def broken_restriction(node: Node, point: Point) -> Apply | None:
    """The first restriction of the formula that the point breaks."""
    return next((found for found in restrictions(node) if _relation_holds(found, point) is False), None)


def holds(claim: Node, point: Point) -> bool | None:
    """Whether the claim is true at the point; None where that depends on other letters or cannot be told."""
    if is_a(claim, "and", "or"):
        truths = [holds(part, point) for part in claim.arguments]
        decisive = claim.operator == "or"
        return decisive if decisive in truths else None if None in truths else not decisive
    if is_a(claim, "not"):
        return _opposite(holds(claim.arguments[0], point))
    if broken_restriction(claim, point):
        return False
    if is_a(claim, "in", "not_in"):
        inside = _is_member(value_at(claim.arguments[0], point), claim.arguments[1], point)
        return inside if claim.operator == "in" else _opposite(inside)
    return _relation_holds(claim, point) if is_a(claim, *TURNED) else None


def meets(sign: int, relation: str) -> bool:
    """Whether a number of this sign stands in the relation to zero."""
    return sign != 0 if relation == "not_equal" else sign in _SIGNS[relation]


def _opposite(truth: bool | None) -> bool | None:
    return None if truth is None else not truth


def _relation_holds(relation: Apply, point: Point) -> bool | None:
    try:
        left, right = (value_at(side, point) for side in relation.arguments)
    except UndefinedError:
        return False
    gap = left - right
    if (sign := sign_of(gap)) is not None:
        return meets(sign, relation.operator)
    if gap.is_number:
        return relation.operator == "not_equal" and not gap.has(sympy.nan, sympy.zoo)
    if relation.operator in ("equal", "not_equal"):
        return None
    roots = {part for part in gap.atoms(sympy.Pow) if part.exp.is_Rational and part.exp.q % 2 == 0}
    gap = gap.xreplace({part: sympy.Dummy(nonnegative=True) for part in roots})
    sides = [side for side, possible in ((-1, gap.is_nonnegative), (1, gap.is_nonpositive)) if not possible]
    truths = {meets(side, relation.operator) for side in sides}
    return truths.pop() if len(truths) == 1 else None


def _is_member(value: sympy.Expr, collection: Node, point: Point) -> bool | None:
    if not value.is_number or not isinstance(collection, Apply):
        return None
    name, parts = collection.operator, collection.arguments
    if name in (*INTERVALS, "tuple"):
        start, end = (value_at(part, point) for part in parts)
        gaps = zip((sign_of(value - start), sign_of(end - value)), INTERVALS.get(name, (True, True)), strict=True)
        return all(gap == 1 or (gap == 0 and not is_open) for gap, is_open in gaps)
    if name in ("set", "empty_set"):
        return any(sign_of(value - value_at(part, point)) == 0 for part in parts)
    if name in ("union", "intersection", "positive"):
        truths = [_is_member(value, part, point) for part in parts]
        truths += [sign_of(value) == 1] if name == "positive" else []
        return None if None in truths else any(truths) if name == "union" else all(truths)
    whole = nearest_integer(value)
    memberships: dict[str, bool | None] = {
        "complexes": True,
        "reals": is_real(value),
        "rationals": value.is_rational,
        "integers": whole is not None,
        "primes": name == "primes" and whole is not None and sympy.isprime(whole),
        "naturals": whole is not None and whole >= 0,
    }
    return memberships.get(name)
