"""What can be measured on a circle: its radius, its arcs and their regions."""

import cmath
import math
from abc import abstractmethod
from typing import ClassVar

from chalkproof.geometry.measures import Angle, Area, Length, Measure, Pair
from chalkproof.geometry.signatures import ARC_SIZE, CIRCLE_SIZE, PAIR_SIZE, Group, Groups, Signed, Sizes
from chalkproof.geometry.terms import Operation, Placement, Term, degrees, number

PI = Operation("pi")
_RADIUS = "radius "


def is_radius(name: str) -> bool:
    """Whether an entry of a placement is the radius of a circle."""
    return name.startswith(_RADIUS)


def radius_of(circle: Group) -> Measure:
    return Radius(circle) if len(circle) == 1 else Length(*circle)


class CircleMeasure(Measure, Signed):
    """Written as a name and groups of points, of which the last is the circle."""

    sizes: ClassVar[Sizes] = (CIRCLE_SIZE,)

    def __init__(self, *groups: Group) -> None:
        self.groups: Groups = groups
        self.circle = groups[-1]
        self.centre = self.circle[0]
        super().__init__(*(point for group in groups for point in group))

    def _spelling(self) -> tuple[str, ...]:
        return (*(point for group in self.groups[:-1] for point in min(group, group[::-1])), "", *self.circle)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.points, *radius_of(self.circle).names)))

    def segments(self) -> tuple[Pair, ...]:
        return ()

    def formal(self) -> str:
        return self.written(self.groups)


class Radius(CircleMeasure):
    example = "radius(O)"
    description = "the radius of the circle with centre O"
    dimension = 1

    def __init__(self, circle: Group) -> None:
        super().__init__(circle)
        self.entry = _RADIUS + self.centre

    @property
    def names(self) -> tuple[str, ...]:
        return (self.centre, self.entry)

    def value(self, at: Placement) -> float:
        return at[self.entry].real

    def latex(self) -> str:
        return f"r_{{{self.centre}}}"


class Derived(CircleMeasure):
    """A measure that a formula gives in simpler ones."""

    @abstractmethod
    def formula(self, at: Placement) -> Term:
        """`at` tells only the arrangement: whether an arc is more than half of its circle."""

    def value(self, at: Placement) -> float:
        return self.formula(at).value(at)


class DiameterLength(Derived):
    example = "diameter_length(O)"
    description = "the length of a diameter of circle O"
    dimension = 1

    def formula(self, at: Placement) -> Term:
        return number(2) * radius_of(self.circle)

    def latex(self) -> str:
        return f"d_{{{self.letters}}}"


class Circumference(Derived):
    example = "circumference(O)"
    description = "the circumference of circle O"
    dimension = 1

    def formula(self, at: Placement) -> Term:
        return number(2) * PI * radius_of(self.circle)

    def latex(self) -> str:
        return rf"C_{{\odot {self.letters}}}"


class CircleArea(Derived):
    example = "circle_area(O)"
    description = "the area of circle O"
    dimension = 2

    def formula(self, at: Placement) -> Term:
        return PI * radius_of(self.circle) ** 2

    def latex(self) -> str:
        return rf"S_{{\odot {self.letters}}}"


class Arc(Derived):
    example = "arc_angle(AB, O)"
    description = "the minor arc AB of circle O, in degrees; ACB in place of AB is the arc through C, here and below"
    sizes: ClassVar[Sizes] = (ARC_SIZE, CIRCLE_SIZE)
    is_angle = True

    @property
    def ends(self) -> Pair:
        return self.groups[0][0], self.groups[0][-1]

    @property
    def central_angle(self) -> Angle:
        return Angle(self.ends[0], self.centre, self.ends[1])

    def sweep(self, at: Placement) -> float:
        """The turn from its first end to its last, in degrees, anticlockwise when positive."""
        start, *others = (at[point] - at[self.centre] for point in self.groups[0])
        turns = [math.degrees(cmath.phase(other / start)) for other in others]
        if len(turns) == 1:
            return turns[0]
        through, end = (turn % 360 for turn in turns)
        return end if through < end else end - 360

    def value(self, at: Placement) -> float:
        return abs(self.sweep(at))

    def formula(self, at: Placement) -> Term:
        return degrees(360) - self.central_angle if self.value(at) > 180 + 1e-6 else self.central_angle

    def latex(self) -> str:
        return rf"\overset{{\frown}}{{{''.join(self.groups[0])}}}"


class MajorArc(Arc):
    example = "major_arc_angle(AB, O)"
    description = "the major arc AB of circle O, in degrees"
    sizes = (PAIR_SIZE, CIRCLE_SIZE)

    def sweep(self, at: Placement) -> float:
        minor = super().sweep(at)
        return minor - math.copysign(360, minor)

    def latex(self) -> str:
        return rf"\overset{{\frown}}{{{self.ends[0]}m{self.ends[1]}}}"


class OfArc(Derived):
    """A measure of an arc, or of a region that the arc bounds."""

    sizes = (ARC_SIZE, CIRCLE_SIZE)

    @property
    def arc(self) -> Arc:
        return Arc(*self.groups)

    @property
    def share(self) -> Term:
        """How much of the circle the arc is."""
        return self.arc / degrees(360)


class ArcLength(OfArc):
    example = "arc_length(AB, O)"
    description = "the length of the minor arc AB of circle O"
    dimension = 1

    def formula(self, at: Placement) -> Term:
        return self.share * number(2) * PI * radius_of(self.circle)

    def latex(self) -> str:
        return f"l_{{{''.join(self.groups[0])}}}"


class SectorArea(OfArc):
    example = "sector_area(AB, O)"
    description = "the area of the sector of circle O on the minor arc AB"
    dimension = 2

    def formula(self, at: Placement) -> Term:
        return self.share * PI * radius_of(self.circle) ** 2

    def segments(self) -> tuple[Pair, ...]:
        return self.arc.central_angle.segments()

    def latex(self) -> str:
        return f"S_{{{self.centre}{self.arc.latex()}}}"


class SegmentArea(OfArc):
    example = "segment_area(AB, O)"
    description = "the area between the minor arc AB of circle O and its chord"
    dimension = 2

    def formula(self, at: Placement) -> Term:
        sector, triangle = SectorArea(*self.groups), Area(self.centre, *self.arc.ends)
        return sector + triangle if self.arc.value(at) > 180 else sector - triangle

    def segments(self) -> tuple[Pair, ...]:
        return (self.arc.ends,)

    def latex(self) -> str:
        return f"S_{{{self.arc.latex()}}}"


CIRCLE_MEASURES: tuple[type[CircleMeasure], ...] = (
    Radius,
    DiameterLength,
    Circumference,
    CircleArea,
    Arc,
    MajorArc,
    ArcLength,
    SectorArea,
    SegmentArea,
)
