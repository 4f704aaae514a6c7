"""Factorises a polynomial over the rationals, one named method a line, and a whole number into primes."""

from collections.abc import Callable, Iterator

import sympy

from chalkproof.maths.tree import ONE, Node, is_a, joined, number
from chalkproof.solving.errors import unsolved
from chalkproof.solving.masking import Mask
from chalkproof.solving.rewriting.factor_methods import COMMON_FACTOR, METHODS, Polynomial
from chalkproof.solving.rewriting.polynomials import COLLECT, DIFFERENCE_OF_SQUARES, EXPAND
from chalkproof.solving.trees import (
    add,
    alike,
    base_and_exponent,
    factors_of,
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

_DIVIDE_BY_PRIMES = Reason(
    "Divide by the smallest prime that goes",
    "用最小的质因数去除",
    Words("Stop when what is left is prime. 1 is not a prime.", "除到商是质数为止，1 不是质数。"),
)
_INDEX_FORM = Reason("Write repeated primes as powers", "相同的质因数写成幂", key=True)
_GATHER = Reason("Gather the factors", "整理各因式")
_MOST_DIVISIONS_SHOWN = 8
_LARGEST_TRIAL_DIVISOR = 10**6
_HIGHEST_DEGREE = 60


def prime_stages(whole: int) -> list[Stage]:
    primes = sorted(sympy.factorint(abs(whole), limit=_LARGEST_TRIAL_DIVISOR).items())
    if abs(whole) < 2:
        raise unsolved(f"${whole}$ has no prime factors.", f"${whole}$ 不能分解质因数。")
    if not all(sympy.isprime(prime) for prime, _ in primes):
        raise unsolved("The number's prime factors are too large to find.", "这个数的质因数太大，无法求出。")
    repeated = [int(prime) for prime, count in primes for _ in range(count)]
    stages, rest = [], abs(whole)
    for index, prime in enumerate(repeated[:-1] if len(repeated) <= _MOST_DIVISIONS_SHOWN else []):
        rest //= prime
        stages.append(Stage(times(*map(number, [*repeated[: index + 1], rest])), _DIVIDE_BY_PRIMES))
    stages.append(Stage(times(*(power(number(int(prime)), number(count)) for prime, count in primes)), _INDEX_FORM))
    return [Stage(with_sign(whole < 0, node), reason) for node, reason in stages]


def factorising_stages(node: Node, mask: Mask) -> list[Stage]:
    """The lines that factorise a polynomial completely; none if it is already so."""
    stages: list[Stage] = []
    while (found := _next_lines(node, mask)) is not None:
        stages += found
        node = stages[-1].node
    gathered = _gathered(node, mask)
    return stages if alike(gathered, node) else [*stages, Stage(gathered, _GATHER)]


def _next_lines(node: Node, mask: Mask) -> list[Stage] | None:
    negative, size = signed(node)
    factors = factors_of(size)
    for index, factor in enumerate(factors):
        base, exponent = base_and_exponent(factor)
        if is_a(base, "add") and (found := _split(base, mask)):
            return [
                Stage(_product(negative, [*factors[:index], *_raised(new, exponent), *factors[index + 1 :]]), reason)
                for new, reason in found
            ]
    return None


def _raised(node: Node, exponent: Node) -> list[Node]:
    if exponent == ONE:
        return [node]
    negative, size = signed(node)
    return [power(factor, exponent) for factor in (*([number(-1)] if negative else []), *factors_of(size))]


def _product(negative: bool, factors: list[Node]) -> Node:
    """The factors with the sign in front, and single terms before brackets."""
    sizes = [inner for factor in factors for inner in factors_of(signed(factor)[1])]
    minuses = negative + sum(signed(factor)[0] for factor in factors)
    ordered = sorted(sizes, key=lambda factor: is_a(base_and_exponent(factor)[0], "add"))
    return with_sign(minuses % 2 == 1, multiply(*ordered))


def _split(node: Node, mask: Mask) -> list[Stage]:
    value = sympy.expand(mask.value(node))
    if not alike(node, expanded := mask.tree(value)):
        has_brackets = any(is_a(base_and_exponent(factor)[0], "add") for factor in _all_factors(node))
        shortcut = next((found for method in _BEFORE_EXPANDING if (found := list(method(node, mask)))), None)
        return shortcut or [Stage(expanded, EXPAND if has_brackets else COLLECT)]
    if not value.free_symbols or not value.is_polynomial():
        return []
    if sympy.total_degree(value) > _HIGHEST_DEGREE:
        raise unsolved(
            f"Polynomials are factorised only up to degree {_HIGHEST_DEGREE}.",
            f"最多只能分解 {_HIGHEST_DEGREE} 次多项式。",
        )
    polynomial = Polynomial(value, mask.tree)
    return next((found for method in METHODS if (found := list(method(polynomial)))), [])


def _all_factors(node: Node) -> Iterator[Node]:
    return (factor for term in terms_of(node) for factor in factors_of(signed(term)[1]))


def _common_bracket(node: Node, mask: Mask) -> Iterator[Stage]:
    for bracket in (base_and_exponent(factor)[0] for factor in _all_factors(node)):
        if is_a(bracket, "add") and (divisor := sympy.expand(mask.value(bracket))).free_symbols:
            quotients = [sympy.cancel(mask.value(term) / divisor) for term in terms_of(node)]
            if all(quotient.is_polynomial() for quotient in quotients):
                yield Stage(multiply(bracket, add(*map(mask.tree, quotients))), COMMON_FACTOR)
                return


def _squared_brackets(node: Node, mask: Mask) -> Iterator[Stage]:
    terms = sorted(map(signed, terms_of(node)), key=lambda term: term[0])
    if [negative for negative, _ in terms] != [False, True]:
        return
    roots = [sympy.sqrt(mask.value(size)).replace(sympy.Abs, lambda inside: inside) for _, size in terms]
    if all(root.is_polynomial() and not root.atoms(sympy.Pow) - _whole_powers(root) for root in roots):
        first, second = (mask.tree(sympy.expand(root)) for root in roots)
        opposite = [negate(term) for term in terms_of(second)]
        yield Stage(joined("multiply", (add(first, second), add(first, *opposite))), DIFFERENCE_OF_SQUARES)


def _whole_powers(value: sympy.Expr) -> set[sympy.Expr]:
    return {found for found in value.atoms(sympy.Pow) if found.exp.is_Integer}


_BEFORE_EXPANDING: tuple[Callable[[Node, Mask], Iterator[Stage]], ...] = (_common_bracket, _squared_brackets)


def _gathered(node: Node, mask: Mask) -> Node:
    """The product with its single terms multiplied together, and equal brackets as a power."""
    negative, size = signed(node)
    single, brackets = sympy.Integer(-1 if negative else 1), dict[sympy.Expr, tuple[Node, sympy.Expr]]()
    for factor in factors_of(size):
        base, exponent = base_and_exponent(factor)
        if is_a(base, "add"):
            shown, count = brackets.get(mask.value(base), (base, 0))
            brackets[mask.value(base)] = (shown, count + mask.value(exponent))
        else:
            single *= mask.value(factor)
    if not brackets or single == 0:
        return mask.tree(single)
    coefficient, letters = single.as_coeff_Mul()
    powers = (power(shown, mask.tree(count)) for shown, count in brackets.values())
    return multiply(mask.tree(coefficient), mask.tree(letters), *powers)
