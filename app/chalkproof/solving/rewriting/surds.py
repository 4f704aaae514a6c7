"""Rules for roots, and for denominators that hold a root or i."""

from collections.abc import Iterator

import sympy

from chalkproof.maths.tree import ONE, TWO, ZERO, Node, apply, contains, is_a, number, symbols
from chalkproof.solving.reasons import SIMPLIFY
from chalkproof.solving.rewriting.radical_terms import FIND_POWER, ONE_ROOT, TAKE_OUT, TAKE_OUT_MODULUS, radical_stages
from chalkproof.solving.rewriting.rule import Piece
from chalkproof.solving.trees import (
    add,
    as_fraction,
    divide,
    factors_of,
    multiply,
    negate,
    power,
    root,
    signed,
    terms_of,
    times,
)
from chalkproof.solving.values import factored
from chalkproof.solving.working import Reason, Stage
from chalkproof.system.language import Words

_FRACTIONAL_INDEX = Reason(
    "The denominator of an index is a root",
    "分数指数幂化为根式",
    Words("Take the root first: the numbers stay small.", "先开方再乘方，数字较小。"),
    key=True,
)
_NEGATIVE_RADICAND = Reason(r"Use $\sqrt{-1} = i$", r"利用 $\sqrt{-1} = i$", key=True)
_PERFECT_SQUARE = Reason("Write what is under the root as a square", "把被开方数配成完全平方", key=True)
_RATIONALISE = Reason("Rationalise the denominator", "分母有理化", key=True)
_CONJUGATE = Reason(
    "Multiply above and below by the conjugate of the denominator",
    "分子、分母同乘分母的共轭式",
    Words("The denominator becomes a difference of two squares.", "利用平方差公式，使分母不再含根号或虚数单位。"),
    key=True,
)
_MULTIPLY_OUT = Reason("Multiply out above and below", "分别计算分子、分母")


def fractional_index(piece: Piece) -> Iterator[Stage]:
    if piece.node.operator != "power" or symbols(piece.node):
        return
    base, exponent = piece.node.arguments
    size = as_fraction(exponent)
    if size and size > 0 and size.denominator > 1 and as_fraction(piece.result) is not None:
        yield Stage(power(root(base, size.denominator), number(size.numerator)), _FRACTIONAL_INDEX)


def one_radical_term(piece: Piece) -> Iterator[Stage]:
    if piece.radical:
        yield from radical_stages(piece.node, piece.radical, piece.working)


def take_out_powers(piece: Piece) -> Iterator[Stage]:
    if piece.node.operator not in ("sqrt", "root"):
        return
    radicand, index_node = (*piece.node.arguments, TWO)[:2]
    size, value = as_fraction(index_node), piece.working.value(radicand)
    if size is None or size.denominator > 1 or size < 2 or not value.is_polynomial() or value.has(sympy.Function):
        return
    index = int(size)
    if value.is_Rational and value < 0 and index == 2:
        yield Stage(multiply(root(negate(radicand), 2), apply("i")), _NEGATIVE_RADICAND)
        return
    outside, inside = _split_powers(value, index)
    if outside == 1 or (inside == 1 and value.is_number):
        return
    tree = piece.working.tree
    exact = tree(outside**index) if value.is_number else power(tree(outside), number(index))
    yield Stage(root(exact if inside == 1 else times(exact, tree(inside)), index), FIND_POWER)
    taken = outside if index % 2 else _modulus(outside, inside)
    rest = ONE if inside == 1 else root(tree(inside), index)
    yield Stage(multiply(tree(taken), rest), TAKE_OUT_MODULUS if taken.has(sympy.Abs) else TAKE_OUT)


def _split_powers(value: sympy.Expr, index: int) -> tuple[sympy.Expr, sympy.Expr]:
    """(a, b) with value = a^index × b, and a as large as it can be."""
    coefficient, rest = factored(value).as_coeff_Mul()
    if not coefficient.is_Integer or not coefficient or (rest.is_number and rest != 1):
        return sympy.S.One, value
    outside = sympy.root(abs(coefficient), index).as_coeff_Mul()[0] * (-1 if coefficient < 0 and index % 2 else 1)
    inside = coefficient / outside**index
    for base, exponent in (factor.as_base_exp() for factor in sympy.Mul.make_args(rest)):
        whole, part = divmod(exponent, index) if exponent.is_Integer else (0, exponent)
        outside, inside = outside * base**whole, inside * base**part
    return outside, inside


def _modulus(outside: sympy.Expr, inside: sympy.Expr) -> sympy.Expr:
    """|outside|, without the bars round a factor that the remaining root already keeps from being negative."""
    coefficient, kept = inside.as_coeff_Mul()
    factors = sympy.Mul.make_args(outside)
    return sympy.Mul(*(f if coefficient > 0 and f.as_base_exp()[0] == kept else sympy.Abs(f) for f in factors))


def denest(piece: Piece) -> Iterator[Stage]:
    if piece.node.operator == "sqrt" and not symbols(piece.node) and contains(piece.node.arguments[0], "sqrt"):
        value = piece.value(piece.node)
        if (plain := sympy.sqrtdenest(value)) != value and plain.is_real:
            yield Stage(root(power(piece.tree(plain), TWO), 2), _PERFECT_SQUARE)
            yield Stage(piece.tree(plain), TAKE_OUT)


def multiply_roots(piece: Piece) -> Iterator[Stage]:
    node = piece.node
    if node.operator not in ("multiply", "divide") or not all(is_a(part, "sqrt") for part in node.arguments):
        return
    radicands = [inner for part in node.arguments if is_a(part, "sqrt") for inner in part.arguments]
    if node.operator == "multiply" and len(set(radicands)) > 1:
        yield Stage(root(times(*radicands), 2), ONE_ROOT)
    elif node.operator == "divide" and not is_a(piece.tidy(divide(*radicands)), "divide"):
        yield Stage(root(divide(*radicands), 2), ONE_ROOT)


def rationalise(piece: Piece) -> Iterator[Stage]:
    if piece.node.operator != "divide":
        return
    top, bottom = piece.node.arguments
    multiplier = _rationalising_factor(bottom)
    if multiplier is None:
        return
    below = piece.tidy(times(bottom, multiplier))
    if contains(below, "sqrt", "i"):
        return
    if symbols(below) and is_a(multiplier, "add"):
        piece.working.assume(apply("not_equal", multiplier, ZERO))
    product = multiply if is_a(multiplier, "add") else times
    above = multiplier if top == ONE else product(top, multiplier)
    yield Stage(divide(above, product(bottom, multiplier)), _CONJUGATE if is_a(multiplier, "add") else _RATIONALISE)
    if symbols(below) and (quotient := sympy.cancel(piece.value(top) / piece.value(below))).is_polynomial():
        yield Stage(divide(above, below), _MULTIPLY_OUT)
        yield Stage(piece.tidy(times(piece.tree(quotient), multiplier)), SIMPLIFY)
        return
    yield Stage(divide(piece.tidy(above), below), _MULTIPLY_OUT)
    if not symbols(below):
        yield Stage(piece.result, SIMPLIFY)


def _rationalising_factor(bottom: Node) -> Node | None:
    terms = terms_of(bottom)
    irrational = [[part for part in factors_of(signed(term)[1]) if is_a(part, "sqrt", "i")] for term in terms]
    if len(terms) > 2 or not any(irrational):
        return None
    return add(terms[0], negate(terms[1])) if len(terms) == 2 else multiply(*irrational[0])
