"""The special quadrilaterals: what each has, and what makes a quadrilateral one of them."""

import itertools
from collections.abc import Iterator

from chalkproof.geometry.measures import Length, Perimeter
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.relations.lines import Parallel, Perpendicular
from chalkproof.geometry.relations.polygons import Parallelogram, Rectangle, Rhombus, Shape, Square
from chalkproof.geometry.relations.triangles import RIGHT_ANGLE
from chalkproof.geometry.terms import Term, number
from chalkproof.solving.geometry.structure import Corners4, Structure, turns_of
from chalkproof.solving.geometry.theorems.base import (
    ELEMENTARY,
    HALF,
    READING_OFF,
    STANDARD,
    TWO,
    Use,
    equal,
    theorem,
)
from chalkproof.solving.geometry.theorems.definitions import right_angles_of
from chalkproof.system.language import Words


def shapes(figure: Structure, kind: type[Shape]) -> Iterator[tuple[Shape, Corners4]]:
    """The quadrilaterals that look to be of a kind, each with the relation that says so."""
    for corners in figure.parallelograms:
        a, b, c, d = corners
        is_square = figure.suggests(Length(a, c), Length(b, d))
        is_equal = figure.suggests(Length(a, b), Length(b, c))
        if {Parallelogram: True, Rectangle: is_square, Rhombus: is_equal, Square: is_square and is_equal}[kind]:
            shape = figure.as_given(kind((corners,)))
            a, b, c, d = shape.points
            yield shape, (a, b, c, d)


def _unproved(figure: Structure, kind: type[Shape]) -> Iterator[tuple[Shape, Corners4]]:
    return ((shape, corners) for shape, corners in shapes(figure, kind) if not figure.is_given(shape))


def _parallelograms(figure: Structure) -> Iterator[tuple[Shape, Corners4]]:
    """A quadrilateral may be shown to be a rectangle or a rhombus without being shown to be a parallelogram first."""
    return itertools.chain(shapes(figure, Parallelogram), _unproved(figure, Rectangle), _unproved(figure, Rhombus))


def parallel(figure: Structure, first: tuple[str, str], second: tuple[str, str]) -> Parallel:
    return figure.as_given(Parallel((first, second)))


@theorem(Words("opposite sides of a parallelogram are parallel", "平行四边形的对边平行"), READING_OFF)
def parallel_sides(figure: Structure) -> Iterator[Use]:
    for shape, (a, b, c, d) in _parallelograms(figure):
        yield Use(parallel(figure, (a, b), (d, c)), needs=(shape,))
        yield Use(parallel(figure, (a, d), (b, c)), needs=(shape,))


@theorem(Words("opposite sides of a parallelogram", "平行四边形的对边相等"), READING_OFF)
def opposite_sides(figure: Structure) -> Iterator[Use]:
    for shape, (a, b, c, d) in _parallelograms(figure):
        yield equal(Length(a, b), Length(c, d), needs=(shape,))
        yield equal(Length(a, d), Length(b, c), needs=(shape,))
        if (perimeter := Perimeter(a, b, c, d)) in figure.measures:
            for first, second, third, _ in turns_of((a, b, c, d)):
                yield equal(perimeter, TWO * (Length(first, second) + Length(second, third)), needs=(shape,))


@theorem(Words("opposite angles of a parallelogram", "平行四边形的对角相等"), ELEMENTARY)
def opposite_angles(figure: Structure) -> Iterator[Use]:
    for shape, corners in _parallelograms(figure):
        for a, b, c, d in turns_of(corners)[:2]:
            yield equal(figure.angle(d, a, b), figure.angle(b, c, d), needs=(shape,))


@theorem(Words("the diagonals of a parallelogram bisect each other", "平行四边形的对角线互相平分"), ELEMENTARY)
def bisecting_diagonals(figure: Structure) -> Iterator[Use]:
    for shape, (a, b, c, d) in _parallelograms(figure):
        if centre := figure.meeting((a, c), (b, d)):
            for start, end in ((a, c), (b, d)):
                yield equal(Length(start, centre), Length(centre, end), needs=(shape,))
                for corner in (start, end):
                    yield equal(Length(corner, centre), HALF * Length(start, end), needs=(shape,))


