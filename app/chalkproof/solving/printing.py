"""A SymPy value as the tree that a teacher would write, in the manner of the question."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Self

import sympy

from chalkproof.maths.tree import Node, Number, Symbol, apply, contains, is_a, number, walk
from chalkproof.solving.errors import unsolved
from chalkproof.solving.trees import add, as_fraction, divide, multiply, power, root, signed, with_sign

_MOST_DECIMAL_PLACES = 12
_NAMES = {"Abs": "abs", "asin": "arcsin", "acos": "arccos", "atan": "arctan", "log": "ln"}
_SAME_NAMES = ("sin", "cos", "tan", "cot", "sec", "csc", "sinh", "cosh", "tanh", "floor", "ceiling", "factorial")
_CONSTANTS = {sympy.pi: "pi", sympy.E: "e", sympy.I: "i", sympy.oo: "infinity"}


@dataclass(frozen=True)
class Style:
    """How the question writes its numbers, which the working follows."""

    decimals: bool = False
    degrees: bool = False
    fractional_indices: bool = False

    @classmethod
    def of(cls, nodes: Iterable[Node]) -> Self:
        parts = [part for node in nodes for part in walk(node)]
        exponents = [as_fraction(part.arguments[1]) for part in parts if is_a(part, "power")]
        fractions = any(is_a(part, "divide") and part.style != "div" and as_fraction(part) for part in parts)
        decimals = any(isinstance(part, Number) and "." in part.digits and "(" not in part.digits for part in parts)
        return cls(
            decimals=(decimals or any(is_a(part, "percent") for part in parts)) and not fractions,
            degrees=any(is_a(part, "degrees") and isinstance(part.arguments[0], Number) for part in parts)
            and not any(is_a(part, "pi") for part in parts),
            fractional_indices=any(exponent and exponent.denominator > 1 for exponent in exponents)
            and not any(is_a(part, "sqrt", "root") for part in parts),
        )


def tree_of(value: sympy.Expr, style: Style) -> Node:
    if value.is_Rational:
        return _number(Fraction(value.p, value.q), style)
    if value.is_Symbol:
        return Symbol(value.name)
    if style.degrees and (turns := value / sympy.pi).is_Rational:
        return with_sign(turns < 0, apply("degrees", tree_of(abs(turns) * 180, replace(style, decimals=True))))
    if value in _CONSTANTS:
        return apply(_CONSTANTS[value])
    if value.is_Add:
        return _sum(value, style)
    if value.is_Mul or value.is_Pow or isinstance(value, sympy.exp) or value == -sympy.oo:
        return _product(value, style)
    name = type(value).__name__
    if name in _NAMES or name in _SAME_NAMES:
        return apply(_NAMES.get(name, name), tree_of(value.args[0], style))
    raise unsolved("The result cannot be written in school notation.", "结果无法用中学数学的记号表示。")


def angle_of(value: sympy.Expr, style: Style) -> Node:
    """Like `tree_of`, for a value known to be an angle, so that even 0 gets the question's unit."""
    return apply("degrees", number(0)) if style.degrees and value == 0 else tree_of(value, style)


def ordered_terms(value: sympy.Expr) -> list[sympy.Expr]:
    """The terms in descending degree; among numbers the rational part comes first and the imaginary part last."""
    terms = value.as_ordered_terms()
    if value.is_number:
        return sorted(terms, key=lambda term: (term.has(sympy.I), not term.is_Rational))
    return sorted(terms, key=lambda term: -_degree(term))


def decimal(value: Fraction, places: int) -> Node:
    """A number that needs no more than so many decimal places, written with just that many."""
    digits = str(abs(int(value * 10**places))).rjust(places + 1, "0")
    return with_sign(value < 0, Number(f"{digits[:-places]}.{digits[-places:]}" if places else digits))


def _degree(term: sympy.Expr) -> sympy.Expr:
    powers = (factor.as_base_exp() for factor in sympy.Mul.make_args(term) if factor.free_symbols)
    return sum(exponent if exponent.is_Rational else 1 for _, exponent in powers)


def _number(value: Fraction, style: Style) -> Node:
    if style.decimals and 10**_MOST_DECIMAL_PLACES % value.denominator == 0:
        return decimal(value, next(n for n in range(_MOST_DECIMAL_PLACES + 1) if 10**n % value.denominator == 0))
    return number(value)


