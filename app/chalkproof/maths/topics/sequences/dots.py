"""The sum or product that is meant by its first terms, dots and perhaps its last terms."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from chalkproof.maths import precise
from chalkproof.maths.errors import UnsupportedError
from chalkproof.maths.numeric import evaluate
from chalkproof.maths.topics.sequences.terms import as_term
from chalkproof.maths.tree import (
    Apply,
    Node,
    Number,
    Symbol,
    apply,
    children,
    contains,
    flatten,
    is_a,
    joined,
    number,
    substitute,
    symbols,
    transform,
)
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

_DOTS = apply("ellipsis")
_MOST_RATIOS = 400
# Letters are given this value, to compare two ways of writing one term.
_SAMPLE = 23


class _Pattern(NamedTuple):
    """The term at each place from 1, and the place of the last term if it was given."""

    term: Node
    last: Node | None


def without_dots(node: Node) -> Node:
    if not is_a(node, "add", "multiply"):
        return node
    parts = node.arguments
    place = next((at for at, part in enumerate(parts) if _DOTS in (part, *children(part)[:1])), None)
    if place is None or not all(part == _DOTS for part in flatten(parts[place], "negate")) or place < 2:
        return node
    first, last = parts[:place], parts[place + 1 :]
    # A general term may be shown between two lots of dots.
    is_endless = len(last) > 1 and flatten(last[-1], "negate") == (_DOTS,)
    last = last[:-1] if is_endless else last
    counter = Symbol(next(letter for letter in "kjtsp" if letter not in symbols(node)))
    # The first terms may be written more simply than the rest, as in 1 + x + x².
    for skipped in range(place - 1):
        pattern = _signed_pattern(first[skipped:], last, counter)
        if pattern and _fits(pattern, counter, first, last, skipped):
            end = None if is_endless else pattern.last
            series = "sum" if node.operator == "add" else "product"
            return apply(series, pattern.term, counter, number(1 - skipped), end or apply("infinity"))
    raise UnsupportedError(
        "UNSUPPORTED", Words("I cannot tell which terms the dots stand for.", "无法确定省略号代表哪些项。")
    )


def _signed_pattern(first: Sequence[Node], last: Sequence[Node], counter: Symbol) -> _Pattern | None:
    sizes = [flatten(term, "negate")[0] for term in first]
    pattern = _pattern(sizes, flatten(last[-1], "negate")[0] if last else None, counter)
    signs = [is_a(term, "negate") for term in first]
    if pattern is None or not any(signs):
        return pattern
    if all(signs):
        return pattern._replace(term=apply("negate", pattern.term))
    sign = apply("power", number(-1), _linear(counter, Fraction(1), Fraction(0 if signs[0] else -1)))
    return pattern._replace(term=apply("multiply", sign, pattern.term))


def _pattern(terms: Sequence[Node], last: Node | None, counter: Symbol) -> _Pattern | None:
    if len(set(terms)) == 1:
        return _Pattern(terms[0], None)
    if is_a(raised := terms[-1], "power") and terms[0] == raised.arguments[0] and symbols(terms[0]):
        terms = [apply("power", terms[0], number(1)), *terms[1:]]
    terms = [as_term(term) for term in terms]
    shapes = {(term.operator, len(term.arguments)) if isinstance(term, Apply) else None for term in terms}
    model, last = terms[-1], last and as_term(last)
    if len(shapes) == 1 and isinstance(model, Apply) and (last is None or is_a(last, model.operator)):
        ends = children(last) if last else (None,) * len(model.arguments)
        columns = zip(zip(*map(children, terms), strict=True), ends, strict=False)
        found = [pattern for column, end in columns if (pattern := _pattern(column, end, counter))]
        if len(found) == len(model.arguments):
            term = replace(model, arguments=tuple(pattern.term for pattern in found))
            return _Pattern(term, next((pattern.last for pattern in found if pattern.last), None))
    values = [None if symbols(term) or contains(term, "ellipsis") else evaluate(term) for term in terms]
    exact = [value for value in values if isinstance(value, Fraction)]
    if len(exact) < len(terms) or len(exact) + bool(last) < 3:
        return None
    return _arithmetic(exact, last, counter) or _geometric(exact, last, counter) or _powers(exact, last, counter)


def _arithmetic(values: Sequence[Fraction], last: Node | None, counter: Symbol) -> _Pattern | None:
    step = values[1] - values[0]
    if not step or any(later - earlier != step for earlier, later in pairwise(values)):
        return None
    term = _linear(counter, step, values[0] - step)
    if last is None:
        return _Pattern(term, None)
    if symbols(last):
        return _Pattern(term, _linear(last, 1 / step, 1 - values[0] / step))
    place = (evaluate(last) - values[0]) / step + 1
    return _Pattern(term, number(place)) if isinstance(place, Fraction) and place.denominator == 1 else None


def _geometric(values: Sequence[Fraction], last: Node | None, counter: Symbol) -> _Pattern | None:
    if not all(values) or len({later / earlier for earlier, later in pairwise(values)}) > 1:
        return None
    ratio = values[1] / values[0]
    raised = apply("power", number(ratio), _linear(counter, Fraction(1), Fraction(0 if values[0] == ratio else -1)))
    term = raised if values[0] in (1, ratio) else apply("multiply", number(values[0]), raised)
    if last is None:
        return _Pattern(term, None)
    at_sample = _value(last)
    place = next((n + 1 for n in range(_MOST_RATIOS) if values[0] * ratio**n == at_sample), None)
    if place is None or not symbols(last):
        return _Pattern(term, number(place)) if place else None
    return _Pattern(term, _linear(Symbol(symbols(last)[0]), Fraction(1), Fraction(place - _SAMPLE)))


def _powers(values: Sequence[Fraction], last: Node | None, counter: Symbol) -> _Pattern | None:
    """Squares or cubes that are written as their values."""
    for exponent in (2, 3) if len(values) > 2 and min(values) > 0 and not (last and symbols(last)) else ():
        ends = [] if last is None else [abs(evaluate(last))]
        roots = [precise.power(value, Fraction(1, exponent)) for value in (*values, *ends)]
        if all(isinstance(root, Fraction) for root in roots):
            bases = _arithmetic(roots[: len(values)], number(roots[-1]) if ends else None, counter)
            return bases and bases._replace(term=apply("power", bases.term, number(exponent)))
    return None


def _linear(letter: Node, slope: Fraction, constant: Fraction) -> Node:
    size = letter if abs(slope) == 1 else apply("multiply", number(abs(slope)), letter)
    terms = (size, number(constant)) if slope > 0 else (number(constant), apply("negate", size))
    kept = tuple(inner for term in terms if term != Number("0") for inner in flatten(term, "add"))
    return joined("add", kept)


def _fits(pattern: _Pattern, counter: Symbol, first: Sequence[Node], last: Sequence[Node], skipped: int) -> bool:
    """Whether the pattern gives every term that is written."""
    places: list[tuple[Node, Node]] = [(term, number(at - skipped)) for at, term in enumerate(first, 1)]
    if last and pattern.last is None:
        return False
    try:
        if pattern.last:
            places += [(term, apply("add", pattern.last, number(-back))) for back, term in enumerate(reversed(last))]
            count = precise.as_integer(_value(pattern.last))
            if count is None or count + skipped < len(places):
                return False
        return all(
            precise.equal(_value(term), _value(substitute(pattern.term, {counter.name: at}))) for term, at in places
        )
    except ChalkproofError:
        return False


def _value(node: Node) -> precise.Value:
    """The value for one choice of the letters, and with some unremarkable number for each term of a sequence."""

    def change(inner: Node) -> Node:
        if is_a(term := as_term(inner), "index"):
            return apply(
                "sqrt", apply("add", apply("power", term.arguments[1], number(2)), number(2), term.arguments[1])
            )
        return inner

    plain = transform(node, change)
    return evaluate(plain, dict.fromkeys(symbols(plain), Fraction(_SAMPLE)))
