"""“Both” and “the two numbers” say how many are drawn, so that they are never taken for three."""

from chalkproof.maths.tree import Node, Symbol, apply, children, is_a
from chalkproof.reading.statements.algebra.asks import Given, Settled, Unanswerable

_SIZE = Symbol("@drawn")


def spoken_of(size: Node) -> Node:
    return apply("equal", _SIZE, size)


def is_a_size(node: Node) -> bool:
    return is_a(node, "equal") and node.arguments[0] == _SIZE


def with_sizes_matched(targets: tuple[Node, ...], givens: list[Given]) -> Settled:
    kept = [given for given in givens if not is_a_size(given.node)]
    sizes = {children(given.node)[-1] for given in givens if is_a_size(given.node) or is_a(given.node, "draws")}
    if len(sizes) > 1 and len(kept) < len(givens):
        raise Unanswerable("The question speaks of another number than are drawn.", "问题所说的个数与抽取的个数不符。")
    return targets, kept
