"""Things drawn at random, and what it means for an event to happen. A die or a coin is drawn with replacement."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from chalkproof.maths.errors import UnsupportedError
from chalkproof.maths.numeric import evaluate, holds
from chalkproof.maths.topics.topic import Setting, Topic
from chalkproof.maths.tree import Apply, Node, Symbol, apply, children, contains, is_a, number, symbols, walk
from chalkproof.system.language import Words

VALUE = Symbol("v")
OF_AN_EXPERIMENT = ("probability", "selections")
_SET_UP = (
    "items",
    "item_count",
    "numbered",
    "numbered_from",
    "deck",
    "draws",
    "with_replacement",
    "without_replacement",
)
_SUITS = {"hearts": "red", "diamonds": "red", "clubs": "black", "spades": "black"}
_RANKS = {1: ("ace",), 11: ("jack", "face"), 12: ("queen", "face"), 13: ("king", "face")}
_MOST_ITEMS = 2000


class Item(NamedTuple):
    labels: frozenset[str]
    value: Fraction | None = None


@dataclass(frozen=True)
class Experiment:
    # Each different item, and how many there are of it.
    stock: tuple[tuple[Item, int], ...]
    draws: int
    is_replaced: bool
    # What a selection must meet to be counted.
    demands: tuple[Node, ...]

    @property
    def size(self) -> int:
        return sum(count for _, count in self.stock)


def label(name: str) -> Symbol:
    return Symbol(f"c_{name}")


def experiment_of(conditions: Sequence[Node]) -> Experiment:
    stock = tuple(pair for given in conditions for pair in _stock(given))
    sizes = {_count(given) for given in conditions if is_a(given, "draws")} or {0}
    ways = {given.operator for given in conditions if is_a(given, "with_replacement", "without_replacement")}
    demands = tuple(given for given in conditions if not is_a(given, *_SET_UP))
    found = Experiment(stock, max(sizes), "with_replacement" in ways, demands)
    totals = {_count(given) for given in conditions if is_a(given, "item_count")} | {found.size}
    is_possible = 0 < found.draws <= (_MOST_ITEMS if found.is_replaced else found.size) and found.size > 0
    sources = {given.operator if is_a(given, "items") else given for given in conditions if _stock(given)}
    if (
        len(sources) > 1
        or len(sizes) > 1
        or len(ways) > 1
        or len(totals) > 1
        or len(dict(stock)) < len(stock)
        or not is_possible
    ):
        raise _unclear()
    return found


def is_ordered(event: Node) -> bool:
    return contains(event, "draw_is")


def require_a_fitting_event(event: Node, experiment: Experiment) -> None:
    known = {name for item, _ in experiment.stock for name in item.labels}
    speaks_of_several = contains(event, "drawn", "different_drawn", "total_drawn", "product_drawn", "gap_drawn")
    if set(symbols(event)) - known - {VALUE.name} or (speaks_of_several and experiment.draws == 1):
        raise _unclear()


def happens(event: Node, outcome: Sequence[Item]) -> bool:
    return holds(_at(event, outcome))


def _at(node: Node, outcome: Sequence[Item]) -> Node:
    if not isinstance(node, Apply):
        return node
    match node.operator, node.arguments:
        case "drawn", ():
            return number(len(outcome))
        case "drawn", (quality,):
            return number(sum(_is(item, quality) for item in outcome))
        case "draw_is", (place, quality) if 0 < evaluate(place) <= len(outcome):
            return apply("equal", number(1), number(int(_is(outcome[int(evaluate(place)) - 1], quality))))
        case "different_drawn", ():
            return number(len(set(outcome)))
        case "total_drawn" | "product_drawn" | "gap_drawn" | "gcd_drawn", ():
            values = [_value(item) for item in outcome]
            if node.operator == "gcd_drawn":
                return apply("gcd", *map(number, values))
            if node.operator == "gap_drawn":
                return number(max(values) - min(values))
            return number(sum(values) if node.operator == "total_drawn" else math.prod(values))
    return replace(node, arguments=tuple(_at(part, outcome) for part in node.arguments))


def _is(item: Item, quality: Node) -> bool:
    if isinstance(quality, Symbol):
        return quality.name in item.labels
    if is_a(quality, "and", "or", "not"):
        truths = [_is(item, part) for part in quality.arguments]
        return {"and": all(truths), "or": any(truths), "not": not truths[0]}[quality.operator]
    return holds(quality, {VALUE.name: _value(item)})


def _value(item: Item) -> Fraction:
    if item.value is None:
        raise _unclear()
    return item.value


def _stock(given: Node) -> list[tuple[Item, int]]:
    parts = children(given)
    if is_a(given, "items"):
        return [(Item(frozenset(symbols(parts[0]))), _count(given))]
    if is_a(given, "numbered"):
        values = [evaluate(part) for part in parts]
        return [(Item(frozenset(), value), values.count(value)) for value in dict.fromkeys(values)]
    if is_a(given, "numbered_from"):
        return [
            (Item(frozenset(), Fraction(value)), 1)
            for value in range(_count(apply("list", parts[0])), _count(given) + 1)
        ]
    cards = [
        (suit, colour, str(rank), *_RANKS.get(rank, ())) for suit, colour in _SUITS.items() for rank in range(1, 14)
    ]
    return [(Item(frozenset(label(name).name for name in card)), 1) for card in cards] if is_a(given, "deck") else []


def _count(given: Node) -> int:
    value = evaluate(children(given)[-1])
    if not isinstance(value, Fraction) or value.denominator > 1 or not 0 <= value <= _MOST_ITEMS:
        raise _unclear()
    return int(value)


def _unclear() -> UnsupportedError:
    return UnsupportedError(
        "UNSUPPORTED", Words("I cannot tell just what is drawn, and from what.", "无法确定从哪些对象中怎样抽取。")
    )


def is_about_chance(setting: Setting) -> bool:
    return any(is_a(inner, *OF_AN_EXPERIMENT) for target in setting.targets for inner in walk(target))


TOPIC = Topic(
    {
        "items(c_{red}, 3)": "a given: 3 of the things to draw from have the label red. A coin has c_{head}, c_{tail}",
        "item_count(8)": "a given: how many things there are in all",
        "numbered(1, 2, 5)": "a given: the things to draw from bear these numbers",
        "numbered_from(1, 6)": "a given: they bear the whole numbers from 1 to 6, as on a die",
        "deck()": "a given: they are 52 cards, with labels such as c_{hearts}, c_{red}, c_{king} and c_{face}",
        "draws(2)": "a given: how many are drawn",
        "with_replacement()": "a given: each is put back, as with dice and coins",
        "without_replacement()": "a given: none is put back, which is the default",
        "probability(claim)": "the probability of a claim about what is drawn",
        "selections()": "the number of ways to choose, in no order, that meet the other givens",
        "drawn(Q)": "how many of those drawn have the label Q, or a number v that meets Q; drawn() counts all",
        "draw_is(1, Q)": "a claim: the first one drawn is Q",
        "different_drawn()": "how many different labels or numbers are drawn",
        "total_drawn()": "the sum of the numbers drawn",
        "product_drawn()": "their product",
        "gap_drawn()": "the largest of them less the smallest",
        "gcd_drawn()": "their greatest common divisor",
        "line_ups(n, k)": "the ways to put k of n different things in a row",
        "line_ups_together(n, k)": "the orders of n things in which k named ones are side by side",
        "line_ups_apart(n, k)": "the orders of n things in which no two of k named ones are neighbours",
        "ring_orders(n)": "the ways to seat n round a table",
        "word_orders(3, 2, 1)": "the orders of letters that occur so many times each",
        "sharings(n, k)": "the ways to share n different things among k places, leaving none empty",
        "numerals(k, Q, 1, 2, 3)": "how many k-digit numbers v that meet Q are made of these digits, with no repeats",
    }
)