@theorem(Words("angles of a rectangle", "矩形的四个角都是直角"), READING_OFF)
def rectangle_angles(figure: Structure) -> Iterator[Use]:
    for shape, corners in shapes(figure, Rectangle):
        yield from (equal(figure.angle(d, a, b), RIGHT_ANGLE, needs=(shape,)) for a, b, _, d in turns_of(corners))


@theorem(
    Words("the diagonals of a rectangle are equal and bisect each other", "矩形的对角线相等且互相平分"), ELEMENTARY
)
def rectangle_diagonals(figure: Structure) -> Iterator[Use]:
    for shape, corners in shapes(figure, Rectangle):
        a, b, c, d = corners
        yield equal(Length(a, c), Length(b, d), needs=(shape,))
        if centre := figure.meeting((a, c), (b, d)):
            for first, second, _, _ in turns_of(corners):
                yield equal(Length(centre, first), Length(centre, second), needs=(shape,))


@theorem(Words("sides of a rhombus", "菱形的四条边相等"), READING_OFF)
def rhombus_sides(figure: Structure) -> Iterator[Use]:
    for shape, corners in shapes(figure, Rhombus):
        for a, b, c, _ in turns_of(corners):
            yield equal(Length(a, b), Length(b, c), needs=(shape,))
            if (perimeter := Perimeter(*corners)) in figure.measures:
                yield equal(perimeter, number(4) * Length(a, b), needs=(shape,))


@theorem(Words("the diagonals of a rhombus are perpendicular", "菱形的对角线互相垂直"), ELEMENTARY)
def rhombus_diagonals(figure: Structure) -> Iterator[Use]:
    for shape, (a, b, c, d) in shapes(figure, Rhombus):
        diagonals = figure.as_given(Perpendicular(((a, c), (b, d))))
        yield from (Use(claim, needs=(shape,)) for claim in (diagonals, *right_angles_of(diagonals, figure)))


@theorem(Words("a diagonal of a rhombus bisects its angles", "菱形的对角线平分一组对角"), ELEMENTARY)
def rhombus_bisectors(figure: Structure) -> Iterator[Use]:
    for shape, corners in shapes(figure, Rhombus):
        for a, b, c, d in turns_of(corners):
            if figure.is_drawn(a, c):
                halves = figure.angle(b, a, c), figure.angle(d, a, c)
                yield equal(*halves, needs=(shape,))
                yield from (equal(half, HALF * figure.angle(b, a, d), needs=(shape,)) for half in halves)


@theorem(Words("both pairs of opposite sides are parallel", "两组对边分别平行的四边形是平行四边形"), ELEMENTARY)
def by_parallel_sides(figure: Structure) -> Iterator[Use]:
    for shape, (a, b, c, d) in _unproved(figure, Parallelogram):
        yield Use(shape, needs=(parallel(figure, (a, b), (d, c)), parallel(figure, (a, d), (b, c))))


@theorem(Words("one pair of sides is equal and parallel", "一组对边平行且相等的四边形是平行四边形"), ELEMENTARY)
def by_one_pair(figure: Structure) -> Iterator[Use]:
    for shape, corners in _unproved(figure, Parallelogram):
        for a, b, c, d in turns_of(corners)[:2]:
            yield Use(shape, needs=(parallel(figure, (a, b), (d, c)), Equation(Length(a, b), Length(d, c))))


@theorem(Words("both pairs of opposite sides are equal", "两组对边分别相等的四边形是平行四边形"), ELEMENTARY)
def by_equal_sides(figure: Structure) -> Iterator[Use]:
    for shape, corners in _unproved(figure, Parallelogram):
        yield Use(shape, needs=tuple(Equation(Length(a, b), Length(d, c)) for a, b, c, d in turns_of(corners)[:2]))


@theorem(Words("the diagonals bisect each other", "对角线互相平分的四边形是平行四边形"), ELEMENTARY)
def by_diagonals(figure: Structure) -> Iterator[Use]:
    for shape, (a, b, c, d) in _unproved(figure, Parallelogram):
        if centre := figure.meeting((a, c), (b, d)):
            halves = (Equation(Length(centre, start), Length(centre, end)) for start, end in ((a, c), (b, d)))
            yield Use(shape, needs=tuple(halves))


def _parallelogram(figure: Structure, corners: Corners4) -> Relation:
    return figure.as_given(Parallelogram((corners,)))


def _right_angles(figure: Structure, corners: Corners4) -> list[Equation]:
    return [Equation(figure.angle(d, a, b), RIGHT_ANGLE) for a, b, _, d in turns_of(corners)]


