"""“For all” and “there exists”, as questions about where a plain claim holds."""

from chalkproof.maths.claims import every, opposite, some
from chalkproof.maths.domain import restrictions
from chalkproof.maths.topics.functions.mappings import branches, by_cases, opened
from chalkproof.maths.tree import Apply, Node, apply, is_a, symbols

QUANTIFIERS = ("for_all", "exists", "root_count")


def with_range_inside(node: Node) -> Node:
    """A quantifier's third argument, the range of its letter, moved to where the letter is bound."""
    if not is_a(node, *QUANTIFIERS) or len(node.arguments) != 3:
        return node
    claim, letter, within = node.arguments
    return apply(node.operator, apply("implies" if node.operator == "for_all" else "and", within, claim), letter)


def premise_and_claim(for_all: Node) -> tuple[tuple[Node, ...], Node]:
    body, _ = opened(for_all)
    premise: tuple[Node, ...] = ()
    while is_a(body, "implies"):
        premise, body = (*premise, body.arguments[0]), body.arguments[1]
    return premise, body


def is_identity(node: Node) -> bool:
    return is_a(node, "for_all") and is_a(premise_and_claim(node)[1], "equal")


def sought(quantifier: Apply) -> Node:
    """What to search for: an example, or for “for all” a counterexample.

    A claim for all x passes over the x at which it never has a meaning, but a parameter may not take its meaning away.
    """
    body, letter = opened(quantifier)
    if quantifier.operator != "for_all":
        return by_cases(body)
    premise, claim = premise_and_claim(quantifier)
    failures = []
    for plain, cases in branches(claim):
        needs = [need for need in restrictions(plain) if set(symbols(need)) - {letter} and not is_identity(quantifier)]
        failures.append(every(*cases, some(opposite(plain), *map(opposite, needs))))
    return every(*premise, some(*failures))
