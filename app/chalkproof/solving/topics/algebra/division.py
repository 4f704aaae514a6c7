"""Dividing one polynomial by another, the remainder theorem, and common factors and multiples."""

from collections.abc import Callable
from dataclasses import replace

import sympy

from chalkproof.maths.claims import equal
from chalkproof.maths.tree import ZERO, Apply, Node, Symbol, is_a, substitute, symbols, transform
from chalkproof.solving.errors import unsolved
from chalkproof.solving.printing import ordered_terms
from chalkproof.solving.rewriting.factorise import prime_stages
from chalkproof.solving.tasks.part import Part, Result
from chalkproof.solving.trees import add, divide, maths, minus, multiply, signed, with_sign
from chalkproof.solving.values import factored
from chalkproof.solving.working import Reason, Stage, Working
from chalkproof.system.language import Words

_LONG_DIVISION = Reason(
    "Long division: divide the leading terms, multiply back and subtract",
    "竖式除法：首项相除，再乘回相减",
    Words("Leave a place for any power that is missing.", "缺项要留出空位。"),
    key=True,
)
_DIVISION_IDENTITY = Reason("Dividend = divisor × quotient + remainder", "被除式 = 除式 × 商式 + 余式", key=True)
_OVER_THE_DIVISOR = Reason("Write the remainder over the divisor", "把余式写在除式之上", key=True)
_REMAINDER_THEOREM = Reason(
    "Remainder theorem: the remainder is the value at {}", "余数定理：余数等于 {} 时的值", key=True
)
_DEGREE = Reason("The degree is the highest power after expanding", "展开后最高次项的次数", key=True)
_FACTORISE = Reason("Factorise each", "分别分解因式", key=True)
_COMMON = {
    "gcd": Reason("Take the factors that all share, to the lowest powers", "取公有因式的最低次幂", key=True),
    "lcm": Reason("Take every factor, to its highest power", "取所有因式的最高次幂", key=True),
}
_MOST_ROWS_SHOWN = 6


def work_out_divisions(part: Part) -> Part:
    done: dict[tuple[Node, ...], tuple[sympy.Expr, sympy.Expr]] = {}

    def change(node: Node) -> Node:
        if is_a(node, "polynomial_degree"):
            expanded = _polynomial(node.arguments[0], symbols(node), part.working)
            part.working.say(_line(equal(node.arguments[0], part.working.tree(expanded))), _DEGREE)
            return part.working.tree(sympy.total_degree(expanded))
        if not is_a(node, "polynomial_quotient", "polynomial_remainder"):
            return node
        is_remainder = node.operator == "polynomial_remainder"
        if is_remainder and node.arguments not in done and (value := _at_the_root(node, part.working)):
            return value
        if node.arguments not in done:
            done[node.arguments] = _long_division(*node.arguments, working=part.working)
        return part.working.tree(done[node.arguments][is_remainder])

    after = replace(part, targets=tuple(transform(target, change) for target in part.targets))
    after = replace(after, conditions=tuple(transform(given, change) for given in part.conditions))
    return replace(after, task="simplify") if after.targets != part.targets and symbols(*after.targets) else after


def _line(claim: Node) -> Words:
    return Words(maths(claim), maths(claim))


def _polynomial(node: Node, names: tuple[str, ...], working: Working) -> sympy.Expr:
    value = sympy.expand(working.value(node))
    if not value.is_polynomial(*(working.value(Symbol(name)) for name in names)):
        raise unsolved(f"{maths(node)} is not a polynomial.", f"{maths(node)} 不是多项式。")
    return value


def _at_the_root(node: Apply, working: Working) -> Node | None:
    dividend, divisor, unknown = node.arguments
    letter, below = working.value(unknown), _polynomial(divisor, symbols(unknown), working)
    _polynomial(dividend, symbols(unknown), working)
    if sympy.degree(below, letter) != 1:
        return None
    root = working.tree(-below.coeff(letter, 0) / below.coeff(letter))
    filled = substitute(dividend, {letter.name: root})
    shown = maths(filled)
    working.say(Words(f"The remainder is {shown}", f"余数为 {shown}"), _REMAINDER_THEOREM.about(equal(unknown, root)))
    return filled


def _long_division(dividend: Node, divisor: Node, unknown: Node, *, working: Working) -> tuple[sympy.Expr, sympy.Expr]:
    letter, tree = working.value(unknown), working.tree
    rest, below = (_polynomial(side, symbols(unknown), working) for side in (dividend, divisor))
    if below == 0:
        raise unsolved("Division by zero is undefined.", "除式为零，没有意义。")
    quotient, remainder = map(sympy.expand, sympy.div(rest, below, letter))
    terms = sorted(ordered_terms(quotient), key=lambda term: -sympy.degree(term, letter))
    for term in terms if quotient != 0 and len(terms) <= _MOST_ROWS_SHOWN else ():
        left = sympy.expand(rest - term * below)
        working.state(equal(minus(tree(rest), multiply(tree(term), tree(below))), tree(left)), _LONG_DIVISION)
        rest = left
    working.state(equal(dividend, add(multiply(divisor, tree(quotient)), tree(remainder))), _DIVISION_IDENTITY)
    return quotient, remainder


def division_stages(target: Node, working: Working) -> list[Stage] | None:
    """The quotient, and the remainder over the divisor; None unless one polynomial is divided by a sum."""
    if not is_a(target, "divide") or not is_a(divisor := target.arguments[1], "add") or not symbols(divisor):
        return None
    if not all(working.value(side).is_polynomial() for side in target.arguments):
        return None
    quotient, remainder = _long_division(target.arguments[0], divisor, Symbol(symbols(divisor)[0]), working=working)
    negative, size = signed(working.tree(remainder))
    rest = ZERO if remainder == 0 else with_sign(negative, divide(size, divisor))
    return [Stage(add(working.tree(quotient), rest), _OVER_THE_DIVISOR)]


def common_factor_or_multiple(part: Part) -> list[Result] | None:
    if part.conditions or len(part.targets) != 1 or not is_a(target := part.targets[0], *_COMMON):
        return None
    working = part.working
    values = [working.value(argument) for argument in target.arguments]
    if not all(value.is_polynomial() and (value.free_symbols or (value.is_Integer and value > 0)) for value in values):
        return None
    for argument, value in zip(target.arguments, values, strict=True):
        product = prime_stages(int(value))[-1].node if value.is_Integer and value > 1 else working.tree(factored(value))
        working.restate(equal(argument, argument), equal(argument, product), _FACTORISE)
    common: Callable[..., sympy.Expr] = sympy.gcd_list if target.operator == "gcd" else sympy.lcm_list
    value = factored(common([sympy.expand(value) for value in values]))
    claim = equal(target, working.tree(value))
    working.say(_line(claim), _COMMON[target.operator], None if value.free_symbols else claim)
    return [Result(None, working.tree(value), (value,))]
