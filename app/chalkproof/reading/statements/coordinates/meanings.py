"""What phrases mean here: plain trees, which carry inside them what was said along the way."""

from zlib import crc32

from chalkproof.maths.tree import Apply, Node, Symbol, apply, children, is_a, number, transform
from chalkproof.reading.statements.algebra.meanings import SUBJECT, both, conjuncts, said_of

WHERE = "@where"
"""(thing, *claims): "the point A(1, 2)" is A, where A = point(1, 2)."""
RUN = "@run"
"""Capitals side by side, such as AB or ABCD, which the words about them make a line, a length or a polygon."""
THE = "@the "
"""Begins the name of something that was mentioned before, and ends in its kind: "the ellipse"."""
SOME = "@some "
"""Begins the name of something that the statement describes and does not name."""
CHORD, CORNERS, HYPOTENUSE, REAL, SYMMETRIC = "@chord", "@corners", "@hypotenuse", "@real", "@symmetric"
"""Claims that only the whole statement can spell out."""
MEETS, COMPLEX_AXIS, IN_WORDS = "meets", "complex axis", "in words"
"""Styles of a tree whose words may mean something else when they are said of a conic."""

EXACT_TOO = "exact_too"
"""A demand for the exact answer as well as the rounded one."""

ORIGIN = apply("point", number(0), number(0))
X_AXIS, Y_AXIS = (apply("curve", apply("equal", Symbol(letter), number(0))) for letter in "yx")
DEFINITIONS_OF_I = (
    apply("equal", apply("i"), apply("sqrt", number(-1))),
    apply("equal", apply("power", apply("i"), number(2)), number(-1)),
)
CONICS = ("ellipse", "hyperbola", "parabola")
POLYGON_WORDS = {3: "triangle", 4: "quadrilateral"}


def where(thing: Node, *claims: Node) -> Node:
    return apply(WHERE, thing, *claims)


def bare(node: Node) -> Node:
    return bare(node.arguments[0]) if is_a(node, WHERE) else node


def the(kind: str) -> Node:
    return Symbol(THE + kind)


def some(kind: str, predicate: Node) -> Node:
    """The same description is the same thing."""
    return described(Symbol(f"{SOME}{kind} {crc32(repr(predicate).encode())}"), kind, predicate)


def described(name: Node, kind: str, *predicates: Node) -> Node:
    kinds = (apply(f"is_{kind}", name),) if kind in ("line", "circle", *CONICS) else ()
    return where(name, *kinds, *(said_of(predicate, name) for predicate in predicates))


def is_(operator: str, *others: Node) -> Node:
    """A predicate: SUBJECT stands in this relation to the others."""
    return apply(operator, SUBJECT, *others)


def with_equation(equation: Node) -> Node:
    return is_("equal", apply("curve", equation))


def apart(*points: Node) -> Node:
    return apply("greater", apply("distance", *points), number(0))


def polygon(*corners: Node) -> Node:
    shape = Apply("polygon", corners)
    return where(shape, apply("is_polygon", shape))


def hoisted(node: Node) -> tuple[Node, list[Node]]:
    """The plain tree, and the claims that it carried."""
    claims: list[Node] = []

    def lift(inner: Node) -> Node:
        if not is_a(inner, WHERE):
            return inner
        claims.extend(conjuncts(both(*inner.arguments[1:])) if inner.arguments[1:] else ())
        return children(inner)[0]

    return transform(node, lift), claims