def _equal_neighbours(corners: Corners4) -> list[Equation]:
    return [Equation(Length(a, b), Length(b, c)) for a, b, c, _ in turns_of(corners)]


@theorem(Words("test for a rectangle", "矩形的判定"), ELEMENTARY)
def is_rectangle(figure: Structure) -> Iterator[Use]:
    for shape, corners in _unproved(figure, Rectangle):
        (a, b, c, d), squares = corners, _right_angles(figure, corners)
        for extra in (*squares, Equation(Length(a, c), Length(b, d))):
            yield Use(shape, needs=(_parallelogram(figure, corners), extra))
        yield from (Use(shape, needs=three) for three in itertools.combinations(squares, 3))


@theorem(Words("test for a rhombus", "菱形的判定"), ELEMENTARY)
def is_rhombus(figure: Structure) -> Iterator[Use]:
    for shape, corners in _unproved(figure, Rhombus):
        (a, b, c, d), sides = corners, _equal_neighbours(corners)
        diagonals = figure.as_given(Perpendicular(((a, c), (b, d))))
        for extra in (*sides, diagonals, *right_angles_of(diagonals, figure)):
            yield Use(shape, needs=(_parallelogram(figure, corners), extra))
        yield Use(shape, needs=tuple(sides[:3]))


@theorem(Words("test for a square", "正方形的判定"), ELEMENTARY)
def is_square(figure: Structure) -> Iterator[Use]:
    for shape, corners in _unproved(figure, Square):
        for kind, extras in ((Rectangle, _equal_neighbours(corners)), (Rhombus, _right_angles(figure, corners))):
            yield from (Use(shape, needs=(figure.as_given(kind((corners,))), extra)) for extra in extras)


def trapezia(figure: Structure) -> Iterator[tuple[Parallel, Corners4]]:
    """Quadrilaterals, parallelograms among them, whose first and third sides look parallel."""
    for corners in figure.quadrilaterals:
        for a, b, c, d in turns_of(corners)[:2]:
            if figure.look_parallel((a, b), (d, c)):
                yield parallel(figure, (a, b), (d, c)), (a, b, c, d)


@theorem(Words("midline of a trapezium", "梯形中位线定理"), ELEMENTARY)
def trapezium_midline(figure: Structure) -> Iterator[Use]:
    for bases, (a, b, c, d) in trapezia(figure):
        first, second = (figure.midpoints.get(frozenset(leg)) for leg in ((a, d), (b, c)))
        if first and second:
            needs, midline = (bases, first[1], second[1]), (first[0], second[0])
            yield equal(Length(*midline), HALF * (Length(a, b) + Length(d, c)), needs=needs)
            yield from (Use(parallel(figure, midline, base), needs=needs) for base in ((a, b), (d, c)))


@theorem(Words("symmetry of an isosceles trapezium", "等腰梯形的性质"), ELEMENTARY)
def isosceles_trapezium(figure: Structure) -> Iterator[Use]:
    for bases, (a, b, c, d) in trapezia(figure):
        legs = Equation(Length(a, d), Length(b, c))
        if figure.suggests(legs.left, legs.right) and not figure.suggests(Length(a, b), Length(c, d)):
            found: list[tuple[Term, Term]] = [
                (figure.angle(d, a, b), figure.angle(a, b, c)),
                (figure.angle(a, d, c), figure.angle(b, c, d)),
                (Length(a, c), Length(b, d)),
            ]
            for pair in found:
                yield equal(*pair, needs=(bases, legs))
                yield Use(legs, needs=(bases, Equation(*pair)))


@theorem(Words("symmetry of a kite", "筝形的对称性"), STANDARD)
def kite(figure: Structure) -> Iterator[Use]:
    for corners in figure.quadrilaterals:
        for a, b, c, d in turns_of(corners)[:2]:
            needs = Equation(Length(a, b), Length(a, d)), Equation(Length(c, b), Length(c, d))
            if all(figure.suggests(need.left, need.right) for need in needs):
                diagonals = figure.as_given(Perpendicular(((a, c), (b, d))))
                yield equal(figure.angle(a, b, c), figure.angle(a, d, c), needs=needs)
                yield from (Use(claim, needs=needs) for claim in (diagonals, *right_angles_of(diagonals, figure)))
