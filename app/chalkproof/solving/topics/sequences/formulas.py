"""Puts formulas or values in place of the terms of sequences."""

from dataclasses import dataclass, field
from fractions import Fraction

import sympy

from chalkproof.maths.claims import equal
from chalkproof.maths.topics.sequences.description import Description, N, first_term, unclear
from chalkproof.maths.topics.sequences.terms import name_of, position_of, term_at
from chalkproof.maths.tree import (
    ONE,
    TWO,
    Apply,
    Node,
    Symbol,
    apply,
    contains,
    is_a,
    number,
    replaced,
    substitute,
    symbols,
    walk,
)
from chalkproof.solving.errors import unsolved
from chalkproof.solving.printing import decimal
from chalkproof.solving.topics.operators import whole
from chalkproof.solving.topics.sequences.patterns import POSITION, geometric_term
from chalkproof.solving.topics.sequences.recursion import Recursion
from chalkproof.solving.trees import add, divide, maths, minus, multiply, power, times
from chalkproof.solving.values import simplest
from chalkproof.solving.working import Reason, Working

_GENERAL_TERM = Reason("Write the general term", "写出通项公式", key=True)
_MOST_WRITTEN_OUT = 12
_MOST_ITERATED = 200


@dataclass
class Formulas:
    description: Description
    working: Working
    recursions: dict[str, Recursion]
    # The first terms, differences and ratios that have been found.
    known: dict[str, Node] = field(default_factory=dict)
    _general: dict[str, tuple[sympy.Expr, int]] = field(default_factory=dict)

    def put_in(self, node: Node) -> Node:
        return substitute(replaced(node, self._plainer), self.known)

    def needs_values(self, node: Node) -> bool:
        """Whether the tree has more terms than can be written with letters for the first term and the step."""
        lengths = [inner.arguments[3] for inner in walk(node) if is_a(inner, "sum", "product")]
        totals = (
            inner for inner in walk(node) if self._kind(self.description.sums.get(name_of(inner), "")) == "geometric"
        )
        lengths += map(position_of, totals)
        return bool(self.description.positions(node)) or not all(map(_is_few, lengths))

    def _kind(self, name: str) -> str:
        return self.description.progressions[name].kind if name in self.description.progressions else ""

    def _plainer(self, node: Node) -> Node | None:
        if is_a(node, "sum", "product"):
            return self._series(node)
        name = name_of(node)
        if name not in self.description.names:
            return None
        position = self.working.tree(self.working.value(substitute(position_of(node), self.known)))
        if name in self.description.sums:
            return self._total(self.description.sums[name], position)
        return self._term(name, position)

    def _series(self, node: Apply) -> Node:
        body, counter, first, last = node.arguments
        is_own = is_a(body, "index") and position_of(body) == counter and name_of(body) not in self.description.sums
        if node.operator == "sum" and is_own and first == ONE and name_of(body) in self.description.names:
            return self._total(name_of(body), substitute(last, self.known))
        is_iterated = any(name_of(inner) in self.recursions for inner in walk(body))
        if not _is_few(last, _MOST_ITERATED if is_iterated else _MOST_WRITTEN_OUT):
            return Apply(node.operator, (self.put_in(body), counter, first, last))
        terms = (
            self.put_in(substitute(body, {symbols(counter)[0]: number(at)}))
            for at in range(whole(first), whole(last) + 1)
        )
        return (add if node.operator == "sum" else times)(*terms)

    def _term(self, name: str, position: Node) -> Node:
        if name in self.recursions:
            return self._by_rule(name, position, of_sums=False)
        if name in self.description.formulas:
            return self.put_in(substitute(self.description.formulas[name], {N.name: position}))
        if name not in self.description.progressions:
            raise unclear()
        kind, step = self.description.progressions[name]
        first, steps = first_term(name), self.working.tree(self.working.value(minus(position, ONE)))
        if symbols(position) and {symbols(first)[0], step.name} <= set(self.known):
            return self._at(self._found_formula(name), position)
        if steps == number(0):
            return first
        return add(first, multiply(steps, step)) if kind == "arithmetic" else multiply(first, power(step, steps))

    def _found_formula(self, name: str) -> sympy.Expr:
        if name not in self._general:
            kind, step = self.description.progressions[name]
            first, size = (self.working.value(substitute(node, self.known)) for node in (first_term(name), step))
            formula = (
                sympy.expand(first + (POSITION - 1) * size) if kind == "arithmetic" else geometric_term(first, size, 1)
            )
            self.working.state(equal(term_at(name, N), self.working.tree(formula)), _GENERAL_TERM, lead="therefore")
            self._general[name] = formula, 1
        return self._general[name][0]

    def _total(self, name: str, count: Node) -> Node:
        if name in self.recursions and not contains(count, "infinity"):
            return self._by_rule(name, count, of_sums=True)
        first, counter = first_term(name), Symbol("j")
        if self._kind(name) == "arithmetic" and not contains(count, "infinity"):
            pairs = self.working.value(divide(multiply(count, minus(count, ONE)), TWO))
            return add(
                multiply(count, first), multiply(self.working.tree(pairs), self.description.progressions[name].step)
            )
        if self._kind(name) == "geometric" and contains(count, "infinity"):
            return divide(first, minus(ONE, self.description.progressions[name].step))
        if _is_few(count) and not self.known:
            return add(*(self._term(name, number(at)) for at in range(1, whole(count) + 1)))
        return apply("sum", self.put_in(term_at(name, counter)), counter, ONE, count)

    def _by_rule(self, name: str, position: Node, *, of_sums: bool) -> Node:
        recursion = self.recursions[name]
        if not symbols(position):
            value = (recursion.total if of_sums else recursion.term)(whole(position))
            return decimal(Fraction(str(value)), 40) if value.is_Float else self.working.tree(value)
        key = f"{name}{'+' * of_sums}"
        if key not in self._general:
            self._general[key] = recursion.formula(of_sums)
        formula, start = self._general[key]
        if start == 1:
            return self._at(formula, position)
        if position != N:
            raise unsolved(
                f"The first term of {maths(Symbol(name))} does not follow the pattern.",
                f"数列 {maths(Symbol(name))} 的首项不符合通项公式。",
            )
        first = self.working.tree(recursion.term(1))
        return apply("piecewise", first, equal(N, ONE), self._at(formula, N), apply("greater_equal", N, TWO))

    def _at(self, formula: sympy.Expr, position: Node) -> Node:
        value = formula.subs(POSITION, self.working.value(position))
        return self.working.tree(simplest(value) if value.is_polynomial() else value)


def _is_few(count: Node, most: int = _MOST_WRITTEN_OUT) -> bool:
    return not symbols(count) and not contains(count, "infinity") and whole(count) <= most
