"""What a plot shows at once: solution sets, counts, periods and parity."""

import math
from collections.abc import Mapping, Sequence

import numpy as np
import sympy

from chalkproof.maths.symbolic import symbol
from chalkproof.maths.topics.functions import outline
from chalkproof.maths.topics.functions.mappings import full_turn, opened
from chalkproof.maths.topics.functions.quantifiers import sought
from chalkproof.maths.tree import Apply, Node, symbols
from chalkproof.solving.errors import unsolved
from chalkproof.solving.topics.functions.plotting import Plot, edges
from chalkproof.solving.topics.functions.recognising import exact_zero, not_exact, recognised
from chalkproof.solving.topics.functions.study import endless
from chalkproof.solving.values import value_of

PROBES = np.linspace(-7.3, 9.1, 211)


def solution_set(claim: Node, letter: str) -> sympy.Set:
    """Where a claim holds: each end is read from a plot, and confirmed exactly."""
    plot, formulas = Plot.of(claim, letter, {}), [value_of(edge) for edge in edges(claim)]
    region = sympy.EmptySet
    for span in plot.where(claim):
        low, high = (exact_zero(end, formulas, symbol(letter)) for end in span[:2])
        if low is None or high is None:
            raise not_exact()
        region |= sympy.Interval(low, high, not span.has_low, not span.has_high)
    if _runs_on(plot, list(map(float, region.boundary)), claim):
        raise endless()
    return region


def _runs_on(plot: Plot, places: Sequence[float], claim: Node) -> bool:
    """Whether a wider window would show more."""
    if math.isinf(plot.window[0]) or not places:
        return False
    return len(Plot.of(claim, plot.letter, plot.values, turns=4).where(claim)) != len(plot.where(claim))


def count_of(node: Apply, values: Mapping[str, float]) -> float:
    """How many solutions or turning points there are."""
    formula, letter = opened(node if node.operator == "root_count" else node.arguments[0])
    if node.operator == "turning_count":
        plot = Plot.of(formula, letter, values)
        pieces = [piece for piece, _ in plot.pieces(formula)]
        is_endless = not math.isinf(plot.window[0]) and any(set(piece[:2]) & set(plot.window) for piece in pieces)
        return math.inf if is_endless else len(outline.turning_points(pieces))
    plot = Plot.of(claim := sought(node), letter, values)
    spans = plot.where(claim)
    is_endless = any(span.low != span.high for span in spans) or _runs_on(plot, [s.low for s in spans], claim)
    return math.inf if is_endless else len(spans)


def period_of(function: Node) -> sympy.Expr:
    formula, letter = opened(function)
    if symbols(function) or (turn := full_turn(formula, letter, {})) is None:
        raise unsolved("No period of this function can be found.", "无法求出这个函数的周期。")
    plot = Plot(letter, {})
    heights = plot.heights(formula, PROBES)
    repeats = [
        count
        for count in range(1, 49)
        if np.allclose(heights, plot.heights(formula, PROBES + float(turn) / count), 1e-7, 1e-9, equal_nan=True)
    ]
    if len(repeats) == 48:
        raise unsolved("A constant function has no least period.", "常函数没有最小正周期。")
    return recognised(float(turn)) / max(repeats)


def has_parity(function: Node, sign: int) -> bool:
    """Whether f(-x) is f(x) times the sign, on a domain that is symmetric."""
    formula, letter = opened(function)
    plot = Plot(letter, {})
    cuts = Plot.of(formula, letter, {}).cuts(edges(formula))
    places = np.concatenate((PROBES, PROBES / 9, [0, *(round(cut, 12) for cut in cuts if cut == round(cut, 3))]))
    return np.allclose(plot.heights(formula, -places), sign * plot.heights(formula, places), 1e-8, 1e-9, equal_nan=True)
