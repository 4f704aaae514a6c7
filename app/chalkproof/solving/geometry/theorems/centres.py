"""Medians, bisectors and the centres where they meet."""

import itertools
from collections.abc import Iterator

from chalkproof.geometry.measures import Area, Length
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.relations.constructions import Centroid, Circumcentre, PerpendicularBisector
from chalkproof.geometry.relations.triangles import corners_in_turn
from chalkproof.geometry.terms import number
from chalkproof.solving.geometry.structure import Structure
from chalkproof.solving.geometry.theorems.base import ELEMENTARY, READING_OFF, TWO, Use, equal, theorem
from chalkproof.system.language import Words


def _centroids(figure: Structure) -> Iterator[tuple[Centroid, tuple[Relation, ...]]]:
    """Those given, and the points where two medians cross, with the midpoints that make them so."""
    yield from ((centroid, ()) for centroid in figure.given(Centroid))
    for corners in figure.triangles if len(figure.midpoints) > 1 else ():
        halved = ((apex, figure.midpoints.get(frozenset(side))) for apex, *side in corners_in_turn(corners))
        medians = [(apex, *middle) for apex, middle in halved if middle]
        for (a, d, first), (b, e, second) in itertools.combinations(medians, 2):
            if centre := figure.meeting((a, d), (b, e)):
                yield figure.as_given(Centroid(((centre,), corners))), (first, second)


@theorem(Words("the medians meet at the centroid", "三角形三条中线的交点是重心"), ELEMENTARY)
def medians_meet(figure: Structure) -> Iterator[Use]:
    return (Use(centroid, needs=needs) for centroid, needs in _centroids(figure) if needs)


@theorem(
    Words("the centroid divides each median 2 : 1", "三角形重心的性质"),
    ELEMENTARY,
    Words("The longer piece is the one next to the corner.", "靠近顶点的一段较长。"),
)
def centroid_ratio(figure: Structure) -> Iterator[Use]:
    for centroid in dict.fromkeys(centroid for centroid, _ in _centroids(figure)):
        (centre,), corners = centroid.groups
        for apex, start, end in corners_in_turn(corners):
            if foot := figure.meeting((apex, centre), (start, end)):
                long, short, median = Length(apex, centre), Length(centre, foot), Length(apex, foot)
                for left, right in ((long, TWO * short), (long, number(2, 3) * median), (short, number(1, 3) * median)):
                    yield equal(left, right, needs=(centroid,))
            if figure.has_areas:
                yield equal(Area(centre, start, end), number(1, 3) * Area(*corners), needs=(centroid,))


@theorem(Words("a line from a corner through the centroid is a median", "过顶点和重心的直线平分对边"), ELEMENTARY)
def through_centroid(figure: Structure) -> Iterator[Use]:
    for centroid in dict.fromkeys(centroid for centroid, _ in _centroids(figure)):
        for apex, start, end in corners_in_turn(centroid.groups[1]):
            if foot := figure.meeting((apex, centroid.points[0]), (start, end)):
                yield equal(Length(start, foot), Length(foot, end), needs=(centroid,))


@theorem(Words("the circumcentre is equally far from the corners", "外心到三个顶点的距离相等"), READING_OFF)
def circumcentre(figure: Structure) -> Iterator[Use]:
    for given in figure.given(Circumcentre):
        (centre,), corners = given.groups
        yield from (
            equal(Length(centre, a), Length(centre, b), (given,)) for a, b in itertools.combinations(corners, 2)
        )


@theorem(Words("points on a perpendicular bisector", "线段垂直平分线的性质"), READING_OFF)
def given_bisector(figure: Structure) -> Iterator[Use]:
    for given in figure.given(PerpendicularBisector):
        line, (start, end) = given.groups
        yield from (equal(Length(point, start), Length(point, end), (given,)) for point in figure.line(*line))


def _distances_to_arms(figure: Structure) -> Iterator[tuple[Equation, Equation, tuple[Equation, Equation]]]:
    """For a point that looks equally far from two arms: the equal angles, the equal distances and the right angles."""
    for (first, *ends, square), (second, *other_ends, other) in itertools.combinations(figure.right_corners, 2):
        if ends == other_ends:
            for vertex, point in (ends, ends[::-1]):
                distances = Equation(Length(point, first), Length(point, second))
                if figure.suggests(distances.left, distances.right):
                    angles = Equation(figure.angle(first, vertex, point), figure.angle(point, vertex, second))
                    yield angles, distances, (square, other)


@theorem(Words("a point on an angle bisector is equally far from the arms", "角平分线的性质"), ELEMENTARY)
def on_bisector(figure: Structure) -> Iterator[Use]:
    return (Use(distances, needs=(angles, *squares)) for angles, distances, squares in _distances_to_arms(figure))


@theorem(Words("a point equally far from the arms is on the angle bisector", "角平分线的判定"), ELEMENTARY)
def is_on_bisector(figure: Structure) -> Iterator[Use]:
    return (Use(angles, needs=(distances, *squares)) for angles, distances, squares in _distances_to_arms(figure))
