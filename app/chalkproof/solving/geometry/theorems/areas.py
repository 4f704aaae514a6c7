"""Areas of triangles and quadrilaterals, and how areas add up."""

import itertools
from collections.abc import Iterator, Sequence

from chalkproof.geometry.measures import Area, Length, Pair, Perimeter, sides_of
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.relations.lines import Perpendicular
from chalkproof.geometry.relations.polygons import Parallelogram, Polygon, Rectangle, Square, side_lengths
from chalkproof.geometry.relations.triangles import Equilateral
from chalkproof.geometry.terms import Placement, apply, number, total
from chalkproof.solving.geometry.structure import Structure, turns_of
from chalkproof.solving.geometry.theorems.base import (
    ADVANCED,
    ELEMENTARY,
    HALF,
    INTERMEDIATE,
    READING_OFF,
    STANDARD,
    TWO,
    Use,
    equal,
    theorem,
    times,
)
from chalkproof.solving.geometry.theorems.definitions import right_angles_of
from chalkproof.solving.geometry.theorems.quadrilaterals import shapes, trapezia
from chalkproof.system.language import Words

_MOST_PIECES = 30


class SemiPerimeter(Perimeter):
    """The s of Heron's formula."""

    def value(self, at: Placement) -> float:
        return super().value(at) / 2

    def formal(self) -> str:
        return rf"\frac{{1}}{{2}} {Perimeter(*self.points).formal()}"

    def latex(self) -> str:
        return "s"


def _triangle(*corners: str) -> Area:
    return Area(*sorted(corners))


@theorem(
    Words("half base times height", "三角形面积公式"),
    ELEMENTARY,
    Words("The height must be at right angles to the base that is used.", "高必须与所用的底垂直。"),
)
def base_and_height(figure: Structure) -> Iterator[Use]:
    yield from _by_own_height(figure)
    for parallel in figure.parallels if figure.has_areas else ():
        for base_line, top in itertools.permutations(parallel.pairs()):
            yield from _between_parallels(figure, parallel, base_line, top)


def _by_own_height(figure: Structure) -> Iterator[Use]:
    for foot, first, second, square in figure.right_corners:
        for apex, along in ((first, second), (second, first)):
            ends = (end for end in figure.line(foot, along) if end != along)
            yield from (
                equal(_triangle(apex, along, end), HALF * Length(along, end) * Length(apex, foot), needs=(square,))
                for end in ends
                if figure.has_areas or not figure.undrawn((apex, along, end))
            )


def _between_parallels(figure: Structure, parallel: Relation, base_line: Pair, top: Pair) -> Iterator[Use]:
    for (height, square), apex in itertools.product(_heights(figure, top, base_line), figure.line(*top)):
        for base in itertools.combinations(figure.line(*base_line), 2):
            if apex not in height.points and not figure.undrawn((apex, *base)):
                yield equal(_triangle(apex, *base), HALF * Length(*base) * height, needs=(parallel, square))


def _heights(figure: Structure, top: Pair, base: Pair) -> Iterator[tuple[Length, Equation]]:
    """The perpendiculars between two parallels, each with its right angle."""
    for one, other in ((top, base), (base, top)):
        for point in figure.line(*one):
            yield from ((Length(point, foot), square) for foot, square in figure.feet(point, other))


@theorem(Words("area from two sides and the angle between them", "三角形面积公式（两边及其夹角）"), ADVANCED)
def sine_area(figure: Structure) -> Iterator[Use]:
    for vertex, start, end in figure.corners if figure.has_areas else ():
        product = Length(vertex, start) * Length(vertex, end) * apply("sin", figure.angle(start, vertex, end))
        yield equal(_triangle(vertex, start, end), HALF * product)


@theorem(Words("Heron's formula", "海伦公式"), ADVANCED)
def heron(figure: Structure) -> Iterator[Use]:
    for corners in figure.triangles if figure.has_areas else ():
        half, (a, b, c) = SemiPerimeter(*corners), side_lengths(corners)
        yield equal(half, total(a, b, c) / TWO, triangles=(corners,))
        yield equal(Area(*corners), apply("sqrt", half * (half - a) * (half - b) * (half - c)))


@theorem(Words("area of an equilateral triangle", "等边三角形的面积"), STANDARD)
def equilateral_area(figure: Structure) -> Iterator[Use]:
    for corners in figure.triangles if figure.has_areas else ():
        a, b, c = sides = side_lengths(corners)
        if figure.suggests(a, b) and figure.suggests(b, c):
            shape = figure.as_given(Equilateral((corners,)))
            needs = (shape,) if figure.is_given(shape) else (Equation(a, b), Equation(b, c))
            for side in sides:
                yield equal(Area(*corners), apply("sqrt", number(3)) / number(4) * side**2, needs=needs)


@theorem(Words("triangles with the same height", "等高三角形的面积比等于底的比"), ELEMENTARY)
def same_height(figure: Structure) -> Iterator[Use]:
    for apex, start, foot, end in figure.cevians if figure.has_areas else ():
        for corner in (start, end):
            part, whole = Length(corner, foot), Length(start, end)
            small, large = _triangle(apex, corner, foot), _triangle(apex, start, end)
            if ratio := figure.suggested_ratio(part, whole):
                yield equal(small, times(ratio, large), needs=(Equation(part, times(ratio, whole)),))
            yield equal(small / large, part / whole)


@theorem(Words("same base, between the same parallels", "同底等高的三角形面积相等"), ELEMENTARY)
def same_base(figure: Structure) -> Iterator[Use]:
    for parallel in figure.parallels if figure.has_areas else ():
        for line, top in itertools.permutations(parallel.pairs()):
            for base in itertools.combinations(figure.line(*line), 2):
                apexes = [apex for apex in figure.line(*top) if len(figure.undrawn((apex, *base))) < 2]
                for first, second in itertools.combinations(apexes, 2):
                    yield equal(_triangle(first, *base), _triangle(second, *base), needs=(parallel,))


