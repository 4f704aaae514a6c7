"""The value or the truth of a tree that holds the operators of functions."""

import math
from collections.abc import Callable, Mapping
from fractions import Fraction

from chalkproof.checking.findings import cannot_tell
from chalkproof.checking.search.line import cuts, kinks, stretches
from chalkproof.checking.topics.functions import approaching, graphs
from chalkproof.checking.topics.functions.derivatives import without_derivatives
from chalkproof.maths import precise
from chalkproof.maths.claims import equal, every, some
from chalkproof.maths.domain import restrictions
from chalkproof.maths.errors import UndefinedError, undefined, unsupported
from chalkproof.maths.numeric import Value, Values, evaluate, holds
from chalkproof.maths.precise import MP, inexact
from chalkproof.maths.topics.functions import outline
from chalkproof.maths.topics.functions.binding import as_claim
from chalkproof.maths.topics.functions.mappings import (
    branches,
    by_cases,
    full_turn,
    mapping,
    opened,
    restricted,
    value_at,
    waves,
)
from chalkproof.maths.topics.functions.operators import CALCULUS, DIRECTIONS, NAMES
from chalkproof.maths.topics.functions.quantifiers import is_identity, premise_and_claim, sought
from chalkproof.maths.tree import ONE, ZERO, Apply, Node, Symbol, apply, children, contains, excess, is_a

_PRIMES = (2, 3, 5, 7, 11, 13)
_SAMPLES = tuple(Fraction(top, 97) * sign for top in (3, 17, 41, 73, 131, 229, 467, 1013, 9001) for sign in (1, -1))
_AGREEMENT = 1e-11


def is_same(first: Value, second: Value) -> bool:
    if MP.isinf(inexact(first)) or MP.isinf(inexact(second)):
        return bool(inexact(first) == inexact(second))
    return bool(abs(inexact(first) - inexact(second)) <= _AGREEMENT * min(abs(inexact(first)), abs(inexact(second))))


def value(node: Node, values: Values) -> Value:
    """Good to eleven digits where a search or an integral is involved."""
    known = dict(values)

    def measured(inner: Node) -> Node:
        if is_a(inner, *_MEASURES):
            known[name := f"@{len(known)}"] = _as_number(_MEASURES[inner.operator](inner, values))
            return Symbol(name)
        return Apply(inner.operator, tuple(map(measured, inner.arguments))) if isinstance(inner, Apply) else inner

    return evaluate(measured(without_derivatives(node)), known)


def _as_number(number: Value) -> Value:
    return (
        Fraction(number)
        if isinstance(number, int)
        else MP.mpf(number) or Fraction(0)
        if isinstance(number, float)
        else number
    )


def truth(claim: Node, values: Values) -> bool:
    parts = children(claim := without_derivatives(claim))
    if not contains(claim, *NAMES, *CALCULUS):
        return holds(claim, values)
    if is_a(claim, "and", "or"):
        return (all if claim.operator == "and" else any)(truth(part, values) for part in parts)
    if is_a(claim, "not"):
        return not truth(parts[0], values)
    if is_a(claim, *_CLAIMS):
        return _CLAIMS[claim.operator](claim, values)
    if not is_a(claim, "equal", "not_equal", "less", "less_equal", "greater", "greater_equal"):
        raise unsupported(getattr(claim, "operator", "truth"))
    order = order_of_sides(claim, values)
    return order is not None and holds(apply(claim.operator, Symbol("order"), ZERO), {"order": Fraction(order)})


def order_of_sides(relation: Node, values: Values) -> int | None:
    try:
        left, right = (inexact(value(side, values)) for side in children(relation))
    except UndefinedError:
        return None
    return 0 if is_same(left, right) else 1 if left > right else -1


