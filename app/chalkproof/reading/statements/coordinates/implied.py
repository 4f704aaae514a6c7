"""Words whose meaning depends on the rest of the statement, such as a chord, a hypotenuse or a real number."""

from collections.abc import Iterator, Sequence

from chalkproof.maths.claims import equal
from chalkproof.maths.coordinates.conic_terms import CONIC_TERMS
from chalkproof.maths.tree import TWO, Apply, Node, apply, children, contains, is_a, number, walk
from chalkproof.reading.statements.coordinates.meanings import (
    CHORD,
    COMPLEX_AXIS,
    CONICS,
    CORNERS,
    HYPOTENUSE,
    IN_WORDS,
    MEETS,
    REAL,
    SYMMETRIC,
    the,
)
from chalkproof.reading.statements.coordinates.naming import Unclear, kinds_of

_PLACINGS = ("lies_on", "meet_at", "touches_at", "crossing")


def spelled_out(rows: Sequence[Sequence[Node]]) -> list[list[Node]]:
    """The claims of each clause, with what such words say in this statement. Raises Unclear."""
    nodes = [node for row in rows for node in row]
    if any(_is_open(inner, nodes) for node in nodes for inner in walk(node) if isinstance(inner, Apply)):
        raise Unclear
    return [[claim for node in row for claim in _claims(node, nodes)] for row in rows]


def _mentions(nodes: Sequence[Node], *operators: str) -> bool:
    return any(contains(node, *operators) for node in nodes)


def _is_open(phrase: Apply, nodes: Sequence[Node]) -> bool:
    if phrase.style == COMPLEX_AXIS:
        # A hyperbola has a real and an imaginary axis of its own.
        return _mentions(nodes, "is_hyperbola", *(term.name for term in CONIC_TERMS))
    if phrase.style == MEETS:
        # A line may cut one of these only once, and books differ on whether that counts.
        return _mentions(nodes, "is_hyperbola", "is_parabola")
    if phrase.style == IN_WORDS:
        # The distance to a conic is not the distance to its centre.
        kinds = kinds_of(nodes)
        return any({"circle", *CONICS} & {*kinds.get(thing, ())} for thing in phrase.arguments)
    return phrase.operator == CORNERS and number(len(children(phrase.arguments[0]))) != phrase.arguments[1]


def _claims(node: Node, nodes: Sequence[Node]) -> Iterator[Node]:
    parts = children(node)
    if is_a(node, CHORD):
        placed = {inner for each in nodes if contains(each, *_PLACINGS) for inner in walk(each)}
        yield from (apply("lies_on", end, the("chord's conic")) for end in parts if end not in placed)
    elif is_a(node, HYPOTENUSE):
        corner = _third_corner(parts, nodes)
        yield apply("perpendicular", *(apply("line_through", corner, end) for end in parts))
    elif is_a(node, REAL):
        yield from [apply("in", *parts, apply("reals"))] * _mentions(nodes, "i", "conjugate", "complex_number")
    elif is_a(node, SYMMETRIC):
        conic, line = parts
        has_axes = _mentions(nodes, *(f"is_{kind}" for kind in CONICS)) and apply("is_circle", conic) not in nodes
        yield equal(apply("symmetry_axis", conic), line) if has_axes else apply("lies_on", apply("centre", conic), line)
    elif not is_a(node, CORNERS):
        yield node
    if is_a(node, "lies_on") and is_a(parts[1], "angle_bisector"):
        yield _not_behind(parts[0], *parts[1].arguments[:2])


def _not_behind(point: Node, arm: Node, corner: Node) -> Node:
    """A bisector is a ray, so it makes an acute angle with an arm."""
    pairs = ((corner, point), (corner, arm), (arm, point))
    *beside, across = (apply("power", apply("distance", *pair), TWO) for pair in pairs)
    return apply("greater_equal", apply("add", *beside), across)


def _third_corner(side: Sequence[Node], nodes: Sequence[Node]) -> Node:
    shapes = {frozenset(children(inner)) for node in nodes for inner in walk(node) if is_a(inner, "polygon")}
    others = [corner for corners in shapes if len(corners) == 3 and corners > {*side} for corner in corners - {*side}]
    if len(others) != 1:
        raise Unclear
    return others[0]
