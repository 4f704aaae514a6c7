"""Rules that hold in every triangle: sides and angles, midlines, medians and bisectors."""

import itertools
from collections.abc import Iterator

from chalkproof.geometry.measures import Length
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.relations.lines import Midpoint, Parallel
from chalkproof.geometry.terms import apply, number
from chalkproof.solving.geometry.structure import Structure
from chalkproof.solving.geometry.theorems.base import (
    ADVANCED,
    ELEMENTARY,
    HALF,
    LAST_RESORT,
    STANDARD,
    TWO,
    Use,
    equal,
    theorem,
)
from chalkproof.system.language import Words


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
        yield equal(opposite**2, first**2 + second**2 - TWO * first * second * cosine, triangles=within)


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
        yield equal(first, second, triangles=((apex, start, end),))


@theorem(
    Words("midline theorem", "三角形中位线定理"),
    ELEMENTARY,
    Words(
        "The line that joins two midpoints is parallel to the third side and half as long.",
        "三角形的中位线平行于第三边，且等于第三边的一半。",
    ),
)
def midline(figure: Structure) -> Iterator[Use]:
    for (first, (near, one)), (second, (far, other)) in itertools.combinations(figure.midpoints.items(), 2):
        if len(ends := sorted(first ^ second)) == 2 and not first <= set(figure.line(*ends)):
            yield equal(Length(near, far), HALF * Length(*ends), needs=(one, other))
            yield Use(figure.as_given(Parallel(((near, far), tuple(ends)))), needs=(one, other))


@theorem(Words("Apollonius' theorem", "中线长公式"), LAST_RESORT)
def median_length(figure: Structure) -> Iterator[Use]:
    for midpoint, (apex, start, end) in itertools.product(figure.given(Midpoint), figure.corners):
        if set(midpoint.groups[1]) == {start, end}:
            squares = TWO * Length(apex, start) ** 2 + TWO * Length(apex, end) ** 2 - Length(start, end) ** 2
            yield equal(Length(apex, midpoint.points[0]) ** 2, squares / number(4), (midpoint,))


@theorem(Words("angle bisector theorem", "角平分线定理"), STANDARD + ELEMENTARY)
def bisector_ratio(figure: Structure) -> Iterator[Use]:
    for apex, start, foot, end in figure.cevians:
        halves = Equation(figure.angle(start, apex, foot), figure.angle(foot, apex, end))
        if figure.suggests(halves.left, halves.right):
            ratios = Length(start, foot) / Length(foot, end), Length(apex, start) / Length(apex, end)
            yield equal(*ratios, needs=(halves,))
