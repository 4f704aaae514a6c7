"""What an answer claims, however it is laid out: 3, 4 or x = 3 ∨ x = 4 or {3, 4}; x > 2 or (2, ∞)."""

from collections.abc import Sequence
from itertools import product

from chalkproof.checking.refusals import not_one_answer_each, not_solved
from chalkproof.maths.operators import RELATIONS, SETS, is_claim
from chalkproof.maths.tree import (
    Apply,
    Node,
    Symbol,
    apply,
    both_signs,
    children,
    contains,
    flatten,
    is_a,
    symbols,
    walk,
)

Row = tuple[Node, ...]


def rows_of(answers: Sequence[Node], targets: Sequence[Node]) -> list[Row] | None:
    """A value for each target, for each solution that is listed; None if the answer is not such a list."""
    if len(answers) == len(targets) > 1 and not any(contains(answer, "tuple") for answer in answers):
        columns = [_rows(answer, (target,)) for answer, target in zip(answers, targets, strict=True)]
        if any(column is None for column in columns) or sum(len(column or ()) > 1 for column in columns) > 1:
            return None
        return [sum(row, ()) for row in product(*(column or () for column in columns))]
    if len(answers) != 1:
        raise not_one_answer_each()
    return _rows(answers[0], targets)


def _rows(answer: Node, targets: Sequence[Node]) -> list[Row] | None:
    if is_a(answer, "empty_set"):
        return []
    if len(targets) > 1 and (row := _row(answer, targets)):
        return [children(either) for either in both_signs(Apply("tuple", row))]
    items = flatten(answer, "list", "or", "set")
    rows = [_row(either, targets) for item in items for either in both_signs(item)]
    return None if None in rows else [row for row in rows if row]


def _row(item: Node, targets: Sequence[Node]) -> Row | None:
    if is_a(item, "tuple") and len(item.arguments) == len(targets) > 1:
        return item.arguments if all(map(_is_value, item.arguments)) else None
    if _is_value(item):
        return (item,) if len(targets) == 1 else None
    claims = flatten(item, "and", "list")
    named = {_unnumbered(c.arguments[0], targets): c.arguments[1] for c in claims if is_a(c, "equal")}
    if len(claims) == len(targets) and set(named) == set(targets) and all(map(_is_value, named.values())):
        return tuple(named[target] for target in targets)
    return None


def _unnumbered(name: Node, targets: Sequence[Node]) -> Node:
    """The x that x_1 and x_2 are roots for."""
    is_numbered = isinstance(name, Symbol) and name not in targets and name.name.partition("_")[2].isdigit()
    return Symbol(name.name.partition("_")[0]) if is_numbered and isinstance(name, Symbol) else name


def _is_value(node: Node) -> bool:
    return not is_claim(node) and not is_a(node, *SETS, "tuple", "list")


def range_of(answer: Node, unknown: Symbol) -> Node:
    """The answer as a claim about the unknown. It must be solved for it: 5x = 15 is no answer."""
    if is_a(answer, "list"):
        return Apply("or", tuple(range_of(item, unknown) for item in answer.arguments))
    if is_a(answer, "tuple") and len(answer.arguments) == 2:
        answer = Apply("interval_open", answer.arguments)
    claim = answer if is_claim(answer) else apply("equal" if _is_value(answer) else "in", unknown, answer)
    for inner in walk(claim):
        subject = children(inner)[1] if is_a(inner, "set_builder") else unknown
        sides = [children(link) for link in walk(inner) if is_a(link, *RELATIONS)] if subject != unknown else []
        sides += [inner.arguments] if is_a(inner, *RELATIONS) and unknown.name in symbols(inner) else []
        if not all(_is_solved(pair, subject) for pair in sides):
            raise not_solved()
    return claim


def _is_solved(sides: Sequence[Node], subject: Node) -> bool:
    return subject in sides and sum(bool(set(symbols(subject)) & set(symbols(side))) for side in sides) == 1
