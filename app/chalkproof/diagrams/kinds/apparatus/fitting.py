"""Turns the dials of an apparatus until it measures what the problem says."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

import numpy as np

from chalkproof.diagrams.kinds.apparatus.claims import Claim, Measures
from chalkproof.maths.arrays import Floats
from chalkproof.maths.descent import descended
from chalkproof.spec import Model
from chalkproof.spec.diagrams.apparatus import LARGEST

Diagram = TypeVar("Diagram", bound=Model)
Address = tuple[str | int, ...]

PER_RADIAN = 180 / math.pi
_STARTS = 10
# Results are rounded, so they only settle what the givens leave open.
_WEIGHT_OF_A_RESULT = 1e-3
_FAR = 1e3


class Dial(NamedTuple):
    """A number in the spec that can be set. It is `factor` times the measure that has the dial's name."""

    address: Address
    factor: float = 1
    low: float = 1 / LARGEST
    high: float = LARGEST
    is_fitted: bool = True

    def read(self, diagram: Model) -> float:
        value: Any = diagram
        for step in self.address:
            value = value[step] if isinstance(step, int) else getattr(value, step)
        return float(value)

    def turned(self, diagram: Diagram, value: float) -> Diagram:
        changed: Diagram = _replaced(diagram, self.address, min(max(value, self.low), self.high))
        return changed


def _replaced(whole: Any, address: Address, value: float) -> Any:
    if not address:
        return value
    step, rest = address[0], address[1:]
    if isinstance(step, int):
        return (*whole[:step], _replaced(whole[step], rest, value), *whole[step + 1 :])
    return whole.but(**{step: _replaced(getattr(whole, step), rest, value)})


def fits(
    diagram: Diagram, dials: Mapping[str, Dial], measure: Callable[[Diagram], Measures], claims: Sequence[Claim]
) -> Iterator[Diagram]:
    """Settings in which every claim holds: from the present one first, then from seeded others."""
    given = {claim.name: claim.value for claim in claims if not claim.is_result and claim.name in dials}
    for name, value in given.items():
        dial = dials[name]
        diagram = dial.turned(diagram, dial.factor * (value if dial.low < 0 < dial.high else abs(value)))
    free = [dial for name, dial in dials.items() if dial.is_fitted and name not in given]
    signed = np.array([dial.low < 0 for dial in free], dtype=bool)

    def set_to(place: Floats) -> Diagram:
        """Dials move by ratios, since a resistance may be milliohms or megohms."""
        turned = diagram
        for dial, value in zip(free, np.where(signed, np.sinh(place), np.exp(place)), strict=True):
            turned = dial.turned(turned, float(value))
        return turned

    def misfits(place: Floats) -> Floats:
        measures = measure(set_to(place))
        return np.array([_misfit(claim, measures) for claim in claims])

    present = np.array([dial.read(diagram) for dial in free])
    start, ceiling = (
        np.where(signed, np.arcsinh(values), np.log(np.abs(values) + (values == 0)))
        for values in (present, np.array([dial.high for dial in free]))
    )
    chance = np.random.default_rng(0)
    for attempt in range(_STARTS if free else 1):
        place = np.minimum(start + chance.normal(size=len(free)) * attempt / 3, ceiling - 0.05)
        fitted = set_to(descended(misfits, place) if free and claims else place)
        measures = measure(fitted)
        if all(claim.holds(measures) for claim in claims):
            yield fitted


def _misfit(claim: Claim, measures: Measures) -> float:
    measured = claim.as_measured(measures)
    if not math.isfinite(measured):
        return _FAR
    misfit = math.asinh(_FAR * measured / claim.value) - math.asinh(_FAR) if claim.value else math.asinh(measured)
    return misfit * (_WEIGHT_OF_A_RESULT if claim.is_result else 1)
