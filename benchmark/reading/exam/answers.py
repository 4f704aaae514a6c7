"""An answer against the one expected, by its numbers: the checks under test have no say in it."""

import math
from collections.abc import Sequence
from fractions import Fraction

from chalkproof.maths.numeric import to_float
from chalkproof.maths.operators import INTERVALS
from chalkproof.maths.parser import parse
from chalkproof.maths.tree import Node, difference, is_a
from chalkproof.maths.units import convert, read_unit
from chalkproof.spec import Answer
from chalkproof.system.errors import ChalkproofError

# A formula is compared by its value here.
SAMPLE_X = Fraction(17, 10)
# A measurement may be rounded to three figures.
_MEASURED, _EXACT = 5e-3, 1e-9


def numbers_of(latex: str) -> list[float]:
    """Roots in rising order. An interval's ends are followed by 1 for each that is open and 0 for each closed."""
    return _numbers(parse(latex))


def _numbers(node: Node) -> list[float]:
    if is_a(node, "list", "set"):
        return [number for numbers in sorted(map(_numbers, node.arguments)) for number in numbers]
    if is_a(node, "tuple", *INTERVALS):
        return [*map(to_float, node.arguments), *map(float, INTERVALS.get(node.operator, ()))]
    if is_a(node, "equal"):  # A straight line, in any form: its height.
        low, high = (to_float(difference(*node.arguments), {"x": SAMPLE_X, "y": Fraction(y)}) for y in (0, 1))
        return [low / (low - high)]
    return [to_float(node, {"x": SAMPLE_X})]


def are_right(answers: Sequence[Answer], expected: Sequence[str]) -> bool:
    return len(answers) == len(expected) and all(map(_is_right, answers, expected))


def _is_right(answer: Answer, expected: str) -> bool:
    latex, _, unit = expected.partition("|")
    if latex in "ABCD":
        return answer.choice == latex
    try:
        found = numbers_of(answer.latex) if answer.value is None or "circ" in latex else [answer.value]
        if unit and answer.unit != unit:
            found = [float(convert(Fraction(n), read_unit(answer.unit or ""), read_unit(unit))) for n in found]
    except (ChalkproofError, ArithmeticError):
        return False
    wanted, tolerance = numbers_of(latex), _MEASURED if unit else _EXACT
    return len(found) == len(wanted) and all(
        math.isclose(one, other, rel_tol=tolerance, abs_tol=_EXACT) for one, other in zip(found, wanted, strict=True)
    )
