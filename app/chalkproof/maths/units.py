"""Units as people write them. Our own reader finds their names; pint, loaded at first need, only converts."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Any

from chalkproof.maths.units_table import SHOWN, SYMBOLS, WORDS, Factors
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

_LONGEST_UNIT = 80
_TEMPERATURE_SCALES = ("degree_Celsius", "degree_Fahrenheit")
_REWRITES = (
    (r"\\(?:mathrm|text|textrm|rm|operatorname|mbox|left|right)(?![a-z])|\$", ""),
    (r"\\[,;:! ]|~", " "),
    (r"\^\s*\{?\s*\\circ\s*\}?|\\degree|º", "°"),
    (r"\\Omega\s*", "Ω"),
    (r"\\mu[\s{}]*", "μ"),
    (r"\\%|per cent", "%"),
    (r"\\d?frac\s*\{(.+?)\}\s*\{(.+)\}", r"\1/(\2)"),
    (r"\*\*", "^"),
    (r"\\cdot|\\times|[·⋅•×*]|(?<=\w)\.(?=\w)", " "),
    (r"[{}]", ""),
    (r"[−–]", "-"),
    (r"[∕⁄每]|\bper\b", "/"),
    (r"°\s*(?=[CF]\b)|(?i:degrees? (?=[CF]\b))", "°"),
    (r"(?i)degrees? (?=celsius|centigrade|fahrenheit)", ""),
    (r"(?:\bsquare |\bsq\.? |平方|二次方)([^\W\d]+)", r"\1^2"),
    (r"(?:\bcubic |立方)([^\W\d]+)", r"\1^3"),
    (r" squared\b", "^2"),
    (r" cubed\b", "^3"),
    (r"(?i)\b(light|\w*watt|electron) (?=year|hour|volt)", r"\1-"),
)
_POWER = r"(?:\s*\^\s*\(\s*(-?\d)\s*\)|\s*\^\s*(-?\d)|(-?\d))?"
_FACTOR = re.compile(r"\s*(%|°[CF]?|[^\W\d]+(?:-[^\W\d]+)?)" + _POWER + r"\s*")
# Where a unit may begin: after a digit, a bracket, π or a space.
_JOINT = re.compile(r"(?<=[\d)}\]π\s])(?=[^\d\s)}\]])|(?<=\\pi)")


class UnitError(ChalkproofError):
    """Text that names no unit, or two units of different kinds."""


@dataclass(frozen=True)
class Unit:
    """A product of powers of named units, by pint's names. With no factors it is a plain number."""

    factors: Factors = ()

    def __mul__(self, other: "Unit") -> "Unit":
        powers = Counter(dict(self.factors))
        powers.update(dict(other.factors))
        return Unit(tuple((name, power) for name, power in powers.items() if power))

    def __pow__(self, exponent: int) -> "Unit":
        return Unit(tuple((name, power * exponent) for name, power in self.factors if exponent))

    def __truediv__(self, other: "Unit") -> "Unit":
        return self * other**-1

    def __str__(self) -> str:
        """Such as J/(kg·K), which `read_unit` reads back."""
        above, below = (
            [
                SHOWN[name] + (f"^{abs(power)}" if abs(power) > 1 else "")
                for name, power in self.factors
                if power * s > 0
            ]
            for s in (1, -1)
        )
        top, bottom = "·".join(above), "·".join(below)
        return f"{top or 1}/{f'({bottom})' if len(below) > 1 else bottom}" if below else top

    @property
    def for_pint(self) -> str:
        """Text that stock pint reads as this unit: what an answer's `unit` holds."""
        return " * ".join(name if power == 1 else f"{name} ** {power}" for name, power in self.factors)

    @property
    def is_temperature_scale(self) -> bool:
        """Whether its zero is not the zero of kelvin. Inside a compound, such as J/(kg·°C), a degree is a step."""
        return len(self.factors) == 1 and self.factors[0] in ((name, 1) for name in _TEMPERATURE_SCALES)


DEGREE = Unit((("degree", 1),))
RADIAN = Unit((("radian", 1),))
_TURN = Unit((("turn", 1),))


