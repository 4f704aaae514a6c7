"""A line or conic that is known by its six coefficients."""

import math
from collections.abc import Sequence
from fractions import Fraction

import numpy as np

from chalkproof.diagrams.kinds.function.curves import Curve, sampled
from chalkproof.maths.arrays import Floats
from chalkproof.maths.coordinates.values import TERMS
from chalkproof.maths.tree import Node, Symbol, apply, number
from chalkproof.typesetting.outline import Position

_NOTHING = 1e-9
_PROBES = np.array([(0, 0), (1, 0), (0, 1), (-1, 0), (0, -1), (1, 1)], dtype=float)


def curve_of(coefficients: Sequence[float]) -> Curve:
    terms = (
        apply("multiply", number(Fraction(factor)), *[Symbol("x")] * across, *[Symbol("y")] * up, number(1))
        for factor, (across, up) in zip(coefficients, TERMS, strict=True)
    )
    return Curve(apply("add", *terms), number(0), "x", "y", is_function=False)


def coefficients_of(left: Node, right: Node) -> Floats:
    """Of an equation of at most the second degree. Raises ChalkproofError."""
    xs, ys = _PROBES.T
    gaps = sampled(left, {"x": xs, "y": ys}) - sampled(right, {"x": xs, "y": ys})
    return np.asarray(np.linalg.solve(np.column_stack([xs**across * ys**up for across, up in TERMS]), gaps + 0 * xs))


def _tidied(coefficients: Sequence[float]) -> list[float]:
    largest = max(map(abs, coefficients[:5])) or 1
    return [each / largest if abs(each) > _NOTHING * largest else 0 for each in coefficients]


def _about_centre(a: float, c: float, d: float, e: float, f: float) -> tuple[float, float, float, float]:
    """The centre and the half-axes of a central conic."""
    x, y = -d / (2 * a), -e / (2 * c)
    level = a * x * x + c * y * y - f
    return x, y, math.sqrt(abs(level / a)), math.sqrt(abs(level / c))


def landmarks_of(coefficients: Sequence[float]) -> list[Position]:
    """Places that must be in view for the curve's shape to show."""
    a, _, c, d, e, f = _tidied(coefficients)
    if a and c:
        x, y, across, up = _about_centre(a, c, d, e, f)
        reach = 1 if a * c > 0 else 1.9
        return [(x - reach * across, y - reach * up), (x + reach * across, y + reach * up)]
    if c and d:
        return [(y, x) for x, y in landmarks_of((c, 0, 0, e, d, f))]
    if a and e:
        x, focal = -d / (2 * a), -e / (4 * a)
        y = -(a * x * x + d * x + f) / e
        return [(x, y - focal), (x - 3.5 * focal, y + 3 * focal), (x + 3.5 * focal, y + 3 * focal)]
    size = d * d + e * e or 1
    x, y = -f * d / size, -f * e / size
    intercepts = [(-f / d, 0.0), (0.0, -f / e)] if d and e and 0.2 < abs(d / e) < 5 else []
    return [(x, y), *intercepts]


def asymptotes_of(coefficients: Sequence[float]) -> list[tuple[float, ...]]:
    """A hyperbola's two, each by its coefficients."""
    a, b, c, d, e, f = _tidied(coefficients)
    if b or a * c >= 0:
        return []
    x, y, across, up = _about_centre(a, c, d, e, f)
    return [(0, 0, 0, up, sign * across, -up * x - sign * across * y) for sign in (1, -1)]
