"""Questions that are about the ratios of some angles, and not about the angles themselves."""

from collections.abc import Sequence

from chalkproof.maths.operators import TRIGONOMETRIC
from chalkproof.maths.tree import ONE, Node, is_a, symbols, transform


def angle_letters(conditions: Sequence[Node], targets: Sequence[Node]) -> tuple[str, ...]:
    """All the letters, if the equations and the targets hold them only inside trigonometric functions."""
    nodes = [*(condition for condition in conditions if is_a(condition, "equal")), *targets]
    bare = (transform(node, lambda inner: ONE if is_a(inner, *TRIGONOMETRIC) else inner) for node in nodes)
    return () if symbols(*bare) or set(symbols(*conditions)) - set(symbols(*nodes)) else symbols(*nodes)
