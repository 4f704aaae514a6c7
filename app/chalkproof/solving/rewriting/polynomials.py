"""Rules for brackets, like terms and indices. They serve surds and complex numbers as well as letters."""

from collections.abc import Iterator, Sequence

import sympy

from chalkproof.maths.tree import ONE, TWO, Node, apply, contains, is_a, joined, number, symbols, walk
from chalkproof.solving.rewriting.rule import Piece
from chalkproof.solving.trees import (
    add,
    as_fraction,
    base_and_exponent,
    divide,
    factors_of,
    minus,
    multiply,
    negate,
    power,
    signed,
    terms_of,
    times,
    with_sign,
)
from chalkproof.solving.working import Reason, Stage
from chalkproof.system.language import Words

_REMOVE_BRACKETS = Reason(
    "Remove the brackets",
    "去括号",
    Words(
        "A minus sign before a bracket changes the sign of every term in it.", "括号前是负号时，括号内每一项都要变号。"
    ),
)
EXPAND = Reason(
    "Expand the brackets",
    "去括号，逐项相乘",
    Words(
        "Multiply every term in the bracket, and take each sign with its term.", "括号内每一项都要乘到，并注意符号。"
    ),
    key=True,
)
COLLECT = Reason(
    "Collect like terms",
    "合并同类项",
    Words("Like terms have the same letters to the same powers.", "所含字母相同、相同字母的指数也相同的项才是同类项。"),
)
_SQUARE = Reason(
    r"Square of a binomial: $(a \pm b)^2 = a^2 \pm 2ab + b^2$",
    "完全平方公式",
    Words("The usual slip is to leave out the middle term.", "常见错误是漏掉中间项。"),
    key=True,
)
_BINOMIAL = Reason("Binomial theorem", "二项式定理", key=True)
DIFFERENCE_OF_SQUARES = Reason(
    "Difference of two squares",
    "平方差公式",
    Words(
        "$a^2 - b^2 = (a + b)(a - b)$. A sum of two squares has no such form.",
        "$a^2 - b^2 = (a + b)(a - b)$，平方和不能这样分解。",
    ),
    key=True,
)
_EACH_TERM = Reason("Work out each term", "计算各项")
_DIVIDE_TERMS = Reason("Divide each term", "用每一项分别去除", key=True)
_IMAGINARY = Reason("Use $i^2 = -1$", "利用 $i^2 = -1$", key=True)
_LIKE_SURDS = Reason("Collect like surds", "合并同类二次根式")
_COMPLEX_PARTS = Reason("Collect the real and the imaginary parts", "实部、虚部分别合并")
_INDEX_LAWS = {
    "multiply": Reason(
        "Multiply the numbers and add the indices",
        "系数相乘，同底数幂的指数相加",
        Words("Indices add only when the bases are the same.", "只有底数相同时，指数才能相加。"),
        key=True,
    ),
    "divide": Reason("Divide the numbers and subtract the indices", "系数相除，同底数幂的指数相减", key=True),
    "power": Reason(
        "Raise each factor to the power, multiplying the indices",
        "积的乘方与幂的乘方",
        Words("The number in the bracket is raised to the power too.", "括号内的系数也要乘方。"),
        key=True,
    ),
}
_MOST_TERMS_SHOWN = 16


def is_signed_product(node: Node) -> bool:
    """Whether the node is like -2(x - 1), where the sign is multiplied in with the factor."""
    if not is_a(node, "negate") or not is_a(node.arguments[0], "multiply"):
        return False
    bases = [base_and_exponent(factor)[0] for factor in factors_of(node.arguments[0])]
    return sum(is_a(base, "add") for base in bases) == 1 and contains(node, "add") and bool(symbols(node))


def remove_brackets(piece: Piece) -> Iterator[Stage]:
    terms = [signed(term) for term in terms_of(piece.node)]
    if any(is_a(size, "add") for _, size in terms):
        opened = (with_sign(negative, inner) for negative, size in terms for inner in terms_of(size))
        yield Stage(add(*opened), _REMOVE_BRACKETS)


def multiply_out(piece: Piece) -> Iterator[Stage]:
    negative, size = signed(piece.node)
    factors = factors_of(size)
    brackets = [factor for factor in factors if is_a(factor, "add")]
    if len(factors) < 2 or not brackets:
        return
    others = [factor for factor in factors if not is_a(factor, "add")]
    if len(brackets) == 1:
        outside = with_sign(negative, multiply(*others))
        yield from _products(piece, [outside], terms_of(brackets[0]))
        return
    for node, reason in _products(piece, terms_of(brackets[0]), terms_of(brackets[1])):
        yield Stage(with_sign(negative, joined("multiply", [*others, node, *brackets[2:]])), reason)


