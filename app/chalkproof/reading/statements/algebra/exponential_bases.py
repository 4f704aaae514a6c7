"""A function such as f(x) = a^x has a value for every x, so its base is positive."""

from chalkproof.maths.tree import ZERO, Apply, Node, Symbol, apply, is_a, symbols, walk
from chalkproof.reading.statements.algebra.asks import Given, Settled

_X = Symbol("x")


def with_positive_bases(targets: tuple[Node, ...], givens: list[Given]) -> Settled:
    """Only where more is given, from which a base might be found."""
    needs = [Given(apply("greater", base, ZERO), given.said) for given in givens for base in _bases(given.node)]
    said = [inner for given in givens for inner in walk(given.node)]
    return targets, [*givens, *(need for need in dict.fromkeys(needs) if len(givens) > 1 and need.node not in said)]


def _bases(given: Node) -> list[Node]:
    match given:
        case Apply("equal", (Symbol("y") | Apply("call", (_, Symbol("x"))), formula)):
            powers = [node.arguments for node in walk(formula) if is_a(node, "power")]
            return [base for base, index in powers if isinstance(base, Symbol) and base != _X and "x" in symbols(index)]
    return []
