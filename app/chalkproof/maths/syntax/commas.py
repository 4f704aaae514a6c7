"""Decides what a comma between two digits does: parts a list, groups thousands, or marks decimals."""

import re
from collections.abc import Mapping

from chalkproof.maths.operators import is_claim
from chalkproof.maths.syntax.numerals import Commas
from chalkproof.maths.tree import Apply, Node, Number, Symbol, children, contains, is_a, symbols, walk

_ARITHMETIC = ("add", "multiply", "divide", "power", "negate", "sqrt", "abs")


def rank_comma_readings(text: str, readings: Mapping[Commas, Node]) -> list[Commas]:
    """The ways to read the commas that make sense, the likeliest first."""
    if len(readings) == 1:
        return list(readings)
    listed = readings.get("separate")
    joined = _joined(text, readings)
    if joined is None or (listed is not None and _is_surely_a_list(listed)):
        return ["separate"]
    if listed is None or not _is_sensible(listed):
        mixes_both = joined == "decimal" and re.search(r"(?<![\d,])[1-9]\d{0,2},\d{3}(?!\d)", text)
        return [joined, "thousands"] if mixes_both and "thousands" in readings else [joined]
    return [joined, "separate"] if joined == "thousands" or re.search(r"(?<!\d)0,\d", text) else ["separate", joined]


def _joined(text: str, readings: Mapping[Commas, Node]) -> Commas | None:
    numerals = re.findall(r"(?<![\d.])[\d.]+(?:,[\d.]+)+", text)
    if "thousands" in readings and all(re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?", numeral) for numeral in numerals):
        return "thousands"
    if "decimal" in readings and all(re.fullmatch(r"\d+,\d+", numeral) for numeral in numerals):
        return "decimal"
    listed = readings.get("separate")
    # As in 1,000, (1,2): some commas group thousands and the others part a list.
    return "thousands" if "thousands" in readings and (listed is None or _has_leading_zero(listed)) else None


def _is_surely_a_list(node: Node) -> bool:
    """Whether every comma lies inside brackets or between two claims."""
    return _is_sensible(node) and (not is_a(node, "list") or all(_stands_alone(item) for item in node.arguments))


def _stands_alone(node: Node) -> bool:
    return is_claim(node) or is_a(node, "tuple")


def _is_sensible(node: Node) -> bool:
    if _has_leading_zero(node):
        return False
    for inner in walk(node):
        if is_a(inner, *_ARITHMETIC) and not _adds_up_as_vectors(inner):
            return False
        if is_a(inner, "list") and not _is_even(inner):
            return False
    return True


def _has_leading_zero(node: Node) -> bool:
    return any(isinstance(inner, Number) and re.match(r"0\d", inner.digits) for inner in walk(node))


def _adds_up_as_vectors(node: Apply) -> bool:
    """False for 2(0,5x + 1) and (1,5)^2, where the brackets cannot hold a pair."""
    pairs = [argument for argument in node.arguments if is_a(argument, "tuple")]
    if not pairs:
        return True
    if any(contains(pair, "add") or symbols(pair) for pair in pairs):
        return False
    if node.operator == "add":
        return all(contains(term, "tuple", "vector") for term in node.arguments)
    return node.operator in ("multiply", "negate", "abs")


def _is_even(listed: Apply) -> bool:
    """Whether the items are of one kind: all claims, or plain values that may follow “x =”."""
    if all(map(_stands_alone, listed.arguments)):
        return all(symbols(item) or not is_claim(item) for item in listed.arguments)
    first, *rest = listed.arguments
    if is_a(first, "equal") and isinstance(first.arguments[0], Symbol):
        first = children(first)[1]
    return not any(is_claim(item) or symbols(item) or is_a(item, "add") or _is_worked(item) for item in (first, *rest))


def _is_worked(node: Node) -> bool:
    return isinstance(node, Apply) and node.style in ("times", "cdot", "div")
