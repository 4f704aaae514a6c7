"""Where two curves meet, and the nearest point of a curve."""

import numpy as np

from chalkproof.diagrams.kinds.function.contours import contours
from chalkproof.diagrams.kinds.function.curves import Curve
from chalkproof.diagrams.kinds.function.search import landmarks
from chalkproof.maths.arrays import Floats
from chalkproof.typesetting.outline import Position

_GRID_LINES = 200
_NEWTON_STEPS = 30
_MOST_MEETINGS = 16


def meetings(first: Curve, second: Curve, xs: Floats, ys: Floats) -> list[Position]:
    """Searched for among the samples `xs`, and among `ys` too when neither curve is a function."""
    if second.is_function and not first.is_function:
        first, second = second, first
    if first.is_function:
        found = landmarks(lambda at: second.residuals(at, first.heights(at)), xs).zeros
        return list(zip(found.tolist(), first.heights(found).tolist(), strict=True))
    starts = []
    for branch in contours(first, xs[:: 1 + len(xs) // _GRID_LINES], ys[:: 1 + len(ys) // _GRID_LINES]):
        starts += list(branch[:-1][np.diff(second.residuals(*branch.T) > 0)])
    settled = [settle((first, second), start) for start in starts[:_MOST_MEETINGS]]
    return sorted({(round(x, 9), round(y, 9)) for x, y in settled})


def settle(curves: tuple[Curve, ...], start: Position) -> Position:
    """Newton's method, by the shortest steps, from a start that is close to lying on all the curves."""
    point = np.array(start, dtype=float)
    for _ in range(_NEWTON_STEPS):
        nudge = 1e-7 * (np.abs(point).max() or 1)
        xs, ys = (point + nudge * np.array([(0, 0), (1, 0), (0, 1)])).T
        values = np.array([curve.residuals(xs, ys) for curve in curves])
        slopes = (values[:, 1:] - values[:, :1]) / nudge
        if not np.isfinite(slopes).all():
            break
        step = np.linalg.lstsq(slopes, values[:, 0])[0]
        point -= step
        if np.abs(step).max() < nudge * 1e-5:
            break
    return float(point[0]), float(point[1])
