"""Questions that cannot be settled without seeing all of the options."""

from collections.abc import Sequence
from dataclasses import replace

from chalkproof.maths.operators import INEQUALITIES
from chalkproof.maths.tree import Node, Symbol, children, flatten, is_a, transform
from chalkproof.reading.statements.algebra.asks import Ask
from chalkproof.reading.statements.algebra.meanings import SUBJECT
from chalkproof.reading.statements.algebra.references import is_assignment

EVERY_OPTION = Symbol("@options")


def with_every_option(claim: Node, options: Sequence[Node]) -> Node:
    """“Which is the least?” compares each option with all of them."""
    return transform(
        claim,
        lambda node: (
            replace(node, arguments=tuple(options))
            if is_a(node, "max", "min") and EVERY_OPTION in node.arguments
            else node
        ),
    )


def as_an_estimate(ask: Ask, options: Sequence[Node]) -> Ask:
    """The “range” of a letter that is given one value is the option that this value lies in."""
    letters = [flatten(target, "range")[0] for target in ask.targets]
    is_given = [children(given.node)[0] for given in ask.givens if is_assignment(given.node)] == letters
    are_ranges = bool(options) and all(is_a(link, *INEQUALITIES) for each in options for link in flatten(each, "and"))
    return replace(ask, task="choose", targets=(SUBJECT,)) if is_given and are_ranges else ask
