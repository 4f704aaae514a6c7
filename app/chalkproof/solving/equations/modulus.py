"""Equations with the unknown inside a modulus."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import sympy

from chalkproof.maths.claims import equal
from chalkproof.maths.tree import ZERO, Apply, Node, apply, is_a, replaced
from chalkproof.solving.domain import value_at
from chalkproof.solving.equations.equation import Candidates, Equation
from chalkproof.solving.equations.hidden import alone
from chalkproof.solving.errors import no_method
from chalkproof.solving.reasons import MODULUS_NOT_NEGATIVE
from chalkproof.solving.regions import gaps_between, region_claim, sample
from chalkproof.solving.trees import has, maths, negate
from chalkproof.solving.values import sign_of
from chalkproof.solving.working import Reason, Working
from chalkproof.system.language import Words

_TWO_CASES = Reason(
    "What is inside a modulus can have either sign",
    "绝对值的意义",
    Words("Two numbers have the same modulus: do not forget the negative one.", "绝对值相等的数有两个，不要漏掉负的。"),
    key=True,
)
_BY_ZONES = Reason(
    "Remove the moduli on each stretch between their zeros",
    "按零点分段，去绝对值",
    Words("A solution counts only if it lies in the stretch for which it was found.", "每一段求得的解必须落在该段内。"),
    key=True,
)


class Zone(NamedTuple):
    """A stretch of the number line, the relation there without its moduli, and the view that writes about it."""

    region: sympy.Interval
    relation: Apply
    working: Working


def either_sign(equation: Equation) -> Candidates | None:
    if not (found := alone(equation, "abs")):
        return None
    modulus, other = found
    inside = modulus.arguments[0]
    if is_a(other, "abs"):
        other = other.arguments[0]
    elif len(equation.mask.parts) > 1:
        return None
    elif not has(other, equation.unknown):
        sign = sign_of(equation.working.value(other))
        if sign == -1:
            claim = apply("greater_equal", modulus, ZERO)
            why = Words(f"{maths(claim)}, so this has no solution", f"{maths(claim)}，此方程无解")
            return equation.impossible(why, MODULUS_NOT_NEGATIVE, claim)
        if sign is None:
            equation.working.assume(apply("greater_equal", other, ZERO))
    roots = equation.cases([equal(inside, other), equal(inside, negate(other))], _TWO_CASES)
    if roots.identity:
        roots |= equation.now(equal(inside, ZERO), equation.working.aside()).solve()
    return replace(roots, suspect=roots.suspect or (other == found[1] and has(other, equation.unknown)))


def by_zones(equation: Equation) -> Candidates | None:
    moduli = [part for part in equation.mask.parts if is_a(part, "abs")]
    if not moduli:
        return None
    zeros = Candidates()
    for modulus in moduli:
        inside = equation.now(equal(modulus.arguments[0], ZERO), equation.working.aside())
        if inside.degree is None or inside.gap.free_symbols != {equation.letter}:
            raise no_method(maths(equation.node))
        zeros |= inside.solve()
    found = Candidates(suspect=True)
    for zone in zones(equation.node, moduli, equation.unknown, zeros.values, equation.working):
        found |= equation.now(zone.relation, zone.working).solve()
    return found | zeros if found.identity else found


def zones(
    relation: Apply, moduli: list[Apply], unknown: str, zeros: tuple[sympy.Expr, ...], working: Working
) -> Iterator[Zone]:
    """Each stretch between the zeros of the moduli, having written the line that opens it."""
    gaps = gaps_between(zeros)
    regions = [sympy.Interval(gap.start, gap.end, right_open=True) for gap in gaps]
    claims = [region_claim(unknown, region, working.style) for region in regions]
    for gap, region, claim in zip(gaps, regions, claims, strict=True):
        opened: dict[Node, Node] = {}
        for modulus in moduli:
            inside = modulus.arguments[0]
            is_negative = sign_of(value_at(inside, {unknown: sample(gap)})) == -1
            opened[modulus] = working.tree(sympy.expand(-working.value(inside))) if is_negative else inside
        plain = apply(relation.operator, *(replaced(side, opened.get) for side in relation.arguments))
        view = working.in_case(claim, claims)
        view.say(
            Words(f"When {maths(claim)}: {maths(plain)}", f"当 {maths(claim)} 时，{maths(plain)}"), _BY_ZONES, plain
        )
        yield Zone(region, plain, view)
