"""In "sin x = 0.5 for 0 ≤ x ≤ 360" the range is in degrees, though it has no sign."""

from dataclasses import replace

from chalkproof.maths.operators import INEQUALITIES, TRIGONOMETRIC
from chalkproof.maths.tree import Node, Number, Symbol, apply, children, contains, flatten, is_a, transform, walk
from chalkproof.reading.statements.algebra.asks import Ask

_RIGHT_ANGLE = 90


def with_degree_signs(ask: Ask) -> Ask:
    nodes = [given.node for given in ask.givens]
    if ask.task != "solve" or len(ask.targets) != 1 or any(contains(node, "degrees", "pi") for node in nodes):
        return ask
    (angle,) = ask.targets
    bounds = [node for node in nodes if _is_a_bound(node, angle)]
    others = [node for node in nodes if node not in bounds]
    ends = [float(inner.digits) for bound in bounds for inner in walk(bound) if isinstance(inner, Number)]
    is_in_right_angles = any(ends) and not any(end % _RIGHT_ANGLE for end in ends)
    if not (is_in_right_angles and others and all(_is_in_ratios_of(node, angle) for node in others)):
        return ask
    givens = (replace(each, node=transform(each.node, _signed)) if each.node in bounds else each for each in ask.givens)
    return replace(ask, givens=tuple(givens))


def _is_a_bound(node: Node, angle: Node) -> bool:
    links = flatten(node, "and")
    sides = (flatten(side, "negate")[0] for link in links for side in children(link))
    return all(is_a(link, *INEQUALITIES) for link in links) and all(
        side == angle or isinstance(side, Number) for side in sides
    )


def _is_in_ratios_of(node: Node, angle: Node) -> bool:
    """Whether the angle stands only in sines, cosines and so on, and nothing of unknown unit is added to it."""
    ratios = [inner for inner in walk(node) if is_a(inner, *TRIGONOMETRIC)]
    rest = transform(node, lambda inner: Symbol("@ratio") if inner in ratios else inner)
    return bool(ratios) and angle not in walk(rest) and not any(contains(ratio, "add") for ratio in ratios)


def _signed(node: Node) -> Node:
    return apply("degrees", node) if isinstance(node, Number) else node
