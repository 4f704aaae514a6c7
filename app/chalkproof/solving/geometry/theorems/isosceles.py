"""Isosceles and equilateral triangles."""

import itertools
from collections.abc import Iterator

from chalkproof.geometry.measures import Length
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.relations.triangles import RIGHT_ANGLE, Equilateral, angles_of
from chalkproof.geometry.terms import degrees
from chalkproof.solving.geometry.structure import Structure
from chalkproof.solving.geometry.theorems.base import ELEMENTARY, HALF, STRAIGHT_ANGLE, Use, equal, theorem
from chalkproof.system.language import Words


def _isosceles(figure: Structure) -> Iterator[tuple[tuple[str, str, str], Equation, Equation]]:
    """The corners with the apex first, the equal sides and the equal angles."""
    for apex, start, end in figure.corners:
        if figure.suggests(*(legs := (Length(apex, start), Length(apex, end)))):
            base_angles = Equation(figure.angle(apex, start, end), figure.angle(apex, end, start))
            yield (apex, start, end), Equation(*legs), base_angles


@theorem(
    Words("base angles of an isosceles triangle", "等边对等角"),
    ELEMENTARY,
    Words("The equal angles are the ones opposite the equal sides.", "相等的角是相等的边所对的角。"),
)
def base_angles(figure: Structure) -> Iterator[Use]:
    for (apex, start, end), sides, angles in _isosceles(figure):
        yield equal(angles.left, angles.right, needs=(sides,))
        for angle in (angles.left, angles.right):
            rest = STRAIGHT_ANGLE - figure.angle(start, apex, end)
            yield equal(angle, HALF * rest, needs=(sides,), triangles=((apex, start, end),))


@theorem(Words("sides opposite equal angles", "等角对等边"), ELEMENTARY)
def equal_sides(figure: Structure) -> Iterator[Use]:
    for _, sides, angles in _isosceles(figure):
        yield equal(sides.left, sides.right, needs=(angles,))


@theorem(Words("angles of an equilateral triangle", "等边三角形的性质"), ELEMENTARY)
def equilateral(figure: Structure) -> Iterator[Use]:
    for corners in figure.triangles:
        first, second, third = itertools.starmap(Length, itertools.combinations(corners, 2))
        if figure.suggests(first, second) and figure.suggests(second, third):
            shape = figure.as_given(Equilateral((corners,)))
            needs = (shape,) if figure.is_given(shape) else (Equation(first, second), Equation(second, third))
            yield from (equal(figure.renamed(angle), degrees(60), needs=needs) for angle in angles_of(corners))


@theorem(
    Words("axis of symmetry of an isosceles triangle", "等腰三角形“三线合一”"),
    ELEMENTARY,
    Words(
        "From the apex, the median, the altitude and the angle bisector are one line.",
        "顶角的平分线、底边上的中线和底边上的高互相重合。",
    ),
)
def axis_of_symmetry(figure: Structure) -> Iterator[Use]:
    for apex, start, foot, end in figure.cevians:
        legs = Equation(Length(apex, start), Length(apex, end))
        median = Equation(Length(start, foot), Length(foot, end))
        if figure.suggests(legs.left, legs.right) and figure.suggests(median.left, median.right):
            altitude, other = (Equation(figure.angle(apex, foot, side), RIGHT_ANGLE) for side in (start, end))
            bisector = Equation(figure.angle(start, apex, foot), figure.angle(foot, apex, end))
            halves = [Equation(half, HALF * Length(start, end)) for half in (median.left, median.right)]
            for known, found in (
                (median, (altitude, other, bisector)),
                (altitude, (median, *halves, bisector)),
                (bisector, (median, *halves, altitude, other)),
            ):
                yield from (equal(equation.left, equation.right, needs=(legs, known)) for equation in found)


@theorem(Words("perpendicular bisector", "线段垂直平分线的性质"), ELEMENTARY)
def perpendicular_bisector(figure: Structure) -> Iterator[Use]:
    for apex, start, foot, end in figure.cevians:
        median = Equation(Length(start, foot), Length(foot, end))
        altitude = Equation(figure.angle(apex, foot, start), RIGHT_ANGLE)
        if figure.suggests(median.left, median.right) and figure.suggests(altitude.left, altitude.right):
            yield equal(Length(apex, start), Length(apex, end), needs=(median, altitude))
