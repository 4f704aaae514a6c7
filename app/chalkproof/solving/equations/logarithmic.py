"""Equations with the unknown inside a logarithm. The laws widen the domain, so the roots are checked at the end."""

import sympy

from chalkproof.maths.tree import ONE, Apply, Node, apply, contains, is_a, replaced
from chalkproof.solving.equations.equation import Candidates, Equation
from chalkproof.solving.equations.exponential import common_base
from chalkproof.solving.equations.hidden import alone
from chalkproof.solving.rewriting.functions import LAWS_OF_LOGARITHMS, base_of, one_logarithm
from chalkproof.solving.rewriting.rule import LOGARITHMS
from chalkproof.solving.trees import add, base_and_exponent, divide, has, multiply, negate, power, terms_of
from chalkproof.solving.working import Reason
from chalkproof.system.language import Words

_INDEX_FORM = Reason(
    "Write in index form",
    "对数式化为指数式",
    Words(r"$\log_a b = c$ says the same as $b = a^c$.", r"$\log_a b = c$ 即 $b = a^c$。"),
    key=True,
)
_EQUATE = Reason("Equal logarithms to one base are of equal numbers", "同底对数相等，则真数相等", key=True)
_TO_ONE_BASE = Reason("Change to one base, and remove the logarithms", "换成同底后去掉对数符号", key=True)
_IN_ONE_LOGARITHM = Reason(
    "Use the laws of logarithms to write everything in {}", "利用换底公式和对数运算法则，统一用 {} 表示", key=True
)


def remove_logarithm(equation: Equation) -> Candidates | None:
    if not (found := alone(equation, *LOGARITHMS)):
        return None
    logarithm, other = found
    if is_a(other, *LOGARITHMS) and base_of(other) == base_of(logarithm):
        return equation.then(logarithm.arguments[0], other.arguments[0], _EQUATE)
    if has(other, equation.unknown) and contains(other, *LOGARITHMS):
        return None
    return equation.then(logarithm.arguments[0], apply("power", base_of(logarithm), other), _INDEX_FORM)


def combine_logarithms(equation: Equation) -> Candidates | None:
    if not any(is_a(part, *LOGARITHMS) for part in equation.mask.parts):
        return None
    left, right = (one_logarithm(terms_of(side)) for side in equation.node.arguments)
    if left and right and base_of(left) == base_of(right):
        return equation.then(left, right, LAWS_OF_LOGARITHMS)
    terms = (*terms_of(equation.left), *map(negate, terms_of(equation.right)))
    logarithms = tuple(term for term in terms if contains(term, *LOGARITHMS))
    if len(logarithms) < 2 or not (combined := one_logarithm(logarithms)):
        return None
    return equation.then(combined, add(*(negate(term) for term in terms if term not in logarithms)), LAWS_OF_LOGARITHMS)


def in_one_logarithm(equation: Equation) -> Candidates | None:
    """Logarithms of powers of one expression, to related bases: log₂ x + log₄ x², or log₂ x + logₓ 2."""
    parts = [part for part in equation.mask.parts if is_a(part, *LOGARITHMS)]
    plain = [
        part for part in parts if not has(base_of(part), equation.unknown) and not is_a(part.arguments[0], "power")
    ]
    if len(parts) < 2 or not plain or not equation.working.value(base_of(plain[0])).is_number:
        return None
    one = min(plain, key=lambda part: abs(equation.working.value(base_of(part)).evalf()))
    rewritten = {part: new for part in parts if (new := _in_terms_of(equation, part, one))}
    if len(rewritten) < 2:
        return None
    left, right = (
        replaced(side, lambda part: rewritten.get(part) if isinstance(part, Apply) else None)
        for side in equation.node.arguments
    )
    return equation.then(left, right, _IN_ONE_LOGARITHM.about(one))


def related_bases(equation: Equation) -> Candidates | None:
    """One logarithm equals another whose base is a power of the same number: log₂ A = log₈ B."""
    left, right = equation.node.arguments
    if not is_a(left, *LOGARITHMS) or not is_a(right, *LOGARITHMS):
        return None
    if not (shared := common_base([equation.working.value(base_of(side)) for side in (left, right)])):
        return None
    ours, theirs = (equation.working.tree(size) for size in sympy.fraction(shared[1][1] / shared[1][0]))
    return equation.then(power(left.arguments[0], ours), power(right.arguments[0], theirs), _TO_ONE_BASE)


def _in_terms_of(equation: Equation, logarithm: Apply, one: Apply) -> Node | None:
    value, tree = equation.working.value, equation.working.tree
    is_turned = base_of(logarithm) == one.arguments[0]
    constant = logarithm.arguments[0] if is_turned else base_of(logarithm)
    argument, exponent = (one.arguments[0], ONE) if is_turned else base_and_exponent(logarithm.arguments[0])
    if argument != one.arguments[0] or not (shared := common_base([value(base_of(one)), value(constant)])):
        return None
    own, other = shared[1]
    return divide(tree(other / own), one) if is_turned else multiply(tree(value(exponent) * own / other), one)
