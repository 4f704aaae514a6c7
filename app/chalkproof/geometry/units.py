"""Units of length. A figure is solved in one of them."""

import math
import re
from fractions import Fraction

DEGREES_IN_RADIAN = Fraction(math.degrees(1))
METRES: dict[str, Fraction] = {
    "mm": Fraction(1, 1000),
    "cm": Fraction(1, 100),
    "dm": Fraction(1, 10),
    "m": Fraction(1),
    "km": Fraction(1000),
    "in": Fraction(254, 10_000),
    "ft": Fraction(3048, 10_000),
    "yd": Fraction(9144, 10_000),
    "mi": Fraction(1_609_344, 1000),
}
ENGLISH_NAMES: dict[str, str] = {
    "mm": "millimet(?:re|er)s?",
    "cm": "centimet(?:re|er)s?",
    "dm": "decimet(?:re|er)s?",
    "m": "met(?:re|er)s?",
    "km": "kilomet(?:re|er)s?",
    "in": "inch(?:es)?",
    "ft": "f(?:oo|ee)t",
    "yd": "yards?",
    "mi": "miles?",
}


def unit_named(name: str) -> str | None:
    """The symbol of a unit, from the symbol itself or from its English name."""
    return next((unit for unit, names in ENGLISH_NAMES.items() if re.fullmatch(f"{unit}|{names}", name)), None)


def conversion(source: str, target: str, power: int = 1) -> Fraction:
    """What an amount in `source` is multiplied by to be in `target`."""
    return (METRES[source] / METRES[target]) ** power
