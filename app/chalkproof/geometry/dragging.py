"""Moves one point of a figure while its relations stay true."""

import itertools
import math
from collections.abc import Sequence

from chalkproof.geometry.circle_measures import is_radius
from chalkproof.geometry.givens import polygons_in, triangles_in, with_parts
from chalkproof.geometry.least_squares import extent, is_point
from chalkproof.geometry.measures import signed_area
from chalkproof.geometry.placing import Placer, closest_points
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.circles import OnCircle
from chalkproof.geometry.relations.comparisons import Choice
from chalkproof.geometry.relations.lines import OnLine
from chalkproof.geometry.terms import Placement

Shapes = Sequence[Sequence[str]]

# Short strides keep the solver on the figure's own case.
_STRIDE = 0.15
_MAX_STRIDES = 16
# A drag stops before points or sides come closer than this share of the figure.
_LEAST_ROOM = 0.03
# Points that ride on lines give way more readily than corners do.
_RIDER_MOBILITY = 8.0


def drag_point(relations: Sequence[Relation], at: Placement, name: str, to: complex) -> Placement:
    """The figure with the point as near `to` as it gets without flipping or collapsing; `at` if it cannot move.

    A point that can slide along its line or circle slides. Any other pulls the figure after it, so a rigid one turns.
    """
    relations = [relation.nearest(at) if isinstance(relation, Choice) else relation for relation in relations]
    placer = _placer(relations, at, name)
    origin, shapes = at[name], (*triangles_in(relations), *polygons_in(relations))
    turnings = _turnings(shapes, at)
    strides = min(_MAX_STRIDES, math.ceil(abs(to - origin) / (_STRIDE * extent(at))))
    # A figure that is crowded to begin with must still be able to move.
    least_room = _LEAST_ROOM if (room := _room(shapes, at)) >= _LEAST_ROOM else room / 2
    for stride in range(1, strides + 1):
        start = _carried(relations, at, name, origin + (to - origin) * stride / strides)
        fit = placer.settle(start)
        if not placer.accepts(fit) or _turnings(shapes, fit.at) != turnings:
            break
        if _room(shapes, fit.at) < least_room:
            break
        at = fit.at
    return at


def _carried(relations: Sequence[Relation], at: Placement, name: str, to: complex) -> Placement:
    """With the point moved, and the points on its lines and circles keeping their places on them."""
    moved = {**at, name: to}
    for relation in with_parts(relations):
        if isinstance(relation, OnLine) and relation.points[0] != name:
            point, start, end = relation.points
            moved[point] = moved[start] + relation.place(at) * (moved[end] - moved[start])
        elif isinstance(relation, OnCircle) and relation.centre == name:
            moved[relation.points[0]] = at[relation.points[0]] + to - at[name]
    return moved


def _placer(relations: Sequence[Relation], at: Placement, name: str) -> Placer:
    corners = {point for corners in triangles_in(relations) for point in corners}
    riders = {relation.points[0] for relation in with_parts(relations) if isinstance(relation, OnLine)} - corners
    if name in riders or any(isinstance(each, OnCircle) and each.points[0] == name for each in with_parts(relations)):
        others = {each: _RIDER_MOBILITY if each in riders else 0.0 for each in at if is_point(each) or is_radius(each)}
        sliding = Placer(relations, list(at), {**others, name: 1.0})
        if sliding.system.can_move(at, name):
            return sliding
    return Placer(relations, list(at), {**dict.fromkeys(riders, _RIDER_MOBILITY), name: 0.0})


def _turnings(shapes: Shapes, at: Placement) -> list[bool]:
    return [signed_area([at[point] for point in corners]) > 0 for corners in shapes]


def _room(shapes: Shapes, at: Placement) -> float:
    """A shape counts by its thickness, so that a small one in a large figure is not taken for a collapsed one."""
    outlines = ([at[point] for point in corners] for corners in shapes)
    spans = ((abs(signed_area(each)), max(abs(a - b) for a, b in itertools.combinations(each, 2))) for each in outlines)
    return min([closest_points(at), *(2 * area / (span**2 or 1) for area, span in spans)])
