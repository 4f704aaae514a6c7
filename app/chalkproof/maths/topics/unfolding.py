"""Unfolds a question by every topic's definitions, until none has more to say."""

from dataclasses import replace

from chalkproof.maths.coordinates.vocabulary import uses_coordinates
from chalkproof.maths.errors import too_deep
from chalkproof.maths.size import check_size
from chalkproof.maths.topics.registry import TOPICS
from chalkproof.maths.topics.topic import Setting
from chalkproof.maths.tree import Node, Symbol, children, is_a

_MOST_STEPS = 60


def unfold(stated: Setting) -> Setting:
    if uses_coordinates(stated.nodes):
        return stated  # Its names and operators are not those of other topics: (1, 2) is no interval here.
    setting = stated
    for _ in range(_MOST_STEPS):
        further = next((step for topic in TOPICS if (step := topic.unfold(setting)) != setting), None)
        if further is None:
            asks_for_values = setting.task == "solve" and not all(isinstance(t, Symbol) for t in setting.targets)
            return replace(setting, task="evaluate") if asks_for_values and setting != stated else setting
        for node in further.nodes:
            check_size(node)
        setting = replace(further, conditions=tuple(inner for node in further.conditions for inner in separate(node)))
    raise too_deep()


def meaning(node: Node, stated: Setting) -> Node:
    """What a further tree, such as a step or an option, unfolds to in this question."""
    return unfold(replace(stated, options=(*stated.options, node))).options[-1] or node


def separate(condition: Node) -> list[Node]:
    """The conditions that a conjunction holds. A chain of inequalities stays whole."""
    links = children(condition)
    if is_a(condition, "list") or (
        is_a(condition, "and") and (condition.style != "chain" or any(is_a(link, "equal") for link in links))
    ):
        return [inner for link in links for inner in separate(link)]
    return [condition]
