"""Equations with the unknown in an index."""

from collections.abc import Sequence
from fractions import Fraction

import sympy

from chalkproof.maths.claims import equal
from chalkproof.maths.tree import ONE, ZERO, Node, apply, is_a, replaced
from chalkproof.solving.equations.equation import Candidates, Equation
from chalkproof.solving.equations.hidden import alone
from chalkproof.solving.trees import add, divide, has, maths, multiply, power, times
from chalkproof.solving.values import sign_of
from chalkproof.solving.working import Reason
from chalkproof.system.language import Words

SAME_BASE = Reason(
    "Write both sides as powers of one base",
    "化为同底数幂",
    Words("Look for a common base before reaching for logarithms.", "先看能否化为同底，再考虑取对数。"),
    key=True,
)
_EQUATE = Reason("Equal powers of one base have equal indices", "同底数幂相等，则指数相等", key=True)
_POSITIVE = Reason("A power of a positive number is positive", "正数的任何次幂都是正数", key=True)
_TAKE_LOGARITHMS = Reason(
    "Take logarithms of both sides",
    "两边取对数",
    Words("A logarithm brings the index down as a factor.", "取对数可以把指数变成因式。"),
    key=True,
)
_IN_ONE_POWER = Reason("Use the index laws to write everything in {}", "利用幂的运算性质，统一用 {} 表示", key=True)
_LARGEST_ROOT = 24


def common_base(numbers: Sequence[sympy.Expr]) -> tuple[sympy.Expr, list[sympy.Expr]] | None:
    """The simplest base of which the positive numbers are all rational powers, and their indices."""
    first = next((value for value in numbers if value != 1), None)
    if first is None or any(not value.is_number or sign_of(value) != 1 for value in numbers):
        return None
    base = first.as_base_exp()[0]
    if base.is_Rational:
        base = max(base, 1 / base)
        base = next(root for index in range(_LARGEST_ROOT, 0, -1) if (root := sympy.root(base, index)).is_Rational)
    ratios = (float(sympy.log(value).evalf() / sympy.log(base).evalf()) for value in numbers)
    indices = [sympy.Rational(Fraction(ratio).limit_denominator(_LARGEST_ROOT)) for ratio in ratios]
    exact = all(sign_of(base**index / value - 1) == 0 for index, value in zip(indices, numbers, strict=True))
    return (base, indices) if exact else None


def exponentials(equation: Equation) -> dict[Node, tuple[sympy.Expr, Node]]:
    """The base and index of each function of the unknown; nothing unless all are powers of positive constants."""
    found: dict[Node, tuple[sympy.Expr, Node]] = {}
    for part in equation.mask.parts:
        if not is_a(part, "power", "exp"):
            return {}
        base, index = part.arguments if part.operator == "power" else (apply("e"), part.arguments[0])
        value = equation.working.value(base)
        if has(base, equation.unknown) or value == 1 or (value.is_number and sign_of(value) != 1):
            return {}
        found[part] = (value, index)
    return {} if equation.gap.has(equation.letter) else found


def power_equals_constant(equation: Equation) -> Candidates | None:
    found = alone(equation, "power", "exp")
    if not found or has(found[1], equation.unknown) or not (powers := exponentials(equation)):
        return None
    (base, index), working = powers[found[0]], equation.working
    value = working.value(found[1])
    if sign_of(value) in (-1, 0):
        claim = apply("greater", found[0], ZERO)
        why = Words(f"{maths(claim)}, so this has no solution", f"{maths(claim)}，此方程无解")
        return equation.impossible(why, _POSITIVE, claim)
    if common_base([base, value]):
        return two_products(equation)
    for letters in (part for part in (base, value) if sign_of(part) is None):
        working.assume(apply("greater", working.tree(letters), ZERO))
    logarithm = apply("ln", found[1]) if base == sympy.E else apply("log", found[1], working.tree(base))
    return equation.then(index, logarithm, _TAKE_LOGARITHMS)


def two_products(equation: Equation) -> Candidates | None:
    """One product of powers equals another: 4^x = 8^(x - 1), or 2^x = 3^(x - 1)."""
    powers, mask, tree = exponentials(equation), equation.mask, equation.working.tree
    sides = [mask.value(side) for side in equation.node.arguments]
    if len(terms := sympy.Add.make_args(equation.gap)) != 2 or not powers:
        return None
    if any(side.is_Add or side == 0 for side in sides):
        sides = sorted(terms, key=lambda term: term.could_extract_minus_sign())
        sides[1] = -sides[1]
    products: list[list[tuple[sympy.Expr, Node]]] = []
    for side in sides:
        counts = {part: side.as_coeff_exponent(mask.value(part))[1] for part in powers}
        constant = side / sympy.Mul(*(mask.value(part) ** count for part, count in counts.items()))
        if not constant.is_number or sign_of(constant) != 1:
            return None
        factors = [(powers[part][0], multiply(tree(count), powers[part][1])) for part, count in counts.items() if count]
        products.append(factors if constant == 1 else [(constant, ONE), *factors])
    if shared := common_base([base for product in products for base, _ in product]):
        scales = iter(shared[1])
        left, right = (add(*(_scaled(equation, next(scales), index) for _, index in product)) for product in products)
        base = tree(shared[0])
        written = equal(apply("power", base, left), apply("power", base, right))
        equation.working.restate(equation.node, written, SAME_BASE)
        return equation.then(left, right, _EQUATE)
    left, right = (add(*(multiply(index, apply("ln", tree(base))) for base, index in product)) for product in products)
    return equation.then(left, right, _TAKE_LOGARITHMS)


def _scaled(equation: Equation, scale: sympy.Expr, index: Node) -> Node:
    if is_a(index, "add") and scale != 0:
        return multiply(equation.working.tree(scale), index)
    return equation.working.tree(scale * equation.working.value(index))


def in_one_power(equation: Equation) -> Candidates | None:
    """Sums of powers with linear indices: 4^x - 3 × 2^(x + 1) + 8 = 0."""
    powers, letter, tree = exponentials(equation), equation.letter, equation.working.tree
    if len(powers) < 2 or not (shared := common_base([base for base, _ in powers.values()])):
        return None
    base, scales = shared
    indices = [
        sympy.expand(scale * equation.working.value(index))
        for scale, (_, index) in zip(scales, powers.values(), strict=True)
    ]
    slopes = [index.diff(letter) for index in indices]
    if not all(slope.is_Rational and slope for slope in slopes):
        return None
    unit = sympy.gcd_list([abs(slope) for slope in slopes])
    one = apply("power", tree(base), tree(unit * letter))
    rewritten: dict[Node, Node] = {}
    for part, index, slope in zip(powers, indices, slopes, strict=True):
        constant, raised = tree(base ** index.subs(letter, 0)), power(one, tree(abs(slope) / unit))
        rewritten[part] = (
            divide(constant, raised) if slope < 0 else raised if constant == ONE else times(constant, raised)
        )
    left, right = (replaced(side, rewritten.get) for side in equation.node.arguments)
    return equation.then(left, right, _IN_ONE_POWER.about(one))
