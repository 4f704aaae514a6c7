"""Checks an answer about one function against its recomputed graph."""

import math
from collections.abc import Callable, Mapping
from fractions import Fraction

from chalkproof.checking.algebra import evidence
from chalkproof.checking.findings import Finding, Test, cannot_tell
from chalkproof.checking.topics.functions import graphs, meanings
from chalkproof.checking.topics.functions.asymptotes import Line, named_lines, true_asymptotes
from chalkproof.checking.topics.functions.comparing import (
    RECOMPUTED,
    check_set,
    judged,
    listed,
    numeral,
    require_short,
    rows_match,
)
from chalkproof.checking.topics.functions.derivatives import derivative
from chalkproof.maths import precise
from chalkproof.maths.claims import equal
from chalkproof.maths.numeric import Value, Values, evaluate, holds
from chalkproof.maths.topics.functions import outline
from chalkproof.maths.topics.functions.answers import intervals_in
from chalkproof.maths.topics.functions.mappings import mapping, opened
from chalkproof.maths.topics.functions.operators import ASYMPTOTES, DIRECTIONS, NAMES
from chalkproof.maths.tree import Apply, Node, Symbol, apply, children, contains, flatten, is_a, symbols, walk
from chalkproof.system.language import Words

_CONSTANT = Test(Words("Constant of integration", "积分常数"), "require")
_PLACES = tuple(Fraction(top, 97) for top in (23, -31, 61, -83, 149, -211, 379, -541, 1013, -2003))


def _domain(target: Apply, answer: Node, values: Values) -> Finding:
    return check_set(meanings.inputs_allowed(target.arguments[0], values), answer, values)


def _range(target: Apply, answer: Node, values: Values) -> Finding:
    return check_set(meanings.heights_taken(target.arguments[0], values), answer, values)


def _intervals(target: Apply, answer: Node, values: Values) -> Finding:
    function, ends = target.arguments[0], intervals_in(answer)
    if ends is None:
        raise cannot_tell("The answer is not a list of intervals.", "答案不是区间。")
    require_short(answer)
    reach = graphs.window(*opened(function), values, 2)[1].get("@reach", math.inf)
    found = graphs.pieces(function, values, turns=2, with_limits=False)
    true = [
        s[:2]
        for s in outline.runs(found, DIRECTIONS[target.operator])
        if math.isinf(reach) or max(-s.low, s.high) < reach
    ]
    counters = [name for name in symbols(answer) if name not in values]
    turns = [dict.fromkeys(counters, Fraction(k)) for k in (range(-60, 61) if counters else (0,))]
    claimed = [[evaluate(end, {**values, **turn}) for end in pair] for pair in ends for turn in turns]
    claimed = [pair for pair in claimed if math.isinf(reach) or max(-float(pair[0]), float(pair[1])) < reach]
    closed = (
        end
        for i in walk(answer)
        if is_a(i, "interval_closed", "interval_left_open", "interval_right_open")
        for end in _closed_ends(i)
    )
    is_defined = all(
        graphs.height_at(function, evaluate(end, {**values, **turns[0]}), values) is not None for end in closed
    )
    is_right = rows_match(
        [[precise.inexact(Fraction(e)) if math.isfinite(e) else e for e in pair] for pair in true], claimed
    )
    return judged(is_right and is_defined, listed(true[:4]), values)


def _closed_ends(interval: Apply) -> tuple[Node, ...]:
    ends = {"interval_left_open": slice(1, 2), "interval_right_open": slice(0, 1)}
    return interval.arguments[ends.get(interval.operator, slice(0, 2))]


def _level_points(function: Node, values: Values) -> list[tuple[Value, Value]]:
    formula, letter = opened(function)
    places = meanings.solutions_of(derivative(formula, letter), letter, Fraction(0), values)
    points = ((place, graphs.height_at(function, place, values)) for place in places)
    return [(place, height) for place, height in points if height is not None]


def _intercepts(function: Node, values: Values) -> list[tuple[Value, Value]]:
    zero = Fraction(0)
    height = graphs.height_at(function, zero, values)
    across = [(place, zero) for place in meanings.solutions_of(*opened(function), zero, values)]
    return across if height is None else [*across, (zero, height)]


def _points(target: Apply, answer: Node, values: Values) -> Finding:
    items = [item for item in flatten(answer, "list", "and", "or") if not is_a(item, "empty_set")]
    items = [apply("tuple", *items)] if len(items) == 2 and not contains(answer, "tuple") else items
    if not all(is_a(item, "tuple") for item in items):
        raise cannot_tell("The answer is not a point.", "答案不是点的坐标。")
    require_short(answer)
    if target.operator == "turning_points":
        true = meanings.turning_coordinates(target, values)
    else:
        true = (_intercepts if target.operator == "intercepts" else _level_points)(target.arguments[0], values)
    return judged(
        rows_match(true, [[evaluate(part, values) for part in children(i)] for i in items]), listed(true), values
    )


def _axis(target: Apply, answer: Node, values: Values) -> Finding:
    function, letter = target.arguments[0], opened(target.arguments[0])[1]
    if (
        not is_a(answer, "equal")
        or answer.arguments[0] != Symbol(letter)
        or len(found := _level_points(function, values)) != 1
    ):
        raise cannot_tell("The answer is not the one upright line of a parabola.", "答案不是抛物线的对称轴方程。")
    across = found[0][0]
    sides = [graphs.height_at(function, precise.add((across, side * _PLACES[4])), values) for side in (1, -1)]
    is_right = (
        None not in sides and precise.equal(*sides) and precise.equal(across, evaluate(answer.arguments[1], values))
    )
    return judged(is_right, f"${letter} = {numeral(across)}$", values)


