"""Functions that are given by a formula: each call becomes that formula."""

from dataclasses import replace

from chalkproof.maths.topics.topic import Setting, Topic
from chalkproof.maths.tree import Node, Symbol, apply, is_a, substitute, walk
from chalkproof.system.language import Words

_BY_DEFINITION = Words("Use the function's formula", "代入函数解析式")


def _unfold(setting: Setting) -> Setting:
    for condition in setting.conditions:
        if is_a(condition, "equal") and is_a(head := condition.arguments[0], "call"):
            name, *letters = head.arguments
            formula = condition.arguments[1]
            if all(isinstance(part, Symbol) for part in head.arguments) and name not in walk(formula):
                others = tuple(other for other in setting.conditions if other is not condition)
                return _written_out(replace(setting, conditions=others), name, letters, formula)
    return setting


def _written_out(setting: Setting, name: Node, letters: list[Node], formula: Node) -> Setting:
    names = [letter.name for letter in letters if isinstance(letter, Symbol)]

    def change(node: Node) -> Node:
        if not is_a(node, "call"):
            return node
        function, *arguments = node.arguments
        if is_a(function, "compose"):
            outer, inner = function.arguments
            return change(apply("call", outer, change(apply("call", inner, *arguments))))
        if function != name or len(arguments) != len(names):
            return node
        return substitute(formula, dict(zip(names, arguments, strict=True)))

    return setting.rewritten(change, _BY_DEFINITION)


TOPIC = Topic({}, _unfold)
