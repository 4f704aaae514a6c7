"""Any polygon's angles, and regular polygons."""

import itertools
from collections.abc import Iterable, Iterator
from fractions import Fraction

from chalkproof.geometry.measures import Angle, Area, Length, Perimeter
from chalkproof.geometry.relations.base import Predicate
from chalkproof.geometry.relations.polygons import EqualSides, Polygon, Regular, Rhombus, interior_angles, side_lengths
from chalkproof.geometry.relations.triangles import Equilateral
from chalkproof.geometry.terms import Operation, apply, degrees, number, total
from chalkproof.solving.geometry.rings import Ring
from chalkproof.solving.geometry.structure import Structure
from chalkproof.solving.geometry.theorems.base import (
    ELEMENTARY,
    FULL_TURN,
    HALF,
    INTERMEDIATE,
    READING_OFF,
    STRAIGHT_ANGLE,
    TWO,
    Use,
    equal,
    theorem,
    times,
)
from chalkproof.system.language import Words

_FEW_SIDES = 12


@theorem(Words("angle sum of a quadrilateral", "四边形内角和等于360°"), ELEMENTARY + READING_OFF)
def quadrilateral_angle_sum(figure: Structure) -> Iterator[Use]:
    for corners in figure.quadrilaterals:
        yield equal(total(*map(figure.renamed, interior_angles(corners))), FULL_TURN)


@theorem(
    Words("angle sum of a polygon", "多边形内角和定理"),
    ELEMENTARY + READING_OFF,
    Words("A polygon with $n$ sides splits into $n - 2$ triangles.", "$n$边形可以分成$n - 2$个三角形。"),
)
def angle_sum(figure: Structure) -> Iterator[Use]:
    for corners in dict.fromkeys((*(polygon.points for polygon in figure.given(Polygon)), *figure.convex_outlines)):
        if len(corners) > 4:
            angles, whole = total(*map(figure.renamed, interior_angles(corners))), _angle_sum(len(corners))
            if figure.suggests(angles, whole):
                yield equal(angles, whole)


def _angle_sum(count: int) -> Operation:
    return Operation("multiply", (number(count) - TWO, STRAIGHT_ANGLE))


@theorem(Words("interior angle of a regular polygon", "正多边形的内角"), ELEMENTARY)
def regular_angle(figure: Structure) -> Iterator[Use]:
    for shape in figure.given(Regular):
        each = _angle_sum(len(shape.points)) / number(len(shape.points))
        yield from (equal(figure.renamed(angle), each, (shape,)) for angle in interior_angles(shape.points))


@theorem(Words("all its sides are equal", "各边相等"), READING_OFF)
def equal_sides(figure: Structure) -> Iterator[Use]:
    for shape in (*figure.given(EqualSides), *figure.given(Equilateral)):
        sides = side_lengths(shape.points)
        pairs = itertools.combinations(sides, 2) if len(sides) <= _FEW_SIDES else itertools.pairwise(sides)
        yield from (equal(*pair, (shape,)) for pair in pairs)
        if (perimeter := Perimeter(*shape.points)) in figure.measures:
            yield from (equal(perimeter, number(len(sides)) * side, (shape,)) for side in sides)


@theorem(Words("central angle of a regular polygon", "正多边形的中心角"), ELEMENTARY)
def central_angle(figure: Structure) -> Iterator[Use]:
    shapes = (*figure.given(EqualSides), *figure.given(Equilateral), *figure.given(Rhombus))
    for shape, ring in _inscribed(figure, shapes):
        count = len(shape.points)
        for start, end, sides in _drawn_chords(figure, shape):
            if 2 * sides < count:
                angle = times(Fraction(sides), FULL_TURN / number(count))
                yield equal(figure.angle(start, ring.centre, end), angle, (shape,))
            else:
                yield equal(Length(start, end), TWO * ring.radius, (shape,))


def _inscribed(figure: Structure, shapes: Iterable[Predicate]) -> Iterator[tuple[Predicate, Ring]]:
    """Each shape with the circle round it, where that has a centre."""
    pairs = itertools.product(shapes, figure.circles)
    return ((shape, ring) for shape, ring in pairs if ring.centre and set(shape.points) <= set(ring.points))


def _drawn_chords(figure: Structure, shape: Predicate) -> Iterator[tuple[str, str, int]]:
    """Two corners that are joined, and how many sides lie between them the short way round."""
    for (first, start), (last, end) in itertools.combinations(enumerate(shape.points), 2):
        if figure.is_drawn(start, end):
            yield start, end, min(last - first, len(shape.points) - last + first)


@theorem(Words("an angle at a corner of a regular polygon", "正多边形外接圆中的圆周角"), INTERMEDIATE + READING_OFF)
def corner_angle(figure: Structure) -> Iterator[Use]:
    """Each side between its arms subtends 180° / n there."""
    for shape, angle in itertools.product(figure.given(Regular), figure.measures):
        if isinstance(angle, Angle) and set(angle.points) <= set(shape.points):
            start, vertex, end = map(shape.points.index, angle.points)
            count = len(shape.points)
            sides = abs((start - vertex) % count - (end - vertex) % count)
            yield equal(figure.renamed(angle), times(Fraction(sides), STRAIGHT_ANGLE / number(count)), (shape,))


@theorem(Words("a regular polygon and its circumradius", "正多边形的弦与外接圆半径的关系"), INTERMEDIATE)
def regular_chord(figure: Structure) -> Iterator[Use]:
    for shape, ring in _inscribed(figure, figure.given(Regular)):
        for start, end, sides in _drawn_chords(figure, shape):
            half = degrees(number(180 * sides, len(shape.points)))
            yield equal(Length(start, end), TWO * ring.radius * apply("sin", half), (shape,))


@theorem(Words("area of a regular polygon", "正多边形的面积"), INTERMEDIATE)
def regular_area(figure: Structure) -> Iterator[Use]:
    for shape in figure.given(Regular):
        if (area := Area(*shape.points)) in figure.measures:
            count = number(len(shape.points))
            tangent = apply("tan", degrees(number(180, len(shape.points))))
            yield from (
                equal(area, count * side**2 / (number(4) * tangent), (shape,)) for side in side_lengths(shape.points)
            )
            for _, ring in _inscribed(figure, (shape,)):
                sine = apply("sin", degrees(number(360, len(shape.points))))
                yield equal(area, count * HALF * ring.radius**2 * sine, (shape,))
