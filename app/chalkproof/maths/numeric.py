"""The value of a tree and the truth of a claim, without SymPy. Angles are in radians unless marked as degrees."""

import math
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cmp_to_key
from types import MappingProxyType

from chalkproof.maths import precise
from chalkproof.maths.arrays import evaluate_array, holds_array
from chalkproof.maths.errors import UndefinedError, UnsupportedError, unsupported
from chalkproof.maths.operators import INTERVALS
from chalkproof.maths.precise import MP, Value, add, compare, divide, inexact, multiply
from chalkproof.maths.tree import Apply, Node, Number, Symbol, both_signs, children, contains, is_a
from chalkproof.system.language import Words

__all__ = ["Value", "Values", "evaluate", "evaluate_array", "holds", "holds_array", "is_member", "to_float"]

Values = Mapping[str, Value]
_NONE: Values = MappingProxyType({})
_ONE = Fraction(1)
_LARGEST_PRIME_TRIED = 10**12
_sin, _cos = precise.wave(MP.sin), precise.wave(MP.cos)


def _hyperbolic(value: Value, sign: int) -> Value:
    return divide(add((precise.exponential(value), sign * precise.exponential(-value))), Fraction(2))


def _degrees(*parts: Value) -> Value:
    return multiply((add(part / 60**place for place, part in enumerate(parts)), MP.pi / 180))


def _of_integers(function: Callable[..., int]) -> Callable[..., Value]:
    return lambda *values: Fraction(function(*(precise.whole_number(abs(value)) for value in values)))


_FUNCTIONS: Mapping[str, Callable[..., Value]] = {
    "pi": lambda: +MP.pi,
    "e": lambda: +MP.e,
    "i": lambda: MP.mpc(0, 1),
    "infinity": lambda: MP.inf,
    "add": lambda *terms: add(terms),
    "multiply": lambda *factors: multiply(factors),
    "divide": divide,
    "negate": lambda value: -value,
    "mixed": lambda whole, top, bottom: whole + divide(top, bottom),
    "percent": lambda value: value / 100,
    "degrees": _degrees,
    "abs": abs,
    "sgn": lambda value: Fraction(compare(value, precise.ZERO)),
    "floor": precise.floor,
    "ceiling": lambda value: -precise.floor(-value),
    "factorial": precise.factorial,
    "permutations": precise.permutations,
    "binomial": lambda total, chosen: divide(precise.permutations(total, chosen), precise.factorial(chosen)),
    "mod": lambda value, divisor: add((value, -multiply((divisor, precise.floor(divide(value, divisor)))))),
    "gcd": _of_integers(math.gcd),
    "lcm": _of_integers(math.lcm),
    "max": lambda *values: max(values, key=cmp_to_key(compare)),
    "min": lambda *values: min(values, key=cmp_to_key(compare)),
    "exp": precise.exponential,
    "ln": precise.logarithm,
    "lg": lambda value: precise.logarithm(value, Fraction(10)),
    "log": lambda value, base=Fraction(10): precise.logarithm(value, base),
    "sin": _sin,
    "cos": _cos,
    "tan": lambda angle: divide(_sin(angle), _cos(angle)),
    "cot": lambda angle: divide(_cos(angle), _sin(angle)),
    "sec": lambda angle: divide(_ONE, _cos(angle)),
    "csc": lambda angle: divide(_ONE, _sin(angle)),
    "arcsin": precise.real_valued(MP.asin),
    "arccos": precise.real_valued(MP.acos),
    "arctan": precise.real_valued(MP.atan),
    "sinh": lambda value: _hyperbolic(value, -1),
    "cosh": lambda value: _hyperbolic(value, 1),
    "tanh": lambda value: divide(_hyperbolic(value, -1), _hyperbolic(value, 1)),
    "conjugate": lambda value: value.conjugate(),
    "Re": lambda value: value.real or precise.ZERO,
    "Im": lambda value: value.imag or precise.ZERO,
}
_POWERS: Mapping[str, Callable[..., tuple[Value, Value]]] = {
    "power": lambda base, exponent: (base, exponent),
    "sqrt": lambda radicand: (radicand, Fraction(1, 2)),
    "root": lambda radicand, index: (radicand, divide(_ONE, index)),
}
_ORDERS = {"less": (-1,), "less_equal": (-1, 0), "greater": (1,), "greater_equal": (0, 1)}


def evaluate(node: Node, values: Values = _NONE, *, allow_complex: bool = False) -> Value:
    """A Fraction where the value is exact, else an mpmath number.

    Even roots of negative numbers exist only if `allow_complex` is set or the tree holds i.
    Raises UndefinedError, UnsupportedError or LimitError.
    """
    return _value(node, values, allow_complex or contains(node, "i"))


