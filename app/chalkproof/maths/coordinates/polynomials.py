"""Multiplies out the equation of a curve."""

from collections.abc import Callable
from functools import reduce

from chalkproof.maths.coordinates.scalars import ONE, ZERO, Scalar
from chalkproof.maths.coordinates.values import TERMS, meaningless
from chalkproof.maths.tree import Apply, Node, Number, Symbol, difference, is_a, symbols
from chalkproof.system.errors import ChalkproofError

Polynomial = dict[tuple[int, int], Scalar]


def coefficients(equation: Node, scalar: Callable[[Node], Scalar]) -> Polynomial:
    """By the powers of x and y, with everything on the left. `scalar` gives the value of what holds neither."""
    if not is_a(equation, "equal") or not _varies(equation):
        raise _no_conic()
    left, right = equation.arguments
    return _expanded(difference(left, right), scalar)


def _no_conic() -> ChalkproofError:
    return meaningless("The equation is not that of a line or a conic.", "该方程不是直线或圆锥曲线的方程。")


def _varies(node: Node) -> bool:
    return bool({"x", "y"} & set(symbols(node)))


def _expanded(node: Node, scalar: Callable[[Node], Scalar]) -> Polynomial:
    if not _varies(node):
        return {(0, 0): scalar(node)}
    match node:
        case Symbol(name):
            return {(1, 0) if name == "x" else (0, 1): ONE}
        case Apply("add" | "multiply" as operator, operands):
            return reduce(_sum if operator == "add" else _product, (_expanded(each, scalar) for each in operands))
        case Apply("negate", (operand,)):
            return {powers: -value for powers, value in _expanded(operand, scalar).items()}
        case Apply("divide", (top, bottom)) if not _varies(bottom):
            return {powers: value / scalar(bottom) for powers, value in _expanded(top, scalar).items()}
        case Apply("power", (base, Number("2"))):
            return _product(*(_expanded(base, scalar),) * 2)
    raise _no_conic()


def _sum(first: Polynomial, second: Polynomial) -> Polynomial:
    return {powers: first.get(powers, ZERO) + second.get(powers, ZERO) for powers in first | second}


def _product(first: Polynomial, second: Polynomial) -> Polynomial:
    terms = [{(i + k, j + m): a * b} for (i, j), a in first.items() for (k, m), b in second.items()]
    if any(powers not in TERMS for term in terms for powers in term):
        raise _no_conic()
    return reduce(_sum, terms)
