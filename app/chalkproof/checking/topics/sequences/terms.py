"""Builds the terms of sequences one from another, and sums by adding them."""

from dataclasses import dataclass, field
from fractions import Fraction

from chalkproof.checking.findings import cannot_tell
from chalkproof.checking.refusals import terms_not_buildable
from chalkproof.checking.search.systems import solutions
from chalkproof.checking.topics.operators import integer
from chalkproof.checking.topics.sequences.series import term_by_term
from chalkproof.maths import precise
from chalkproof.maths.errors import UndefinedError
from chalkproof.maths.numeric import Value, evaluate, holds
from chalkproof.maths.size import digits_of
from chalkproof.maths.topics.sequences.description import Description, N, first_term, unclear
from chalkproof.maths.topics.sequences.terms import name_of, position_of, term_at, terms_in
from chalkproof.maths.tree import (
    ONE,
    Apply,
    Node,
    Symbol,
    apply,
    children,
    contains,
    difference,
    is_a,
    number,
    substitute,
    symbols,
)

_MOST_TERMS = 5000
_MOST_EXACT_DIGITS = 1500


@dataclass
class Terms:
    """A term that a rule gives stays a letter, such as a_5, whose value or equation is kept here."""

    description: Description
    values: dict[str, Value] = field(default_factory=dict)
    equations: list[Node] = field(default_factory=list)
    _reached: dict[str, int] = field(default_factory=dict)

    def spelt_out(self, node: Node) -> Node:
        """The tree with no sum, and no term but those letters and first terms."""
        if is_a(node, "sum", "product"):
            body, counter, first, last = node.arguments
            if node.operator == "sum" and first == ONE and name_of(body) and position_of(body) == counter:
                return self._total(name_of(body), last)
            if (written := term_by_term(node)) == node:
                raise _open_position()
            return self.spelt_out(written)
        if (name := name_of(node)) in self.description.sums:
            return self._total(self.description.sums[name], position_of(node))
        if name in self.description.names:
            return self._term(name, position_of(node))
        return (
            Apply(node.operator, tuple(map(self.spelt_out, node.arguments)), node.style)
            if isinstance(node, Apply)
            else node
        )

    def _term(self, name: str, position: Node) -> Node:
        if not symbols(position) and integer(position) < 1:
            raise UndefinedError("UNDEFINED", unclear().words)
        if name in self.description.formulas:
            return self.spelt_out(substitute(self.description.formulas[name], {N.name: position}))
        if name in self.description.progressions:
            kind, step = self.description.progressions[name]
            steps = difference(position, ONE) if symbols(position) else number(integer(position) - 1)
            if steps == number(0):
                return first_term(name)
            if kind == "arithmetic":
                return apply("add", first_term(name), apply("multiply", steps, step))
            return apply("multiply", first_term(name), apply("power", step, steps))
        if symbols(position) or integer(position) > _MOST_TERMS:
            raise _open_position()
        while self._reached.get(name, 0) < integer(position):
            self._reached[name] = self._reached.get(name, 0) + 1
            self._build(name, self._reached[name])
        return term_at(name, integer(position))

    def _total(self, name: str, count: Node) -> Node:
        kind, step = self.description.progressions.get(name, ("", ONE))
        if contains(count, "infinity") and kind == "geometric":
            return apply("divide", first_term(name), difference(ONE, step))
        if symbols(count) and kind == "arithmetic":
            ends = apply("add", first_term(name), self._term(name, count))
            return apply("divide", apply("multiply", count, ends), number(2))
        if symbols(count) or contains(count, "infinity") or integer(count) > _MOST_TERMS:
            raise _open_position()
        terms = (self.spelt_out(term_at(name, place)) for place in range(1, integer(count) + 1))
        return Apply("add", (number(0), *terms))

    def _build(self, name: str, position: int) -> None:
        rule, term = self.description.recurrences.get(name), term_at(name, position)
        if rule is None:
            raise unclear()
        places = [position_of(each) for each in terms_in(rule.claim, self.description.names)]
        ahead = max(integer(substitute(place, {N.name: number(0)})) for place in places if symbols(place))
        if any(integer(substitute(place, {N.name: ONE})) > ahead + 1 for place in places if symbols(place)):
            raise unclear()
        facts = [fact for fact in self.description.facts if is_a(fact, "equal") and fact.arguments[0] == term]
        seeds = [fact for fact in facts if not symbols(children(fact)[1])]
        if position - ahead < rule.start:
            self.values |= {symbols(term)[0]: evaluate(children(seed)[1]) for seed in seeds[:1]}
            return
        equation = self.spelt_out(substitute(rule.claim, {N.name: number(position - ahead)}))
        own = (
            bound for bound in self.description.bounds if terms_in(bound, self.description.names) == [term_at(name, N)]
        )
        bounds = [self.spelt_out(substitute(bound, {N.name: number(position)})) for bound in own]
        if [letter for letter in symbols(equation) if letter not in self.values] != list(symbols(term)):
            self.equations += [equation, *bounds]
            return
        self.values[symbols(term)[0]] = self._solved(equation, symbols(term)[0], [*bounds, *seeds])

    def _solved(self, equation: Node, letter: str, limits: list[Node]) -> Value:
        known = {name: self.values[name] for name in symbols(equation) if name != letter}
        left, right = children(equation)
        if left == Symbol(letter) and letter not in symbols(right):
            found = [evaluate(right, known)]
        else:
            found = [solution[letter] for solution in solutions([equation], [letter], known)]
        found = [value for value in found if len(found) == 1 or all(holds(limit, {letter: value}) for limit in limits)]
        if len(found) != 1:
            raise cannot_tell("The rule does not fix the next term.", "递推关系不能唯一确定下一项。")
        is_long = isinstance(found[0], Fraction) and digits_of(found[0]) > _MOST_EXACT_DIGITS
        return precise.inexact(found[0]) if is_long else found[0]


def _open_position() -> Exception:
    return terms_not_buildable()
