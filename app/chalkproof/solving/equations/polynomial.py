"""Linear equations, pure powers, and polynomials of higher degree."""

from functools import reduce

import sympy

from chalkproof.maths.claims import equal
from chalkproof.maths.tree import TWO, ZERO, Apply, Node, Symbol, apply, contains, is_a, substitute, walk
from chalkproof.solving.balancing import Balance
from chalkproof.solving.equations.equation import Candidates, Equation
from chalkproof.solving.errors import unsolved
from chalkproof.solving.masking import Mask
from chalkproof.solving.rewriting.factorise import factorising_stages
from chalkproof.solving.trees import as_fraction, base_and_exponent, factors_of, has, maths, signed, terms_of
from chalkproof.solving.values import sign_of, simplest
from chalkproof.solving.working import Reason
from chalkproof.system.language import Words

_ZERO_PRODUCT = Reason(
    "A product is zero only if one of its factors is",
    "积为零，则至少有一个因式为零",
    Words(
        "This needs 0 on the other side. Dividing by a factor would lose a root.",
        "另一边必须是 0；两边同除以含未知数的因式会丢根。",
    ),
)
_ALWAYS = Reason("An identity", "恒等式")
_NEVER = Reason("A contradiction", "矛盾")
_SQUARE_ROOTS = Reason(
    "Take square roots",
    "直接开平方",
    Words("A positive number has two square roots: keep the negative one too.", "正数有两个平方根，不要漏掉负的。"),
    key=True,
)
_ROOTS = Reason("Take the root of both sides", "两边开方", key=True)
_EVEN_POWER = Reason("An even power of a real number is never negative", "实数的偶次幂非负", key=True)


def linear(equation: Equation) -> Candidates | None:
    if equation.degree not in (0, 1):
        return None
    subject, balance = Symbol(equation.unknown), equation.balance()
    if not equation.working.style.decimals and needs_clearing(equation.node, equation.unknown):
        balance.clear_fractions()
    if balance.isolate(subject) != 0:
        return Candidates((equation.mask.value(balance.relation.arguments[1]),))
    sign = sign_of(balance.gap)
    if sign is None:
        raise unsolved(
            f"{maths(subject)} drops out, and what is left depends on the other letters.",
            f"{maths(subject)} 被消去，结果取决于其他字母。",
        )
    if sign == 0:
        equation.working.say(
            Words(f"This is true whatever {maths(subject)} is", f"此式对任意 {maths(subject)} 都成立"), _ALWAYS
        )
        return Candidates(identity=True)
    return equation.impossible(Words("This is never true", "此式不可能成立"), _NEVER)


def needs_clearing(relation: Apply, unknown: str) -> bool:
    """Whether fractions are in the way. They are not in x = ¾, or in ⅔x = 4."""
    left, right = relation.arguments
    is_one_step = len(terms_of(left)) == 1 and not has(right, unknown) and not contains(left, "add")
    return contains(relation, "divide") and not is_one_step


def zero_product(equation: Equation) -> Candidates | None:
    product = equation.left if equation.right == ZERO else equation.right if equation.left == ZERO else ZERO
    factors = [factor for factor in factors_of(signed(product)[1]) if has(factor, equation.unknown)]
    bases = [_base_of_positive_power(factor) for factor in factors]
    others = [factor for factor in factors_of(signed(product)[1]) if factor not in factors]
    if not factors or (len(factors) == 1 and bases == factors) or any(as_fraction(other) == 0 for other in others):
        return None
    for other in others:
        if sign_of(equation.working.value(other)) is None:
            equation.working.assume(apply("not_equal", other, ZERO))
    return equation.cases([equal(base, ZERO) for base in bases], _ZERO_PRODUCT)


def _base_of_positive_power(factor: Node) -> Node:
    base, exponent = base_and_exponent(factor)
    return base if (as_fraction(exponent) or 0) > 0 else factor


