"""Inequalities by their critical values: the truth can change only where the sides meet or the domain ends."""

import sympy

from chalkproof.maths.operators import TRIGONOMETRIC
from chalkproof.maths.tree import ZERO, Apply, Node, apply, contains, is_a, symbols
from chalkproof.solving.domain import broken_restriction, holds, value_at
from chalkproof.solving.equations.solve import domain_ends, state_domain, zeros
from chalkproof.solving.errors import no_method
from chalkproof.solving.inequalities.inequality import Inequality
from chalkproof.solving.regions import gaps_between, region_claim, region_where, sample
from chalkproof.solving.rewriting.factorise import factorising_stages
from chalkproof.solving.trees import divide, either, maths
from chalkproof.solving.values import ascending, factored, sign_of
from chalkproof.solving.working import Reason
from chalkproof.system.language import Words

_ONE_FRACTION = Reason(
    "Take everything to one side, as one factorised fraction",
    "移项、通分并分解因式",
    Words("Do not multiply by the denominator: its sign is not known.", "分母的符号未知，不能直接去分母。"),
    key=True,
)
_CRITICAL = Reason(
    "Find where the two sides are equal or not defined",
    "求两边相等或式子无意义的点",
    Words(
        "Between two critical values the inequality is either true throughout or false throughout.",
        "在相邻两个分界点之间，不等式要么恒成立，要么恒不成立。",
    ),
    key=True,
)
_SIGN_TABLE = Reason("Sign table", "列表判断符号", key=True)
_TEST = Reason("Test one value in each interval", "在各区间内取值检验", key=True)
_READ_OFF = Reason(
    "Keep the intervals that fit, and decide each end",
    "取符合条件的区间，并判断端点",
    Words("An end at which a denominator is 0 is never included.", "使分母为 0 的端点不能取。"),
)
_JUMPS = ("floor", "ceiling", "sgn", "piecewise", "mod", "factorial", "arcsin", "arccos")


def by_critical_values(inequality: Inequality) -> sympy.Set:
    node, unknown, working, within = inequality.node, inequality.unknown, inequality.working, inequality.within
    if symbols(node) != (unknown,) or contains(node, *_JUMPS):
        raise no_method(maths(node))
    state_domain(node, unknown, working)
    shown = _factorised(inequality)
    points = ascending((*zeros(node, unknown, working, within), *domain_ends(node, unknown, working, within)))
    is_periodic = contains(node, *TRIGONOMETRIC)
    if is_periodic:
        points = ascending((*points, *within.boundary))
    listed = maths(*map(working.tree, points))
    content = Words(f"Critical values: {listed}", f"分界点：{listed}")
    working.say(content if points else Words("There are no critical values", "没有分界点"), _CRITICAL)
    gaps = [gap for gap in gaps_between(points) if not is_periodic or within.contains(sample(gap))]
    _write_table(inequality, shown, gaps)
    region = region_where(points, lambda value: _is_true(node, unknown, value))
    return inequality.conclude(region & within if is_periodic else region, _READ_OFF)


def _is_true(node: Node, unknown: str, value: sympy.Expr) -> bool:
    if (truth := holds(node, {unknown: value})) is None:
        raise no_method(maths(node))
    return truth


def _factorised(inequality: Inequality) -> Apply:
    """Write a polynomial or rational inequality as a product compared with 0."""
    sides, balance = inequality.sides, inequality.sides.balance()
    if sides.degree:
        if sides.right != ZERO or not is_a(sides.left, "multiply"):
            balance.standard_form()
        for product, reason in factorising_stages(balance.relation.arguments[0], sides.mask):
            balance.write(product, ZERO, reason)
    elif not sides.mask.parts:
        top, bottom = sympy.fraction(sympy.together(sides.mask.value(sides.left) - sides.mask.value(sides.right)))
        if sides.right != ZERO or not is_a(sides.left, "divide") or sympy.degree(top * bottom, sides.letter) > 2:
            balance.write(divide(*(sides.mask.tree(factored(part)) for part in (top, bottom))), ZERO, _ONE_FRACTION)
    return balance.relation


def _write_table(inequality: Inequality, shown: Apply, gaps: list[sympy.Interval]) -> None:
    (left, right), unknown, working = shown.arguments, inequality.unknown, inequality.working
    for gap in gaps:
        point, where = {unknown: sample(gap)}, region_claim(unknown, gap, working.style)
        if broken_restriction(inequality.node, point):
            continue
        sign = sign_of(value_at(left, point) - value_at(right, point)) or 0
        there = apply(("less", "equal", "greater")[sign + 1], left, right)
        content = Words(f"For {maths(where)}: {maths(there)}", f"当 {maths(where)} 时，{maths(there)}")
        working.say(content, _SIGN_TABLE if right == ZERO else _TEST, either((there, apply("not", where))))
