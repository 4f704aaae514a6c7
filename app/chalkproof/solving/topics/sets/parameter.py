"""The values of a letter for which claims about sets hold."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import sympy

from chalkproof.maths.claims import every
from chalkproof.maths.domain import restrictions
from chalkproof.maths.errors import UndefinedError
from chalkproof.maths.operators import INEQUALITIES, INTERVALS
from chalkproof.maths.symbolic import symbol
from chalkproof.maths.topics.sets import is_stepwise
from chalkproof.maths.tree import Node, Symbol, children, is_a, substitute, symbols, walk
from chalkproof.solving.errors import no_method
from chalkproof.solving.regions import region_claim, region_where
from chalkproof.solving.topics.sets.values import Sets
from chalkproof.solving.trees import maths, minus
from chalkproof.solving.values import ascending, is_real, simplest, value_of
from chalkproof.solving.working import Reason, Working
from chalkproof.system.language import Words

_CRITICAL = Reason("Find where ends or members of the sets meet", "找出端点或元素重合的临界值", key=True)
_TEST = Reason(
    "Test those values and the ranges between them",
    "逐一检验临界值及各区间",
    Words("Remember the empty set, and that the members of a set must differ.", "不要遗漏空集，并注意元素的互异性。"),
    key=True,
)
_MEMBER = Symbol("@member")


def values_allowed(letter: str, claims: Sequence[Node], sets: Sequence[Node], working: Working) -> sympy.Set:
    """`sets` are all that the question names, written out as the claims are."""
    critical = _critical_values(letter, [*claims, *sets])
    if critical:
        listed = maths(*map(working.tree, critical))
        name = maths(Symbol(letter))
        working.say(Words(f"The critical values of {name} are {listed}", f"{name} 的临界值为 {listed}"), _CRITICAL)

    def is_allowed(value: sympy.Expr) -> bool:
        at, rough = {letter: working.tree(value)}, Sets({}, working.aside())
        try:
            listed = (substitute(each, at) for each in sets if letter in symbols(each))
            return all(map(rough.is_well_formed, listed)) and rough.is_true(substitute(every(*claims), at))
        except UndefinedError:
            return False

    region = region_where(critical, is_allowed)
    working.state(region_claim(letter, region, working.style), _TEST, lead="therefore")
    return region


def _critical_values(letter: str, nodes: Sequence[Node]) -> list[sympy.Expr]:
    member, parameter = symbol(_MEMBER.name), symbol(letter)
    edges = [sympy.numer(sympy.together(value_of(edge))) for node in nodes for edge in _edges(node, letter)]
    edges = list(dict.fromkeys(branch for edge in edges for branch in _without_moduli(edge)))
    moving = [edge for edge in edges if edge.has(member) and edge.has(parameter)]
    if not all(edge.is_polynomial(member) for edge in moving):
        raise no_method(maths(*nodes))
    fixed = [root for edge in edges if edge.free_symbols == {member} for root in _roots(edge, member, nodes)]
    factors = [factor for edge in moving for factor in _factors(edge, member)]
    changes = [
        *(edge for edge in edges if not edge.has(member)),
        *(edge.subs(member, root) for edge in moving for root in fixed),
        *(sympy.LC(edge, member) for edge in moving),
        *(sympy.discriminant(factor, member) for factor in factors),
        *(sympy.resultant(first, second, member) for first, second in combinations(factors, 2)),
    ]
    return ascending(root for change in changes if change.has(parameter) for root in _roots(change, parameter, nodes))


def _factors(edge: sympy.Expr, member: sympy.Symbol) -> list[sympy.Expr]:
    return [factor.as_base_exp()[0] for factor in sympy.Mul.make_args(sympy.factor(edge)) if factor.has(member)]


def _without_moduli(edge: sympy.Expr) -> list[sympy.Expr]:
    modulus = min(edge.atoms(sympy.Abs), key=sympy.default_sort_key, default=None)
    if modulus is None:
        return [edge]
    inside = modulus.args[0]
    return [
        b for case in (inside, edge.subs(modulus, inside), edge.subs(modulus, -inside)) for b in _without_moduli(case)
    ]


def _roots(formula: sympy.Expr, letter: sympy.Symbol, nodes: Sequence[Node]) -> list[sympy.Expr]:
    roots = [simplest(root) for root in sympy.solve(formula, letter)]
    if formula.has(sympy.sin, sympy.cos, sympy.tan) or not all(root.is_number for root in roots):
        raise no_method(maths(*nodes))
    return [root for root in roots if is_real(root)]


def _edges(node: Node, letter: str) -> Iterator[Node]:
    """Formulas in a member and the letter, such that a claim can change only where one of them is zero."""
    if is_a(node, "set_builder"):
        condition = substitute(node.arguments[0], {symbols(node.arguments[1])[0]: _MEMBER})
        if is_stepwise(condition):
            raise no_method(maths(node))
        yield from _edges(condition, letter)
        return
    if is_a(node, "set", *INTERVALS, "in", "not_in"):
        ends = node.arguments[:1] if node.operator in ("in", "not_in") else node.arguments
        yield from (minus(_MEMBER, end) for end in ends if not any(is_a(part, "infinity") for part in walk(end)))
    elif is_a(node, "equal", "not_equal", *INEQUALITIES) and _is_of_numbers(node):
        yield minus(*node.arguments)
    yield from (minus(*children(need)) for need in restrictions(node) if set(symbols(need)) <= {letter, _MEMBER.name})
    for part in children(node):
        yield from _edges(part, letter)


def _is_of_numbers(claim: Node) -> bool:
    return not any(is_a(inner, "set", "set_builder", "reals", "empty_set", *INTERVALS) for inner in walk(claim))
