"""A function that is known by its symmetries: f(2023) is carried by them to a place where more is known."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from chalkproof.maths.claims import equal
from chalkproof.maths.errors import UndefinedError, UnsupportedError
from chalkproof.maths.numeric import evaluate
from chalkproof.maths.topics.functions.calls import chosen_case, noting
from chalkproof.maths.topics.functions.mappings import is_linear, opened
from chalkproof.maths.topics.topic import Setting
from chalkproof.maths.tree import (
    ZERO,
    Apply,
    Node,
    Symbol,
    apply,
    excess,
    is_a,
    number,
    substitute,
    swapped,
    symbols,
    walk,
)
from chalkproof.system.language import Words

_CARRIED = Words("Use the function's symmetry and periodicity", "利用函数的奇偶性、对称性与周期性")
_MOST_PLACES = 6000
_X = Symbol("x")


class _Move(NamedTuple):
    """f(p) = factor · f(scale · p + shift) + rest, for every p."""

    scale: Fraction
    shift: Fraction
    factor: Fraction
    rest: Fraction


_ODD = _Move(*map(Fraction, (-1, 0, -1, 0)))


def carry_calls(setting: Setting) -> Setting:
    """Every value of such a function in terms of known ones. The symmetries are then spent."""
    moves = {condition: list(_moves(condition)) for condition in setting.conditions}
    rules = [condition for condition, found in moves.items() if found]
    names = {call.arguments[0] for rule in rules for call in _calls(rule)}
    others = [condition for condition in setting.conditions if condition not in rules]
    formulas = [c for c in others if is_a(c, "equal") and c.arguments[0] in [apply("call", n, _X) for n in names]]
    rest = replace(setting, conditions=tuple(other for other in others if other not in formulas))
    calls = _calls(*rest.nodes)
    if len(names) != 1 or len(formulas) > 1 or not calls or symbols(*calls) or any(_calls(*c.arguments) for c in calls):
        return setting
    formula = formulas[0].arguments[1] if formulas else None
    if formula is not None and not is_a(formula, "piecewise"):
        return setting
    walker = _Walker(names.pop(), [move for found in moves.values() for move in found], formula)
    values: dict[Node, Node | None] = {call: walker.value_of(call) for call in _calls(*rest.conditions, *rest.nodes)}
    if None in values.values():
        return setting
    carried = noting(rest, lambda node: values.get(node) or node, _CARRIED)
    return replace(carried, conditions=(*carried.conditions, *walker.at_zero()))


def _calls(*nodes: Node) -> list[Apply]:
    return list(dict.fromkeys(inner for node in nodes for inner in walk(node) if is_a(inner, "call")))


def _moves(condition: Node) -> Iterator[_Move]:
    if is_a(condition, "is_even", "is_odd") and is_a(condition.arguments[0], "mapping"):
        formula = opened(condition.arguments[0])[0]
        mirrored = substitute(formula, {"x": apply("negate", _X)})
        condition = equal(mirrored, formula if condition.operator == "is_even" else apply("negate", formula))
    claim = condition.arguments[0] if is_a(condition, "for_all") else condition
    calls = _calls(claim)
    if not is_a(claim, "equal") or len(calls) != 2 or symbols(claim) != ("x",):
        return
    gap = swapped(swapped(excess(*claim.arguments), calls[0], Symbol("u")), calls[1], Symbol("v"))
    lines = [_line(call.arguments[-1], "x", {}) for call in calls]
    weights = [_line(gap, "u", {"v": 0}), _line(gap, "v", {"u": 0})]
    if (
        "x" in symbols(gap)
        or not all((*lines, *weights))
        or evaluate(gap, {"u": 1, "v": 1}) != sum(weights[0]) + weights[1][0]
    ):
        return
    for (here, there), (own, other) in ((lines, weights), (lines[::-1], weights[::-1])):
        scale = there[0] / here[0]
        if abs(scale) == 1:
            yield _Move(scale, there[1] - scale * here[1], -other[0] / own[0], -own[1] / own[0])


def _line(node: Node, letter: str, others: dict[str, int]) -> tuple[Fraction, ...]:
    """The slope and the intercept, if they are fractions and the slope is not 0."""
    try:
        start, end = (evaluate(node, {**others, letter: place}) for place in (0, 1))
    except (UndefinedError, UnsupportedError):
        return ()
    is_plain = isinstance(start, Fraction) and isinstance(end, Fraction) and start != end
    return (end - start, start) if is_plain and is_linear(node, letter) else ()


class _Walker:
    def __init__(self, name: Node, moves: Sequence[_Move], formula: Node | None) -> None:
        self._name, self._moves, self._formula = name, moves, formula
        self._anchors: dict[Fraction, Node] = {}

    def value_of(self, call: Apply) -> Node | None:
        start = evaluate(call.arguments[-1])
        if call.arguments[0] != self._name or not isinstance(start, Fraction):
            return None
        seen, waiting = {start: (Fraction(1), Fraction(0))}, deque([start])
        while waiting and len(seen) < _MOST_PLACES:
            factor, rest = seen[place := waiting.popleft()]
            if (known := self._known(place)) is not None:
                return _scaled(factor, known, rest)
            for move in self._moves:
                there, further = move.scale * place + move.shift, (factor * move.factor, factor * move.rest + rest)
                if there in seen and seen[there][0] != further[0]:
                    # Two ways to one place that disagree fix the value, as f(0) = -f(0) does.
                    value = (further[1] - seen[there][1]) / (seen[there][0] - further[0])
                    return number(further[0] * value + further[1])
                if there not in seen and abs(there) <= abs(start) + 24:
                    seen[there] = further
                    waiting.append(there)
        if self._formula is not None:
            return None
        return self._anchors.setdefault(start, Symbol(f"v_{len(self._anchors) + 1}"))

    def _known(self, place: Fraction) -> Node | None:
        if self._formula is None:
            return self._anchors.get(place)
        rule = chosen_case(substitute(self._formula, {"x": number(place)}))
        return None if is_a(rule, "piecewise") else rule

    def at_zero(self) -> list[Node]:
        """What an odd function's f(0) = 0 says of the parameters in its formula."""
        known = self._known(Fraction(0)) if self._formula else None
        return [equal(known, ZERO)] if known and symbols(known) and _ODD in self._moves else []


def _scaled(factor: Fraction, value: Node, rest: Fraction) -> Node:
    scaled = (
        value if factor == 1 else apply("negate", value) if factor == -1 else apply("multiply", number(factor), value)
    )
    return apply("add", scaled, number(rest)) if rest else scaled
