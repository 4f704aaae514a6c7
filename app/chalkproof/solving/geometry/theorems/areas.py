"""The area of a triangle."""

import itertools
import math
from collections.abc import Iterator

from chalkproof.geometry.measures import Area, Length, sides_of
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.terms import apply, number, total
from chalkproof.solving.geometry.structure import Structure
from chalkproof.solving.geometry.theorems.base import ADVANCED, ELEMENTARY, HALF, LAST_RESORT, Use, theorem, times
from chalkproof.solving.geometry.theorems.right_triangles import right_corners
from chalkproof.system.language import Words


@theorem(
    Words("half base times height", "三角形面积公式"),
    ELEMENTARY,
    Words("The height must be at right angles to the base that is used.", "高必须与所用的底垂直。"),
)
def base_and_height(figure: Structure) -> Iterator[Use]:
    for foot, first, second, square in right_corners(figure):
        for apex, along in ((first, second), (second, first)):
            for base in itertools.combinations(figure.line(foot, along), 2):
                area = Area(*sorted((apex, *base)))
                yield Use(area, HALF * Length(*base) * Length(apex, foot), needs=(square,))


@theorem(Words("area from two sides and the angle between them", "三角形面积公式（两边及其夹角）"), ADVANCED)
def sine_area(figure: Structure) -> Iterator[Use]:
    for vertex, start, end in figure.corners:
        product = Length(vertex, start) * Length(vertex, end) * apply("sin", figure.angle(start, vertex, end))
        yield Use(Area(*sorted((vertex, start, end))), HALF * product)


@theorem(Words("Heron's formula", "海伦公式"), LAST_RESORT)
def heron(figure: Structure) -> Iterator[Use]:
    for corners in figure.triangles:
        a, b, c = itertools.starmap(Length, sides_of(corners))
        product = math.prod((b + c - a, a + c - b, a + b - c), start=total(a, b, c))
        yield Use(Area(*corners), number(1, 4) * apply("sqrt", product))


@theorem(Words("triangles with the same height", "等高三角形的面积比等于底的比"), ELEMENTARY)
def same_height(figure: Structure) -> Iterator[Use]:
    for apex, start, foot, end in figure.cevians():
        for corner in (start, end):
            part, whole = Length(corner, foot), Length(start, end)
            if ratio := figure.suggested_ratio(part, whole):
                bases = Equation(part, times(ratio, whole))
                yield Use(Area(apex, corner, foot), times(ratio, Area(apex, start, end)), needs=(bases,))
