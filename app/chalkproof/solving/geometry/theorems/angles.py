"""Angles on lines, between parallels and in triangles."""

import itertools
from collections.abc import Iterator

from chalkproof.geometry.measures import Pair, cross
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.lines import Parallel
from chalkproof.geometry.relations.triangles import angles_of
from chalkproof.geometry.terms import total
from chalkproof.solving.geometry.structure import Structure
from chalkproof.solving.geometry.theorems.base import ELEMENTARY, STRAIGHT_ANGLE, Use, theorem
from chalkproof.system.language import Words


@theorem(
    Words("angle sum of a triangle", "三角形内角和定理"),
    ELEMENTARY,
    Words("Two angles of a triangle always fix the third.", "已知三角形的两个角，就能求出第三个角。"),
)
def angle_sum(figure: Structure) -> Iterator[Use]:
    for corners in figure.triangles:
        yield Use(total(*map(figure.renamed, angles_of(corners))), STRAIGHT_ANGLE, triangles=(corners,))


@theorem(
    Words("exterior angle of a triangle", "三角形外角的性质"),
    ELEMENTARY,
    Words("Add the two interior angles that are not next to it.", "外角等于与它不相邻的两个内角之和。"),
)
def exterior_angle(figure: Structure) -> Iterator[Use]:
    for vertex, first, second in figure.corners:
        opposite = figure.angle(vertex, first, second) + figure.angle(vertex, second, first)
        for along, other in ((first, second), (second, first)):
            for beyond in figure.line(vertex, along):
                if beyond != vertex and figure.ray_end(vertex, beyond) != figure.ray_end(vertex, along):
                    yield Use(figure.angle(other, vertex, beyond), opposite)


@theorem(Words("angles on a straight line", "邻补角的定义"), ELEMENTARY)
def straight_angle(figure: Structure) -> Iterator[Use]:
    for start, vertex, end in figure.betweens:
        for ray in figure.rays(vertex):
            if ray not in figure.line(start, end):
                yield Use(figure.angle(start, vertex, ray) + figure.angle(ray, vertex, end), STRAIGHT_ANGLE)


@theorem(Words("vertically opposite angles", "对顶角相等"), ELEMENTARY)
def vertical_angles(figure: Structure) -> Iterator[Use]:
    for (start, vertex, end), (first, crossing, second) in itertools.combinations(figure.betweens, 2):
        if vertex == crossing and first not in figure.line(start, end):
            yield Use(figure.angle(start, vertex, first), figure.angle(end, vertex, second))
            yield Use(figure.angle(start, vertex, second), figure.angle(end, vertex, first))


@theorem(Words("corresponding angles", "两直线平行，同位角相等"), ELEMENTARY)
def corresponding_angles(figure: Structure) -> Iterator[Use]:
    return _between_parallels(figure, "corresponding")


@theorem(Words("alternate angles", "两直线平行，内错角相等"), ELEMENTARY)
def alternate_angles(figure: Structure) -> Iterator[Use]:
    return _between_parallels(figure, "alternate")


@theorem(Words("co-interior angles", "两直线平行，同旁内角互补"), ELEMENTARY)
def interior_angles(figure: Structure) -> Iterator[Use]:
    return _between_parallels(figure, "interior")


def _between_parallels(figure: Structure, wanted: str) -> Iterator[Use]:
    for relation in figure.given(Parallel):
        yield from (use for kind, use in transversal_angles(figure, relation.pairs(), (relation,)) if kind == wanted)


def transversal_angles(
    figure: Structure, parallels: tuple[Pair, Pair], because: tuple[Relation, ...]
) -> Iterator[tuple[str, Use]]:
    """Each pair of angles that a drawn line makes with two parallels, and what kind of pair it is."""
    first, second = (figure.line(*pair) for pair in parallels)
    if set(first) & set(second):
        return
    for near_line, far_line in ((first, second), (second, first)):
        for (near, near_arm), (far, far_arm) in itertools.product(
            itertools.permutations(near_line, 2), itertools.permutations(far_line, 2)
        ):
            if not figure.is_drawn(near, far):
                continue
            across = figure.at[far] - figure.at[near]
            sides = [cross(across, figure.at[arm] - figure.at[near]) > 0 for arm in (near_arm, far_arm)]
            inner, opposite = figure.angle(near_arm, near, far), figure.angle(far_arm, far, near)
            if sides[0] != sides[1]:
                yield "alternate", Use(inner, opposite, because)
                continue
            yield "interior", Use(inner + opposite, STRAIGHT_ANGLE, because)
            for beyond in figure.line(near, far):
                if beyond != far and figure.ray_end(far, beyond) != figure.ray_end(far, near):
                    yield "corresponding", Use(inner, figure.angle(far_arm, far, beyond), because)
