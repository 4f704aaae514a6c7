"""What an answer claims, as an amount with a unit and a precision."""

from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal

from chalkproof.checking.findings import cannot_tell
from chalkproof.maths.numeric import to_float
from chalkproof.maths.parser import parse_with_doubts
from chalkproof.maths.tree import Node, Number, Text, children, is_a, symbols, transform, walk
from chalkproof.maths.units import DEGREE, Unit, read_unit
from chalkproof.physics.measures import PERCENT
from chalkproof.physics.notation import parse_given
from chalkproof.spec import Answer
from chalkproof.system.errors import ChalkproofError


@dataclass(frozen=True)
class Claimed:
    amount: float
    unit: Unit
    slack: float
    """Half of one in the last figure that is shown."""

    def rounds(self, amount: float) -> bool:
        return abs(amount - self.amount) <= self.slack * (1 + 1e-6) + 1e-9 * abs(amount)


def claimed_by(answer: Answer) -> Claimed:
    """Raises ChalkproofError where the answer is not one number, or its unit is unknown."""
    if answer.choice and "=" in answer.latex:
        option = parse_given(answer.latex)
        return Claimed(float(option.amount), option.unit, _slack(float(option.amount), f"{option.amount:f}"))
    units = [read_unit(answer.unit)] if answer.unit else []

    def without_unit(node: Node) -> Node:
        if not is_a(node, "quantity", "degrees", "percent"):
            return node
        last = node.arguments[-1]
        units.append(read_unit(last.text) if isinstance(last, Text) else DEGREE if is_a(node, "degrees") else PERCENT)
        return children(node)[0]

    shown = transform(parse_with_doubts(answer.latex).node, without_unit)
    if symbols(shown) or len(set(units)) > 1:
        raise cannot_tell("The answer is not one number with one unit.", "答案不是一个带单位的数。")
    amount = to_float(shown)
    is_decimal = not any(is_a(node, "divide", "sqrt", "root", "add", "pi") for node in walk(shown))
    digits = next((node.digits for node in walk(shown) if isinstance(node, Number) and is_decimal), "")
    return Claimed(amount, units[0] if units else Unit(), _slack(amount, digits))


def _slack(amount: float, digits: str) -> float:
    """The zeros that end a whole number may only hold places, but two figures always count."""
    figures = digits.replace(".", "").lstrip("0")
    if not figures or not amount or not figures.isdecimal():
        return 0.0
    count = len(figures) if "." in digits else max(len(figures.rstrip("0")), min(2, len(figures)))
    return 0.5 * 10.0 ** (Decimal(f"{amount:.12g}").adjusted() - count + 1)


def shows_its_value(answer: Answer) -> bool:
    """Whether the answer shown is its value, rounded."""
    with suppress(ChalkproofError):
        return answer.value is not None and claimed_by(answer).rounds(answer.value)
    return False
