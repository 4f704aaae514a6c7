"""Makes a quantity the subject of a law."""

from collections.abc import Callable, Mapping
from types import MappingProxyType

from chalkproof.maths.tree import (
    ONE,
    TWO,
    ZERO,
    Apply,
    Node,
    Number,
    Symbol,
    apply,
    children,
    flatten,
    is_a,
    joined,
    symbols,
    walk,
)
from chalkproof.physics.laws.law import Law

_INVERSES: Mapping[str, str] = MappingProxyType(
    {"sin": "arcsin", "cos": "arccos", "tan": "arctan", "ln": "exp", "exp": "ln"}
)


def subject_of(law: Law, name: str) -> Node | None:
    """The formula for it; None where it stands in the law more than once, unless the law is linear in it."""
    places = sum(node == Symbol(name) for side in law.sides for node in walk(side))
    if places != 1:
        return _collected(law, name) if places else None
    inside, outside = law.sides if name in symbols(law.sides[0]) else law.sides[::-1]
    while isinstance(inside, Apply):
        place = next(index for index, part in enumerate(inside.arguments) if name in symbols(part))
        undone = _undone(inside, place, outside)
        if undone is None:
            return None
        inside, outside = inside.arguments[place], undone
    return outside


def _collected(law: Law, name: str) -> Node | None:
    terms = [*_terms(law.sides[0], name), *map(_opposite, _terms(law.sides[1], name))]
    coefficients = [_without(term, name) for term in terms if name in symbols(term)]
    others = [_opposite(term) for term in terms if name not in symbols(term)]
    if not others or name in symbols(*coefficients):
        return None
    if is_a(coefficients[0], "negate"):
        coefficients, others = list(map(_opposite, coefficients)), list(map(_opposite, others))
    return apply("divide", _sum(others), _sum(coefficients))


def _terms(node: Node, name: str) -> list[Node]:
    """Multiplied out, as far as is needed to free the name from its brackets."""
    parts = children(node)
    if is_a(node, "add"):
        return [term for part in parts for term in _terms(part, name)]
    if is_a(node, "negate"):
        return list(map(_opposite, _terms(parts[0], name)))
    holders = [part for part in parts if name in symbols(part)]
    if is_a(node, "multiply") and len(holders) == 1:
        factors = [part for part in parts if part is not holders[0]]
        return [_signed(term, lambda size: _product(*factors, size)) for term in _terms(holders[0], name)]
    if is_a(node, "divide") and holders == [parts[0]]:
        return [_signed(term, lambda size: _over(size, parts[1])) for term in _terms(parts[0], name)]
    return [node]


def _signed(term: Node, change: Callable[[Node], Node]) -> Node:
    """Changes a term's size and keeps its sign in front."""
    return apply("negate", change(term.arguments[0])) if is_a(term, "negate") else change(term)


def _without(term: Node, name: str) -> Node:
    """The term with the name struck from among its factors, if it stands there just once."""

    def struck(size: Node) -> Node:
        top, bottom = _fraction(size)
        factors = flatten(top, "multiply")
        if factors.count(Symbol(name)) != 1:
            return size
        return _over(_side_by_side(*(factor for factor in factors if factor != Symbol(name))), bottom)

    return _signed(term, struck)


def _sum(terms: list[Node]) -> Node:
    """With like terms gathered, and those that are added before those that are taken away."""
    counts: dict[Node, int] = {}
    for term in terms:
        size, sign = (term.arguments[0], -1) if is_a(term, "negate") else (term, 1)
        counts[size] = counts.get(size, 0) + sign
    added = [_product(Number(str(count)), size) for size, count in counts.items() if count > 0]
    taken = [_opposite(_product(Number(str(-count)), size)) for size, count in counts.items() if count < 0]
    return joined("add", [*added, *taken] or [ZERO])


def _opposite(node: Node) -> Node:
    return children(node)[0] if is_a(node, "negate") else apply("negate", node)


def _undone(node: Apply, place: int, value: Node) -> Node | None:
    """What the argument at this place must be for the node to have the value."""
    others = [part for index, part in enumerate(node.arguments) if index != place]
    match node.operator:
        case "add":
            return apply("add", *flatten(value, "add"), *map(_negated, others))
        case "negate":
            return _negated(value)
        case "multiply":
            return _over(value, _product(*others))
        case "divide":
            return _over(others[0], value) if place else _product(others[0], value)
        case "power" if place:
            return _over(apply("ln", value), apply("ln", others[0]))
        case "power":
            return apply("sqrt", value) if others[0] == TWO else apply("root", value, others[0])
        case "sqrt":
            return apply("power", value, TWO)
        case "lg":
            return apply("power", Number("10"), value)
    return apply(_INVERSES[node.operator], value) if node.operator in _INVERSES else None


def _negated(node: Node) -> Node:
    if is_a(node, "add") and any(is_a(term, "negate") for term in node.arguments):
        return _sum(list(map(_opposite, node.arguments)))
    return _opposite(node)


def _fraction(node: Node) -> tuple[Node, Node]:
    return (node.arguments[0], node.arguments[1]) if is_a(node, "divide") else (node, ONE)


def _side_by_side(*nodes: Node) -> Node:
    factors = [factor for node in nodes for factor in flatten(node, "multiply") if factor != ONE]
    factors.sort(key=lambda factor: not isinstance(factor, Number))
    return joined("multiply", factors or [ONE])


def _product(*nodes: Node) -> Node:
    tops, bottoms = zip(*map(_fraction, nodes), strict=True)
    return (
        _side_by_side(*tops)
        if _side_by_side(*bottoms) == ONE
        else apply("divide", _side_by_side(*tops), _side_by_side(*bottoms))
    )


def _over(top: Node, bottom: Node) -> Node:
    return _product(top, apply("divide", *reversed(_fraction(bottom))))
