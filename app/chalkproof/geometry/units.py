"""Units of length. A figure is solved in one of them."""

from fractions import Fraction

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


def conversion(source: str, target: str, power: int = 1) -> Fraction:
    """What an amount in `source` is multiplied by to be in `target`."""
    return (METRES[source] / METRES[target]) ** power
