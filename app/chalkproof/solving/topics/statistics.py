"""Averages and spreads, as they are worked by hand."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import sympy

from chalkproof.maths.claims import equal
from chalkproof.maths.topics.statistics import STATISTICS
from chalkproof.maths.tree import (
    TWO,
    Apply,
    Node,
    apply,
    contains,
    difference,
    is_a,
    joined,
    number,
    substitute,
    symbols,
)
from chalkproof.solving.errors import unsolved
from chalkproof.solving.tasks.conditions import all_solutions
from chalkproof.solving.tasks.part import Part
from chalkproof.solving.topics.operators import working_out
from chalkproof.solving.trees import divide, maths, minus, power, times
from chalkproof.solving.working import Reason, Working
from chalkproof.system.language import Words

_MEAN = Reason("Divide the total by the number of values", "平均数的定义", key=True)
_SORT = Reason(
    "Put the values in order",
    "把数据从小到大排列",
    Words("The middle of the list as it is given means nothing.", "未排序时，位于中间的数没有意义。"),
    key=True,
)
_MIDDLE = Reason("Take the middle value, or the mean of the middle two", "取中间的数或中间两数的平均数", key=True)
_MODE = Reason("Take the value that occurs most often", "众数的定义", key=True)
_VARIANCE = Reason("Average the squared deviations from the mean", "方差公式", key=True)
_LONGEST_SUM = 10
_NAMES = {
    "median": Words("The median", "中位数"),
    "lower_quartile": Words("The lower quartile", "下四分位数"),
    "upper_quartile": Words("The upper quartile", "上四分位数"),
}


def _say(name: Words, node: Node, reason: Reason, working: Working) -> Node:
    content = Words(f"{name.en} is {maths(node)}", f"{name.zh}为 {maths(node)}")
    if content not in (line.content for line in working.lines):
        working.say(content, reason)
    return node


def _mean(node: Apply, working: Working) -> Node:
    found = divide(_total(node.arguments), number(len(node.arguments)))
    if symbols(found):
        return _say(Words("The mean", "平均数"), found, _MEAN, working)
    mean = working.tree(sympy.expand(working.value(found)))
    _say(Words("The mean", "平均数"), equal(found, mean), _MEAN, working)
    return mean


def _total(terms: Sequence[Node]) -> Node:
    """In a long list each value is written once, times its frequency."""
    if len(terms) <= _LONGEST_SUM:
        return apply("add", *terms)
    return joined("add", [times(term, number(count)) if count > 1 else term for term, count in Counter(terms).items()])


def _sorted(values: Sequence[Node], working: Working) -> list[Node]:
    if symbols(*values):
        raise unsolved("The values cannot be put in order while one is unknown.", "含有未知数，无法把数据排序。")
    ordered = sorted(values, key=working.value)
    content = Words(maths(*ordered), maths(*ordered))
    if content not in (line.content for line in working.lines):
        working.say(content, _SORT)
    return ordered


def _middle(node: Apply, working: Working) -> Node:
    ordered = _sorted(node.arguments, working)
    half = len(ordered) // 2
    own = {"lower_quartile": ordered[:half], "upper_quartile": ordered[-half:]}.get(node.operator, ordered)
    centre = len(own) // 2
    found = own[centre] if len(own) % 2 else divide(apply("add", own[centre - 1], own[centre]), TWO)
    return _say(_NAMES[node.operator], found, _MIDDLE, working)


def _spread(node: Apply, working: Working) -> Node:
    if node.operator == "interquartile_range":
        lower, upper = (_middle(replace(node, operator=f"{end}_quartile"), working) for end in ("lower", "upper"))
        return minus(upper, lower)
    ordered = _sorted(node.arguments, working)
    return minus(ordered[-1], ordered[0])


def _mode(node: Apply, working: Working) -> Node:
    counts = Counter(map(working.value, _sorted(node.arguments, working)))
    most = max(counts.values())
    modes = [working.tree(value) for value, count in counts.items() if count == most]
    if len(modes) == len(counts) > 1:
        raise unsolved("Every value occurs equally often, so there is no mode.", "各数据出现的次数相同，没有众数。")
    en, zh = ("each occur", "各出现") if modes[1:] else ("occurs", "出现")
    working.say(Words(f"{maths(*modes)} {en} {most} times", f"{maths(*modes)} {zh} {most} 次，次数最多"), _MODE)
    return joined("list", modes)


def _variance(node: Apply, working: Working) -> Node:
    total = divide(_total(node.arguments), number(len(node.arguments)))
    mean = working.tree(sympy.expand(working.value(total)))
    _say(Words("The mean", "平均数"), equal(total, mean), _MEAN, working)
    squares = _total([power(difference(value, mean), TWO) for value in node.arguments])
    found = divide(squares, number(len(node.arguments) - node.operator.startswith("sample")))
    variance = working.tree(sympy.expand(working.value(found)))
    _say(Words("The variance", "方差"), equal(found, variance), _VARIANCE, working)
    return variance if node.operator.endswith("variance") else apply("sqrt", variance)


_METHODS = {
    **dict.fromkeys(STATISTICS, _variance),
    **dict.fromkeys(_NAMES, _middle),
    **dict.fromkeys(("data_range", "interquartile_range"), _spread),
    "mean": _mean,
    "mode": _mode,
}


def work_out_statistics(part: Part) -> Part:
    """A missing value is found first, since the order of the data depends on it."""
    if not any(contains(node, *STATISTICS) for node in part.setting.nodes):
        return part
    if any(is_a(node, *STATISTICS) and len(node.arguments) < 2 for node in part.targets):
        raise unsolved("No data are given.", "题目没有给出数据。")
    givens = working_out(_METHODS)(replace(part, targets=(), options={})).conditions
    letters = symbols(*givens)
    if letters and any(contains(target, *STATISTICS) for target in part.targets):
        solutions = all_solutions(givens, letters, part.working)
        if len(solutions) == 1:
            values = {name: part.working.tree(value) for name, value in solutions[0].items()}
            part, givens = (
                replace(part, targets=tuple(substitute(t, values) for t in part.targets), task="evaluate"),
                (),
            )
    return working_out(_METHODS)(replace(part, conditions=givens))
