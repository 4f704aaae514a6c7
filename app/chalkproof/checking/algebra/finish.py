"""Whether an answer has been worked out to the end. A right value that has not is left open, not failed."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from fractions import Fraction

from chalkproof.checking.algebra.evidence import maths
from chalkproof.checking.findings import CannotTell, Finding, Test
from chalkproof.checking.search.polynomials import Algebra
from chalkproof.maths import precise
from chalkproof.maths.numeric import evaluate
from chalkproof.maths.tree import ONE, Apply, Node, Number, children, contains, flatten, is_a, symbols, unsigned, walk
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

FINISHED = Test(Words("Worked out fully", "结果已化到最简"), "require")
_NUMERALS = ("negate", "divide", "mixed", "percent", "degrees")


def check_finished(values: Sequence[Node], *, asked: Sequence[Node] = (), givens: Sequence[Node] = ()) -> list[Finding]:
    """Nothing where all is well: a plain number needs no remark."""
    for value in values:
        restates = value in asked and (contains(value, "add") or bool(symbols(value))) and not is_a(value, "divide")
        if rest := unfinished(value) or (value if restates and (givens or not is_plain(value)) else None):
            return [left_to_do(rest)]
    return []


def left_to_do(rest: Node) -> Finding:
    return FINISHED.skipped(f"{maths(rest)} can be worked out further.", f"{maths(rest)} 还可以继续化简。")


def is_plain(node: Node) -> bool:
    """Whether the tree holds only arithmetic, powers and roots, for which `unfinished` knows what to look for."""
    plain = (*_NUMERALS, "add", "multiply", "power", "sqrt", "root", "pi", "e", "i")
    return all(inner.operator in plain for inner in walk(node) if isinstance(inner, Apply))


def unfinished(node: Node) -> Node | None:
    """A part that can plainly be simplified."""
    for inner in walk(node):
        if isinstance(inner, Apply) and (_is_uncalculated(inner) or _RULES.get(inner.operator, _never)(inner)):
            return inner
    return None


def _never(_: Apply) -> bool:
    return False


def _rational(node: Node) -> Fraction | None:
    """The value of a tree without letters, if it is a fraction of ordinary size."""
    if symbols(node):
        return None
    with suppress(ChalkproofError):
        value = evaluate(node)
        if isinstance(value, Fraction):
            return value
        if not precise.is_complex(value) and not precise.is_infinite(value):
            near = precise.as_fraction(value).limit_denominator(10**6)
            return near if abs(near) < 10**30 and precise.equal(near, value) else None
    return None


def _is_uncalculated(node: Apply) -> bool:
    value = None if node.operator in _NUMERALS else _rational(node)
    if value is None:
        return False
    power = node.arguments[-1] if node.operator == "multiply" and isinstance(node.arguments[0], Number) else node
    if is_a(power, "power") and len(node.arguments) == 2:
        # Standard form, and powers too long to write out.
        return power.arguments[0] != Number("10") and max(abs(value.numerator), value.denominator) < 10**12
    return True


def _shape(term: Node) -> frozenset[tuple[Node, bool]]:
    """The factors of a term other than its coefficient, each with whether it divides."""
    term = unsigned(term)
    top, bottom = term.arguments if is_a(term, "divide") else (term, ONE)
    factors = [(factor, side is bottom) for side in (top, bottom) for factor in flatten(side, "multiply", "negate")]
    parts = [
        pair for factor, below in factors for pair in (_shape(factor) if is_a(factor, "divide") else [(factor, below)])
    ]
    return frozenset(pair for pair in parts if _rational(pair[0]) is None)


def _sum_can_shrink(node: Apply) -> bool:
    shapes = [_shape(term) for term in node.arguments]
    if len(set(shapes)) < len(shapes) or Number("0") in map(unsigned, node.arguments):
        return True
    return any(is_a(unsigned(term), "add") for term in node.arguments)


def _product_can_shrink(node: Apply) -> bool:
    factors = flatten(node, "multiply")
    if _rational(node) is not None:
        return False
    numbers = [factor for factor in factors if _rational(factor) is not None]
    bases = [children(factor)[0] if is_a(factor, "power") else factor for factor in factors if factor not in numbers]
    surds = [factor for factor in factors if is_a(factor, "sqrt") and not symbols(factor)]
    if contains(node, "i") and not symbols(node) and any(is_a(factor, "add") for factor in factors):
        return True
    return (
        len(numbers) > 1 or len(surds) > 1 or len(set(bases)) < len(bases) or ONE in factors or Number("0") in factors
    )


def _quotient_can_shrink(node: Apply) -> bool:
    top, bottom = map(unsigned, node.arguments)
    if (
        bottom == ONE
        or is_a(node.arguments[1], "negate")
        or any(is_a(t, "divide") for side in (top, bottom) for t in flatten(side, "add", "negate", "multiply"))
    ):
        return True
    if not symbols(node) and contains(bottom, "i"):
        return True
    if isinstance(top, Number) and isinstance(bottom, Number):
        return not (top.is_whole and bottom.is_whole) or math.gcd(int(top.digits), int(bottom.digits)) > 1
    if _rational(node) is not None:
        return True
    if math.gcd(_content(top), _content(bottom)) > 1:
        return True
    with suppress(CannotTell):
        algebra = Algebra(symbols(node), {})
        (above, _), (below, _) = algebra.quotient(top), algebra.quotient(bottom)
        return not above.gcd(below).is_ground
    return False


def _content(node: Node) -> int:
    """The whole number that is written as a factor of every term."""
    if is_a(node, "add", "multiply", "negate"):
        contents = [_content(part) for part in node.arguments]
        return math.gcd(*contents) if node.operator == "add" else math.prod(contents)
    return int(node.digits) if isinstance(node, Number) and node.is_whole else 1


def _power_can_shrink(node: Apply) -> bool:
    base, exponent = node.arguments
    if exponent in (ONE, Number("0")) or is_a(base, "i"):
        return True
    is_whole = isinstance(exponent, Number) and exponent.is_whole
    return is_whole and (is_a(base, "power", "multiply", "sqrt", "negate") or (is_a(base, "add") and not symbols(base)))


def _root_can_shrink(node: Apply) -> bool:
    radicand, *rest = node.arguments
    index = _rational(rest[0]) if rest else 2
    if index is None or index.denominator > 1 or not 1 < index < 100 or is_a(radicand, "add"):
        return False
    content = _content(radicand)
    return any(content % base ** int(index) == 0 for base in range(2, min(1000, content)))


_RULES: dict[str, Callable[[Apply], bool]] = {
    "add": _sum_can_shrink,
    "multiply": _product_can_shrink,
    "divide": _quotient_can_shrink,
    "power": _power_can_shrink,
    "sqrt": _root_can_shrink,
    "root": _root_can_shrink,
    "negate": lambda node: is_a(node.arguments[0], "negate"),
}
