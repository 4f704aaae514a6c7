"""The judge of maths in symbols."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from chalkproof.checking.algebra.part import Part
from chalkproof.checking.search.cases import cases
from chalkproof.checking.working.calculus import BETWEEN, Calculus, with_limits_put_in, with_limits_spelt
from chalkproof.checking.working.chains import Chains
from chalkproof.checking.working.comparing import Comparer, own_arithmetic
from chalkproof.checking.working.faults import UNCHECKED, Ruling, gravest
from chalkproof.checking.working.formulas import Formula, sides_of
from chalkproof.checking.working.judge import Judge
from chalkproof.checking.working.quadratics import Quadratics
from chalkproof.checking.working.relations import Equations, Inequalities
from chalkproof.maths.context import Context
from chalkproof.maths.errors import UndefinedError
from chalkproof.maths.numeric import Values, evaluate, holds
from chalkproof.maths.operators import is_claim
from chalkproof.maths.parser import parse_with_doubts
from chalkproof.maths.topics.registry import OPERATOR_NAMES
from chalkproof.maths.tree import Node, Number, Symbol, apply, contains, flatten, is_a, substitute, symbols, transform
from chalkproof.spec import ProblemSpec, Question
from chalkproof.system.errors import ChalkproofError

_TIMES = re.compile(r"(?<=[\d)%]) ?[xX] ?(?=\$?[\d(])")
_NUMBERED = re.compile(r"(\w+)_\d")
# Tried first, so that a counter-example can be followed in one's head.
_EASY_VALUES = (2, 3, 5, 1, 4, -1, -2, 7)


class AlgebraJudge(Judge):
    def __init__(self, problem: ProblemSpec, question: Question) -> None:
        self._part = part = Part.of(problem, question)
        self._targets = dict(zip(part.stated.targets, question.targets, strict=True))
        self._context = replace(part.context, operators=part.context.operators | {BETWEEN})
        self._calculus = calculus = Calculus.of(part.stated)
        self._relations: Equations | Inequalities | None = None
        self._quadratics = Quadratics(part.givens if part.task == "solve" else ())
        self.wants_a_range = part.task == "solve" and not any(contains(given, "equal") for given in part.givens)
        self._letters = tuple(dict.fromkeys((*symbols(*part.givens, *part.targets), *self._variable())))
        found = cases(part.givens, [*part.targets, *map(Symbol, self._letters)])
        self._are_free = any(case.free for case in found) and part.task != "solve"
        witnesses = [*self._easy_witnesses(), *(each for case in found for each in case.solutions)]
        self._target = target = self._expression_asked()
        witnesses = [each for each in witnesses if not (target and _is_undefined(target, each))] or witnesses
        is_integrating = target is not None and contains(target, "integral")
        comparer = Comparer(witnesses, self._are_free, calculus, is_integrating)
        self._chains = Chains(target, part.stated.task, (*self._letters, *calculus.functions), comparer)

    def parse(self, text: str) -> Sequence[Node]:
        readings = readings_in(with_limits_spelt(text), self._context)
        return [transform(node, with_limits_put_in) for node in readings]

    def prepare(self, formulas: Sequence[Formula], *, ends_wrongly: bool) -> None:
        givens = self._part.givens
        if not givens or self._part.task not in ("solve", "evaluate"):
            return
        if any(contains(given, "equal") for given in givens):
            # In rearranging a formula, its letters are taken to be positive.
            needs_all = self._part.task == "solve" and set(symbols(*givens)) <= set(symbols(*self._part.targets))
            self._relations = Equations(givens, needs_all=needs_all)
        elif len(symbols(*givens)) == 1 and self._part.task == "solve":
            with suppress(ChalkproofError):
                self._relations = Inequalities(givens, self._claims(formulas))

    def comes_first(self, formula: Formula) -> bool:
        """“…, where A = 2 + 3” comes after the formula that uses A."""
        return bool(self._chains.definitions(formula)) and not self._is_a_relation(formula)

    def test(self, formula: Formula, later: Sequence[Formula]) -> Ruling:
        if (on_the_formula := self._quadratics.test(formula, later)) != UNCHECKED:
            return gravest([*own_arithmetic(formula.node), on_the_formula])
        if self._relations and self._is_a_relation(formula):
            ruling = self._relations.test(self._claim(formula), self._claims(later))
            if formula.condition and isinstance(self._relations, Equations) and not self._are_free:
                paired = self._relations.test_pair(formula.condition, self._claim(formula))
                if paired.outcome == "failed":
                    return paired
            is_a_trial_value = self._are_free and isinstance(formula.sides[0], Symbol)
            if formula.is_tentative or is_a_trial_value or self._is_about_something_else(formula, ruling, later):
                return gravest([*own_arithmetic(formula.node), ruling if ruling.outcome == "passed" else UNCHECKED])
            return ruling
        if self._relations and self._part.task == "solve":
            # Trying a false root, or reaching 1 = 3, rightly gives a falsehood.
            if formula.is_tentative or not self._relations.solutions or formula.continues:
                return gravest([each for each in own_arithmetic(formula.node) if each.outcome == "passed"])
            ruling = self._chains.test(formula, later)
            return UNCHECKED if ruling.outcome == "failed" and self._may_reach_falsehoods(formula) else ruling
        return self._chains.test(formula, later)

    def take(self, formula: Formula, ruling: Ruling) -> None:
        if (implied := self._quadratics.take(formula, ruling)) and self._relations:
            self._relations.take(self._chains.named(implied), ruling)
        if not (self._relations and self._is_a_relation(formula)):
            self._chains.take(formula, ruling)
        elif not formula.is_tentative or (formula.condition and ruling.outcome == "failed"):
            self._relations.take(self._claim(formula), ruling)

    def target_named(self, node: Node) -> str | None:
        if named := self._targets.get(substitute(node, self._numbered_roots(node))):
            return named
        is_the_derivative = contains(node, "prime", "derivative") and set(symbols(node)) <= {"y", "f", *self._letters}
        if self._target and is_the_derivative and len(flatten(node, "prime")) == 1:
            with suppress(ChalkproofError):
                is_same = Comparer(self._easy_witnesses(), calculus=self._calculus).agree(self._target, node)
                return self._targets.get(self._target) if is_same else None
        return None

    def _variable(self) -> list[str]:
        uses_calculus = self._calculus.functions or any(contains(t, "definite_integral") for t in self._targets)
        return [self._calculus.letter] if uses_calculus else []

    def _expression_asked(self) -> Node | None:
        stated = self._part.stated
        if len(stated.targets) != 1 or stated.task in ("solve", "sketch"):
            return None
        if stated.task == "prove":
            return stated.targets[0].arguments[0] if is_a(stated.targets[0], "equal") else None
        return None if contains(stated.targets[0], *OPERATOR_NAMES) else stated.targets[0]

    def _easy_witnesses(self) -> list[Values]:
        count = len(_EASY_VALUES)
        rows: list[Values] = [
            {name: Fraction(_EASY_VALUES[(turn + place) % count]) for place, name in enumerate(self._letters)}
            for turn in range(count if self._are_free else 0)
        ]
        return [row for row in rows if all(holds(given, row) for given in self._part.givens)]

    def _is_about_something_else(self, formula: Formula, ruling: Ruling, later: Sequence[Formula]) -> bool:
        """As is "the axis is x = 5", or a value that is being tried, when the working goes on to the right roots."""
        if ruling.outcome != "failed" or not isinstance(self._relations, Equations):
            return False
        is_a_guess = [type(flatten(side, "negate")[0]) for side in formula.sides] == [Symbol, Number]
        letters = set(symbols(self._claim(formula)))
        again = [claim for claim in self._claims(later) if letters & set(symbols(claim))]
        if not (formula.is_alone or ruling.slip) and self._relations.is_finished:
            return True
        return (is_a_guess or not (formula.is_alone or ruling.slip)) and self._relations.is_recovered_in(again)

    def _may_reach_falsehoods(self, formula: Formula) -> bool:
        """A case, or the test of a false root, may end in 1 = 3. A lettered line here is not about the unknowns."""
        has_cases = any(contains(given, "abs", "piecewise") for given in self._part.givens)
        has_cases |= isinstance(self._relations, Equations) and self._relations.has_false_roots
        return bool(symbols(self._chains.named(formula.sides[-1]))) or (has_cases and len(formula.sides) == 2)

    def _is_a_relation(self, formula: Formula) -> bool:
        """Whether it says something of the unknowns, and does not merely rewrite an expression or name one."""
        if not self._relations or formula.continues or formula.sides[0] == self._target:
            return False
        claim = self._claim(formula)
        letters = set(symbols(claim))
        return is_claim(claim) and bool(letters) and letters <= set(self._relations.letters)

    def _claim(self, formula: Formula) -> Node:
        node = formula.node
        items = flatten(node, "list", "or")
        if all(not symbols(sides_of(item)[-1]) and isinstance(sides_of(item)[0], Symbol) for item in items):
            node = substitute(node, self._numbered_roots(node))
        return _with_roots_as_cases(self._chains.named(node))

    def _claims(self, formulas: Sequence[Formula]) -> list[Node]:
        return [claim for formula in formulas if is_claim(claim := self._claim(formula))]

    def _numbered_roots(self, node: Node) -> dict[str, Node]:
        """The x that x₁ and x₂ are values of."""
        numbered = (_NUMBERED.fullmatch(name) for name in symbols(node) if name not in self._letters)
        return {match[0]: Symbol(match[1]) for match in numbered if match and match[1] in self._letters}


def readings_in(text: str, context: Context) -> list[Node]:
    reading = parse_with_doubts(text if "x" in context.variables else _TIMES.sub(" × ", text), context)
    return [reading.node, *reading.alternatives]


def _is_undefined(node: Node, values: Values) -> bool:
    try:
        evaluate(node, values)
    except ChalkproofError as error:
        return isinstance(error, UndefinedError)
    return False


def _with_roots_as_cases(claim: Node) -> Node:
    """x = 3, x = 4 and 2x = 3, 4 list roots, where x = 3, y = 4 gives one solution."""
    items = flatten(claim, "list", "or")
    if len(items) == 1 and len(sides_of(claim)) == 1:
        items = flatten(claim, "and")
    if len(items) < 2 or len(sides := sides_of(items[0])) < 2 or len(symbols(claim)) != 1:
        return claim
    if not all(len(sides_of(item)) > 1 or not is_claim(item) for item in items):
        return claim
    return apply("or", *(item if is_claim(item) else apply("equal", sides[0], item) for item in items))
