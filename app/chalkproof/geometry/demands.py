"""What a question demands of its answer, and the values that an answer or an option states."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import NamedTuple

from chalkproof.geometry import units
from chalkproof.geometry.givens import Givens
from chalkproof.geometry.notation import Notation, parse_formal
from chalkproof.geometry.terms import Term
from chalkproof.maths import tree
from chalkproof.maths.tree import Node
from chalkproof.spec import Question
from chalkproof.system.language import Words

# The reason on a step whose value no theorem gave. Measuring the figure again cannot verify such a value.
MEASURED = Words("measured on the figure", "由图形量得")
DEGREE = "degree"
EXACT = "exact"

_DEMAND = re.compile(r"(decimal_places|significant_figures)\((-?\d{1,2})\)|unit\((\w+)\)")


class Demands(NamedTuple):
    """`unit` is the one that lengths are to be given in; `others` are unknown here, or clash with the rest."""

    places: int | None
    figures: int | None
    unit: str | None
    exact: bool
    others: tuple[str, ...]

    def rounded(self, value: float) -> Decimal | None:
        """The value as it must be written, if any rounding is asked for."""
        # Twelve figures drop the solver's noise, so that an exact half rounds up.
        amount = Decimal(f"{value:.12g}")
        places = self.figures - 1 - amount.adjusted() if self.figures else self.places
        return None if places is None else amount.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP, Context(prec=200))


def demands_of(question: Question, givens: Givens) -> Demands:
    numbers: dict[str, int] = {}
    asked_unit, others = None, []
    for form in question.form:
        match = _DEMAND.fullmatch(form.replace(" ", ""))
        if match and match[1] and not numbers:
            numbers[match[1]] = int(match[2])
        elif match and match[3] in units.METRES and not asked_unit:
            asked_unit = match[3]
        elif form != EXACT:
            others.append(form)
    places, figures = numbers.get("decimal_places"), numbers.get("significant_figures")
    return Demands(places, figures, asked_unit or givens.unit, EXACT in question.form, tuple(others))


def power_of(target: Term) -> int:
    """The power of the unit that a target carries: 0 for none."""
    return int(target.dimension) if target.dimension in (1, 2) else 0


def stated_values(latex: str, unit: str | None, target: Term) -> tuple[Term, ...]:
    """The values in text such as `16, 17`, `AB = 13` or `4 \\pm \\sqrt{3}`, with any units turned into `unit`."""
    notation = Notation(unit)
    items = tree.flatten(parse_formal(latex), "list", "or", "set")
    values = [item.arguments[1] if tree.is_a(item, "equal", "approximately") else item for item in items]
    read = notation.angle if target.is_angle else notation.term
    return tuple(read(signed) for value in values for signed in _both_signs(value))


def _both_signs(node: Node) -> list[Node]:
    def taking(minus: bool) -> Node:
        def change(inner: Node) -> Node:
            if not tree.is_a(inner, "plus_minus"):
                return inner
            return tree.apply("negate", *inner.arguments) if minus else inner.arguments[0]

        return tree.transform(node, change)

    return [taking(True), taking(False)] if tree.contains(node, "plus_minus") else [node]
