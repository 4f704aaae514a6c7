"""The school methods that split an expanded polynomial into smaller factors."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

import sympy

from chalkproof.maths.claims import equal
from chalkproof.maths.tree import TWO, Apply, Node, number
from chalkproof.solving.printing import ordered_terms
from chalkproof.solving.rewriting.polynomials import DIFFERENCE_OF_SQUARES
from chalkproof.solving.trees import add, minus, multiply, power, with_sign
from chalkproof.solving.working import Reason, Stage
from chalkproof.system.language import Words

COMMON_FACTOR = Reason(
    "Take out the common factor",
    "提取公因式",
    Words("Always look for a common factor first, and take out all of it.", "先看有没有公因式，并且要提尽。"),
    key=True,
)
_AS_SQUARES = Reason("Write each term as a square", "写成平方的形式")
_AS_CUBES = Reason("Write each term as a cube", "写成立方的形式")
_CUBES = Reason(
    "Sum or difference of two cubes",
    "立方和（差）公式",
    Words(r"$a^3 \pm b^3 = (a \pm b)(a^2 \mp ab + b^2)$", r"$a^3 \pm b^3 = (a \pm b)(a^2 \mp ab + b^2)$"),
    key=True,
)
_PERFECT_SQUARE = Reason("Perfect square trinomial", "完全平方公式", key=True)
_CHECK_BY_EXPANDING = Words("Check the signs by expanding again.", "可以再展开来检验符号。")
_TRINOMIAL = Reason(
    "Factorise: {} and {} have product {} and sum {}",
    "十字相乘法：{} 与 {} 的积为 {}，和为 {}",
    _CHECK_BY_EXPANDING,
    key=True,
)
_SPLIT_MIDDLE = Reason(
    "Split the middle term: {} and {} have product {} and sum {}",
    "拆中间项：{} 与 {} 的积为 {}，和为 {}",
    Words("The product to aim for is the first coefficient times the last.", "两数之积应等于首项系数与末项系数之积。"),
)
_GROUP = Reason("Factorise in pairs", "分组提取公因式")
_COMMON_BRACKET = Reason("Take out the common bracket", "提取公因式", _CHECK_BY_EXPANDING, key=True)
_GROUP_SQUARE = Reason("Group three terms as a perfect square", "分组，配成完全平方", key=True)
_FACTOR_THEOREM = Reason(
    "Factor theorem: the value is 0 at {}, so divide by {}",
    "因式定理：当 {} 时值为 0，故可被 {} 整除",
    Words(
        "Try the divisors of the constant term, over those of the leading coefficient.",
        "用常数项的因数除以首项系数的因数来试根。",
    ),
    key=True,
)
_BY_COMPUTER = Reason("Factorise by computer algebra; expand to check", "用计算机代数分解，可展开检验", key=True)


@dataclass(frozen=True)
class Polynomial:
    """An expanded polynomial with at least two terms, and the way to write its pieces."""

    value: sympy.Expr
    tree: Callable[[sympy.Expr], Node]

    @cached_property
    def terms(self) -> list[sympy.Expr]:
        return ordered_terms(self.value)

    @cached_property
    def factors(self) -> list[sympy.Expr]:
        """The irreducible factors, each as often as it occurs."""
        return [
            factor for factor, count in sympy.factor_list(self.value)[1] for _ in range(count) if factor.free_symbols
        ]

    def product(self, *factors: sympy.Expr) -> Node:
        return multiply(*(self.tree(sympy.expand(factor)) for factor in factors))


def common_factor(polynomial: Polynomial) -> Iterator[Stage]:
    factor = _highest_common_factor(polynomial.terms)
    # 9 - x² is left for the difference of squares.
    if factor != 1 and not (factor == -1 and len(polynomial.terms) == 2 and not _is_negative(polynomial.terms[1])):
        coefficient, letters = factor.as_coeff_Mul()
        yield Stage(polynomial.product(coefficient, letters, polynomial.value / factor), COMMON_FACTOR)


def two_squares(polynomial: Polynomial) -> Iterator[Stage]:
    terms = sorted(polynomial.terms, key=_is_negative)
    if len(terms) == 2 and (first := _exact_root(terms[0], 2)) and (second := _exact_root(-terms[1], 2)):
        yield Stage(minus(*(power(polynomial.tree(root), TWO) for root in (first, second))), _AS_SQUARES)
        yield Stage(polynomial.product(first + second, first - second), DIFFERENCE_OF_SQUARES)


def two_cubes(polynomial: Polynomial) -> Iterator[Stage]:
    terms = sorted(polynomial.terms, key=_is_negative)
    negative = _is_negative(terms[-1])
    if len(terms) != 2 or not (first := _exact_root(terms[0], 3)):
        return
    if size := _exact_root(-terms[1] if negative else terms[1], 3):
        cubes = [power(polynomial.tree(root), number(3)) for root in (first, size)]
        yield Stage(add(cubes[0], with_sign(negative, cubes[1])), _AS_CUBES)
        second = -size if negative else size
        yield Stage(polynomial.product(first + second, first**2 - first * second + second**2), _CUBES)


def trinomial(polynomial: Polynomial) -> Iterator[Stage]:
    if len(polynomial.terms) != 3:
        return
    first, _, last = polynomial.terms
    (a, high), (b, letters), (c, low) = (term.as_coeff_Mul() for term in polynomial.terms)
    gap = sympy.sqrt(b**2 - 4 * a * c)
    if letters**2 != high * low or not gap.is_Integer or not (variable := _exact_root(high, 2)):
        return
    p, q, other, tree = (b + gap) / 2, (b - gap) / 2, letters / variable, polynomial.tree
    facts = [tree(value) for value in (p, q, a * c, b)]
    if gap == 0:
        yield Stage(power(tree((a * variable + p * other).primitive()[1]), TWO), _PERFECT_SQUARE)
    elif a == 1:
        yield Stage(polynomial.product(variable + p * other, variable + q * other), _TRINOMIAL.about(*facts))
    else:
        split = [first, p * letters, q * letters, last]
        yield Stage(add(*map(tree, split)), _SPLIT_MIDDLE.about(*facts))
        yield from _in_pairs(polynomial, split)


def grouping(polynomial: Polynomial) -> Iterator[Stage]:
    if len(polynomial.terms) == 4:
        a, b, c, d = polynomial.terms
        orders = ([a, b, c, d], [a, c, b, d], [a, d, b, c])
        yield from next((found for order in orders if (found := list(_in_pairs(polynomial, order)))), [])


def _in_pairs(polynomial: Polynomial, terms: list[sympy.Expr]) -> Iterator[Stage]:
    first, second = _highest_common_factor(terms[:2]), _highest_common_factor(terms[2:])
    bracket = sympy.expand(sum(terms[:2]) / first)
    if bracket == sympy.expand(sum(terms[2:]) / second):
        pairs = (polynomial.product(factor, bracket) for factor in (first, second))
        yield Stage(Apply("add", tuple(pairs)), _GROUP)
        yield Stage(polynomial.product(first + second, bracket), _COMMON_BRACKET)


def square_less_square(polynomial: Polynomial) -> Iterator[Stage]:
    for term in polynomial.terms if len(polynomial.terms) == 4 else []:
        sign = -1 if _is_negative(term) else 1
        coefficient, factors = sympy.factor_list(sign * (term - polynomial.value))
        if (single := _exact_root(sign * term, 2)) and coefficient == 1 and [count for _, count in factors] == [2]:
            squares = [power(polynomial.tree(root), TWO) for root in (single, factors[0][0])]
            yield Stage(minus(*squares[::sign]), _GROUP_SQUARE)
            return


def factor_theorem(polynomial: Polynomial) -> Iterator[Stage]:
    letter, *others = polynomial.value.free_symbols
    if others or len(polynomial.factors) < 2 or sympy.degree(polynomial.value, letter) < 3:
        return
    roots = {
        -factor.subs(letter, 0) / factor.coeff(letter): factor
        for factor in polynomial.factors
        if sympy.degree(factor, letter) == 1
    }
    if roots:
        root = min(roots, key=lambda value: (value.q, abs(value), -value))
        reason = _FACTOR_THEOREM.about(
            equal(polynomial.tree(letter), polynomial.tree(root)), polynomial.tree(roots[root])
        )
        yield Stage(polynomial.product(roots[root], sympy.cancel(polynomial.value / roots[root])), reason)


def by_computer(polynomial: Polynomial) -> Iterator[Stage]:
    if len(polynomial.factors) > 1:
        rest = sympy.cancel(polynomial.value / sympy.Mul(*polynomial.factors))
        yield Stage(polynomial.product(rest, *polynomial.factors), _BY_COMPUTER)


# The first method that applies is used.
METHODS: tuple[Callable[[Polynomial], Iterator[Stage]], ...] = (
    common_factor,
    two_squares,
    two_cubes,
    trinomial,
    grouping,
    square_less_square,
    factor_theorem,
    by_computer,
)


def _is_negative(term: sympy.Expr) -> bool:
    return bool(term.as_coeff_Mul()[0] < 0)


def _highest_common_factor(terms: list[sympy.Expr]) -> sympy.Expr:
    """With the sign of the first term."""
    coefficients = [term.as_coeff_Mul()[0] for term in terms]
    factor = sympy.Rational(sympy.igcd(*(c.p for c in coefficients)), sympy.ilcm(*(c.q for c in coefficients)))
    for letter in terms[0].free_symbols:
        factor *= letter ** min(term.as_coeff_exponent(letter)[1] for term in terms)
    return -factor if _is_negative(terms[0]) else factor


def _exact_root(term: sympy.Expr, index: int) -> sympy.Expr | None:
    coefficient, letters = term.as_coeff_Mul()
    powers = [factor.as_base_exp() for factor in sympy.Mul.make_args(letters) if factor != 1]
    root = sympy.root(coefficient, index)
    if not root.is_Rational or any(exponent % index for _, exponent in powers):
        return None
    return root * sympy.Mul(*(base ** (exponent / index) for base, exponent in powers))
