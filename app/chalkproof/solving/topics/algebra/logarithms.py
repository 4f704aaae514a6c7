"""Expanding one logarithm into several, and condensing several into one."""

import sympy

from chalkproof.maths.tree import ONE, TWO, Apply, Node, apply, contains, is_a, number, replaced, symbols, walk
from chalkproof.solving.reasons import SIMPLIFY
from chalkproof.solving.rewriting.functions import base_of, with_argument
from chalkproof.solving.rewriting.rule import LOGARITHMS, Piece
from chalkproof.solving.tasks.part import Part, Result
from chalkproof.solving.trees import (
    add,
    as_fraction,
    divide,
    factors_of,
    multiply,
    negate,
    power,
    root,
    signed,
    terms_of,
    times,
    with_sign,
)
from chalkproof.solving.values import simplest
from chalkproof.solving.working import Reason, Stage, Working

_PRODUCT = Reason("The logarithm of a product is a sum, and of a quotient a difference", "积、商的对数", key=True)
_POWER = Reason("The logarithm of a power: the index is a factor", "幂的对数", key=True)
_VALUES = Reason("Work out the logarithms that have exact values", "求出能算出的对数值")


def expanded_logarithms(part: Part) -> list[Result] | None:
    if part.task != "expand" or not all(contains(target, *LOGARITHMS) for target in part.targets):
        return None
    results = []
    for target in part.targets:
        node, working = target, part.working
        while (stage := _one_law(node)) is not None:
            working.rewrite(target, [stage])
            node = stage.node
        terms = [_exact(term, working) for term in _multiplied_out(node, sympy.S.One, working)]
        constant = sum(working.value(term) for term in terms if as_fraction(term) is not None)
        first = next((place for place, term in enumerate(terms) if as_fraction(term) is not None), 0)
        kept = [term for term in terms if as_fraction(term) is None]
        node = add(*kept[:first], working.tree(sympy.S.One * constant), *kept[first:])
        working.rewrite(target, [Stage(node, _VALUES if len(kept) < len(terms) else SIMPLIFY)])
        results.append(Result(None, node, (working.value(node),)))
    return results


def _one_law(node: Node) -> Stage | None:
    for law, reason in ((_of_product, _PRODUCT), (_of_power, _POWER)):
        if (after := replaced(node, law)) != node:
            return Stage(add(*terms_of(after)), reason)
    return None


def _of_product(node: Node) -> Node | None:
    if not is_a(node, *LOGARITHMS) or not is_a(inside := node.arguments[0], "multiply", "divide"):
        return None
    top, bottom = inside.arguments if inside.operator == "divide" else (inside, ONE)
    above, below = ([with_argument(node, part) for part in factors_of(side) if part != ONE] for side in (top, bottom))
    return add(*above, *map(negate, below))


def _of_power(node: Node) -> Node | None:
    if not is_a(node, *LOGARITHMS) or not is_a(inside := node.arguments[0], "power", "sqrt", "root"):
        return None
    base, size = (*inside.arguments, TWO)[:2]
    return multiply(size if inside.operator == "power" else divide(ONE, size), with_argument(node, base))


def _multiplied_out(node: Node, outside: sympy.Expr, working: Working) -> list[Node]:
    """Each logarithm with its whole coefficient in front."""
    return [multiply(working.tree(coefficient), rest) for coefficient, rest in _terms(node, outside, working)]


def _terms(node: Node, outside: sympy.Expr, working: Working) -> list[tuple[sympy.Expr, Node]]:
    negative, size = signed(node)
    outside = -outside if negative else outside
    if is_a(size, "add"):
        return [found for term in size.arguments for found in _terms(term, outside, working)]
    if is_a(size, "divide") and not contains(size.arguments[1], *LOGARITHMS):
        return _terms(size.arguments[0], outside / working.value(size.arguments[1]), working)
    holders = [factor for factor in factors_of(size) if contains(factor, *LOGARITHMS)]
    others = [working.value(factor) for factor in factors_of(size) if factor not in holders]
    if len(holders) == 1 and others:
        return _terms(holders[0], outside * sympy.Mul(*others), working)
    return [(outside, size)] if holders else [(outside * working.value(size), ONE)]


def _exact(term: Node, working: Working) -> Node:
    if any(symbols(part) for part in walk(term) if is_a(part, *LOGARITHMS)):
        return term
    value = simplest(working.value(term))
    return term if value.has(sympy.log) else working.tree(value)


def condensing_stages(target: Node, working: Working) -> list[Stage] | None:
    terms = _terms(target, sympy.S.One, working)
    logarithms = [rest for _, rest in terms if is_a(rest, *LOGARITHMS)]
    if len({base_of(found) for found in logarithms}) != 1 or not all(size.is_Rational for size, _ in terms):
        return None
    if any(rest != ONE and rest not in logarithms for _, rest in terms):
        return None
    one, raised = logarithms[0], list[tuple[bool, Node]]()
    for size, rest in terms:
        inside = power(rest.arguments[0] if isinstance(rest, Apply) else base_of(one), number(abs(size.p)))
        raised.append((bool(size < 0), inside if size.q == 1 else root(inside, size.q)))
    above, below = ([inside for negative, inside in raised if negative == side] for side in (False, True))
    product = multiply if all(symbols(inside) for _, inside in raised[1:]) else times
    whole = divide(product(*above or [ONE]), product(*below or [ONE]))
    stages = [Stage(add(*(with_sign(sign, with_argument(one, inside)) for sign, inside in raised)), _POWER)]
    stages.append(Stage(with_argument(one, whole), _PRODUCT))
    if not contains(whole, "add"):
        stages.append(Stage(with_argument(one, Piece(apply("multiply", whole, ONE), working).result), SIMPLIFY))
    return stages
