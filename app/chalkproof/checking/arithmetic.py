"""Whether a printed claim is false, allowing for the liberties that written working takes."""

from collections.abc import Iterator
from fractions import Fraction

from chalkproof.maths import precise
from chalkproof.maths.numeric import Values, evaluate, holds
from chalkproof.maths.operators import INEQUALITIES, TRIGONOMETRIC
from chalkproof.maths.tree import Node, Number, apply, children, contains, is_a, transform, walk
from chalkproof.system.errors import ChalkproofError

# Working that carries rounded values drifts by about this much.
_DRIFT = Fraction(1, 200)


def is_plainly_false(claim: Node, values: Values, *, allow_complex: bool = False) -> bool:
    """False only if no fair reading is true; a claim that cannot be worked out is not false."""
    if is_a(claim, "and", "or"):
        falsehoods = (is_plainly_false(inner, values, allow_complex=allow_complex) for inner in claim.arguments)
        return any(falsehoods) if claim.operator == "and" else all(falsehoods)
    if not is_a(claim, "equal", "approximately", "not_equal", *INEQUALITIES):
        return False
    try:
        return not any(_holds(reading, values, allow_complex) for reading in _readings(claim))
    except ChalkproofError:
        return False


def _readings(claim: Node) -> Iterator[Node]:
    """As it stands; then 180 - 50 = 130° and 0.25 × 100 = 25% without their marks, and sin 30 with one."""

    def unmarked(node: Node) -> Node:
        return node.arguments[0] if is_a(node, "degrees", "percent") else node

    def in_degrees(node: Node) -> Node:
        return apply(node.operator, apply("degrees", *node.arguments)) if is_a(node, *TRIGONOMETRIC) else node

    bare = transform(claim, unmarked)
    yield from dict.fromkeys((claim, bare, transform(bare, in_degrees)))


def _holds(claim: Node, values: Values, allow_complex: bool) -> bool:
    if contains(claim, "plus_minus", "minus_plus"):
        return holds(claim, values, allow_complex=allow_complex)
    left, right = (evaluate(side, values, allow_complex=allow_complex) for side in children(claim))
    if is_a(claim, "not_equal", *INEQUALITIES):
        return holds(claim, values, allow_complex=allow_complex)
    gap = abs(precise.inexact(precise.add((left, -right))))
    places = [n.places for n in walk(claim) if isinstance(n, Number)]
    if is_a(claim, "approximately"):
        rounded = claim.arguments[1]
        if not isinstance(rounded, Number):
            return bool(gap <= abs(precise.inexact(left)) / 2)
        # The zeros of ≈ 1200 only hold places.
        places = [rounded.places or len(rounded.digits.rstrip("0") or "0") - len(rounded.digits)]
    if max(places, default=0) or is_a(claim, "approximately"):
        return bool(gap <= max(0.6 * 10.0 ** -max(places), abs(precise.inexact(left)) * float(_DRIFT)))
    return not gap
