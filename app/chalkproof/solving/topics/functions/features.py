"""What can be asked of one function: its domain, range, extremes, zeros, period, intervals and so on."""

import math
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

import sympy

from chalkproof.maths.claims import equal, every
from chalkproof.maths.domain import restrictions
from chalkproof.maths.symbolic import symbol
from chalkproof.maths.topics.functions import outline
from chalkproof.maths.topics.functions.mappings import by_cases, mapping, opened, value_at
from chalkproof.maths.topics.functions.operators import ASYMPTOTES, DIRECTIONS
from chalkproof.maths.topics.functions.quantifiers import sought
from chalkproof.maths.tree import ZERO, Apply, Node, Symbol, apply, contains, joined, substitute, symbols
from chalkproof.solving.domain import broken_restriction
from chalkproof.solving.errors import UnsolvedError, unsolved
from chalkproof.solving.regions import pieces_of, region_claim
from chalkproof.solving.tasks.part import Result
from chalkproof.solving.topics.functions import forms
from chalkproof.solving.topics.functions.asymptotes import asymptotes_of
from chalkproof.solving.topics.functions.plotting import Plot
from chalkproof.solving.topics.functions.reading_off import count_of, has_parity, period_of, solution_set
from chalkproof.solving.topics.functions.recognising import not_exact
from chalkproof.solving.topics.functions.results import CONCLUDE, FEATURE_NAMES, conclude, of_region, of_values
from chalkproof.solving.topics.functions.study import Study, endless, region_of
from chalkproof.solving.trees import add, maths, multiply, negate
from chalkproof.solving.values import ascending, value_of
from chalkproof.solving.working import Reason, Working, in_words
from chalkproof.system.language import Words

_DEFINED = Reason(
    "List what the formula needs",
    "列出使解析式有意义的条件",
    Words(
        "A denominator cannot be 0, an even root needs a number that is not negative, and a logarithm a positive one.",
        "分母不为 0，偶次根号下非负，对数的真数为正。",
    ),
    key=True,
)
_SOLVE = Reason("Solve", "求解", key=True)
_MIRROR = Reason(
    "Put -x for x",
    "用 -x 代替 x",
    Words("First see that the domain is symmetric about 0.", "先看定义域是否关于原点对称。"),
    key=True,
)


def _count(node: Apply, working: Working) -> Result:
    if symbols(node) or math.isinf(count := count_of(node, {})):
        raise unsolved("They cannot be counted: there are infinitely many.", "个数无法确定或有无穷多个。")
    if node.operator == "turning_count":
        Study.of(node.arguments[0]).write(working)
    elif count:
        letter, claim = opened(node)[1], sought(node)
        try:
            said = in_words(region_claim(letter, solution_set(claim, letter), working.style))
        except UnsolvedError:
            near = ", ".join(f"${span.low:.2f}$" for span in Plot.of(claim, letter, {}).where(claim))
            said = Words(f"The graphs meet only near {near}", f"由图象，交点的横坐标约为 {near}")
        working.say(said, _SOLVE)
    return of_values([sympy.Integer(count)], working)


def _domain(node: Apply, working: Working) -> Result:
    formula = opened(node.arguments[0])[0]
    if needs := () if contains(formula, "piecewise") else restrictions(formula):
        working.say(in_words(every(*needs)), _DEFINED)
    elif not contains(formula, "piecewise"):
        working.say(Words("The formula has a value for every real number", "解析式对一切实数都有意义"), _DEFINED)
        return of_region(sympy.Interval(-sympy.oo, sympy.oo), working)
    study = Study.of(node.arguments[0])
    spans = outline.places(study.pieces)
    if study.is_cut_short and len(spans) > 1:
        raise endless()
    return of_region(sympy.Interval(-sympy.oo, sympy.oo) if study.is_cut_short else region_of(spans, study), working)


def _allowed_inputs(node: Apply, working: Working) -> Result:
    """x ≥ 1, x ≠ 2, as it is written before intervals are taught."""
    region, letter = _domain(node, working).region, opened(node.arguments[0])[1]
    assert region is not None
    holes = [left.sup for left, right in pairwise(pieces_of(region)) if left.sup == right.inf]
    whole = region | sympy.FiniteSet(*holes)
    is_whole_line = whole == sympy.Interval(-sympy.oo, sympy.oo)
    claims = [] if holes and is_whole_line else [region_claim(letter, whole, working.style)]
    claims += [apply("not_equal", Symbol(letter), working.tree(hole)) for hole in holes]
    return Result(None, joined("list", claims), region=region)