def _quantified(claim: Apply, values: Values) -> bool:
    letter = opened(claim)[1]
    if is_identity(claim) and not premise_and_claim(claim)[0]:
        sides = children(premise_and_claim(claim)[1])
        pairs = [[graphs.height_at(mapping(side, letter), place, values) for side in sides] for place in _SAMPLES]
        return all(precise.equal(*pair) for pair in pairs if None not in pair)
    return graphs.is_ever_met(sought(claim), letter, values) == (claim.operator == "exists")


def _is_monotonic(claim: Apply, values: Values) -> bool:
    formula, letter = opened(claim.arguments[0])
    within = [as_claim(span, letter) for span in claim.arguments[1:]]
    found = graphs.pieces(mapping(restricted(formula, *within), letter), values, turns=1, with_limits=False)
    if within and outline.places(found) != spans_where(within[0], letter, values):
        return False
    return outline.is_monotonic(found, DIRECTIONS[claim.operator])


def spans_where(claim: Node, letter: str, values: Values) -> list[outline.Span]:
    return outline.merged(
        outline.Span(
            -math.inf if s.start is None else float(s.start),
            math.inf if s.end is None else float(s.end),
            s.is_point,
            s.is_point,
        )
        for s in graphs.places_where(claim, letter, values)
    )


def has_parity(function: Node, sign: int, values: Values) -> bool:
    formula, letter = opened(function)
    edges = [c for rule, claims in branches(formula) for c in (*claims, *(equal(k, ZERO) for k in kinks(rule, letter)))]
    line = stretches([Fraction(0), *cuts([edge for edge in edges if not waves(edge, letter)], letter, values)])
    for place in (*_SAMPLES, *(probe for stretch in line for probe in stretch.probes)):
        here, there = (graphs.height_at(function, side * place, values) for side in (1, -1))
        if (here is None) != (there is None) or (here is not None and not precise.equal(here * sign, there)):
            return False
    return True


def _is_turning(claim: Apply, values: Values) -> bool:
    function, place, kind = claim.arguments
    points = outline.turning_points(graphs.pieces(function, values, turns=2, with_limits=False), int(evaluate(kind)))
    return any(outline.is_close(point.start, float(evaluate(place, values))) for point in points)


_CLAIMS: Mapping[str, Callable[[Apply, Values], bool]] = {
    **dict.fromkeys(("for_all", "exists"), _quantified),
    **dict.fromkeys(("is_increasing", "is_decreasing"), _is_monotonic),
    "is_even": lambda claim, values: has_parity(claim.arguments[0], 1, values),
    "is_odd": lambda claim, values: has_parity(claim.arguments[0], -1, values),
    "is_turning": _is_turning,
}


def inputs_allowed(function: Node, values: Values) -> list[outline.Span]:
    formula, letter = opened(function)
    claim = some(*(every(equal(ONE, ONE), *claims, *restrictions(rule)) for rule, claims in branches(formula)))
    return spans_where(claim, letter, values)


def heights_taken(function: Node, values: Values) -> list[outline.Span]:
    return outline.heights(graphs.pieces(function, values, turns=1))


def _extreme(node: Apply, values: Values) -> Value:
    spans = heights_taken(node.arguments[0], values)
    if not spans or not (spans[-1].has_high if node.operator == "greatest" else spans[0].has_low):
        raise undefined("The function never reaches such a value.", "函数取不到该最值。")
    return spans[-1].high if node.operator == "greatest" else spans[0].low


def _root_count(node: Apply, values: Values) -> Value:
    found = graphs.places_where(sought(node), opened(node)[1], values)
    return len(found) if all(stretch.is_point for stretch in found) else math.inf


def _period(node: Apply, values: Values) -> Value:
    function = node.arguments[0]
    if (period := full_turn(*opened(function), values)) is None:
        raise cannot_tell(
            "The function is not made of waves, so its period cannot be tested.", "无法检验该函数的周期。"
        )
    for prime in _PRIMES:
        for _ in range(6):
            period = period / prime if graphs.repeats_after(function, period / prime, values) else period
    if graphs.repeats_after(function, period / 17, values):
        raise cannot_tell("The function may have no least period.", "该函数可能没有最小正周期。")
    return period


