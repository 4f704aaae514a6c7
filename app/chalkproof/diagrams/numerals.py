"""How a number is written on a figure, and which numbers along an axis are round."""

import math
from fractions import Fraction

from chalkproof.spec.diagrams.function import Notation

_ANGLE_STEPS = (1 / 12, 1 / 6, 1 / 4, 1 / 2, 1, 2, 4)


def written(value: float, resolution: float, notation: Notation = "number") -> str:
    """LaTeX for a number, with no more digits than it takes to tell numbers `resolution` apart."""
    if notation == "degrees":
        return written(math.degrees(value), math.degrees(resolution)) + r"^\circ"
    if notation == "pi":
        turns = Fraction(value / math.pi).limit_denominator(12)
        if turns and abs(turns * math.pi - value) < 1e-6:
            top = (str(abs(turns.numerator)) if abs(turns.numerator) > 1 else "") + r"\pi"
            return ("-" if turns < 0 else "") + (rf"\frac{{{top}}}{{{turns.denominator}}}" if turns % 1 else top)
    places = _places(resolution)
    value = round(value, max(places, 0))
    if value and not 1e-4 <= abs(value) < 1e6:
        digits = min(15, max(0, math.floor(math.log10(abs(value))) + places))
        mantissa, exponent = f"{value:.{digits}e}".split("e")
        return rf"{_trimmed(mantissa)}{{\times}}10^{{{int(exponent)}}}"
    return _trimmed(f"{value:z.{max(places, 0)}f}")


def as_written(value: float, resolution: float, notation: Notation = "number") -> float:
    """The nearby number that `written` shows exactly."""
    if notation == "degrees":
        return math.radians(as_written(math.degrees(value), math.degrees(resolution)))
    return round(value, _places(resolution))


def _places(resolution: float) -> int:
    return -math.floor(math.log10(resolution) + 1e-9)


def _trimmed(decimal: str) -> str:
    return decimal.rstrip("0").rstrip(".") if "." in decimal else decimal


def round_step(least: float) -> float:
    power = 10.0 ** math.floor(math.log10(least))
    return next(power * factor for factor in (1, 2, 5, 10, 20) if power * factor >= least * (1 - 1e-9))


def ticks(low: float, high: float, least_step: float, notation: Notation = "number") -> dict[float, str]:
    """Round values from low to high, each with its LaTeX."""
    step = round_step(least_step)
    if notation != "number" and math.pi / 30 < least_step <= math.pi * _ANGLE_STEPS[-1]:
        step = next(math.pi * share for share in _ANGLE_STEPS if math.pi * share >= least_step)
    elif notation == "degrees":
        step = math.radians(round_step(math.degrees(least_step)))
    counts = range(math.ceil(low / step), math.floor(high / step) + 1)
    return {count * step: written(count * step, step / 10, notation) for count in counts}
