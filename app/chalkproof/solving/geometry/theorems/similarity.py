"""Congruent and similar figures: the tests for triangles, and what follows for any polygons."""

import itertools
from collections.abc import Callable, Iterator, Sequence

from chalkproof.geometry.measures import Angle, Area, Length, Perimeter
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.relations.images import Congruent, Similar
from chalkproof.geometry.relations.polygons import interior_angles, side_lengths
from chalkproof.geometry.relations.triangles import RIGHT_ANGLE
from chalkproof.geometry.terms import Term
from chalkproof.solving.geometry.layout import CalledAngle
from chalkproof.solving.geometry.structure import Structure
from chalkproof.solving.geometry.theorems.base import (
    ELEMENTARY,
    READING_OFF,
    STANDARD,
    Theorem,
    Use,
    equal,
    theorem,
    times,
)
from chalkproof.solving.geometry.theorems.parallels import cut_corners
from chalkproof.system.language import Words

# For each corner of a triangle: the equation of the angles there, and the sides opposite it.
_Angles = Sequence[Equation]
_Sides = Sequence[tuple[Length, Length]]
_Test = Callable[[Structure, _Angles, _Sides], Iterator[tuple[Relation, ...]]]
_TRIANGLES, _POLYGONS = Words("triangles", "三角形"), Words("polygons", "多边形")
_CORNERS = ((0, 1, 2), (1, 2, 0), (2, 0, 1))


def _angles(figure: Structure, pair: Similar) -> list[Equation]:
    matching = zip(*map(interior_angles, pair.groups), strict=True)
    return [_equal_angles(figure, one, other) for one, other in matching]


def _equal_angles(figure: Structure, one: Angle, other: Angle) -> Equation:
    first, second = figure.angle(*one.points), figure.angle(*other.points)
    if first == second:
        # A shared angle is named from each triangle in turn.
        return Equation(CalledAngle(first, one), CalledAngle(second, other))
    return Equation(first, second)


def _sides(pair: Similar) -> list[tuple[Length, Length]]:
    return list(zip(*map(side_lengths, pair.groups), strict=True))


def _test(kind: type[Similar], name: Words, cost: float) -> Callable[[_Test], Theorem]:
    def uses(figure: Structure, test: _Test) -> Iterator[Use]:
        for pair in figure.lookalikes:
            if type(pair) is kind and not figure.is_given(pair):
                sides = _sides(pair)
                for needs in test(figure, _angles(figure, pair), [*sides[1:], sides[0]]):
                    yield Use(pair, needs=needs, triangles=pair.groups)

    return lambda test: Theorem(name, cost, lambda figure: uses(figure, test), is_late=True)


@_test(Congruent, Words("SSS", "SSS"), ELEMENTARY)
def three_sides(figure: Structure, angles: _Angles, sides: _Sides) -> Iterator[tuple[Relation, ...]]:
    yield tuple(itertools.starmap(Equation, sides))


@_test(Congruent, Words("SAS", "SAS"), ELEMENTARY)
def included_angle(figure: Structure, angles: _Angles, sides: _Sides) -> Iterator[tuple[Relation, ...]]:
    return ((Equation(*sides[c]), angles[a], Equation(*sides[b])) for a, b, c in _CORNERS)


@_test(Congruent, Words("ASA", "ASA"), ELEMENTARY)
def included_side(figure: Structure, angles: _Angles, sides: _Sides) -> Iterator[tuple[Relation, ...]]:
    return ((angles[b], Equation(*sides[a]), angles[c]) for a, b, c in _CORNERS)


@_test(Congruent, Words("AAS", "AAS"), ELEMENTARY)
def opposite_side(figure: Structure, angles: _Angles, sides: _Sides) -> Iterator[tuple[Relation, ...]]:
    return ((angles[b], angles[a], Equation(*sides[a])) for a, b in itertools.permutations(range(3), 2))


@_test(Congruent, Words("RHS", "HL"), ELEMENTARY)
def hypotenuse_and_side(figure: Structure, angles: _Angles, sides: _Sides) -> Iterator[tuple[Relation, ...]]:
    for a, b in itertools.permutations(range(3), 2):
        if figure.suggests(angles[a].left, RIGHT_ANGLE):
            squares = (Equation(angle, RIGHT_ANGLE) for angle in (angles[a].left, angles[a].right))
            yield *squares, Equation(*sides[a]), Equation(*sides[b])


@_test(Similar, Words("two equal angles", "两角分别相等的两个三角形相似"), STANDARD)
def two_angles(figure: Structure, angles: _Angles, sides: _Sides) -> Iterator[tuple[Relation, ...]]:
    return itertools.combinations(angles, 2)


def _same_ratio(first: tuple[Term, Term], second: tuple[Term, Term]) -> Equation:
    return Equation(first[0] / first[1], second[0] / second[1])


@_test(
    Similar,
    Words("two sides in proportion and the angle between them", "两边成比例且夹角相等的两个三角形相似"),
    STANDARD,
)
def two_ratios(figure: Structure, angles: _Angles, sides: _Sides) -> Iterator[tuple[Relation, ...]]:
    return ((_same_ratio(sides[c], sides[b]), angles[a]) for a, b, c in _CORNERS)


