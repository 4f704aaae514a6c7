"""The values of a parameter for which claims about a function hold.

Such a claim can change only where graphs touch, meet at an end, or change their kind. So those values are found, and
each range between them is tested.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations, pairwise, product
from typing import NamedTuple

import sympy

from chalkproof.maths.claims import equal, every
from chalkproof.maths.symbolic import symbol
from chalkproof.maths.topics.functions.binding import as_claim
from chalkproof.maths.topics.functions.mappings import branches, mapping, opened, restricted, waves
from chalkproof.maths.topics.functions.outline import Span, is_close, merged
from chalkproof.maths.topics.functions.quantifiers import QUANTIFIERS, premise_and_claim, sought
from chalkproof.maths.tree import ZERO, Node, Symbol, apply, contains, is_a, symbols, walk
from chalkproof.solving.errors import UnsolvedError, unsolved
from chalkproof.solving.printing import Style, tree_of
from chalkproof.solving.regions import region_claim
from chalkproof.solving.topics.functions.claims import is_true, quantified
from chalkproof.solving.topics.functions.forms import tidy
from chalkproof.solving.topics.functions.plotting import Plot, edges, inside
from chalkproof.solving.topics.functions.recognising import exact_zero, recognised
from chalkproof.solving.topics.functions.study import Study, region_of
from chalkproof.solving.trees import maths
from chalkproof.solving.values import value_of
from chalkproof.solving.working import Reason, Working, in_words
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

_SEPARATE = Reason(
    "Separate the parameter",
    "分离参数",
    Words(
        "Compare a horizontal line with the graph: only its extreme values and its ends matter.",
        "把问题看作水平直线与图象的位置关系，只需考察极值与端点。",
    ),
    key=True,
)
_DISCRIMINANT = Reason("Use the discriminant", "利用判别式", key=True)
_BORDERLINE = Reason("Find the borderline case", "求临界情形", key=True)
_AT_AN_END = Reason("The borderline case at {}", "{} 处的临界情形", key=True)
_SLOPE = Reason("Differentiate: the sign of the derivative decides", "求导，由导数的符号判断单调性", key=True)
_REQUIRED = Reason("Write down the condition", "写出应满足的条件")
_EACH_RANGE = Reason(
    "Test each range between the borderline values, and those values themselves",
    "逐段检验，并判断端点能否取到",
    key=True,
)
_MOST_BORDERS = 30
_OF_SLOPES = ("is_increasing", "is_decreasing", "turning_count")


class _Border(NamedTuple):
    """A value at which the claim may change, and the equation that shows it."""

    value: float
    equation: Node
    reason: Reason


def parameter_set(claims: Sequence[Node], bounds: Sequence[Node], name: str, working: Working) -> sympy.Set:
    """`bounds` are the plain conditions on the parameter."""
    claim = every(*bounds, *map(quantified, claims))
    found = [border for border in _borders(claim, name) if math.isfinite(border.value)]
    borders, is_endless = _worth_testing(found, bounds, name)
    spans = [Span(b.value, b.value, True, True) for b in borders if is_true(claim, {name: b.value})]
    for low, high in pairwise((-math.inf, *(border.value for border in borders), math.inf)):
        if is_endless and math.isinf(high - low):
            continue
        truths = {is_true(claim, {name: inside(low, high, share)}) for share in (0.07, 0.93)}
        if len(truths) > 1:
            raise _missed(name)
        spans += [Span(low, high, False, False)] if truths == {True} else []
    spans = merged(spans)
    if is_endless:
        spans = _carried_on(spans, borders, name)
    _write_requirements(claim, working)
    ends = {end for span in spans for end in span[:2]}
    for equation, reason in dict.fromkeys((b.equation, b.reason) for b in borders if b.value in ends):
        working.say(in_words(equation), reason)
        if reason == _SEPARATE:
            _write_study(equation, working)
    region = region_of(spans)
    working.say(in_words(region_claim(name, region, working.style)), _EACH_RANGE, lead="therefore")
    return region


def _write_requirements(claim: Node, working: Working) -> None:
    for holder in dict.fromkeys(inner for inner in walk(claim) if is_a(inner, *QUANTIFIERS, *_OF_SLOPES)):
        if holder.operator in QUANTIFIERS:
            body = premise_and_claim(holder)[1]
            if not contains(body, "piecewise"):
                working.say(in_words(body), _REQUIRED)
            continue
        formula, letter = opened(holder.arguments[0])
        for rule in (rule for rule, _ in branches(formula) if not contains(rule, "abs")):
            slope = working.tree(tidy(value_of(rule).diff(symbol(letter))))
            working.say(in_words(equal(apply("prime", rule), slope)), _SLOPE)


def _missed(name: str) -> UnsolvedError:
    letter = maths(Symbol(name))
    return unsolved(
        f"No built-in method finds every borderline value of {letter}.", f"内置方法无法求出 {letter} 的全部临界值。"
    )


def _worth_testing(found: Sequence[_Border], bounds: Sequence[Node], name: str) -> tuple[list[_Border], bool]:
    """The distinct borders that the bounds allow, in order, and whether they go on beyond those."""
    plot, kept = Plot(name, {}), list[_Border]()
    for border in found:
        beside = (border.value + step for step in (-1e-5, 0, 1e-5))
        is_allowed = any(all(plot.holds(bound, place) for bound in bounds) for place in beside)
        if is_allowed and not any(is_close(border.value + 0.5, other.value + 0.5, 1e-7) for other in kept):
            kept.append(border)
    is_waving = any(waves(border.equation, name) for border in kept)
    is_open = any(all(plot.holds(bound, far) for bound in bounds) for far in (-1e5, 1e5))
    if len(kept) > _MOST_BORDERS and not (is_waving and is_open):
        raise _missed(name)
    return sorted(
        sorted(kept, key=lambda b: abs(b.value))[:_MOST_BORDERS], key=lambda b: b.value
    ), is_waving and is_open


def _carried_on(spans: list[Span], borders: Sequence[_Border], name: str) -> list[Span]:
    """With borders that never end, the claim must have settled well before the last that was tested."""
    far = max(abs(border.value) for border in borders)
    if any(0.6 * far < abs(end) < far for span in spans for end in span[:2]) or any(
        span.low == span.high and abs(span.low) == far for span in spans
    ):
        raise _missed(name)
    return [
        Span(-math.inf if s.low == -far else s.low, math.inf if s.high == far else s.high, s.has_low, s.has_high)
        for s in spans
    ]


def _write_study(equation: Node, working: Working) -> None:
    formula = equation.arguments[1] if is_a(equation, "equal") else equation
    with suppress(ChalkproofError):
        study = Study.of(mapping(formula, symbols(formula)[0]))
        if not study.is_cut_short:
            study.write(working)
            study.write_values([piece for piece in study.pieces if piece.is_point], working)


def _borders(claim: Node, name: str) -> Iterator[_Border]:
    if is_a(claim, "and", "or", "not"):
        yield from (border for part in claim.arguments for border in _borders(part, name))
        return
    holders = [inner for inner in walk(claim) if is_a(inner, *QUANTIFIERS, *_OF_SLOPES)]
    for edge in () if holders else edges(claim):
        yield from _zeros(value_of(edge), name, _BORDERLINE)
    for holder in holders:
        curves, letter = _curves(holder)
        for curve in (curve for curve in curves if curve.has(symbol(name))):
            yield from _of_one(curve, letter, name)
        for first, second in combinations(curves, 2):
            if (first * second).has(symbol(name)) and first.has(symbol(letter)) and second.has(symbol(letter)):
                simpler, other = sorted((first, second), key=sympy.count_ops)
                yield from _of_two(simpler, other, letter, name)


def _curves(holder: Node) -> tuple[list[sympy.Expr], str]:
    """Formulas in the letter and the parameter, whose zeros are all that the claim depends on."""
    assert is_a(holder, *QUANTIFIERS, *_OF_SLOPES)
    if holder.operator in QUANTIFIERS:
        letter, values = opened(holder)[1], [*map(value_of, edges(sought(holder)))]
    else:
        formula, letter = opened(holder.arguments[0])
        rules = branches(restricted(formula, *(as_claim(span, letter) for span in holder.arguments[1:])))
        values = [value_of(edge) for rule, claims in rules for node in (rule, *claims) for edge in edges(node)]
        values += [plain.diff(symbol(letter)) for rule, _ in rules for plain in _unsigned(value_of(rule))]
        values += [value_of(first[0]) - value_of(second[0]) for first, second in combinations(rules, 2)]
    parts = (p for value in values for plain in _unsigned(value) for p in sympy.fraction(sympy.together(plain)))
    factors = (factor.as_base_exp()[0] for part in parts for factor in sympy.Mul.make_args(sympy.factor(part)))
    return [factor for factor in dict.fromkeys(factors) if factor.free_symbols], letter


def _unsigned(value: sympy.Expr) -> list[sympy.Expr]:
    """The formula with each modulus opened either way."""
    moduli = sorted(value.atoms(sympy.Abs), key=sympy.default_sort_key)[:4]
    choices = product(*([(modulus, sign * modulus.args[0]) for sign in (1, -1)] for modulus in moduli))
    return [value.xreplace(dict(choice)) for choice in choices]


def _tree(value: sympy.Expr) -> Node:
    return tree_of(value, Style())


def _zeros(value: sympy.Expr, name: str, reason: Reason) -> list[_Border]:
    if value.free_symbols != {symbol(name)} or value.has(sympy.zoo, sympy.nan, sympy.oo, sympy.I):
        return []
    claim = equal(_tree(value), ZERO)
    cuts = Plot.of(claim, name, {}, turns=8).cuts(edges(claim))
    return [_Border(cut, claim, reason) for cut in cuts]


def _of_one(curve: sympy.Expr, letter: str, name: str) -> Iterator[_Border]:
    unknown, parameter = symbol(letter), symbol(name)
    if (polynomial := curve.as_poly(unknown)) is not None:
        if polynomial.degree() == 2:
            yield from _zeros(sympy.expand(polynomial.discriminant()), name, _DISCRIMINANT)
        yield from _zeros(polynomial.LC(), name, _BORDERLINE)
        if polynomial.degree() <= 2:
            return
    yield _Border(0, equal(Symbol(name), ZERO), _BORDERLINE)
    if waves(_tree(curve), name):
        return
    is_separable = curve.count(parameter) == 1 or not curve.diff(parameter).has(parameter)
    if not is_separable and polynomial is not None:
        yield from _zeros(polynomial.discriminant(), name, _BORDERLINE)
    for separated in sympy.solve(curve, parameter, check=False, simplify=False) if is_separable else ():
        formula = _tree(tidy(separated))
        for piece in Study.of(mapping(formula, letter)).with_exact_heights() if symbols(formula) else ():
            yield from (_Border(end, equal(Symbol(name), formula), _SEPARATE) for end in (piece.first, piece.last))


def _of_two(first: sympy.Expr, second: sympy.Expr, letter: str, name: str) -> Iterator[_Border]:
    """Where two curves meet."""
    unknown = symbol(letter)
    for simple, other in ((first, second), (second, first)):
        if (places := _places(simple, letter)) is not None:
            for place in places:
                reason = _AT_AN_END.about(equal(Symbol(letter), _tree(place)))
                yield from _zeros(other.subs(unknown, place), name, reason)
            return
    if first.is_polynomial(unknown) and second.is_polynomial(unknown):
        yield from _zeros(sympy.resultant(first, second, unknown), name, _BORDERLINE)


def _places(curve: sympy.Expr, letter: str) -> list[sympy.Expr] | None:
    unknown = symbol(letter)
    if (polynomial := curve.as_poly(unknown)) is not None and polynomial.degree() == 1:
        return [-polynomial.TC() / polynomial.LC()]
    if curve.free_symbols != {unknown} or contains(tree := _tree(curve), "sin", "cos", "tan"):
        return None
    cuts = Plot(letter, {}).cuts(edges(apply("equal", tree, ZERO)))
    return [recognised(cut) if (exact := exact_zero(cut, [curve], unknown)) is None else exact for cut in cuts]