def _limit(node: Apply, values: Values) -> Value:
    (formula, letter), point = opened(node), evaluate(node.arguments[2], values)
    sides = {"limit_above": (1,), "limit_below": (-1,)}.get(node.operator, (1, -1))
    limits = []
    for side in sides:
        try:
            limits.append(approaching.limit(formula, letter, point, side, values))
        except UndefinedError:
            continue
    if not limits or not is_same(limits[0], limits[-1]):
        raise undefined("There is no limit.", "极限不存在。")
    return limits[0]


def _integral(node: Apply, values: Values) -> Value:
    start, end = (value(end, values) for end in node.arguments[2:])
    return approaching.integral(*opened(node), start, end, values)


def solutions_of(formula: Node, letter: str, height: Value, values: Values) -> list[Value]:
    found = graphs.places_where(by_cases(equal(formula, Symbol("@height"))), letter, {**values, "@height": height})
    if not all(stretch.is_point for stretch in found):
        raise cannot_tell("The function has this value on a whole interval.", "函数在一个区间上都取该值。")
    return [stretch.start for stretch in found]


def _enclosed_area(node: Apply, values: Values) -> Value:
    formula, letter = opened(node.arguments[0])
    gap = excess(formula, value_at(node.arguments[1], Symbol(letter)))
    if len(crossings := solutions_of(gap, letter, Fraction(0), values)) < 2:
        raise undefined("The graphs do not enclose a region.", "这些图象没有围成封闭图形。")
    return approaching.integral(apply("abs", gap), letter, crossings[0], crossings[-1], values)


def _inverse(node: Apply, values: Values) -> Value:
    found = solutions_of(*opened(node.arguments[0]), value(node.arguments[1], values), values)
    if len(found) != 1:
        raise undefined("No single input gives this value.", "取得该值的自变量不存在或不唯一。")
    return found[0]


def turning_points(node: Apply, values: Values) -> list[outline.Piece]:
    found = graphs.pieces(node.arguments[0], values, with_limits=False)
    return outline.turning_points(found, DIRECTIONS.get(node.operator, 0))


def turning_coordinates(node: Apply, values: Values) -> list[tuple[Value, Value]]:
    return [(_as_number(point.start), _as_number(point.first)) for point in turning_points(node, values)]


def all_values(node: Node, values: Values) -> list[Value]:
    """For a target that may have several values, such as the zeros."""
    if is_a(node, "zeros"):
        return solutions_of(*opened(node.arguments[0]), Fraction(0), values)
    if is_a(node, "local_maximum", "local_minimum", "maximum_place", "minimum_place"):
        return [
            _as_number(p.start if node.operator.endswith("place") else p.first) for p in turning_points(node, values)
        ]
    if is_a(node, "vertex_height"):
        return [_as_number(point.first) for point in turning_points(node, values)]
    if is_a(node, "formula"):
        return [evaluate(opened(node.arguments[0])[0], values)]
    return [value(node, values)]


def _only_value(node: Apply, values: Values) -> Value:
    if len(found := all_values(node, values)) != 1:
        raise undefined("There is not just one such value.", "这样的值不存在或不唯一。")
    return found[0]


_MEASURES: Mapping[str, Callable[[Apply, Values], Value]] = {
    **dict.fromkeys(("greatest", "least"), _extreme),
    **dict.fromkeys(("limit", "limit_above", "limit_below"), _limit),
    **dict.fromkeys(("zeros", "local_maximum", "local_minimum", "maximum_place", "minimum_place"), _only_value),
    "root_count": _root_count,
    "turning_count": lambda node, values: len(turning_points(node, values)),
    "period": _period,
    "definite_integral": _integral,
    "area_between": _enclosed_area,
    "inverse_at": _inverse,
}
