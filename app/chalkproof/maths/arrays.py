"""The value of a tree at many real points at once, for plots and searches. NaN marks where it has none."""

import math
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import reduce

import numpy as np
from numpy.typing import ArrayLike, NDArray

from chalkproof.maths.errors import unsupported
from chalkproof.maths.operators import INTERVALS
from chalkproof.maths.tree import Apply, Node, Number, Symbol, apply, children, is_a

Floats = NDArray[np.float64]
Points = Mapping[str, ArrayLike]


def _power(base: Floats, exponent: Floats) -> Floats:
    if np.ndim(exponent) == 0 and math.isfinite(exponent):
        ratio = Fraction(float(exponent)).limit_denominator(999)
        if ratio.denominator % 2 and ratio > 0 and math.isclose(ratio, exponent, rel_tol=1e-14):
            return np.asarray(np.abs(base) ** exponent * (np.sign(base) if ratio.numerator % 2 else 1))
        if ratio < 0:
            return _divide(np.asarray(1.0), _power(base, -exponent))
    return np.where(((base == 0) & (exponent <= 0)) | np.isnan(base + exponent), np.nan, base**exponent)


def _divide(top: Floats, bottom: Floats) -> Floats:
    return np.where(bottom == 0, np.nan, top / bottom)


def _ln(value: Floats) -> Floats:
    return np.where(value > 0, np.log(value), np.nan)


_FUNCTIONS: Mapping[str, Callable[..., ArrayLike]] = {
    "pi": lambda: np.pi,
    "e": lambda: np.e,
    "infinity": lambda: np.inf,
    "add": lambda *terms: reduce(np.add, terms),
    "multiply": lambda *factors: reduce(np.multiply, factors),
    "max": lambda *values: reduce(np.maximum, values),
    "min": lambda *values: reduce(np.minimum, values),
    "divide": _divide,
    "negate": np.negative,
    "power": _power,
    "root": lambda radicand, index: _power(radicand, 1 / index),
    "mixed": lambda whole, top, bottom: whole + _divide(top, bottom),
    "percent": lambda value: value / 100,
    "degrees": lambda *parts: np.radians(sum(part / 60**place for place, part in enumerate(parts))),
    "ceiling": np.ceil,
    "sgn": np.sign,
    "ln": _ln,
    "lg": lambda value: _ln(value) / math.log(10),
    "log": lambda value, base=10.0: _divide(_ln(value), _ln(base)),
    "cot": lambda angle: _divide(np.cos(angle), np.sin(angle)),
    "sec": lambda angle: 1 / np.cos(angle),
    "csc": lambda angle: _divide(np.asarray(1.0), np.sin(angle)),
    "sqrt": np.sqrt,
    "abs": np.abs,
    "floor": np.floor,
    "exp": np.exp,
    "sin": np.sin,
    "cos": np.cos,
    "tan": np.tan,
    "sinh": np.sinh,
    "cosh": np.cosh,
    "tanh": np.tanh,
    "arcsin": np.arcsin,
    "arccos": np.arccos,
    "arctan": np.arctan,
}
_RELATIONS: Mapping[str, Callable[[Floats, Floats], ArrayLike]] = {
    "equal": np.equal,
    "not_equal": lambda left, right: (left < right) | (left > right),
    "less": np.less,
    "less_equal": np.less_equal,
    "greater": np.greater,
    "greater_equal": np.greater_equal,
}


def evaluate_array(node: Node, points: Points) -> Floats:
    """The values, in the shape of the points. Raises UnsupportedError for a symbol or operator with no real value."""
    shape = np.broadcast_shapes(*map(np.shape, points.values()))
    with np.errstate(all="ignore"):
        return np.array(np.broadcast_to(_value(node, points), shape), dtype=np.float64)


def holds_array(claim: Node, points: Points) -> NDArray[np.bool_]:
    """Where a claim is true, as far as floats can tell."""
    if is_a(claim, "and", "or"):
        truths = np.array([holds_array(part, points) for part in claim.arguments])
        return np.asarray(truths.all(axis=0) if claim.operator == "and" else truths.any(axis=0))
    if is_a(claim, "not"):
        return ~holds_array(claim.arguments[0], points)
    if is_a(claim, "in", "not_in"):
        inside = holds_array(as_inequalities(*claim.arguments), points)
        return inside if claim.operator == "in" else ~inside
    if not is_a(claim, *_RELATIONS):
        raise unsupported(claim.operator if isinstance(claim, Apply) else "truth")
    return np.asarray(_RELATIONS[claim.operator](*(evaluate_array(side, points) for side in claim.arguments)))


def as_inequalities(member: Node, collection: Node) -> Node:
    """Membership of a set that is made of intervals and single numbers, as plain relations."""
    parts, infinity = children(collection), apply("infinity")
    if is_a(collection, "reals"):
        return apply("less", member, infinity)
    if is_a(collection, "positive") and is_a(parts[0], "reals"):
        return apply("greater", member, Number("0"))
    if is_a(collection, "set"):
        return apply("or", *(apply("equal", member, part) for part in parts))
    if is_a(collection, "union", "intersection"):
        return apply("or" if collection.operator == "union" else "and", *(as_inequalities(member, p) for p in parts))
    if not is_a(collection, *INTERVALS):
        raise unsupported(collection.operator if isinstance(collection, Apply) else "set")
    left, right = ("less" if is_open else "less_equal" for is_open in INTERVALS[collection.operator])
    return apply("and", apply(left, parts[0], member), apply(right, member, parts[1]))


def _value(node: Node, points: Points) -> Floats:
    if isinstance(node, Number):
        return np.asarray(float(node.value if "(" in node.digits else node.digits))
    if isinstance(node, Symbol):
        if node.name not in points:
            raise unsupported(node.name)
        return np.asarray(points[node.name], dtype=np.float64)
    if is_a(node, "piecewise"):
        values = [evaluate_array(part, points) for part in node.arguments[::2]]
        cases = [holds_array(part, points) for part in node.arguments[1::2]]
        return np.select(cases, values[: len(cases)], values[-1] if len(values) > len(cases) else np.nan)
    if not is_a(node, *_FUNCTIONS):
        raise unsupported(node.operator if isinstance(node, Apply) else "text")
    return np.asarray(_FUNCTIONS[node.operator](*(_value(argument, points) for argument in children(node))))
