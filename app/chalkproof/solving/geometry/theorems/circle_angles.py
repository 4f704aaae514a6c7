"""Angles and arcs in a circle."""

import itertools
import math
from collections.abc import Iterator

from chalkproof.geometry.circle_measures import Arc
from chalkproof.geometry.measures import Length
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.circles import Diameter
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.relations.triangles import RIGHT_ANGLE
from chalkproof.geometry.terms import Term, total
from chalkproof.solving.geometry.rings import Ring, pairs_on, turn
from chalkproof.solving.geometry.structure import Structure
from chalkproof.solving.geometry.theorems.base import (
    ELEMENTARY,
    FULL_TURN,
    HALF,
    READING_OFF,
    STANDARD,
    STRAIGHT_ANGLE,
    TWO,
    Use,
    equal,
    theorem,
)
from chalkproof.solving.geometry.theorems.circles import (
    centred,
    chords,
    contacts,
    crossing_chords,
    derived_measures,
    tangents_and_secants,
)
from chalkproof.system.language import Words

# Beyond this many points on a circle, only arcs between neighbours are added up.
_FEW_POINTS = 8


class _Arcs:
    """The arcs of one circle, written as arcs if the problem speaks of those, or else as angles at the centre."""

    def __init__(self, figure: Structure, ring: Ring) -> None:
        self._figure, self.ring = figure, ring
        self.named = [arc for arc in derived_measures(figure) if isinstance(arc, Arc) and arc.circle == ring.name]
        self._by_ends = {self.ends_of(arc): arc for arc in reversed(self.named)}
        self.are_spoken_of = any(arc in figure.measures for arc in self.named)

    def ends_of(self, arc: Arc) -> tuple[str, str]:
        return arc.ends if arc.sweep(self._figure.at) > 0 else (arc.ends[1], arc.ends[0])

    def is_half(self, start: str, end: str) -> bool:
        return self.ring.centre in self._figure.line(start, end)

    def is_major(self, start: str, end: str) -> bool:
        return turn(self.ring, start, end, self._figure.at) > 180 + 1e-6

    def between(self, start: str, end: str) -> Term:
        """Anticlockwise."""
        if self.are_spoken_of and (start, end) in self._by_ends:
            return self._by_ends[start, end]
        if self.is_half(start, end):
            return STRAIGHT_ANGLE
        if self.is_major(start, end):
            return FULL_TURN - self.between(end, start)
        if self.are_spoken_of and not math.isclose(turn(self.ring, start, end, self._figure.at), 180):
            return Arc((min(start, end), max(start, end)), self.ring.name)
        return self._figure.angle(start, self.ring.centre, end)

    def facing(self, start: str, end: str, other: str) -> Term:
        """The arc between two points that does not hold a third."""
        return self.between(*self.ring.arc_without(start, end, other))


def _arcs_in(figure: Structure) -> list[_Arcs]:
    return [_Arcs(figure, ring) for ring in centred(figure)]


def _inscribed(figure: Structure, ring: Ring, undrawn: int = 0) -> Iterator[tuple[str, str, str]]:
    for (start, end), vertex in itertools.product(pairs_on(ring), ring.points):
        if vertex not in (start, end) and figure.is_drawn(vertex, start) + figure.is_drawn(vertex, end) >= 2 - undrawn:
            yield start, vertex, end


@theorem(Words("an arc measures its angle at the centre", "弧的度数等于它所对的圆心角的度数"), READING_OFF)
def arc_and_angle(figure: Structure) -> Iterator[Use]:
    for arcs in _arcs_in(figure):
        minor = (
            (arcs.between(*pair) for pair in itertools.permutations(arcs.ring.points, 2)) if arcs.are_spoken_of else ()
        )
        for arc in dict.fromkeys((*arcs.named, *minor)):
            if isinstance(arc, Arc):
                yield equal(arc, STRAIGHT_ANGLE if arcs.is_half(*arc.ends) else figure.renamed(arc.formula(figure.at)))


@theorem(Words("arcs add up", "弧的和差"), ELEMENTARY)
def arc_sum(figure: Structure) -> Iterator[Use]:
    for arcs in _arcs_in(figure):
        points = arcs.ring.points
        if not arcs.are_spoken_of or len(points) > _FEW_POINTS:
            continue
        for a, b, c in itertools.combinations(points, 3):
            turns = ((a, b, c), (b, c, a), (c, a, b))
            for start, middle, end in turns:
                if isinstance(whole := arcs.between(start, end), Arc) or not arcs.is_major(start, end):
                    yield equal(whole, arcs.between(start, middle) + arcs.between(middle, end))
            if all(isinstance(arcs.between(start, end), Arc) for start, end, _ in turns):
                yield equal(total(*(arcs.between(start, end) for start, end, _ in turns)), FULL_TURN)


@theorem(
    Words("angle at the centre", "圆周角定理"),
    ELEMENTARY,
    Words(
        "An angle at the circumference is half the angle at the centre on the same arc.",
        "圆周角等于它所对的弧上的圆心角的一半。",
    ),
)
def inscribed_angle(figure: Structure) -> Iterator[Use]:
    for arcs in _arcs_in(figure):
        for start, vertex, end in _inscribed(figure, arcs.ring):
            if not arcs.is_half(start, end):
                yield equal(figure.angle(start, vertex, end), HALF * arcs.facing(start, end, vertex))


