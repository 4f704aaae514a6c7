"""The number line cut at every point where a claim about one unknown can turn from true to false."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, pairwise

from chalkproof.checking.findings import CannotTell, cannot_tell
from chalkproof.checking.refusals import missed_a_change, too_many_whole_numbers
from chalkproof.checking.search.elimination import possible_zeros
from chalkproof.checking.search.scanning import Window, scan_zeros
from chalkproof.maths import precise
from chalkproof.maths.domain import restrictions
from chalkproof.maths.errors import UndefinedError, unsupported
from chalkproof.maths.numeric import Value, Values, holds
from chalkproof.maths.operators import CONNECTIVES, INTERVALS, TRIGONOMETRIC
from chalkproof.maths.precise import as_fraction, inexact
from chalkproof.maths.tree import (
    Apply,
    Node,
    Symbol,
    apply,
    both_signs,
    children,
    contains,
    difference,
    flatten,
    is_a,
    node_count,
    number,
    substitute,
    symbols,
    walk,
)

_JUMPING = ("floor", "ceiling", "sgn", "piecewise", "factorial", "binomial", "permutations", "gcd", "lcm")
_WHOLE = ("integers", "naturals")
_MAX_INTEGERS = 2000
# A root that the graph only touches is found to far fewer digits than one that it crosses.
_SAME_POINT = 1e-18


@dataclass(frozen=True)
class Stretch:
    """One point, or all that lies strictly between two (None is no end), with points that stand for it."""

    start: Value | None
    end: Value | None
    probes: tuple[Value, ...]

    @property
    def is_point(self) -> bool:
        return len(self.probes) == 1


def same_point(first: Value, second: Value) -> bool:
    exact = [value for value in (first, second) if isinstance(value, Fraction)]
    # A long decimal is someone's approximation, not a root that a search came close to.
    if len(exact) == 2 or any(value.denominator > 10**9 for value in exact):
        return precise.equal(first, second)
    return bool(abs(inexact(first) - inexact(second)) <= _SAME_POINT * abs(inexact(first)))


def stretches(cuts: Iterable[Value]) -> list[Stretch]:
    """The whole line from left to right. Of two cuts that are one point, the earlier in `cuts` is kept."""
    points = sorted(distinct(cuts), key=as_fraction)
    found = []
    for start, end in pairwise((None, *points, None)):
        found.append(Stretch(start, end, _between(start, end)))
        found += [] if end is None else [Stretch(end, end, (end,))]
    return found


def distinct(values: Iterable[Value]) -> list[Value]:
    kept: list[Value] = []
    for value in values:
        if not any(same_point(value, other) for other in kept):
            kept.append(value)
    return kept


def _between(start: Value | None, end: Value | None) -> tuple[Value, ...]:
    """First a round number, for the evidence; then two that no special value is likely to hit."""
    low = as_fraction(start) if start is not None else (as_fraction(end) if end is not None else 2) - Fraction(4)
    high = as_fraction(end) if end is not None else low + 4
    third, scale = (high - low) / 4, Fraction(1)
    while math.ceil((low + third) * scale) > (high - third) * scale:
        scale *= 10
    return math.ceil((low + third) * scale) / scale, *(low + (high - low) * Fraction(n, 1009) for n in (137, 811))


def is_met(claims: Sequence[Node], unknown: str, known: Values, stretch: Stretch) -> bool:
    truths = set()
    for probe in stretch.probes:
        truths.add(all(holds(claim, {**known, unknown: probe}) for claim in claims))
    if len(truths) > 1:
        raise missed_a_change()
    return truths.pop()


def solve_on_line(claims: Sequence[Node], unknown: str, known: Values, hints: Sequence[Value] = ()) -> list[Stretch]:
    """The stretches on which all claims hold. `hints` are further cuts, preferred to found ones that they match."""
    whole = [claim for claim in claims if is_a(claim, "in") and contains(claim, *_WHOLE)]
    if any(children(claim)[0] != Symbol(unknown) or contains(claim, "union", "difference") for claim in whole):
        raise unsupported("integers")
    rest = [claim for claim in claims if claim not in whole]
    rest += [
        apply("greater", Symbol(unknown), number(-1)) for claim in whole if contains(claim, "naturals", "positive")
    ]
    met = [s for s in stretches([*hints, *cuts(rest, unknown, known)]) if is_met(rest, unknown, known, s)]
    if not whole:
        return met
    points = (Stretch(value, value, (value,)) for stretch in met for value in _integers(stretch))
    return [point for point in points if is_met(claims, unknown, known, point)]


def _integers(stretch: Stretch) -> list[Value]:
    if stretch.is_point:
        return [stretch.start]
    if (
        stretch.start is None
        or stretch.end is None
        or as_fraction(stretch.end) - as_fraction(stretch.start) > _MAX_INTEGERS
    ):
        raise too_many_whole_numbers()
    return [*map(Fraction, range(int(precise.floor(stretch.start)) + 1, -int(precise.floor(-stretch.end))))]


def cuts(claims: Sequence[Node], unknown: str, known: Values) -> list[Value]:
    """Every point at which one of the claims can change. Raises CannotTell where they may not all be found."""
    formulas = [f for claim in claims for f in _boundaries(claim) if unknown in symbols(f)]
    window = _window(claims, unknown, known) if any(_waves(formula, unknown) for formula in formulas) else None
    return [
        point for formula in dict.fromkeys(formulas) for point in _zeros_and_breaks(formula, unknown, known, window)
    ]


def _waves(node: Node, unknown: str) -> bool:
    return any(is_a(inner, *TRIGONOMETRIC) and unknown in symbols(inner) for inner in walk(node))


def _window(claims: Sequence[Node], unknown: str, known: Values) -> Window:
    met = solve_on_line([claim for claim in claims if not _waves(claim, unknown)], unknown, known)
    if not met or met[0].start is None or met[-1].end is None:
        raise cannot_tell(
            "The givens are periodic and no range is given, so a search cannot cover every solution.",
            "条件具有周期性且未给出范围，无法搜索全部解。",
        )
    return met[0].start, met[-1].end


def _boundaries(claim: Node) -> Iterator[Node]:
    """Formulas such that the claim can change only where one of them is zero or has no value."""
    parts = children(claim)
    if is_a(claim, *CONNECTIVES, "list"):
        yield from (formula for part in parts for formula in _boundaries(part))
    elif is_a(claim, "in", "not_in"):
        yield from _set_boundaries(*parts)
    elif len(parts) == 2:
        yield from (f for f in both_signs(difference(*parts)) if not contains(f, "infinity"))
    else:
        raise unsupported(claim.operator if isinstance(claim, Apply) else "truth")


def _set_boundaries(member: Node, collection: Node) -> Iterator[Node]:
    parts = children(collection)
    if is_a(collection, "set", *INTERVALS):
        yield from (f for part in parts for f in _boundaries(apply("equal", member, part)))
    elif is_a(collection, "set_builder") and isinstance(parts[1], Symbol):
        yield from _boundaries(substitute(parts[0], {parts[1].name: member}))
    elif is_a(collection, "union", "intersection", "difference", "complement", "positive", "reals", "empty_set"):
        yield from (member, *(formula for part in parts for formula in _set_boundaries(member, part)))
    else:
        raise unsupported(collection.operator if isinstance(collection, Apply) else "set")


def kinks(node: Node, unknown: str) -> list[Node]:
    """Formulas that are zero wherever the node ends its domain or changes its rule."""
    edges = [difference(*children(restriction)) for restriction in restrictions(node)]
    edges += [inner.arguments[0] for inner in walk(node) if is_a(inner, "abs", "root")]
    edges += [
        difference(*pair)
        for inner in walk(node)
        if is_a(inner, "max", "min")
        for pair in combinations(inner.arguments, 2)
    ]
    return [edge for edge in dict.fromkeys(edges) if unknown in symbols(edge)]


def _zeros_and_breaks(formula: Node, unknown: str, known: Values, window: Window | None) -> list[Value]:
    for inner in walk(formula):
        if is_a(inner, *_JUMPING) and unknown in symbols(inner):
            raise unsupported(inner.operator)
    found: list[Value] = []
    # From the inside out, so that each search knows where its own formula breaks.
    for part in (*sorted(kinks(formula, unknown), key=node_count), formula):
        try:
            found += [root for root in possible_zeros(part, unknown, known) if not precise.is_complex(root)]
        except UndefinedError:
            continue
        except CannotTell:
            found += _scanned(part, unknown, known, distinct(found), window)
    return found


def _scanned(formula: Node, unknown: str, known: Values, breaks: list[Value], window: Window | None) -> list[Value]:
    """A product is searched factor by factor, so that the roots of one cannot hide those of another."""
    if is_a(formula, "add") and formula.arguments[1:] == (apply("negate", number(0)),):
        formula = formula.arguments[0]
    factors = [factor for factor in flatten(formula, "multiply") if unknown in symbols(factor)]
    return [zero for factor in factors for zero in scan_zeros(factor, unknown, known, breaks, window)]
