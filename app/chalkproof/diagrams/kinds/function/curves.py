"""A curve of a diagram, read from its formal reading and ready to be sampled."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

import numpy as np

from chalkproof.maths.arrays import Floats
from chalkproof.maths.context import Context
from chalkproof.maths.numeric import evaluate_array
from chalkproof.maths.operators import is_claim
from chalkproof.maths.parser import parse
from chalkproof.maths.tree import BINDERS, Node, Symbol, apply, children, contains, is_a, number, substitute, symbols
from chalkproof.spec.diagrams.function import FunctionDiagram, Parameter
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words


@dataclass(frozen=True)
class Curve:
    """The points at which two sides are equal. Where a side has no real value, samples are NaN."""

    left: Node
    right: Node
    variable: str
    ordinate: str
    is_function: bool
    """Whether the equation is of the first degree in the ordinate, so that `heights` can solve for it."""

    def residuals(self, xs: Floats, ys: Floats) -> Floats:
        values = {self.variable: xs, self.ordinate: ys}
        return sampled(self.left, values) - sampled(self.right, values)

    def heights(self, xs: Floats) -> Floats:
        if self.left == Symbol(self.ordinate) and self.ordinate not in symbols(self.right):
            return sampled(self.right, {self.variable: xs})
        at_zero = self.residuals(xs, np.zeros_like(xs))
        # A step as large as the residual keeps the difference clear of rounding.
        step = 1 + np.abs(at_zero)
        return _finite(at_zero / (at_zero - self.residuals(xs, step)) * step)

    def height(self, x: float) -> float:
        return float(self.heights(np.array([x]))[0])


def sampled(node: Node, values: dict[str, Floats]) -> Floats:
    return _finite(evaluate_array(node, values))


def _finite(values: Floats) -> Floats:
    return np.where(np.isfinite(values), values, np.nan)


def value_of(node: Node) -> float:
    """NaN for anything but one real number."""
    try:
        return math.nan if symbols(node) or is_claim(node) or contains(node, *BINDERS) else float(sampled(node, {}))
    except ChalkproofError:
        return math.nan


def is_first_degree(node: Node, name: str) -> bool:
    """As written: x(x + 1) - x^2 is not."""
    if isinstance(node, Symbol):
        return True
    holders = [child for child in children(node) if name in symbols(child)]
    linear = (
        is_a(node, "add", "negate", "equal")
        or (is_a(node, "multiply", "percent", "degrees") and len(holders) == 1)
        or (is_a(node, "divide") and name not in symbols(node.arguments[1]))
    )
    return not holders or (linear and all(is_first_degree(holder, name) for holder in holders))


@lru_cache(maxsize=64)
def read_curve(formal: str, variable: str, ordinate: str, parameters: tuple[Parameter, ...] = ()) -> Curve:
    """From y = …, f(x) = …, any equation in the two letters, or a bare expression."""
    values = {each.name: number(Fraction(each.value)) for each in parameters}
    node = substitute(parse(formal, Context(variables=frozenset((variable, ordinate, *values)))), values)
    left, right = node.arguments if is_a(node, "equal") else (Symbol(ordinate), node)
    if is_a(left, "call") and left.arguments[1:] == (Symbol(variable),):
        left = Symbol(ordinate)
    letters = symbols(left, right)
    if is_claim(right) or not letters:
        raise _undrawable(formal, Words("it is not the equation of a curve", "它不是曲线的方程"))
    if strangers := ", ".join(name for name in letters if name not in (variable, ordinate)):
        raise _undrawable(formal, Words(f"no value is given for {strangers}", f"未给出 {strangers} 的值"))
    if contains(node, *BINDERS):
        raise _undrawable(formal, Words("sums, integrals and limits are not plotted", "不绘制求和、积分和极限"))
    is_function = ordinate in letters and is_first_degree(apply("equal", left, right), ordinate)
    curve = Curve(left, right, variable, ordinate, is_function)
    # Whatever cannot be worked out says so now, and not in the middle of a drag.
    curve.residuals(np.ones(1), np.ones(1))
    return curve


def curves_of(diagram: FunctionDiagram) -> tuple[Curve, ...]:
    return tuple(
        read_curve(formal, diagram.variable, diagram.ordinate, diagram.parameters) for formal in diagram.curves
    )


def axis_of(curve: Curve, *, vertical: bool = False) -> Curve:
    """An axis as a curve, so that a root or an intercept is one more meeting of two curves."""
    zero = Symbol(curve.variable if vertical else curve.ordinate)
    return Curve(zero, parse("0"), curve.variable, curve.ordinate, is_function=not vertical)


def _undrawable(formal: str, why: Words) -> ChalkproofError:
    return ChalkproofError(
        "DIAGRAM_UNDRAWABLE", Words(f"“{formal}” cannot be drawn: {why.en}.", f"无法绘制“{formal}”：{why.zh}。")
    )
