"""Lengths in a circle: radii, chords, tangents and secants, and the formulae for its parts."""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

from chalkproof.geometry.circle_measures import (
    ArcLength,
    CircleArea,
    CircleMeasure,
    Circumference,
    Derived,
    DiameterLength,
    SectorArea,
    SegmentArea,
)
from chalkproof.geometry.measures import Area, Length
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.circles import Circumscribed, Tangent, TangentAt, TouchOutside
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.relations.polygons import side_lengths
from chalkproof.geometry.relations.triangles import RIGHT_ANGLE
from chalkproof.geometry.terms import apply, total
from chalkproof.solving.geometry.rings import Ring, pairs_on
from chalkproof.solving.geometry.structure import Structure
from chalkproof.solving.geometry.theorems.base import (
    ADVANCED,
    ELEMENTARY,
    HALF,
    READING_OFF,
    STANDARD,
    TWO,
    Theorem,
    Use,
    equal,
    theorem,
)
from chalkproof.system.language import Words


class Contact(NamedTuple):
    """A line that looks to touch a circle at `point`, and the relation that says it does."""

    point: str
    line: tuple[str, ...]
    ground: Relation


def centred(figure: Structure) -> list[Ring]:
    return [ring for ring in figure.circles if ring.centre]


def contacts(figure: Structure, ring: Ring) -> Iterator[Contact]:
    touching = [
        given for given in figure.relations if isinstance(given, Tangent | TangentAt) and given.circle == ring.name
    ]
    for line in figure.lines:
        for point, square in figure.feet(ring.centre, (line[0], line[-1])) if ring.centre not in line else ():
            if point in ring.points:
                stated = (given for given in touching if set(given.groups[-2]) <= set(line))
                yield Contact(point, line, next(stated, square))


def chords(figure: Structure, ring: Ring) -> list[tuple[str, str]]:
    return [chord for chord in pairs_on(ring) if figure.is_drawn(*chord)]


@theorem(Words("radii of one circle", "同圆的半径相等"), READING_OFF)
def radii(figure: Structure) -> Iterator[Use]:
    for ring in centred(figure):
        yield from (equal(Length(ring.centre, a), Length(ring.centre, b)) for a, b in pairs_on(ring))
        spokes = (Length(ring.centre, point) for point in ring.points)
        yield from (equal(spoke, ring.radius) for spoke in spokes if spoke != ring.radius)


@theorem(Words("a diameter is twice the radius", "直径是半径的两倍"), READING_OFF)
def diameters(figure: Structure) -> Iterator[Use]:
    for ring in centred(figure):
        for chord in pairs_on(ring):
            if ring.centre in figure.line(*chord):
                spokes = (ring.radius, *(Length(ring.centre, point) for point in ring.points))
                yield from (equal(Length(*chord), TWO * spoke) for spoke in spokes)


@theorem(
    Words("the perpendicular from the centre bisects a chord", "垂径定理"),
    READING_OFF,
    Words(
        "Half the chord, its distance from the centre and a radius make a right-angled triangle.",
        "半弦、弦心距和半径构成直角三角形。",
    ),
)
def bisected_chord(figure: Structure) -> Iterator[Use]:
    for ring in centred(figure):
        for start, end in chords(figure, ring):
            for foot, square in figure.feet(ring.centre, (start, end)):
                halves = Equation(Length(start, foot), Length(foot, end))
                yield Use(halves, needs=(square,))
                yield equal(
                    figure.angle(start, ring.centre, foot), figure.angle(foot, ring.centre, end), needs=(square,)
                )
                yield Use(square, needs=(halves,))
                yield from (
                    equal(half, HALF * Length(start, end), needs=(square,)) for half in (halves.left, halves.right)
                )


@theorem(Words("equal chords are equally far from the centre", "等弦的弦心距相等"), ELEMENTARY)
def equidistant_chords(figure: Structure) -> Iterator[Use]:
    for ring in centred(figure):
        feet = [(chord, *foot) for chord in chords(figure, ring) for foot in figure.feet(ring.centre, chord)]
        for (first, near, square), (second, far, other) in itertools.combinations(feet, 2):
            lengths = Equation(Length(*first), Length(*second))
            if near != far and figure.suggests(lengths.left, lengths.right):
                distances = Equation(Length(ring.centre, near), Length(ring.centre, far))
                yield Use(lengths, needs=(square, other, distances))
                yield Use(distances, needs=(square, other, lengths))


@theorem(Words("a tangent is perpendicular to the radius", "切线的性质"), READING_OFF)
def tangent_and_radius(figure: Structure) -> Iterator[Use]:
    for ring in centred(figure):
        for point, line, ground in contacts(figure, ring):
            for end in (line[0], line[-1]) if not isinstance(ground, Equation) else ():
                if end != point:
                    yield equal(figure.angle(ring.centre, point, end), RIGHT_ANGLE, (ground,))


