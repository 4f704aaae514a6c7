"""Right-angled triangles."""

from collections.abc import Iterator

from chalkproof.geometry.measures import Length
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.relations.lines import Midpoint
from chalkproof.geometry.relations.triangles import RIGHT_ANGLE
from chalkproof.geometry.terms import apply, degrees
from chalkproof.solving.geometry.structure import Structure
from chalkproof.solving.geometry.theorems.base import ADVANCED, ELEMENTARY, HALF, STANDARD, Use, theorem
from chalkproof.system.language import Words


def right_corners(figure: Structure) -> Iterator[tuple[str, str, str, Equation]]:
    """The corner that looks square, the other two, and the equation that says it is."""
    for corner, start, end in figure.corners:
        if figure.suggests(angle := figure.angle(start, corner, end), RIGHT_ANGLE):
            yield corner, start, end, Equation(angle, RIGHT_ANGLE)


@theorem(
    Words("Pythagoras' theorem", "勾股定理"),
    STANDARD,
    Words(
        "The hypotenuse faces the right angle: add squares to find it, subtract them to find a shorter side.",
        "斜边是直角所对的边：求斜边用平方和，求直角边用平方差。",
    ),
)
def pythagoras(figure: Structure) -> Iterator[Use]:
    for corner, start, end, square in right_corners(figure):
        legs = Length(start, corner) ** 2 + Length(end, corner) ** 2
        yield Use(Length(start, end) ** 2, legs, needs=(square,), triangles=((corner, start, end),))


@theorem(Words("converse of Pythagoras' theorem", "勾股定理的逆定理"), STANDARD)
def converse_of_pythagoras(figure: Structure) -> Iterator[Use]:
    for corner, start, end, square in right_corners(figure):
        sides = Equation(Length(start, corner) ** 2 + Length(end, corner) ** 2, Length(start, end) ** 2)
        yield Use(square.left, square.right, needs=(sides,))


@theorem(Words("the side opposite 30° is half the hypotenuse", "30°角所对的直角边等于斜边的一半"), STANDARD)
def side_opposite_thirty(figure: Structure) -> Iterator[Use]:
    for corner, start, end, square in right_corners(figure):
        for vertex, other in ((start, end), (end, start)):
            if figure.suggests(angle := figure.angle(other, vertex, corner), degrees(30)):
                needs = (square, Equation(angle, degrees(30)))
                yield Use(Length(other, corner), HALF * Length(start, end), (), needs, ((corner, start, end),))


@theorem(
    Words("trigonometric ratios", "锐角三角函数的定义"),
    ADVANCED - ELEMENTARY,
    Words(
        "Name the sides from the angle in use: opposite, adjacent and hypotenuse.",
        "先认准这个角的对边、邻边和斜边，再选三角函数。",
    ),
)
def trigonometric_ratios(figure: Structure) -> Iterator[Use]:
    for corner, start, end, square in right_corners(figure):
        for vertex, other in ((start, end), (end, start)):
            angle = figure.angle(other, vertex, corner)
            opposite, adjacent, hypotenuse = Length(other, corner), Length(vertex, corner), Length(start, end)
            ratios = {"tan": opposite / adjacent, "sin": opposite / hypotenuse, "cos": adjacent / hypotenuse}
            for name, ratio in ratios.items():
                yield Use(apply(name, angle), ratio, needs=(square,), triangles=((corner, start, end),))


@theorem(Words("median to the hypotenuse", "直角三角形斜边上的中线等于斜边的一半"), ELEMENTARY)
def median_to_hypotenuse(figure: Structure) -> Iterator[Use]:
    for corner, start, end, square in right_corners(figure):
        for midpoint in figure.given(Midpoint):
            if set(midpoint.groups[1]) == {start, end}:
                yield Use(Length(corner, midpoint.points[0]), HALF * Length(start, end), (midpoint,), (square,))
