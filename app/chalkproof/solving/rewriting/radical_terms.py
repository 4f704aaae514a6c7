"""One term made of letters and roots with one index, such as 5 / ∛(9y), and the stages to its simplest form."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import sympy

from chalkproof.maths.tree import ONE, TWO, Apply, Node, Number, Symbol, apply, children, is_a, symbols, walk
from chalkproof.solving.trees import as_fraction, divide, multiply, over, power, root, signed, times, with_sign
from chalkproof.solving.values import value_of
from chalkproof.solving.working import Reason, Stage, Working
from chalkproof.system.language import Words

ONE_ROOT = Reason("Write under one root", "根式的乘除法则", key=True)
FIND_POWER = Reason(
    "Find the largest factor with an exact root",
    "分解出能开得尽方的因式",
    Words("A root splits over a product, never over a sum.", "积的方根等于方根的积，和的方根不能这样拆开。"),
    key=True,
)
TAKE_OUT = Reason("Take it out of the root", "移到根号外")
TAKE_OUT_MODULUS = Reason(
    r"Take it out of the root: $\sqrt{a^2} = |a|$",
    r"移到根号外：$\sqrt{a^2} = |a|$",
    Words(
        "A square root is never negative, so the modulus stays unless the sign is known.",
        "算术平方根非负，符号未知时要保留绝对值。",
    ),
)
_EXACT_BELOW = Reason("Multiply above and below to give the denominator an exact root", "分母有理化", key=True)
_LARGEST_TRIAL_DIVISOR = 10**4


class RadicalTerm(NamedTuple):
    """outside × the root of inside, both of them a fraction times whole powers of letters."""

    outside: sympy.Expr
    inside: sympy.Expr
    degree: int
    # The letters that the givens, or the roots as they were written, keep from being negative.
    non_negative: frozenset[str]


def radical_term(node: Node, signs: Mapping[str, int]) -> RadicalTerm | None:
    """None for any other expression, and for square roots of numbers, which have rules of their own."""
    roots = [part for part in walk(node) if is_a(part, "sqrt", "root")]
    indices = {as_fraction((*part.arguments, TWO)[1]) for part in roots}
    if len(indices) != 1 or (index := indices.pop()) is None or index.denominator > 1 or index < 2:
        return None
    if (index == 2 and not symbols(*roots)) or any(signs.get(name) == -1 for name in symbols(node)):
        return None
    # 1/√x is left as people write it.
    if roots == [apply("sqrt", Symbol(name)) for name in symbols(*roots)] and len(roots) == 1:
        return None
    if (parts := _split(node, int(index))) is None or 0 in parts:
        return None
    forced = (name for part in roots for name in _forced(value_of(part.arguments[0])) if index % 2 == 0)
    return RadicalTerm(*parts, int(index), frozenset((*forced, *signs)))


def _split(node: Node, index: int) -> tuple[sympy.Expr, sympy.Expr] | None:
    if isinstance(node, Number | Symbol):
        return value_of(node), sympy.S.One
    if not isinstance(node, Apply) or not (
        parts := [found for part in children(node) if (found := _split(part, index))]
    ):
        return None
    outside, inside = parts[0]
    match node.operator if len(parts) == len(node.arguments) else "":
        case "negate":
            return -outside, inside
        case "multiply":
            return sympy.Mul(*(part[0] for part in parts)), sympy.Mul(*(part[1] for part in parts))
        case "divide" if 0 not in parts[1]:
            return outside / parts[1][0], inside / parts[1][1]
        case "power" if parts[1][0].is_Integer and parts[1][1] == 1 and 0 not in parts[0]:
            return outside ** parts[1][0], inside ** parts[1][0]
        case "sqrt" | "root" if inside == 1 and (index % 2 or outside.as_coeff_Mul()[0] > 0):
            return sympy.S.One, outside
        case "abs" if inside == 1 and index % 2 == 0:
            return sympy.S.One, outside**index
    return None


def _powers(monomial: sympy.Expr) -> dict[sympy.Expr, int]:
    """The exponent of each prime and letter."""
    coefficient, letters = monomial.as_coeff_Mul()
    primes = sympy.factorrat(abs(coefficient), limit=_LARGEST_TRIAL_DIVISOR)
    pairs = (*primes.items(), *letters.as_powers_dict().items())
    return {sympy.S.One * base: int(exponent) for base, exponent in pairs if base != 1}


def _forced(radicand: sympy.Expr) -> list[str]:
    """Under an even root, the only letter with an odd power cannot be negative."""
    odd = [base.name for base, exponent in _powers(radicand).items() if base.is_Symbol and exponent % 2]
    return odd if len(odd) == 1 else []


def _taken_out(term: RadicalTerm) -> tuple[sympy.Expr, sympy.Expr]:
    """(a, b) with inside = a^degree × b, and no exact root or denominator left in b."""
    sign = -1 if term.inside.as_coeff_Mul()[0] < 0 else 1
    taken = sign * sympy.Mul(*(base ** (exponent // term.degree) for base, exponent in _powers(term.inside).items()))
    return taken, term.inside / taken**term.degree


def simplest_radical(term: RadicalTerm, working: Working) -> Node:
    taken, rest = _taken_out(term)
    free = set(map(str, taken.free_symbols)) - term.non_negative.union(_forced(rest)) if term.degree % 2 == 0 else ()
    barred = sympy.Mul(*(base**n for base, n in _powers(taken).items() if str(base) in free and n % 2))
    negative, plain = signed(working.tree(term.outside * taken / barred))
    top, bottom = over(plain)
    above, below = (ONE if side == 1 else apply("abs", working.tree(side)) for side in sympy.fraction(barred))
    surd = ONE if rest == 1 else root(working.tree(rest), term.degree)
    return with_sign(negative, divide(multiply(top, above, surd), multiply(bottom, below)))


def radical_stages(node: Node, term: RadicalTerm, working: Working) -> Iterator[Stage]:
    tree, (taken, rest) = working.tree, _taken_out(term)

    def under_the_root(radicand: Node) -> Node:
        return multiply(tree(term.outside), root(radicand, term.degree))

    simplest = simplest_radical(term, working)
    if simplest == node:
        return
    if sum(is_a(part, "sqrt", "root") for part in walk(node)) > 1:
        yield Stage(under_the_root(tree(term.inside)), ONE_ROOT)
    if sympy.denom(taken) ** term.degree != sympy.denom(term.inside):
        exact = sympy.denom(taken) ** term.degree
        yield Stage(under_the_root(divide(tree(term.inside * exact), tree(exact))), _EXACT_BELOW)
    elif abs(taken) != 1 and term.inside.is_polynomial():
        exact = tree(taken**term.degree) if taken.is_number else power(tree(taken), Number(str(term.degree)))
        yield Stage(under_the_root(exact if rest == 1 else times(exact, tree(rest))), FIND_POWER)
    yield Stage(simplest, TAKE_OUT_MODULUS if any(is_a(part, "abs") for part in walk(simplest)) else TAKE_OUT)
