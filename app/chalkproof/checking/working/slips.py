"""Names a slip by finding the one usual mistake that would explain it."""

from collections.abc import Callable, Iterator

from chalkproof.maths.operators import is_claim
from chalkproof.maths.tree import Apply, Node, apply, children, is_a
from chalkproof.system.language import Words

Follows = Callable[[Node, Node], bool]

_TURNED = {"less": "greater", "less_equal": "greater_equal", "greater": "less", "greater_equal": "less_equal"}
_NOT_TURNED = Words("The inequality points the wrong way.", "不等号的方向错了。")
_BRACKET = Words(
    "What stands before a bracket applies to every term in it.", "去括号时，括号内的每一项都要乘到（或变号）。"
)
_SIGN = Words("A sign is wrong.", "有一处正负号错了。")
_MOST_TRIED = 24


def slip(before: Node, after: Node, follows: Follows) -> Words:
    """Empty where no usual mistake explains how `before` became `after`."""
    if is_a(after, *_TURNED) and follows(before, Apply(_TURNED[after.operator], after.arguments)):
        return _NOT_TURNED
    if any(follows(careless, after) for careless in _changed(before, _half_opened)):
        return _BRACKET
    mended = (*_changed(after, _signs_changed), *[apply("negate", after)] * (not is_claim(after)))
    miscopied = _changed(before, _signs_changed)
    if any(follows(before, each) for each in mended) or any(follows(each, after) for each in miscopied):
        return _SIGN
    return Words("", "")


def _changed(node: Node, change: Callable[[Node], Iterator[Node]]) -> list[Node]:
    """The tree with the change made in one place, for each place."""
    variants = list(change(node))
    for place, child in enumerate(operands := children(node)):
        assert isinstance(node, Apply)
        variants += (
            Apply(node.operator, (*operands[:place], variant, *operands[place + 1 :]), node.style)
            for variant in _changed(child, change)
        )
    return variants[:_MOST_TRIED]


def _half_opened(node: Node) -> Iterator[Node]:
    """3(x - 2) as 3x - 2, and -(x - 1) as -x - 1."""
    if is_a(node, "multiply", "negate") and is_a(bracket := node.arguments[-1], "add"):
        first, *rest = bracket.arguments
        yield apply("add", apply(node.operator, *node.arguments[:-1], first), *rest)


def _signs_changed(node: Node) -> Iterator[Node]:
    if is_a(node, "add", "equal", *_TURNED):
        for place, term in enumerate(node.arguments):
            yield Apply(node.operator, (*node.arguments[:place], apply("negate", term), *node.arguments[place + 1 :]))
