"""What the givens say outright or by definition, and how parts add up to wholes."""

import itertools
from collections.abc import Iterator

from chalkproof.geometry.measures import Length, Perimeter
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.relations.lines import Bisects, Midpoint, Perpendicular
from chalkproof.geometry.relations.triangles import RIGHT_ANGLE
from chalkproof.geometry.terms import total
from chalkproof.solving.geometry.structure import Structure
from chalkproof.solving.geometry.theorems.base import (
    ELEMENTARY,
    FULL_TURN,
    HALF,
    READING_OFF,
    STANDARD,
    Use,
    equal,
    theorem,
)
from chalkproof.system.language import Words


@theorem(Words("given", "已知"), 0)
def given(figure: Structure) -> Iterator[Use]:
    for equation in figure.stated:
        if isinstance(equation, Equation):
            yield equal(figure.renamed(equation.left), figure.renamed(equation.right))


@theorem(Words("by definition", "由定义"), STANDARD)
def definition(figure: Structure) -> Iterator[Use]:
    """Dearer than any theorem that says the same by name, so that it serves only where there is none."""
    for equation in figure.given(Equation):
        if (origin := figure.origin(equation)) is not equation:
            yield equal(figure.renamed(equation.left), figure.renamed(equation.right), (origin,))


@theorem(Words("definition of a midpoint", "中点的定义"), READING_OFF)
def midpoint(figure: Structure) -> Iterator[Use]:
    for relation in figure.given(Midpoint):
        yield equal(*relation.halves(), because=(relation,))
        for half in relation.halves():
            yield equal(half, HALF * Length(*relation.groups[1]), because=(relation,))


@theorem(Words("definition of perpendicular lines", "垂直的定义"), READING_OFF)
def perpendicular(figure: Structure) -> Iterator[Use]:
    for relation in figure.given(Perpendicular):
        if figure.origin(relation) is relation or not figure.is_radius(*relation.pairs()[0]):
            yield from (Use(square, (relation,)) for square in right_angles_of(relation, figure))


def right_angles_of(relation: Perpendicular, figure: Structure) -> Iterator[Equation]:
    first, second = relation.pairs()
    if foot := figure.meeting(first, second):
        arms = ([end for end in figure.ends(*pair) if end != foot] for pair in (first, second))
        yield from (Equation(figure.angle(start, foot, end), RIGHT_ANGLE) for start, end in itertools.product(*arms))


@theorem(Words("definition of an angle bisector", "角平分线的定义"), READING_OFF)
def bisector(figure: Structure) -> Iterator[Use]:
    for relation in figure.given(Bisects):
        halves = [figure.renamed(half) for half in relation.halves()]
        yield equal(halves[0], halves[1], because=(relation,))
        for half in halves:
            yield equal(half, HALF * figure.angle(*relation.groups[1]), because=(relation,))


@theorem(Words("distance from a point to a line", "点到直线的距离的定义"), READING_OFF)
def distance(figure: Structure) -> Iterator[Use]:
    for measure in figure.distances:
        point, start, end = measure.points
        for foot, square in figure.feet(point, (start, end)):
            yield equal(measure, Length(point, foot), needs=(square,))


@theorem(Words("lengths along a line", "线段的和差"), ELEMENTARY)
def segment_sum(figure: Structure) -> Iterator[Use]:
    for start, middle, end in figure.betweens:
        yield equal(Length(start, end), Length(start, middle) + Length(middle, end))


@theorem(Words("adjacent angles", "角的和差"), ELEMENTARY)
def adjacent_angles(figure: Structure) -> Iterator[Use]:
    for vertex, (start, middle, end) in _fans(figure):
        for first, between, last in ((start, middle, end), (middle, end, start), (end, start, middle)):
            whole = figure.angle(first, vertex, last)
            parts = figure.angle(first, vertex, between) + figure.angle(between, vertex, last)
            if figure.suggests(whole, parts):
                yield equal(whole, parts)


@theorem(Words("angles at a point", "周角等于360°"), ELEMENTARY)
def full_turn(figure: Structure) -> Iterator[Use]:
    for vertex, (a, b, c) in _fans(figure):
        angles = total(figure.angle(a, vertex, b), figure.angle(b, vertex, c), figure.angle(c, vertex, a))
        if figure.suggests(angles, FULL_TURN):
            yield equal(angles, FULL_TURN)


def _fans(figure: Structure) -> Iterator[tuple[str, tuple[str, str, str]]]:
    """Three rays from a point. No two may look to be in line: which way they add up would assume that they are."""
    for vertex in figure.points:
        for rays in itertools.combinations(figure.rays(vertex), 3):
            if not any(figure.look_parallel((vertex, a), (vertex, b)) for a, b in itertools.combinations(rays, 2)):
                yield vertex, rays


@theorem(Words("definition of perimeter", "周长的定义"), ELEMENTARY)
def perimeter(figure: Structure) -> Iterator[Use]:
    for measure in figure.measures:
        if isinstance(measure, Perimeter):
            yield equal(measure, total(*itertools.starmap(Length, measure.segments())))
