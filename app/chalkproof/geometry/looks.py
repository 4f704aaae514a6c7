"""What makes a figure look like a textbook's. These are preferences; only the givens are binding."""

import cmath
import itertools
import math
from collections.abc import Sequence

from chalkproof.geometry.givens import polygons_in, triangles_in
from chalkproof.geometry.placing import closest_points
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.polygons import interior_angles, side_lengths
from chalkproof.geometry.relations.triangles import angles_of
from chalkproof.geometry.terms import Placement

# In degrees: beyond these an angle is wide enough, and visibly unlike a right angle or its neighbour.
_WIDE_ENOUGH = 40
_VISIBLY_DIFFERENT = 12
_OPEN_ENOUGH = 25
_PLUMP_CORNER = 60
# As ratios of sides: the shortest to the longest, and the logarithm of one to its neighbour.
_PLUMP_SIDES, _VISIBLY_LONGER = 0.55, 0.3
IN_LINE = 1e-4
_ROOMY = 0.25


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
    return math.degrees(min((turn for turn in turns if turn > IN_LINE), default=math.pi))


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
