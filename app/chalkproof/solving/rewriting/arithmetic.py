"""Rules for whole numbers, decimals and common fractions."""

import math
from collections.abc import Iterator
from fractions import Fraction

from chalkproof.maths.tree import ONE, Node, Number, apply, is_a, joined, number, symbols
from chalkproof.solving.rewriting.rule import Piece
from chalkproof.solving.trees import (
    add,
    as_fraction,
    base_and_exponent,
    divide,
    factors_of,
    over,
    power,
    signed,
    times,
    with_sign,
)
from chalkproof.solving.working import Reason, Stage
from chalkproof.system.language import Words

_IMPROPER = Reason(
    "Write mixed numbers as improper fractions",
    "带分数化为假分数",
    Words(
        "A mixed number is a sum: its whole part does not multiply the fraction.", "带分数是整数与分数的和，不是积。"
    ),
    key=True,
)
_PERCENT = Reason("Per cent means out of 100", "百分数化为小数或分数")
COMMON_DENOMINATOR = Reason(
    "Write over a common denominator",
    "通分",
    Words(
        "Only fractions with the same denominator can be added. Never add the denominators.",
        "分母相同才能相加减，不能把分母直接相加。",
    ),
    key=True,
)
COMBINE_NUMERATORS = Reason("Combine the numerators", "分母不变，分子相加减")
_MULTIPLY_FRACTIONS = Reason("Multiply the numerators, and the denominators", "分子乘分子，分母乘分母", key=True)
_RECIPROCAL = Reason(
    "To divide, multiply by the reciprocal",
    "除以一个数等于乘它的倒数",
    Words("Turn over only the fraction that you divide by.", "只把除数的分子、分母颠倒，被除数不变。"),
    key=True,
)
_LOWEST_TERMS = Reason("Cancel to lowest terms", "约分")
_NEGATIVE_INDEX = Reason(
    "A negative index means the reciprocal",
    "负指数幂等于正指数幂的倒数",
    Words("A negative index does not make the value negative.", "指数为负，并不表示幂的值为负。"),
    key=True,
)
_ORDER = Words(
    "Brackets come first, then powers, then × and ÷ from left to right, and + and − last.",
    "先算括号，再算乘方，然后从左到右算乘除，最后算加减。",
)
_OPERATIONS = {
    "multiply": Reason("Multiply", "计算乘法", _ORDER),
    "divide": Reason("Divide", "计算除法", _ORDER),
    "power": Reason("Work out the power", "计算乘方", _ORDER),
    "negate": Reason("Two minus signs make a plus", "负负得正"),
    "sqrt": Reason("Take the square root", "开平方"),
    "root": Reason("Take the root", "开方"),
    "abs": Reason("The modulus is the distance from zero", "去绝对值"),
    "factorial": Reason("Work out the factorial", "计算阶乘"),
    "binomial": Reason("Work out the binomial coefficient", "计算组合数"),
}
_ADD, _SUBTRACT = Reason("Add", "计算加法", _ORDER), Reason("Subtract", "计算减法", _ORDER)
_ADD_AND_SUBTRACT = Reason("Add and subtract", "计算加减", _ORDER)
_ZERO_INDEX = Reason("Any number but 0 to the power 0 is 1", "非零数的零次幂等于 1")
_SIGNS = Reason("Rule of signs", "确定符号")


def convert_number(piece: Piece) -> Iterator[Stage]:
    if piece.node.operator in ("mixed", "percent"):
        yield Stage(piece.result, _IMPROPER if piece.node.operator == "mixed" else _PERCENT)


def negative_index(piece: Piece) -> Iterator[Stage]:
    if piece.node.operator != "power" or symbols(piece.node):
        return
    base, exponent = piece.node.arguments
    negative, size = signed(exponent)
    if negative and not is_a(base, "e") and as_fraction(base) != 0:
        value = as_fraction(base)
        turned = power(number(1 / value), size) if value and value.denominator > 1 else divide(ONE, power(base, size))
        yield Stage(turned, _NEGATIVE_INDEX)


def divide_by_fraction(piece: Piece) -> Iterator[Stage]:
    if piece.node.operator != "divide":
        return
    dividend, divisor = piece.node.arguments
    top, bottom = over(divisor)
    if bottom != ONE or over(dividend)[1] != ONE:
        negative, size = signed(top)
        reciprocal = with_sign(negative, divide(bottom, size))
        yield Stage(reciprocal if dividend == ONE else times(dividend, reciprocal), _RECIPROCAL)


def add_fractions(piece: Piece) -> Iterator[Stage]:
    values = [as_fraction(term) for term in piece.node.arguments]
    if piece.node.operator != "add" or None in values or all(over(term)[1] == ONE for term in piece.node.arguments):
        return
    fractions = [value for value in values if value is not None]
    common = math.lcm(*(value.denominator for value in fractions))
    tops = [int(value * common) for value in fractions]
    yield Stage(joined("add", (_fraction(top, common) for top in tops)), COMMON_DENOMINATOR)
    yield Stage(_fraction(sum(tops), common), COMBINE_NUMERATORS)
    yield Stage(piece.result, _LOWEST_TERMS)


def multiply_fractions(piece: Piece) -> Iterator[Stage]:
    factors = factors_of(piece.node)
    values = [as_fraction(factor) for factor in factors]
    if len(factors) < 2 or None in values or all(over(factor)[1] == ONE for factor in factors):
        return
    if piece.working.style.decimals:
        return
    fractions: list[Fraction] = [value for value in values if value is not None]
    tops = [abs(value.numerator) for value in fractions]
    bottoms = [value.denominator for value in fractions if value.denominator > 1] or [1]
    negative = sum(value < 0 for value in fractions) % 2 == 1
    product = divide(times(*map(number, tops)), times(*map(number, bottoms)))
    yield Stage(with_sign(negative, product), _MULTIPLY_FRACTIONS)
    yield Stage(with_sign(negative, _fraction(math.prod(tops), math.prod(bottoms))), _OPERATIONS["multiply"])
    yield Stage(piece.result, _LOWEST_TERMS)


def operate(piece: Piece) -> Iterator[Stage]:
    node = piece.node
    if node.operator == "add":
        plain = [with_sign(negative, size) for negative, size in map(signed, node.arguments)]
        yield Stage(joined("add", plain) if not symbols(node) else add(*plain), _OPERATIONS["negate"])
        minuses = {signed(term)[0] for term in plain[1:]}
        yield Stage(piece.result, _ADD_AND_SUBTRACT if len(minuses) > 1 else _SUBTRACT if True in minuses else _ADD)
    elif node.operator == "divide" and node.style != "div" and is_a(signed(piece.result)[1], "divide"):
        cancelled = [signed(part)[1] for part in over(piece.result)] != [signed(part)[1] for part in node.arguments]
        yield Stage(piece.result, _LOWEST_TERMS if cancelled else _SIGNS)
    elif symbols(node) and any(signed(base_and_exponent(factor)[1])[0] for factor in factors_of(node)):
        yield Stage(piece.result, _NEGATIVE_INDEX)
    elif node.operator == "power" and node.arguments[1] == Number("0"):
        yield Stage(piece.result, _ZERO_INDEX)
    elif node.operator in _OPERATIONS:
        yield Stage(piece.result, _OPERATIONS[node.operator])


def _fraction(top: int, bottom: int) -> Node:
    size = divide(number(abs(top)), number(bottom))
    return apply("negate", size) if top < 0 else size
