"""Gives letters to the numbers that a word problem leaves unnamed: "two numbers", "the other", "the larger"."""

from chalkproof.maths.tree import Node, Symbol, apply, children, difference, is_a, substitute, symbols, transform
from chalkproof.reading.statements.algebra.asks import Given, Settled, Unanswerable
from chalkproof.reading.statements.algebra.references import letters_in

PAIR = FIRST, SECOND = Symbol("@first"), Symbol("@second")
"""The two numbers, in no order."""
ONE_NUMBER, OTHER_NUMBER = Symbol("@one"), Symbol("@other")
LARGER, SMALLER = Symbol("@larger"), Symbol("@smaller")
CONSECUTIVE = "@consecutive"
"""The operator of a given that lists the numbers which "the numbers" are."""

_NAMES = {symbol.name for symbol in (*PAIR, ONE_NUMBER, OTHER_NUMBER, LARGER, SMALLER)}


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
        meanings |= {FIRST.name: run[0], SECOND.name: run[1]}
    settled = [Given(substitute(given.node, meanings), given.said) for given in givens]
    if targets not in (PAIR, run):
        return tuple(substitute(target, meanings) for target in targets), settled
    # With a letter each, two runs that both fit stay apart in the answer.
    names = tuple(Symbol(f"x_{place}") for place in range(1, len(run) + 1))
    return names, [*(Given(apply("equal", *pair), givens[0].said) for pair in zip(names, run, strict=True)), *settled]