@_test(Similar, Words("three sides in proportion", "三边成比例的两个三角形相似"), STANDARD)
def three_ratios(figure: Structure, angles: _Angles, sides: _Sides) -> Iterator[tuple[Relation, ...]]:
    yield _same_ratio(sides[0], sides[1]), _same_ratio(sides[1], sides[2])


def _cut_off(figure: Structure) -> Iterator[tuple[Similar, Relation]]:
    for parallel, apex, near, far in cut_corners(figure):
        yield figure.as_given(Similar(((apex, *near), (apex, *far)))), parallel


@theorem(
    Words("a parallel to one side cuts off a similar triangle", "平行于三角形一边的直线截得的三角形与原三角形相似"),
    STANDARD,
)
def by_parallel(figure: Structure) -> Iterator[Use]:
    return (Use(pair, needs=(parallel,)) for pair, parallel in _cut_off(figure))


def _pairs(figure: Structure, kind: type[Similar], is_late: bool) -> list[Similar]:
    """Those that are given or come from parallels; or, late in the search, all the others that look alike."""
    early = {figure.key(pair): pair for pair in (*figure.given(Similar), *(pair for pair, _ in _cut_off(figure)))}
    pairs = (pair for pair in figure.lookalikes if figure.key(pair) not in early) if is_late else early.values()
    return [pair for pair in pairs if type(pair) is kind]


def _consequence(
    kind: type[Similar], name: Words, cost: float, note: Words | None = None
) -> Callable[[Callable[[Structure, Similar], Iterator[Use]]], tuple[Theorem, ...]]:
    """One theorem for triangles found early, one for those found late, and one for other polygons."""

    def of(follows: Callable[[Structure, Similar], Iterator[Use]], shapes: Words, is_late: bool) -> Theorem:
        def uses(figure: Structure) -> Iterator[Use]:
            pairs = (
                pair for pair in _pairs(figure, kind, is_late) if (len(pair.points) == 6) == (shapes is _TRIANGLES)
            )
            return (use for pair in pairs for use in follows(figure, pair))

        return Theorem(Words(name.en.format(shapes.en), name.zh.format(shapes.zh)), cost, uses, note, is_late)

    return lambda follows: (
        of(follows, _TRIANGLES, False),
        of(follows, _TRIANGLES, True),
        of(follows, _POLYGONS, False),
    )


@_consequence(Congruent, Words("corresponding parts of congruent {}", "全等{}的对应边、对应角相等"), READING_OFF)
def congruent_parts(figure: Structure, pair: Similar) -> Iterator[Use]:
    equations = [*itertools.starmap(Equation, _sides(pair)), *_angles(figure, pair)]
    if figure.has_areas:
        equations.append(Equation(*itertools.starmap(Area, pair.groups)))
    return (Use(equation, needs=(pair,)) for equation in equations if equation.left != equation.right)


@_consequence(Similar, Words("corresponding angles of similar {}", "相似{}的对应角相等"), ELEMENTARY)
def similar_angles(figure: Structure, pair: Similar) -> Iterator[Use]:
    return (Use(equation, needs=(pair,)) for equation in _angles(figure, pair) if equation.left != equation.right)


@_consequence(
    Similar,
    Words("corresponding sides of similar {}", "相似{}的对应边成比例"),
    ELEMENTARY + READING_OFF,
    Words("Matching sides lie opposite equal angles.", "对应边是相等的角所对的边。"),
)
def similar_sides(figure: Structure, pair: Similar) -> Iterator[Use]:
    sides = _sides(pair)
    yield from (Use(_same_ratio(*two), needs=(pair,)) for two in itertools.combinations(sides, 2))
    # The ratio may be known where neither of its lengths is.
    if ratio := figure.suggested_ratio(*sides[0]):
        for (top, bottom), (next_top, next_bottom) in itertools.permutations(sides[:4], 2):
            yield equal(next_top, times(ratio, next_bottom), needs=(pair, Equation(top, times(ratio, bottom))))


@_consequence(Similar, Words("perimeters of similar {}", "相似{}的周长比等于相似比"), ELEMENTARY)
def similar_perimeters(figure: Structure, pair: Similar) -> Iterator[Use]:
    first, second = itertools.starmap(Perimeter, pair.groups)
    if first in figure.measures or second in figure.measures:
        yield from (Use(_same_ratio((first, second), sides), needs=(pair,)) for sides in _sides(pair))


@_consequence(
    Similar,
    Words("areas of similar {}", "相似{}的面积比等于相似比的平方"),
    ELEMENTARY + READING_OFF,
    Words("Areas go as the square of the scale factor.", "面积比是相似比的平方，不是相似比。"),
)
def similar_areas(figure: Structure, pair: Similar) -> Iterator[Use]:
    first, second = itertools.starmap(Area, pair.groups)
    for top, bottom in _sides(pair) if figure.has_areas else ():
        yield equal(first / second, (top / bottom) ** 2, needs=(pair,))
        if ratio := figure.suggested_ratio(top, bottom):
            yield equal(first, times(ratio**2, second), needs=(pair, Equation(top, times(ratio, bottom))))
