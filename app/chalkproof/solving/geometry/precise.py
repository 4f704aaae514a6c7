"""Solves a step's equations to a hundred digits, which is enough to read off an exact value."""

import math
import operator
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
from mpmath.ctx_mp import MPContext

from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.terms import OPERATIONS, Number, Operation, Quantity, Term, WithUnit

# An mpmath number; the library has no types.
Precise = Any

CONTEXT = MPContext()
CONTEXT.dps = 100

_OPERATIONS: dict[str, Callable[..., Precise]] = {
    **OPERATIONS,
    "power": operator.pow,
    "sqrt": CONTEXT.sqrt,
    "pi": lambda: +CONTEXT.pi,
    "sin": lambda angle: CONTEXT.sinpi(angle / 180),
    "cos": lambda angle: CONTEXT.cospi(angle / 180),
    "tan": lambda angle: CONTEXT.tan(CONTEXT.radians(angle)),
}
_DIFFERENCE = CONTEXT.mpf("1e-50")
_NEARLY_NOTHING = 1e-5
_SETTLED = 1e-45
# At a double root, such as sin θ = 1, each step only halves the error.
_MAX_STEPS = 220
# Starts are pushed this far off the figure, so that a value which the equations do not fix cannot come from it.
_DISPLACEMENT = 1e-4


def evaluate(term: Term, values: Mapping[Quantity, Precise]) -> Precise:
    if isinstance(term, Quantity):
        return values[term]
    if isinstance(term, Number):
        return CONTEXT.mpf(term.exact.numerator) / term.exact.denominator
    if isinstance(term, WithUnit):
        return evaluate(term.amount, values) * term.factor.numerator / term.factor.denominator
    assert isinstance(term, Operation)
    return _OPERATIONS[term.name](*(evaluate(operand, values) for operand in term.operands))


def scale_of(rough: float) -> float:
    """What a change in a value is compared with. A root at 0 is found a little way off it."""
    return abs(rough) if abs(rough) > _NEARLY_NOTHING else 1.0


def solve_near(
    equations: Sequence[Equation], known: Mapping[Quantity, Precise], near: Mapping[Quantity, float]
) -> dict[Quantity, Precise]:
    """The root of the equations that belongs to the case whose rough values are `near`, by Newton's method."""
    sizes = {quantity: scale_of(value) for quantity, value in near.items()}
    values = dict(known)
    for rank, (quantity, value) in enumerate(near.items(), start=2):
        values[quantity] = CONTEXT.mpf(value - _DISPLACEMENT * sizes[quantity] / math.sqrt(rank))

    def errors(at: Mapping[Quantity, Precise]) -> list[Precise]:
        return [CONTEXT.re(evaluate(equation.left, at) - evaluate(equation.right, at)) for equation in equations]

    for _ in range(_MAX_STEPS):
        before = errors(values)
        nudged = (errors({**values, quantity: values[quantity] + _DIFFERENCE * sizes[quantity]}) for quantity in near)
        slopes = np.array(
            [[float((a - b) / _DIFFERENCE) for a, b in zip(row, before, strict=True)] for row in nudged]
        ).T
        weights = np.abs(slopes).max(axis=1) + 1e-300
        step = np.linalg.lstsq(slopes / weights[:, None], np.array(before, dtype=float) / weights)[0]
        for quantity, amount in zip(near, step.tolist(), strict=True):
            values[quantity] -= amount * sizes[quantity]
        if np.abs(step).max() < _SETTLED:
            return values
    raise ArithmeticError("The equations of a step have no root near the figure.")
