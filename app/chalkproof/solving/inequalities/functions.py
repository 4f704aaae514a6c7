"""Inequalities in a modulus, a root, a power or a logarithm, which reduce to simpler ones."""

import sympy

from chalkproof.maths.claims import TURNED, every
from chalkproof.maths.tree import ONE, ZERO, Apply, Node, apply, is_a
from chalkproof.solving.domain import meets, restrictions
from chalkproof.solving.equations.exponential import SAME_BASE, common_base, exponentials
from chalkproof.solving.inequalities.inequality import Inequality
from chalkproof.solving.reasons import MODULUS_NOT_NEGATIVE
from chalkproof.solving.rewriting.functions import base_of
from chalkproof.solving.rewriting.rule import LOGARITHMS
from chalkproof.solving.trees import chain, either, has, multiply, negate
from chalkproof.solving.values import sign_of, simplest
from chalkproof.solving.working import Reason
from chalkproof.system.language import Words

_DISTANCE = Words(
    "Read a modulus as a distance from 0: less gives one interval, more gives two.",
    "绝对值表示到原点的距离：小于取中间，大于取两边。",
)
_MODULUS = Reason("Remove the modulus", "去绝对值", _DISTANCE, key=True)
_SQUARE = Reason(
    "Square both sides, as neither is negative; the root must exist too", "两边非负，同时平方，且被开方数非负", key=True
)
_BASE = Words("A base between 0 and 1 reverses the inequality.", "底数在 0 与 1 之间时，不等号要改变方向。")
_RISING = Reason("The base is more than 1, so the function is increasing", "底数大于 1，函数单调递增", _BASE, key=True)
_FALLING = Reason("The base is less than 1, so the function is decreasing", "底数小于 1，函数单调递减", _BASE, key=True)


def isolate_function(inequality: Inequality) -> sympy.Set | None:
    sides = inequality.sides
    if len(sides.mask.parts) != 1 or sides.left in sides.mask.parts or inequality.node.operator == "not_equal":
        return None
    letter = sides.mask.letters()[0]
    if sides.gap.free_symbols != {letter} or not sides.gap.diff(letter).is_number:
        return None
    if any(
        sides.mask.value(side).has(sides.letter) or not sides.mask.value(side).is_polynomial()
        for side in inequality.node.arguments
    ):
        return None
    balance = sides.balance()
    balance.isolate(sides.mask.parts[0])
    return inequality.solver(balance.relation, inequality.unknown, inequality.working, inequality.within)


def _against_constant(inequality: Inequality, *operators: str) -> tuple[Apply, sympy.Expr] | None:
    left, right = inequality.node.arguments
    if not is_a(left, *operators) or left not in inequality.sides.mask.parts or inequality.node.operator == "not_equal":
        return None
    value = inequality.working.value(right)
    return (left, value) if value.is_number else None


def modulus(inequality: Inequality) -> sympy.Set | None:
    if not (found := _against_constant(inequality, "abs")) or found[1] == 0:
        return None
    (inside,), relation, bound = found[0].arguments, inequality.node.operator, inequality.node.arguments[1]
    if sign_of(found[1]) == -1:
        is_everywhere_defined = not restrictions(inside)
        region = sympy.Reals if meets(1, relation) else sympy.EmptySet
        return inequality.conclude(region, MODULUS_NOT_NEGATIVE) if is_everywhere_defined else None
    if meets(-1, relation):
        return inequality.then(chain(apply(relation, negate(bound), inside), apply(relation, inside, bound)), _MODULUS)
    return inequality.then(
        either((apply(TURNED[relation], inside, negate(bound)), apply(relation, inside, bound))), _MODULUS
    )


def square_root(inequality: Inequality) -> sympy.Set | None:
    if not (found := _against_constant(inequality, "sqrt")) or sign_of(found[1]) != 1:
        return None
    (inside,), relation = found[0].arguments, inequality.node.operator
    squared = apply(relation, inside, inequality.working.tree(simplest(found[1] ** 2)))
    return inequality.then(
        chain(apply("less_equal", ZERO, inside), squared) if meets(-1, relation) else squared, _SQUARE
    )


def exponential(inequality: Inequality) -> sympy.Set | None:
    powers, working = exponentials(inequality.sides), inequality.working
    left, right = inequality.node.arguments
    if left not in powers or (right not in powers and has(right, inequality.unknown)) or not powers[left][0].is_number:
        return None
    (base, first), (other, second) = powers[left], powers.get(right) or (working.value(right), ONE)
    if shared := common_base([base, other]):
        base = shared[0]
        first, second = (
            multiply(working.tree(n), index) if n else ZERO for n, index in zip(shared[1], (first, second), strict=True)
        )
        written = (apply("power", working.tree(base), index) for index in (first, second))
        working.restate(inequality.node, apply(inequality.node.operator, *written), SAME_BASE)
    elif right not in powers and other.is_number and sign_of(other) == 1:
        second = apply("ln", right) if base == sympy.E else apply("log", right, working.tree(base))
    else:
        return None
    relation, reason = _by_monotonicity(inequality, base)
    return inequality.then(apply(relation, first, second), reason)


def logarithmic(inequality: Inequality) -> sympy.Set | None:
    (left, right), working = inequality.node.arguments, inequality.working
    if not is_a(left, *LOGARITHMS) or not (base := working.value(base_of(left))).is_number:
        return None
    bound: Node
    if is_a(right, *LOGARITHMS) and base_of(right) == base_of(left):
        bound = right.arguments[0]
    elif working.value(right).is_number:
        bound = working.tree(simplest(base ** working.value(right)))
    else:
        return None
    relation, reason = _by_monotonicity(inequality, base)
    if relation == "not_equal":
        return None
    inside = left.arguments[0]
    compared, smaller = apply(relation, inside, bound), inside if meets(-1, relation) else bound
    if not has(smaller, inequality.unknown):
        return inequality.then(compared, reason)
    positive = (
        chain(apply("less", ZERO, inside), compared)
        if smaller == inside
        else every(compared, apply("greater", bound, ZERO))
    )
    return inequality.then(positive, reason)


def _by_monotonicity(inequality: Inequality, base: sympy.Expr) -> tuple[str, Reason]:
    relation = inequality.node.operator
    return (relation, _RISING) if sign_of(base - 1) == 1 else (TURNED[relation], _FALLING)