def pure_power(equation: Equation) -> Candidates | None:
    """The unknown occurs once, inside a whole power: 2(x - 1)² = 8."""
    if not equation.degree or sum(part == Symbol(equation.unknown) for part in walk(equation.node)) != 1:
        return None
    mask = Mask(equation.node, lambda part: is_a(part, "power") and has(part, equation.unknown), equation.working)
    if not mask.parts or (equation.is_complex and base_and_exponent(mask.parts[0])[1] != TWO):
        return None
    balance = Balance(equation.node, mask, equation.working)
    balance.isolate(mask.parts[0])
    return take_roots(equation.now(balance.relation))


def take_roots(equation: Equation) -> Candidates:
    """Solve base^n = value."""
    base, exponent = base_and_exponent(equation.left)
    index, value, working = equation.working.value(exponent), equation.working.value(equation.right), equation.working
    sign = sign_of(value)
    reason = _SQUARE_ROOTS if index == 2 else _ROOTS
    if index % 2 or sign == 0:
        root = -sympy.root(-value, index) if sign == -1 else sympy.root(value, index)
        return equation.then(base, working.tree(root), reason)
    if sign == -1 and not equation.is_complex:
        claim = apply("greater_equal", equation.left, ZERO)
        why = Words(f"{maths(claim)}, so this has no real solution", f"{maths(claim)}，此方程无实数根")
        return equation.impossible(why, _EVEN_POWER, claim)
    if sign is None and not value.is_number and not value.is_nonnegative:
        working.assume(apply("greater_equal", equation.right, ZERO))
    size = working.tree(simplest(sympy.root(value, index)) if value.is_number else _root_of_letters(value, index))
    cases = [equal(base, working.tree(-working.value(size))), equal(base, size)]
    return equation.cases(
        cases, reason, shown=None if isinstance(base, Symbol) else equal(base, apply("plus_minus", size))
    )


def _root_of_letters(value: sympy.Expr, index: sympy.Expr) -> sympy.Expr:
    # The ± in front makes a modulus needless.
    return sympy.root(sympy.factor(value), index).replace(sympy.Abs, lambda inside: inside)


def by_factorising(equation: Equation) -> Candidates | None:
    """Any equation that is a polynomial in the unknown and its functions, and splits into factors."""
    letters = [equation.letter, *equation.mask.letters()]
    if not equation.gap.is_polynomial() or not equation.gap.has(*letters):
        return None
    if sum(count for factor, count in sympy.factor_list(equation.gap)[1] if factor.has(*letters)) < 2:
        return None
    balance = equation.balance()
    balance.standard_form()
    product = balance.relation.arguments[0]
    for product, reason in factorising_stages(balance.relation.arguments[0], equation.mask):
        equation.working.state(equal(product, ZERO), reason)
    return zero_product(equation.now(equal(product, ZERO)))


def in_a_power(equation: Equation) -> Candidates | None:
    """A polynomial in x², x³ or another polynomial, such as x⁴ - 4x² + 1."""
    if (equation.degree or 0) < 4 or equation.gap.free_symbols != {equation.letter}:
        return None
    polynomial = sympy.Poly(equation.gap, equation.letter)
    outer, *inner = polynomial.decompose()
    if not inner:
        return None
    part = reduce(lambda first, second: first.compose(second), inner).as_expr()
    tree = equation.working.tree
    return equation.by_substitution(
        tree(part), lambda new: equal(substitute(tree(outer.as_expr()), {equation.unknown: new}), ZERO)
    )


def clear_denominators(equation: Equation) -> Candidates | None:
    balance = equation.balance()
    balance.clear_fractions()
    return None if balance.relation == equation.node else equation.now(balance.relation).solve()


def expand_and_collect(equation: Equation) -> Candidates | None:
    """A polynomial of higher degree with nothing else to be done, which may be a pure power once it is tidied."""
    if not equation.degree or len(sympy.Poly(equation.gap, equation.letter).terms()) > 2:
        return None
    balance = equation.balance()
    balance.standard_form()
    return pure_power(equation.now(balance.relation))
