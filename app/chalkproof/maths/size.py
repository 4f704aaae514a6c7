"""Refuses a number with too many digits, without working it out."""

import math
from fractions import Fraction

from chalkproof.maths.errors import too_large
from chalkproof.maths.tree import Apply, Node, Number
from chalkproof.system.limits import MAX_EXACT_DIGITS

_MAX_BITS = math.ceil(MAX_EXACT_DIGITS * math.log2(10))


def check_size(node: Node) -> None:
    """Raises LimitError if some part of the tree is an exact number past the limit, as 9^(9^9) is."""
    _estimate(node)


def digits_of(value: Fraction) -> float:
    return math.log10(max(abs(value.numerator), value.denominator))


def check_power(base_digits: float, exponent: Fraction) -> None:
    if base_digits > 0 and abs(exponent) >= MAX_EXACT_DIGITS / base_digits:
        raise too_large()


def check_factorial(value: Fraction) -> None:
    if value > MAX_EXACT_DIGITS or (value > 0 and math.lgamma(value + 1) / math.log(10) >= MAX_EXACT_DIGITS):
        raise too_large()


def _estimate(node: Node) -> Fraction | None:
    """The exact value of plain arithmetic, roughly that of roots and constants, and None for anything else."""
    if not isinstance(node, Apply):
        return node.value if isinstance(node, Number) else None
    estimates = [_estimate(argument) for argument in node.arguments]
    values = [value for value in estimates if value is not None]
    return _bounded(_combine(node.operator, values)) if len(values) == len(estimates) else None


def _bounded(value: Fraction | None) -> Fraction | None:
    if value is not None and max(value.numerator.bit_length(), value.denominator.bit_length()) > _MAX_BITS:
        raise too_large()
    return value


def _combine(operator: str, values: list[Fraction]) -> Fraction | None:
    match operator, values:
        case "add" | "multiply", [total, *rest]:
            for value in rest:
                total = total + value if operator == "add" else total * value
                _bounded(total)
            return total
        case "negate", [value]:
            return -value
        case "abs", [value]:
            return abs(value)
        case "divide", [top, bottom] if bottom:
            return top / bottom
        case "power", [base, exponent] if base:
            check_power(digits_of(base), exponent)
            return base ** int(exponent)
        case "sqrt", [value] if value >= 1:
            return Fraction(math.isqrt(math.ceil(value) - 1) + 1)
        case "pi" | "e", []:
            return Fraction(3)
        case "factorial", [value] if value >= 0:
            check_factorial(value)
            return Fraction(math.factorial(int(value)))
    return None