def _sum(value: sympy.Expr, style: Style, *, as_numerator: bool = False) -> Node:
    terms = ordered_terms(value)
    bottom = sympy.ilcm(*(term.as_coeff_Mul()[0].q for term in terms))
    is_surd = value.is_number and not value.has(sympy.I, sympy.pi, sympy.Function)
    if is_surd and bottom > 1 and all(term.as_coeff_Mul()[0].q > 1 for term in terms):
        return divide(_sum(value * bottom, style, as_numerator=True), number(bottom))
    trees = [tree_of(term, style) for term in terms]
    # 3 - x and √2 - 1 read better than -x + 3 and -1 + √2.
    if len(trees) == 2 and signed(trees[0])[0] and not signed(trees[1])[0]:
        is_bare_surd = is_a(trees[1], "sqrt", "pi", "e") and not as_numerator
        trees = trees[::-1] if is_bare_surd or not terms[0].is_Rational else trees
    return add(*trees)


def _product(value: sympy.Expr, style: Style) -> Node:
    coefficient, rest = value.as_coeff_Mul()
    if coefficient == -sympy.oo:
        return apply("negate", apply("infinity"))
    above, below = [], []
    for base, exponent in _powers_in(rest):
        if exponent.is_Rational and exponent < 0:
            below.append((base, -exponent))
        else:
            above.append((base, exponent))
    roots = [[pair for pair in side if pair[1] == sympy.S.Half] for side in (above, below)]
    if all(roots) and value.free_symbols:
        inside = sympy.Mul(*(base for base, _ in roots[0])) / sympy.Mul(*(base for base, _ in roots[1]))
        above = [*(pair for pair in above if pair not in roots[0]), (inside, sympy.S.Half)]
        below = [pair for pair in below if pair not in roots[1]]
    logarithm = _take_logarithm(above, below, style)
    size = _number(abs(Fraction(coefficient.p, coefficient.q)), style)
    top, bottom = size.arguments if is_a(size, "divide") else (size, number(1))
    if above == [(sympy.I, 1)] and not below:
        return with_sign(coefficient < 0, multiply(size, apply("i")))
    top, bottom = multiply(top, *_factors(above, style), *logarithm), multiply(bottom, *_factors(below, style))
    return with_sign(coefficient < 0, divide(top, bottom))


_Powers = list[tuple[sympy.Expr, sympy.Expr]]


def _powers_in(product: sympy.Expr) -> _Powers:
    """The bases and exponents, with each real odd root, which SymPy holds as sign(x) |x|^p, as a power of x again."""
    powers: dict[sympy.Expr, sympy.Expr] = {}
    for factor in product.as_ordered_factors():
        base, exponent = (
            factor.as_base_exp() if factor.is_Pow or isinstance(factor, sympy.exp) else (factor, sympy.S.One)
        )
        powers[base] = powers.get(base, 0) + exponent
    for inside in [base.args[0] for base in powers if isinstance(base, sympy.Abs | sympy.sign)]:
        parts = (sympy.sign(inside), sympy.Abs(inside), inside)
        signs, size, whole = (powers.get(part, sympy.S.Zero) for part in parts)
        if size.is_Rational and whole.is_Integer and size.q % 2 and (signs - size.p) % 2 == 0:
            powers = {base: n for base, n in powers.items() if base not in parts} | {inside: size + whole}
    return [(base, exponent) for base, exponent in powers.items() if base != 1 and exponent != 0]


def _take_logarithm(above: _Powers, below: _Powers, style: Style) -> list[Node]:
    """Take ln a / ln b out of the factors, as the logarithm to base b that SymPy turned into it."""
    tops, bottoms = (
        [pair for pair in side if isinstance(pair[0], sympy.log) and pair[1] == 1] for side in (above, below)
    )
    if len(tops) != 1 or len(bottoms) != 1:
        return []
    above.remove(tops[0])
    below.remove(bottoms[0])
    return [apply("log", tree_of(tops[0][0].args[0], style), tree_of(bottoms[0][0].args[0], style))]


def _factors(powers: _Powers, style: Style) -> list[Node]:
    plain: list[Node] = []
    radicands: dict[int, list[Node]] = {}
    for base, exponent in powers:
        shown = tree_of(base, style)
        if exponent.is_Rational and exponent.q > 1 and base != sympy.E and not style.fractional_indices:
            whole, part = divmod(exponent.p, exponent.q)
            plain += [power(shown, number(whole))] if whole else []
            inside = tree_of(base**part, style) if base.is_Rational else power(shown, number(part))
            radicands.setdefault(exponent.q, []).append(inside)
        else:
            plain.append(power(shown, tree_of(exponent, replace(style, decimals=False))))
    roots = [root(multiply(*inside), index) for index, inside in radicands.items()]
    return sorted([*plain, *roots], key=_place_in_product)


def _place_in_product(factor: Node) -> int:
    has_letters = any(isinstance(part, Symbol) for part in walk(factor))
    base = factor.arguments[0] if is_a(factor, "power") else factor
    if is_a(base, "i", *_NAMES.values(), *_SAME_NAMES):
        return 6
    if not has_letters:
        return 1 if contains(factor, "pi", "e", "add") else 0
    return 2 if isinstance(base, Symbol) else 3 if is_a(base, "add") else 4
