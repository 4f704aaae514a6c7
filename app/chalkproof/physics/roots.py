"""The values of one quantity that satisfy one law, found by scanning and halving."""

import math
from collections.abc import Callable, Mapping
from itertools import pairwise

from chalkproof.physics.laws.law import Law
from chalkproof.physics.roles import role_of

_EXACT = 1e-11
# A change of sign that leaves more than this is a pole.
_SETTLED = 1e-7
_HALVINGS = 60
# Coarse from a nucleus to a galaxy, and fine among everyday sizes, where a law may have two roots close together.
_SIZES = tuple(sorted({10.0**power for power in range(-45, 46)} | {10 ** (step / 24) for step in range(-48, 97)}))
_ANGLES = tuple(math.pi * step / 360 for step in range(181))
_LIGHT_SPEEDS = tuple(3e8 * (1 - 10 ** (-step / 2)) for step in range(1, 20))


def roots(law: Law, name: str, values: Mapping[str, float]) -> list[float]:
    """Ascending. A negative root counts only for a quantity with a sign, and only if there is no other."""
    trial = dict(values)

    def residual(value: float) -> float:
        trial[name] = value
        return law.residual(trial)

    if name.startswith("theta"):
        return _among(_ANGLES, residual)
    sizes = sorted((*_SIZES, *_LIGHT_SPEEDS)) if "gamma" in law.names else _SIZES
    found = _among((0.0, *sizes), residual)
    if found or not role_of(name).is_signed:
        return found
    return _among((*(-size for size in reversed(_SIZES)), 0.0), residual)


def _among(points: tuple[float, ...], residual: Callable[[float], float]) -> list[float]:
    samples = [(point, residual(point)) for point in points]
    if abs(samples[0][1]) < _EXACT and not all(abs(left) < _EXACT for _, left in samples):
        # Tiny values are then lost beside the other terms, and only repeat this root.
        samples = [samples[0], *(sample for sample in samples[1:] if not abs(sample[1]) < _EXACT)]
    found = [point for point, left in samples if abs(left) < _EXACT]
    for (low, below), (high, above) in pairwise(samples):
        if below * above < 0 and min(abs(below), abs(above)) >= _EXACT:
            root = _halved(low, high, below > 0, residual)
            found += [root] if abs(residual(root)) < _SETTLED else []
    return sorted(found)


def _halved(low: float, high: float, starts_above: bool, residual: Callable[[float], float]) -> float:
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        low, high = (middle, high) if (residual(middle) > 0) == starts_above else (low, middle)
    return (low + high) / 2
