"""Limits and integrals as the numbers that they are approached by."""

import math
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import pairwise

import numpy as np

from chalkproof.checking.findings import cannot_tell
from chalkproof.checking.search.line import cuts, kinks
from chalkproof.maths.claims import equal
from chalkproof.maths.errors import undefined
from chalkproof.maths.numeric import Value, Values, evaluate, evaluate_array
from chalkproof.maths.precise import MP, inexact, is_infinite
from chalkproof.maths.topics.functions.mappings import branches
from chalkproof.maths.tree import ZERO, Node, Symbol, apply
from chalkproof.system.errors import LimitError

# How near to go. The later ladders serve where an exponential outgrows the earlier ones.
_LADDERS = ((10**6, 10**11, 10**16, 10**21), (250, 500, 1000, 2000), (10, 20, 40, 80))
_SETTLED = 1e-13


def cut_at(claim: Node) -> Node:
    """A claim that is always true, and so narrows no search, but cuts the line where this one changes."""
    return apply("or", equal(ZERO, ZERO), claim)


def limit(formula: Node, letter: str, point: Value, side: int, values: Values) -> Value:
    """From above (1) or below (-1)."""
    for ladder in _LADDERS:
        steps = (MP.mpf(size) * 1.013 for size in ladder)
        places = [MP.sign(point) * step if is_infinite(point) else inexact(point) + side / step for step in steps]
        with suppress(LimitError):
            return _end_of([inexact(evaluate(formula, {**values, letter: place})) for place in places])
    raise _unsettled()


def _end_of(heights: Sequence[Value]) -> Value:
    rises = [later - earlier for earlier, later in pairwise(heights)]
    if abs(rises[-1]) < _SETTLED**2 * (1 + abs(heights[-1])):
        return heights[-1] if abs(heights[-1]) > _SETTLED**2 else Fraction(0)
    ratios = [later / earlier if earlier else MP.inf for earlier, later in pairwise(rises)]
    if all(ratio > 0.999 for ratio in ratios) and abs(heights[-1]) > 1:
        return MP.sign(rises[-1]) * MP.inf
    # What is left to go, if the steps keep shrinking as they have.
    ends = [
        height + rise * r / (1 - r)
        for height, rise, r in zip(heights[2:], rises[1:], ratios, strict=True)
        if abs(r) < 0.6
    ]
    if len(ends) < 2 or abs(ends[1] - ends[0]) * abs(ratios[1]) > _SETTLED * (1 + abs(ends[1])):
        raise _unsettled()
    return ends[1] if abs(ends[1]) > _SETTLED * 10 else Fraction(0)


def _unsettled() -> Exception:
    return cannot_tell("The numbers do not settle quickly enough to show a limit.", "数值收敛不够快，无法确定极限。")


def integral(formula: Node, letter: str, start: Value, end: Value, values: Values) -> float:
    low, high = sorted((float(inexact(start)), float(inexact(end))))
    known = {**values, "@low": Fraction(max(low, -1e9)), "@high": Fraction(min(high, 1e9))}
    window = [apply("greater", Symbol(letter), Symbol("@low")), apply("less", Symbol(letter), Symbol("@high"))]
    edges = [c for rule, claims in branches(formula) for c in (*claims, *(equal(k, ZERO) for k in kinks(rule, letter)))]
    inner = sorted(
        {float(cut) for cut in cuts([*window, *map(cut_at, edges)], letter, known)} | ({0.0} if low == -high else set())
    )
    places = [low, *(cut for cut in inner if max(low, -1e8) + 1e-12 < cut < min(high, 1e8) - 1e-12), high]
    numbers = {name: float(value) for name, value in values.items()}
    coarse, fine = (
        sum(_area(formula, letter, *ends, numbers, count) for ends in pairwise(places)) for count in (800, 1400)
    )
    if not math.isclose(coarse, fine, rel_tol=1e-11, abs_tol=1e-13):
        raise cannot_tell("The integral does not settle numerically.", "数值积分不收敛。")
    return (fine if abs(fine) > 1e-13 else 0.0) * (1 if inexact(start) <= inexact(end) else -1)


def _area(formula: Node, letter: str, low: float, high: float, numbers: dict[str, float], count: int) -> float:
    """By the double exponential rule, which crowds its points towards the ends."""
    steps, width = np.linspace(-4.5, 4.5, count + 1, retstep=True)
    grown, weights = np.exp(np.pi * np.sinh(steps)), np.pi * np.cosh(steps) * width
    if math.isinf(high - low):
        places, weights = (low + grown if math.isinf(high) else high - grown), weights * grown
    else:
        share = np.minimum(grown, 1) / (1 + grown) * (high - low)
        places, weights = (
            np.where(steps < 0, low + share, high - share),
            weights * (high - low) / (2 + grown + 1 / grown),
        )
    terms = evaluate_array(formula, {**numbers, letter: places}) * weights
    if not np.isfinite(terms[np.abs(steps) < 1]).all():
        raise undefined("The integrand has no value.", "被积函数没有意义。")
    terms = terms[np.isfinite(terms) & (low < places) & (places < high)]
    if len(terms) and max(abs(terms[0]), abs(terms[-1])) > 1e-11 * (1 + np.abs(terms).sum()):
        raise cannot_tell("The integral does not settle numerically.", "数值积分不收敛。")
    return float(terms.sum())