@theorem(Words("angle in a semicircle", "直径所对的圆周角是直角"), READING_OFF)
def semicircle(figure: Structure) -> Iterator[Use]:
    for ring in centred(figure):
        for start, vertex, end in _inscribed(figure, ring, undrawn=1):
            if ring.centre in figure.line(start, end):
                diameter = figure.as_given(Diameter(((start, end), ring.name)))
                yield equal(figure.angle(start, vertex, end), RIGHT_ANGLE, (diameter,))


@theorem(Words("a right angle at the circumference stands on a diameter", "90°的圆周角所对的弦是直径"), ELEMENTARY)
def chord_is_diameter(figure: Structure) -> Iterator[Use]:
    for ring, (corner, start, end, square) in itertools.product(centred(figure), figure.right_corners):
        if {corner, start, end} <= set(ring.points) and ring.centre not in figure.line(start, end):
            yield equal(Length(start, end), TWO * ring.radius, needs=(square,))


def _on_one_chord(figure: Structure, is_same_side: bool) -> Iterator[tuple[Term, Term]]:
    for ring in figure.circles:
        angles = _inscribed(figure, ring, undrawn=len(ring.points) < _FEW_POINTS - 2)
        for (start, end), group in itertools.groupby(angles, key=lambda angle: (angle[0], angle[2])):
            for one, other in itertools.combinations([vertex for _, vertex, _ in group], 2):
                if (figure.is_left_of(one, start, end) == figure.is_left_of(other, start, end)) == is_same_side:
                    yield figure.angle(start, one, end), figure.angle(start, other, end)


@theorem(Words("angles in the same segment", "同弧所对的圆周角相等"), ELEMENTARY)
def same_segment(figure: Structure) -> Iterator[Use]:
    return (equal(first, second) for first, second in _on_one_chord(figure, True))


@theorem(Words("opposite angles of a cyclic quadrilateral", "圆内接四边形的对角互补"), ELEMENTARY)
def cyclic_quadrilateral(figure: Structure) -> Iterator[Use]:
    return (equal(first + second, STRAIGHT_ANGLE) for first, second in _on_one_chord(figure, False))


@theorem(Words("equal chords and equal arcs", "弧、弦、圆心角的关系"), ELEMENTARY)
def equal_chords(figure: Structure) -> Iterator[Use]:
    minor = [
        (arcs, Length(*chord), arcs.between(*(chord[::-1] if arcs.is_major(*chord) else chord)))
        for arcs in _arcs_in(figure)
        for chord in chords(figure, arcs.ring)
        if not arcs.is_half(*chord)
    ]
    for (one, chord, arc), (other, next_chord, next_arc) in itertools.combinations(minor, 2):
        if figure.suggests(chord, next_chord) and figure.suggests(arc, next_arc):
            radii = () if one is other else (Equation(one.ring.radius, other.ring.radius),)
            yield equal(arc, next_arc, needs=(Equation(chord, next_chord), *radii))
            yield equal(chord, next_chord, needs=(Equation(arc, next_arc), *radii))


def _tangent_angles(figure: Structure, ring: Ring) -> Iterator[tuple[Term, tuple[str, str], Relation]]:
    """Each angle between a tangent and a chord, the anticlockwise ends of the arc inside it, and its grounds."""
    for (point, line, ground), end in itertools.product(contacts(figure, ring), ring.points):
        for arm in (line[0], line[-1]):
            if point not in (arm, end) and figure.is_drawn(point, end) and ring.centre not in figure.line(point, end):
                ends = (point, end) if figure.is_left_of(ring.centre, point, arm) else (end, point)
                yield figure.angle(arm, point, end), ends, ground


@theorem(Words("alternate segment theorem", "弦切角定理"), ELEMENTARY)
def alternate_segment(figure: Structure) -> Iterator[Use]:
    for ring in centred(figure):
        for angle, ends, ground in _tangent_angles(figure, ring):
            for start, vertex, end in _inscribed(figure, ring):
                if ring.arc_without(start, end, vertex) == ends:
                    yield equal(angle, figure.angle(start, vertex, end), needs=(ground,))


@theorem(Words("the angle between a tangent and a chord is half its arc", "弦切角等于它所夹的弧的度数的一半"), STANDARD)
def tangent_and_chord(figure: Structure) -> Iterator[Use]:
    for arcs in _arcs_in(figure):
        for angle, ends, ground in _tangent_angles(figure, arcs.ring):
            yield equal(angle, HALF * arcs.between(*ends), needs=(ground,))


@theorem(Words("the angle between two chords is half the sum of its arcs", "圆内角等于所夹两弧度数和的一半"), STANDARD)
def between_chords(figure: Structure) -> Iterator[Use]:
    for arcs in _arcs_in(figure):
        for point, first, second in crossing_chords(figure, arcs.ring, is_inside=True):
            for (a, b), (c, d) in itertools.product((first, first[::-1]), (second, second[::-1])):
                yield equal(figure.angle(a, point, c), HALF * (arcs.facing(a, c, b) + arcs.facing(b, d, a)))


@theorem(
    Words("an angle outside a circle is half the difference of its arcs", "圆外角等于所夹两弧度数差的一半"), STANDARD
)
def outside_angle(figure: Structure) -> Iterator[Use]:
    for arcs in _arcs_in(figure):
        for point, (a, b), (c, d) in crossing_chords(figure, arcs.ring, is_inside=False):
            yield equal(figure.angle(a, point, c), HALF * (arcs.facing(b, d, a) - arcs.facing(a, c, b)))
        for point, (touch, _, ground), (near, far) in tangents_and_secants(figure, arcs.ring):
            difference = arcs.facing(touch, far, near) - arcs.facing(touch, near, far)
            yield equal(figure.angle(touch, point, near), HALF * difference, needs=(ground,))
