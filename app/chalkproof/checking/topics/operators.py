"""Makes a reduction out of a meaning for each of some operators."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from fractions import Fraction

from chalkproof.checking.algebra.part import Part
from chalkproof.checking.findings import cannot_tell
from chalkproof.maths import precise
from chalkproof.maths.numeric import Value, evaluate
from chalkproof.maths.tree import Apply, Node, is_a, number

# A plainer tree of the same value, or the same tree.
Meaning = Callable[[Apply], Node]


def recomputing(meanings: Mapping[str, Meaning]) -> Callable[[Part], Part]:
    def reduction(part: Part) -> Part:
        setting = part.setting.rewritten(lambda node: meanings[node.operator](node) if is_a(node, *meanings) else node)
        return replace(part, givens=setting.conditions, targets=setting.targets)

    return reduction


def integer(node: Node) -> int:
    found = precise.as_integer(evaluate(node))
    if found is None:
        raise cannot_tell("A whole number is needed here.", "此处须为整数。")
    return found


def exact_tree(value: Value) -> Node:
    if not isinstance(value, Fraction) and (whole := precise.as_integer(value)) is not None:
        value = Fraction(whole)
    if not isinstance(value, Fraction):
        raise cannot_tell(
            "A value on the way is not rational, so it cannot be kept exact.", "中间结果不是有理数，无法保持精确。"
        )
    return number(value)
