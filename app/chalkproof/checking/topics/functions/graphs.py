"""A function's graph in pieces, cut where a precise search finds its derivative zero or its rule changed."""

import math
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction

from chalkproof.checking.findings import cannot_tell
from chalkproof.checking.search.line import Stretch, cuts, is_met, kinks, solve_on_line, stretches
from chalkproof.checking.topics.functions.approaching import cut_at, limit
from chalkproof.checking.topics.functions.derivatives import derivative
from chalkproof.maths.claims import equal, every
from chalkproof.maths.domain import restrictions
from chalkproof.maths.errors import UndefinedError
from chalkproof.maths.numeric import Value, Values, evaluate
from chalkproof.maths.precise import MP, compare, inexact
from chalkproof.maths.topics.functions.mappings import branches, full_turn, moduli_as_cases, opened
from chalkproof.maths.topics.functions.outline import Piece
from chalkproof.maths.tree import ZERO, Node, Symbol, apply, flatten

_PROBES = (Fraction(37, 101), Fraction(-113, 71), Fraction(523, 97), Fraction(-811, 13), Fraction(977, 11))


def window(node: Node, letter: str, values: Values, turns: int) -> tuple[list[Node], Values]:
    """Claims that limit the letter to so many turns on each side of 0, if the tree just repeats beyond."""
    if (turn := full_turn(node, letter, values)) is None:
        return [], values
    reach = Fraction(math.ceil(turn * turns * 64 + 1), 64) if turns > 1 else Fraction(math.ceil(turn * 32 + 1), 64)
    ends = (apply("negate", Symbol("@reach")), Symbol("@reach"))
    return [apply("in", Symbol(letter), apply("interval_closed", *ends))], {**values, "@reach": reach}


def places_where(claim: Node, letter: str, values: Values) -> list[Stretch]:
    """Raises CannotTell for a periodic claim without bounds."""
    return solve_on_line(flatten(claim, "and"), letter, values)


def is_ever_met(claim: Node, letter: str, values: Values) -> bool:
    bounds, known = window(claim, letter, values, 1)
    return bool(places_where(every(claim, *bounds), letter, known))


def pieces(function: Node, values: Values, *, turns: int = 0, with_limits: bool = True) -> list[Piece]:
    """With `turns`, a periodic graph is followed that far; without, it cannot be followed."""
    formula, letter = opened(function)
    bounds, known = window(formula, letter, values, turns) if turns else ([], values)
    found: dict[tuple[float, float], Piece] = {}
    for rule, claims in branches(moduli_as_cases(formula)):
        within = [c for claim in (*claims, *bounds, *restrictions(rule)) for c in flatten(claim, "and")]
        slope = derivative(rule, letter)
        changes = [
            cut_at(equal(edge, ZERO))
            for edge in (*kinks(rule, letter), *([] if _is_zero(slope, letter, known) else [slope]))
        ]
        for stretch in stretches(cuts([*within, *changes], letter, known)):
            if is_met(within, letter, known, stretch):
                piece = _piece(rule, slope, letter, known, stretch, with_limits)
                found.setdefault(piece[:2], piece)
    return [found[ends] for ends in sorted(found)]


def _is_zero(slope: Node, letter: str, values: Values) -> bool:
    heights = []
    for probe in _PROBES:
        with suppress(UndefinedError):
            heights.append(evaluate(slope, {**values, letter: probe}))
    return bool(heights) and not any(heights)


def _piece(rule: Node, slope: Node, letter: str, values: Values, stretch: Stretch, with_limits: bool) -> Piece:
    start = -MP.inf if stretch.start is None else stretch.start
    end = MP.inf if stretch.end is None else stretch.end
    if stretch.is_point:
        height = float(evaluate(rule, {**values, letter: start}))
        return Piece(float(start), float(end), height, height)
    signs = {compare(evaluate(slope, {**values, letter: probe}), Fraction(0)) for probe in stretch.probes[1:]}
    if len(signs) > 1:
        raise cannot_tell("The search missed a turning point.", "搜索遗漏了极值点。")
    direction = signs.pop()
    first, last = (
        _height(rule, letter, place, side, values, -side * direction * math.inf if not with_limits else None)
        for place, side in ((start, 1), (end, -1))
    )
    return Piece(float(start), float(end), first, last, direction)


def _height(rule: Node, letter: str, place: Value, side: int, values: Values, far: float | None) -> float:
    if MP.isfinite(inexact(place)):
        with suppress(UndefinedError):
            return float(evaluate(rule, {**values, letter: place}))
    elif far is not None:
        return far
    return float(limit(rule, letter, place, side, values))


def repeats_after(function: Node, step: Value, values: Values) -> bool:
    places: Sequence[Value] = [probe * scale for probe in _PROBES for scale in (1, Fraction(3, 7), Fraction(-5, 17))]
    pairs = [[height_at(function, inexact(place) + shift, values) for shift in (0, inexact(step))] for place in places]
    return all(a is b if a is None or b is None else compare(a, b) == 0 for a, b in pairs)


def height_at(function: Node, place: Value, values: Values) -> Value | None:
    formula, letter = opened(function)
    try:
        return evaluate(formula, {**values, letter: place})
    except UndefinedError:
        return None
