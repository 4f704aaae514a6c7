"""Declines numbers so unlike in size that even a hundred digits would lose the smaller one."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction

from chalkproof.checking.findings import cannot_tell
from chalkproof.maths.errors import UndefinedError, UnsupportedError
from chalkproof.maths.numeric import Value, evaluate
from chalkproof.maths.precise import inexact
from chalkproof.maths.tree import Node, is_a, symbols, walk

_WIDEST_RATIO = 1e35
_ALWAYS_EXACT = ("add", "multiply", "divide", "negate")


def require_resolution(nodes: Sequence[Node]) -> None:
    """Raises CannotTell for a sum such as 1 + e^{-300}, unless all the arithmetic is exact."""
    parts = [inner for node in nodes for inner in walk(node)]
    sums = (inner.arguments for inner in parts if is_a(inner, "add"))
    sizes = ([abs(inexact(value)) for value in _constants(terms) if value] for terms in sums)
    if not any(terms and max(terms) > _WIDEST_RATIO * min(terms) for terms in sizes):
        return
    if not all(isinstance(value, Fraction) for value in _constants([p for p in parts if not is_a(p, *_ALWAYS_EXACT)])):
        raise cannot_tell(
            "The numbers differ too much in size to be checked reliably.", "各数大小悬殊，无法可靠地核验。"
        )


def _constants(nodes: Sequence[Node]) -> list[Value]:
    values = []
    for node in nodes:
        with suppress(UndefinedError, UnsupportedError):
            values += [] if symbols(node) else [evaluate(node)]
    return values
