"""Makes a reduction out of a method for each of some operators."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache

from chalkproof.maths.tree import Apply, Node, is_a
from chalkproof.solving.errors import unsolved
from chalkproof.solving.tasks.part import Part
from chalkproof.solving.trees import maths
from chalkproof.solving.values import nearest_integer, value_of
from chalkproof.solving.working import Working

# Writes how the operator is worked out and gives a plainer tree of the same value, or the same tree if it cannot.
Method = Callable[[Apply, Working], Node]


def working_out(methods: Mapping[str, Method]) -> Callable[[Part], Part]:
    def reduction(part: Part) -> Part:
        @cache
        def change(node: Node) -> Node:
            return methods[node.operator](node, part.working) if is_a(node, *methods) else node

        setting = part.setting.rewritten(change)
        options = dict(zip(part.options, setting.options, strict=True))
        return replace(part, conditions=setting.conditions, targets=setting.targets, options=options)

    return reduction


def whole(node: Node) -> int:
    """The integer that a tree stands for."""
    value = value_of(node)
    found = nearest_integer(value) if value.is_number else None
    if found is None:
        raise unsolved(f"{maths(node)} is not a known integer.", f"{maths(node)} 不是已知的整数。")
    return found
