"""What the givens say about each name, which must be known before any of them is worked out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

from chalkproof.maths.coordinates.values import Kind
from chalkproof.maths.coordinates.vocabulary import KINDS, TERMS
from chalkproof.maths.tree import Apply, Node, Symbol, children, is_a, symbols, walk

_POINT = re.compile(r"[A-Z](?:_\d+)?'*")
# With none of these, a figure may be put anywhere and turned any way.
_ANCHORS = (
    "curve",
    "point",
    "tuple",
    "matrix",
    "position",
    "x_coordinate",
    "y_coordinate",
    "gradient",
    "inclination",
    "quadrant",
    "standard_position",
    "is_ellipse",
    "is_hyperbola",
    "is_parabola",
    "x_intercept",
    "y_intercept",
    "locus",
    "axes_triangle",
)
_CIRCLES = ("curve", "circle_on_diameter", "circumcircle", "incircle", "reflection")
_OBJECTS = ("curve", "tuple", "matrix", *TERMS)


def points_in(name: str) -> list[Symbol]:
    """The points that a name such as PF_1 is made of; none if it is not such a name."""
    names = _POINT.findall(name)
    return list(map(Symbol, names)) if "".join(names) == name else []


def is_name(node: Node) -> bool:
    """A letter, with or without an arrow."""
    inner = node.arguments[0] if is_a(node, "vector") else node
    return isinstance(inner, Symbol) and (inner is node or not points_in(inner.name)[1:])


@dataclass
class Declarations:
    is_anchored: bool
    letters: frozenset[str]
    # The given that gives each name its value.
    definitions: dict[Node, Node] = field(default_factory=dict)
    kinds: dict[Node, Kind] = field(default_factory=dict)
    complexes: set[Node] = field(default_factory=set)
    positives: set[Node] = field(default_factory=set)
    at_origin: set[Node] = field(default_factory=set)
    # The corners of each polygon that is named by its corners.
    polygons: list[tuple[Node, ...]] = field(default_factory=list)
    dimension: int = 2

    @classmethod
    def of(cls, givens: Sequence[Node], targets: Sequence[Node]) -> Self:
        nodes = (*givens, *targets)
        everything = [inner for node in nodes for inner in walk(node)]
        found = cls(any(is_a(inner, *_ANCHORS) for inner in everything), frozenset(symbols(*nodes)))
        found.polygons = list(dict.fromkeys(children(inner) for inner in everything if is_a(inner, "polygon")))
        found.dimension = max(
            (len(children(inner)) for inner in everything if is_a(inner, "tuple", "point")), default=2
        )
        for given in givens:
            found._declare(given)
        # Plain coordinates make the best definitions.
        for given in sorted(
            givens, key=lambda given: not is_a((given, *children(given))[-1], "point", "tuple", "curve")
        ):
            for name in found._defined_by(given):
                found.definitions.setdefault(name, given)
        return found

    def _declare(self, given: Node) -> None:
        match given:
            case Apply(operator, (name,)) if operator in KINDS:
                self.kinds[name] = KINDS[operator]
            case Apply("complex_number", (name,)) | Apply("in", (name, Apply("complexes"))):
                self.complexes.add(name)
            case Apply("standard_position", (name,)):
                self.at_origin.add(name)
            case Apply("opposite_sides", (_, *sides)):
                self.positives.update(sides)
            case Apply("greater", (name, bound)) | Apply("less", (bound, name)) if getattr(bound, "digits", ""):
                self.positives.add(name)

    def _defined_by(self, given: Node) -> tuple[Node, ...]:
        if is_a(given, "meet_at"):
            return tuple(name for name in given.arguments[2:] if is_name(name) and name not in self.kinds)
        if not is_a(given, "equal") or not is_name(name := given.arguments[0]) or name in walk(given.arguments[1]):
            return ()
        value = given.arguments[1]
        # A circle's name is also its centre's.
        if (self.kinds.get(name) == "circle" and not is_a(value, *_CIRCLES)) or (name in self.kinds and is_name(value)):
            return ()
        if isinstance(name, Symbol) and points_in(name.name):
            is_corner = any(name in corners for corners in self.polygons)
            return (name,) if is_a(value, *_OBJECTS) or not is_corner else ()
        is_an_object = name in self.complexes or name in self.kinds or is_a(name, "vector") or is_a(value, "curve")
        return (name,) if is_an_object or not symbols(value) else ()

    def neighbours(self, corner: Node) -> tuple[Node, Node] | None:
        """The corners on either side of this one in the first polygon that has it."""
        for corners in self.polygons:
            if corner in corners:
                place = corners.index(corner)
                return corners[place - 1], corners[(place + 1) % len(corners)]
        return None
