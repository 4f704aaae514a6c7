"""The terms of sequences that are given by rules, one after another, and the formula that they follow."""

from dataclasses import dataclass, field
from functools import cached_property

import sympy

from chalkproof.maths.claims import equal
from chalkproof.maths.symbolic import symbol
from chalkproof.maths.topics.sequences.description import Description, N, Rule
from chalkproof.maths.topics.sequences.terms import name_of, position_of, term_at, terms_in
from chalkproof.maths.tree import Node, Symbol, apply, children, is_a, number, replaced, symbols
from chalkproof.solving.domain import holds
from chalkproof.solving.errors import UnsolvedError, unsolved
from chalkproof.solving.topics.sequences.patterns import POSITION, guesses
from chalkproof.solving.trees import maths, minus
from chalkproof.solving.values import simplest, value_of
from chalkproof.solving.working import Reason, Working
from chalkproof.system.language import Words

_NEXT = Reason("Apply the rule", "由递推关系逐项计算", key=True)
_FROM_SUMS = Reason(
    "Use the rule, with each sum as the one before plus the new term",
    "由前 n 项和与通项的关系逐项计算",
    Words("The first term is the first sum, and may not follow the pattern.", "首项等于 S₁，须单独检验。"),
    key=True,
)
_GUESS = Reason(
    "Spot the pattern, and confirm that it satisfies the rule", "归纳出通项公式，并代入递推关系验证", key=True
)
_PERIODIC = Reason("The terms repeat", "数列具有周期性", key=True)
_LONGEST_PERIOD = 8
_LONGEST_SEARCH = 12
_SHOWN = 6
_MOST_TERMS = 2500
_SEEN = 9
_MOST_BITS = 4000


