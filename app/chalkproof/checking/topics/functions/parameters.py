"""Checks the values claimed for a parameter, by testing the givens afresh at, beside and between them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import pairwise

from chalkproof.checking.algebra import evidence
from chalkproof.checking.findings import Finding, Test, cannot_tell
from chalkproof.checking.refusals import not_a_value, parameter_not_fixed
from chalkproof.checking.search.line import cuts, distinct
from chalkproof.checking.topics.functions import graphs, meanings
from chalkproof.checking.topics.functions.comparing import require_short
from chalkproof.checking.topics.functions.derivatives import derivative
from chalkproof.maths.numeric import Value, evaluate, holds
from chalkproof.maths.operators import TRIGONOMETRIC
from chalkproof.maths.precise import as_fraction, inexact
from chalkproof.maths.topics.functions.answers import MEMBER, membership
from chalkproof.maths.topics.functions.mappings import is_linear, mapping, opened, slope
from chalkproof.maths.topics.functions.operators import CALCULUS, NAMES
from chalkproof.maths.topics.functions.quantifiers import QUANTIFIERS
from chalkproof.maths.tree import ZERO, Node, apply, children, contains, excess, is_a, substitute, symbols, walk
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

PARAMETER = Test(Words("The parameter's values tested", "逐值检验参数"), "recompute")
_BESIDE = Fraction(1, 10**7)
_SIZES = tuple(map(Fraction, ("1/10", "1/2", "1", "3/2", "2", "3", "5", "9")))
_RELATIONS = ("equal", "less", "less_equal", "greater", "greater_equal")


def check_parameter(givens: Sequence[Node], name: str, answer: Node, extreme: int) -> Finding:
    """`extreme` is 1 or -1 where the answer is only the greatest or least of the values."""
    require_short(answer)
    claimed = membership(answer)
    if extreme and not is_a(claimed, "equal"):
        raise not_a_value()
    ends = distinct(cuts([claimed], MEMBER, {}))
    probes = _probes(givens, name, ends)
    if extreme:
        best = inexact(evaluate(children(claimed)[1]))
        probes = [probe for probe in probes if (inexact(probe) - best) * extreme >= 0]
    for probe in probes:
        is_claimed = holds(claimed, {MEMBER: probe})
        if _fits(givens, name, probe) != is_claimed:
            shown = evidence.assignment({name: probe})
            if is_claimed:
                return PARAMETER.failed(
                    f"The answer includes {shown}, which does not meet the givens.",
                    f"答案包含 {shown}，但它不满足条件。",
                )
            return PARAMETER.failed(
                f"{shown} meets the givens, but the answer leaves it out.", f"{shown} 满足条件，但被答案遗漏。"
            )
    for low, high in _crossings(givens, name, probes):
        shown = evidence.listed([(low, high)])
        return PARAMETER.skipped(f"A further value may lie in {shown}.", f"在 {shown} 内可能还有满足条件的值。")
    return PARAMETER.passed(
        f"Tested afresh for {len(probes)} values, at and just beside each end, the givens agree with the answer.",
        f"对 {len(probes)} 个取值（含各端点及其两侧）重新检验条件，结果均与答案一致。",
    )


def _is_plain(given: Node) -> bool:
    return not contains(given, *NAMES, *CALCULUS)


def _fits(givens: Sequence[Node], name: str, probe: Value) -> bool:
    return all(meanings.truth(given, {name: probe}) for given in sorted(givens, key=_is_plain, reverse=True))


def _probes(givens: Sequence[Node], name: str, ends: Sequence[Value]) -> list[Value]:
    far = () if any(contains(given, *TRIGONOMETRIC) for given in givens) else (Fraction(40), Fraction(500))
    marks = sorted({*(as_fraction(end).limit_denominator(10**9) for end in ends), *_levels(givens, name)})
    rough = {Fraction(0), *(sign * size for size in (*_SIZES, *far) for sign in (1, -1))}
    rough |= {((low + high) / 2).limit_denominator(1000) for low, high in pairwise(marks)}
    rough |= {mark.limit_denominator(100) + side for mark in (*marks[:1], *marks[-1:]) for side in (-1, 1)}
    rough |= {mark for mark in marks if mark.denominator < 100}
    apart = [probe for probe in rough if all(abs(inexact(probe) - inexact(end)) > 1e-6 for end in ends)]
    # Two values that are equal only just so, at a double root, are told apart only further off.
    is_measured = any(is_a(given, "equal") and contains(given, "greatest", "least", *CALCULUS) for given in givens)
    step = 1000 * _BESIDE if is_measured else _BESIDE
    beside = [as_fraction(end).limit_denominator(10**6) for end in ends]
    return sorted([*ends, *apart, *(end + side * step for end in beside for side in (1, -1))], key=as_fraction)


def _levels(givens: Sequence[Node], name: str) -> Iterator[Fraction]:
    """Where a claim that is linear in the parameter can change: the turning values of the parameter, solved for."""
    for formula, letter in (pair for given in givens for pair in _formulas(given)):
        if name in symbols(formula) and letter in symbols(formula) and is_linear(formula, name):
            solved = apply("negate", apply("divide", substitute(formula, {name: ZERO}), slope(formula, name)))
            with suppress(ChalkproofError):
                found = graphs.pieces(mapping(solved, letter), {}, with_limits=False)
                yield from (
                    Fraction(p.first).limit_denominator(10**9) for p in found if p.is_point and abs(p.first) < 1e4
                )


def _formulas(given: Node) -> Iterator[tuple[Node, str]]:
    for holder in walk(given):
        if is_a(holder, *QUANTIFIERS):
            body, letter = opened(holder)
            yield from ((excess(*inner.arguments), letter) for inner in walk(body) if is_a(inner, *_RELATIONS))
        elif is_a(holder, "is_increasing", "is_decreasing", "turning_count"):
            formula, letter = opened(holder.arguments[0])
            yield derivative(formula, letter), letter


def _crossings(givens: Sequence[Node], name: str, probes: Sequence[Value]) -> Iterator[tuple[Value, Value]]:
    """Neighbouring values between which the sides of the one equation change places."""
    claims = [given for given in givens if not _is_plain(given)]
    if len(claims) != 1 or not is_a(claims[0], "equal") or contains(claims[0], "root_count", "turning_count"):
        return
    plain = [given for given in givens if _is_plain(given)]
    orders = [meanings.order_of_sides(claims[0], {name: p}) if _fits(plain, name, p) else None for p in probes]
    for (low, first), (high, second) in pairwise(zip(probes, orders, strict=True)):
        if first and second and first != second:
            yield low, high


def parameter_values(givens: Sequence[Node], name: str) -> list[Value]:
    """The values that one equation, such as greatest(f(x)) = 3, leaves for a parameter."""
    probes = _probes(givens, name, ())
    found = [probe for probe in probes if _fits(givens, name, probe)]
    claim = next(given for given in givens if not _is_plain(given))
    if len(found) > 3 or not is_a(claim, "equal") or contains(claim, "root_count", "turning_count"):
        raise parameter_not_fixed()
    return [*found, *(_crossing(excess(*claim.arguments), name, *ends) for ends in _crossings(givens, name, probes))]


def _crossing(gap: Node, name: str, low: Value, high: Value) -> Value:
    at_low, at_high = (inexact(meanings.value(gap, {name: end})) for end in (low, high))
    for _ in range(30):
        middle = Fraction(float(inexact(high) - at_high * inexact(high - low) / (at_high - at_low)))
        at_middle = inexact(meanings.value(gap, {name: middle}))
        if abs(at_middle) < 1e-13:
            simple = middle.limit_denominator(1000)
            return simple if abs(simple - middle) < 1e-12 else middle
        low, at_low = (high, at_high) if at_middle * at_high < 0 else (low, at_low / 2)
        high, at_high = middle, at_middle
    raise cannot_tell("The search for the parameter did not settle.", "对参数的搜索未能收敛。")
