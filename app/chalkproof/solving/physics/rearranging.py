"""Makes a quantity the subject of a law."""

from collections.abc import Mapping
from types import MappingProxyType

from chalkproof.maths.tree import Apply, Node, Number, Symbol, apply, children, flatten, is_a, symbols, walk
from chalkproof.physics.laws.law import Law

_INVERSES: Mapping[str, str] = MappingProxyType({"sin": "arcsin", "cos": "arccos", "tan": "arctan", "ln": "exp"})
_ONE, _TWO = Number("1"), Number("2")


def subject_of(law: Law, name: str) -> Node | None:
    """The formula for it; None where it stands in the law more than once."""
    if sum(node == Symbol(name) for side in law.sides for node in walk(side)) != 1:
        return None
    inside, outside = law.sides if name in symbols(law.sides[0]) else law.sides[::-1]
    while isinstance(inside, Apply):
        place = next(index for index, part in enumerate(inside.arguments) if name in symbols(part))
        undone = _undone(inside, place, outside)
        if undone is None:
            return None
        inside, outside = inside.arguments[place], undone
    return outside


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
            return apply("sqrt", value) if others[0] == _TWO else apply("root", value, others[0])
        case "sqrt":
            return apply("power", value, _TWO)
        case "lg":
            return apply("power", Number("10"), value)
    return apply(_INVERSES[node.operator], value) if node.operator in _INVERSES else None


def _negated(node: Node) -> Node:
    if is_a(node, "add") and len(node.arguments) == 2 and is_a(node.arguments[1], "negate"):
        return apply("add", _negated(node.arguments[1]), _negated(node.arguments[0]))
    return children(node)[0] if is_a(node, "negate") else apply("negate", node)


def _fraction(node: Node) -> tuple[Node, Node]:
    return (node.arguments[0], node.arguments[1]) if is_a(node, "divide") else (node, _ONE)


def _joined(*nodes: Node) -> Node:
    factors = [factor for node in nodes for factor in flatten(node, "multiply") if factor != _ONE]
    factors.sort(key=lambda factor: not isinstance(factor, Number))
    return apply("multiply", *factors) if len(factors) > 1 else factors[0] if factors else _ONE


def _product(*nodes: Node) -> Node:
    tops, bottoms = zip(*map(_fraction, nodes), strict=True)
    return _joined(*tops) if _joined(*bottoms) == _ONE else apply("divide", _joined(*tops), _joined(*bottoms))


def _over(top: Node, bottom: Node) -> Node:
    return _product(top, apply("divide", *reversed(_fraction(bottom))))
