"""The dimensions of a formula, and whether those of an equation agree."""

from collections.abc import Callable, Mapping
from fractions import Fraction

from chalkproof.maths.tree import Apply, Node, Number, Symbol, Text, children
from chalkproof.maths.units import Unit, unit_named
from chalkproof.physics.measures import kind_of

Dimensions = Mapping[str, Fraction]
OfLetter = Callable[[str], Dimensions | None]

_ALIKE = ("add", "negate", "abs", "min", "max", "equal", "approximately")
_OF_NUMBERS = ("sin", "cos", "tan", "arcsin", "arccos", "arctan", "ln", "lg", "exp", "degrees", "percent", "pi")


class Mismatch(Exception):
    """Unlike things are added or equated."""


def of_unit(unit: Unit) -> Dimensions:
    return {name: Fraction(power) for name, power in kind_of(unit) if name.startswith("[")}


def dimensions_of(node: Node, of_letter: OfLetter) -> Dimensions | None:
    """None where it cannot be told. Raises Mismatch."""
    if isinstance(node, Number):
        return {}
    if isinstance(node, Symbol):
        return of_letter(node.name)
    if isinstance(node, Text):
        return of_unit(unit) if (unit := unit_named(node.text)) else None
    parts = [dimensions_of(part, of_letter) for part in node.arguments]
    told = [part for part in parts if part is not None]
    if node.operator in _ALIKE:
        if any(part != told[0] for part in told):
            raise Mismatch
        return told[0] if told else None
    if node.operator in _OF_NUMBERS:
        if any(told):
            raise Mismatch
        return {}
    powers = _powers(node, told)
    return _product(told, powers) if powers and len(told) == len(parts) else None


def _powers(node: Apply, told: list[Dimensions]) -> list[Fraction] | None:
    match node.operator, children(node):
        case ("multiply" | "quantity", factors):
            return [Fraction(1)] * len(factors)
        case ("divide", _):
            return [Fraction(1), Fraction(-1)]
        case ("sqrt", _):
            return [Fraction(1, 2)]
        case ("root", (_, Number() as index)) if index.value:
            return [1 / index.value, Fraction(0)]
        case ("power", (_, Apply("negate", (Number() as exponent,)))):
            return [-exponent.value, Fraction(0)]
        case ("power", (_, Number() as exponent)):
            return [exponent.value, Fraction(0)]
        case ("power", _) if not any(told):
            return [Fraction(0)] * 2
    return None


def _product(parts: list[Dimensions], powers: list[Fraction]) -> Dimensions:
    total: dict[str, Fraction] = {}
    for part, power in zip(parts, powers, strict=True):
        for name, own in part.items():
            total[name] = total.get(name, Fraction(0)) + own * power
    return {name: power for name, power in total.items() if power}
