"""Rules for fractions with letters below the line."""

from collections.abc import Iterator

import sympy

from chalkproof.maths.tree import ONE, Apply, Node, contains, is_a, joined, symbols
from chalkproof.solving.rewriting.arithmetic import COMBINE_NUMERATORS, COMMON_DENOMINATOR
from chalkproof.solving.rewriting.rule import Piece, has_letters_below, has_sum_above
from chalkproof.solving.trees import (
    as_fraction,
    base_and_exponent,
    divide,
    factors_of,
    multiply,
    over,
    signed,
    terms_of,
    times,
    with_sign,
)
from chalkproof.solving.values import factored
from chalkproof.solving.working import Reason, Stage
from chalkproof.system.language import Words

_FACTORISE = Reason("Factorise the numerators and denominators", "分子、分母分解因式", key=True)
_CANCEL = Reason(
    "Cancel the common factors",
    "约去公因式",
    Words("Only factors cancel, never single terms of a sum.", "只能约去公因式，不能约去和式中的某一项。"),
)
_TIDY_NUMERATOR = Reason("Simplify the numerator", "化简分子")
_TIDY = Reason("Take out signs and factors above and below", "整理分子、分母的符号与因式")
_MULTIPLY = Reason("Multiply the numerators, and the denominators", "分子乘分子，分母乘分母")


def operands(node: Apply) -> tuple[Node, ...]:
    """The brackets and other factors of a product or quotient, however its fractions are stacked."""
    found: list[Node] = []
    for argument in node.arguments:
        size = signed(argument)[1]
        base, exponent = base_and_exponent(size)
        if is_a(size, "multiply", "divide") and _has_bracket(size) and not _is_stacked(size):
            found += operands(size)
        else:
            found.append(base if is_a(base, "add") and (as_fraction(exponent) or 0) > 1 else argument)
    return tuple(found)


def _has_bracket(node: Apply) -> bool:
    parts = (base_and_exponent(signed(part)[1])[0] for argument in node.arguments for part in factors_of(argument))
    return any(is_a(part, "add") for part in parts)


def _is_stacked(node: Apply) -> bool:
    return node.operator == "divide" and (node.style == "div" or any(over(part)[1] != ONE for part in node.arguments))


def add_fractions(piece: Piece) -> Iterator[Stage]:
    if piece.node.operator != "add" or not symbols(piece.node):
        return
    if not has_letters_below(piece.node) and not has_sum_above(piece.node):
        return
    terms = [(negative, *over(size)) for negative, size in map(signed, piece.node.arguments)]
    bottoms = [sympy.expand(piece.value(bottom)) for _, _, bottom in terms]
    if not all(bottom.is_polynomial() for bottom in bottoms):
        return
    common = bottoms[0] if len(set(bottoms)) == 1 else sympy.lcm_list(bottoms)
    below = terms[0][2] if len(set(bottoms)) == 1 else piece.tree(factored(common))
    tops = [
        (negative, _scaled(piece, top, piece.tree(factored(sympy.cancel(common / bottom)))))
        for (negative, top, _), bottom in zip(terms, bottoms, strict=True)
    ]
    yield Stage(joined("add", (with_sign(negative, divide(top, below)) for negative, top in tops)), COMMON_DENOMINATOR)
    numerator = joined("add", (part for negative, top in tops for part in terms_of(with_sign(negative, top))))
    yield Stage(divide(numerator, below), COMBINE_NUMERATORS)
    tidied = piece.tidy(numerator)
    negative, size = signed(tidied)
    yield Stage(with_sign(negative, divide(size, below)), _TIDY_NUMERATOR)
    yield from _cancelling(piece, with_sign(negative, divide(size, below)))


def _scaled(piece: Piece, top: Node, multiplier: Node) -> Node:
    if not contains(top, "add") and not contains(multiplier, "add"):
        return piece.tidy(times(top, multiplier))
    negative, size = signed(multiplier)
    return with_sign(negative, multiply(*sorted((top, size), key=lambda factor: contains(factor, "add"))))


def cancel(piece: Piece) -> Iterator[Stage]:
    node = piece.node
    if not is_a(signed(node)[1], "multiply", "divide") or not has_letters_below(node):
        return
    if any(is_a(base_and_exponent(operand)[0], "add") for operand in operands(node)) or any(
        is_a(part, "add")
        for factor in factors_of(signed(node)[1])
        for side in over(factor)
        for part in factors_of(side)
    ):
        yield from _cancelling(piece, node)


def _cancelling(piece: Piece, node: Node) -> Iterator[Stage]:
    negative, size = signed(node)
    fractions = [over(factor) for factor in (factors_of(size) if is_a(size, "multiply") else (size,))]
    top, bottom = (sympy.Mul(*map(piece.value, side)) for side in zip(*fractions, strict=True))
    polynomials = top.is_polynomial() and bottom.is_polynomial()
    if polynomials and sympy.gcd(sympy.expand(top), sympy.expand(bottom)) == 1:
        yield Stage(piece.result, _MULTIPLY if len(fractions) > 1 else _TIDY)
        return
    factorised = [divide(*(piece.tree(factored(piece.value(side))) for side in pair)) for pair in fractions]
    yield Stage(with_sign(negative, joined("multiply", factorised, "times")), _FACTORISE)
    yield Stage(piece.result, _CANCEL)
