"""Probabilities by following every branch of the tree, and arrangements by building them place by place."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import cache, partial
from itertools import combinations
from math import comb

from chalkproof.checking.algebra.part import Part
from chalkproof.checking.findings import CannotTell, cannot_tell
from chalkproof.checking.topics.operators import integer, recomputing
from chalkproof.maths.numeric import holds
from chalkproof.maths.topics.chance import (
    OF_AN_EXPERIMENT,
    VALUE,
    Experiment,
    experiment_of,
    happens,
    is_about_chance,
    is_ordered,
    require_a_fitting_event,
)
from chalkproof.maths.tree import Apply, Node, number

_MOST_BRANCHES = 40_000
_MOST_THINGS = 16
_LONGEST_NUMERAL = 6


def follow_chances(part: Part) -> Part:
    if not is_about_chance(part.setting):
        return part
    meaning = partial(_followed, experiment_of(part.givens))
    return recomputing(dict.fromkeys(OF_AN_EXPERIMENT, meaning))(replace(part, givens=()))


def _followed(experiment: Experiment, node: Apply) -> Node:
    event = Apply("and", (*node.arguments, *experiment.demands))
    require_a_fitting_event(event, experiment)
    if node.operator == "probability" and not experiment.demands:
        branches = _branches(experiment, has_order=is_ordered(event))
        return number(
            sum(chance for path, chance in branches.items() if happens(event, [experiment.stock[at][0] for at in path]))
        )
    if node.operator == "probability" or experiment.is_replaced or is_ordered(event):
        raise cannot_tell("Conditions of this kind on a draw cannot be counted.", "无法在此类条件下计数。")
    if comb(experiment.size, experiment.draws) > _MOST_BRANCHES:
        raise _too_many()
    things = [item for item, count in experiment.stock for _ in range(count)]
    return number(sum(map(cache(partial(happens, event)), combinations(things, experiment.draws))))


def _branches(experiment: Experiment, *, has_order: bool) -> dict[tuple[int, ...], Fraction]:
    """The chance of each path. Paths that differ only in order are merged where that does not matter."""
    paths: dict[tuple[int, ...], Fraction] = {(): Fraction(1)}
    for _ in range(experiment.draws):
        longer: dict[tuple[int, ...], Fraction] = defaultdict(Fraction)
        for path, chance in paths.items():
            gone = () if experiment.is_replaced else path
            for at, (_, count) in enumerate(experiment.stock):
                if left := count - gone.count(at):
                    key = (*path, at) if has_order else tuple(sorted((*path, at)))
                    longer[key] += chance * Fraction(left, experiment.size - len(gone))
        if len(paths := longer) > _MOST_BRANCHES:
            raise _too_many()
    return paths


def _too_many() -> CannotTell:
    return cannot_tell("There are too many cases to go through.", "情况太多，无法逐一列举。")


def _rows(
    counts: tuple[int, ...],
    length: int,
    may_follow: Callable[[int, int, tuple[int, ...]], bool],
    *,
    are_alike: bool = False,
) -> int:
    """The rows that can be built of things of some kinds. `may_follow` takes two kinds and what is still left."""
    if len(counts) > _MOST_THINGS:
        raise _too_many()

    @cache
    def onwards(left: tuple[int, ...], last: int, places: int) -> int:
        choices = (kind for kind, count in enumerate(left) if count and may_follow(last, kind, left))
        return (
            sum(
                (1 if are_alike else left[kind])
                * onwards((*left[:kind], left[kind] - 1, *left[kind + 1 :]), kind, places - 1)
                for kind in choices
            )
            if places
            else 1
        )

    return onwards(counts, -1, length)


def _sharings(things: int, places: int) -> int:
    """Hands the things out one by one, keeping count by how many places are in use."""
    ways = [1, *[0] * places]
    for _ in range(things):
        ways = [0, *(ways[used] * used + ways[used - 1] * (places - used + 1) for used in range(1, places + 1))]
    return ways[places]


def _arrangements(node: Apply) -> Node:
    sizes = tuple(map(integer, node.arguments))
    total, named = sizes[0], sizes[-1]
    if not all(0 < size <= _MOST_THINGS**2 for size in sizes) or (named > total and node.operator != "word_orders"):
        raise _too_many()
    match node.operator:
        case "line_ups_together":
            return number(_rows((named, total - named), total, lambda _, kind, left: not kind or left[0] in (0, named)))
        case "line_ups_apart":
            return number(_rows((named, total - named), total, lambda last, kind, _: (last, kind) != (0, 0)))
        case "word_orders":
            return number(_rows(sizes, sum(sizes), lambda *_: True, are_alike=True))
        case "sharings":
            return number(_sharings(total, named))
    return number(_rows((total,), named, lambda *_: True) // (total if node.operator == "ring_orders" else 1))


def _numerals(node: Apply) -> Node:
    length, quality = integer(node.arguments[0]), node.arguments[1]
    digits = {str(integer(digit)) for digit in node.arguments[2:]}
    if length > _LONGEST_NUMERAL:
        raise _too_many()
    made = (n for n in range(10 ** (length - 1), 10**length) if len(own := set(str(n))) == length and own <= digits)
    return number(sum(holds(quality, {VALUE.name: numeral}) for numeral in made))


_ARRANGEMENTS = ("line_ups", "line_ups_together", "line_ups_apart", "ring_orders", "word_orders", "sharings")
build_arrangements = recomputing({**dict.fromkeys(_ARRANGEMENTS, _arrangements), "numerals": _numerals})
