"""What makes a figure look like a textbook's. These are preferences; only the givens are binding."""

import cmath
import itertools
import math
from collections.abc import Sequence

from chalkproof.geometry.givens import with_parts
from chalkproof.geometry.least_squares import is_point
from chalkproof.geometry.measures import Angle, Length
from chalkproof.geometry.placing import closest_points
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.lines import OnLine
from chalkproof.geometry.relations.triangles import Triangle, angles_of, corners_in_turn
from chalkproof.geometry.terms import Placement

# In degrees: beyond these an angle is wide enough, and visibly unlike a right angle or its neighbour.
_WIDE_ENOUGH = 40
_VISIBLY_DIFFERENT = 12
_ROOMY = 0.25
_NEARLY_LEVEL = math.radians(12)


def triangles_in(relations: Sequence[Relation]) -> list[tuple[str, ...]]:
    return [relation.points for relation in with_parts(relations) if isinstance(relation, Triangle)]


def good_looks(relations: Sequence[Relation], at: Placement) -> float:
    """Higher for a figure with room in it, and with nothing special that the givens do not force."""
    score = 3 * min(closest_points(at) / _ROOMY, 1)
    for corners in triangles_in(relations):
        angles = [angle.value(at) for angle in angles_of(corners)]
        gaps = [abs(first - second) for first, second in itertools.combinations((*angles, 90), 2)]
        score += 3 * min(min(angles) / _WIDE_ENOUGH, 1) + sum(min(gap / _VISIBLY_DIFFERENT, 1) for gap in gaps) / 2
        score -= max(angles) > 91
    return score


def levelled(relations: Sequence[Relation], at: Placement) -> dict[str, complex]:
    """The same figure with a base level, the base's first point on the left and the rest mostly above it."""
    points = [name for name in at if is_point(name)]
    triangles = triangles_in(relations)
    left, right = _base(triangles[0], relations, at) if triangles else points[:2]
    direction = (at[right] - at[left]) / abs(at[right] - at[left])
    turned = {name: (at[name] - at[left]) / direction for name in points}
    is_upside_down = sum(turned[name].imag for name in (triangles[0] if triangles else points)) < 0
    return {**at, **{name: place.conjugate() if is_upside_down else place for name, place in turned.items()}}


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
