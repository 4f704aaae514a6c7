"""Names a slip by making each usual mistake in turn, until one gives what the pupil wrote."""

import math
from collections.abc import Callable, Iterator
from itertools import combinations

from chalkproof.checking.working.faults import Slip
from chalkproof.maths.claims import TURNED
from chalkproof.maths.operators import INEQUALITIES, is_claim
from chalkproof.maths.tree import Apply, Node, Number, apply, children, flatten, is_a, unsigned

Follows = Callable[[Node, Node], bool]
Mistake = Callable[[Node], Iterator[Node]]

_LOGARITHMS = ("ln", "lg", "log")
_MOST_TRIED = 24


def slip(before: Node, after: Node, follows: Follows) -> Slip | None:
    """None where no usual mistake explains how `before` became `after`."""
    if is_a(after, *INEQUALITIES) and follows(before, Apply(TURNED[after.operator], after.arguments)):
        return Slip.NOT_TURNED
    for name, mistake in _MISTAKES:
        if any(follows(careless, after) for careless in _changed(before, mistake)):
            return name
    mended = (*_changed(after, _sign_changed), *[apply("negate", after)] * (not is_claim(after)))
    return Slip.SIGN if any(follows(before, each) for each in mended) else None


def _changed(node: Node, change: Mistake) -> list[Node]:
    """The tree with the change made in one place, for each place."""
    variants = list(change(node))
    for place, child in enumerate(children(node)):
        assert isinstance(node, Apply)
        variants += (_with(node, place, variant) for variant in _changed(child, change))
    return variants[:_MOST_TRIED]


def _with(node: Apply, place: int, operand: Node) -> Node:
    return Apply(node.operator, (*node.arguments[:place], operand, *node.arguments[place + 1 :]), node.style)


def _signed_as(term: Node, value: Node) -> Node:
    return apply("negate", value) if is_a(term, "negate") else value


def _half_opened(node: Node) -> Iterator[Node]:
    """3(x - 2) as 3x - 2, -(x - 1) as -x - 1, and -2(x - 1) as -2x - 2."""
    if is_a(node, "multiply", "negate") and is_a(bracket := node.arguments[-1], "add"):
        first, *rest = bracket.arguments
        yield apply("add", apply(node.operator, *node.arguments[:-1], first), *rest)
    match node:
        case Apply("negate", (Apply("multiply", (factor, Apply("add", (first, *rest)))),)):
            yield apply("multiply", factor, apply("add", apply("negate", first), *rest))
            yield apply("add", apply("negate", apply("multiply", factor, first)), *rest)


def _sign_changed(node: Node) -> Iterator[Node]:
    if is_a(node, "add", "equal", *INEQUALITIES):
        yield from (_with(node, place, apply("negate", term)) for place, term in enumerate(node.arguments))


def _term_by_term(node: Node) -> Iterator[Node]:
    """(a + b)² as a² + b², and √(a + b) as √a + √b."""
    if is_a(node, "power", "sqrt") and is_a(total := node.arguments[0], "add"):
        yield apply("add", *(_signed_as(term, _with(node, 0, unsigned(term))) for term in total.arguments))
        yield apply("add", *(_with(node, 0, unsigned(term)) for term in total.arguments))


def _denominators_added(node: Node) -> Iterator[Node]:
    """a/b + c/d as (a + c)/(b + d)."""
    if is_a(node, "add") and all(is_a(unsigned(term), "divide") for term in node.arguments):
        tops, bottoms = (
            apply("add", *(_signed_as(term, children(unsigned(term))[place]) for term in node.arguments))
            for place in (0, 1)
        )
        yield apply("divide", tops, bottoms)


def _term_cancelled(node: Node) -> Iterator[Node]:
    """(x + 6)/(x + 2) as 6/2, and (2x + 6)/2 as x + 6."""
    if is_a(node, "divide") and is_a(top := node.arguments[0], "add"):
        bottom = node.arguments[1]
        for place, term in enumerate(top.arguments):
            rest = apply("add", *top.arguments[:place], *top.arguments[place + 1 :])
            yield _with(top, place, apply("divide", term, bottom))
            yield from [rest] * (term == bottom)
            if is_a(bottom, "add") and (kept := [other for other in bottom.arguments if other != term]):
                yield apply("divide", rest, apply("add", *kept))


