"""Building claims and taking them apart. Nothing here tests one."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType

from chalkproof.maths.tree import Apply, Node, apply, children, flatten, is_a, joined

# The relation that results from swapping the sides, or from multiplying them by a negative number.
TURNED: Mapping[str, str] = MappingProxyType(
    {
        "equal": "equal",
        "not_equal": "not_equal",
        "less": "greater",
        "greater": "less",
        "less_equal": "greater_equal",
        "greater_equal": "less_equal",
    }
)
_OPPOSITES = (("equal", "not_equal"), ("less", "greater_equal"), ("greater", "less_equal"), ("in", "not_in"))


def equal(left: Node, right: Node) -> Apply:
    return apply("equal", left, right)


def every(*claims: Node) -> Node:
    return joined("and", claims)


def some(*claims: Node) -> Node:
    return joined("or", claims)


def conjuncts(claims: Iterable[Node]) -> list[Node]:
    """All that the claims say, one relation at a time: even 0 < x < 1 is two."""
    return [part for claim in claims for part in flatten(claim, "and", "list")]


def denied(claim: Node) -> Node:
    """A relation with the opposite sign, and any other claim with “not” in front."""
    for pair in _OPPOSITES:
        if is_a(claim, *pair):
            return Apply(pair[claim.operator == pair[0]], claim.arguments)
    return apply("not", claim)


def opposite(claim: Node) -> Node:
    """The claim that holds where this one has a meaning and is false."""
    parts = children(claim)
    if is_a(claim, "and", "or"):
        return (some if claim.operator == "and" else every)(*map(opposite, parts))
    return parts[0] if is_a(claim, "not") else denied(claim)
