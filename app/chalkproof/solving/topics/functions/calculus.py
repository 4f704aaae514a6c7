"""Derivatives, tangents, integrals, areas, limits and inverse functions."""

from collections.abc import Callable, Mapping
from itertools import pairwise

import sympy

from chalkproof.maths.claims import equal
from chalkproof.maths.errors import undefined
from chalkproof.maths.symbolic import symbol, to_sympy
from chalkproof.maths.topics.functions.mappings import branches, mapping, moduli_as_cases, opened, value_at
from chalkproof.maths.tree import ZERO, Apply, Node, Symbol, apply, contains, difference, excess, symbols
from chalkproof.solving.domain import broken_restriction, holds
from chalkproof.solving.errors import UnsolvedError, unsolved
from chalkproof.solving.reasons import SUBSTITUTE
from chalkproof.solving.tasks.part import Result
from chalkproof.solving.topics.functions.derivative_rules import rule_applied, rule_for
from chalkproof.solving.topics.functions.forms import limit_of, tidy
from chalkproof.solving.topics.functions.plotting import Plot, edges
from chalkproof.solving.topics.functions.reading_off import solution_set
from chalkproof.solving.topics.functions.recognising import exact_zero, not_exact
from chalkproof.solving.trees import add, alike, maths, multiply, terms_of
from chalkproof.solving.values import ascending, value_of
from chalkproof.solving.working import Reason, Working
from chalkproof.system.language import Words

_SIMPLIFY = Reason("Simplify", "整理")
_POINT_SLOPE = Reason("Use the point and the gradient", "由点斜式写出方程", key=True)
_ANTIDERIVATIVE = Reason(
    "Find an antiderivative",
    "求原函数",
    Words("Differentiate the result to check it.", "可对结果求导来检验。"),
    key=True,
)
_BY_PARTS = Reason("Integrate by parts", "分部积分", key=True)
_LIMITS = Reason("Subtract the values at the limits", "代入上、下限并相减（微积分基本定理）", key=True)
_CROSSINGS = Reason("Find where the graphs cross", "求交点的横坐标", key=True)
_CANCEL = Reason("Cancel the common factor", "约去公因式", key=True)
_TAKE_LIMIT = Reason("Take the limit", "取极限", key=True)
_SWAP = Reason(
    "Swap x and y, and solve for y",
    "互换 x、y，再解出 y",
    Words("The inverse is not the reciprocal.", "反函数不是函数的倒数。"),
    key=True,
)


def _say(node: Node, reason: Reason, working: Working) -> None:
    working.say(Words(maths(node), maths(node)), reason)


def _rule_at(function: Node, point: Node) -> Node:
    """The formula that applies at a point."""
    formula, letter = opened(function)
    rules = branches(formula)
    if len(rules) > 1:
        rules = [rule for rule in rules if all(holds(claim, {letter: value_of(point)}) for claim in rule[1])]
    if len(rules) != 1 or (not symbols(point) and broken_restriction(rules[0][0], {letter: value_of(point)})):
        raise undefined(f"The function has no derivative at {maths(point)}.", f"函数在 {maths(point)} 处不可导。")
    return rules[0][0]


def _derivative(node: Apply, working: Working) -> sympy.Expr:
    function, point = node.arguments
    formula, letter = _rule_at(function, point), opened(function)[1]
    raw = value_of(formula).diff(symbol(letter))
    # Nobody multiplies out the 30x(3x² + 1)⁴ that the chain rule gives.
    is_bracketed = any(part.base.is_Add and part.exp.is_Integer and part.exp > 1 for part in raw.atoms(sympy.Pow))
    slope = min(tidy(raw), sympy.factor(raw), key=sympy.count_ops) if is_bracketed else tidy(raw)
    derived, tidied = apply("prime", formula), working.tree(slope)
    applied = rule_applied(formula, letter, working) or tidied
    _say(equal(derived, applied), rule_for(formula, letter), working)
    if not alike(applied, tidied):
        _say(equal(derived, tidied), _SIMPLIFY, working)
    if point == Symbol(letter):
        return slope
    value = tidy(value_of(put_in := value_at(mapping(working.tree(slope), letter), point)))
    if not alike(put_in, working.tree(value)):
        working.state(equal(put_in, working.tree(value)), SUBSTITUTE)
    return value