def read_unit(text: str) -> Unit:
    """Raises UnitError. All that follows a stroke divides, so J/kg·K is J/(kg·K), as textbooks mean it."""
    if (unit := unit_named(text)) is None:
        shown = text[:_LONGEST_UNIT]
        raise UnitError("UNIT_UNKNOWN", Words(f"“{shown}” is not a known unit.", f"“{shown}”不是已知的单位。"))
    return unit


def unit_named(text: str | None) -> Unit | None:
    """Like `read_unit`, with None in place of the error."""
    if not text or len(text) > _LONGEST_UNIT:
        return None
    # This also turns ℃, ㎏, the ohm sign and raised digits into plain characters.
    text = unicodedata.normalize("NFKC", text.replace("º", "°"))
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    above, *below = (side.strip() for side in text.split("/"))
    unit = Unit() if below and above in ("", "1") else _product(above)
    for side in below:
        divisor = _product(side[1:-1] if side.startswith("(") and side.endswith(")") else side)
        unit = unit / divisor if unit and divisor else None
    return unit


def _product(text: str) -> Unit | None:
    unit, position = Unit(), 0
    while match := _FACTOR.match(text, position):
        name, power = match[1], int(match[2] or match[3] or match[4] or 1)
        if name == "ms" and power < 0:  # The ms⁻¹ of British textbooks is no millisecond.
            unit, name = unit * Unit(SYMBOLS["m"]), "s"
        factors = ((name, 1),) if name in SHOWN else SYMBOLS.get(name) or WORDS.get(name.lower())
        if not factors:
            return None
        # In Nm², the power is the metre's alone.
        unit, position = unit * Unit(factors[:-1]) * Unit(factors[-1:]) ** power, match.end()
    return unit if text and position == len(text) else None


def split_quantity(text: str) -> tuple[str, Unit] | None:
    """The amount, unread, and the longest unit that ends the text: `9` and km/h. The m of 2m may yet be a letter."""
    for joint in _JOINT.finditer(text, max(0, len(text) - _LONGEST_UNIT)):
        amount = re.sub(r"(?:\\[,;:! ]|[\s~])+$", "", text[: joint.start()])
        is_whole = amount.count("{") == amount.count("}") and not text[joint.start() :].startswith("/")
        if amount and is_whole and (unit := unit_named(text[joint.start() :])):
            return amount, unit
    return None


def same_kind(first: Unit, second: Unit) -> bool:
    """Whether one can be converted to the other."""
    return first == second or bool(_of_pint(first).dimensionality == _of_pint(second).dimensionality)


def dimensions(unit: Unit) -> dict[str, int]:
    """The power of each base dimension, by pint's names, such as [length]. An angle has none."""
    return {name: int(power) for name, power in _of_pint(unit).dimensionality.items()}


def convert(amount: Fraction, source: Unit, target: Unit, *, is_difference: bool = False) -> Fraction:
    """The amount in the target unit. Raises UnitError. A difference of temperatures is only scaled."""
    if source == target:
        return amount
    if not same_kind(source, target):
        words = Words(f"{source} cannot be converted to {target}.", f"{source} 无法换算为 {target}。")
        raise UnitError("UNIT_MISMATCH", words)
    # To pint a hertz is a radian a second; at school it is a turn a second.
    if _is_frequency(source) != _is_frequency(target) and (_turns(source) or _turns(target)):
        source, target = (unit * _TURN if _is_frequency(unit) else unit for unit in (source, target))
    start, end = (_of_pint(unit, is_difference=is_difference) for unit in (source, target))
    return Fraction(_registry().Quantity(amount, start).to(end).magnitude)


def _is_frequency(unit: Unit) -> bool:
    return any(name.endswith("hertz") for name, _ in unit.factors)


def _turns(unit: Unit) -> bool:
    return any(name in ("turn", "radian", "degree") for name, _ in unit.factors)


def _of_pint(unit: Unit, *, is_difference: bool = False) -> Any:
    is_step = is_difference or not unit.is_temperature_scale
    registry = _registry()
    powers = {
        registry.get_name(f"delta_{name}" if is_step and name in _TEMPERATURE_SCALES else name): power
        for name, power in unit.factors
    }
    return registry.Unit(registry.UnitsContainer(powers))


@cache
def _registry() -> Any:
    import pint

    return pint.UnitRegistry(non_int_type=Fraction)
