"""A rough plot in floats, as a pupil makes one: it shows where to look, and exact working then says what is there."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, pairwise
from typing import Self

import numpy as np

from chalkproof.maths.arrays import Floats, as_inequalities, evaluate_array
from chalkproof.maths.claims import TURNED
from chalkproof.maths.domain import restrictions
from chalkproof.maths.errors import unsupported
from chalkproof.maths.topics.functions.mappings import branches, full_turn, waves
from chalkproof.maths.topics.functions.outline import Piece, Span, is_close, merged
from chalkproof.maths.tree import Node, children, contains, excess, is_a, node_count, symbols, walk
from chalkproof.solving.domain import meets

_WHOLE_LINE = 0.05 * np.sinh(np.linspace(-17.5, 17.5, 5001))
_BESIDE = np.concatenate([sign * np.logspace(-4, 0, 25) for sign in (1, -1)])
_ZOOM = np.linspace(0, 1, 65)
_REACH_OF_WAVES = 40.0
_MOST_TURNS = 200
_ON_THE_LINE = 1e-9


@lru_cache(maxsize=256)
def edges(node: Node) -> tuple[Node, ...]:
    """Formulas such that a claim or formula changes its rule only where one is zero. The simplest come first."""
    found = {edge: None for edge in _edges(node) if symbols(edge) and not contains(edge, "infinity")}
    return tuple(sorted(found, key=node_count))


def _edges(node: Node) -> Iterator[Node]:
    for inner in (*walk(node), *restrictions(node)):
        if is_a(inner, "floor", "ceiling", "sgn", "mod") and symbols(inner):
            raise unsupported(inner.operator)
        if is_a(inner, *TURNED):
            yield excess(*inner.arguments)
        elif is_a(inner, "in", "not_in"):
            yield from _edges(as_inequalities(*inner.arguments))
        elif is_a(inner, "abs", "root"):
            yield inner.arguments[0]
        elif is_a(inner, "max", "min"):
            yield from (excess(*pair) for pair in combinations(inner.arguments, 2))


def inside(start: float, end: float, share: float = 0.4817) -> float:
    """A point between two others that is unlikely to be special."""
    if math.isinf(start):
        return 4 * share - 2 if math.isinf(end) else end - 3 * (1 - share) * max(1, abs(end) / 10)
    return start + share * (3 * max(1, abs(start) / 10) if math.isinf(end) else end - start)


@dataclass(frozen=True)
class Plot:
    """One letter's axis, with values for the others. Waves are followed only within a window."""

    letter: str
    values: Mapping[str, float]
    window: tuple[float, float] = (-math.inf, math.inf)

    @classmethod
    def of(cls, node: Node, letter: str, values: Mapping[str, float], turns: int = 2) -> Self:
        plot = cls(letter, values)
        if not waves(node, letter):
            return plot
        ends = plot.cuts([edge for edge in edges(node) if not waves(edge, letter)])
        exact = {name: Fraction(value) for name, value in values.items()}
        periods = [full_turn(wave, letter, exact) for wave in waves(node, letter)]
        period = full_turn(node, letter, exact) or (max(filter(None, periods)) if all(periods) else None)
        reach = 1.0037 * turns * float(period) if period else _REACH_OF_WAVES
        return replace(plot, window=(min([0, *ends]) - reach, max([0, *ends]) + reach))

    def heights(self, formula: Node, places: Floats) -> Floats:
        return evaluate_array(formula, {**self.values, self.letter: places})

    def height(self, formula: Node, place: float) -> float:
        """The value there, or just beside it where rounding has pushed the place out of the domain."""
        found = self.heights(formula, place + np.array([0, 1e-15, -1e-15, 1e-13, -1e-13]) * max(1, abs(place)))
        return float(next((value for value in found if not np.isnan(value)), math.nan))

    def holds(self, claim: Node, place: float, slack: float = _ON_THE_LINE) -> bool:
        parts = children(claim)
        if is_a(claim, "and", "or"):
            return (all if claim.operator == "and" else any)(self.holds(part, place, slack) for part in parts)
        if is_a(claim, "not"):
            return not self.holds(parts[0], place, slack)
        if is_a(claim, "in", "not_in"):
            return self.holds(as_inequalities(*parts), place, slack) == (claim.operator == "in")
        if not is_a(claim, *TURNED):
            raise unsupported(getattr(claim, "operator", "truth"))
        left, right = (self.height(side, place) for side in parts)
        if math.isnan(left - right) or not self.is_defined(claim, place, slack):
            return False
        is_level = math.isclose(left, right, rel_tol=slack, abs_tol=slack)
        return meets(0 if is_level else 1 if left > right else -1, claim.operator)

    def is_defined(self, node: Node, place: float, slack: float = _ON_THE_LINE) -> bool:
        return all(self.holds(need, place, slack) for need in restrictions(node))

    def cuts(self, formulas: Sequence[Node]) -> list[float]:
        found: list[float] = []
        for formula in formulas:
            if self.letter in symbols(formula):
                found = _with_new(found, self._zeros(formula, found))
        return sorted(found)

    def where(self, claim: Node) -> list[Span]:
        """The set on which a claim without piecewise formulas holds."""
        cuts = self.cuts(edges(claim))
        gaps = pairwise((self.window[0], *cuts, self.window[1]))
        return merged(
            [Span(place, place, True, True) for place in cuts if self.holds(claim, place)]
            + [Span(low, high, False, False) for low, high in gaps if self.holds(claim, inside(low, high), 1e-14)]
        )

    def pieces(self, formula: Node) -> list[tuple[Piece, Node]]:
        """The graph cut wherever it turns, breaks or changes its rule, with the rule for each piece."""
        rules = branches(formula)
        breaks = self.cuts([*{e: None for rule, claims in rules for node in (*claims, rule) for e in edges(node)}])
        cuts = breaks
        for rule, _ in rules:
            turns = self._turns(rule, self._grid(breaks), breaks)
            cuts = _with_new(cuts, [place for place in turns if self._rule_at(rules, place, _ON_THE_LINE) == rule])
        found = []
        for start, end in pairwise((self.window[0], *sorted(cuts), self.window[1])):
            if applying := self._rule_at(rules, inside(start, end), 1e-14):
                found.append((self._stretch(applying, start, end), applying))
            if end != self.window[1] and (applying := self._rule_at(rules, end, _ON_THE_LINE)):
                found.append((Piece(end, end, height := self.height(applying, end), height), applying))
        return found

    def _rule_at(self, rules: Sequence[tuple[Node, tuple[Node, ...]]], place: float, slack: float) -> Node | None:
        for rule, claims in rules:
            if all(self.holds(claim, place, slack) for claim in claims) and self.is_defined(rule, place, slack):
                return None if math.isnan(self.height(rule, place)) else rule
        return None

    def _stretch(self, rule: Node, start: float, end: float) -> Piece:
        early, late = (self.height(rule, inside(start, end, share)) for share in (0.1, 0.9))
        direction = 0 if math.isclose(early, late, rel_tol=1e-13) else 1 if late > early else -1
        return Piece(start, end, self._beside(rule, start, 1), self._beside(rule, end, -1), direction)

    def _beside(self, rule: Node, place: float, side: int) -> float:
        if math.isinf(place):
            return self.height(rule, math.copysign(300, place))
        return self.height(rule, place if self.is_defined(rule, place) else place + side * 1e-8)

    def _grid(self, breaks: Sequence[float]) -> Floats:
        low, high = self.window
        line = _WHOLE_LINE if math.isinf(high) else np.linspace(low, high, 5001)
        grid = np.unique(np.concatenate([line, *(place + _BESIDE for place in breaks)]))
        return np.asarray(grid[(low <= grid) & (grid <= high)])

    def _turns(self, formula: Node, grid: Floats, breaks: Sequence[float]) -> list[float]:
        heights = self.heights(formula, grid)
        with np.errstate(all="ignore"):
            rises = np.diff(heights)
            moving = np.flatnonzero(np.abs(rises) > 1e-12 * np.abs(heights[1:]) + 1e-14 * (1 + np.abs(grid[1:])))
        turning = np.flatnonzero(np.sign(rises[moving[:-1]]) != np.sign(rises[moving[1:]]))
        low, high = grid[moving[turning]], grid[moving[turning + 1] + 1]
        is_whole = np.searchsorted(sorted(breaks), low) == np.searchsorted(sorted(breaks), high, side="right")
        low, high, signs = low[is_whole], high[is_whole], np.sign(rises[moving[turning]])[is_whole]
        if len(low) > 8 and math.isinf(self.window[1]):  # Far out, cancelling leaves only noise.
            low, high, signs = (column[np.abs(low) < 300] for column in (low, high, signs))
        if len(low) > _MOST_TURNS:
            raise unsupported("waves")
        for _ in range(6 if len(low) else 0):
            near = low[:, None] + (high - low)[:, None] * _ZOOM
            best = np.nan_to_num(self.heights(formula, near) * signs[:, None], nan=-np.inf).argmax(axis=1)
            low, high = (near[np.arange(len(low)), np.clip(best + step, 0, 64)] for step in (-1, 1))
        return [_snapped(place, 1e-7) for place in (low + high) / 2]

    def _zeros(self, formula: Node, breaks: Sequence[float]) -> list[float]:
        grid = self._grid(breaks)
        turns = self._turns(formula, grid, breaks)
        touches = [place for place in turns if abs(self.height(formula, place)) < _ON_THE_LINE / 10]
        grid = np.unique(np.concatenate((grid, [place for place in turns if place not in touches])))
        heights = self.heights(formula, grid)
        grid, signs = grid[heights != 0], np.sign(heights[heights != 0])
        changes = np.flatnonzero(signs[:-1] * signs[1:] < 0)
        low, high, signs = grid[changes], grid[changes + 1], signs[changes]
        if len(low) > _MOST_TURNS:
            raise unsupported("waves")
        for _ in range(9 if len(low) else 0):
            near = low[:, None] + (high - low)[:, None] * _ZOOM
            past = np.maximum((self.heights(formula, near) * signs[:, None] <= 0).argmax(axis=1), 1)
            low, high = (near[np.arange(len(low)), past + step] for step in (-1, 0))
        return [*touches, *(_snapped(place, 1e-13) for place in high)]


def _snapped(place: float, tolerance: float) -> float:
    simple = float(Fraction(place).limit_denominator(60))
    return simple if abs(simple - place) <= tolerance * max(1, abs(place)) else float(place)


def _with_new(places: list[float], more: Sequence[float]) -> list[float]:
    kept = list(places)
    for place in more:
        if not any(is_close(place, other, 1e-6) or abs(place - other) < 1e-7 for other in kept):
            kept.append(place)
    return kept
