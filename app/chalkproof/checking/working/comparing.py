"""Whether one expression equals the next, by trying values."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from itertools import product

from chalkproof.checking.algebra import evidence
from chalkproof.checking.arithmetic import is_plainly_false
from chalkproof.checking.working.calculus import Calculus
from chalkproof.checking.working.components import by_components
from chalkproof.checking.working.faults import FOLLOWS, UNCHECKED, Ruling, wrong
from chalkproof.checking.working.formulas import links_of
from chalkproof.checking.working.slips import slip
from chalkproof.maths.numeric import Values, evaluate, to_float
from chalkproof.maths.precise import as_fraction, equal
from chalkproof.maths.tree import (
    Apply,
    Node,
    Number,
    apply,
    both_signs,
    contains,
    flatten,
    is_a,
    number,
    symbols,
    transform,
    walk,
)
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

# 90 / 2 = 0.75 may be minutes told in hours, and 40 × 5 = 2 cents told in dollars.
_CONVERSIONS = (7, 12, 24, 60, 100, 1000)
_MOST_ROUNDED = 4


@dataclass(frozen=True)
class Comparer:
    """With `are_free` the witnesses are any values at all. One value of what varies tells nothing of the answer."""

    witnesses: Sequence[Values] = ()
    are_free: bool = False
    calculus: Calculus = field(default_factory=Calculus)
    is_integrating: bool = False

    def compare(self, before: Node, after: Node, relation: str = "equal") -> Ruling:
        try:
            first, second = self._meanings(before, after)
        except ChalkproofError:
            return UNCHECKED
        if not (tried := self._usable(first, second)):
            return UNCHECKED
        witness = next((each for each in tried if is_false(apply(relation, first, second), each)), None)
        if witness is None:
            return FOLLOWS
        shown = self._unequal(before, after, witness)
        varies = self.are_free and not all(equal(evaluate(first, each), evaluate(first, witness)) for each in tried)
        discreet = None if varies else unequal(before, after)
        return wrong(shown, discreet, slip(before, after, self.agree))

    def agree(self, before: Node | None, after: Node) -> bool:
        if before is None:
            return False
        with suppress(ChalkproofError):
            claim = apply("equal", *self._meanings(before, after))
            tried = self._usable(*claim.arguments)
            return bool(tried) and not any(is_plainly_false(claim, witness) for witness in tried)
        return False

    def _by_slopes(self, *nodes: Node) -> bool:
        return bool(symbols(*nodes)) and (self.is_integrating or any(contains(node, "integral") for node in nodes))

    def _meanings(self, *nodes: Node) -> list[Node]:
        meant = [self.calculus.meaning(node) for node in nodes]
        return [*map(self.calculus.slope, meant)] if self._by_slopes(*nodes) else meant

    def _usable(self, *nodes: Node) -> list[Values]:
        usable = []
        for witness in self.witnesses if symbols(*nodes) else [{}]:
            with suppress(ChalkproofError):
                for node in nodes:
                    evaluate(node, witness)
                usable.append(witness)
        return usable

    def _unequal(self, before: Node, after: Node, witness: Values) -> Words:
        meant = self._meanings(before, after)
        opening = evidence.at({name: witness[name] for name in symbols(*meant)})
        first, second = evidence.maths(before), evidence.maths(after)
        one, other = (evidence.value_latex(evaluate(side, witness)) for side in meant)
        if self._by_slopes(before, after):
            return Words(
                f"{opening.en}the derivative of {first} is ${one}$, but that of {second} is ${other}$.",
                f"{opening.zh}{first} 的导数是 ${one}$，而 {second} 的导数是 ${other}$。",
            )
        if not symbols(*meant) and (isinstance(after, Number) or second == f"${other}$"):
            return Words(f"{first} is ${one}$, not {second}.", f"{first} 等于 ${one}$，而不是 {second}。")
        return Words(
            f"{opening.en}{first} is ${one}$, but {second} is ${other}$.",
            f"{opening.zh}{first} 等于 ${one}$，而 {second} 等于 ${other}$。",
        )


def is_false(claim: Node, values: Values) -> bool:
    """With either sign of a ±, an angle in either unit, and a result as rounded to the places that it shows."""
    readings = (*both_signs(claim), *both_signs(transform(claim, _inverse_in_degrees)))
    is_far = all(is_plainly_false(each, values) for one in dict.fromkeys(readings) for each in _as_rounded(one))
    return is_far and not _is_made_of_rounded_values(claim, values)


def _is_made_of_rounded_values(claim: Node, values: Values) -> bool:
    """Whether an irrational number is within what the decimals of the other side round, as in n = 0.301/0.021."""
    if not is_a(claim, "equal", "approximately"):
        return False
    exact, rounded = claim.arguments
    kept = set(walk(exact))
    decimals = {node for node in walk(rounded) if isinstance(node, Number) and not node.is_whole} - kept
    if not 0 < len(decimals) <= _MOST_ROUNDED:
        return False
    with suppress(ChalkproofError):
        if not isinstance(evaluate(exact, values), Fraction):
            corners = (dict(zip(decimals, ends, strict=True)) for ends in product(*map(_bounds, decimals)))
            reached = [to_float(_with_numbers(rounded, corner), values) for corner in corners]
            return min(reached) <= to_float(exact, values) <= max(reached)
    return False


def _bounds(decimal: Number) -> list[Node]:
    half = Fraction(1, 2 * 10**decimal.places)
    return [number(Fraction(decimal.digits) + side * half) for side in (-1, 1)]


def _with_numbers(node: Node, numbers: Mapping[Number, Node]) -> Node:
    return transform(node, lambda inner: numbers.get(inner, inner) if isinstance(inner, Number) else inner)


def _inverse_in_degrees(node: Node) -> Node:
    return apply("divide", node, apply("degrees", Number("1"))) if is_a(node, "arcsin", "arccos", "arctan") else node


def _as_rounded(claim: Node) -> Iterator[Node]:
    yield claim
    match claim:
        case Apply("equal" | "approximately", (exact, Apply("percent", (Number(digits),)))):
            yield apply("approximately", exact, Number(f"{Decimal(digits).scaleb(-2):f}"))
        case Apply("equal", (exact, Number() as rounded)) if not rounded.is_whole:
            yield apply("approximately", exact, rounded)


def unequal(before: Node, after: Node) -> Words:
    first, second = evidence.maths(before), evidence.maths(after)
    return Words(f"{first} does not equal {second}.", f"{first} 不等于 {second}。")


def own_arithmetic(node: Node) -> list[Ruling]:
    """The links of a chain that hold numbers alone, with the liberties that a word problem allows."""
    chains = flatten(node, "list")
    # Otherwise a comma may be inside a number.
    are_all_chains = all(map(links_of, chains))
    return [
        Comparer().compare(each.arguments[0], each.arguments[1], each.operator)
        for chain in (chains if are_all_chains else ())
        for link in _meant_links(links_of(chain))
        for each in by_components(link)
        if not symbols(each) and not _is_a_liberty(each)
    ]


def _meant_links(links: Sequence[Apply]) -> list[Apply]:
    """Not the 5 = 3.50 of five pens and their price, nor a link that runs on."""
    return [
        link
        for place, link in enumerate(links)
        if (place or not isinstance(link.arguments[0], Number)) and not (place + 1 < len(links) and runs_on(link))
    ]


def runs_on(link: Apply) -> bool:
    """Whether it is the first link of 3 + 4 = 7 × 2 = 14, where = means "and then"."""
    before, after = link.arguments
    first = next((inner for inner in walk(after) if isinstance(inner, Number)), after)
    return first is not after and Comparer().agree(before, first) and not Comparer().agree(before, after)


def is_shorthand(link: Apply) -> bool:
    """Whether = means "is worth", as in 10% = 8 and 2/5 = 24, or "goes", as in the 17 ÷ 5 = 3 of a long division."""
    match link.arguments:
        case Apply("percent"), Number():
            return True
        case Apply("divide", (Number() as top, Number() as bottom)), Number() as result:
            above, below, value = (Fraction(each.digits) for each in (top, bottom, result))
            if above < below:
                return above > 0 and value > 1
            return below > 0 and above % below > 0 and value == above // below
    return False


def _is_a_liberty(link: Apply) -> bool:
    """What people write in a word problem and a marker lets pass: whole buses, other units, a share's worth."""
    if is_shorthand(link):
        return True
    try:
        left, right = (as_fraction(evaluate(side)) for side in link.arguments)
    except (ChalkproofError, TypeError):
        return True
    is_rounded = left.denominator > 1 and right.denominator == 1 and abs(left - right) < 1
    is_converted = any(left * Fraction(factor) ** power == right for factor in _CONVERSIONS for power in (1, -1))
    return left != right and (is_rounded or is_converted)