@dataclass
class Recursion:
    """One sequence. Terms that no rule reaches stay as letters."""

    name: str
    rule: Rule
    description: Description
    working: Working
    # Whether terms that grow too long to be exact may be carried as decimals.
    may_round: bool
    terms: list[sympy.Expr] = field(default_factory=list)
    sums: list[sympy.Expr] = field(default_factory=lambda: [sympy.S.Zero])

    def __post_init__(self) -> None:
        self._parts = {term: symbol(f"@{at}") for at, term in enumerate(terms_in(self.rule.claim, self._names))}
        gap = replaced(
            minus(*children(self.rule.claim)),
            lambda node: Symbol(self._parts[node].name) if node in self._parts else None,
        )
        self._gap = value_of(gap)
        self._offsets = {term: value_of(position_of(term)) for term in self._parts}
        moving = [place - symbol(N.name) for place in self._offsets.values() if place.free_symbols]
        if not all(offset.is_Integer for offset in moving):
            raise self._refusal()
        self._ahead = int(max(moving))

    @property
    def _names(self) -> tuple[str, ...]:
        return (self.name, *(total for total, name in self.description.sums.items() if name == self.name))

    def term(self, position: int) -> sympy.Expr:
        if position > _LONGEST_SEARCH and (period := self._period):
            position = (position - 1) % period + 1
        return self._reached(position)

    @cached_property
    def _period(self) -> int | None:
        """A rule without n in it repeats for ever once its first terms have come round."""
        places = [int(place.subs(symbol(N.name), 0)) for place in self._offsets.values()]
        is_steady = symbol(N.name) not in self._gap.free_symbols and all(name_of(p) == self.name for p in self._parts)
        if (
            not is_steady
            or self.rule.start + min(places) != 1
            or not all(p.free_symbols for p in self._offsets.values())
        ):
            return None
        order = max(places) - min(places)
        for period in range(1, _LONGEST_PERIOD + 1):
            if all(self._reached(at) == self._reached(at + period) for at in range(1, order + 1)):
                claim = equal(term_at(self.name, apply("add", N, number(period))), term_at(self.name, N))
                self.working.state(claim, _PERIODIC, lead="therefore")
                return period
        return None

    def _reached(self, position: int) -> sympy.Expr:
        if not 0 < position <= _MOST_TERMS:
            raise self._refusal()
        while len(self.terms) < position:
            self._extend()
        return self.terms[position - 1]

    def total(self, position: int) -> sympy.Expr:
        if position:
            self._reached(position)
        return self.sums[position]

    def formula(self, of_sums: bool = False) -> tuple[sympy.Expr, int]:
        """The general term or sum, and the first position from which it holds."""
        value = self.total if of_sums else self.term
        for start in (1, 2):
            for guess in guesses([value(position) for position in range(start, start + _SEEN)], start):
                if self._obeys(guess, start, of_sums):
                    claim: Node = equal(term_at(self._names[-1] if of_sums else self.name, N), self.working.tree(guess))
                    if start > 1:
                        later = f"{maths(claim)} ({maths(apply('greater_equal', N, number(start)))})"
                        self.working.say(Words(later, later), _GUESS)
                    elif claim != self.rule.claim and (len(self._names) > 1 or not of_sums):
                        self.working.state(claim, _GUESS)
                    return guess, start
        raise self._refusal()

    def _obeys(self, guess: sympy.Expr, start: int, of_sums: bool) -> bool:
        """Whether the formula satisfies the rule for every n. As it gives the first terms, it then gives them all."""
        if of_sums:
            term, total = guess - guess.subs(POSITION, POSITION - 1), guess
        else:
            counter = sympy.Dummy(integer=True, positive=True)
            has_sums = any(name_of(part) != self.name for part in self._parts)
            rest = sympy.summation(guess.subs(POSITION, counter), (counter, start, POSITION)) if has_sums else 0
            term, total = guess, self.total(start - 1) + rest
        places = {part: place.subs(symbol(N.name), POSITION) for part, place in self._offsets.items()}
        values = {
            letter: (term if name_of(part) == self.name else total).subs(POSITION, places[part])
            if places[part].free_symbols
            else self._known(part, int(places[part]))
            for part, letter in self._parts.items()
        }
        gap = self._gap.xreplace({**values, symbol(N.name): POSITION})
        return bool(sympy.cancel(sympy.expand(gap)) == 0 or sympy.simplify(gap) == 0)

    def _known(self, part: Node, position: int) -> sympy.Expr:
        return self._reached(position) if name_of(part) == self.name else self.total(position)

    def _extend(self) -> None:
        position = len(self.terms) + 1
        written = term_at(self.name, position)
        given = (children(fact) for fact in self.description.facts if is_a(fact, "equal"))
        seed = next((value_of(value) for name, value in given if name == written and not symbols(value)), None)
        if position - self._ahead < self.rule.start:
            value = value_of(written) if seed is None else seed
        else:
            value = self._by_rule(position, seed)
            if position <= _SHOWN:
                self.working.state(
                    equal(written, self.working.tree(value)), _FROM_SUMS if len(self._names) > 1 else _NEXT
                )
        self.terms.append(value)
        self.sums.append(_tidy(self.sums[-1] + value))

    def _by_rule(self, position: int, seed: sympy.Expr | None) -> sympy.Expr:
        new, n = sympy.Dummy(real=True), sympy.Integer(position - self._ahead)
        values = {symbol(N.name): n}
        for part, letter in self._parts.items():
            at = int(self._offsets[part].xreplace(values))
            if at > position:
                raise self._refusal()
            values[letter] = (
                self._known(part, at) if at < position else new + int(name_of(part) != self.name) * self.sums[-1]
            )
        gap = sympy.numer(sympy.together(self._gap.xreplace(values)))
        slope = gap.diff(new)
        roots = [-gap.subs(new, 0) / slope] if slope and not slope.has(new) else sympy.solve(gap, new)
        roots = [root for root in roots if self._is_allowed(root) and (seed in (None, root) or len(roots) == 1)]
        if len(roots) != 1:
            raise self._refusal()
        value = _tidy(roots[0])
        if value.is_Rational and max(value.p.bit_length(), value.q.bit_length()) > _MOST_BITS:
            if not self.may_round:
                raise self._refusal()
            return value.evalf(50)
        return value

    def _is_allowed(self, value: sympy.Expr) -> bool:
        general, letter = term_at(self.name, N), Symbol("@term")
        bounds = (replaced(bound, {general: letter}.get) for bound in self.description.bounds)
        own = [bound for bound in bounds if symbols(bound) == (letter.name,)]
        return not value.has(sympy.zoo, sympy.nan) and all(
            holds(bound, {letter.name: value}) is not False for bound in own
        )

    def _refusal(self) -> UnsolvedError:
        rule = maths(self.rule.claim)
        return unsolved(f"What is asked cannot be found from the rule {rule}.", f"无法由递推关系 {rule} 求出所求的量。")


def _tidy(value: sympy.Expr) -> sympy.Expr:
    return sympy.cancel(value) if value.free_symbols else simplest(value)
