"""Rules that hold in every triangle: sides and angles, midlines, medians and bisectors."""

import itertools
from collections.abc import Iterator

from chalkproof.geometry.measures import Length, Pair
from chalkproof.geometry.relations.lines import Bisects, Midpoint
from chalkproof.geometry.terms import apply, number
from chalkproof.solving.geometry.structure import Structure
from chalkproof.solving.geometry.theorems.angles import transversal_angles
from chalkproof.solving.geometry.theorems.base import ADVANCED, ELEMENTARY, HALF, LAST_RESORT, STANDARD, Use, theorem
from chalkproof.system.language import Words

_TWO = number(2)


@theorem(
    Words("cosine rule", "余弦定理"),
    ADVANCED + ELEMENTARY,
    Words(
        "It links three sides and one angle; the side on its own is the one opposite the angle.",
        "余弦定理联系三边与一角；单独在一边的是这个角的对边。",
    ),
)
def cosine_rule(figure: Structure) -> Iterator[Use]:
    for vertex, start, end in figure.corners:
        first, second, opposite = Length(vertex, start), Length(vertex, end), Length(start, end)
        cosine, within = apply("cos", figure.angle(start, vertex, end)), ((vertex, start, end),)
        yield Use(opposite**2, first**2 + second**2 - _TWO * first * second * cosine, triangles=within)


@theorem(
    Words("sine rule", "正弦定理"),
    ADVANCED + ELEMENTARY,
    Words(
        "Pair each side with the angle opposite it. An angle and its supplement have the same sine.",
        "每条边与它的对角配对；注意互补的两个角正弦相等。",
    ),
)
def sine_rule(figure: Structure) -> Iterator[Use]:
    for apex, start, end in figure.corners:
        first = Length(apex, end) / apply("sin", figure.angle(apex, start, end))
        second = Length(apex, start) / apply("sin", figure.angle(apex, end, start))
        yield Use(first, second, triangles=((apex, start, end),))


def midlines(figure: Structure) -> Iterator[tuple[Pair, Pair, tuple[Midpoint, Midpoint]]]:
    """Each midline, the side that it runs beside, and its two midpoints."""
    for first, second in itertools.combinations(figure.given(Midpoint), 2):
        ends = sorted({*first.groups[1]} ^ {*second.groups[1]})
        if len(ends) == 2:
            yield (first.points[0], second.points[0]), (ends[0], ends[1]), (first, second)


@theorem(
    Words("midline theorem", "三角形中位线定理"),
    ELEMENTARY,
    Words(
        "The line that joins two midpoints is parallel to the third side and half as long.",
        "三角形的中位线平行于第三边，且等于第三边的一半。",
    ),
)
def midline(figure: Structure) -> Iterator[Use]:
    for line, side, because in midlines(figure):
        yield Use(Length(*line), HALF * Length(*side), because)


@theorem(Words("a midline is parallel to the third side", "三角形的中位线平行于第三边"), STANDARD)
def midline_angles(figure: Structure) -> Iterator[Use]:
    for line, side, because in midlines(figure):
        yield from (use for _, use in transversal_angles(figure, (line, side), because))


@theorem(Words("Apollonius' theorem", "中线长公式"), LAST_RESORT)
def median_length(figure: Structure) -> Iterator[Use]:
    for midpoint, (apex, start, end) in itertools.product(figure.given(Midpoint), figure.corners):
        if set(midpoint.groups[1]) == {start, end}:
            squares = _TWO * Length(apex, start) ** 2 + _TWO * Length(apex, end) ** 2 - Length(start, end) ** 2
            yield Use(Length(apex, midpoint.points[0]) ** 2, squares / number(4), (midpoint,))


@theorem(Words("angle bisector theorem", "角平分线定理"), ADVANCED)
def bisector_ratio(figure: Structure) -> Iterator[Use]:
    for bisector, (apex, start, foot, end) in itertools.product(figure.given(Bisects), figure.cevians()):
        halves = {figure.angle(start, apex, foot), figure.angle(foot, apex, end)}
        if set(map(figure.renamed, bisector.halves())) == halves:
            yield Use(Length(start, foot) / Length(foot, end), Length(apex, start) / Length(apex, end), (bisector,))
