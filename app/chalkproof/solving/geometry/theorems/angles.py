"""Angles on lines and in triangles."""

import itertools
from collections.abc import Iterator

from chalkproof.geometry.relations.triangles import angles_of
from chalkproof.geometry.terms import total
from chalkproof.solving.geometry.structure import Structure
from chalkproof.solving.geometry.theorems.base import ELEMENTARY, STRAIGHT_ANGLE, Use, equal, theorem
from chalkproof.system.language import Words


@theorem(
    Words("angle sum of a triangle", "三角形内角和定理"),
    ELEMENTARY,
    Words("Two angles of a triangle always fix the third.", "已知三角形的两个角，就能求出第三个角。"),
)
def angle_sum(figure: Structure) -> Iterator[Use]:
    for corners in figure.triangles:
        yield equal(total(*map(figure.renamed, angles_of(corners))), STRAIGHT_ANGLE, triangles=(corners,))


@theorem(
    Words("exterior angle of a triangle", "三角形外角的性质"),
    ELEMENTARY,
    Words("Add the two interior angles that are not next to it.", "外角等于与它不相邻的两个内角之和。"),
)
def exterior_angle(figure: Structure) -> Iterator[Use]:
    for vertex, first, second in figure.corners:
        if not figure.is_drawn(first, second):
            continue
        opposite = figure.angle(vertex, first, second) + figure.angle(vertex, second, first)
        for along, other in ((first, second), (second, first)):
            if beyond := figure.beyond(along, vertex):
                yield equal(figure.angle(other, vertex, beyond), opposite)


@theorem(Words("angles on a straight line", "邻补角的定义"), ELEMENTARY)
def straight_angle(figure: Structure) -> Iterator[Use]:
    for start, vertex, end in _crossings(figure):
        for ray in figure.rays(vertex):
            if ray not in figure.line(start, end):
                yield equal(figure.angle(start, vertex, ray) + figure.angle(ray, vertex, end), STRAIGHT_ANGLE)


@theorem(Words("vertically opposite angles", "对顶角相等"), ELEMENTARY)
def vertical_angles(figure: Structure) -> Iterator[Use]:
    for (start, vertex, end), (first, crossing, second) in itertools.combinations(_crossings(figure), 2):
        if vertex == crossing and first not in figure.line(start, end):
            yield equal(figure.angle(start, vertex, first), figure.angle(end, vertex, second))
            yield equal(figure.angle(start, vertex, second), figure.angle(end, vertex, first))


def _crossings(figure: Structure) -> list[tuple[str, str, str]]:
    """Each point inside a line, between the two ends of that line."""
    return [(line[0], vertex, line[-1]) for line in figure.lines for vertex in line[1:-1]]
