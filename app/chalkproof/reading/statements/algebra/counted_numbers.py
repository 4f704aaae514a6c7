"""In “how many integers x satisfy E, where x is positive” the last words limit the numbers that are counted."""

from chalkproof.maths.tree import Node, apply, children, is_a, symbols
from chalkproof.reading.statements.algebra.asks import Given, Settled
from chalkproof.reading.statements.algebra.meanings import both


def with_limits_inside(targets: tuple[Node, ...], givens: list[Given]) -> Settled:
    if len(targets) != 1 or not is_a(measure := targets[0], "cardinality", "member_sum"):
        return targets, givens
    if not is_a(numbers := measure.arguments[0], "set_builder") or len(numbers.arguments) != 2:
        return targets, givens
    condition, letter = children(numbers)
    limits = [given for given in givens if symbols(given.node) == symbols(letter)]
    limited = apply("set_builder", both(condition, *(given.node for given in limits)), letter)
    return (apply(measure.operator, limited),) if limits else targets, [g for g in givens if g not in limits]
