"""Every operator of coordinate geometry, and how to tell that a problem uses them."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType

from chalkproof.maths.coordinates.conic_terms import CONIC_TERMS
from chalkproof.maths.coordinates.operator import Operator
from chalkproof.maths.coordinates.plane_terms import PLANE_TERMS
from chalkproof.maths.coordinates.relations import RELATIONS
from chalkproof.maths.coordinates.values import Kind
from chalkproof.maths.operators import OPERATORS
from chalkproof.maths.tree import Apply, Node, is_a, walk

_ALL: tuple[Operator[object], ...] = (*PLANE_TERMS, *CONIC_TERMS, *RELATIONS)
TERMS = MappingProxyType({term.name: term for term in (*PLANE_TERMS, *CONIC_TERMS)})
CLAIMS = MappingProxyType({claim.name: claim for claim in RELATIONS})
KINDS: Mapping[str, Kind] = MappingProxyType(
    {
        "is_line": "line",
        "is_circle": "circle",
        "is_ellipse": "ellipse",
        "is_hyperbola": "hyperbola",
        "is_parabola": "parabola",
    }
)
EXTREMES = ("greatest", "least", "range")

# These bear on names or on the form of an answer, so the interpreter itself gives them their meaning.
_DECLARATIONS = {
    "curve(equation)": "the line or conic with this equation in x and y; name it, as in C = curve(y^2 = 4x)",
    **{f"{name}(C)": f"C is a {kind}, whether or not its equation is given" for name, kind in KINDS.items()},
    "standard_position(C)": "the conic C has its centre, or its only vertex, at the origin",
    "is_polygon(S)": "the polygon S is part of the figure",
    "opposite_sides(T, a, b, c)": "a, b and c are the lengths of the sides that face the corners of the triangle T",
    "meet_at(l, C, A, B)": "l and C meet at the two different points A and B",
    "complex_number(z)": "the letter z is a complex number; other letters are real",
    "in_terms_of(v, a, b)": "as a target, the vector v as a sum of multiples of the vectors a and b",
    "locus(P)": "as a target, the equation of the line or conic on which the point P moves",
}
DESCRIPTIONS = MappingProxyType(
    _DECLARATIONS
    | {
        each.written: each.wording.en.format(*([", ".join(each.letters)] if "…" in each.letters else each.letters))
        for each in _ALL
        if each.name not in OPERATORS
    }
)
NAMES = frozenset(written.partition("(")[0] for written in DESCRIPTIONS)
# A problem with any of these has something to put into coordinates.
_FOUNDATIONS = frozenset(
    (*KINDS, "curve", "point", "position", "polygon", "complex_number", "pure_imaginary", "vector", "matrix")
)


def uses_coordinates(nodes: Iterable[Node]) -> bool:
    applied = [inner for node in nodes for inner in walk(node) if isinstance(inner, Apply)]
    present = {inner.operator for inner in applied}
    if any(inner.operator in ("abs", "dot", "cross") and is_a(inner.arguments[0], "tuple") for inner in applied):
        return True
    return bool(present & _FOUNDATIONS or ("i" in present and present & {"reals", "abs", "conjugate", "Re", "Im"}))
