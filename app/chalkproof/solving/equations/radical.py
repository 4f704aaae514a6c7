"""Equations with the unknown under a root, or to a fractional power."""

from dataclasses import replace
from fractions import Fraction

import sympy

from chalkproof.maths.claims import equal
from chalkproof.maths.tree import TWO, ZERO, Node, apply, children, contains, is_a, number, replaced
from chalkproof.solving.equations.equation import Candidates, Equation
from chalkproof.solving.equations.hidden import alone
from chalkproof.solving.trees import as_fraction, has, maths, power, root
from chalkproof.solving.values import sign_of
from chalkproof.solving.working import Reason
from chalkproof.system.language import Words

_SQUARE = Reason(
    "Square both sides",
    "两边平方",
    Words("Squaring can bring in false roots, so each root must be checked.", "两边平方可能产生增根，必须检验。"),
    key=True,
)
_RAISE = Reason("Raise both sides to the power {}", "两边同时 {} 次方", key=True)
_NOT_NEGATIVE = Reason("An even root is never negative", "偶次算术根非负", key=True)
_AS_ROOTS = Reason("Write fractional indices as roots", "分数指数幂化为根式", key=True)
_ONE_ROOT_ALONE = Reason("Get one root on its own", "把一个根式单独放在一边", key=True)
_MULTIPLY_OUT = Reason("Multiply out", "展开整理")


def indices_as_roots(equation: Equation) -> Candidates | None:
    powers = {
        part: (part.arguments[0], size)
        for part in equation.mask.parts
        if is_a(part, "power") and (size := as_fraction(part.arguments[1])) is not None
    }
    if not powers:
        return None
    index = sympy.ilcm(1, *(size.denominator for _, size in powers.values()))
    same_base = len({base for base, _ in powers.values()}) == 1
    roots: dict[Node, Node] = {
        part: power(root(base, n := int(index) if same_base else size.denominator), number(size * n))
        for part, (base, size) in powers.items()
    }
    return equation.then(replaced(equation.left, roots.get), replaced(equation.right, roots.get), _AS_ROOTS)


def raise_both_sides(equation: Equation) -> Candidates | None:
    if not (found := alone(equation, "sqrt", "root")):
        return None
    radical, other = found
    index = (*radical.arguments, TWO)[1]
    size = as_fraction(index)
    if size is None or size.denominator > 1:
        return None
    if size % 2 == 0 and not has(other, equation.unknown):
        sign = sign_of(equation.working.value(other))
        if sign == -1:
            claim = apply("greater_equal", radical, ZERO)
            why = Words(f"{maths(claim)}, so this has no solution", f"{maths(claim)}，此方程无解")
            return equation.impossible(why, _NOT_NEGATIVE, claim)
        if sign is None:
            equation.working.assume(apply("greater_equal", other, ZERO))
    return _raised(equation, radical, other, int(size))


def separate_roots(equation: Equation) -> Candidates | None:
    """Several roots, or a root with a factor: put every term with the first of them on one side."""
    # A root that holds another goes first, or the inner one would keep coming back.
    for part in sorted(equation.mask.parts, key=lambda part: not contains(children(part)[0], "sqrt")):
        letter = equation.mask.value(part)
        if is_a(part, "sqrt") and equation.gap.is_polynomial(equation.letter, *equation.mask.letters()):
            gap = _without_squares(equation, equation.gap)
            coefficient, rest = gap.coeff(letter), -gap.coeff(letter, 0)
            if coefficient == 0:
                return equation.then(equation.mask.tree(gap), ZERO, _MULTIPLY_OUT)
            sign = -1 if coefficient.could_extract_minus_sign() else 1
            left, right = equation.mask.tree(sign * coefficient * letter), equation.mask.tree(sign * rest)
            equation.working.restate(equation.node, equal(left, right), _ONE_ROOT_ALONE)
            return _raised(equation, left, right, 2)
    return None


def _raised(equation: Equation, left: Node, right: Node, index: int) -> Candidates:
    mask = equation.mask
    shown = [children(side)[0] if _index_of(side) == index else power(side, number(index)) for side in (left, right)]
    equation.working.state(equal(*shown), _SQUARE if index == 2 else _RAISE.about(number(index)))
    sides = [
        children(side)[0]
        if _index_of(side) == index
        else mask.tree(_without_squares(equation, sympy.expand(mask.value(side) ** index)))
        for side in (left, right)
    ]
    found = equation.now(equal(*shown)).then(sides[0], sides[1], _MULTIPLY_OUT)
    if found.identity:
        # The two sides can then differ only in sign, which changes where one of them is zero.
        found |= equation.now(equal(sides[0], ZERO), equation.working.aside()).solve()
    return replace(found, suspect=True)


def _index_of(node: Node) -> Fraction | None:
    return as_fraction((*node.arguments, TWO)[1]) if is_a(node, "sqrt", "root") else None


def _without_squares(equation: Equation, value: sympy.Expr) -> sympy.Expr:
    """The value with each squared square root replaced by what is under it."""
    for part in equation.mask.parts:
        letter = equation.mask.value(part)
        if is_a(part, "sqrt") and value.is_polynomial(letter):
            inside = equation.mask.value(part.arguments[0])
            terms = sympy.Poly(value, letter).terms()
            value = sympy.expand(sum(c * inside ** (n // 2) * letter ** (n % 2) for (n,), c in terms))
    return value
