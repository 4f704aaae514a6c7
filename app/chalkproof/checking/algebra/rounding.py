"""What a demand to round does to the true value."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from chalkproof.checking.findings import cannot_tell
from chalkproof.maths import precise
from chalkproof.maths.latex import to_latex
from chalkproof.maths.numeric import Value, evaluate
from chalkproof.maths.precise import MP
from chalkproof.maths.tree import Node, Number, is_a

_MAX_DIGITS = 50


@dataclass(frozen=True)
class Rounding:
    count: int
    significant: bool

    def of(self, value: Value, *, in_degrees: bool) -> Value:
        """The value rounded as at school, with halves away from zero."""
        unit = MP.pi / 180 if in_degrees else Fraction(1)
        amount = precise.divide(precise.real(value), unit)
        if not amount:
            return amount
        leading = int(precise.floor(precise.logarithm(abs(amount), Fraction(10))))
        scale = Fraction(10) ** (self.count - 1 - leading if self.significant else self.count)
        size = precise.floor(precise.add((precise.multiply((abs(amount), scale)), Fraction(1, 2)))) / scale
        return precise.multiply((size if amount > 0 else -size, unit))

    def is_exceeded_by(self, number: Number) -> bool:
        """3.460 equals 3.46, but claims a third decimal place."""
        return number.places > 0 and (number.figures if self.significant else number.places) > self.count


def rounding_of(demands: Sequence[Node]) -> Rounding | None:
    """The rounding among a question's demands. A method is no demand on the answer; anything else is unknown."""
    found = None
    for demand in demands:
        if is_a(demand, "method"):
            continue
        count = (
            precise.as_integer(evaluate(demand.arguments[0]))
            if is_a(demand, "decimal_places", "significant_figures")
            else None
        )
        if found or count is None or abs(count) > _MAX_DIGITS:
            shown = to_latex(demand)
            raise cannot_tell(f"The demand ${shown}$ cannot be checked.", f"无法核验要求 ${shown}$。")
        found = Rounding(count, is_a(demand, "significant_figures"))
    return found
