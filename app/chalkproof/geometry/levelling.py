"""Turns a figure so that it stands on a level base, as in a textbook."""

import cmath
import math
from collections.abc import Sequence

from chalkproof.geometry.givens import with_parts
from chalkproof.geometry.least_squares import is_point
from chalkproof.geometry.looks import IN_LINE
from chalkproof.geometry.measures import Angle, Length, sides_of
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.circles import Diameter
from chalkproof.geometry.relations.lines import OnLine, Parallel
from chalkproof.geometry.relations.polygons import Polygon
from chalkproof.geometry.relations.triangles import Triangle, angles_of, corners_in_turn
from chalkproof.geometry.terms import Placement

_NEARLY_LEVEL = math.radians(12)


def levelled(relations: Sequence[Relation], at: Placement) -> dict[str, complex]:
    """The same figure with a base level, the base's first point on the left and the rest mostly above it."""
    points = [name for name in at if is_point(name)]
    if len(points) < 2:
        return dict(at)
    (left, right), body = _footing(relations, at) or (points[:2], points)
    direction = (at[right] - at[left]) / abs(at[right] - at[left])
    turned = {name: (at[name] - at[left]) / direction for name in points}
    # A body that is no more than the base leaves it to the other points.
    is_upside_down = sum(turned[name].imag for name in (body if len(body) > 2 else points)) < 0
    return {**at, **{name: place.conjugate() if is_upside_down else place for name, place in turned.items()}}


def _footing(relations: Sequence[Relation], at: Placement) -> tuple[Sequence[str], Sequence[str]] | None:
    """The base, and the points that are to stand above it."""
    for relation in with_parts(relations):
        if isinstance(relation, Diameter):
            return (relation.groups[0][0], relation.groups[0][-1]), relation.groups[0]
    for relation in with_parts(relations):
        if isinstance(relation, Triangle):
            return _base(relation.points, relations, at), relation.points
        if isinstance(relation, Polygon):
            return _polygon_base(relation.points, at), relation.points
    parallels = [relation.pairs()[1] for relation in with_parts(relations) if isinstance(relation, Parallel)]
    segments = parallels or [pair for relation in relations for pair in relation.segments()]
    return (segments[0], segments[0]) if segments else None


def _polygon_base(corners: tuple[str, ...], at: Placement) -> list[str]:
    """The longest side, or the longest of those that are parallel to another."""
    sides = sides_of(corners)

    def worth(side: tuple[str, str]) -> tuple[bool, float]:
        run = at[side[1]] - at[side[0]]
        has_parallel = any(abs(cmath.phase((run / (at[b] - at[a])) ** 2)) < IN_LINE for a, b in sides if (a, b) != side)
        return has_parallel, float(f"{abs(run):.6g}")

    return sorted(max(sides, key=worth))


def straightened(relations: Sequence[Relation], at: Placement) -> dict[str, complex]:
    """A sketched figure, turned a little if that makes one of its segments level."""
    directions = (at[end] - at[start] for relation in relations for start, end in relation.segments())
    tilt = min((cmath.phase(direction**2) / 2 for direction in directions), key=abs, default=0.0)
    turn = cmath.rect(1, -tilt if abs(tilt) < _NEARLY_LEVEL else 0)
    return {name: place * turn if is_point(name) else place for name, place in at.items()}


def _base(corners: tuple[str, ...], relations: Sequence[Relation], at: Placement) -> tuple[str, str]:
    turns = corners_in_turn(corners)
    for apex, left, right in turns:
        if math.isclose(Angle(left, apex, right).value(at), 90, abs_tol=1e-4):
            carried = [set(r.groups[1]) for r in with_parts(relations) if isinstance(r, OnLine)]
            if carried == [{left, right}]:
                return left, right
            return apex, max((right, left), key=lambda end: round(Length(apex, end).value(at), 6))
    for apex, left, right in turns:
        if math.isclose(Length(apex, left).value(at), Length(apex, right).value(at), rel_tol=1e-6):
            return left, right
    _, left, right = turns[0]
    longest = max((turn[1:] for turn in turns), key=lambda side: Length(*side).value(at))
    is_steady = max(angle.value(at) for angle in angles_of(corners)[1:]) < 90
    return (left, right) if is_steady and Length(left, right).value(at) > 0.7 * Length(*longest).value(at) else longest
