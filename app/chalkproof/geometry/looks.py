"""What makes a figure look like a textbook's. These are preferences; only the givens are binding."""

import cmath
import itertools
import math
from collections.abc import Sequence

from chalkproof.geometry.givens import with_parts
from chalkproof.geometry.least_squares import is_point
from chalkproof.geometry.measures import Angle, Length, sides_of
from chalkproof.geometry.placing import closest_points
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.circles import Diameter
from chalkproof.geometry.relations.lines import OnLine, Parallel
from chalkproof.geometry.relations.polygons import Polygon, interior_angles, side_lengths
from chalkproof.geometry.relations.triangles import Triangle, angles_of, corners_in_turn
from chalkproof.geometry.terms import Placement

# In degrees: beyond these an angle is wide enough, and visibly unlike a right angle or its neighbour.
_WIDE_ENOUGH = 40
_VISIBLY_DIFFERENT = 12
_OPEN_ENOUGH = 25
_PLUMP_CORNER = 60
# As ratios of sides: the shortest to the longest, and the logarithm of one to its neighbour.
_PLUMP_SIDES, _VISIBLY_LONGER = 0.55, 0.3
_IN_LINE = 1e-4
_ROOMY = 0.25
_NEARLY_LEVEL = math.radians(12)


def triangles_in(relations: Sequence[Relation]) -> list[tuple[str, ...]]:
    return [relation.points for relation in with_parts(relations) if isinstance(relation, Triangle)]


def polygons_in(relations: Sequence[Relation]) -> list[tuple[str, ...]]:
    """Those with four corners or more, each once."""
    return list(dict.fromkeys(relation.points for relation in with_parts(relations) if isinstance(relation, Polygon)))


def good_looks(relations: Sequence[Relation], at: Placement) -> float:
    """Higher for a figure with room in it, and with nothing special that the givens do not force."""
    score = 3 * min(closest_points(at) / _ROOMY, 1) + 3 * min(_least_opening(relations, at) / _OPEN_ENOUGH, 1)
    for corners in triangles_in(relations):
        angles = [angle.value(at) for angle in angles_of(corners)]
        gaps = [abs(first - second) for first, second in itertools.combinations((*angles, 90), 2)]
        score += 3 * min(min(angles) / _WIDE_ENOUGH, 1) + sum(min(gap / _VISIBLY_DIFFERENT, 1) for gap in gaps) / 2
        score -= max(angles) > 91
    return score + sum(_polygon_looks(corners, at) for corners in polygons_in(relations))


def is_cramped(relations: Sequence[Relation], at: Placement) -> bool:
    return closest_points(at) < _ROOMY / 5 or _least_opening(relations, at) < _OPEN_ENOUGH / 4


def _least_opening(relations: Sequence[Relation], at: Placement) -> float:
    """The narrowest angle, in degrees, between two segments that meet and do not lie along each other."""
    ways: dict[str, list[complex]] = {}
    for start, end in dict.fromkeys(pair for relation in relations for pair in relation.segments()):
        if at[start] != at[end]:
            ways.setdefault(start, []).append(at[end] - at[start])
            ways.setdefault(end, []).append(at[start] - at[end])
    turns = (
        abs(cmath.phase((one / other) ** 2)) / 2
        for fan in ways.values()
        for one, other in itertools.combinations(fan, 2)
    )
    return math.degrees(min((turn for turn in turns if turn > _IN_LINE), default=math.pi))


def _polygon_looks(corners: tuple[str, ...], at: Placement) -> float:
    """Plump, and not to be taken for a rectangle, a rhombus or a trapezium."""
    angles = [angle.value(at) for angle in interior_angles(corners)]
    sides = [side.value(at) for side in side_lengths(corners)]
    plump = 3 * min(*(min(angle, 180 - angle) / _PLUMP_CORNER for angle in angles), 1)
    plump += 3 * min(min(sides) / max(sides) / _PLUMP_SIDES, 1)
    turn = range(len(corners))
    gaps = [abs(angle - 90) for angle in angles] + [abs(angles[i] + angles[i - 1] - 180) for i in turn]
    plain = [min(gap / _VISIBLY_DIFFERENT, 1) for gap in gaps]
    plain += (min(abs(math.log(sides[i] / sides[i - 1])) / _VISIBLY_LONGER, 1) for i in turn)
    return plump + 4 * sum(plain) / len(plain)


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
        has_parallel = any(
            abs(cmath.phase((run / (at[b] - at[a])) ** 2)) < _IN_LINE for a, b in sides if (a, b) != side
        )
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
