"""The circles of a figure, each with its points in order round it."""

import cmath
import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass

from chalkproof.geometry.circle_measures import radius_of
from chalkproof.geometry.measures import Measure
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.circles import Concyclic, OfCircle, OnCircle
from chalkproof.geometry.relations.constructions import Circumcentre
from chalkproof.geometry.signatures import Group
from chalkproof.geometry.terms import Placement


@dataclass(frozen=True)
class Ring:
    """`points` run anticlockwise. `name` is as the vocabulary has it, and empty where the centre has no name."""

    name: Group
    points: tuple[str, ...]

    @property
    def centre(self) -> str:
        return self.name[0] if self.name else ""

    @property
    def radius(self) -> Measure:
        return radius_of(self.name)

    def arc_without(self, start: str, end: str, other: str) -> tuple[str, str]:
        """The ends, anticlockwise, of the arc between two points that does not hold a third."""
        first, last, avoided = map(self.points.index, (start, end, other))
        count = len(self.points)
        return (end, start) if (avoided - first) % count < (last - first) % count else (start, end)


def circles_in(relations: Sequence[Relation], at: Placement) -> tuple[Ring, ...]:
    named = {
        relation.circle: dict.fromkeys(relation.circle[1:]) for relation in relations if isinstance(relation, OfCircle)
    }
    rings = []
    for relation in relations:
        if isinstance(relation, OnCircle):
            named[relation.circle][relation.points[0]] = None
        elif isinstance(relation, Circumcentre) and (relation.points[0],) not in named:
            centre, *corners = relation.points
            rings.append(Ring((centre, corners[0]), _round(corners, at[centre], at)))
        elif isinstance(relation, Concyclic):
            rings.append(Ring((), _round(relation.points, relation.centre_on(at), at)))
    return (*(Ring(name, _round(tuple(points), at[name[0]], at)) for name, points in named.items()), *rings)


def turn(ring: Ring, start: str, end: str, at: Placement) -> float:
    """Anticlockwise about the centre, in degrees."""
    return math.degrees(cmath.phase((at[end] - at[ring.centre]) / (at[start] - at[ring.centre]))) % 360


def pairs_on(ring: Ring) -> list[tuple[str, str]]:
    return list(itertools.combinations(sorted(ring.points), 2))


def _round(points: Sequence[str], centre: complex, at: Placement) -> tuple[str, ...]:
    return tuple(sorted(points, key=lambda point: cmath.phase(at[point] - centre)))
