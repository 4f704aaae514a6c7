"""Whether an expression is in the form asked: simplified, expanded, or fully factorised."""

import math

from sympy import isprime

from chalkproof.checking.algebra.evidence import maths
from chalkproof.checking.algebra.finish import FINISHED, is_plain, left_to_do, unfinished
from chalkproof.checking.findings import CannotTell, Finding, Test
from chalkproof.checking.search.polynomials import Algebra, not_algebraic
from chalkproof.maths.tree import Node, Number, children, contains, flatten, is_a, node_count, symbols, unsigned, walk
from chalkproof.system.language import Words

EXPANDED = Test(Words("Fully expanded", "已完全展开"), "require")
FACTORISED = Test(Words("Fully factorised", "已分解彻底"), "require")
_LOGARITHMS = ("ln", "lg", "log")


def simplified(target: Node, answer: Node) -> list[Finding]:
    terms = flatten(answer, "add")
    bracket = next((term for term in terms if len(terms) > 1 and _brackets(term)), None)
    if rest := unfinished(answer) or bracket or _surd_below(answer):
        return [left_to_do(rest)]
    several_fractions = (
        sum(is_a(unsigned(term), "divide") and bool(symbols(children(unsigned(term))[1])) for term in terms) > 1
    )
    has_roots_of_letters = any(is_a(inner, "sqrt", "root") and symbols(inner) for inner in walk(answer))
    is_understood = is_plain(answer) and not several_fractions and not has_roots_of_letters and not _brackets(answer)
    if answer == target and not is_understood:
        return [FINISHED.skipped("The answer only restates the question.", "答案只是照抄了原式。")]
    if not is_plain(answer) and node_count(answer) >= node_count(target) and not _has_left_the_root(target, answer):
        return [FINISHED.skipped("The answer is no simpler than the question.", "答案并不比原式简单。")]
    return [
        FINISHED.passed("No like terms, common factors or arithmetic are left.", "没有可以合并、约分或计算的部分。")
    ]


def _has_left_the_root(target: Node, answer: Node) -> bool:
    """As 2x|y|√(3x) has, though it is longer than √(12x³y²)."""
    before, after = (
        sum(node_count(inner) for inner in walk(node) if is_a(inner, "sqrt", "root")) for node in (target, answer)
    )
    return after < before


def _surd_below(node: Node) -> Node | None:
    return next(
        (n for n in walk(node) if is_a(n, "divide") and not symbols(n) and contains(n.arguments[1], "sqrt")), None
    )


def _brackets(term: Node) -> bool:
    """Whether a term still holds a sum that could be multiplied out."""
    term = term if is_a(term, "negate") or not is_a(term, "add") else Number("1")
    factors = flatten(term, "negate", "multiply")
    raised = (
        f.arguments[0]
        for f in factors
        if is_a(f, "power") and isinstance(f.arguments[1], Number) and f.arguments[1].is_whole
    )
    return any(is_a(factor, "add") for factor in (*factors, *raised))


def expanded(target: Node, answer: Node) -> list[Finding]:
    for term in flatten(answer, "add"):
        inside = unsigned(term)
        if _brackets(term) or (is_a(inside, "divide") and _brackets(inside.arguments[0])):
            return [EXPANDED.failed(f"{maths(term)} still has brackets to multiply out.", f"{maths(term)} 尚未展开。")]
    if rest := unfinished(answer):
        return [left_to_do(rest)]
    compound = (
        n for n in walk(answer) if is_a(n, *_LOGARITHMS) and is_a(n.arguments[0], "multiply", "divide", "power")
    )
    if (rest := next(compound, None)) or (answer == target and not is_plain(answer)):
        return [left_to_do(rest or answer)]
    return [EXPANDED.passed("No brackets are left, and like terms are collected.", "括号已全部展开，同类项已合并。")]


def factorised(target: Node, answer: Node) -> list[Finding]:
    factors = [children(f)[0] if is_a(f, "power") else f for f in flatten(answer, "negate", "multiply", "divide")]
    factors = [inner for factor in factors for inner in flatten(factor, "negate", "multiply")]
    for factor in factors:
        try:
            splits = _splits(factor) if symbols(target) else not _is_prime(factor)
        except CannotTell:
            return [FACTORISED.skipped(f"{maths(factor)} is not a polynomial.", f"{maths(factor)} 不是多项式。")]
        if splits:
            return [
                FACTORISED.failed(f"{maths(factor)} can be factorised further.", f"{maths(factor)} 还可以继续分解。")
            ]
        if symbols(factor) and (rest := unfinished(factor) or next(filter(_brackets, flatten(factor, "add")), None)):
            return [left_to_do(rest)]
    return [FACTORISED.passed("No factor splits further over the rationals.", "各因式在有理数范围内均不能再分解。")]


def _is_prime(factor: Node) -> bool:
    return isinstance(factor, Number) and factor.is_whole and bool(isprime(int(factor.digits)))


def _splits(factor: Node) -> bool:
    if not symbols(factor):
        return False
    algebra = Algebra(symbols(factor), {}, allow_complex=True)
    top, bottom = algebra.quotient(factor)
    if algebra.radicals or not bottom.is_ground:
        raise not_algebraic()
    coefficients = top.quo_ground(bottom.LC).coeffs()
    is_whole = all(coefficient.denominator == 1 for coefficient in coefficients)
    shares_a_number = is_whole and math.gcd(*(int(coefficient.numerator) for coefficient in coefficients)) > 1
    return shares_a_number or sum(count for _, count in top.factor_list()[1]) > 1
