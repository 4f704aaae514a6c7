"""What must hold for a formula to have a real value, read from the formula as it was written."""

from fractions import Fraction

from chalkproof.maths.numeric import evaluate
from chalkproof.maths.tree import ONE, ZERO, Apply, Node, apply, symbols, walk


def restrictions(node: Node) -> tuple[Node, ...]:
    """Claims such as x - 3 ≠ 0, from denominators, even roots, logarithms and the like. Each holds a symbol."""
    found = (claim for inner in walk(node) if isinstance(inner, Apply) for claim in _own(inner))
    return tuple(dict.fromkeys(claim for claim in found if symbols(claim)))


def _own(node: Apply) -> tuple[Node, ...]:
    match node.operator, node.arguments:
        case "divide", (_, bottom):
            return (apply("not_equal", bottom, ZERO),)
        case "sqrt", (radicand,):
            return (apply("greater_equal", radicand, ZERO),)
        case "root", (radicand, index):
            return _of_power(radicand, apply("divide", ONE, index))
        case "power", (base, exponent):
            return _of_power(base, exponent)
        case "ln" | "lg" | "log", (argument, *base):
            positive = (apply("greater", part, ZERO) for part in (argument, *base))
            return (*positive, *(apply("not_equal", part, ONE) for part in base))
        case "tan" | "sec", (angle,):
            return (apply("not_equal", apply("cos", angle), ZERO),)
        case "cot" | "csc", (angle,):
            return (apply("not_equal", apply("sin", angle), ZERO),)
        case "arcsin" | "arccos", (ratio,):
            return (apply("greater_equal", ratio, apply("negate", ONE)), apply("less_equal", ratio, ONE))
    return ()


def _of_power(base: Node, exponent: Node) -> tuple[Node, ...]:
    if not symbols(base):
        return ()
    value = None if symbols(exponent) else evaluate(exponent)
    if not isinstance(value, Fraction):
        return (apply("greater", base, ZERO),)
    if value.denominator % 2:
        return () if value > 0 else (apply("not_equal", base, ZERO),)
    return (apply("greater_equal" if value > 0 else "greater", base, ZERO),)
