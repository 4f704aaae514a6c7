"""Sufficient and necessary conditions."""

from chalkproof.maths.topics.topic import Topic
from chalkproof.maths.tree import Apply, Node

# Whether the first claim implies the second, and whether the second implies the first.
KINDS = {
    "sufficient_only": (True, False),
    "necessary_only": (False, True),
    "necessary_and_sufficient": (True, True),
    "neither_way": (False, False),
}


def as_implications(option: Node | None) -> tuple[Node, Node, tuple[bool, bool]] | None:
    match option:
        case Apply("equal", (Apply("condition_kind", (first, second)), Apply(kind, ()))) if kind in KINDS:
            return first, second, KINDS[kind]
    return None


TOPIC = Topic(
    {
        "condition_kind(p, q)": "what kind of condition the claim p is for q; an option sets it equal to one of these",
        "sufficient_only()": "p implies q, and q does not imply p",
        "necessary_only()": "q implies p, and p does not imply q",
        "necessary_and_sufficient()": "each implies the other",
        "neither_way()": "neither implies the other",
    }
)
