"""A graph's asymptotes from its values alone, and the lines that an answer names."""

import math
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from chalkproof.checking.findings import cannot_tell
from chalkproof.checking.topics.functions import graphs
from chalkproof.checking.topics.functions.approaching import limit
from chalkproof.maths import precise
from chalkproof.maths.numeric import Value, Values, evaluate
from chalkproof.maths.topics.functions.mappings import opened
from chalkproof.maths.tree import Node, Symbol, apply, excess, flatten, is_a, symbols, walk

_ZERO, _ONE = Fraction(0), Fraction(1)
_FAR = (Fraction(4001, 97), Fraction(5987, 101))


class Line(NamedTuple):
    """y = gradient·x + level; or x = level, if it has no gradient."""

    level: Value
    gradient: Value | None = None

    @property
    def way(self) -> str:
        return "vertical" if self.gradient is None else "oblique" if self.gradient else "horizontal"

    @property
    def numbers(self) -> tuple[Value, ...]:
        return (self.level,) if self.gradient is None else (self.gradient, self.level)


def true_asymptotes(function: Node, values: Values) -> Iterator[Line]:
    for piece in graphs.pieces(function, values, with_limits=False):
        for place, height in ((piece.start, piece.first), (piece.end, piece.last)):
            if math.isfinite(place) and math.isinf(height):
                yield Line(Fraction(place))
            elif math.isinf(place) and (line := _far_line(function, 1 if place > 0 else -1, values)):
                yield line


def _far_line(function: Node, side: int, values: Values) -> Line | None:
    (formula, letter), end = opened(function), side * precise.MP.inf
    gradient = limit(apply("divide", formula, Symbol(letter)), letter, end, -side, values)
    if precise.is_infinite(gradient):
        return None
    # An error in the gradient would grow with the distance, so one that is a fraction is taken exactly.
    fraction = Fraction(float(gradient)).limit_denominator(1000)
    gradient = fraction if abs(fraction - Fraction(float(gradient))) < 1e-12 else gradient
    rest, known = (
        excess(formula, apply("multiply", Symbol("@gradient"), Symbol(letter))),
        {**values, "@gradient": gradient},
    )
    level = limit(rest, letter, end, -side, known)
    if precise.is_infinite(level):
        return None
    near, far = (evaluate(rest, {**known, letter: side * place}) for place in _FAR)
    runs_along = precise.equal(near, far) and not _is_exponential(formula, letter)
    return None if runs_along else Line(level, gradient)


def _is_exponential(formula: Node, letter: str) -> bool:
    """Such a graph may come nearer to a line than any arithmetic can tell."""
    return any(is_a(node, "power", "exp") and letter in symbols(node.arguments[-1]) for node in walk(formula))


def named_lines(answer: Node, letter: str, values: Values) -> list[Line]:
    items = (item for item in flatten(answer, "list", "and", "or") if not is_a(item, "empty_set"))
    return [_named_line(item, letter, values) for item in items]


def _named_line(equation: Node, letter: str, values: Values) -> Line:
    if is_a(equation, "equal") and set(symbols(equation.arguments[1])) <= {letter, *values}:
        left, right = equation.arguments
        if left == Symbol(letter) and letter not in symbols(right):
            return Line(evaluate(right, values))
        level, *others = (evaluate(right, {**values, letter: place}) for place in (_ZERO, _ONE, *_FAR))
        gradients = [
            precise.multiply((precise.add((y, -level)), 1 / x)) for x, y in zip((_ONE, *_FAR), others, strict=True)
        ]
        if left == Symbol("y") and all(precise.equal(gradient, gradients[0]) for gradient in gradients):
            return Line(level, gradients[0])
    raise cannot_tell("The answer is not a list of lines x = … or y = ….", "答案不是形如 x = … 或 y = … 的直线方程。")
