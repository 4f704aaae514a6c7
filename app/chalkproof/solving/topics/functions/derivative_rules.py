"""The rule of differentiation that a formula calls for, and the line that applies it."""

import sympy

from chalkproof.maths.symbolic import symbol
from chalkproof.maths.tree import TWO, Node, contains, flatten, is_a, joined, symbols
from chalkproof.solving.trees import add, divide, minus, power, times
from chalkproof.solving.values import value_of
from chalkproof.solving.working import Reason, Working
from chalkproof.system.language import Words

_TERM_BY_TERM = Reason("Differentiate term by term", "逐项求导", key=True)
_PRODUCT = Reason(
    "Product rule",
    "乘积的求导法则",
    Words("Differentiate one factor at a time, and add.", "每次对一个因式求导，再相加。"),
    key=True,
)
_QUOTIENT = Reason(
    "Quotient rule",
    "商的求导法则",
    Words("The order of the two terms on top matters.", "分子中两项的顺序不能颠倒。"),
    key=True,
)
_CHAIN = Reason(
    "Chain rule",
    "复合函数的求导法则",
    Words("Do not forget the derivative of the inside.", "不要漏乘内层函数的导数。"),
    key=True,
)


def rule_for(formula: Node, letter: str) -> Reason:
    value, unknown = value_of(formula), symbol(letter)
    for term in sympy.Add.make_args(value):
        top, bottom = (part.has(unknown) for part in sympy.fraction(term))
        if sum(factor.has(unknown) for factor in sympy.Mul.make_args(term)) > 1:
            return _QUOTIENT if top and bottom and contains(formula, "divide") else _PRODUCT
    inner = (part for outer in value.atoms(sympy.Function, sympy.Pow) for part in outer.args)
    return _CHAIN if any(part.has(unknown) and part != unknown for part in inner) else _TERM_BY_TERM


def rule_applied(formula: Node, letter: str, working: Working) -> Node | None:
    """u'v + uv', (u'v − uv')/v² or f'(u) × u', before any tidying; None if the formula is not wholly of one kind."""
    unknown = symbol(letter)

    def slope(node: Node) -> Node:
        return working.tree(value_of(node).diff(unknown))

    if is_a(formula, "divide") and all(letter in symbols(side) for side in formula.arguments):
        top, bottom = formula.arguments
        return divide(minus(times(slope(top), bottom), times(top, slope(bottom))), power(bottom, TWO))
    *first, last = flatten(formula, "multiply")
    if letter in symbols(*first) and letter in symbols(last):
        rest = joined("multiply", first)
        return add(times(slope(rest), last), times(rest, slope(last)))
    value, outer = value_of(formula), sympy.Dummy()
    inner = [part for part in value.args if part.has(unknown)]
    if not isinstance(value, sympy.Function | sympy.Pow) or len(inner) != 1 or inner[0] == unknown:
        return None
    around = value.func(*(outer if part == inner[0] else part for part in value.args))
    if around.has(sympy.Abs):
        return None
    return times(working.tree(around.diff(outer).subs(outer, inner[0])), working.tree(inner[0].diff(unknown)))
