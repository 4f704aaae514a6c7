"""The greatest and least values, and the range, of an expression in several letters under conditions."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np
import sympy

from chalkproof.maths.arrays import Floats, as_inequalities
from chalkproof.maths.claims import equal, every
from chalkproof.maths.clouds import field_of, onto_zeros, scattered, where
from chalkproof.maths.operators import INEQUALITIES
from chalkproof.maths.symbolic import symbol
from chalkproof.maths.topics.functions.mappings import is_linear, mapping, restricted
from chalkproof.maths.topics.functions.operators import DIRECTIONS
from chalkproof.maths.topics.functions.outline import Span, is_close, merged
from chalkproof.maths.tree import (
    ZERO,
    Apply,
    Node,
    Symbol,
    apply,
    children,
    excess,
    is_a,
    substitute,
    swapped,
    symbols,
    walk,
)
from chalkproof.solving.errors import UnsolvedError, unsolved
from chalkproof.solving.printing import Style, tree_of
from chalkproof.solving.tasks.part import Result
from chalkproof.solving.topics.functions.features import FEATURES
from chalkproof.solving.topics.functions.forms import tidy
from chalkproof.solving.topics.functions.recognising import closed_forms, recognised
from chalkproof.solving.topics.functions.results import of_region, of_values
from chalkproof.solving.topics.functions.study import region_of
from chalkproof.solving.trees import maths
from chalkproof.solving.values import value_of
from chalkproof.solving.working import Reason, Working
from chalkproof.system.language import Words

_ELIMINATE = Reason(
    "Use a condition to remove a letter",
    "利用条件消元",
    Words("What is known of the removed letter now limits the others.", "被消去的字母的范围要转化为对其余字母的限制。"),
    key=True,
)
_CANDIDATES = Reason(
    "Compare the values at the stationary points and on the boundary",
    "比较驻点与边界上的值",
    Words(
        "At an extreme, the level curve of the expression touches the region or passes through one of its corners.",
        "取得最值时，目标式的等值线与可行域相切，或经过可行域的顶点。",
    ),
    key=True,
)
_MOST_LETTERS = 9
_MOST_CASES = 16


class _Candidate(NamedTuple):
    value: float
    point: Floats
    is_reached: bool


def extreme_under(node: Apply, conditions: Sequence[Node], working: Working) -> Result:
    target, claims = _eliminated(node.arguments[0], [c for c in conditions if not _is_only_real(c)], working)
    letters = symbols(target, *claims)
    if not letters and node.operator != "range":
        return of_values([tidy(value_of(target))], working)
    if len(letters) == 1:
        function = mapping(restricted(target, *claims), letters[0])
        return FEATURES[node.operator](apply(node.operator, function), working)
    if not 0 < len(letters) <= _MOST_LETTERS:
        raise _not_found()
    candidates, seen = _survey(target, claims, letters)
    spans, direction = _spans(candidates, seen, DIRECTIONS.get(node.operator, 0)), DIRECTIONS.get(node.operator, 0)
    ends = [spans[-1].high if direction > 0 else spans[0].low] if direction else [e for s in spans for e in s[:2]]
    for end in dict.fromkeys(ends):
        _write_candidate(target, letters, [c for c in candidates if is_close(c.value, end, 1e-9)], working)
    if not direction:
        return of_region(region_of(spans), working)
    if not (spans[-1].has_high if direction > 0 else spans[0].has_low):
        raise _not_found()
    return of_values([recognised(ends[0])], working)


def _not_found() -> UnsolvedError:
    return unsolved("No such extreme value was found: it may not exist.", "未能求出该最值或范围，它也可能不存在。")


def _is_only_real(claim: Node) -> bool:
    return is_a(claim, "in") and is_a(claim.arguments[1], "reals")


def _eliminated(target: Node, claims: list[Node], working: Working) -> tuple[Node, list[Node]]:
    """With letters removed by the equations that are linear in them, if that leaves one, or costs no fractions."""
    for claim in (claim for claim in claims if is_a(claim, "equal")):
        gap = excess(*claim.arguments)
        for name in sorted(symbols(claim), key=lambda name: (name == "x", name in symbols(target))):
            factor = value_of(gap).diff(symbol(name))
            is_last = len(symbols(target, *claims)) == 2
            if is_linear(gap, name) and factor != 0 and (factor.is_number or (is_last and _never_both_zero(gap, name))):
                value = working.tree(tidy(-value_of(gap).subs(symbol(name), 0) / factor))
                working.restate(claim, equal(Symbol(name), value), _ELIMINATE)
                rest = [substitute(other, {name: value}) for other in claims if other is not claim]
                rest += [] if factor.is_number else [apply("not_equal", working.tree(factor), ZERO)]
                return _eliminated(substitute(target, {name: value}), rest, working)
    return target, claims


def _never_both_zero(gap: Node, name: str) -> bool:
    value = value_of(gap)
    return bool(value.is_polynomial() and sympy.gcd(value.diff(symbol(name)), value.subs(symbol(name), 0)).is_number)


def _cases(target: Node, claim: Node) -> Iterator[tuple[Node, list[Node]]]:
    """The problem without moduli, memberships or alternatives, as several."""
    modulus = next((inner for node in (target, claim) for inner in walk(node) if is_a(inner, "abs")), None)
    if modulus is None:
        yield from ((target, claims) for claims in _alternatives(claim))
        return
    for signed in (modulus.arguments[0], apply("negate", modulus.arguments[0])):
        claims = every(swapped(claim, modulus, signed), apply("greater_equal", signed, ZERO))
        yield from _cases(swapped(target, modulus, signed), claims)


def _alternatives(claim: Node) -> list[list[Node]]:
    if is_a(claim, "in"):
        return _alternatives(as_inequalities(*claim.arguments))
    if is_a(claim, "or"):
        return [claims for part in claim.arguments for claims in _alternatives(part)]
    if is_a(claim, "and"):
        return [[c for claims in choice for c in claims] for choice in product(*map(_alternatives, claim.arguments))]
    return [[]] if any(is_a(inner, "infinity") for inner in walk(claim)) else [[claim]]


def _survey(target: Node, claims: Sequence[Node], letters: Sequence[str]) -> tuple[list[_Candidate], Floats]:
    """The stationary values, inside the region and on its boundary, and the values at many other points."""
    cases = [case for case, _ in zip(_cases(target, Apply("and", tuple(claims))), range(_MOST_CASES + 1), strict=False)]
    if len(cases) > _MOST_CASES:
        raise _not_found()
    candidates, seen = [], [np.empty(0)]
    for formula, plain in cases:
        equations = [excess(*claim.arguments) for claim in plain if is_a(claim, "equal")]
        points = scattered(400 if equations else 4000, len(letters), seed=1)
        points = onto_zeros(field_of(equations, letters), points, 25) if equations else points
        allowed = points[where(plain, letters, points)] if len(points) else points
        if len(allowed):
            heights = field_of([formula], letters)(allowed)[:, 0]
            seen.append(heights[np.isfinite(heights)])
            ranked = allowed[np.isfinite(heights)][np.argsort(seen[-1])]
            points = np.concatenate((ranked[:20], ranked[-20:], allowed[:40], points[:20]))
        candidates += _stationary(formula, plain, letters, points[:100]) if len(points) else []
    return candidates, np.concatenate(seen)


def _stationary(target: Node, claims: Sequence[Node], letters: Sequence[str], starts: Floats) -> list[_Candidate]:
    """By Lagrange's conditions, with a square taking up the slack of each inequality."""
    bounds = [claim for claim in claims if is_a(claim, *INEQUALITIES)]
    slacks = [excess(*children(b)[:: 1 if b.operator.startswith("greater") else -1]) for b in bounds]
    spare = [symbol(f"s_{place}00") for place in range(len(bounds))]
    zeros = [value_of(excess(*claim.arguments)) for claim in claims if is_a(claim, "equal")]
    zeros += _scale_fixing(target, claims, letters, starts)
    zeros += [value_of(slack) - root**2 for slack, root in zip(slacks, spare, strict=True)]
    weights = [symbol(f"w_{place}00") for place in range(len(zeros))]
    whole = value_of(target) + sum(weight * zero for weight, zero in zip(weights, zeros, strict=True))
    unknowns = [*map(symbol, letters), *spare, *weights]
    field = field_of([tree_of(whole.diff(unknown), Style()) for unknown in unknowns], [u.name for u in unknowns])
    roots = np.sqrt(np.abs(field_of(slacks, letters)(starts))) if slacks else np.empty((len(starts), 0))
    guesses = np.random.default_rng(2).normal(size=(len(starts), len(weights))) / 2
    found = onto_zeros(field, np.hstack((starts, roots, guesses)))[:, : len(letters)]
    found = found[np.abs(found).max(axis=1) < 1e5]
    if not len(found):
        return []
    strict = [slack for slack, bound in zip(slacks, bounds, strict=True) if bound.operator in ("less", "greater")]
    strict += [apply("abs", excess(*claim.arguments)) for claim in claims if is_a(claim, "not_equal")]
    values = field_of([target, *strict], letters)(found)
    return [_Candidate(row[0], point, bool((row[1:] > 1e-7).all())) for row, point in zip(values, found, strict=True)]


