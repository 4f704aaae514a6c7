"""Probabilities and numbers of selections, by cases."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import combinations_with_replacement, product
from math import comb, factorial, prod

from chalkproof.maths.claims import every
from chalkproof.maths.topics.chance import (
    OF_AN_EXPERIMENT,
    Experiment,
    Item,
    experiment_of,
    happens,
    is_about_chance,
    is_ordered,
    require_a_fitting_event,
)
from chalkproof.maths.tree import ONE, Apply, Node, apply, joined, number
from chalkproof.solving.errors import unsolved
from chalkproof.solving.tasks.part import Part
from chalkproof.solving.topics.operators import working_out
from chalkproof.solving.trees import add, divide, maths, power, times
from chalkproof.solving.working import Reason, Working
from chalkproof.system.language import Words

_ALL = Reason("Count the equally likely outcomes", "求基本事件总数", key=True)
_FAVOURABLE = Reason(
    "Count the outcomes that fit",
    "求符合条件的基本事件数",
    Words("Count both in the same way: with order, or without.", "两次计数须一致：都考虑顺序，或都不考虑。"),
    key=True,
)
_RATIO = Reason("Divide those that fit by all", "古典概型的概率公式", key=True)
_MOST_CASES = 30_000
_MOST_SHOWN = 12


def work_out_chances(part: Part) -> Part:
    if not is_about_chance(part.setting):
        return part
    experiment = experiment_of(part.conditions)
    methods = dict.fromkeys(OF_AN_EXPERIMENT, lambda node, working: _worked(node, experiment, working))
    return working_out(methods)(replace(part, conditions=()))


def _worked(node: Apply, experiment: Experiment, working: Working) -> Node:
    is_chance = node.operator == "probability"
    event = every(*node.arguments, *experiment.demands)
    require_a_fitting_event(event, experiment)
    if experiment.demands if is_chance else experiment.is_replaced or is_ordered(event):
        raise unsolved("Conditions of this kind on a draw cannot be counted.", "无法在此类条件下计数。")
    size, draws = number(experiment.size), number(experiment.draws)
    has_order = experiment.is_replaced or is_ordered(event)
    choices = apply("permutations" if has_order else "binomial", size, draws)
    total = power(size, draws) if experiment.is_replaced or draws == ONE else choices
    if is_chance:
        working.say(Words(f"There are {maths(total)} outcomes in all", f"基本事件共有 {maths(total)} 个"), _ALL)
    found = _favourable(event, experiment, working)
    if not is_chance:
        return found
    chance = divide(found, total)
    working.say(Words(f"The probability is {maths(chance)}", f"所求概率为 {maths(chance)}"), _RATIO, lead="therefore")
    return chance


def _favourable(event: Node, experiment: Experiment, working: Working) -> Node:
    is_in_order = is_ordered(event)
    cases = [case for case in _cases(experiment, is_in_order) if happens(event, case)]
    counts = [_ways(case, experiment, is_in_order) for case in cases]
    is_numbered = all(item.value is not None for item, _ in experiment.stock)
    is_short = 0 < len(cases) <= _MOST_SHOWN
    found = (
        add(*(tree for tree, _ in counts))
        if is_short and not is_numbered and len(experiment.stock) <= _MOST_SHOWN
        else number(sum(n for _, n in counts))
    )
    said = Words(f"{maths(found)} outcomes fit", f"符合条件的有 {maths(found)} 个")
    if is_short and is_numbered:
        listed = maths(*(joined("tuple", (number(item.value or Fraction(0)) for item in case)) for case in cases))
        order = (
            Words(", in any order", "（含不同顺序）")
            if experiment.is_replaced and not is_in_order and experiment.draws > 1
            else Words("", "")
        )
        said = Words(f"{said.en}: {listed}{order.en}", f"{said.zh}：{listed}{order.zh}")
    working.say(said, _FAVOURABLE)
    return found


def _cases(experiment: Experiment, has_order: bool) -> Iterator[tuple[Item, ...]]:
    stock, draws = dict(experiment.stock), experiment.draws
    if (len(stock) ** draws if has_order else comb(len(stock) + draws - 1, draws)) > _MOST_CASES:
        raise unsolved("There are too many cases to count.", "情况太多，无法逐类计数。")
    for case in product(stock, repeat=draws) if has_order else combinations_with_replacement(stock, draws):
        if experiment.is_replaced or all(count <= stock[item] for item, count in Counter(case).items()):
            yield case


def _ways(case: Sequence[Item], experiment: Experiment, has_order: bool) -> tuple[Node, int]:
    """The number of outcomes of one case, as a product and as its value."""
    factors: list[tuple[Node, int]] = []
    places = len(case)
    for item, taken in Counter(case).items():
        stock = dict(experiment.stock)[item]
        if experiment.is_replaced:
            if not has_order and taken < places:
                factors.append((apply("binomial", number(places), number(taken)), comb(places, taken)))
            factors += [(power(number(stock), number(taken)), stock**taken)] if stock > 1 else []
            places -= taken
        else:
            tree = apply("permutations" if has_order else "binomial", number(stock), number(taken))
            factors.append(
                (tree if len(case) > 1 else number(stock), comb(stock, taken) * (factorial(taken) if has_order else 1))
            )
    return times(*[tree for tree, _ in factors] or [ONE]), prod(value for _, value in factors)
