"""The last line of a proof, where the claim is more than an equation."""

import itertools
from collections.abc import Iterator

from chalkproof.geometry.givens import with_parts
from chalkproof.geometry.measures import Length
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.circles import Concyclic, Tangent, TangentAt
from chalkproof.geometry.relations.comparisons import Both, Equation, Less
from chalkproof.geometry.relations.constructions import Collinear
from chalkproof.geometry.relations.lines import Bisects, Midpoint, Perpendicular
from chalkproof.geometry.relations.polygons import interior_angles, side_lengths
from chalkproof.geometry.relations.triangles import Equilateral
from chalkproof.geometry.terms import degrees, operands_of
from chalkproof.solving.geometry.structure import Structure
from chalkproof.solving.geometry.theorems.base import ELEMENTARY, READING_OFF, STRAIGHT_ANGLE, Use, theorem
from chalkproof.solving.geometry.theorems.definitions import right_angles_of
from chalkproof.system.language import Words


def _claims(figure: Structure) -> Iterator[Relation]:
    return with_parts([figure.claim] if figure.claim else [])


def _renamed(figure: Structure, relation: Relation) -> Relation:
    if isinstance(relation, Equation):
        return Equation(figure.renamed(relation.left), figure.renamed(relation.right))
    return relation


@theorem(Words("definition of perpendicular lines", "垂直的定义"), READING_OFF)
def is_perpendicular(figure: Structure) -> Iterator[Use]:
    for claim in _claims(figure):
        if isinstance(claim, Perpendicular):
            yield from (Use(claim, needs=(square,)) for square in right_angles_of(claim, figure))


@theorem(Words("definition of an angle bisector", "角平分线的定义"), READING_OFF)
def is_bisector(figure: Structure) -> Iterator[Use]:
    for claim in _claims(figure):
        if isinstance(claim, Bisects):
            yield Use(claim, needs=(_renamed(figure, Equation(*claim.halves())),))


@theorem(Words("definition of a midpoint", "中点的定义"), READING_OFF)
def is_midpoint(figure: Structure) -> Iterator[Use]:
    for claim in _claims(figure):
        if isinstance(claim, Midpoint) and claim.points[0] in figure.line(*claim.groups[1]):
            yield Use(claim, needs=(Equation(*claim.halves()),))


@theorem(Words("by definition", "由定义"), READING_OFF)
def one_alternative(figure: Structure) -> Iterator[Use]:
    for claim in _claims(figure):
        for option in claim.alternatives():
            if option.holds(figure.at):
                parts = option.parts() if isinstance(option, Both) else (option,)
                yield Use(claim, needs=tuple(_renamed(figure, part) for part in parts if not figure.is_evident(part)))


@theorem(Words("by definition", "由定义"), ELEMENTARY + READING_OFF)
def all_parts(figure: Structure) -> Iterator[Use]:
    """Dearer than any test by name."""
    for claim in _claims(figure):
        if type(claim).residuals is Relation.residuals and claim.parts():
            parts = (_renamed(figure, part) for part in claim.parts() if not figure.is_evident(part))
            yield Use(claim, needs=tuple(parts))


@theorem(Words("perpendicular to one of two parallels", "垂直于两条平行线中的一条，也垂直于另一条"), ELEMENTARY)
def perpendicular_to_parallel(figure: Structure) -> Iterator[Use]:
    for claim, parallel in itertools.product(_claims(figure), figure.parallels if figure.claim else ()):
        if isinstance(claim, Perpendicular):
            for (kept, old), (same, new) in itertools.product(
                *map(itertools.permutations, (claim.pairs(), parallel.pairs()))
            ):
                if set(old) <= set(figure.line(*same)):
                    other = figure.as_given(Perpendicular((kept, new)))
                    yield from (Use(claim, needs=(parallel, need)) for need in (other, *right_angles_of(other, figure)))


@theorem(Words("test for an equilateral triangle", "等边三角形的判定"), ELEMENTARY)
def is_equilateral(figure: Structure) -> Iterator[Use]:
    for claim in _claims(figure):
        if isinstance(claim, Equilateral):
            sides = list(itertools.starmap(Equation, itertools.combinations(side_lengths(claim.points), 2)))
            angles = [Equation(figure.renamed(angle), degrees(60)) for angle in interior_angles(claim.points)]
            yield from (Use(claim, needs=needs) for needs in itertools.combinations((*sides, *angles), 2))


@theorem(Words("a line perpendicular to a radius at its end is a tangent", "切线的判定定理"), READING_OFF)
def is_tangent(figure: Structure) -> Iterator[Use]:
    for claim in _claims(figure):
        if isinstance(claim, Tangent | TangentAt):
            start, end = claim.groups[-2]
            on_circle = [point for ring in figure.circles if ring.name == claim.circle for point in ring.points]
            for foot, square in figure.feet(claim.centre, (start, end)):
                reaches = () if foot in on_circle else (Equation(Length(claim.centre, foot), claim.radius),)
                yield Use(claim, needs=(square, *reaches))


@theorem(Words("test for points on one circle", "四点共圆的判定"), ELEMENTARY)
def is_concyclic(figure: Structure) -> Iterator[Use]:
    for claim in _claims(figure):
        if isinstance(claim, Concyclic) and len(claim.points) == 4:
            for start, end in itertools.combinations(claim.points, 2):
                one, other = (point for point in claim.points if point not in (start, end))
                first, second = figure.angle(start, one, end), figure.angle(start, other, end)
                is_same_side = figure.is_left_of(one, start, end) == figure.is_left_of(other, start, end)
                angles = Equation(first, second) if is_same_side else Equation(first + second, STRAIGHT_ANGLE)
                yield Use(claim, needs=(angles,))


@theorem(Words("the triangle inequality", "三角形的三边关系"), ELEMENTARY)
def triangle_inequality(figure: Structure) -> Iterator[Use]:
    for claim, (apex, start, end) in itertools.product(_claims(figure), figure.corners if figure.claim else ()):
        others = {Length(apex, start), Length(apex, end)}
        if isinstance(claim, Less) and claim.left == Length(start, end):
            sides = operands_of(claim.right, "add")
            if len(sides) == 2 and set(sides) == others:
                yield Use(claim, triangles=((apex, start, end),))


@theorem(Words("the angles make a straight line", "平角的定义"), ELEMENTARY)
def is_straight(figure: Structure) -> Iterator[Use]:
    for claim in _claims(figure):
        if isinstance(claim, Collinear) and len(claim.points) == 3:
            start, end = max(itertools.combinations(claim.points, 2), key=lambda ends: Length(*ends).value(figure.at))
            (middle,) = (point for point in claim.points if point not in (start, end))
            arms = [arm for arm in figure.rays(middle) if not figure.look_parallel((middle, arm), (start, end))]
            for arm in arms:
                angles = figure.angle(start, middle, arm) + figure.angle(arm, middle, end)
                yield Use(claim, needs=(Equation(angles, STRAIGHT_ANGLE),))
