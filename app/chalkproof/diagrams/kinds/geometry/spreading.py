"""Sets the separate shapes of a figure side by side, each on a level base, where the givens allow it."""

from collections.abc import Sequence

from chalkproof.diagrams.kinds.geometry.curves import curves_of
from chalkproof.geometry.givens import with_parts
from chalkproof.geometry.least_squares import is_point
from chalkproof.geometry.levelling import levelled
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.circles import Concyclic, OfCircle
from chalkproof.geometry.terms import Placement

# As a share of the widest shape.
_GAP = 0.35


def spread(relations: Sequence[Relation], at: Placement) -> Placement:
    shapes = _shapes(relations, at)
    if len(shapes) < 2 or min(map(len, shapes)) < 3:
        return at
    posed = [_posed(relations, at, shape) for shape in shapes]
    gap, left, moved = _GAP * max(width for _, width in posed), 0.0, dict(at)
    for places, width in posed:
        moved.update({name: place + left for name, place in places.items()})
        left += width + gap
    return moved if all(relation.holds(moved) == relation.holds(at) for relation in relations) else at


def _shapes(relations: Sequence[Relation], at: Placement) -> list[set[str]]:
    """The sets of points that lines or circles join, in the order in which they are first named."""
    shapes = [{name} for name in at if is_point(name)]
    for relation in with_parts(relations):
        on_circles = [relation.points] if isinstance(relation, OfCircle | Concyclic) else []
        for joined in (*relation.segments(), *relation.lines(), *on_circles):
            first, *others = (shape for shape in shapes if not shape.isdisjoint(joined))
            first.update(*others)
            shapes = [shape for shape in shapes if shape not in others]
    return shapes


def _posed(relations: Sequence[Relation], at: Placement, shape: set[str]) -> tuple[Placement, float]:
    """Its points, with the bottom left corner of the shape at the origin, and its width."""
    own = [
        relation
        for relation in with_parts(relations)
        if all(name in shape for name in relation.names if is_point(name))
    ]
    level = levelled(own, {name: place for name, place in at.items() if name in shape or not is_point(name)})
    points = {name: place for name, place in level.items() if name in shape}
    bounds = [*points.values(), *(end for each in own for curve in curves_of(each, level) for end in curve.bounds())]
    corner = complex(min(place.real for place in bounds), min(place.imag for place in bounds))
    return {name: place - corner for name, place in points.items()}, max(place.real for place in bounds) - corner.real
