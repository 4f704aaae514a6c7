"""Seeded placements for the solver to start from."""

import cmath
import itertools
import math
import random
import statistics
from collections.abc import Sequence
from contextlib import suppress

from chalkproof.geometry.circle_measures import Radius, is_radius
from chalkproof.geometry.givens import with_parts
from chalkproof.geometry.least_squares import is_point
from chalkproof.geometry.measures import circumcentre
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.circles import OnCircle
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.relations.constructions import Circumcentre
from chalkproof.geometry.relations.lines import Midpoint, OnExtension, OnLine, OnSegment
from chalkproof.geometry.relations.polygons import Polygon
from chalkproof.geometry.terms import Placement

# A scalene, acute triangle with its first corner on top, as textbooks draw one.
_TEXTBOOK_TRIANGLE = (0.62 + 0.74j, 0j, 1 + 0j)
_USUAL_SIZE = 10.0
_MAX_MIRRORED = 24


class Guesser:
    """Guesses where each name is from those before it: on its line or its circle, or at a corner of its polygon."""

    def __init__(self, relations: Sequence[Relation], seed: int) -> None:
        self.chance = random.Random(seed)
        self.size = likely_size(relations)
        parts = list(dict.fromkeys(with_parts(relations)))
        self._on_lines = [part for part in parts if isinstance(part, OnLine)]
        self._on_circles = [part for part in parts if isinstance(part, OnCircle)]
        self._rims: dict[str, list[str]] = {p.points[0]: [*p.groups[1]] for p in parts if isinstance(p, Circumcentre)}
        for part in self._on_circles:
            if len(part.circle) == 1:
                self._rims.setdefault(part.centre, []).append(part.points[0])
        self._centres = {Radius((centre,)).entry: centre for centre in self._rims}
        self._polygons = [part.points for part in parts if isinstance(part, Polygon)]

    def start(self, names: Sequence[str], index: int, is_tidy: bool) -> Placement:
        """A tidy start is near a textbook's figure; the others are anywhere, at many sizes."""
        scale = self.size * self.chance.lognormvariate(0, 0.6 if index else 0)
        at: dict[str, complex] = {}
        if is_tidy and not self._polygons and not self._on_circles:
            for name, place in zip(filter(is_point, names), _TEXTBOOK_TRIANGLE, strict=False):
                at[name] = scale * (place + cmath.rect(0.06 * index, self.chance.uniform(0, math.tau)))
        for name in names:
            if name not in at:
                at[name] = self.guess(name, at, scale) if index % 4 != 3 else self.anywhere(name, scale)
        for relation in self._on_lines if is_tidy or index % 2 else ():
            at[relation.points[0]] = self._along(relation, at)
        return {name: at[name] for name in names}

    def guess(self, name: str, at: Placement, scale: float) -> complex:
        for line in self._on_lines:
            if line.points[0] == name and all(end in at for end in line.points[1:]):
                return self._along(line, at)
        if (place := self._centre_or_radius(name, at)) is not None:
            return place
        for corners in self._polygons:
            if name in corners and (place := self._corner(name, corners, at)) is not None:
                return place
        for circle in self._on_circles:
            if circle.points[0] == name and circle.parts() and all(n in at for n in circle.radius.names):
                return at[circle.centre] + cmath.rect(circle.radius.value(at), self.chance.uniform(0, math.tau))
        points = [place for other, place in at.items() if is_point(other)]
        if is_point(name) and points:
            return sum(points) / len(points) + self.anywhere(name, scale) - scale * (0.5 + 0.5j)
        return self.anywhere(name, scale)

    def anywhere(self, name: str, scale: float) -> complex:
        if is_point(name):
            return scale * complex(self.chance.uniform(-0.2, 1.2), self.chance.uniform(-0.2, 1.2))
        if is_radius(name):
            return complex(scale * self.chance.uniform(0.3, 0.8))
        return complex(self.chance.choice((1, 1, 1, -1)) * self.chance.lognormvariate(2, 1.2))

    def _centre_or_radius(self, name: str, at: Placement) -> complex | None:
        """From afar all points are about equally distant, so a centre that starts badly drifts away."""
        centre = self._centres.get(name, name)
        rim = [at[point] for point in self._rims.get(centre, ()) if point in at]
        if name != centre:
            return complex(abs(rim[0] - at[centre])) if rim and centre in at else None
        with suppress(ZeroDivisionError):
            return circumcentre(*rim[:3]) if len(rim) > 2 else None
        return None

    def _along(self, line: OnLine, at: Placement) -> complex:
        _, start, end = line.points
        along = 0.5 if isinstance(line, Midpoint) else self.chance.uniform(0.2, 0.8)
        if isinstance(line, OnExtension):
            along += 1
        elif not isinstance(line, Midpoint | OnSegment):
            along += self.chance.choice((-1, 0, 0, 1))
        return at[start] + along * (at[end] - at[start])

    def _corner(self, name: str, corners: Sequence[str], at: Placement) -> complex | None:
        """Near its place in the regular polygon on two corners that are placed, turning as a third one does."""
        placed = [corner for corner in corners if corner in at]
        if len(placed) < 2:
            return None
        regular = {corner: cmath.rect(1, math.tau * rank / len(corners)) for rank, corner in enumerate(corners)}
        first, second = placed[:2]

        def beside(points: Placement, corner: str) -> complex:
            return (points[corner] - points[first]) / ((points[second] - points[first]) or 1)

        if len(placed) > 2:
            is_flipped = beside(regular, placed[2]).imag * beside(at, placed[2]).imag < 0
        else:
            is_flipped = self.chance.random() < 0.5
        place = beside(regular, name) + cmath.rect(0.2, self.chance.uniform(0, math.tau))
        return at[first] + (place.conjugate() if is_flipped else place) * (at[second] - at[first])


def given_lengths(relations: Sequence[Relation]) -> list[float]:
    """The lengths that the relations state outright, and the square roots of their areas."""
    lengths = []
    for relation in with_parts(relations):
        if isinstance(relation, Equation):
            for measured, stated in ((relation.left, relation.right), (relation.right, relation.left)):
                if measured.dimension > 0 and not stated.quantities() and (amount := stated.value({})) > 0:
                    lengths.append(amount ** (1 / measured.dimension))
    return lengths


def likely_size(relations: Sequence[Relation]) -> float:
    return statistics.geometric_mean(given_lengths(relations) or [_USUAL_SIZE])


def mirrored(at: Placement, relations: Sequence[Relation]) -> list[Placement]:
    """Starts with one point past a neighbour, across a segment or swung past a perpendicular: where cases hide."""
    segments = dict.fromkeys(tuple(sorted(pair)) for relation in relations for pair in relation.segments())
    starts: list[Placement] = []
    for (start, end), name in itertools.product(segments, filter(is_point, at)):
        if name not in (start, end):
            along = at[end] - at[start]
            place = (at[name] - at[start]) / along
            if len(at) > 3:
                starts.append({**at, name: at[start] + place.conjugate() * along})
            for moved, other in ((end, 1), (start, 0)):
                starts.append({**at, moved: at[start] + (2 * place.real - other + 0.01j) * along})
    ends = (pair for segment in segments for pair in (segment, segment[::-1]))
    turned = [{**at, moved: at[pivot] + (at[pivot] - at[moved]) * (1 + 0.01j)} for moved, pivot in ends]
    return [*turned[:_MAX_MIRRORED], *starts[:: 1 + len(starts) // _MAX_MIRRORED]]
