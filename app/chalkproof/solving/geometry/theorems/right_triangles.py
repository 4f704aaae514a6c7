"""Right-angled triangles."""

import itertools
from collections.abc import Iterator

from chalkproof.geometry.measures import Length
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.terms import apply, degrees
from chalkproof.solving.geometry.structure import Structure
from chalkproof.solving.geometry.theorems.base import ELEMENTARY, HALF, INTERMEDIATE, STANDARD, TWO, Use, equal, theorem
from chalkproof.system.language import Words


@theorem(
    Words("Pythagoras' theorem", "勾股定理"),
    STANDARD,
    Words(
        "The hypotenuse faces the right angle: add squares to find it, subtract them to find a shorter side.",
        "斜边是直角所对的边：求斜边用平方和，求直角边用平方差。",
    ),
)
def pythagoras(figure: Structure) -> Iterator[Use]:
    for corner, start, end, square in figure.right_corners:
        legs = Length(start, corner) ** 2 + Length(end, corner) ** 2
        yield equal(Length(start, end) ** 2, legs, needs=(square,), triangles=((corner, start, end),))


@theorem(Words("converse of Pythagoras' theorem", "勾股定理的逆定理"), INTERMEDIATE)
def converse_of_pythagoras(figure: Structure) -> Iterator[Use]:
    for corner, start, end, square in figure.right_corners:
        sides = Equation(Length(start, corner) ** 2 + Length(end, corner) ** 2, Length(start, end) ** 2)
        if not figure.undrawn((corner, start, end)):
            yield Use(square, needs=(sides,))


@theorem(Words("the side opposite 30° is half the hypotenuse", "30°角所对的直角边等于斜边的一半"), STANDARD)
def side_opposite_thirty(figure: Structure) -> Iterator[Use]:
    for corner, start, end, square in figure.right_corners:
        for vertex, other in ((start, end), (end, start)):
            if figure.suggests(angle := figure.angle(other, vertex, corner), degrees(30)):
                needs = (square, Equation(angle, degrees(30)))
                yield equal(Length(other, corner), HALF * Length(start, end), (), needs, ((corner, start, end),))


@theorem(
    Words("trigonometric ratios", "锐角三角函数的定义"),
    INTERMEDIATE,
    Words(
        "Name the sides from the angle in use: opposite, adjacent and hypotenuse.",
        "先认准这个角的对边、邻边和斜边，再选三角函数。",
    ),
)
def trigonometric_ratios(figure: Structure) -> Iterator[Use]:
    for corner, start, end, square in figure.right_corners:
        for vertex, other in ((start, end), (end, start)):
            angle = figure.angle(other, vertex, corner)
            opposite, adjacent, hypotenuse = Length(other, corner), Length(vertex, corner), Length(start, end)
            ratios = {"tan": opposite / adjacent, "sin": opposite / hypotenuse, "cos": adjacent / hypotenuse}
            for name, ratio in ratios.items():
                yield equal(apply(name, angle), ratio, needs=(square,), triangles=((corner, start, end),))


@theorem(Words("median to the hypotenuse", "直角三角形斜边上的中线等于斜边的一半"), ELEMENTARY)
def median_to_hypotenuse(figure: Structure) -> Iterator[Use]:
    for corner, start, end, square in figure.right_corners:
        if halved := figure.midpoints.get(frozenset((start, end))):
            median, needs = Length(corner, halved[0]), (halved[1], square)
            yield equal(median, HALF * Length(start, end), needs=needs)
            yield from (equal(median, Length(halved[0], point), needs=needs) for point in (start, end))


@theorem(
    Words("geometric mean in a right-angled triangle", "射影定理"),
    STANDARD,
    Words(
        "The altitude to the hypotenuse makes three similar triangles.",
        "斜边上的高把直角三角形分成两个与它相似的三角形。",
    ),
)
def geometric_mean(figure: Structure) -> Iterator[Use]:
    for corner, start, end, square in figure.right_corners:
        for foot, altitude in figure.feet(corner, (start, end)):
            needs = (square, altitude)
            yield equal(Length(corner, foot) ** 2, Length(start, foot) * Length(foot, end), needs=needs)
            for near in (start, end):
                yield equal(Length(near, corner) ** 2, Length(near, foot) * Length(start, end), needs=needs)


@theorem(Words("sides of a right-angled isosceles triangle", "等腰直角三角形的三边关系"), STANDARD)
def half_square(figure: Structure) -> Iterator[Use]:
    for corner, start, end, square in figure.right_corners:
        legs = Equation(Length(corner, start), Length(corner, end))
        if figure.suggests(legs.left, legs.right):
            angles = (Equation(figure.angle(corner, a, b), degrees(45)) for a, b in ((start, end), (end, start)))
            for need, leg in itertools.product((legs, *angles), (legs.left, legs.right)):
                yield equal(Length(start, end), apply("sqrt", TWO) * leg, (), (square, need), ((corner, start, end),))
