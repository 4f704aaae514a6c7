"""The study of one function: where it is defined, where it rises and falls, and its exact values on the way."""

import math
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Self

import sympy

from chalkproof.maths.claims import equal
from chalkproof.maths.symbolic import symbol
from chalkproof.maths.topics.functions.mappings import branches, full_turn, opened
from chalkproof.maths.topics.functions.outline import Piece, Span, is_close, runs
from chalkproof.maths.tree import Node, Symbol, symbols
from chalkproof.solving.errors import UnsolvedError, unsolved
from chalkproof.solving.regions import region_tree
from chalkproof.solving.topics.functions.forms import limit_of, tidy, write_telling_form
from chalkproof.solving.topics.functions.plotting import Plot, edges
from chalkproof.solving.topics.functions.recognising import exact_zero, not_exact, recognised
from chalkproof.solving.trees import maths
from chalkproof.solving.values import value_of
from chalkproof.solving.working import Reason, Working
from chalkproof.system.language import Words

_SLOPES = Reason(
    "Find where it rises and falls",
    "判断单调性",
    Words(
        "A function rises where its derivative is positive, and falls where that is negative.",
        "导数为正时函数单调递增，导数为负时函数单调递减。",
    ),
    key=True,
)
_KEY_VALUES = Reason(
    "Find the values at the turning points and the ends",
    "求极值点与端点处的函数值",
    Words("The greatest value may be at an end, and not at a turning point.", "最值可能在端点处取得，不一定是极值。"),
    key=True,
)
_MOST_SHOWN = 6


def endless() -> UnsolvedError:
    return unsolved("The graph keeps waving, so it cannot be studied in full.", "图象无限振荡，无法完整讨论。")


def region_of(spans: Iterable[Span], exact: "Study | None" = None) -> sympy.Set:
    number = exact.number if exact else recognised
    return sympy.Union(*(sympy.Interval(number(s.low), number(s.high), not s.has_low, not s.has_high) for s in spans))


@dataclass
class Study:
    formula: Node
    plot: Plot
    rules: list[tuple[Piece, Node]]
    _known: dict[float, sympy.Expr] = field(default_factory=dict)

    @classmethod
    def of(cls, function: Node) -> Self:
        formula, letter = opened(function)
        if free := symbols(function):
            missing = maths(*map(Symbol, free))
            raise unsolved(f"The answer depends on {missing}, which is not fixed.", f"结果与未确定的 {missing} 有关。")
        plot = Plot.of(formula, letter, {})
        rules = plot.pieces(formula)
        if not rules:
            raise unsolved("The function has no values under these conditions.", "在这些条件下函数没有意义。")
        return cls(formula, plot, rules)

    @property
    def letter(self) -> sympy.Symbol:
        return symbol(self.plot.letter)

    @property
    def pieces(self) -> list[Piece]:
        return [piece for piece, _ in self.rules]

    @property
    def is_cut_short(self) -> bool:
        return any(map(self.is_at_the_edge, self.pieces))

    @property
    def is_periodic(self) -> bool:
        return any(full_turn(rule, self.plot.letter, {}) for piece, rule in self.rules if self.is_at_the_edge(piece))

    def is_at_the_edge(self, piece: Piece | Span) -> bool:
        return not math.isinf(self.plot.window[0]) and bool({piece[0], piece[1]} & set(self.plot.window))

    def number(self, place: float) -> sympy.Expr:
        """The exact number for a place or a height that this study has given out."""
        if place not in self._known:
            plain = [node for rule, claims in branches(self.formula) for node in (rule, *claims)]
            formulas = [value_of(edge) for node in plain for edge in edges(node)]
            formulas += [value_of(rule).diff(self.letter) for rule in dict.fromkeys(rule for _, rule in self.rules)]
            if (found := exact_zero(place, formulas, self.letter)) is None:
                raise not_exact()
            self._known[place] = found
        return self._known[place]

    def with_exact_heights(self) -> list[Piece]:
        """The pieces with true limits at their open ends. A height that has a closed form becomes known."""
        at = {piece.start: (piece.first, rule) for piece, rule in self.rules if piece.is_point}
        found = []
        for piece, rule in (pair for pair in self.rules if not self.is_at_the_edge(pair[0])):
            first, last = (
                at[place][0] if place in at and is_close(at[place][0], rough, 1e-6) else self._limit(rule, place, side)
                for place, rough, side in ((piece.start, piece.first, "+"), (piece.end, piece.last, "-"))
            )
            found.append(piece._replace(first=first, last=last))
        return found

    def height(self, value: float) -> sympy.Expr:
        """The exact number for a height of `with_exact_heights`."""
        for piece, rule in self.rules:
            if piece.is_point and piece.first == value:
                with suppress(UnsolvedError):
                    exact = tidy(value_of(rule).subs(self.letter, self.number(piece.start)))
                    return plainest(exact)
        return self._known[value] if value in self._known else recognised(value)

    def _limit(self, rule: Node, place: float, side: str) -> float:
        limit = limit_of(value_of(rule), self.letter, self.number(place), side)
        if not (limit.is_number and limit.is_extended_real) or limit.has(sympy.AccumBounds, sympy.Limit):
            raise endless()
        self._known.setdefault(float(limit), tidy(limit))
        return float(limit)

    def write(self, working: Working) -> None:
        """The form that shows the graph's shape, and where the graph rises and falls."""
        for rule in dict.fromkeys(rule for piece, rule in self.rules if not piece.is_point):
            write_telling_form(rule, self.plot.letter, working)
        for direction, en, zh in ((1, "increases", "递增"), (-1, "decreases", "递减")):
            spans = runs(self.pieces, direction)
            if 0 < len(spans) <= _MOST_SHOWN and not self.is_cut_short:
                with suppress(UnsolvedError):
                    shown = maths(*(region_tree(region_of([span], self), working.style) for span in spans))
                    working.say(Words(f"The function {en} on {shown}", f"函数在 {shown} 上单调{zh}"), _SLOPES)

    def write_values(self, points: Sequence[Piece], working: Working) -> None:
        for point in points[:_MOST_SHOWN]:
            with suppress(UnsolvedError):
                place = maths(equal(Symbol(self.plot.letter), working.tree(self.number(point.start))))
                value = maths(working.tree(self.height(point.first)))
                working.say(Words(f"At {place} the value is {value}", f"当 {place} 时，函数值为 {value}"), _KEY_VALUES)


def plainest(exact: sympy.Expr) -> sympy.Expr:
    """SymPy leaves sin(π/8)cos(π/8) and nested roots as they are."""
    if sympy.count_ops(exact) > 3:
        with suppress(UnsolvedError):
            plain = recognised(float(exact))
            if abs((plain - exact).evalf(40, chop=1e-30)) < 1e-25 and sympy.count_ops(plain) < sympy.count_ops(exact):
                return plain
    return exact
