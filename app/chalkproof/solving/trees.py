"""Building and taking apart the trees that lines of working are made of. Nothing here is worked out."""

from collections.abc import Iterable
from fractions import Fraction

from chalkproof.maths.latex import to_latex
from chalkproof.maths.tree import ONE, ZERO, Apply, Node, Number, apply, flatten, is_a, joined, symbols

_WRITTEN_SIGNS = ("times", "cdot", "div")


def maths(*nodes: Node) -> str:
    """The trees as a piece of prose."""
    return ", ".join(f"${to_latex(node)}$" for node in nodes)


def add(*terms: Node) -> Node:
    """The sum of the terms, with zeros left out and no brackets round inner sums."""
    return joined("add", [inner for term in terms for inner in terms_of(term) if inner != ZERO] or [ZERO])


def negate(node: Node) -> Node:
    negative, size = signed(node)
    return size if negative or size == ZERO else apply("negate", node)


def minus(left: Node, right: Node) -> Node:
    """The difference as it is first written down, with the brackets that `right` needs."""
    return apply("add", *terms_of(left), apply("negate", right))


def multiply(*factors: Node) -> Node:
    """The product of the factors, with ones left out and the sign of the first in front."""
    negative, first = signed(factors[0]) if factors else (False, ONE)
    kept = [inner for factor in (first, *factors[1:]) for inner in factors_of(factor) if inner != ONE]
    return with_sign(negative, joined("multiply", kept or [ONE]))


def times(*factors: Node) -> Node:
    """The product with its multiplication signs written out."""
    return joined("multiply", factors, "times")


def divide(top: Node, bottom: Node) -> Node:
    return top if bottom == ONE else apply("divide", top, bottom)


def power(base: Node, exponent: Node) -> Node:
    return base if exponent == ONE else apply("power", base, exponent)


def root(radicand: Node, index: int) -> Node:
    return apply("sqrt", radicand) if index == 2 else apply("root", radicand, Number(str(index)))


def chain(*relations: Node) -> Node:
    """Relations that share their sides, as in 1 < x < 2."""
    return joined("and", relations, "chain")


def either(claims: Iterable[Node]) -> Node:
    return joined("or", dict.fromkeys(inner for claim in claims for inner in flatten(claim, "or")))


def terms_of(node: Node) -> tuple[Node, ...]:
    return node.arguments if is_a(node, "add") else (node,)


def factors_of(node: Node) -> tuple[Node, ...]:
    return flatten(node, "multiply")


def signed(node: Node) -> tuple[bool, Node]:
    """Whether a minus sign stands in front, and what stands after it."""
    return (True, node.arguments[0]) if is_a(node, "negate") else (False, node)


def with_sign(negative: bool, node: Node) -> Node:
    return negate(node) if negative else node


def over(node: Node) -> tuple[Node, Node]:
    """The numerator, with the sign, and the denominator, as they are written."""
    negative, size = signed(node)
    top, bottom = size.arguments if is_a(size, "divide") else (size, ONE)
    return with_sign(negative, top), bottom


def base_and_exponent(node: Node) -> tuple[Node, Node]:
    base, exponent = node.arguments if is_a(node, "power") else (node, ONE)
    return base, exponent


def as_fraction(node: Node) -> Fraction | None:
    """The value of a plain number or common fraction, with its sign."""
    top, bottom = over(node)
    negative, size = signed(top)
    if isinstance(size, Number) and isinstance(bottom, Number) and bottom.value:
        return (-size.value if negative else size.value) / bottom.value
    return None


def has(node: Node, name: str) -> bool:
    return name in symbols(node)


def alike(first: Node, second: Node) -> bool:
    """Whether two trees differ at most in the order of terms and factors, so that neither is a step from the other."""
    return _shape(first) == _shape(second)


def _shape(node: Node) -> str:
    if not isinstance(node, Apply):
        return repr(node)
    if node.operator == "multiply" and is_a(first := node.arguments[0], "divide") and as_fraction(first):
        rest = node.arguments[1:]
        if not any(isinstance(factor, Number) or is_a(factor, "divide", "negate") for factor in rest):
            return _shape(divide(multiply(first.arguments[0], *rest), first.arguments[1]))
    parts = [_shape(argument) for argument in node.arguments]
    ordered = sorted(parts) if node.operator in ("add", "multiply") else parts
    written = node.style if node.operator in ("multiply", "divide") and node.style in _WRITTEN_SIGNS else ""
    return f"{node.operator}{written}({','.join(ordered)})"
