"""Brings two trees to one shape, such as a range from -2 < x ≤ 1 and (-2, 1], and compares them as that."""

from collections.abc import Sequence
from itertools import pairwise

from chalkproof.checking.algebra.evidence import maths
from chalkproof.checking.equivalence.claims import compare_claims
from chalkproof.checking.equivalence.outcome import Likeness, different, same
from chalkproof.checking.equivalence.values import compare_values
from chalkproof.maths.operators import INEQUALITIES, SETS, is_claim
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

_RANGES = tuple(kind for kind in SETS if kind not in ("set", "empty_set"))
_IN_A_NAME = ("multiply", "divide", "ratio", "call", "angle", "vector", "prime", "tuple", "abs")
_MEMBER = Symbol("x")
_REALS = apply("reals")
_UNLIKE = different("They are different kinds of thing.", "两者不是同一类对象。")


def compare_trees(first: Node, second: Node) -> Likeness:
    if first == second:
        return same("They are written alike.", "两者写法相同。")
    first, second = _in_full(first), _in_full(second)
    if is_claim(first) and is_claim(second):
        return compare_claims(first, second)
    if _is_a_range(first) or _is_a_range(second):
        return _as_ranges(first, second)
    if is_claim(first) or is_claim(second):
        one, other = _unnamed(first), _unnamed(second)
        return compare_trees(one, other) if one and other else _UNLIKE
    if any(is_a(n, "list", "set", "empty_set") or len(both_signs(n)) > 1 for n in (first, second)):
        return _as_collections(_members(first), _members(second))
    if any(is_a(node, "tuple", "matrix") for node in (first, second)):
        is_alike = isinstance(first, Apply) and is_a(second, first.operator)
        return _in_order(children(first), children(second)) if is_alike else _UNLIKE
    if is_a(first, "ratio") or is_a(second, "ratio"):
        return _in_order(_quotients(first), _quotients(second))
    return compare_values(first, second)


def _in_full(node: Node) -> Node:
    """What a list of claims means: x = 3, 4 and x₁ = 3, x₂ = 4 offer two values; x = 1, y = 2 says both."""
    first, *rest = items = flatten(node, "list", "or")
    if not (rest and is_claim(first)):
        return node
    if is_a(first, "equal") and isinstance(name := first.arguments[0], Symbol):
        named = [item if is_claim(item) else apply("equal", name, item) for item in items]
        stems = {symbols(item)[0].partition("_")[0] for item in named if symbols(item)}
        if len(stems) == 1 and all(is_a(item, "equal") and isinstance(item.arguments[0], Symbol) for item in named):
            stem = Symbol(stems.pop())
            return Apply("or", tuple(apply("equal", stem, children(item)[1]) for item in named))
    if is_a(node, "list") and all(map(is_claim, items)):
        either = Apply("or", node.arguments)
        # Nobody writes x > 1, x < 3 to mean every number.
        is_idle = len(symbols(node)) != 1 or compare_claims(either, apply("in", Symbol(symbols(node)[0]), _REALS)).equal
        return Apply("and", node.arguments) if is_idle or contains(node, "not_equal") else either
    return node


def _unnamed(node: Node) -> Node | None:
    """The 3 of x = 3, the 3, 4 of x = 3 or x = 4, the (1, 2) of x = 1, y = 2; None for any other claim."""
    if not is_claim(node):
        return node
    if is_a(node, "equal", "approximately"):
        name, value = node.arguments
        parts = [inner for inner in walk(name) if not isinstance(inner, Symbol)]
        is_a_name = symbols(name) and all(is_a(inner, *_IN_A_NAME) for inner in parts)
        is_solved = is_a(name, "call") or not set(symbols(name)) & set(symbols(value))
        return value if is_a_name and is_solved else None
    if not is_a(node, "or", "and"):
        return None
    values = list(filter(None, map(_unnamed, sorted(node.arguments, key=symbols))))
    is_even = len({symbols(claim)[:1] for claim in node.arguments}) == (1 if node.operator == "or" else len(values))
    kind = "list" if node.operator == "or" else "tuple"
    return Apply(kind, tuple(values)) if is_even and len(values) == len(node.arguments) else None


def _is_a_range(node: Node) -> bool:
    is_a_condition = is_claim(node) and contains(node, *INEQUALITIES, "in", "not_in", "not_equal")
    return is_a_condition or any(is_a(item, *_RANGES) for item in flatten(node, "list"))


def _as_ranges(first: Node, second: Node) -> Likeness:
    letters = symbols(*(node for node in (first, second) if is_claim(node)))
    others = symbols(*(node for node in (first, second) if not is_claim(node)))
    free = [name for name in letters if name not in others]
    if letters and len(free) != 1:
        return _UNLIKE
    member = Symbol(free[0]) if free else _MEMBER if _MEMBER.name not in others else Symbol("x_0")
    one, other = _membership(first, member), _membership(second, member)
    return compare_claims(one, other) if one and other else _UNLIKE


def _membership(node: Node, member: Symbol) -> Node | None:
    if is_claim(node):
        return node
    claims = []
    for item in flatten(node, "list"):
        if is_a(item, "tuple") and len(item.arguments) == 2:
            item = Apply("interval_open", item.arguments)
        if is_a(item, "tuple", "matrix", "ratio") or (is_a(item, "set") and contains(item, "tuple")):
            return None
        item = _REALS if item == Symbol("R") else item
        claims.append(apply("in" if is_a(item, *SETS) else "equal", member, item))
    return Apply("or", tuple(claims))


def _members(node: Node) -> list[Node]:
    items = children(node) if is_a(node, "list", "set", "empty_set") else (node,)
    return [either for item in items for either in both_signs(item)]


def _as_collections(first: Sequence[Node], second: Sequence[Node]) -> Likeness:
    for own, others in ((first, second), (second, first)):
        for member in own:
            found = [compare_trees(member, other) for other in others]
            if not any(likeness.equal for likeness in found):
                lone = different(f"Only one of them has {maths(member)}.", f"只有其中一个含有 {maths(member)}。")
                return next((likeness for likeness in found if likeness.equal is None), lone)
    return same("They have the same members.", "两者的元素相同。")


def _in_order(first: Sequence[Node], second: Sequence[Node]) -> Likeness:
    if len(first) != len(second):
        return different("They have different numbers of entries.", "两者的项数不同。")
    found = [compare_trees(one, other) for one, other in zip(first, second, strict=True)]
    unequal = sorted((likeness for likeness in found if not likeness.equal), key=lambda each: each.equal is None)
    return unequal[0] if unequal else same("They agree entry by entry.", "两者逐项相等。")


def _quotients(node: Node) -> list[Node]:
    return [apply("divide", *pair) for pair in pairwise(flatten(node, "ratio"))] or [node]