def line_at(node: Apply, working: Working) -> Result:
    """The tangent or the normal."""
    function, point = node.arguments
    letter, height = opened(function)[1], Symbol("y")
    slope = _derivative(node, working)
    up = tidy(value_of(value_at(mapping(_rule_at(function, point), letter), point)))
    if node.operator == "normal_at":
        if slope == 0:
            return Result(None, equal(Symbol(letter), point))
        slope = tidy(-1 / slope)
    run = add(Symbol(letter), working.tree(-value_of(point)))
    _say(
        equal(add(height, working.tree(-up)), multiply(working.tree(slope), run) if slope else ZERO),
        _POINT_SLOPE,
        working,
    )
    line = equal(height, add(working.tree(slope * symbol(letter)), working.tree(tidy(up - slope * value_of(point)))))
    working.state(line, _SIMPLIFY)
    return Result(None, line)


def _antiderivative(formula: Node, letter: str, working: Working) -> sympy.Expr:
    value, unknown = value_of(formula), symbol(letter)
    found = sympy.integrate(value, unknown, meijerg=False, conds="none")
    if found.has(sympy.Integral, sympy.Piecewise, sympy.I):
        raise unsolved(f"No built-in method integrates {maths(formula)}.", f"内置方法无法求 {maths(formula)} 的积分。")
    # A logarithm that integrating brought in holds for either sign of its argument.
    new = found.atoms(sympy.log) - value.atoms(sympy.log)
    found = found.xreplace({log: sympy.log(sympy.Abs(log.args[0])) for log in new if not value.has(sympy.log)})
    kinds = {factor.is_polynomial(unknown) for factor in sympy.Mul.make_args(value) if factor.has(unknown)}
    is_by_parts = len(kinds) > 1 and len(sympy.Add.make_args(sympy.expand(found))) > 1 and value.has(sympy.Function)
    whole = add(working.tree(found), Symbol("C"))
    _say(
        equal(apply("integral", formula, Symbol(letter)), whole), _BY_PARTS if is_by_parts else _ANTIDERIVATIVE, working
    )
    return found


def indefinite_integral(node: Apply, working: Working) -> Result:
    formula, letter = node.arguments[0], symbols(node.arguments[1])[0]
    return Result(None, add(*terms_of(working.tree(_antiderivative(formula, letter, working))), Symbol("C")))


def _definite_integral(node: Apply, working: Working) -> sympy.Expr:
    (formula, letter), ends = opened(node), [to_sympy(end) for end in node.arguments[2:]]
    unknown, total = symbol(letter), sympy.S.Zero
    for start, end, rule in _smooth_stretches(formula, letter, *ends):
        found = _antiderivative(rule, letter, working)
        upper, lower = (_towards(found, unknown, *pair) for pair in ((end, start), (start, end)))
        if not (upper - lower).is_finite and (upper - lower).is_number:
            raise undefined("The integral has no finite value.", "该积分不收敛。")
        stretch = apply("definite_integral", rule, Symbol(letter), working.tree(start), working.tree(end))
        gap = difference(working.tree(tidy(upper)), working.tree(tidy(lower)))
        _say(equal(stretch, gap), _LIMITS, working)
        total += upper - lower
    return tidy(total)


def _towards(value: sympy.Expr, unknown: sympy.Symbol, end: sympy.Expr, other: sympy.Expr) -> sympy.Expr:
    direct = value.subs(unknown, end)
    if not direct.has(sympy.nan, sympy.zoo, sympy.oo, -sympy.oo):
        return direct
    return limit_of(value, unknown, end, "+" if end < other else "-")


def _smooth_stretches(
    formula: Node, letter: str, start: sympy.Expr, end: sympy.Expr
) -> list[tuple[sympy.Expr, sympy.Expr, Node]]:
    """The range of integration, cut where the integrand breaks or a modulus changes sign."""
    if set(symbols(formula)) - {letter} or not (start + end).is_number:
        return [(start, end, formula)]
    plot, unknown = Plot.of(formula, letter, {}, turns=8), symbol(letter)
    low, high = sorted((float(start), float(end)))
    inner = [cut for cut in plot.cuts(edges(formula)) if low + 1e-7 < cut < high - 1e-7]
    cuts = [exact_zero(cut, [*map(value_of, edges(formula))], unknown) for cut in inner]
    if None in cuts:
        raise not_exact()
    found = []
    for left, right in pairwise((start, *ascending(cuts)[:: 1 if start < end else -1], end)):
        middle = (
            (left + right) / 2
            if (left + right).is_finite
            else next(e for e in (left + 1, right - 1, 0) if abs(e) < sympy.oo)
        )
        rules = (
            rule
            for rule, claims in branches(moduli_as_cases(formula))
            if all(plot.holds(c, float(middle)) for c in claims)
        )
        if (rule := next(rules, None)) is None or not plot.is_defined(rule, float(middle)):
            raise undefined("The integrand has no value in part of the range.", "被积函数在积分区间内没有意义。")
        found.append((left, right, rule))
    return found


