"""The unevaluated syntax tree of a formula. maths/operators.py lists what an `Apply` can be.

Brackets leave no node: `a - (b + c)` is `add(a, negate(add(b, c)))`, and `-2x` is `negate(multiply(2, x))`.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from fractions import Fraction
from typing import TypeGuard

from chalkproof.system.limits import MAX_BRACKET_DEPTH, MAX_EXACT_DIGITS

# One pair of brackets can hold a sum of negated products of powers, so a tree is deeper than its brackets.
MAX_TREE_DEPTH = 5 * MAX_BRACKET_DEPTH

# Python's own ceilings lie below our stated limits, which the parser enforces in their place.
sys.setrecursionlimit(max(sys.getrecursionlimit(), 10 * MAX_TREE_DEPTH))
if 0 < sys.get_int_max_str_digits() < 4 * MAX_EXACT_DIGITS:
    sys.set_int_max_str_digits(4 * MAX_EXACT_DIGITS)


@dataclass(frozen=True, slots=True)
class Number:
    """A number without a sign, as written: `12`, `0.50`, or `0.1(6)` where the 6 recurs."""

    digits: str

    @property
    def value(self) -> Fraction:
        if self.is_whole:
            return Fraction(int(self.digits))
        fixed, _, recurring = self.digits.removesuffix(")").partition("(")
        value = Fraction(Decimal(fixed))
        if recurring:
            value += Fraction(int(recurring), (10 ** len(recurring) - 1) * 10 ** len(fixed.partition(".")[2]))
        return value

    @property
    def is_whole(self) -> bool:
        return self.digits.isdigit()

    @property
    def places(self) -> int:
        """How much is written after the point."""
        return len(self.digits.partition(".")[2])

    @property
    def figures(self) -> int:
        """How much is written from the first digit that is not 0."""
        return len(self.digits.replace(".", "").lstrip("0"))


@dataclass(frozen=True, slots=True)
class Symbol:
    """A letter that stands for something: `x`, `theta`, `x_1`, `v_max`, or in geometry `ABC` and `A'B_1`."""

    name: str


@dataclass(frozen=True, slots=True)
class Text:
    """Words that are not maths, such as the unit of a quantity or the name of a method."""

    text: str


@dataclass(frozen=True, slots=True)
class Apply:
    """An operator, a function or a relation with its arguments; a constant such as `pi` has none."""

    operator: str
    arguments: tuple[Node, ...] = ()
    # How it was written (times, cdot, div, chain, cases). Only printing heeds this; equality does not.
    style: str = field(default="", compare=False, repr=False)


Node = Number | Symbol | Text | Apply

ZERO, ONE, TWO = Number("0"), Number("1"), Number("2")


def apply(operator: str, *arguments: Node) -> Apply:
    return Apply(operator, arguments)


def joined(operator: str, operands: Iterable[Node], style: str = "") -> Node:
    """The operator between the operands; a single operand stands alone."""
    found = tuple(operands)
    return found[0] if len(found) == 1 else Apply(operator, found, style)


def negated(node: Node) -> Node:
    return apply("negate", node)


def unsigned(node: Node) -> Node:
    return node.arguments[0] if is_a(node, "negate") else node


def difference(left: Node, right: Node) -> Node:
    return apply("add", left, negated(right))


def excess(left: Node, right: Node) -> Node:
    """The difference, where taking away 0 leaves no trace: x² - 1 for the sides of x² - 1 = 0."""
    return left if right == ZERO else difference(left, right)


def number(value: int | Fraction) -> Node:
    """The tree for an exact number, in lowest terms with its sign in front."""
    if value < 0:
        return apply("negate", number(-value))
    top = Number(str(value.numerator))
    return top if value.denominator == 1 else apply("divide", top, Number(str(value.denominator)))


def is_a(node: Node, *operators: str) -> TypeGuard[Apply]:
    return isinstance(node, Apply) and node.operator in operators


def children(node: Node) -> tuple[Node, ...]:
    return node.arguments if isinstance(node, Apply) else ()


def walk(node: Node) -> Iterator[Node]:
    """The node and everything inside it, in reading order."""
    waiting = [node]
    while waiting:
        current = waiting.pop()
        yield current
        if isinstance(current, Apply):
            waiting += current.arguments[::-1]


def contains(node: Node, *operators: str) -> bool:
    return any(isinstance(inner, Apply) and inner.operator in operators for inner in walk(node))


def outermost(node: Node, wanted: Callable[[Node], bool]) -> tuple[Node, ...]:
    """The distinct outermost parts that are wanted, in reading order."""
    if wanted(node):
        return (node,)
    return tuple(dict.fromkeys(found for child in children(node) for found in outermost(child, wanted)))


def node_count(node: Node) -> int:
    return sum(1 for _ in walk(node))


def depth(node: Node) -> int:
    levels, level = 0, [node]
    while level:
        levels, level = levels + 1, [child for parent in level for child in children(parent)]
    return levels


def flatten(node: Node, *operators: str) -> tuple[Node, ...]:
    """The operands of nested uses of the operators: the terms of a sum, say. Any other node stands alone."""
    if not is_a(node, *operators):
        return (node,)
    return tuple(operand for argument in node.arguments for operand in flatten(argument, *operators))


# These bind the symbol that is their second argument, inside their first.
BINDERS = (
    *("sum", "product", "definite_integral", "limit", "limit_above", "limit_below", "set_builder"),
    *("mapping", "for_all", "exists", "root_count"),
)


def symbols(*nodes: Node) -> tuple[str, ...]:
    """The names of the free symbols, in order of first appearance. The f of f(x) is not among them."""
    found: list[str] = []
    for node in nodes:
        if isinstance(node, Symbol):
            found.append(node.name)
        elif is_a(node, *BINDERS) and len(node.arguments) > 1:
            body, bound, *bounds = node.arguments
            hidden = symbols(bound)
            found += [name for name in symbols(body) if name not in hidden] + list(symbols(*bounds))
        else:
            found += symbols(*children(node)[1 if is_a(node, "call") else 0 :])
    return tuple(dict.fromkeys(found))


def substitute(node: Node, values: Mapping[str, Node]) -> Node:
    """The tree with free symbols replaced, all at once, and nothing worked out."""
    if isinstance(node, Symbol):
        return values.get(node.name, node)
    if not isinstance(node, Apply):
        return node
    if node.operator in BINDERS and len(node.arguments) > 1:
        body, bound, *bounds = node.arguments
        outer = {name: value for name, value in values.items() if name not in symbols(bound)}
        return replace(node, arguments=(substitute(body, outer), bound, *(substitute(end, values) for end in bounds)))
    return replace(node, arguments=tuple(substitute(argument, values) for argument in node.arguments))


def transform(node: Node, change: Callable[[Node], Node]) -> Node:
    """The tree with `change` applied to every node, from the leaves up."""
    if isinstance(node, Apply):
        node = replace(node, arguments=tuple(transform(argument, change) for argument in node.arguments))
    return change(node)


def replaced(node: Node, new: Callable[[Node], Node | None]) -> Node:
    """The tree with its outermost parts replaced wherever `new` gives a replacement."""
    if (found := new(node)) is not None:
        return found
    if not isinstance(node, Apply):
        return node
    return replace(node, arguments=tuple(replaced(argument, new) for argument in node.arguments))


def swapped(node: Node, old: Node, new: Node) -> Node:
    return replaced(node, lambda inner: new if inner == old else None)


def both_signs(node: Node) -> tuple[Node, ...]:
    """The two trees that one with ± stands for, upper signs first; a tree without ± stands alone."""

    def choose(dropped: str, negated: str) -> Node:
        def change(inner: Node) -> Node:
            if is_a(inner, negated):
                return Apply("negate", inner.arguments)
            return inner.arguments[0] if is_a(inner, dropped) else inner

        return transform(node, change)

    if not contains(node, "plus_minus", "minus_plus"):
        return (node,)
    return choose("plus_minus", "minus_plus"), choose("minus_plus", "plus_minus")