@theorem(Words("area of a rectangle", "矩形的面积公式"), ELEMENTARY)
def rectangle_area(figure: Structure) -> Iterator[Use]:
    for shape, corners in shapes(figure, Rectangle) if figure.has_areas else ():
        for a, b, c, _ in turns_of(corners):
            yield equal(Area(*corners), Length(a, b) * Length(b, c), needs=(shape,))


@theorem(Words("area of a square", "正方形的面积公式"), READING_OFF)
def square_area(figure: Structure) -> Iterator[Use]:
    for shape, corners in shapes(figure, Square) if figure.has_areas else ():
        yield from (equal(Area(*corners), side**2, needs=(shape,)) for side in side_lengths(corners))


@theorem(Words("base times height", "平行四边形的面积公式"), ELEMENTARY)
def parallelogram_area(figure: Structure) -> Iterator[Use]:
    for shape, corners in shapes(figure, Parallelogram):
        for a, b, c, d in turns_of(corners):
            for height, square in _heights(figure, (d, c), (a, b)):
                if not set(height.points) <= set(corners) or figure.has_areas:
                    yield equal(Area(*corners), Length(a, b) * height, needs=(shape, square))


@theorem(Words("a diagonal halves a parallelogram", "对角线平分平行四边形的面积"), ELEMENTARY)
def half_parallelogram(figure: Structure) -> Iterator[Use]:
    for shape, corners in shapes(figure, Parallelogram) if figure.has_areas else ():
        for a, b, c, _ in turns_of(corners):
            if figure.is_drawn(a, c):
                yield equal(_triangle(a, b, c), HALF * Area(*corners), needs=(shape,))


@theorem(Words("area of a parallelogram from two sides and an angle", "平行四边形的面积（两边及其夹角）"), INTERMEDIATE)
def slanted_area(figure: Structure) -> Iterator[Use]:
    for shape, corners in shapes(figure, Parallelogram) if figure.has_areas else ():
        for a, b, c, _ in turns_of(corners):
            yield equal(
                Area(*corners), Length(a, b) * Length(b, c) * apply("sin", figure.angle(a, b, c)), needs=(shape,)
            )


@theorem(Words("area of a trapezium", "梯形的面积公式"), ELEMENTARY + READING_OFF)
def trapezium_area(figure: Structure) -> Iterator[Use]:
    for bases, (a, b, c, d) in trapezia(figure) if figure.has_areas else ():
        for height, square in _heights(figure, (d, c), (a, b)):
            yield equal(Area(a, b, c, d), HALF * (Length(a, b) + Length(d, c)) * height, needs=(bases, square))


@theorem(Words("half the product of perpendicular diagonals", "对角线互相垂直的四边形的面积"), ELEMENTARY)
def diagonal_area(figure: Structure) -> Iterator[Use]:
    for a, b, c, d in figure.quadrilaterals:
        diagonals = figure.as_given(Perpendicular(((a, c), (b, d))))
        if diagonals.holds(figure.at):
            for square in (diagonals, *right_angles_of(diagonals, figure)):
                yield equal(Area(a, b, c, d), HALF * Length(a, c) * Length(b, d), needs=(square,))


@theorem(Words("areas add up", "面积的和差"), ELEMENTARY)
def area_sum(figure: Structure) -> Iterator[Use]:
    if not figure.has_areas:
        return
    asked = [measure for measure in figure.measures if type(measure) is Area]
    outlines = [*(shape.points for shape in figure.given(Polygon)), *figure.triangles]
    regions = list(dict.fromkeys((*asked, *(Area(*corners) for corners in outlines if not figure.undrawn(corners)))))
    # Pieces with more than three corners are cut up in their turn.
    for region in itertools.islice(regions, len(regions) + _MOST_PIECES):
        for pieces in _dissections(figure, region.points, may_join=region in asked):
            areas = [_triangle(*piece) if len(piece) == 3 else Area(*piece) for piece in pieces]
            sums = (total(*areas), *(a - b for a, b in itertools.permutations(areas, 2) if len(areas) == 2))
            if whole := next((term for term in sums if figure.suggests(region, term)), None):
                yield equal(region, whole)
                regions += [area for area in areas if len(area.points) > 3 and area not in regions]


def _dissections(figure: Structure, corners: Sequence[str], may_join: bool) -> Iterator[list[tuple[str, ...]]]:
    """Ways that may cut a polygon up: by a line between two points of its edge, or by a fan from a point."""
    edge = [point for start, end in sides_of(corners) for point in (start, *figure.inside(start, end))]
    for i, j in itertools.combinations(range(len(edge)), 2):
        is_diagonal = may_join and edge[i] in corners and edge[j] in corners
        if figure.is_drawn(edge[i], edge[j]) or is_diagonal:
            pieces = [_without_straight_corners(figure, p) for p in (edge[i : j + 1], [*edge[j:], *edge[: i + 1]])]
            if all(len(piece) > 2 for piece in pieces):
                yield pieces
    for point in figure.points:
        if point not in corners and all(figure.is_drawn(point, corner) for corner in corners):
            yield [(point, *side) for side in sides_of(corners) if point not in figure.line(*side)]
    if len(plain := _without_straight_corners(figure, corners)) < len(corners):
        yield [plain]


def _without_straight_corners(figure: Structure, corners: Sequence[str]) -> tuple[str, ...]:
    count = len(corners)
    return tuple(c for i, c in enumerate(corners) if corners[(i + 1) % count] not in figure.line(corners[i - 1], c))