def to_float(node: Node, values: Values = _NONE) -> float:
    """The value as one real number, which is infinite where a float cannot hold it."""
    return float(inexact(precise.real(evaluate(node, values))))


def _value(node: Node, values: Values, allow_complex: bool) -> Value:
    if isinstance(node, Number):
        return node.value
    if isinstance(node, Symbol):
        if node.name not in values:
            raise UnsupportedError("NO_VALUE", Words(f"{node.name} has no value.", f"{node.name} 的值未给出。"))
        given = values[node.name]
        return Fraction(given) if isinstance(given, int | float) else given
    if is_a(node, "piecewise"):
        return _value(_case(node, values), values, allow_complex)
    if not (isinstance(node, Apply) and (node.operator in _FUNCTIONS or node.operator in _POWERS)):
        raise unsupported(node.operator if isinstance(node, Apply) else "text")
    arguments = [_value(argument, values, allow_complex) for argument in node.arguments]
    if node.operator != "negate" and any(map(precise.is_infinite, arguments)):
        raise unsupported("infinity")
    if node.operator in _POWERS:
        return precise.power(*_POWERS[node.operator](*arguments), allow_complex=allow_complex)
    return _FUNCTIONS[node.operator](*arguments)


def _case(piecewise: Apply, values: Values) -> Node:
    parts = piecewise.arguments
    for place in range(0, len(parts), 2):
        if place + 1 == len(parts) or holds(parts[place + 1], values):
            return parts[place]
    raise UndefinedError("UNDEFINED", Words("None of the cases applies.", "不属于任何一种情形。"))


def holds(claim: Node, values: Values = _NONE, *, allow_complex: bool = False) -> bool:
    """Whether a claim is true. A relation with a side that has no value is false."""
    parts = children(claim)
    if is_a(claim, "and", "or", "list"):
        truths = (holds(part, values, allow_complex=allow_complex) for part in parts)
        return any(truths) if claim.operator == "or" else all(truths)
    if is_a(claim, "not"):
        return not holds(parts[0], values, allow_complex=allow_complex)
    if contains(claim, "plus_minus", "minus_plus"):
        return any(holds(either, values, allow_complex=allow_complex) for either in both_signs(claim))
    if not is_a(claim, "equal", "not_equal", "in", "not_in", *_ORDERS):
        raise unsupported(claim.operator if isinstance(claim, Apply) else "truth")
    allow_complex = allow_complex or contains(claim, "i")
    try:
        left = _value(parts[0], values, allow_complex)
        if claim.operator in ("in", "not_in"):
            return is_member(left, parts[1], values) == (claim.operator == "in")
        right = _value(parts[1], values, allow_complex)
        if claim.operator in _ORDERS:
            return compare(left, right) in _ORDERS[claim.operator]
        return precise.equal(left, right) == (claim.operator == "equal")
    except UndefinedError:
        return False


def is_member(value: Value, collection: Node, values: Values = _NONE) -> bool:
    """Whether a number lies in a set of numbers."""
    operator = collection.operator if isinstance(collection, Apply) else "set membership"
    parts = children(collection)
    match operator:
        case "set":
            members = (evaluate(either, values) for part in parts for either in both_signs(part))
            return any(precise.equal(value, member) for member in members)
        case "union" | "intersection":
            return (any if operator == "union" else all)(is_member(value, part, values) for part in parts)
        case "difference":
            return is_member(value, parts[0], values) and not any(is_member(value, part, values) for part in parts[1:])
        case "complement":
            return not is_member(value, parts[0], values) and all(is_member(value, part, values) for part in parts[1:])
        case "set_builder" if isinstance(parts[1], Symbol):
            return holds(parts[0], {**values, parts[1].name: value})
        case "empty_set" | "complexes":
            return operator == "complexes"
    return not precise.is_complex(value) and _is_real_member(value, operator, parts, values)


def _is_real_member(value: Value, operator: str, parts: tuple[Node, ...], values: Values) -> bool:
    if operator in INTERVALS:
        start, end = (evaluate(part, values) for part in parts)
        left_open, right_open = INTERVALS[operator]
        return compare(value, start) >= left_open and compare(end, value) >= right_open
    match operator:
        case "reals":
            return True
        case "integers" | "naturals":
            return precise.as_integer(value) is not None and (operator == "integers" or value >= 0)
        case "primes" if abs(value) <= _LARGEST_PRIME_TRIED:
            whole = precise.as_integer(value) or 0
            return whole > 1 and all(whole % divisor for divisor in range(2, math.isqrt(whole) + 1))
        case "positive":
            return value > 0 and is_member(value, parts[0], values)
        case "rationals" if isinstance(value, Fraction):
            return True
    raise unsupported(operator)