def _asymptotes(target: Apply, answer: Node, values: Values) -> Finding:
    require_short(answer)
    function, letter = target.arguments[0], opened(target.arguments[0])[1]
    claimed = named_lines(answer, letter, values)
    true = [line for line in true_asymptotes(function, values) if line.way in ASYMPTOTES[target.operator]]
    shown = r",\ ".join(dict.fromkeys(_equation(line, letter) for line in true)) or r"\emptyset"
    return judged(rows_match([line.numbers for line in true], [line.numbers for line in claimed]), f"${shown}$", values)


def _equation(line: Line, letter: str) -> str:
    if line.gradient is None:
        return f"{letter} = {numeral(line.level)}"
    slant = rf"{numeral(line.gradient)} \cdot {letter} + " if line.gradient else ""
    return f"y = {slant}{numeral(line.level)}".replace("+ -", "- ")


def _line(target: Apply, answer: Node, values: Values) -> Finding:
    function, place = target.arguments
    letter, across = opened(function)[1], meanings.value(place, values)
    up, slope = (
        graphs.height_at(function, across, values),
        meanings.value(apply("derivative_at", function, place), values),
    )
    if up is None or contains(answer, *NAMES):
        raise cannot_tell("The function has no value at that point.", "函数在该点没有定义。")
    answer = answer if is_a(answer, "equal") else equal(Symbol("y"), answer)
    along = (Fraction(1), slope) if target.operator == "tangent_at" else (slope, Fraction(-1))

    def is_on(step: Value, aside: Value) -> bool:
        x = precise.add((across, precise.multiply((step, along[0])), precise.multiply((aside, along[1]))))
        y = precise.add((up, precise.multiply((step, along[1])), precise.multiply((-aside, along[0]))))
        return holds(answer, {**values, letter: x, "y": y})

    is_right = all(is_on(step, Fraction(0)) and not is_on(step, _PLACES[2]) for step in _PLACES)
    point, gradient = listed([(across, up)]), listed([(slope,)])
    outcome = RECOMPUTED.passed if is_right else RECOMPUTED.failed
    en, zh = ("fits", "与之相符") if is_right else ("does not fit", "与之不符")
    return outcome(
        f"At {point} the curve has gradient {gradient}, and the line {en}.",
        f"曲线在点 {point} 处的斜率为 {gradient}，所给直线{zh}。",
    )


def _antiderivative(target: Apply, answer: Node, values: Values) -> Finding:
    formula, letter = target.arguments[0], symbols(target.arguments[1])[0]
    answer = answer.arguments[1] if is_a(answer, "equal") else answer
    constants = [name for name in symbols(answer) if name not in (*symbols(target), *values)]
    known = {**values, **dict.fromkeys(constants, Fraction(7, 3))}
    functions = [mapping(node, letter) for node in (formula, derivative(answer, letter), answer)]
    rows = [(place, *(graphs.height_at(f, place, known) for f in functions)) for place in _PLACES]
    rows = [row for row in rows if row[1] is not None]
    for place, wanted, slope, _ in rows:
        if slope is not None and not precise.equal(wanted, slope):
            at, given, found = evidence.assignment({letter: place}), listed([(wanted,)]), listed([(slope,)])
            return RECOMPUTED.failed(
                f"At {at} the answer's derivative is {found}, but the integrand is {given}.",
                f"当 {at} 时，答案的导数为 {found}，而被积函数为 {given}。",
            )
    if len(rows) < 3 or any(None in row for row in rows):
        return RECOMPUTED.skipped(
            "The answer has no value at some points where the integrand has.",
            "在被积函数有意义的某些点处，答案没有意义。",
        )
    if len(constants) != 1 or Symbol(constants[0]) not in flatten(answer, "add"):
        return _CONSTANT.skipped("The derivative is right, but there is no “+ C”.", "导数正确，但缺少积分常数 C。")
    return RECOMPUTED.passed(
        f"The answer's derivative equals the integrand at all {len(rows)} points tried.",
        f"在所取的 {len(rows)} 个点处，答案的导数均等于被积函数。",
    )


def _parity(target: Apply, answer: Node, values: Values) -> Finding:
    if not is_a(answer, "equal", "not_equal") or not is_a(answer.arguments[0], "call"):
        raise cannot_tell("The answer does not compare f(-x) with f(x).", "答案没有比较 f(-x) 与 f(x)。")
    left = answer.arguments[0]
    plain = apply("call", children(left)[0], Symbol(opened(target.arguments[0])[1]))
    claims = {1: equal(left, plain), -1: equal(left, apply("negate", plain))}
    true = [claim for sign, claim in claims.items() if meanings.has_parity(target.arguments[0], sign, values)]
    true = true or [apply("not_equal", left, apply("plus_minus", plain))]
    return judged(
        answer in true and children(left)[1] == apply("negate", plain.arguments[1]), evidence.maths(true[0]), values
    )


SHAPED: Mapping[str, Callable[[Apply, Node, Values], Finding]] = {
    **dict.fromkeys(("domain", "allowed_inputs"), _domain),
    "range": _range,
    "graph_axis": _axis,
    "integral": _antiderivative,
    "parity": _parity,
    **dict.fromkeys(ASYMPTOTES, _asymptotes),
    **dict.fromkeys(("increasing_intervals", "decreasing_intervals"), _intervals),
    **dict.fromkeys(("graph_vertex", "stationary_points", "turning_points", "intercepts"), _points),
    **dict.fromkeys(("tangent_at", "normal_at"), _line),
}
