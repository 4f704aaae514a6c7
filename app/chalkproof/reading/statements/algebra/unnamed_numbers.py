"""Gives letters to the numbers that a word problem leaves unnamed: "two numbers", "the other", "the larger"."""

from chalkproof.maths.tree import Node, Symbol, apply, children, difference, is_a, substitute, symbols, transform, walk
from chalkproof.reading.statements.algebra.asks import Given, Settled, Unanswerable
from chalkproof.reading.statements.algebra.meanings import Terms
from chalkproof.reading.statements.algebra.references import letters_in

PAIR = FIRST, SECOND = Symbol("@first"), Symbol("@second")
"""The two numbers. Their difference is the first less the second."""
ONE_NUMBER, OTHER_NUMBER = Symbol("@one"), Symbol("@other")
LARGER, SMALLER = Symbol("@larger"), Symbol("@smaller")
CONSECUTIVE = "@consecutive"
"""The operator of a given that lists the numbers which "the numbers" are."""

_NAMES = {symbol.name for symbol in (*PAIR, ONE_NUMBER, OTHER_NUMBER, LARGER, SMALLER)}


def larger_first(group: Terms) -> Terms:
    """The difference of two consecutive numbers, or of their squares, is the later less the earlier."""
    is_a_run = all(any(is_a(given, CONSECUTIVE) for given in term.givens) for term in group)
    return group[::-1] if is_a_run and not is_a(group[0].node, "divide") else group


def _sets_apart(node: Node) -> bool:
    """In a quotient of the two, or a difference of their squares, the first need not be the larger."""
    first, second = children(node) if is_a(node, "add", "divide") and len(node.arguments) == 2 else (node, node)
    is_of_both = (symbols(first), symbols(second)) == ((FIRST.name,), (SECOND.name,))
    return is_of_both and (is_a(node, "divide") or (is_a(second, "negate") and first != FIRST))


def with_numbers_named(targets: tuple[Node, ...], givens: list[Given]) -> Settled:
    nodes = [given.node for given in givens]
    if run := next((children(node) for node in nodes if is_a(node, CONSECUTIVE)), ()):
        return _in_a_run(run, targets, [given for given in givens if not is_a(given.node, CONSECUTIVE)])
    used = _NAMES.intersection(symbols(*targets, *nodes))
    if not used:
        return targets, givens
    if not _NAMES.intersection(symbols(*nodes)):
        raise Unanswerable("I cannot tell which numbers are meant.", "无法确定指的是哪些数。")
    x, y = [Symbol(name) for name in "xymnuvpqrstw" if name not in letters_in(*targets, *nodes)][:2]
    is_told_apart = bool({ONE_NUMBER.name, OTHER_NUMBER.name} & set(symbols(*nodes)))
    is_told_apart |= any(_sets_apart(inner) for node in nodes for inner in walk(node))
    larger, smaller = (apply("max", x, y), apply("min", x, y)) if is_told_apart else (x, y)
    meanings = {FIRST: x, SECOND: y, ONE_NUMBER: x, OTHER_NUMBER: y, LARGER: larger, SMALLER: smaller}
    gap = difference(FIRST, SECOND)

    def named(node: Node) -> Node:
        if is_told_apart:
            node = transform(node, lambda inner: apply("abs", gap) if inner == gap else inner)
        return substitute(node, {symbol.name: meaning for symbol, meaning in meanings.items()})

    ordered = [] if is_told_apart else [Given(apply("greater_equal", x, y), givens[0].said)]
    return tuple(map(named, targets)), [*(Given(named(given.node), given.said) for given in givens), *ordered]


def _in_a_run(run: tuple[Node, ...], targets: tuple[Node, ...], givens: list[Given]) -> Settled:
    meanings = {LARGER.name: run[-1], SMALLER.name: run[0]}
    if len(run) == 2:
        meanings |= {FIRST.name: run[1], SECOND.name: run[0]}
    settled = [Given(substitute(given.node, meanings), given.said) for given in givens]
    if targets not in (PAIR, run):
        return tuple(substitute(target, meanings) for target in targets), settled
    # With a letter each, two runs that both fit stay apart in the answer.
    names = tuple(Symbol(f"x_{place}") for place in range(1, len(run) + 1))
    return names, [*(Given(apply("equal", *pair), givens[0].said) for pair in zip(names, run, strict=True)), *settled]
