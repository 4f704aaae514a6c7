"""The shapes that a figure looks to hold. They show where a theorem is worth trying, and prove nothing."""

import cmath
import itertools
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property

from chalkproof.geometry.givens import with_parts
from chalkproof.geometry.measures import Angle, Length, Pair, cross, sides_of
from chalkproof.geometry.relations.base import LEAST_MARGIN, TOLERANCE, Relation
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.relations.images import Congruent, Similar
from chalkproof.geometry.relations.lines import Midpoint, Parallel
from chalkproof.geometry.relations.triangles import RIGHT_ANGLE, Triangle, angles_of, corners_in_turn
from chalkproof.geometry.terms import Term
from chalkproof.solving.geometry.layout import Corners, Layout

Corners4 = tuple[str, str, str, str]

# With more points than this, only fully drawn triangles are considered, and the first derivation found will do.
_FEW_POINTS = 9
_LARGEST_DENOMINATOR = 200
_MOST_QUADRILATERALS = 60
_MOST_LOOKALIKES = 60


class Structure(Layout):
    @property
    def is_crowded(self) -> bool:
        return len(self.points) > _FEW_POINTS

    def look_parallel(self, first: Pair, second: Pair) -> bool:
        one, other = (self.at[end] - self.at[start] for start, end in (first, second))
        return abs(cross(one, other)) <= TOLERANCE * abs(one) * abs(other)

    def feet(self, apex: str, pair: Pair) -> Iterator[tuple[str, Equation]]:
        """The point of a line that looks to be the foot of a drawn perpendicular, with its right angle."""
        line = self.line(*pair)
        for foot in line if apex not in line else ():
            arm = line[0] if foot != line[0] else line[-1]
            if self.is_drawn(apex, foot) and self.suggests(Angle(apex, foot, arm), RIGHT_ANGLE):
                squares = [self.angle(apex, foot, end) for end in (line[0], line[-1]) if end != foot]
                yield foot, Equation(min(squares, key=lambda angle: angle not in self.quantities), RIGHT_ANGLE)

    @cached_property
    def parallels(self) -> tuple[Parallel, ...]:
        """The pairs of drawn lines that look parallel."""
        ends = [(line[0], line[-1]) for line in self.lines]
        pairs = (pair for pair in itertools.combinations(ends, 2) if self.look_parallel(*pair))
        apart = (
            pair
            for pair in pairs
            if not self.look_parallel(pair[0], (pair[0][0], pair[1][1])) and not self.meeting(*pair)
        )
        return tuple(self.as_given(Parallel(pair)) for pair in apart)

    @cached_property
    def has_areas(self) -> bool:
        return any(measure.dimension == 2 for measure in self.measures)

    @cached_property
    def quadrilaterals(self) -> tuple[Corners4, ...]:
        """Those that are convex and have all their sides drawn."""
        found = []
        for a, c in itertools.combinations(sorted(self.points), 2):
            joined = [p for p in sorted(self.points) if p > a and self.is_drawn(a, p) and self.is_drawn(p, c)]
            found += [(a, b, c, d) for b, d in itertools.combinations(joined, 2) if self._is_convex((a, b, c, d))]
        return tuple(found[:_MOST_QUADRILATERALS])

    @cached_property
    def parallelograms(self) -> tuple[Corners4, ...]:
        return tuple(
            (a, b, c, d)
            for a, b, c, d in self.quadrilaterals
            if self.look_parallel((a, b), (d, c)) and self.look_parallel((a, d), (b, c))
        )

    @cached_property
    def convex_outlines(self) -> tuple[tuple[str, ...], ...]:
        """The convex faces of the drawing, found by always taking the sharpest left turn."""
        faces = {}
        for side in itertools.permutations(self.points, 2):
            walk = list(side) if self.is_drawn(*side) and not self.inside(*side) else []
            while 0 < len(walk) <= len(self.points) and walk[-1] != walk[0]:
                before, here = walk[-2:]
                onward = [p for p in self.points if p != before and self.is_drawn(here, p) and not self.inside(here, p)]
                heading = self.at[here] - self.at[before]
                turns = {point: cmath.phase((self.at[point] - self.at[here]) / heading) for point in onward}
                walk = [*walk, max(turns, key=turns.__getitem__)] if turns else []
            corners = [p for i, p in enumerate(walk[:-1]) if walk[i + 1] not in self.line(walk[:-1][i - 1], p)]
            if len(corners) > 2 and walk[-1] == walk[0] and self._is_convex(corners):
                faces[frozenset(corners)] = tuple(corners)
        return tuple(faces.values())

    @cached_property
    def lookalikes(self) -> tuple[Similar, ...]:
        """The pairs of triangles that look congruent or similar, those with the fewest lines to add first."""
        by_shape: dict[tuple[float, ...], list[Corners]] = defaultdict(list)
        for corners in self.triangles:
            by_shape[tuple(sorted(round(angle.value(self.at), 3) for angle in angles_of(corners)))].append(corners)
        pairs = [pair for group in by_shape.values() for pair in itertools.combinations(group, 2)]
        found: list[Similar] = []
        for first, other in sorted(pairs, key=lambda pair: len({frozenset(s) for t in pair for s in self.undrawn(t)})):
            for second in itertools.permutations(other) if len(found) < _MOST_LOOKALIKES else ():
                if all(map(self.suggests, angles_of(first), angles_of(second))):
                    is_congruent = self.suggests(Length(*first[:2]), Length(*second[:2]))
                    found.append(self.as_given((Congruent if is_congruent else Similar)((first, second))))
        claims = with_parts([self.claim] if self.claim else [])
        return tuple(dict.fromkeys((*found, *(c for c in claims if isinstance(c, Similar) and len(c.groups[0]) == 3))))

    def _is_convex(self, corners: Sequence[str]) -> bool:
        sides = [self.at[end] - self.at[start] for start, end in sides_of(corners)]
        bends = [cross(sides[i - 1], side) / (abs(sides[i - 1] * side) or 1) for i, side in enumerate(sides)]
        return min(bends) > LEAST_MARGIN or max(bends) < -LEAST_MARGIN

    @cached_property
    def midpoints(self) -> dict[frozenset[str], tuple[str, Relation]]:
        """For the ends of a segment, the point that looks to halve it, and the relation that says so."""
        found: dict[frozenset[str], tuple[str, Relation]] = {}
        for start, middle, end in self.betweens:
            if self.suggests(*(halves := (Length(start, middle), Length(middle, end)))):
                midpoint = self.as_given(Midpoint(((middle,), (start, end))))
                found[frozenset((start, end))] = middle, midpoint if self.is_given(midpoint) else Equation(*halves)
        return found

    @cached_property
    def triangles(self) -> tuple[Corners, ...]:
        spare = 0 if self.is_crowded else 1
        triples = (t for t in itertools.combinations(sorted(self.points), 3) if len(self.undrawn(t)) <= spare)
        return tuple(corners for corners in triples if Triangle((corners,)).holds(self.at))

    @cached_property
    def corners(self) -> tuple[Corners, ...]:
        """Every triangle three times, with each corner first in turn."""
        return tuple(turn for triangle in self.triangles for turn in corners_in_turn(triangle))

    @cached_property
    def cevians(self) -> tuple[tuple[str, str, str, str], ...]:
        """(apex, start, foot, end) for each drawn line from a corner to a point inside the opposite side."""
        return tuple(
            (apex, start, foot, end)
            for apex, start, end in self.corners
            for foot in self.inside(start, end)
            if self.is_drawn(apex, foot)
        )

    @cached_property
    def right_corners(self) -> tuple[tuple[str, str, str, Equation], ...]:
        """The corner that looks square, the other two, and the equation that says it is."""
        angles = ((turn, self.angle(turn[1], turn[0], turn[2])) for turn in self.corners)
        return tuple(
            (*turn, Equation(angle, RIGHT_ANGLE)) for turn, angle in angles if self.suggests(angle, RIGHT_ANGLE)
        )

    def suggests(self, left: Term, right: Term) -> bool:
        """Whether two terms look equal. That makes a theorem worth trying; the equality must still be derived."""
        return math.isclose(left.value(self.at), right.value(self.at), rel_tol=TOLERANCE)

    def suggested_ratio(self, top: Term, bottom: Term) -> Fraction | None:
        ratio = top.value(self.at) / bottom.value(self.at)
        nearest = Fraction(ratio).limit_denominator(_LARGEST_DENOMINATOR)
        return nearest if math.isclose(nearest, ratio, rel_tol=1e-9) else None


def turns_of(corners: Corners4) -> tuple[Corners4, ...]:
    """A quadrilateral's corners in order, from each in turn."""
    a, b, c, d = corners
    return (a, b, c, d), (b, c, d, a), (c, d, a, b), (d, a, b, c)
