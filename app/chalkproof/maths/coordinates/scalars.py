"""Real formulas that are built with Python's operators, and know their value when they hold no letters."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from chalkproof.maths.arrays import evaluate_array
from chalkproof.maths.errors import division_by_zero, undefined, unsupported
from chalkproof.maths.tree import Apply, Node, Number, Symbol, apply, is_a, number

_ROUNDING = 1e-12
_LARGEST = 1e150


@dataclass(frozen=True, eq=False)
class Scalar:
    """Subtrees are shared, so a formula may be far larger written out than in memory: `size` says how large."""

    node: Node
    exact: Fraction | None = None
    approximate: float | None = None
    size: int = 1
    # 1 if it cannot be negative, -1 if it cannot be positive, and 0 if its form does not tell.
    sign: int = 0

    @property
    def is_constant(self) -> bool:
        return self.approximate is not None

    @property
    def is_zero(self) -> bool:
        if self.exact is not None:
            return self.exact == 0
        return self.approximate is not None and abs(self.approximate) < _ROUNDING

    def settled(self) -> Scalar:
        """Worked out, if it is rational."""
        return self if self.exact is None else constant(self.exact)

    def __add__(self, other: Scalar | int) -> Scalar:
        other = _lifted(other)
        if self.exact == 0 or other.exact == 0:
            return other if self.exact == 0 else self
        terms = (*(self.node.arguments if is_a(self.node, "add") else (self.node,)), other.node)
        sign = self.sign if self.sign == other.sign else 0
        return _combined(Apply("add", terms), self, other, sign)

    def __neg__(self) -> Scalar:
        if self.exact == 0:
            return ZERO
        exact, approximate = self.exact and -self.exact, self.approximate and -self.approximate
        node = self.node.arguments[0] if is_a(self.node, "negate") else apply("negate", self.node)
        return Scalar(node, exact, approximate, self.size + 1, -self.sign)

    def __sub__(self, other: Scalar | int) -> Scalar:
        return ZERO if self is other else self + -_lifted(other)

    def __mul__(self, other: Scalar | int) -> Scalar:
        other = _lifted(other)
        if self.exact == 0 or other.exact == 0:
            return ZERO
        if self.exact == 1 or other.exact == 1:
            return other if self.exact == 1 else self
        if self is other:
            return _combined(apply("power", self.node, number(2)), self, self, 1)
        return _combined(apply("multiply", self.node, other.node), self, other, self.sign * other.sign)

    def __rmul__(self, other: int) -> Scalar:
        return _lifted(other) * self

    def __truediv__(self, other: Scalar | int) -> Scalar:
        other = _lifted(other)
        if other.is_zero:
            raise division_by_zero()
        if other.exact == 1:
            return self
        if self.exact == 0:
            return ZERO
        return _combined(apply("divide", self.node, other.node), self, other, self.sign * other.sign)


def constant(value: int | Fraction) -> Scalar:
    return _known(number(value), Fraction(value), value, 1)


def letter(name: str, sign: int = 0) -> Scalar:
    return Scalar(Symbol(name), sign=sign)


def total(terms: Iterable[Scalar]) -> Scalar:
    return sum(terms, ZERO)


def square_root(value: Scalar) -> Scalar:
    if value.is_zero:
        return ZERO
    if value.exact is not None and value.exact > 0:
        root = Fraction(math.isqrt(value.exact.numerator), math.isqrt(value.exact.denominator))
        if root**2 == value.exact:
            return _known(apply("sqrt", value.node), root, root, value.size + 1)
    return function("sqrt", value)


def absolute(value: Scalar) -> Scalar:
    return value if value.sign > 0 else -value if value.sign < 0 else function("abs", value)


def arc_cosine(cosine: Scalar) -> Scalar:
    """Rounding must not carry the cosine of a straight angle past -1."""
    if cosine.is_constant and (absolute(cosine) - 1).is_zero:
        cosine = constant(cosine.sign)
    return function("arccos", cosine)


def function(name: str, *arguments: Scalar) -> Scalar:
    """Any real function. The sine, cosine and tangent of an angle that is known by its cosine need no angle."""
    if name in ("sin", "cos", "tan") and (cosine := cosine_of(arguments[0])):
        sine = square_root(ONE - cosine * cosine)
        return cosine if name == "cos" else sine if name == "sin" else sine / cosine
    node, size = apply(name, *(each.node for each in arguments)), 1 + sum(each.size for each in arguments)
    values = {str(place): each.approximate for place, each in enumerate(arguments) if each.approximate is not None}
    if len(values) < len(arguments):
        return Scalar(node, size=size, sign=int(name in ("sqrt", "abs", "arccos")))
    value = float(evaluate_array(apply(name, *map(Symbol, values)), values))
    if math.isnan(value):
        raise undefined("The expression has no real value.", "该式在实数范围内没有意义。")
    return _known(node, None, value, size)


def cosine_of(angle: Scalar) -> Scalar | None:
    """What an angle was made from by `arc_cosine`."""
    if not is_a(angle.node, "arccos"):
        return None
    if angle.approximate is None:
        return Scalar(angle.node.arguments[0], size=angle.size)
    return _known(angle.node.arguments[0], None, math.cos(angle.approximate), angle.size)


def snapped(value: Scalar) -> Scalar:
    """The sine or cosine of a special angle as a fraction, if it is one."""
    nearest = constant(Fraction(round(2 * (value.approximate or 0)), 2))
    return nearest if (value - nearest).is_zero else value


def written(digits: Number) -> Scalar:
    return _known(digits, digits.value, digits.value, 1)


def _lifted(value: Scalar | int) -> Scalar:
    return constant(value) if isinstance(value, int) else value


def _known(node: Node, exact: Fraction | None, value: float | Fraction, size: int) -> Scalar:
    if not -_LARGEST < value < _LARGEST:
        raise unsupported("infinity")
    return Scalar(node, exact, float(value), size, 1 if value >= 0 else -1)


def _combined(node: Apply, first: Scalar, second: Scalar, sign: int) -> Scalar:
    size = first.size + second.size + 1
    if first.approximate is None or second.approximate is None:
        return Scalar(node, size=size, sign=sign)
    left = first.approximate if first.exact is None else first.exact
    right = second.approximate if second.exact is None else second.exact
    value = left + right if node.operator == "add" else left / right if node.operator == "divide" else left * right
    return _known(node, value if isinstance(value, Fraction) else None, value, size)


ZERO, ONE = constant(0), constant(1)
PI = function("pi")
