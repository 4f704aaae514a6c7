"""Derivatives by the rules of calculus, applied to trees with nothing simplified."""

from collections.abc import Callable, Mapping

from chalkproof.maths.errors import unsupported
from chalkproof.maths.topics.functions.mappings import opened
from chalkproof.maths.tree import (
    ONE,
    TWO,
    ZERO,
    Apply,
    Node,
    Number,
    Symbol,
    apply,
    contains,
    excess,
    is_a,
    joined,
    negated,
    substitute,
    symbols,
    transform,
)


def _times(*factors: Node) -> Node:
    kept = [factor for factor in factors if factor != ONE] or [ONE]
    return joined("multiply", kept)


def _over(top: Node, bottom: Node) -> Node:
    return apply("divide", top, bottom)


def _squared(node: Node) -> Node:
    return apply("power", node, TWO)


# The derivative of each function of one argument, at that argument.
_OUTER: Mapping[str, Callable[[Node], Node]] = {
    "negate": lambda _: negated(ONE),
    "degrees": lambda _: apply("degrees", ONE),
    "abs": lambda u: _over(u, apply("abs", u)),
    "sqrt": lambda u: _over(ONE, _times(TWO, apply("sqrt", u))),
    "exp": lambda u: apply("exp", u),
    "ln": lambda u: _over(ONE, u),
    **dict.fromkeys(("lg", "log"), lambda u: _over(ONE, _times(u, apply("ln", Number("10"))))),
    "sin": lambda u: apply("cos", u),
    "cos": lambda u: negated(apply("sin", u)),
    "tan": lambda u: _over(ONE, _squared(apply("cos", u))),
    "cot": lambda u: _over(negated(ONE), _squared(apply("sin", u))),
    "sec": lambda u: _over(apply("sin", u), _squared(apply("cos", u))),
    "csc": lambda u: _over(negated(apply("cos", u)), _squared(apply("sin", u))),
    "arcsin": lambda u: _over(ONE, apply("sqrt", excess(ONE, _squared(u)))),
    "arccos": lambda u: _over(negated(ONE), apply("sqrt", excess(ONE, _squared(u)))),
    "arctan": lambda u: _over(ONE, apply("add", ONE, _squared(u))),
    "sinh": lambda u: apply("cosh", u),
    "cosh": lambda u: apply("sinh", u),
    "tanh": lambda u: _over(ONE, _squared(apply("cosh", u))),
}


def derivative(node: Node, letter: str) -> Node:
    if letter not in symbols(node) or not isinstance(node, Apply):
        return ONE if node == Symbol(letter) else ZERO
    match node.operator, node.arguments:
        case "add", terms:
            return apply("add", *(derivative(term, letter) for term in terms if letter in symbols(term)))
        case "multiply", factors:
            varying = [place for place, factor in enumerate(factors) if letter in symbols(factor)]
            return apply(
                "add", *(_times(*factors[:n], derivative(factors[n], letter), *factors[n + 1 :]) for n in varying)
            )
        case "divide", (top, bottom):
            cross = excess(_times(derivative(top, letter), bottom), _times(top, derivative(bottom, letter)))
            return _over(cross, _squared(bottom))
        case "power", (base, exponent):
            return _of_power(base, exponent, letter)
        case "root", (radicand, index):
            return _over(_times(node, derivative(radicand, letter)), _times(index, radicand))
        case "log", (argument, base):
            return derivative(_over(apply("ln", argument), apply("ln", base)), letter)
        case "piecewise", parts:
            return apply("piecewise", *(part if n % 2 else derivative(part, letter) for n, part in enumerate(parts)))
        case operator, (inner,) if operator in _OUTER:
            return _times(_OUTER[operator](inner), derivative(inner, letter))
    raise unsupported(node.operator)


def _of_power(base: Node, exponent: Node, letter: str) -> Node:
    if letter in symbols(exponent):
        logarithm = ONE if is_a(base, "e") else apply("ln", base)
        return _times(apply("power", base, exponent), derivative(_times(exponent, logarithm), letter))
    lowered = (
        Number(str(int(exponent.digits) - 1))
        if isinstance(exponent, Number) and exponent.is_whole and exponent != ZERO
        else None
    )
    rest = ONE if lowered == ZERO else apply("power", base, lowered or excess(exponent, ONE))
    return _times(exponent, rest, derivative(base, letter))


def without_derivatives(node: Node) -> Node:
    def change(inner: Node) -> Node:
        if not is_a(inner, "derivative_at") or contains(inner, "call"):
            return inner
        formula, letter = opened(inner.arguments[0])
        return substitute(derivative(formula, letter), {letter: inner.arguments[1]})

    return transform(node, change)
