"""What the givens say outright, and how parts add up to wholes."""

import itertools
from collections.abc import Iterator

from chalkproof.geometry.measures import Area, Length, Perimeter
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.relations.lines import Bisects, Midpoint, Perpendicular
from chalkproof.geometry.relations.triangles import RIGHT_ANGLE
from chalkproof.geometry.terms import total
from chalkproof.solving.geometry.structure import Structure
from chalkproof.solving.geometry.theorems.base import ELEMENTARY, HALF, READING_OFF, Use, theorem
from chalkproof.system.language import Words


@theorem(Words("given", "已知"), 0)
def given(figure: Structure) -> Iterator[Use]:
    for equation in figure.given(Equation):
        yield Use(figure.renamed(equation.left), figure.renamed(equation.right))


@theorem(Words("definition of a midpoint", "中点的定义"), READING_OFF)
def midpoint(figure: Structure) -> Iterator[Use]:
    for relation in figure.given(Midpoint):
        yield Use(*relation.halves(), because=(relation,))
        for half in relation.halves():
            yield Use(half, HALF * Length(*relation.groups[1]), because=(relation,))


@theorem(Words("definition of perpendicular lines", "垂直的定义"), READING_OFF)
def perpendicular(figure: Structure) -> Iterator[Use]:
    for relation in figure.given(Perpendicular):
        yield from right_angles_of(relation, figure)


def right_angles_of(relation: Perpendicular, figure: Structure) -> Iterator[Use]:
    first, second = relation.pairs()
    if foot := figure.meeting(first, second):
        for start, end in itertools.product(figure.line(*first), figure.line(*second)):
            if foot not in (start, end):
                yield Use(figure.angle(start, foot, end), RIGHT_ANGLE, because=(relation,))


@theorem(Words("definition of an angle bisector", "角平分线的定义"), READING_OFF)
def bisector(figure: Structure) -> Iterator[Use]:
    for relation in figure.given(Bisects):
        halves = [figure.renamed(half) for half in relation.halves()]
        yield Use(halves[0], halves[1], because=(relation,))
        for half in halves:
            yield Use(half, HALF * figure.angle(*relation.groups[1]), because=(relation,))


@theorem(Words("lengths along a line", "线段的和差"), ELEMENTARY)
def segment_sum(figure: Structure) -> Iterator[Use]:
    for start, middle, end in figure.betweens:
        yield Use(Length(start, end), Length(start, middle) + Length(middle, end))


@theorem(Words("adjacent angles", "角的和差"), ELEMENTARY)
def adjacent_angles(figure: Structure) -> Iterator[Use]:
    for vertex in figure.points:
        rays = figure.rays(vertex)
        for (start, end), middle in itertools.product(itertools.combinations(rays, 2), rays):
            if middle not in (start, end) and end not in figure.line(start, vertex):
                whole = figure.angle(start, vertex, end)
                parts = figure.angle(start, vertex, middle) + figure.angle(middle, vertex, end)
                if figure.suggests(whole, parts):
                    yield Use(whole, parts)


@theorem(Words("definition of perimeter", "周长的定义"), ELEMENTARY)
def perimeter(figure: Structure) -> Iterator[Use]:
    for measure in figure.measures:
        if isinstance(measure, Perimeter):
            yield Use(measure, total(*itertools.starmap(Length, measure.segments())))


@theorem(Words("areas add up", "面积的和差"), ELEMENTARY)
def area_sum(figure: Structure) -> Iterator[Use]:
    for apex, start, foot, end in figure.cevians():
        yield Use(Area(apex, start, end), Area(apex, start, foot) + Area(apex, foot, end))
    for polygon in figure.measures:
        if isinstance(polygon, Area) and len(polygon.points) == 4:
            for first, second in itertools.permutations(figure.triangles, 2):
                one, other = Area(*first), Area(*second)
                if {*first, *second} == {*polygon.points} and figure.suggests(polygon, one + other):
                    yield Use(polygon, one + other)
                elif {*first} ^ {*second} == {*polygon.points} and figure.suggests(polygon, one - other):
                    yield Use(polygon, one - other)
