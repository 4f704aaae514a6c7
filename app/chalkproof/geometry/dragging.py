"""Moves one point of a figure while its relations stay true."""

import math
from collections.abc import Sequence

from chalkproof.geometry.givens import with_parts
from chalkproof.geometry.least_squares import extent, is_point
from chalkproof.geometry.looks import triangles_in
from chalkproof.geometry.measures import signed_area
from chalkproof.geometry.placing import Placer, closest_points
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.comparisons import Choice
from chalkproof.geometry.relations.lines import OnLine
from chalkproof.geometry.terms import Placement

# Short strides keep the solver on the figure's own case.
_STRIDE = 0.15
_MAX_STRIDES = 16
# A drag stops before points or sides come closer than this share of the figure.
_LEAST_ROOM = 0.03
# Points that ride on lines give way more readily than corners do.
_RIDER_MOBILITY = 8.0


def drag_point(relations: Sequence[Relation], at: Placement, name: str, to: complex) -> Placement:
    """The figure with the point as near `to` as it gets without flipping or collapsing; `at` if it cannot move.

    A point that is free to slide along its line slides. Any other pulls the figure after it, so a rigid one turns.
    """
    relations = [relation.nearest(at) if isinstance(relation, Choice) else relation for relation in relations]
    placer = _placer(relations, at, name)
    origin = at[name]
    strides = min(_MAX_STRIDES, math.ceil(abs(to - origin) / (_STRIDE * extent(at))))
    # A figure that is crowded to begin with must still be able to move.
    least_room = _LEAST_ROOM if (room := _room(relations, at)) >= _LEAST_ROOM else room / 2
    for stride in range(1, strides + 1):
        start = _carried(relations, at, name, origin + (to - origin) * stride / strides)
        fit = placer.settle(start)
        if not placer.accepts(fit) or _turnings(relations, fit.at) != _turnings(relations, at):
            break
        if _room(relations, fit.at) < least_room:
            break
        at = fit.at
    return at


def _carried(relations: Sequence[Relation], at: Placement, name: str, to: complex) -> Placement:
    """With the point moved, and the points on its lines keeping their places along them."""
    moved = {**at, name: to}
    for relation in with_parts(relations):
        if isinstance(relation, OnLine) and relation.points[0] != name:
            point, start, end = relation.points
            moved[point] = moved[start] + relation.place(at) * (moved[end] - moved[start])
    return moved


def _placer(relations: Sequence[Relation], at: Placement, name: str) -> Placer:
    corners = {point for corners in triangles_in(relations) for point in corners}
    riders = {relation.points[0] for relation in with_parts(relations) if isinstance(relation, OnLine)} - corners
    if name in riders:
        others = {other: _RIDER_MOBILITY if other in riders else 0.0 for other in at if is_point(other)}
        sliding = Placer(relations, list(at), {**others, name: 1.0})
        if sliding.system.can_move(at, name):
            return sliding
    return Placer(relations, list(at), {**dict.fromkeys(riders, _RIDER_MOBILITY), name: 0.0})


def _turnings(relations: Sequence[Relation], at: Placement) -> list[bool]:
    return [signed_area([at[point] for point in corners]) > 0 for corners in triangles_in(relations)]


def _room(relations: Sequence[Relation], at: Placement) -> float:
    areas = (abs(signed_area([at[point] for point in corners])) for corners in triangles_in(relations))
    return min([closest_points(at), *(4 * area / extent(at) ** 2 for area in areas)])
