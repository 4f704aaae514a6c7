"""Rewriting an expression in the shape that is asked for, such as a completed square or partial fractions."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction

import sympy

from chalkproof.maths.claims import equal, every
from chalkproof.maths.latex import to_latex
from chalkproof.maths.topics.algebra import in_index_form
from chalkproof.maths.tree import ONE, TWO, Node, Symbol, apply, is_a, joined, number, symbols, transform
from chalkproof.solving.errors import unsolved
from chalkproof.solving.masking import Mask
from chalkproof.solving.reasons import COMPLETE_THE_SQUARE
from chalkproof.solving.rewriting.factorise import factorising_stages
from chalkproof.solving.rewriting.polynomials import EXPAND
from chalkproof.solving.rewriting.simplify import simplifying_stages
from chalkproof.solving.tasks.part import Part, Result
from chalkproof.solving.topics.algebra.division import division_stages
from chalkproof.solving.topics.algebra.logarithms import condensing_stages
from chalkproof.solving.trees import (
    add,
    alike,
    as_fraction,
    base_and_exponent,
    divide,
    factors_of,
    maths,
    multiply,
    power,
    root,
    signed,
    with_sign,
)
from chalkproof.solving.values import factored, simplest
from chalkproof.solving.working import Reason, Stage, Working, in_words
from chalkproof.system.language import Words

_TAKE_OUT = Reason("Take the coefficient of the square out of the first two terms", "提取二次项系数", key=True)
_ADD_AND_TAKE = Reason(
    "Add and subtract the square of half the coefficient",
    "加上再减去一次项系数一半的平方",
    Words("What is subtracted is multiplied by the factor outside too.", "减去的数也要乘括号外的系数。"),
    key=True,
)
_ONE_FOR_EACH = Reason("One fraction for each factor of the denominator", "按分母的因式设出各分式", key=True)
_CLEAR = Reason("Clear the fractions", "去分母", key=True)
_NUMERATORS = Reason("Compare coefficients, and solve", "比较系数并求解", key=True)
_PUT_BACK = Reason("Put the numerators back", "代回各分式", key=True)
_AS_ROOT = Reason("The denominator of an index is a root", "分数指数幂化为根式", key=True)
_AS_INDEX = Reason("A root is a fractional index", "根式化为分数指数幂", key=True)
_REAL_ROOTS = Reason("Each real root gives a factor", "每个实数根对应一个一次因式", key=True)
_DEFINITION = Reason(r"$\log_a b = c$ says the same as $a^c = b$", r"$\log_a b = c$ 即 $a^c = b$", key=True)
_AS_IT_STANDS = Reason("It is in that form already", "已是所要求的形式")


def in_shape(part: Part) -> list[Result] | None:
    shape = next((_SHAPES[demand.operator] for demand in part.form if is_a(demand, *_SHAPES)), None)
    if shape is None or part.task not in ("simplify", "expand", "factorise"):
        return None
    results = []
    for target in part.targets:
        stages = shape(target, part.working)
        if stages is None:
            stages = simplifying_stages(target, part.working)
        part.working.rewrite(target, stages)
        node = stages[-1].node if stages else target
        if node == target:
            part.working.say(Words(maths(node), maths(node)), _AS_IT_STANDS)
        results.append(Result(None, node, (part.working.value(node),)))
    return results


def converted(part: Part) -> list[Result] | None:
    """An equation about a power as one about a logarithm, or the other way round."""
    if len(part.targets) != 1 or not is_a(target := part.targets[0], "logarithmic_form", "exponential_form"):
        return None
    if (found := in_index_form(target.arguments[0])) is None:
        raise unsolved("The equation has no power or logarithm as one side.", "等式的两边都不是幂或对数。")
    base, index, value = found
    logarithm = apply("ln", value) if is_a(base, "e") else apply("log", value, base)
    answer = equal(logarithm, index) if is_a(target, "logarithmic_form") else equal(apply("power", base, index), value)
    part.working.say(Words(maths(answer), maths(answer)), _DEFINITION)
    return [Result(None, answer)]


def _main_letter(value: sympy.Expr) -> sympy.Symbol:
    if not value.free_symbols or not value.is_rational_function():
        raise unsolved("This needs a polynomial, or a quotient of two.", "此方法只适用于多项式或分式。")
    top = sympy.Mul(*sympy.fraction(sympy.together(value)))
    return max(value.free_symbols, key=lambda letter: (sympy.degree(top, letter), letter.name == "x", letter.name))


def _completed_square(target: Node, working: Working) -> list[Stage]:
    value, tree = sympy.expand(working.value(target)), working.tree
    letter = _main_letter(value)
    if not value.is_polynomial(letter) or sympy.degree(value, letter) != 2:
        raise unsolved(f"{maths(target)} is not a quadratic.", f"{maths(target)} 不是二次式。")
    a, b, c = sympy.Poly(value, letter).all_coeffs()
    half, inside = simplest(b / (2 * a)), tree(sympy.expand(letter**2 + b / a * letter))
    stages = [] if alike(target, tree(value)) else [Stage(tree(value), EXPAND)]
    if b == 0:
        return stages
    if a != 1:
        stages.append(Stage(add(multiply(tree(a), inside), tree(c)), _TAKE_OUT))
    padded = add(inside, tree(half**2), tree(-(half**2)))
    square = multiply(tree(a), power(add(tree(letter), tree(half)), TWO))
    return [
        *stages,
        Stage(add(multiply(tree(a), padded), tree(c)), _ADD_AND_TAKE),
        Stage(add(square, tree(simplest(c - a * half**2))), COMPLETE_THE_SQUARE),
    ]


def _partial_fractions(target: Node, working: Working) -> list[Stage]:
    value, tree = working.value(target), working.tree
    letter = _main_letter(value)
    terms = sorted(
        map(sympy.fraction, map(sympy.factor, sympy.Add.make_args(sympy.apart(value, letter)))),
        key=lambda term: (
            term[1].has(letter),
            sympy.degree(term[1], letter),
            term[0].could_extract_minus_sign(),
            str(term[1]),
        ),
    )
    names = iter(name for name in "ABCDEFGHJKLMNPQRSTUVW" if name not in symbols(target))
    pattern: list[Node] = []
    numerators: list[tuple[Node, sympy.Expr, sympy.Expr]] = []
    for top, bottom in terms:
        below = bottom.as_coeff_Mul()[1]
        if not below.has(letter):
            pattern.append(tree(top / bottom))
            continue
        is_curved = int(sympy.degree(below.as_base_exp()[0], letter)) > 1
        slope = [multiply(Symbol(next(names, "Y")), tree(letter))] if is_curved else []
        unknown = add(*slope, Symbol(next(names, "Z")))
        pattern.append(divide(unknown, tree(below)))
        numerators.append((unknown, below, sympy.cancel(top * below / bottom)))
    line = f"${to_latex(target)} = {to_latex(add(*pattern))}$"
    working.say(Words(f"Let {line}", f"设 {line}"), _ONE_FOR_EACH)
    _find_numerators(numerators, working)
    fractions = (
        with_sign(negative, divide(size, tree(bottom)))
        for top, bottom in terms
        for negative, size in [signed(tree(top))]
    )
    return [Stage(add(*fractions), _PUT_BACK)]


def _find_numerators(numerators: Sequence[tuple[Node, sympy.Expr, sympy.Expr]], working: Working) -> None:
    """Each fraction comes as its numerator in letters, its denominator, and the value of that numerator."""
    if not numerators:
        return
    tree, common = working.tree, sympy.lcm_list([below for _, below, _ in numerators])
    shares = [(unknown, sympy.factor(common / below), top) for unknown, below, top in numerators]
    known = tree(sympy.expand(sum(top * share for _, share, top in shares)))
    cleared = equal(known, add(*(multiply(unknown, tree(share)) for unknown, share, _ in shares)))
    working.say(in_words(cleared), _CLEAR)
    working.say(in_words(every(*(equal(unknown, tree(top)) for unknown, _, top in shares))), _NUMERATORS)


def _as_radical(target: Node, _: Working) -> list[Stage]:
    def change(node: Node) -> Node:
        base, exponent = base_and_exponent(node)
        if not (size := as_fraction(exponent)) or size.denominator == 1:
            return node
        surd = root(power(base, number(abs(size.numerator))), size.denominator)
        return surd if size > 0 else divide(ONE, surd)

    return [Stage(transform(target, change), _AS_ROOT)]


def _as_index(target: Node, _: Working) -> list[Stage]:
    def change(node: Node) -> Node:
        if is_a(node, "sqrt", "root") and (index := as_fraction((*node.arguments, TWO)[1])):
            base, exponent = base_and_exponent(node.arguments[0])
            size = as_fraction(exponent)
            # √(x²) is not x, so an even power stays inside an even root.
            if size is None or (size % 2 == 0 and index % 2 == 0):
                base, size = node.arguments[0], Fraction(1)
            return power(base, number(size / index))
        if is_a(node, "power") and is_a(inner := node.arguments[0], "power"):
            first, second = as_fraction(inner.arguments[1]), as_fraction(node.arguments[1])
            if first and second and first.denominator > 1 and second.denominator == 1:
                return power(inner.arguments[0], number(first * second))
        return node

    return [Stage(transform(target, change), _AS_INDEX)]


def _real_factors(target: Node, working: Working) -> list[Stage]:
    stages = factorising_stages(target, Mask(target, lambda _: False, working))
    negative, size = signed(stages[-1].node if stages else target)
    factors: list[Node] = []
    for base, exponent in map(base_and_exponent, factors_of(size)):
        factors += [power(factor, exponent) for factor in _over_the_reals(base, working)]
    factors.sort(key=lambda factor: is_a(base_and_exponent(factor)[0], "add"))
    product = with_sign(negative, joined("multiply", factors))
    return stages if len(factors) == len(factors_of(size)) else [*stages, Stage(product, _REAL_ROOTS)]


def _linear_factors(target: Node, working: Working) -> list[Stage]:
    stages = _real_factors(target, working)
    for base, _ in map(base_and_exponent, factors_of(signed(stages[-1].node if stages else target)[1])):
        if is_a(base, "add") and sympy.degree(value := working.value(base), _main_letter(value)) > 1:
            raise unsolved(f"{maths(base)} has no real linear factors.", f"{maths(base)} 在实数范围内没有一次因式。")
    return stages


def _over_the_reals(factor: Node, working: Working) -> list[Node]:
    value = factored(working.value(factor))
    if not is_a(factor, "add") or sympy.degree(value, letter := _main_letter(value)) < 2:
        return [factor]
    if sympy.degree(value, letter) > 2:
        raise unsolved(f"{maths(factor)} has no factors that a school method finds.", f"无法继续分解 {maths(factor)}。")
    a, b, c = sympy.Poly(value, letter).all_coeffs()
    size = sympy.sqrt(sympy.factor(b**2 - 4 * a * c)).replace(sympy.Abs, lambda inside: inside)
    if size.has(sympy.I) or not size.is_polynomial(*value.free_symbols):
        return [factor]
    shifts = (working.tree(sympy.expand((b + side * size) / (2 * a))) for side in (1, -1))
    return [*([] if a == 1 else [working.tree(a)]), *(add(working.tree(letter), shift) for shift in shifts)]


# A shape gives None where the usual simplest form is what is meant.
_SHAPES: Mapping[str, Callable[[Node, Working], list[Stage] | None]] = {
    "completed_square": _completed_square,
    "partial_fractions": _partial_fractions,
    "with_remainder": division_stages,
    "single_logarithm": condensing_stages,
    "as_radical": _as_radical,
    "as_index": _as_index,
    "real_factors": _real_factors,
    "linear_factors": _linear_factors,
}
