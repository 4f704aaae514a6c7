"""Solves one equation for one letter: states the domain, applies the methods, and rejects false roots."""

from collections.abc import Iterable
from dataclasses import dataclass

import sympy

from chalkproof.maths.claims import equal, every
from chalkproof.maths.tree import Apply, Node, Symbol, apply, children, substitute
from chalkproof.solving.domain import broken_restriction, holds, restrictions, value_at
from chalkproof.solving.equations import (
    exponential,
    hidden,
    last_resort,
    logarithmic,
    modulus,
    polynomial,
    quadratic,
    radical,
    trigonometric,
)
from chalkproof.solving.equations.equation import Candidates, Equation, Family, Method, roots_claim
from chalkproof.solving.errors import no_method
from chalkproof.solving.printing import angle_of
from chalkproof.solving.regions import region_where
from chalkproof.solving.trees import has, maths
from chalkproof.solving.values import ascending, simplest
from chalkproof.solving.working import Reason, Working, in_words
from chalkproof.system.language import Words

# The first method that applies is used.
METHODS: tuple[Method, ...] = (
    polynomial.linear,
    quadratic.as_asked,
    polynomial.zero_product,
    polynomial.pure_power,
    radical.indices_as_roots,
    radical.raise_both_sides,
    modulus.either_sign,
    logarithmic.remove_logarithm,
    exponential.power_equals_constant,
    trigonometric.basic,
    trigonometric.reciprocal,
    hidden.isolate_function,
    hidden.name_function,
    modulus.by_zones,
    logarithmic.combine_logarithms,
    logarithmic.in_one_logarithm,
    logarithmic.related_bases,
    exponential.two_products,
    exponential.in_one_power,
    polynomial.by_factorising,
    polynomial.expand_and_collect,
    quadratic.by_formula,
    polynomial.in_a_power,
    trigonometric.in_sine_and_cosine,
    trigonometric.one_function,
    polynomial.clear_denominators,
    radical.separate_roots,
    last_resort.by_computer,
)

_DOMAIN = Reason(
    "State where the expressions are defined",
    "写出有意义的条件",
    Words(
        "A denominator cannot be 0, a square root needs a number that is not negative, and a logarithm a positive one.",
        "分母不为 0，偶次根号下非负，对数的真数为正。",
    ),
    key=True,
)
_CHECK = Reason("Check in the original equation", "代入原方程检验", key=True)
_REJECT = Reason("Reject a false root", "舍去增根", key=True)
_IN_RANGE = Reason(
    "List the values in the given range",
    "写出给定范围内的解",
    Words(
        "Try each integer in turn, and look at whether the ends of the range are included.",
        "依次取整数，并注意区间端点能否取到。",
    ),
    key=True,
)
_MOST_METHODS_DEEP = 22
_MOST_VALUES_LISTED = 200
_TURNS_TESTED = 6


@dataclass(frozen=True)
class Solutions:
    """All the solutions: single values and periodic families, or else a set that holds whole intervals."""

    values: tuple[sympy.Expr, ...] = ()
    families: tuple[Family, ...] = ()
    region: sympy.Set | None = None


def solve_equation(
    node: Apply, unknown: str, working: Working, *, within: sympy.Set = sympy.Reals, is_complex: bool = False
) -> Solutions:
    """Write the working that follows the equation. Periodic solutions are listed if `within` is bounded."""
    state_domain(node, unknown, working)
    equation = equation_of(node, unknown, working, is_complex=is_complex)
    found = equation.solve()
    if found.identity:
        points = (*found.values, *domain_ends(node, unknown, working, within))
        if found.families or not all(point.is_number for point in points):
            raise no_method(maths(node))
        return Solutions(region=region_where(points, lambda value: holds(node, {unknown: value}) is not False))
    values, families = found.values, found.families
    if families and (within == sympy.EmptySet or (within.inf.is_finite and within.sup.is_finite)):
        values, families = (*values, *_members(families, within, node)), ()
        working.say(
            in_words(roots_claim(unknown, values, working))
            if values
            else Words("None is in the range", "给定范围内没有解"),
            _IN_RANGE,
            roots_claim(unknown, values, working),
        )
    if not found.suspect and not restrictions(node) and not equation.mask.parts:
        return Solutions(tuple(ascending(values)))
    kept = [value for value in ascending(values) if _passes(equation, value, found.suspect)]
    return Solutions(tuple(kept), tuple(family for family in families if _family_passes(equation, family)))


