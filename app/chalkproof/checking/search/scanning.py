"""The zeros of a formula that is not algebraic: floats show where to look, and a hundred digits decide."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import dropwhile, pairwise

import numpy as np

from chalkproof.checking.findings import CannotTell, cannot_tell
from chalkproof.maths import precise
from chalkproof.maths.arrays import Floats
from chalkproof.maths.errors import UndefinedError
from chalkproof.maths.numeric import Value, Values, evaluate, evaluate_array
from chalkproof.maths.precise import MP, inexact
from chalkproof.maths.tree import Node, symbols
from chalkproof.system.errors import LimitError

Height = Callable[[Value], Value | None]
Window = tuple[Value, Value]

_MAX_PLACES = 240
_MAX_STEPS = 400
# Distances from zero and from each end of the domain, as powers of ten, that reach past what floats can see.
_REACH = (-3000, -300, -60, -30, -14, -6, -2, 0, 1, 2, 2.5, 3, 3.5, 4, 6, 12, 30, 60, 300, 3000)


def scan_zeros(
    formula: Node, unknown: str, known: Values, breaks: Sequence[Value], window: Window | None
) -> list[Value]:
    """The zeros inside the window, where the formula is continuous between the `breaks`."""

    def height(place: Value) -> Value | None:
        try:
            return inexact(precise.real(evaluate(formula, {**known, unknown: place})))
        except (UndefinedError, LimitError):
            return None

    anchors = [precise.ZERO, *breaks]
    grid = _grid([float(anchor) for anchor in anchors if abs(anchor) < 1e300], window)
    points = {name: float(precise.real(known[name])) for name in symbols(formula) if name != unknown}
    places = [*map(Fraction, _telling(grid, evaluate_array(formula, {**points, unknown: grid})))]
    if len(places) > 3 * _MAX_PLACES:
        raise _restless()
    places += [*_far_and_near(anchors), *map(precise.as_fraction, (*anchors, *(window or ())))]
    ends = [precise.as_fraction(end) for end in breaks]
    inside = sorted({p for p in places if not window or inexact(window[0]) <= inexact(p) <= inexact(window[1])})
    samples = [(place, height(place)) for place in inside]
    if not window:
        samples = _without_flat_tail(_without_flat_tail(samples)[::-1])[::-1]
    return [*_lone_zeros(samples), *_crossings(height, samples, ends), *_touches(height, samples, ends)]


def _restless() -> CannotTell:
    return cannot_tell(
        "The numeric search for other solutions did not settle, so it cannot be trusted here.",
        "数值搜索未能收敛，无法确定是否还有其他解。",
    )


def _grid(anchors: list[float], window: Window | None) -> Floats:
    start, end = map(float, window or (-100, 100))
    spread = np.concatenate((np.logspace(-9, 6, 3001), np.logspace(6, 300, 600)))
    grid = np.unique(
        np.concatenate([np.linspace(start, end, 40_001), *(a + s * spread for a in anchors for s in (1, -1))])
    )
    grid = grid[(start <= grid) & (grid <= end)] if window else grid
    # Near twins would differ by rounding alone, and look like dips.
    return np.asarray(grid[np.concatenate(([True], np.diff(grid) > 1e-10 * np.abs(grid[1:])))])


def _telling(grid: Floats, heights: Floats) -> list[float]:
    """The grid points around each change of sign and each dip towards zero."""
    signs, sizes = np.sign(heights), np.abs(heights)
    with np.errstate(all="ignore"):
        changes = np.flatnonzero(signs[:-1] * signs[1:] < 0)
        before, middle, after = sizes[:-2], sizes[1:-1], sizes[2:]
        # A dip that is shallow beside its height cannot reach zero between two grid points.
        deep = np.maximum(before, after) - middle > 1e-3 * middle
        dips = np.flatnonzero((middle < before) & (middle <= after) & deep & np.isfinite(before + after))
    return [float(grid[place]) for place in np.unique(np.concatenate((changes, changes + 1, dips, dips + 1, dips + 2)))]


def _far_and_near(anchors: Sequence[Value]) -> Iterator[Fraction]:
    for place, anchor in enumerate(anchors):
        for power in _REACH:
            # An inexact end cannot be approached more closely than it is known.
            if place == 0 or (power <= 0 and (power > -70 or isinstance(anchor, Fraction))):
                distance = Fraction(10) ** int(power) * (3 if power % 1 else 1)
                yield from (precise.as_fraction(anchor) + sign * distance for sign in (1, -1))


def _without_flat_tail(samples: list[tuple[Fraction, Value | None]]) -> list[tuple[Fraction, Value | None]]:
    """Far out, e^x + 1 cannot be told from 1, though it never gets there."""
    return list(dropwhile(lambda sample: not sample[1] and abs(sample[0]) > 50, samples))


def _lone_zeros(samples: list[tuple[Fraction, Value | None]]) -> Iterator[Value]:
    """One for each run of samples that are zero: the one with the shortest fraction."""
    run: list[Fraction] = []
    for place, value in (*samples, (precise.ZERO, None)):
        if value == 0:
            run.append(place)
        elif run:
            best = min(run, key=lambda zero: zero.denominator)
            yield best if best.denominator < 10**6 else inexact(best)
            run = []


def _spans(start: Fraction, end: Fraction, ends: Sequence[Fraction]) -> bool:
    return any(start < place < end for place in ends)


def _crossings(height: Height, samples: list[tuple[Fraction, Value | None]], ends: list[Fraction]) -> Iterator[Value]:
    for (start, first), (end, second) in pairwise(samples):
        if first and second and first * second < 0 and not _spans(start, end, ends):
            yield _zero_between(height, inexact(start), inexact(end))


def _touches(height: Height, samples: list[tuple[Fraction, Value | None]], ends: list[Fraction]) -> Iterator[Value]:
    """Roots that do not cross, and pairs of roots that lie closer together than the samples."""
    for (start, before), (_, middle), (end, after) in zip(samples, samples[1:], samples[2:], strict=False):
        if not (before and middle and after) or min(before / middle, after / middle) < 1 or _spans(start, end, ends):
            continue
        low, high = inexact(start), inexact(end)
        slope = _slope(height, (high - low) * MP.mpf(10) ** -30)
        falling, rising = slope(low), slope(high)
        if not (falling and rising and falling * rising < 0):
            continue
        bottom = _zero_between(slope, low, high, settle=True)
        if (lowest := height(bottom)) == 0:
            yield bottom
        elif lowest is not None and lowest * middle < 0:
            yield from (_zero_between(height, low, bottom), _zero_between(height, bottom, high))
        elif lowest is None or abs(lowest) < 1e-20 * abs(middle):
            yield bottom  # Too near zero to dismiss: the caller tests it like any other candidate.


def _slope(height: Height, step: Value) -> Height:
    def at(place: Value) -> Value | None:
        left, right = height(place - step), height(place + step)
        return None if left is None or right is None else inexact(precise.add((right, -left)))

    return at


def _zero_between(height: Height, low: Value, high: Value, *, settle: bool = False) -> Value:
    """False position, with a halving now and then. With `settle`, a narrow bracket is good enough."""
    at_low, at_high = height(low), height(high)
    for step in range(_MAX_STEPS):
        if at_low is None or at_high is None or at_low == at_high:
            break
        if low * high > 0 and not 0.01 < low / high < 100:
            middle = MP.sign(low) * MP.sqrt(low * high)
        else:
            middle = (low + high) / 2 if step % 8 == 7 else (low * at_high - high * at_low) / (at_high - at_low)
        value = height(middle)
        if value is None:
            break
        if value == 0 or (settle and abs(high - low) < 1e-45 * abs(middle)):
            return middle
        if value * at_high < 0:
            low, at_low = high, at_high
        else:
            shrink = 1 - value / at_high
            at_low *= shrink if shrink > 0 else 0.5
        high, at_high = middle, value
    raise _restless()
