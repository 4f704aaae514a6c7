"""The values of a parameter at which claims about sets can turn from true to false."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations

from chalkproof.checking.findings import cannot_tell
from chalkproof.checking.search.elimination import possible_values
from chalkproof.checking.search.line import cuts, kinks
from chalkproof.maths import precise
from chalkproof.maths.numeric import Value, evaluate
from chalkproof.maths.operators import INEQUALITIES, INTERVALS, SETS
from chalkproof.maths.tree import (
    Node,
    Number,
    Symbol,
    apply,
    children,
    contains,
    difference,
    is_a,
    number,
    substitute,
    symbols,
    transform,
    walk,
)

_MEMBER = Symbol("@member")


def meetings(nodes: Sequence[Node], letter: str) -> Iterator[Value]:
    """The values of the letter at which two boundaries meet, or one is born or runs off."""
    edges = list(dict.fromkeys(edge for node in nodes for edge in _boundaries(node)))
    edges += [kink for edge in edges for name in (letter, _MEMBER.name) for kink in kinks(edge, name)]
    moving = [edge for edge in edges if {letter, _MEMBER.name} == set(symbols(edge))]
    yield Fraction(0)
    for edge in edges:
        if symbols(edge) == (letter,):
            yield from cuts([apply("equal", edge, Number("0"))], letter, {})
        elif symbols(edge) == (_MEMBER.name,):
            for root in cuts([apply("equal", edge, Number("0"))], _MEMBER.name, {}):
                yield from cuts([apply("equal", each, Number("0")) for each in moving], letter, {_MEMBER.name: root})
    for pair in combinations(moving, 2):
        found = possible_values(pair, [_MEMBER.name, letter], {}, allow_complex=False) or ()
        yield from (value for value in found if not precise.is_complex(value))
    for edge in moving:
        yield from cuts([apply("equal", change, Number("0")) for change in _as_a_quadratic(edge, letter)], letter, {})


def _as_a_quadratic(edge: Node, letter: str) -> list[Node]:
    """The coefficients and the discriminant of a boundary, which must be at most quadratic in the member."""

    def at(value: int) -> Node:
        return substitute(edge, {_MEMBER.name: number(value)})

    if is_a(modulus := next((part for part in walk(edge) if is_a(part, "abs")), edge), "abs"):
        inside = modulus.arguments[0]
        cases = (_with(edge, modulus, side) for side in (inside, apply("negate", inside)))
        return [change for case in cases for change in _as_a_quadratic(case, letter)]
    square = difference(apply("add", at(1), at(-1)), apply("multiply", number(2), at(0)))
    linear = difference(at(1), at(-1))
    third = difference(difference(at(2), at(-1)), apply("multiply", number(3), difference(at(1), at(0))))
    if evaluate(third, {letter: Fraction(137, 59)}):
        raise cannot_tell("A set's condition is not linear or quadratic.", "集合的条件不是一次或二次的。")
    discriminant = difference(apply("power", linear, number(2)), apply("multiply", number(8), square, at(0)))
    return [square, linear, discriminant]


def _with(node: Node, old: Node, new: Node) -> Node:
    return transform(node, lambda inner: new if inner == old else inner)


def _boundaries(node: Node) -> Iterator[Node]:
    parts = children(node)
    if is_a(node, "set_builder"):
        parts = (substitute(parts[0], {symbols(parts[1])[0]: _MEMBER}),)
    elif is_a(node, "set", *INTERVALS, "in", "not_in"):
        ends = parts[:1] if node.operator in ("in", "not_in") else parts
        yield from (difference(_MEMBER, end) for end in ends if end != _MEMBER and not contains(end, "infinity"))
    elif is_a(node, "equal", "not_equal", *INEQUALITIES) and not contains(node, *SETS):
        yield difference(*parts)
    for part in parts:
        yield from _boundaries(part)
