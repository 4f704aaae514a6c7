"""Whether new answers are of the same sort as the old, and as tidy."""

from collections.abc import Sequence
from decimal import Decimal

from chalkproof.maths.operators import is_claim
from chalkproof.maths.parser import parse_with_doubts
from chalkproof.maths.tree import Apply, Node, Number, is_a, walk
from chalkproof.pipeline.variants.numerals import places_of, skeleton
from chalkproof.spec import Answer
from chalkproof.system.errors import ChalkproofError

_UNORDERED = ("add", "multiply", "list", "set", "or", "and", "union")
_ALWAYS_SMALL = 30
_SMALL_DENOMINATOR = 20
_MOST_GROWTH = 4
_ROUND_FIGURES = 2
_EXACT_FIGURES = 9
_UNENDING_FIGURES = 6


def are_as_tidy(old: Sequence[Answer], new: Sequence[Answer], *, is_physics: bool) -> bool:
    is_alike = _is_as_round if is_physics else _is_same_sort
    return len(old) == len(new) and all(
        (a.part, a.unit, len(a.choice or ""), a.no_real_root) == (b.part, b.unit, len(b.choice or ""), b.no_real_root)
        and is_alike(a, b)
        for a, b in zip(old, new, strict=True)
    )


def share_changed(old: Sequence[Answer], new: Sequence[Answer]) -> float:
    """Of the answers that can change. "No solution", "every number" and what a proof shows are the point, and stay."""
    pairs = [(a, b) for a, b in zip(old, new, strict=True) if a.choice or not _is_the_point(a.latex)]
    return sum((a.latex, a.choice) != (b.latex, b.choice) for a, b in pairs) / len(pairs) if pairs else 1


def _is_the_point(latex: str) -> bool:
    tree = tree_if_any(latex)
    return skeleton(latex) == latex and (tree is None or is_claim(tree) or latex in (r"\emptyset", r"\mathbb{R}"))


def _is_as_round(old: Answer, new: Answer) -> bool:
    """A measurement that came out exactly still does, in as few figures."""
    if old.value is None or new.value is None:
        return _is_same_sort(old, new)
    before, after = (Decimal(f"{value:.{_EXACT_FIGURES}g}").normalize() for value in (old.value, new.value))
    figures_before, figures_after = len(before.as_tuple().digits), len(after.as_tuple().digits)
    return figures_before > _UNENDING_FIGURES or (
        figures_after <= max(figures_before + (before >= _ALWAYS_SMALL), _ROUND_FIGURES)
        and (places_of(before) > 0 or places_of(after) == 0)
    )


def _is_same_sort(old: Answer, new: Answer) -> bool:
    before, after = tree_if_any(old.latex), tree_if_any(new.latex)
    if before is None or after is None:
        return skeleton(old.latex) == skeleton(new.latex)
    return (
        _sort(before) == _sort(after)
        and _largest(after) <= max(_ALWAYS_SMALL, _MOST_GROWTH * _largest(before))
        and _largest_denominator(after) <= max(_SMALL_DENOMINATOR, 2 * _largest_denominator(before))
        and _most_places(after) <= _most_places(before)
    )


def tree_if_any(latex: str) -> Node | None:
    try:
        return parse_with_doubts(latex).node
    except ChalkproofError:
        return None


def _sort(node: Node) -> str:
    """The tree without its numbers, signs and whole coefficients: 2√3 is of one sort with −√5, but not with 4."""
    if isinstance(node, Number):
        return "#"
    if not isinstance(node, Apply):
        return repr(node)
    parts = [_sort(argument) for argument in node.arguments]
    if node.operator == "multiply":
        parts = [part for part in parts if part != "#"] or ["#"]
    if node.operator == "set":
        parts = sorted(set(parts))
    if len(parts) == 1 and node.operator in ("negate", "multiply"):
        return parts[0]
    return f"{node.operator}({','.join(sorted(parts) if node.operator in _UNORDERED else parts)})"


def _largest(node: Node) -> float:
    return max((float(inner.value) for inner in walk(node) if isinstance(inner, Number)), default=0)


def _largest_denominator(node: Node) -> float:
    return max((_largest(inner.arguments[1]) for inner in walk(node) if is_a(inner, "divide")), default=0)


def _most_places(node: Node) -> int:
    return max((inner.places for inner in walk(node) if isinstance(inner, Number)), default=0)
