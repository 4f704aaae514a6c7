"""Coefficients, by the binomial theorem where there is a power of a binomial."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

import sympy

from chalkproof.maths.claims import equal
from chalkproof.maths.symbolic import symbol
from chalkproof.maths.topics.expansions import OF_AN_EXPANSION, unknown_exponents, variables, with_value
from chalkproof.maths.tree import (
    ONE,
    TWO,
    ZERO,
    Apply,
    Node,
    Symbol,
    apply,
    children,
    contains,
    flatten,
    is_a,
    number,
    substitute,
    symbols,
    walk,
)
from chalkproof.solving.errors import no_method
from chalkproof.solving.tasks.conditions import solve_for
from chalkproof.solving.tasks.part import Part
from chalkproof.solving.topics.operators import whole, working_out
from chalkproof.solving.trees import add, divide, maths, minus, power, times
from chalkproof.solving.working import Reason, Working
from chalkproof.system.language import Words

_GENERAL = Reason(
    "Write the general term of the binomial expansion",
    "二项展开式的通项公式",
    Words("Raise each term whole, with its sign and its number.", "各项的符号和系数要一同乘方。"),
    key=True,
)
_PICK = Reason("Pick the terms with the power asked for", "找出符合要求的项", key=True)
_EXPAND = Reason("Multiply out", "展开", key=True)
_ASSIGN = Reason("Put a number for the letter", "赋值法", key=True)
_HIGHEST_POWER = 200
_MOST_CHOICES = 20_000
_R = Symbol("r")


class _Term(NamedTuple):
    """One term of an expansion: its coefficient as it is first written, and the power of each letter."""

    factors: tuple[Node, ...]
    powers: tuple[sympy.Expr, ...]


def _split(value: sympy.Expr, letters: tuple[str, ...]) -> tuple[sympy.Expr, tuple[sympy.Expr, ...]]:
    positive = {symbol(name): sympy.Symbol(name, positive=True) for name in letters}
    size, rest = sympy.powsimp(value.xreplace(positive)).as_independent(*positive.values(), as_Add=False)
    exponents = rest.as_powers_dict()
    if not set(exponents) <= {*positive.values(), 1}:
        raise no_method(", ".join(map(maths, map(Symbol, letters))))
    return size, tuple(sympy.S(exponents.get(letter, 0)) for letter in positive.values())


def _multiplied_out(node: Node, letters: tuple[str, ...], working: Working) -> list[_Term]:
    positive = {symbol(name): sympy.Symbol(name, positive=True) for name in letters}
    expanded = sympy.expand(working.value(node).xreplace(positive))
    terms = (_split(term, letters) for term in sympy.Add.make_args(expanded))
    return [_Term((working.tree(size),), powers) for size, powers in terms]


def _terms(factor: Node, letters: tuple[str, ...], working: Working, most: int) -> Iterator[_Term]:
    base, exponent = children(factor) if is_a(factor, "power") else (factor, ONE)
    if not is_a(base, "add") or exponent == ONE:
        yield from _multiplied_out(factor, letters, working)
        return
    count = most if symbols(exponent) else whole(exponent)
    if not 0 <= count <= _HIGHEST_POWER or (symbols(exponent) and len(base.arguments) > 2):
        raise no_method(maths(factor))
    first, second = add(*base.arguments[:-1]), base.arguments[-1]
    general = times(apply("binomial", exponent, _R), power(first, minus(exponent, _R)), power(second, _R))
    en, zh = f"The general term of {maths(factor)} is {maths(general)}", f"{maths(factor)} 的通项为 {maths(general)}"
    if Words(en, zh) not in (line.content for line in working.lines):
        working.say(Words(en, zh), _GENERAL)
    size, powers = _split(working.value(second), letters)
    for r in range(count + 1):
        rest = working.tree(working.value(minus(exponent, number(r))))
        if is_a(first, "add"):
            inner = list(_terms(power(first, rest), letters, working.aside(), most))
        else:
            own, own_powers = _split(working.value(first), letters)
            inner = [_Term(_raised(working.tree(own), rest), tuple(each * working.value(rest) for each in own_powers))]
        for term in inner:
            factors = (apply("binomial", exponent, number(r)), *term.factors, *_raised(working.tree(size), number(r)))
            yield _Term(factors, tuple(a + r * b for a, b in zip(term.powers, powers, strict=True)))


def _raised(base: Node, exponent: Node) -> tuple[Node, ...]:
    return () if base == ONE or exponent == ZERO else (power(base, exponent),)


def _coefficient(node: Apply, working: Working) -> Node:
    expression, monomial = node.arguments
    letters = variables(expression, monomial)
    size, wanted = _split(working.value(monomial), letters)
    if size != 1:
        raise no_method(maths(monomial))
    if not any(is_a(inner, "power") and is_a(inner.arguments[0], "add") for inner in walk(expression)):
        working.state(equal(expression, working.tree(sympy.expand(working.value(expression)))), _EXPAND)
    picked = []
    for summand in flatten(expression, "add"):
        factors = (
            [number(-1), *flatten(summand.arguments[0], "multiply")]
            if is_a(summand, "negate")
            else flatten(summand, "multiply")
        )
        columns = [list(_terms(factor, letters, working, int(sum(map(abs, wanted))) * 6)) for factor in factors]
        if sympy.prod(map(len, columns)) > _MOST_CHOICES or any(
            p.free_symbols for c in columns for t in c for p in t.powers
        ):
            raise no_method(maths(expression))
        for choice in product(*columns):
            if tuple(map(sum, zip(*(term.powers for term in choice), strict=True))) == wanted:
                picked.append(times(*[factor for term in choice for factor in term.factors if factor != ONE] or [ONE]))
    found = add(*picked)
    en, zh = (
        (f"The coefficient of {maths(monomial)}", f"{maths(monomial)} 的系数")
        if any(wanted)
        else ("The constant term", "常数项")
    )
    working.say(Words(f"{en} is {maths(found)}", f"{zh}为 {maths(found)}"), _PICK, lead="therefore")
    return found


def _sum_of_coefficients(node: Apply, working: Working) -> Node:
    (expression,) = node.arguments
    letters = variables(expression)
    up, down = (substitute(expression, dict.fromkeys(letters, number(value))) for value in (1, -1))
    at = maths(*(equal(Symbol(letter), ONE) for letter in letters))
    working.say(
        Words(f"With {at} the coefficients add up to {maths(up)}", f"令 {at}，得各项系数之和为 {maths(up)}"), _ASSIGN
    )
    if node.operator == "coefficient_sum":
        return up
    at = maths(equal(Symbol(letters[0]), number(-1)))
    working.say(
        Words(f"With {at} the odd powers change sign: {maths(down)}", f"令 {at}，奇次项变号，得 {maths(down)}"), _ASSIGN
    )
    return divide(minus(up, down) if node.operator == "odd_coefficient_sum" else add(up, down), TWO)


def _term(node: Apply, working: Working) -> Node:
    expression, place = node.arguments
    if not is_a(expression, "power") or len(pair := flatten(expression.arguments[0], "add")) != 2:
        raise no_method(maths(expression))
    count, r = whole(expression.arguments[1]), whole(place) - 1
    if not 0 <= r <= count:
        raise no_method(maths(expression))
    found = times(
        apply("binomial", number(count), number(r)), *_raised(pair[0], number(count - r)), *_raised(pair[1], number(r))
    )
    at = maths(equal(_R, number(r)))
    working.say(Words(f"With {at} the term is {maths(found)}", f"取 {at}，该项为 {maths(found)}"), _GENERAL)
    return working.tree(working.value(found))


def _choices(node: Apply, working: Working) -> Node:
    """C(n, 2) as the polynomial that it is."""
    total, chosen = node.arguments
    if not symbols(total) or symbols(chosen) or not 0 <= whole(chosen) <= _HIGHEST_POWER:
        return node
    value = sympy.ff(working.value(total), whole(chosen)).expand(func=True)
    return working.tree(sympy.factor(value / sympy.factorial(whole(chosen)) if node.operator == "binomial" else value))


_work_out = working_out(
    {
        "coefficient": _coefficient,
        "expansion_term": _term,
        **dict.fromkeys(("coefficient_sum", "odd_coefficient_sum", "even_coefficient_sum"), _sum_of_coefficients),
    }
)


def work_out_expansions(part: Part) -> Part:
    """An exponent that the other givens fix is found first."""
    part = _with_choices_written_out(part)
    for letter in unknown_exponents(part.setting):
        givens = [
            given for given in part.conditions if symbols(given) == (letter,) and not contains(given, *OF_AN_EXPANSION)
        ]
        if any(is_a(given, "equal") for given in givens) and Symbol(letter) not in part.targets:
            values = [v for v in solve_for(letter, givens, part.working).values if v.is_Integer and v > 0]
            if len(values) == 1:
                rest = replace(
                    part.setting, conditions=tuple(given for given in part.conditions if given not in givens)
                )
                return part.becoming(with_value(rest, letter, number(int(values[0]))))
    return _work_out(part)


def _with_choices_written_out(part: Part) -> Part:
    """In an equation, a number of choices from n needs n to be a whole number, and large enough."""
    own = [inner for given in part.conditions for inner in walk(given) if is_a(inner, "binomial", "permutations")]
    open_ones = [each for each in own if symbols(each.arguments[0]) and not symbols(each.arguments[1])]
    if not open_ones:
        return part
    needs = [apply("greater_equal", *each.arguments) for each in open_ones]
    needs += [apply("in", Symbol(name), apply("integers")) for name in symbols(*open_ones)]
    plain = working_out({"binomial": _choices, "permutations": _choices})(part)
    for before, after in zip(part.conditions, plain.conditions, strict=True):
        part.working.restate(before, after, Reason("Write out the number of choices", "组合数（排列数）公式", key=True))
    return replace(plain, conditions=(*plain.conditions, *dict.fromkeys(needs)))
