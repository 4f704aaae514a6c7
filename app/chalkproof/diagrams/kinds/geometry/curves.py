"""The circles and arcs that relations and measures draw, as plain centres, radii and turns."""

import cmath
import math
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from chalkproof.geometry.circle_measures import Arc, CircleMeasure, OfArc, radius_of
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.circles import Concyclic
from chalkproof.geometry.signatures import Group
from chalkproof.geometry.terms import Placement


class Curve(NamedTuple):
    """Angles are radians from the x axis towards the y axis, in whichever plane the centre is."""

    centre: complex
    radius: float
    start: float = 0.0
    sweep: float = math.tau

    @property
    def is_whole(self) -> bool:
        return self.sweep == math.tau

    def at(self, share: float) -> complex:
        return self.centre + cmath.rect(self.radius, self.start + share * self.sweep)

    def covers(self, bearing: float) -> bool:
        middle = self.start + self.sweep / 2
        return abs(math.remainder(bearing - middle, math.tau)) <= abs(self.sweep) / 2 + 1e-6

    def distance(self, place: complex) -> float:
        """From the curve, along a radius; infinite beyond its ends."""
        spoke = place - self.centre
        return abs(abs(spoke) - self.radius) if self.covers(cmath.phase(spoke)) else math.inf

    def bounds(self) -> list[complex]:
        """Its ends, and the places where it reaches farthest along each axis."""
        quarters = (quarter * math.pi / 2 for quarter in range(4))
        return [self.at(0), self.at(1), *(self.centre + cmath.rect(self.radius, q) for q in quarters if self.covers(q))]


def circle_on(at: Placement, circle: Group) -> Curve:
    return Curve(at[circle[0]], abs(radius_of(circle).value(at)))


def arc_on(at: Placement, arc: Arc) -> Curve:
    centre, start = at[arc.centre], at[arc.ends[0]]
    sweep = math.radians(arc.sweep(at)) if start != centre else 0.0
    # Either half is the minor arc on a diameter, so it is always the one to the right, whatever the rounding noise.
    if len(arc.groups[0]) == 2 and math.isclose(abs(sweep), math.pi, abs_tol=1e-4):
        sweep = -math.pi
    return circle_on(at, arc.circle)._replace(start=cmath.phase(start - centre), sweep=sweep)


def curve_of(measure: CircleMeasure, at: Placement) -> Curve:
    """The arc or the circle that it is a measure of."""
    arc = measure.arc if isinstance(measure, OfArc) else measure
    return arc_on(at, arc) if isinstance(arc, Arc) else circle_on(at, measure.circle)


def curves_of(relation: Relation, at: Placement) -> Iterator[Curve]:
    yield from (circle_on(at, circle) for circle in relation.circles())
    yield from (arc_on(at, arc) for arc in relation.arcs())
    if isinstance(relation, Concyclic):
        # Three points in line have no circle, and the broken relation shows that by itself.
        with suppress(ArithmeticError):
            centre = relation.centre_on(at)
            yield Curve(centre, abs(at[relation.points[0]] - centre))
