"""The functions that a problem defines or asks about, written out as formulas."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from chalkproof.maths.topics.functions.operators import ASYMPTOTES, EXTREMES
from chalkproof.maths.tree import (
    Apply,
    Node,
    Symbol,
    apply,
    children,
    contains,
    is_a,
    substitute,
    symbols,
    transform,
    walk,
)

# Questions that a graph makes clearer. The first argument of each is a function.
FEATURES = (
    *("graph_vertex", "vertex_height", "graph_axis", "intercepts", "zeros", "stationary_points", "turning_count"),
    *("increasing_intervals", "decreasing_intervals", "local_maximum", "local_minimum", "turning_points"),
    *("maximum_place", "minimum_place", "tangent_at", "normal_at", "area_between", "definite_integral"),
    *ASYMPTOTES,
)
_DEEPEST = 3


class Definition(NamedTuple):
    call: Apply
    body: Node


class Definitions:
    """A function that several conditions define between them is left alone."""

    def __init__(self, conditions: Sequence[Node]) -> None:
        found = [
            Definition(call, node.arguments[1])
            for node in conditions
            if is_a(node, "equal") and is_a(call := node.arguments[0], "call")
            if [type(part) for part in call.arguments] == [Symbol, Symbol]
        ]
        counts = Counter(each.call.arguments[0] for each in found)
        self._known = {each.call.arguments[0]: each for each in found if counts[each.call.arguments[0]] == 1}

    @property
    def calls(self) -> list[Node]:
        return [each.call for each in self._known.values()]

    def written_out(self, node: Node) -> Node:
        for _ in range(_DEEPEST):
            node = transform(node, self._called)
        return node

    def equation(self, function: Node) -> Node:
        """f(x) = … for f or f(x); anything else with its calls written out."""
        if function in self._known:
            function = self._known[function].call
        if is_a(function, "equal"):
            return apply("equal", function.arguments[0], self.written_out(function.arguments[1]))
        body = self.written_out(function)
        return apply("equal", function, body) if function in self.calls else body

    def _called(self, node: Node) -> Node:
        if not (is_a(node, "call") and len(node.arguments) == 2 and (known := self._known.get(node.arguments[0]))):
            return node
        return substitute(known.body, dict.fromkeys(symbols(known.call), node.arguments[1]))


def features_in(targets: Sequence[Node]) -> list[Apply]:
    """A greatest value counts only if it is a function's, and not any expression's."""
    return [
        node
        for target in targets
        for node in walk(target)
        if (is_a(node, *FEATURES) and node.arguments)
        or (is_a(node, *EXTREMES) and any(is_a(inner, "call", "on", "equal") for inner in children(node)[:1]))
    ]


def functions_of(feature: Apply) -> tuple[list[Node], list[Node]]:
    """The functions that a feature is about, and whatever limits their domains."""
    functions, limits = [], []
    for function in feature.arguments[: 2 if feature.operator == "area_between" else 1]:
        while is_a(function, "on") and len(function.arguments) == 2:
            function, limit = function.arguments
            is_a_claim = contains(limit, "in", "less", "less_equal", "greater", "greater_equal")
            limits.append(limit if is_a_claim else apply("in", Symbol("x"), limit))
        functions.append(function)
    return functions, limits
