"""Numeric searches along one variable. Each narrows all its finds at once, so it costs a few dozen evaluations."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chalkproof.maths.arrays import Floats

Function = Callable[[Floats], Floats]

# Something periodic has endless finds; those nearest the middle of the samples are kept.
_MOST_FINDS = 48
_SECTIONS = np.linspace(0, 1, 17)
# Twelve rounds of sixteen sections come down to the spacing of floats.
_ROUNDS = 12


class Landmarks(NamedTuple):
    """Where a function is zero, turns, runs off to infinity, and starts or stops being defined."""

    zeros: Floats
    turns: Floats
    poles: Floats
    edges: Floats


def narrowed(function: Function, low: Floats, high: Floats) -> tuple[Floats, Floats]:
    """Shrinks each bracket onto the place in it where the function changes most, or ceases to be defined."""
    rows = np.arange(len(low))
    for _ in range(_ROUNDS if len(low) else 0):
        xs = low[:, None] + (high - low)[:, None] * _SECTIONS
        ys = function(xs)
        change = np.where(np.diff(np.isnan(ys)), np.inf, np.nan_to_num(np.abs(np.diff(ys))))
        section = change.argmax(axis=1)
        low, high = xs[rows, section], xs[rows, section + 1]
    return low, high


def sign_changes(function: Function, low: Floats, high: Floats) -> Floats:
    """Where in each bracket the sign changes, whether at a zero, a pole or a jump."""
    return narrowed(lambda xs: np.sign(function(xs)), low, high)[1]


def landmarks(function: Function, xs: Floats) -> Landmarks:
    ys = function(xs)
    (peaks, widths), (edges, inwards) = _peaks(function, xs, ys), _edges(function, xs, ys)
    runs_off = np.concatenate(
        [_runs_off(function, peaks, widths) & _runs_off(function, peaks, -widths), _runs_off(function, edges, inwards)]
    )
    special, steps = np.concatenate([peaks, edges]), np.concatenate([widths, inwards])
    is_peak = np.arange(len(special)) < len(peaks)
    touches = ~runs_off & (np.abs(function(special)) <= 1e-6 * np.abs(function(special + steps)))
    zeros = np.concatenate([_crossings(function, np.union1d(xs, special[~runs_off])), special[touches]])
    found = zeros, special[is_peak & ~runs_off], special[runs_off], special[~is_peak & ~runs_off]
    return Landmarks(*map(distinct, found))


def _runs_off(function: Function, xs: Floats, steps: Floats) -> NDArray[np.bool_]:
    """Whether the function is still growing in the last hundred-millionth of a step, as even a logarithm does."""
    at, close, away = np.abs(function(xs + steps * np.array([[0], [1e-8], [1]])))
    return np.asarray(~(at - close <= 0.05 * np.abs(close - away) + 1e-9 * (1 + close)))


def distinct(xs: Floats) -> Floats:
    xs = np.sort(xs)
    return xs[np.diff(xs, prepend=-np.inf) > 1e-6 * np.abs(xs) + 1e-9]


def _nearest_middle(found: NDArray[np.intp], count: int) -> NDArray[np.intp]:
    return found[np.argsort(np.abs(found - count / 2), kind="stable")[:_MOST_FINDS]]


def _peaks(function: Function, xs: Floats, ys: Floats) -> tuple[Floats, Floats]:
    """Local greatest and least values, poles among them, each with the samples' spacing there."""
    rises = np.diff(ys)
    # Steps that are flat, to within rounding, neither rise nor fall.
    steps = np.flatnonzero(~(np.abs(rises) <= 1e-12 * np.abs(ys[1:])))
    turns = _nearest_middle(np.flatnonzero(np.sign(rises[steps[:-1]]) * np.sign(rises[steps[1:]]) < 0), len(steps))
    before, after = steps[turns], steps[turns + 1] + 1
    low, high, sense = xs[before], xs[after], np.sign(rises[before])[:, None]
    rows = np.arange(len(turns))
    for _ in range(_ROUNDS if len(turns) else 0):
        grid = low[:, None] + (high - low)[:, None] * _SECTIONS
        best = np.nan_to_num(sense * function(grid), nan=-np.inf).argmax(axis=1).clip(1, len(_SECTIONS) - 2)
        low, high = grid[rows, best - 1], grid[rows, best + 1]
    return (low + high) / 2, (xs[before + 1] - xs[before]) / 2


def _edges(function: Function, xs: Floats, ys: Floats) -> tuple[Floats, Floats]:
    """The last defined places, each with a step that leads inside."""
    undefined = np.isnan(ys)
    # A formula that overflows is not undefined there.
    steps = np.flatnonzero(np.diff(undefined) & (np.fmax(np.abs(ys[:-1]), np.abs(ys[1:])) < 1e100))
    steps = _nearest_middle(steps, len(xs))
    low, high = narrowed(function, xs[steps], xs[steps + 1])
    return np.where(undefined[steps], high, low), np.where(undefined[steps], 1, -1) * np.diff(xs)[steps]


def _crossings(function: Function, xs: Floats) -> Floats:
    ys = function(xs)
    signs = np.sign(ys)
    steps = _nearest_middle(np.flatnonzero(signs[:-1] * signs[1:] < 0), len(xs))
    found = sign_changes(function, xs[steps], xs[steps + 1])
    is_zero = np.abs(function(found)) <= 1e-4 * np.maximum(np.abs(ys[steps]), np.abs(ys[steps + 1]))
    # A run of zeros is underflow or an identity, not a root.
    hit = (signs[1:-1] == 0) & (signs[:-2] != 0) & (signs[2:] != 0)
    return np.concatenate([found[is_zero], xs[1:-1][hit]])
