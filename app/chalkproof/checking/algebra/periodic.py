"""Checks a general solution such as π/6 + 2kπ: givens and answer both repeat, so one common period decides."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from chalkproof.checking.algebra import evidence
from chalkproof.checking.algebra.claimed import range_of
from chalkproof.checking.algebra.finish import FINISHED
from chalkproof.checking.algebra.part import Outcome, Part
from chalkproof.checking.algebra.ranges import REGIONS, check_range
from chalkproof.checking.findings import CannotTell, cannot_tell
from chalkproof.maths import precise
from chalkproof.maths.numeric import Value, evaluate
from chalkproof.maths.operators import INTERVALS, RELATIONS, TRIGONOMETRIC
from chalkproof.maths.precise import MP
from chalkproof.maths.tree import (
    Apply,
    Node,
    Number,
    Symbol,
    apply,
    both_signs,
    children,
    contains,
    is_a,
    number,
    substitute,
    symbols,
    transform,
    walk,
)

_MOST_TURNS = 40
_PROBES = (0, 1, 2, 7, -13, 101)


def check_general_solution(part: Part) -> Outcome | None:
    """None unless the one unknown stands only inside sines and the like, and the answer holds a whole k."""
    unknown, letters = part.targets[0], symbols(*part.givens)
    counters = [name for name in symbols(*part.answers) if name not in letters]
    if len(part.answers) != 1 or len(counters) > 1 or not isinstance(unknown, Symbol) or letters != (unknown.name,):
        return None
    angles = [angle for given in part.givens for angle in _angles(given, unknown.name)]
    if None in angles or not angles or not (counters or is_a(part.answers[0], "empty_set", "reals")):
        return None
    periods = [precise.divide(2 * MP.pi, _step(angle, unknown.name, 1)) for angle in angles if angle]
    answer = transform(part.answers[0], lambda node: _without_whole_numbers(node, counters))
    claim = range_of(answer, unknown)
    if not counters:
        return _on_one_period(part, claim, _common(periods))
    if contains(claim, "not_equal", "not_in", "not", "complement", "difference", "set_builder"):
        raise _irregular()
    bounds = [bound for bound in _bounds(claim) if symbols(bound) != (unknown.name,)]
    # Two turns at a time, so that the (-1)^k of a sine's solutions repeats too.
    steps = [_step(bound, counters[0], 2) for bound in bounds]
    period = _common([*periods, *steps])
    starts = [abs(evaluate(bound, {counters[0]: Fraction(k)})) for bound in bounds for k in (0, 1)]
    reach = 2 * math.ceil((max(map(float, starts)) + float(period) + 2) / min(map(float, steps))) + 1
    if reach > _MOST_TURNS or not all(_moves_as_one(family, counters[0]) for family in _families(claim)):
        raise _irregular()
    turns = tuple(substitute(claim, {counters[0]: number(k)}) for k in range(-reach, reach + 1))
    return _on_one_period(part, Apply("or", turns), period)


def _on_one_period(part: Part, claim: Node, period: Value) -> Outcome:
    unknown = part.targets[0]
    end = number(Fraction(math.ceil(float(period)) + 1))
    window = (apply("greater_equal", unknown, Number("0")), apply("less_equal", unknown, end))
    outcome = check_range(replace(part, givens=(*part.givens, *window), answers=(apply("and", claim, *window),)), [{}])
    failures = [finding for finding in outcome.findings if finding.outcome != "passed" and finding.test != FINISHED]
    shown = evidence.listed([[period]], in_degrees=contains(claim, "degrees"))
    agreement = REGIONS.passed(
        f"The givens and the answer both repeat every {shown}, and they agree on a whole period.",
        f"条件与答案均以 {shown} 为周期，且在一个完整周期内处处一致。",
    )
    return Outcome(failures or [agreement], outcome.witnesses)


def _angles(node: Node, unknown: str) -> Iterator[Node | None]:
    """The arguments of the innermost waves, and None for each use of the unknown outside any."""
    if is_a(node, *TRIGONOMETRIC) and symbols(node) and not contains(node.arguments[0], *TRIGONOMETRIC):
        yield node.arguments[0]
    elif node == Symbol(unknown):
        yield None
    else:
        yield from (angle for child in children(node) for angle in _angles(child, unknown))


def _without_whole_numbers(node: Node, counters: Sequence[str]) -> Node:
    """Without the k ∈ Z that trails a general solution, or the braces of {x | …} round it."""
    if is_a(node, "set_builder"):
        return node.arguments[0]
    if not is_a(node, "and", "list"):
        return node
    notes = [apply("in", Symbol(counter), apply("integers")) for counter in counters]
    rest = tuple(argument for argument in node.arguments if argument not in notes)
    return rest[0] if len(rest) == 1 else replace(node, arguments=rest)


def _bounds(claim: Node) -> list[Node]:
    sides = (side for inner in walk(claim) if is_a(inner, *RELATIONS, *INTERVALS, "set") for side in inner.arguments)
    return [either for side in sides if not contains(side, *INTERVALS, "set") for either in both_signs(side)]


def _families(claim: Node) -> list[Node]:
    if is_a(claim, "or", "union"):
        return [family for argument in claim.arguments for family in _families(argument)]
    return _families(claim.arguments[1]) if is_a(claim, "in") and is_a(claim.arguments[1], "union") else [claim]


def _moves_as_one(family: Node, counter: str) -> bool:
    """Whether both ends of a range move by the same step."""
    first, *others = (_step(bound, counter, 2) for bound in _bounds(family) if counter in symbols(bound))
    return all(precise.equal(first, other) for other in others)


def _step(formula: Node, letter: str, stride: int) -> Value:
    """How far the formula moves when the letter grows by `stride`, which must always be the same."""
    if symbols(formula) != (letter,) or contains(formula, "abs", "floor", "ceiling", "sqrt", "max", "min"):
        raise _irregular()
    first, *others = (
        precise.add((evaluate(formula, {letter: Fraction(at + stride)}), -evaluate(formula, {letter: Fraction(at)})))
        for at in _PROBES
    )
    if not first or not all(precise.equal(first, other) for other in others):
        raise _irregular()
    return abs(first)


def _common(periods: Sequence[Value]) -> Value:
    """The least multiple of them all."""
    ratios = [precise.divide(period, periods[0]) for period in periods]
    fractions = [precise.as_fraction(ratio).limit_denominator(_MOST_TURNS) for ratio in ratios]
    if not all(map(precise.equal, ratios, fractions)):
        raise _irregular()
    return precise.multiply((periods[0], Fraction(math.lcm(*(fraction.numerator for fraction in fractions)))))


def _irregular() -> CannotTell:
    return cannot_tell(
        "No common period of the givens and the answer was found, so a search cannot cover every solution.",
        "未能找到条件与答案的公共周期，无法搜索全部解。",
    )
