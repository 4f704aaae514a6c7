"""What an answer or an option about a function says, however it is laid out."""

from chalkproof.maths.claims import every, some
from chalkproof.maths.operators import INTERVALS, is_claim
from chalkproof.maths.topics.functions.binding import as_claim
from chalkproof.maths.topics.functions.mappings import opened
from chalkproof.maths.tree import Node, Symbol, apply, children, contains, flatten, is_a, substitute, symbols

MEMBER = "@member"


def membership(answer: Node) -> Node:
    """That MEMBER lies in the set that an answer describes: (2, ∞), x > 2, {y | y > 2} or f(x) > 2."""
    if is_a(answer, "list"):
        is_limited = any(is_a(item, "not_equal") for item in answer.arguments)
        return (every if is_limited else some)(*map(membership, answer.arguments))
    if is_a(answer, "set_builder"):
        answer = opened(answer)[0]
    if answer == Symbol("R"):
        answer = apply("reals")
    if is_claim(answer):
        return substitute(answer, dict.fromkeys(symbols(answer)[:1], Symbol(MEMBER)))
    claim = as_claim(answer, MEMBER)
    return claim if is_claim(claim) else apply("equal", Symbol(MEMBER), answer)


def intervals_in(answer: Node) -> list[tuple[Node, ...]] | None:
    """The ends of each interval that is listed, without a closing “k ∈ Z”."""
    items = [i for i in flatten(answer, "list", "and") if not contains(i, "integers") and not is_a(i, "empty_set")]
    whole = apply("interval_open", apply("negate", apply("infinity")), apply("infinity"))
    items = [whole if is_a(item, "reals") else item for item in items]
    is_plain = all(is_a(item, "tuple", *INTERVALS) and len(item.arguments) == 2 for item in items)
    return [children(item) for item in items] if is_plain else None