def _scale_fixing(target: Node, claims: Sequence[Node], letters: Sequence[str], starts: Floats) -> list[sympy.Expr]:
    """Where only the ratios of the letters matter, one more equation fixes their size."""
    field = field_of([target], letters)
    is_free = (
        not any(is_a(c, "equal") for c in claims)
        and (where(claims, letters, starts) == where(claims, letters, 37 * starts)).all()
    )
    if is_free and np.allclose(field(starts), field(37 * starts), equal_nan=True):
        return [sum(symbol(name) ** 2 for name in letters) - len(letters)]
    return []


def _spans(candidates: Sequence[_Candidate], seen: Floats, direction: int) -> list[Span]:
    """The values taken: between two stationary values it is all of them or none."""
    levels: list[float] = []
    for value in sorted(float(candidate.value) for candidate in candidates if math.isfinite(candidate.value)):
        levels += [] if levels and is_close(levels[-1] + 0.5, value + 0.5, 1e-9) else [value]
    reached = [candidate.value for candidate in candidates if candidate.is_reached]
    spans = [Span(v, v, True, True) for v in levels if any(is_close(v + 0.5, other + 0.5, 1e-9) for other in reached)]
    for low, high in pairwise((-math.inf, *levels, math.inf)):
        between = seen[(low + 1e-7 < seen) & (seen < high - 1e-7)]
        if len(between):
            if (
                not direction
                and math.isinf(high - low)
                and np.abs(between).max() < 20 * (1 + max(map(abs, levels or [0])))
            ):
                raise _not_found()
            spans.append(Span(low, high, False, False))
    if not spans or not levels:
        raise _not_found()
    return merged(spans)


def _write_candidate(target: Node, letters: Sequence[str], candidates: Sequence[_Candidate], working: Working) -> None:
    for candidate in sorted(candidates, key=lambda c: (not c.is_reached, bool((c.point < 0).any())))[:3]:
        with suppress(UnsolvedError, StopIteration):
            exact = [next(closed_forms(float(value), 1e-10)) for value in candidate.point]
            place = maths(*(equal(Symbol(name), working.tree(v)) for name, v in zip(letters, exact, strict=True)))
            value = maths(working.tree(recognised(candidate.value)))
            en, zh = ("is", "的值为") if candidate.is_reached else ("approaches", "趋近于")
            shown = maths(target)
            working.say(Words(f"At {place}, {shown} {en} {value}", f"当 {place} 时，{shown} {zh} {value}"), _CANDIDATES)
            return