def _products(piece: Piece, left: Sequence[Node], right: Sequence[Node]) -> Iterator[Stage]:
    """Every term on the left times every term on the right, with i² left standing for a line."""
    pairs = [(first, second) for first in left for second in right]
    if len(pairs) > _MOST_TERMS_SHOWN:
        yield Stage(piece.tidy(times(add(*left), add(*right))), EXPAND)
        return
    products = [piece.tidy(times(*pair)) for pair in pairs]
    squared = [
        multiply(negate(product), power(apply("i"), TWO)) if all(contains(part, "i") for part in pair) else product
        for pair, product in zip(pairs, products, strict=True)
    ]
    yield Stage(add(*squared), EXPAND)
    yield Stage(add(*products), _IMAGINARY)


def difference_of_squares(piece: Piece) -> Iterator[Stage]:
    factors = factors_of(piece.node)
    if len(factors) != 2 or any(len(terms_of(factor)) != 2 for factor in factors):
        return
    first, second = (terms_of(factor) for factor in factors)
    same = [term for term in first if term in second]
    opposite = [signed(term)[1] for term in first if negate(term) in second]
    if len(same) == len(opposite) == 1:
        squares = [power(same[0], TWO), power(opposite[0], TWO)]
        yield Stage(minus(*squares), DIFFERENCE_OF_SQUARES)
        yield Stage(minus(*map(piece.tidy, squares)), _EACH_TERM)


def power_of_sum(piece: Piece) -> Iterator[Stage]:
    base, exponent = base_and_exponent(piece.node)
    size = as_fraction(exponent)
    if not is_a(base, "add") or size is None or size.denominator > 1 or size < 2:
        return
    if len(base.arguments) > 2 or size >= _MOST_TERMS_SHOWN:
        yield Stage(piece.result, EXPAND if len(base.arguments) > 2 else _BINOMIAL)
        return
    first, (negative, second), count = base.arguments[0], signed(base.arguments[1]), int(size)
    terms = []
    for index in range(count + 1):
        powers = [power(part, number(n)) for part, n in ((first, count - index), (second, index)) if n]
        coefficient = number(int(sympy.binomial(count, index)))
        term = times(*([] if coefficient == ONE else [coefficient]), *powers)
        terms.append(apply("negate", term) if negative and index % 2 else term)
    yield Stage(add(*terms), _SQUARE if count == 2 else _BINOMIAL)
    yield Stage(add(*map(piece.tidy, terms)), _IMAGINARY if contains(base, "i") else _EACH_TERM)


def divide_terms(piece: Piece) -> Iterator[Stage]:
    if piece.node.operator != "divide" or not is_a(piece.node.arguments[0], "add") or not is_a(piece.result, "add"):
        return
    top, bottom = piece.node.arguments
    if not is_a(bottom, "add"):
        yield Stage(add(*(piece.tidy(divide(term, bottom)) for term in terms_of(top))), _DIVIDE_TERMS)


def collect_terms(piece: Piece) -> Iterator[Stage]:
    node = piece.node
    if node.operator != "add" or all(as_fraction(term) is not None for term in map(_without_signs, node.arguments)):
        return
    reason = COLLECT if symbols(node) or not contains(node, "i", "sqrt") else _LIKE_SURDS
    is_one_fraction = is_a(piece.result, "divide") and is_a(piece.result.arguments[0], "add")
    if not is_one_fraction:
        yield Stage(piece.result, _COMPLEX_PARTS if contains(node, "i") else reason)


def index_laws(piece: Piece) -> Iterator[Stage]:
    node = piece.node
    if node.operator in ("multiply", "power") and sum(is_a(part, "i") for part in walk(node)) > (
        node.operator != "power"
    ):
        yield Stage(piece.result, _IMAGINARY)
        return
    if any(is_a(argument, "add") for argument in node.arguments):
        return
    letters = [name for argument in node.arguments for name in symbols(argument)]
    if node.operator == "power" and letters and is_a(signed(node.arguments[0])[1], "multiply", "divide", "power"):
        yield Stage(piece.result, _INDEX_LAWS["power"])
    elif node.operator in ("multiply", "divide") and len(set(letters)) < len(letters):
        yield Stage(piece.result, _INDEX_LAWS[node.operator])


def _without_signs(node: Node) -> Node:
    return signed(signed(node)[1])[1]
