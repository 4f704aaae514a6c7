"""A given or a result, as a claim about what the apparatus measures."""

import math
from collections.abc import Mapping
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from chalkproof.maths.latex import to_latex
from chalkproof.maths.units import DEGREE, Unit
from chalkproof.physics.measures import from_si, quantity_tree, rounded, to_si
from chalkproof.physics.notation import parse_given
from chalkproof.physics.roles import role_of, symbol_of

Measures = Mapping[str, float]
"""SI values by the names of their roles, with angles in radians. One that does not exist just now is NaN."""

SHOWN_FIGURES = 3
# Values typed to three figures pass.
TOLERANCE = 0.005
# A whole number is no licence to be out by a half: 1 A is not 1.4 A.
_MOST_ROUNDING_OF_A_GIVEN = 0.02
# Working that was rounded on the way.
_DRIFT_OF_A_RESULT = 0.005
_EXACT = 1e-6
_LOWERED = str.maketrans("0123456789io", "₀₁₂₃₄₅₆₇₈₉ᵢₒ")


class Claim(NamedTuple):
    """`value` and `slack` are in SI units; `latex` is the amount as it was written."""

    formal: str
    name: str
    value: float
    slack: float
    unit: Unit
    latex: str
    is_result: bool

    def as_measured(self, measures: Measures) -> float:
        """Signs are a matter of convention, except that a virtual image is not a real one."""
        measured = measures.get(self.name, math.nan)
        is_signed = self.name == "d_i" and (self.value < 0 or not self.is_result)
        return measured if is_signed else math.copysign(measured, self.value)

    @property
    def title(self) -> str:
        """Its symbol and unit in plain text, such as R₁ (Ω)."""
        symbol = symbol_of(self.name).name.replace("theta", "θ").replace("mu", "μ")
        letter, _, subscript = symbol.partition("_")
        unit = str(self.unit).replace("^2", "²")
        return letter + subscript.translate(_LOWERED) + (f" ({unit})" if unit else "")

    def holds(self, measures: Measures) -> bool:
        return abs(self.as_measured(measures) - self.value) <= self.slack


@lru_cache(maxsize=512)
def claim_of(formal: str, *, is_result: bool = False) -> Claim:
    """Raises a ChalkproofError for what is no quantity with a value."""
    given = parse_given(formal)
    value, size = given.value, abs(given.value)
    rounding = abs(to_si(0.5 * 10.0 ** int(given.amount.as_tuple().exponent), given.unit, given.name))
    if is_result:
        slack = rounding + _DRIFT_OF_A_RESULT * size if size else _EXACT
    else:
        slack = min(rounding, _MOST_ROUNDING_OF_A_GIVEN * size) + _EXACT * (size or 1)
    return Claim(formal, given.name, value, slack, given.unit, _latex(given.amount, given.unit), is_result)


def _latex(amount: Decimal, unit: Unit) -> str:
    return "-" * (amount < 0) + to_latex(quantity_tree(abs(amount), unit))


def symbol_latex(name: str) -> str:
    return to_latex(symbol_of(name))


def amount_latex(name: str, value: float, unit: Unit | None = None) -> str:
    """A measured value, in the role's own unit unless another is named."""
    if not math.isfinite(value):
        return r"\text{—}"
    unit = unit or (DEGREE if role_of(name).si_unit == "rad" else role_of(name).unit)
    amount = rounded(from_si(value, unit, name), SHOWN_FIGURES)
    return _latex(amount.normalize(), unit)
