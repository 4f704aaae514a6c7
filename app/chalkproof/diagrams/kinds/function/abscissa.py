"""What the givens say of the horizontal axis: the stretch that counts, and how it is numbered."""

import math

from chalkproof.diagrams.kinds.function.curves import value_of
from chalkproof.maths.operators import INEQUALITIES, INTERVALS, TRIGONOMETRIC
from chalkproof.maths.tree import Node, Symbol, contains, is_a, symbols, walk
from chalkproof.spec.diagrams.function import MAX_SHOWN, Notation


def stretch_of(node: Node, variable: str) -> tuple[float, float] | None:
    """The stretch that a clause such as x > 0 or x ∈ [0, 2π) keeps the variable to."""
    if is_a(node, "in") and node.arguments[0] == Symbol(variable) and is_a(stretch := node.arguments[1], *INTERVALS):
        low, high = map(value_of, stretch.arguments)
    elif is_a(node, *INEQUALITIES) and Symbol(variable) in node.arguments and len(symbols(node)) == 1:
        smaller, larger = node.arguments if node.operator.startswith("less") else node.arguments[::-1]
        if symbols(smaller) and symbols(larger):
            return None
        low, high = value_of(smaller), value_of(larger)
    else:
        return None
    return low if abs(low) < MAX_SHOWN else -math.inf, high if abs(high) < MAX_SHOWN else math.inf


def common_stretch(givens: list[Node], variable: str) -> tuple[float | None, float | None]:
    lows, highs = zip(
        (-math.inf, math.inf), *filter(None, (stretch_of(node, variable) for node in givens)), strict=True
    )
    low, high = max(lows), min(highs)
    if low >= high:
        return None, None
    return low if math.isfinite(low) else None, high if math.isfinite(high) else None


def numbering_of(givens: list[Node], variable: str) -> Notation:
    nodes = [node for given in givens for node in walk(given)]
    waves = [node for node in nodes if is_a(node, *TRIGONOMETRIC) and variable in symbols(node)]
    degrees = [node for node in nodes if is_a(node, "degrees")]
    if not waves or symbols(*degrees):
        return "number"
    if degrees:
        return "degrees"
    # In sin πx the round numbers are whole ones.
    scaled = (node for wave in waves for node in walk(wave) if is_a(node, "multiply") and symbols(node))
    return "number" if any(contains(node, "pi") for node in scaled) else "pi"