def _term_not_cleared(node: Node) -> Iterator[Node]:
    """x/2 + x/3 = 1 as 3x + 2x = 1."""
    if not is_a(node, "equal", *INEQUALITIES):
        return
    terms = [unsigned(term) for side in node.arguments for term in flatten(side, "add")]
    bottoms = [term.arguments[1] for term in terms if is_a(term, "divide")]
    whole = [int(bottom.digits) for bottom in bottoms if isinstance(bottom, Number) and bottom.is_whole]
    for multiplier in [Number(str(math.lcm(*whole)))] if whole else bottoms:
        for place, side in enumerate(node.arguments):
            total = apply("add", *flatten(side, "add"))
            for rank, term in enumerate(total.arguments):
                if not is_a(unsigned(term), "divide"):
                    yield _with(node, place, _with(total, rank, apply("divide", term, multiplier)))


def _indices_misused(node: Node) -> Iterator[Node]:
    match node:
        case Apply("power", (Apply("power", (base, inner)), outer)):
            yield apply("power", base, apply("add", inner, outer))
        case Apply("power", (Apply("multiply", (factor, *rest)), index)):
            yield apply("multiply", factor, apply("power", apply("multiply", *rest), index))
            yield apply("multiply", factor, index, apply("power", apply("multiply", *rest), index))
        case Apply("power", (base, Apply("negate", (index,)))):
            yield apply("negate", apply("power", base, index))
        case Apply("power", (Number() as base, index)):
            yield apply("multiply", base, index)
        case Apply("divide", (Apply("power", (base, top)), Apply("power", (other, bottom)))) if base == other:
            yield apply("power", base, apply("divide", top, bottom))
        case Apply("multiply"):
            yield from _indices_multiplied(flatten(node, "multiply"))


def _indices_multiplied(factors: tuple[Node, ...]) -> Iterator[Node]:
    """x² × x³ as x⁶."""
    for first, second in combinations(factors, 2):
        if is_a(first, "power") and is_a(second, "power") and first.arguments[0] == second.arguments[0]:
            rest = (factor for factor in factors if factor is not first and factor is not second)
            yield apply("multiply", apply("power", first, second.arguments[1]), *rest)


def _left_to_right(node: Node) -> Iterator[Node]:
    """2 + 3 × 4 as (2 + 3) × 4, -3² as (-3)², and 2 × 3² as (2 × 3)²."""
    match node:
        case Apply("add", terms):
            for place, term in enumerate(terms[1:], 1):
                if is_a(product := unsigned(term), "multiply", "divide") and isinstance(product.arguments[1], Number):
                    so_far = apply("add", *terms[:place], _signed_as(term, product.arguments[0]))
                    yield apply("add", _with(product, 0, so_far), *terms[place + 1 :])
        case Apply("negate" | "multiply" as operator, (*factors, Apply("power", (Number() as base, index)))):
            yield apply("power", apply(operator, *factors, base), index)
        case Apply("multiply", (Apply("divide", (top, bottom)), factor)):
            yield apply("divide", top, apply("multiply", bottom, factor))


def _logarithms_misused(node: Node) -> Iterator[Node]:
    """log(a + b) as log a + log b, and back."""
    if is_a(node, *_LOGARITHMS) and is_a(total := node.arguments[0], "add"):
        yield apply("add", *(_signed_as(term, _with(node, 0, unsigned(term))) for term in total.arguments))
    terms = node.arguments if is_a(node, "add") else ()
    if terms and is_a(first := terms[0], *_LOGARITHMS) and all(is_a(unsigned(t), first.operator) for t in terms):
        yield _with(first, 0, apply("add", *(_signed_as(term, children(unsigned(term))[0]) for term in terms)))


# The more particular come first, since a change of sign happens to explain many things.
_MISTAKES: tuple[tuple[Slip, Mistake], ...] = (
    (Slip.POWER_OF_SUM, _term_by_term),
    (Slip.DENOMINATORS, _denominators_added),
    (Slip.LOGARITHM_LAW, _logarithms_misused),
    (Slip.BRACKET, _half_opened),
    (Slip.CLEARING, _term_not_cleared),
    (Slip.CANCELLING, _term_cancelled),
    (Slip.INDEX_LAW, _indices_misused),
    (Slip.ORDER_OF_OPERATIONS, _left_to_right),
    (Slip.SIGN, _sign_changed),
)
