"""Runs a model against the givens and the results: does it reproduce them, and which of them does it fix?"""

import math
from collections.abc import Collection, Sequence

import numpy as np
from numpy.typing import NDArray

from chalkproof.checking.physics.models.model import Model, Values
from chalkproof.maths.arrays import Floats
from chalkproof.maths.descent import descended, slopes_at
from chalkproof.physics.roles import is_role, role_of

# Givens that say one thing twice have each been rounded.
_AGREES = 3e-3
# A value is compared by its ratio, down to this share of the largest of its kind.
_FLOOR = 1e-3
_FAR = 1e3
_FLAT, _DEPENDENT = 1e-5, 1e-3
_USUAL = 0.7
_SHIFTS = (0.0, 1.5, -1.5, 4.0)


class Trial:
    """Causes that the problem leaves open, such as a mass that cancels, are fitted from the `guesses`."""

    def __init__(self, model: Model, values: Values, guesses: Values) -> None:
        self.model = model
        self._starts = {name: values.get(name, guesses.get(name) or _USUAL) for name in model.causes}
        self._place: Floats = np.zeros(len(model.causes))
        measured = self._measures(self._place)
        self._wanted = {name: value for name, value in {**values, **model.demands}.items() if name in measured}
        self._floors = {name: _floor(name, {**values, **model.demands}) for name in self._wanted}
        self._fit(np.array([name not in values for name in model.causes]))
        misfits = self._misfits(self._place)
        self.unmet = [name for name, misfit in zip(self._wanted, misfits, strict=True) if abs(misfit) > _AGREES]
        self._slopes = dict(zip(self._wanted, slopes_at(self._misfits, self._place, misfits), strict=True))

    def fixes(self, name: str, known: Collection[str]) -> bool:
        """Whether no change of the causes can move it while it leaves the known quantities as they are."""
        if name not in self._slopes:
            return False
        held = [self._slopes[other] for other in self._slopes if other in known or other in self.model.demands]
        return _is_spanned(self._slopes[name], held)

    def _fit(self, is_open: NDArray[np.bool_]) -> None:
        def placed(open_values: Floats) -> Floats:
            place = np.zeros(len(is_open))
            place[is_open] = open_values
            return place

        for shift in _SHIFTS if is_open.any() else ():
            self._place = placed(descended(lambda at: self._misfits(placed(at)), np.full(is_open.sum(), shift)))
            if np.abs(self._misfits(self._place)).max() <= _AGREES:
                return

    def _measures(self, place: Floats) -> Values:
        causes = {
            name: start + (abs(start) or 1) * math.sinh(step) if _is_signed(name) else start * math.exp(step)
            for (name, start), step in zip(self._starts.items(), map(float, place), strict=True)
        }
        return {**self.model.run(causes), **causes}

    def _misfits(self, place: Floats) -> Floats:
        try:
            measures = self._measures(place)
        except (ArithmeticError, ValueError):
            return np.full(len(self._wanted), _FAR)
        misfits = [
            math.asinh(measures[name] / self._floors[name]) - math.asinh(value / self._floors[name])
            for name, value in self._wanted.items()
        ]
        return np.nan_to_num(misfits, nan=_FAR, posinf=_FAR, neginf=_FAR)


def _is_signed(name: str) -> bool:
    return not is_role(name) or role_of(name).is_signed


def _floor(name: str, values: Values) -> float:
    alike = (abs(value) for other, value in values.items() if role_of(other).si_unit == role_of(name).si_unit)
    return _FLOOR * (abs(values.get(name, 0)) or max(alike, default=0) or 1)


def _is_spanned(row: Floats, rows: Sequence[Floats]) -> bool:
    directions = [each / size for each in rows if (size := np.linalg.norm(each)) > _FLAT]
    if (size := np.linalg.norm(row)) <= _FLAT or not directions:
        return bool(size <= _FLAT)
    basis = np.column_stack(directions)
    shares = np.linalg.lstsq(basis, row / size, rcond=_FLAT)[0]
    return bool(np.linalg.norm(basis @ shares - row / size) < _DEPENDENT)
