"""The units and the figures in which a physics solution is shown."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

from chalkproof.maths.units import DEGREE, Unit, read_unit, unit_named
from chalkproof.physics.measures import PERCENT, fits, kind_of, rounded
from chalkproof.physics.notation import Given
from chalkproof.physics.roles import role_of, split_owner

_USUAL_FIGURES = 3
_MOST_EXACT_FIGURES = 5
_MOST_FIGURES = 12
_CELSIUS = read_unit("°C")
_YEAR = read_unit("yr")
_SHARES = ("eta", "eta_sun", "share")
_DEMAND = re.compile(r"(unit|significant_figures|decimal_places)\((.+)\)")


@dataclass(frozen=True)
class Style:
    givens: Sequence[Given]
    """Those that the statement gives and the working uses."""
    form: Sequence[str]
    is_exact: bool
    """Whether the givens are exact by custom, as in Chinese school problems."""

    def working_unit(self, name: str, *, in_kelvin: bool = False) -> Unit:
        """SI, but degrees for angles, °C where the law allows, and the givens' own unit if they have only one."""
        unit = role_of(name).unit
        units = {given.unit for given in self.givens if kind_of(given.unit)}
        if str(unit) == "K":
            is_everyday_change = name == "ΔT" and not any("kelvin" in dict(each.factors) for each in units)
            return _CELSIUS if (self.is_exact or _CELSIUS in units or is_everyday_change) and not in_kelvin else unit
        if str(unit) == "rad":
            return unit if name == "phi" else DEGREE
        if split_owner(name)[0] in _SHARES:
            return PERCENT
        return next(iter(units)) if len(units) == 1 and kind_of(next(iter(units))) == kind_of(unit) else unit

    def answer_unit(self, name: str) -> Unit:
        asked = (unit for unit in map(unit_named, self._demands("unit")) if unit and fits(unit, role_of(name).unit))
        # A drift in centimetres a year takes years.
        yearly = (_YEAR for given in self.givens if name == "t" and ("year", -1) in given.unit.factors)
        return next(asked, next(yearly, self.working_unit(name)))

    def final(self, value: float) -> Decimal:
        for places in filter(str.isdecimal, self._demands("decimal_places")):
            if int(places) + math.log10(abs(value) or 1) < _MOST_FIGURES:
                return rounded(value, _MOST_FIGURES).quantize(Decimal(1).scaleb(-int(places)), ROUND_HALF_UP)
        for figures in filter(str.isdecimal, self._demands("significant_figures")):
            return rounded(value, min(max(int(figures), 1), _MOST_FIGURES))
        measured = [len(given.amount.as_tuple().digits) for given in self.givens if _is_measured(given)]
        # Whole numbers alone, as in “2 kg”, are taken to be exact.
        if self.is_exact or not measured or min(measured) < 2:
            return _shortest(value, _USUAL_FIGURES)
        return rounded(value, min(measured))

    def along_the_way(self, value: float) -> Decimal:
        return _shortest(value, _USUAL_FIGURES + 1)

    def _demands(self, kind: str) -> list[str]:
        return [match[2] for match in map(_DEMAND.fullmatch, self.form) if match and match[1] == kind]


def _is_measured(given: Given) -> bool:
    written = f"{given.amount:e}" if given.amount.as_tuple().exponent != 0 else ""
    return "." in written


def _shortest(value: float, figures: int) -> Decimal:
    exact = rounded(value, _MOST_EXACT_FIGURES)
    return exact.normalize() if math.isclose(exact, value, rel_tol=1e-10) else rounded(value, figures)