@theorem(Words("tangents from one point", "切线长定理"), ELEMENTARY)
def equal_tangents(figure: Structure) -> Iterator[Use]:
    for ring in centred(figure):
        for first, second in itertools.combinations(contacts(figure, ring), 2):
            if outside := next((point for point in first.line if point in second.line), None):
                needs = (first.ground, second.ground)
                yield equal(Length(outside, first.point), Length(outside, second.point), needs=needs)
                if figure.is_drawn(outside, ring.centre):
                    halves = [figure.angle(contact.point, outside, ring.centre) for contact in (first, second)]
                    yield equal(halves[0], halves[1], needs=needs)
                    whole = figure.angle(first.point, outside, second.point)
                    yield from (equal(half, HALF * whole, needs=needs) for half in halves)


def crossing_chords(
    figure: Structure, ring: Ring, is_inside: bool
) -> Iterator[tuple[str, tuple[str, str], tuple[str, str]]]:
    """Where two chords meet, inside the circle or produced outside it, and each chord with its nearer end first."""
    for first, second in itertools.combinations(chords(figure, ring), 2):
        point = figure.meeting(first, second)
        if (
            point
            and point not in ring.points
            and point != ring.centre
            and (point in figure.inside(*first)) == is_inside
        ):
            yield point, nearer_first(figure, point, first), nearer_first(figure, point, second)


def nearer_first(figure: Structure, point: str, chord: tuple[str, str]) -> tuple[str, str]:
    return (chord[1], chord[0]) if chord[1] in figure.inside(point, chord[0]) else chord


def _products(is_inside: bool, name: Words, note: Words) -> Theorem:
    def uses(figure: Structure) -> Iterator[Use]:
        for ring in figure.circles:
            for point, (a, b), (c, d) in crossing_chords(figure, ring, is_inside):
                yield equal(Length(point, a) * Length(point, b), Length(point, c) * Length(point, d))

    return Theorem(name, STANDARD, uses, note)


intersecting_chords = _products(
    True,
    Words("intersecting chords", "相交弦定理"),
    Words("Multiply the two pieces of each chord.", "每条弦被交点分成的两段相乘。"),
)
intersecting_secants = _products(
    False,
    Words("intersecting secants", "割线定理"),
    Words("Both lengths are measured from the outside point.", "两段长度都从圆外的交点量起。"),
)


def tangents_and_secants(figure: Structure, ring: Ring) -> Iterator[tuple[str, Contact, tuple[str, str]]]:
    for contact, chord in itertools.product(contacts(figure, ring), chords(figure, ring)):
        point = next((point for point in contact.line if point in figure.line(*chord)), None)
        if point and point not in ring.points:
            yield point, contact, nearer_first(figure, point, chord)


@theorem(Words("tangent and secant", "切割线定理"), STANDARD)
def tangent_and_secant(figure: Structure) -> Iterator[Use]:
    for ring in centred(figure):
        for point, contact, (near, far) in tangents_and_secants(figure, ring):
            product = Length(point, near) * Length(point, far)
            yield equal(Length(point, contact.point) ** 2, product, needs=(contact.ground,))


@theorem(Words("circles that touch", "相切两圆的圆心距"), ELEMENTARY)
def touching_circles(figure: Structure) -> Iterator[Use]:
    for given in figure.given(TouchOutside):
        yield equal(Length(given.points[0], given.centre), given.gap(), (given,))


@theorem(Words("a polygon round a circle", "圆外切多边形的性质"), STANDARD)
def incircle(figure: Structure) -> Iterator[Use]:
    for given in figure.given(Circumscribed):
        sides = side_lengths(given.groups[0])
        yield equal(Area(*given.groups[0]), HALF * total(*sides) * given.radius, (given,))
        if len(sides) == 4:
            yield equal(sides[0] + sides[2], sides[1] + sides[3], (given,))


@theorem(Words("sine rule, with the circumradius", "正弦定理（外接圆半径）"), ADVANCED + ELEMENTARY)
def circumradius(figure: Structure) -> Iterator[Use]:
    for ring, (vertex, start, end) in itertools.product(centred(figure), figure.corners):
        if {vertex, start, end} <= set(ring.points):
            ratio = Length(start, end) / apply("sin", figure.angle(start, vertex, end))
            yield equal(TWO * ring.radius, ratio, triangles=((vertex, start, end),))


def derived_measures(figure: Structure) -> list[Derived]:
    """Those that the problem names, and those that their formulae name."""
    found = [measure for measure in figure.measures if isinstance(measure, Derived)]
    for measure in found:
        inner = measure.formula(figure.at).quantities()
        found += [other for other in inner if isinstance(other, Derived) and other not in found]
    return found


def _formula(kind: type[CircleMeasure], name: Words) -> Theorem:
    def uses(figure: Structure) -> Iterator[Use]:
        for measure in derived_measures(figure):
            if isinstance(measure, kind):
                yield equal(measure, figure.renamed(measure.formula(figure.at)))

    return Theorem(name, ELEMENTARY, uses)


FORMULAE = (
    _formula(DiameterLength, Words("a diameter is twice the radius", "直径是半径的两倍")),
    _formula(Circumference, Words("circumference of a circle", "圆的周长公式")),
    _formula(CircleArea, Words("area of a circle", "圆的面积公式")),
    _formula(ArcLength, Words("length of an arc", "弧长公式")),
    _formula(SectorArea, Words("area of a sector", "扇形的面积公式")),
    _formula(SegmentArea, Words("a segment is a sector and a triangle", "弓形的面积")),
)