def _intercepts(node: Apply, working: Working) -> Result:
    formula, letter = opened(node.arguments[0])
    points = [apply("tuple", working.tree(zero), ZERO) for zero in _zeros(node, working).values]
    if not broken_restriction(formula, {letter: sympy.S.Zero}):
        height = working.tree(forms.tidy(value_of(at_zero := value_at(node.arguments[0], ZERO))))
        working.state(equal(at_zero, height), Reason("Put 0 for the input", "令自变量为 0", key=True))
        points.append(apply("tuple", ZERO, height))
    return Result(None, joined("list", list(dict.fromkeys(points)) or [apply("empty_set")]))


def _extreme(node: Apply, working: Working) -> Result:
    formula, letter = opened(node.arguments[0])
    quadratic = forms.quadratic_of(formula, letter) if symbols(node) and not contains(formula, "piecewise") else None
    if quadratic and (quadratic.LC() * DIRECTIONS.get(node.operator, 0)).is_negative:
        forms.write_telling_form(formula, letter, working)
        return of_values(forms.vertex_of(quadratic)[1:], working)
    return _extreme_by_study(node, working)


def _extreme_by_study(node: Apply, working: Working) -> Result:
    study = Study.of(node.arguments[0])
    pieces = study.with_exact_heights()
    spans, direction = outline.heights(pieces), DIRECTIONS.get(node.operator, 0)
    if not spans:
        raise endless()
    ends = {-1: (spans[0].low, spans[0].has_low), 1: (spans[-1].high, spans[-1].has_high)}
    wanted = [ends[direction][0]] if direction else [end for span in spans for end in span[:2]]
    best = [next((p for p in _nearest_first(pieces) if outline.is_close(p.first, end)), None) for end in wanted]
    if study.is_cut_short and not study.is_periodic:
        raise endless()
    study.write(working)
    points = [piece for piece in pieces if piece.is_point]
    study.write_values(points if len(points) <= 4 else [point for point in best if point], working)
    if not direction:
        ranges = (sympy.Interval(*map(study.height, s[:2]), not s.has_low, not s.has_high) for s in spans)
        return of_region(sympy.Union(*ranges), working)
    if not ends[direction][1]:
        name = FEATURE_NAMES[node.operator]
        raise unsolved(f"There is no {name.en}.", f"不存在{name.zh}。")
    return of_values([study.height(wanted[0])], working)


def _nearest_first(pieces: Sequence[outline.Piece]) -> list[outline.Piece]:
    return sorted((piece for piece in pieces if piece.is_point), key=lambda point: abs(point.start - 0.1))


def _zeros(node: Apply, working: Working) -> Result:
    formula, letter = opened(node.arguments[0])
    working.say(in_words(equal(formula, ZERO)), Reason("Set the function equal to 0", "令函数值为 0", key=True))
    if symbols(node) or not ((region := solution_set(by_cases(equal(formula, ZERO)), letter)).is_finite_set):
        raise not_exact()
    return of_values(list(region), working)


def _period(node: Apply, working: Working) -> Result:
    formula, letter = opened(node.arguments[0])
    period = period_of(node.arguments[0])
    if forms.as_one_wave(value_of(formula), symbol(letter)):
        forms.write_telling_form(formula, letter, working)
    later = value_at(node.arguments[0], add(Symbol(letter), working.tree(period)))
    working.state(equal(later, formula), Reason("No shorter step repeats every value", "没有更小的正周期", key=True))
    return of_values([period], working)


def _intervals(node: Apply, working: Working) -> Result:
    study = Study.of(node.arguments[0])
    study.write(working)
    spans = outline.runs(study.pieces, DIRECTIONS[node.operator])
    shift: Node = ZERO
    if study.is_cut_short:
        period = period_of(node.arguments[0])
        half = float(period) / 2
        spans = [span for span in spans if -half + 1e-6 < (span.low + span.high) / 2 <= half + 1e-6]
        shift = multiply(working.tree(period * symbol("k")))
    ends = [[add(shift, working.tree(study.number(end))) for end in span[:2]] for span in spans]
    kinds = [("open", "right_open", "left_open", "closed")[span.has_low + 2 * span.has_high] for span in spans]
    trees: list[Node] = [apply(f"interval_{kind}", *pair) for kind, pair in zip(kinds, ends, strict=True)]
    whole = [apply("in", Symbol("k"), apply("integers"))] if study.is_cut_short and trees else []
    return Result(None, joined("list", [*trees, *whole] or [apply("empty_set")]))


