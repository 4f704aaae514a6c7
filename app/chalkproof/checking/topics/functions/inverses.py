"""An inverse function is more than its formula: it takes only the values that the function gives."""

from typing import TypeGuard

from chalkproof.checking.findings import Finding, Test
from chalkproof.checking.topics.functions import meanings
from chalkproof.checking.topics.functions.comparing import spans_shown
from chalkproof.maths.numeric import Values
from chalkproof.maths.operators import is_claim
from chalkproof.maths.topics.functions import outline
from chalkproof.maths.topics.functions.mappings import mapping
from chalkproof.maths.tree import Apply, Node, Symbol, children, is_a, symbols
from chalkproof.system.language import Words

_DOMAIN = Test(Words("Domain of the inverse", "反函数的定义域"), "require")


def is_inverse_formula(target: Node) -> TypeGuard[Apply]:
    return is_a(target, "inverse_at") and isinstance(target.arguments[1], Symbol)


def formula_and_bounds(answer: Node) -> tuple[Node, tuple[Node, ...]]:
    """x² + 2, x ≥ 0, with or without a name in front."""
    first, *rest = children(answer) if is_a(answer, "list", "and") else (answer,)
    if not all(is_claim(item) and not is_a(item, "equal") for item in rest):
        return answer, ()
    return first.arguments[1] if is_a(first, "equal") else first, tuple(rest)


def check_inverse_domain(target: Apply, inverse: Node, values: Values) -> Finding:
    function, point = target.arguments
    letter = symbols(point)[0]
    others = {name: value for name, value in values.items() if name != letter}
    true = meanings.heights_taken(function, others)
    shown = spans_shown(true)
    if outline.are_same(true, meanings.inputs_allowed(mapping(inverse, letter), others)):
        return _DOMAIN.passed(f"It is the function's range, {shown}.", f"即原函数的值域 {shown}。")
    return _DOMAIN.skipped(
        f"The formula is right, but its domain must be the function's range, {shown}.",
        f"解析式正确，但定义域应为原函数的值域 {shown}。",
    )
