"""Many points at once, moved onto the set that some equations describe. Floats only, so it guides and never proves."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from chalkproof.maths.arrays import Floats, evaluate_array, holds_array
from chalkproof.maths.tree import Node, is_a

Field = Callable[[Floats], Floats]
"""Takes points as rows, and gives a row of values for each."""

_SETTLED = 1e-12
_NUDGE = 1e-6
_ROUNDING = 1e-14


def scattered(count: int, size: int, seed: int) -> Floats:
    """Points of many magnitudes; half of them have no negative coordinate."""
    chance = np.random.default_rng(seed)
    scales = 10 ** chance.choice([-1, 0, 0, 0, 0.5, 0.5, 1, 2], size=(count, 1))
    points = chance.normal(size=(count, size)) * scales
    points[::2] = np.abs(points[::2])
    return np.asarray(points)


def field_of(formulas: Sequence[Node], letters: Sequence[str]) -> Field:
    def field(points: Floats) -> Floats:
        named = dict(zip(letters, points.T, strict=True))
        return np.array([evaluate_array(formula, named) for formula in formulas]).reshape(-1, len(points)).T

    return field


def where(claims: Sequence[Node], letters: Sequence[str], points: Floats) -> NDArray[np.bool_]:
    """Which points meet the claims that are not equations."""
    named, met = dict(zip(letters, points.T, strict=True)), np.ones(len(points), dtype=bool)
    for claim in claims:
        met &= is_a(claim, "equal") or holds_array(claim, named)
    return met


def onto_zeros(field: Field, points: Floats, steps: int = 40) -> Floats:
    """Where Newton's method takes the points that it brings to a zero of the field."""
    done = []
    with np.errstate(all="ignore"):
        for _ in range(steps):
            gaps, slopes = with_slopes(field, points)
            is_sound = np.isfinite(gaps).all(axis=1) & np.isfinite(slopes).all(axis=(1, 2))
            points, gaps, slopes = points[is_sound], gaps[is_sound], slopes[is_sound]
            moves = (np.linalg.pinv(slopes, rcond=1e-9) @ gaps[:, :, None])[:, :, 0]
            points, sizes = points - moves, 1 + np.abs(points).max(axis=1)
            is_still = np.abs(moves).max(axis=1) < _SETTLED * sizes
            # Far out, the nearest float to a zero still leaves a gap.
            allowance = 1e-9 + _ROUNDING * (np.abs(slopes) @ np.abs(points)[:, :, None])[:, :, 0]
            done.append(points[is_still & (np.abs(gaps) < allowance).all(axis=1)])
            if not len(points := points[~is_still]):
                break
    return np.concatenate(done)


def with_slopes(field: Field, points: Floats) -> tuple[Floats, Floats]:
    """The field at the points, and its Jacobians there."""
    count, size = points.shape
    nudges = _NUDGE * (np.abs(points) + 1e-3)
    offsets = np.eye(size)[:, None, :] * nudges
    values = field(np.concatenate(([points], points + offsets, points - offsets)).reshape(-1, size))
    values = values.reshape(2 * size + 1, count, -1)
    return values[0], (values[1 : size + 1] - values[size + 1 :]).transpose(1, 2, 0) / (2 * nudges[:, None, :])
