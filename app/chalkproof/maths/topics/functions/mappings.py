"""A function as one tree, `mapping(formula, letter)`, and what can be read off a formula's shape."""

import math
from collections.abc import Iterator
from fractions import Fraction

from chalkproof.maths import precise
from chalkproof.maths.claims import every, opposite, some
from chalkproof.maths.errors import unsupported
from chalkproof.maths.numeric import Value, Values, evaluate
from chalkproof.maths.operators import TRIGONOMETRIC
from chalkproof.maths.tree import (
    BINDERS,
    ONE,
    ZERO,
    Apply,
    Node,
    Symbol,
    apply,
    children,
    is_a,
    joined,
    substitute,
    swapped,
    symbols,
    transform,
    walk,
)

_MOST_BRANCHES = 64
_FINEST_RATIO = 60


def mapping(formula: Node, letter: str) -> Apply:
    return apply("mapping", formula, Symbol(letter))


def opened(binder: Node) -> tuple[Node, str]:
    """The formula of a mapping, or the claim of a quantifier, and the letter that it binds."""
    match binder:
        case Apply(operator, (body, Symbol(letter), *_)) if operator in BINDERS:
            return body, letter
    raise unsupported("function")


def value_at(function: Node, point: Node) -> Node:
    formula, letter = opened(function)
    return substitute(formula, {letter: point})


def restricted(formula: Node, *claims: Node) -> Node:
    """The formula, with no value except where the claims hold."""
    return apply("piecewise", formula, every(*claims)) if claims else formula


def branches(node: Node) -> list[tuple[Node, tuple[Node, ...]]]:
    """The trees without cases that a tree stands for, each with the claims under which it does."""
    cased = next(_innermost_cases(node), None)
    if cased is None:
        return [(node, ())]
    rules, claims = cased.arguments[::2], list(cased.arguments[1::2])
    if len(rules) > len(claims):
        claims.append(every(*map(opposite, claims)))
    found = [
        (plain, (claim, *further))
        for rule, claim in zip(rules, claims, strict=True)
        for plain, further in branches(swapped(node, cased, rule))
    ]
    if len(found) > _MOST_BRANCHES:
        raise unsupported("piecewise")
    return found


def _innermost_cases(node: Node) -> Iterator[Apply]:
    if not is_a(node, *BINDERS):
        yield from (found for child in children(node) for found in _innermost_cases(child))
    if is_a(node, "piecewise"):
        yield node


def moduli_as_cases(node: Node) -> Node:
    def change(inner: Node) -> Node:
        if not is_a(inner, "abs") or not symbols(inner):
            return inner
        size = inner.arguments[0]
        return apply("piecewise", size, apply("greater_equal", size, ZERO), apply("negate", size))

    return transform(node, change)


def by_cases(claim: Node) -> Node:
    """The same claim, with its piecewise formulas taken one case at a time."""
    return some(*(every(*claims, plain) for plain, claims in branches(claim)))


def is_linear(node: Node, letter: str) -> bool:
    holding = [part for part in children(node) if letter in symbols(part)]
    if not holding:
        return True
    is_scaled = is_a(node, "multiply") or (is_a(node, "divide") and holding[0] is node.arguments[0])
    is_shaped = is_a(node, "add", "negate", "degrees") or (is_scaled and len(holding) == 1)
    return is_shaped and all(is_linear(part, letter) for part in holding)


def slope(linear: Node, letter: str) -> Node:
    """The coefficient of the letter in a tree that is linear in it."""
    if not isinstance(linear, Apply):
        return ONE if linear == Symbol(letter) else ZERO
    holding = [part for part in linear.arguments if letter in symbols(part)]
    if linear.operator == "add" or not holding:
        slopes = [slope(part, letter) for part in holding] or [ZERO]
        return joined("add", slopes)
    parts = [slope(part, letter) if part in holding else part for part in linear.arguments]
    if linear.operator == "multiply":
        parts = [part for part in parts if part != ONE] or [ONE]
        return joined("multiply", parts)
    return apply(linear.operator, *parts)


def waves(node: Node, letter: str) -> list[Apply]:
    """The trigonometric functions of the letter."""
    return list(dict.fromkeys(w for w in walk(node) if is_a(w, *TRIGONOMETRIC) and letter in symbols(w)))


def full_turn(node: Node, letter: str, values: Values) -> Value | None:
    """A step of the letter that takes every angle through whole turns, if the tree holds it only in angles."""
    found, rest = waves(node, letter), node
    for wave in found:
        rest = swapped(rest, wave, ONE)
    angles = [wave.arguments[0] for wave in found if not waves(wave.arguments[0], letter)]
    if not angles or letter in symbols(rest) or not all(is_linear(angle, letter) for angle in angles):
        return None
    speeds = [abs(speed) for angle in angles if (speed := evaluate(slope(angle, letter), values))]
    ratios = [float(precise.divide(speed, speeds[0])) for speed in speeds]
    simple = [Fraction(ratio).limit_denominator(_FINEST_RATIO) for ratio in ratios]
    if not speeds or not all(map(math.isclose, ratios, simple)):
        return None
    return precise.divide(2 * precise.MP.pi * math.lcm(*(ratio.denominator for ratio in simple)), speeds[0])