def equation_of(node: Apply, unknown: str, working: Working, *, is_complex: bool = False) -> Equation:
    return Equation(node, unknown, working, _apply_method, is_complex)


def state_domain(node: Node, unknown: str, working: Working) -> None:
    if found := [restriction for restriction in restrictions(node) if has(restriction, unknown)]:
        needs = in_words(every(*found))
        working.say(Words(f"We need {needs.en}", f"须满足 {needs.zh}"), _DOMAIN, every(*found))


def zeros(relation: Apply, unknown: str, working: Working, within: sympy.Set = sympy.Reals) -> tuple[sympy.Expr, ...]:
    """Where the two sides of a relation are equal, or start or stop being so. Nothing is written."""
    found = solve_equation(equal(*relation.arguments), unknown, working.aside(), within=within)
    if found.families or not all(value.is_number for value in found.values):
        raise no_method(maths(relation))
    return found.values if found.region is None else tuple(found.region.boundary)


def domain_ends(node: Node, unknown: str, working: Working, within: sympy.Set = sympy.Reals) -> list[sympy.Expr]:
    """The values at which the formula may start or stop being defined."""
    found = (restriction for restriction in restrictions(node) if has(restriction, unknown))
    return ascending(value for restriction in found for value in zeros(restriction, unknown, working, within))


def _apply_method(equation: Equation) -> Candidates:
    for method in METHODS if equation.depth < _MOST_METHODS_DEEP else ():
        if (found := method(equation)) is not None:
            return found
    raise no_method(maths(equation.node))


def _members(families: Iterable[Family], within: sympy.Set, node: Node) -> list[sympy.Expr]:
    values = []
    for start, period in families if within != sympy.EmptySet else ():
        first, last = (int(sympy.floor(((end - start) / period).evalf())) for end in (within.inf, within.sup))
        if last - first > _MOST_VALUES_LISTED:
            raise no_method(maths(node))
        values += [sympy.expand(start + count * period) for count in range(first, last + 2)]
    return [value for value in values if within.contains(value) == sympy.true]


def _passes(equation: Equation, value: sympy.Expr, show_check: bool) -> bool:
    node, working, point = equation.node, equation.working, {equation.unknown: value}
    candidate = equal(Symbol(equation.unknown), angle_of(value, working.style))
    said, denial = maths(candidate), apply("not_equal", *candidate.arguments)
    if broken := broken_restriction(node, point):
        content = Words(
            f"{said} breaks {maths(broken)}, so it is rejected", f"{said} 不满足 {maths(broken)}，是增根，舍去"
        )
        working.say(content, _REJECT, denial)
        return False
    truth = holds(node, point)
    if truth is False or (show_check and value.is_number):
        left, right = (working.tree(simplest(value_at(side, point))) for side in children(node))
        if truth is False:
            content = Words(
                f"{said} gives {maths(left)} on the left and {maths(right)} on the right, so it is rejected",
                f"当 {said} 时，左边为 {maths(left)}，右边为 {maths(right)}，是增根，舍去",
            )
            working.say(content, _REJECT, denial)
        else:
            content = Words(f"{said} gives {maths(right)} on both sides", f"当 {said} 时，两边都等于 {maths(right)}")
            working.say(
                content,
                _CHECK,
                equal(*(substitute(side, {equation.unknown: candidate.arguments[1]}) for side in children(node))),
            )
    return truth is not False


def _family_passes(equation: Equation, family: Family) -> bool:
    members = (family.start + count * family.period for count in range(-_TURNS_TESTED // 2, _TURNS_TESTED // 2 + 1))
    truths = {holds(equation.node, {equation.unknown: member}) for member in members}
    if len(truths) > 1:
        raise no_method(maths(equation.node))
    if False in truths:
        shown = maths(trigonometric.family_tree(family, Symbol(equation.unknown), equation.working))
        equation.working.say(
            Words(f"{shown} does not satisfy the equation, so it is rejected", f"{shown} 不满足原方程，舍去"), _REJECT
        )
    return False not in truths