def _enclosed_area(node: Apply, working: Working) -> sympy.Expr:
    formula, letter = opened(node.arguments[0])
    gap = excess(formula, value_at(node.arguments[1], Symbol(letter)))
    if symbols(node) or not (crossings := solution_set(equal(gap, ZERO), letter)).is_finite_set or len(crossings) < 2:
        raise unsolved("The graphs do not enclose a region.", "这些图象没有围成封闭图形。")
    ends = [working.tree(crossing) for crossing in ascending(crossings)]
    shown = maths(*(equal(Symbol(letter), end) for end in ends))
    working.say(Words(shown, shown), _CROSSINGS)
    return _definite_integral(apply("definite_integral", apply("abs", gap), Symbol(letter), ends[0], ends[-1]), working)


def _limit(node: Apply, working: Working) -> sympy.Expr:
    (formula, letter), point = opened(node), to_sympy(node.arguments[2])
    value, unknown = value_of(formula), symbol(letter)
    sides = {"limit_above": "+", "limit_below": "-"}.get(node.operator, "+-" if point.is_finite else "+")
    limits = {limit_of(value, unknown, point, side) for side in sides}
    limit = limits.pop()
    if limits or limit.has(sympy.AccumBounds, sympy.Limit, sympy.zoo, sympy.nan, sympy.I) or value.has(sympy.Piecewise):
        raise unsolved("The limit does not exist, or cannot be found.", "极限不存在或无法求出。")
    if value.is_rational_function(unknown) and sympy.gcd(*sympy.fraction(sympy.together(value))).has(unknown):
        working.state(equal(formula, working.tree(sympy.cancel(value))), _CANCEL)
    _say(equal(node, working.tree(limit)), _TAKE_LIMIT, working)
    return limit


def _inverse(node: Apply, working: Working) -> sympy.Expr:
    function, point = node.arguments
    formula, letter = opened(function)
    if not symbols(node):
        working.say(
            Words(line := maths(equal(formula, point)), line), Reason("Find the input", "求对应的自变量", key=True)
        )
        rules = [apply("and", *claims, equal(rule, point)) for rule, claims in branches(formula)]
        found = solution_set(apply("or", *rules), letter)
        if not found.is_FiniteSet or len(found) != 1:
            raise _no_inverse()
        return next(iter(found))
    inverse = _inverse_formula(function, working)
    return inverse.subs(symbol(letter), value_of(point))


def _inverse_formula(function: Node, working: Working) -> sympy.Expr:
    formula, letter = opened(function)
    rules, unknown, image = branches(formula), symbol(letter), sympy.Dummy()
    if len(rules) != 1:
        raise _no_inverse()
    # An odd root is undone like any other power.
    value = value_of(rules[0][0]).replace(sympy.sign, lambda _: sympy.S.One)
    value = value if contains(formula, "abs") else value.replace(sympy.Abs, lambda inner: inner)
    found = sympy.solve(value.subs(unknown, image) - unknown, image, check=False)
    trees = [working.tree(root) for root in found if not root.has(sympy.I, sympy.LambertW)]
    fitting = [tree for tree in trees if symbols(function) or _undoes(tree, formula, letter)]
    if len(fitting) != 1:
        raise _no_inverse()
    _say(equal(Symbol(letter), value_at(mapping(rules[0][0], letter), Symbol("y"))), _SWAP, working)
    inverse = sympy.together(value_of(fitting[0])) if value.is_rational_function(unknown) else value_of(fitting[0])
    _say(equal(Symbol("y"), working.tree(inverse)), Reason("Make y the subject", "解出 y", key=True), working)
    return inverse


def _undoes(inverse: Node, formula: Node, letter: str) -> bool:
    plot = Plot(letter, {})
    places = [(piece.start, piece.end) for piece, _ in plot.pieces(formula) if not piece.is_point]
    probes = (max(low, min(high, 0) - 2) / 2 + min(high, max(low, 0) + 3) / 2 for low, high in places)
    return all(abs(plot.height(inverse, plot.height(formula, probe)) - probe) < 1e-6 for probe in probes)


def _no_inverse() -> UnsolvedError:
    return unsolved("The function has no inverse that can be written down here.", "该函数没有反函数，或无法写出。")


VALUES: Mapping[str, Callable[[Apply, Working], sympy.Expr]] = {
    "derivative_at": _derivative,
    "definite_integral": _definite_integral,
    "area_between": _enclosed_area,
    "inverse_at": _inverse,
    **dict.fromkeys(("limit", "limit_above", "limit_below"), _limit),
}
