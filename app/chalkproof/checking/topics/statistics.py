"""Averages and spreads from Python's own statistics, and from sums of squares."""

import statistics
from collections.abc import Callable, Mapping
from dataclasses import replace
from fractions import Fraction

from chalkproof.checking.algebra.part import Part
from chalkproof.checking.findings import cannot_tell
from chalkproof.checking.search.cases import cases
from chalkproof.checking.topics.operators import exact_tree, recomputing
from chalkproof.maths.numeric import evaluate
from chalkproof.maths.topics.statistics import STATISTICS
from chalkproof.maths.tree import Apply, Node, apply, contains, difference, number, substitute, symbols


def _quartile(values: list[Fraction], sign: int) -> Fraction:
    return sign * statistics.median(sorted(sign * value for value in values)[: len(values) // 2])


def _modes(values: list[Fraction]) -> Node:
    modes = statistics.multimode(values)
    if len(modes) == len(set(values)) > 1:
        raise cannot_tell("Every value occurs equally often, so there is no mode.", "各数据出现的次数相同，没有众数。")
    return apply("list", *map(number, modes)) if modes[1:] else number(modes[0])


_OF_VALUES: Mapping[str, Callable[[list[Fraction]], Fraction]] = {
    "median": statistics.median,
    "data_range": lambda values: max(values) - min(values),
    "lower_quartile": lambda values: _quartile(values, 1),
    "upper_quartile": lambda values: _quartile(values, -1),
    "interquartile_range": lambda values: _quartile(values, -1) - _quartile(values, 1),
}


def _recomputed(node: Apply) -> Node:
    data, count = node.arguments, number(len(node.arguments))
    if len(data) < 2:
        raise cannot_tell("No data are given.", "题目没有给出数据。")
    if node.operator in (*_OF_VALUES, "mode"):
        values = [evaluate(exact_tree(evaluate(value))) for value in data]
        return _modes(values) if node.operator == "mode" else number(_OF_VALUES[node.operator](values))
    if node.operator == "mean":
        return Apply("add", tuple(apply("divide", value, count) for value in data))
    squares = Apply("add", tuple(apply("multiply", value, value) for value in data))
    spread = difference(squares, apply("divide", apply("power", Apply("add", data), number(2)), count))
    variance = apply("divide", spread, number(len(data) - 1) if "sample" in node.operator else count)
    return apply("sqrt", variance) if "deviation" in node.operator else variance


_recompute = recomputing(dict.fromkeys(STATISTICS, _recomputed))


def recompute_statistics(part: Part) -> Part:
    if symbols(*part.givens) and any(contains(target, *STATISTICS) for target in part.targets):
        found = cases(_recompute(replace(part, targets=())).givens, ())
        if not found[0].free and len(found[0].solutions) == 1:
            values = {name: exact_tree(value) for name, value in found[0].solutions[0].items()}
            part = replace(part, givens=(), targets=tuple(substitute(t, values) for t in part.targets), task="evaluate")
    return _recompute(part)