def _turning(node: Apply, working: Working) -> Result:
    study = Study.of(node.arguments[0])
    if study.is_cut_short:
        raise endless()
    study.write(working)
    points = outline.turning_points(study.pieces, DIRECTIONS.get(node.operator, 0))
    if node.operator.endswith("place"):
        return of_values([study.number(point.start) for point in points], working)
    study.write_values(points, working)
    if node.operator == "turning_points":
        return _of_points([(study.number(point.start), study.height(point.first)) for point in points], working)
    return of_values([study.height(point.first) for point in points], working)


def _of_points(pairs: Sequence[tuple[sympy.Expr, sympy.Expr]], working: Working) -> Result:
    return Result(None, joined("list", [apply("tuple", *map(working.tree, p)) for p in pairs] or [apply("empty_set")]))


def _stationary_points(node: Apply, working: Working) -> Result:
    formula, letter = opened(node.arguments[0])
    slope = working.tree(forms.tidy(value_of(formula).diff(symbol(letter))))
    working.say(in_words(equal(slope, ZERO)), Reason("Set the derivative equal to 0", "令导数为 0", key=True))
    claim = every(equal(slope, ZERO), *restrictions(formula))
    if symbols(node) or not (places := solution_set(claim, letter)).is_finite_set:
        raise not_exact()
    pairs = [(place, forms.tidy(value_of(formula).subs(symbol(letter), place))) for place in ascending(places)]
    if pairs:
        roots = (equal(Symbol(letter), working.tree(place)) for place, _ in pairs)
        working.say(in_words(joined("or", roots)), Reason("Solve the equation", "解方程", key=True))
    for place, height in pairs:
        put_in = equal(value_at(mapping(formula, letter), working.tree(place)), working.tree(height))
        working.say(in_words(put_in), Reason("Substitute to find the height", "代入求纵坐标"))
    return _of_points(pairs, working)


def _of_parabola(node: Apply, working: Working) -> Result:
    formula, letter = opened(node.arguments[0])
    if (quadratic := forms.quadratic_of(formula, letter)) is None:
        raise unsolved("The graph is not a parabola.", "这个函数的图象不是抛物线。")
    forms.write_telling_form(formula, letter, working)
    if node.operator == "vertex_height":
        result = of_values(forms.vertex_of(quadratic)[1:], working)
        return conclude("least" if quadratic.LC().is_positive else "greatest", result, working)
    across, up = map(working.tree, forms.vertex_of(quadratic))
    return Result(
        None, apply("tuple", across, up) if node.operator == "graph_vertex" else equal(Symbol(letter), across)
    )


def _parity(node: Apply, working: Working) -> Result:
    (formula, letter), function = opened(node.arguments[0]), node.arguments[0]
    if symbols(node):
        raise not_exact()
    name, mirror = apply("call", Symbol("f"), Symbol(letter)), {letter: negate(Symbol(letter))}
    mirrored = substitute(name, mirror)
    line = maths(equal(mirrored, substitute(formula, mirror)))
    working.say(Words(line, line), _MIRROR)
    claim, said = apply("not_equal", mirrored, apply("plus_minus", name)), Words("neither even nor odd", "非奇非偶函数")
    if has_parity(function, 1):
        claim, said = equal(mirrored, name), Words("even", "偶函数")
    elif has_parity(function, -1):
        claim, said = equal(mirrored, negate(name)), Words("odd", "奇函数")
    working.say(Words(f"The function is {said.en}", f"该函数是{said.zh}"), CONCLUDE, lead="therefore")
    return Result(None, claim)


FEATURES: Mapping[str, Callable[[Apply, Working], Result]] = {
    "domain": _domain,
    "allowed_inputs": _allowed_inputs,
    "intercepts": _intercepts,
    "zeros": _zeros,
    "period": _period,
    "parity": _parity,
    **dict.fromkeys(ASYMPTOTES, asymptotes_of),
    "stationary_points": _stationary_points,
    **dict.fromkeys(("root_count", "turning_count"), _count),
    **dict.fromkeys(("greatest", "least", "range"), _extreme),
    **dict.fromkeys(("graph_vertex", "graph_axis", "vertex_height"), _of_parabola),
    **dict.fromkeys(("increasing_intervals", "decreasing_intervals"), _intervals),
    **dict.fromkeys(("local_maximum", "local_minimum", "maximum_place", "minimum_place", "turning_points"), _turning),
}
