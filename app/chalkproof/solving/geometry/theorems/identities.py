"""One trigonometric ratio from another."""

from collections.abc import Iterator

from chalkproof.geometry.measures import Angle
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.terms import TRIGONOMETRY, Operation, Term, apply, number
from chalkproof.solving.geometry.structure import Structure
from chalkproof.solving.geometry.theorems.base import STANDARD, Use, equal, theorem
from chalkproof.system.language import Words

_ONE = number(1)


def _given_ratios(figure: Structure) -> Iterator[tuple[Equation, Term, tuple[Term, Term, Term]]]:
    """Each given ratio of an acute angle, the angle, and an opposite, adjacent and hypotenuse that have that ratio."""
    for given in figure.given(Equation):
        left, ratio = figure.renamed(given.left), given.right
        if not isinstance(left, Operation) or left.name not in TRIGONOMETRY or ratio.quantities():
            continue
        if isinstance(angle := left.operands[0], Angle) and angle.value(figure.at) < 90:
            rest = apply("sqrt", _ONE - ratio**2)
            sides = {"sin": (ratio, rest, _ONE), "cos": (rest, ratio, _ONE)}
            yield given, angle, sides.get(left.name, (ratio, _ONE, apply("sqrt", _ONE + ratio**2)))


def _ratios(angle: Term, opposite: Term, adjacent: Term, hypotenuse: Term) -> Iterator[tuple[Term, Term]]:
    for name, top, bottom in (
        ("sin", opposite, hypotenuse),
        ("cos", adjacent, hypotenuse),
        ("tan", opposite, adjacent),
    ):
        yield apply(name, angle), top if bottom == _ONE else top / bottom


@theorem(Words("ratios of the same angle", "同角三角函数的关系"), STANDARD)
def same_angle(figure: Structure) -> Iterator[Use]:
    for given, angle, sides in _given_ratios(figure):
        yield from (equal(left, right, (given,)) for left, right in _ratios(angle, *sides))


@theorem(Words("ratios of complementary angles", "互余两角的三角函数关系"), STANDARD)
def complementary_angles(figure: Structure) -> Iterator[Use]:
    for given, angle, (opposite, adjacent, hypotenuse) in _given_ratios(figure):
        for corner, start, end, square in figure.right_corners:
            acute: list[Term] = [figure.angle(corner, start, end), figure.angle(corner, end, start)]
            if angle in acute:
                ratios = _ratios(acute[acute[0] == angle], adjacent, opposite, hypotenuse)
                yield from (equal(left, right, (given,), (square,)) for left, right in ratios)
