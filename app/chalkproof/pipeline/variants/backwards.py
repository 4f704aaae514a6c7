"""As a teacher sets a problem: choose a tidy answer first, and work out the givens that lead to it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import count, islice
from random import Random

import numpy as np

from chalkproof.maths.numeric import to_float
from chalkproof.maths.operators import INEQUALITIES
from chalkproof.maths.tree import (
    Apply,
    Node,
    Number,
    Symbol,
    children,
    difference,
    is_a,
    substitute,
    symbols,
    transform,
    walk,
)
from chalkproof.pipeline.variants.numerals import Change, numerals_in, places_of, rewritten
from chalkproof.pipeline.variants.slots import Slot, choices_for
from chalkproof.pipeline.variants.tidiness import tree_if_any
from chalkproof.pipeline.variants.wording import Wording
from chalkproof.spec import Answer, AnswerSpec, ProblemSpec
from chalkproof.system.errors import ChalkproofError

_REWRITING = ("simplify", "factorise", "evaluate")
_FIRST_MARKER = 7001
_NEWTON_STEPS = 6
_NUDGE = Fraction(1, 1024)
_TOLERANCE = 1e-9


@dataclass(frozen=True)
class _Demand:
    """A tree, in the slots' symbols, that is zero at these values of the unknowns."""

    tree: Node
    at: Mapping[str, Fraction]

    def residual(self, numbers: Mapping[str, Fraction]) -> float:
        return to_float(self.tree, {**self.at, **numbers})


class Backwards:
    """Call it for a change that makes a new answer exact; None where this try found none."""

    def __init__(self, wording: Wording, solution: AnswerSpec, slots: Sequence[Slot]) -> None:
        self._slots = {f"slot_{n}": slot for n, slot in enumerate(slots)}
        self._markers = {Decimal(_FIRST_MARKER + n): name for n, name in enumerate(self._slots)}
        self._answers = solution.answers
        marked = {self._slots[name].value: marker for marker, name in self._markers.items()}
        self._marked = wording.with_numbers(marked) if wording.problem.type == "algebra" else None
        self._trees: dict[str, Node | None] = {}
        old = {name: Fraction(slot.value) for name, slot in self._slots.items()}
        # Only what held for the old answer is asked of the new: an end of an interval may be a pole, not a root.
        self._held = [_holds([demand], old) for demand in self._demands(self._answers)]

    @property
    def applies(self) -> bool:
        return any(self._held)

    def __call__(self, random: Random) -> Change | None:
        demands = list(self._demands([_another(answer, random) for answer in self._answers]))
        if len(demands) != len(self._held):
            return None
        demands = [demand for demand, held in zip(demands, self._held, strict=True) if held]
        used = [name for name in symbols(*(demand.tree for demand in demands)) if name in self._slots]
        numbers = {name: Fraction(random.choice((slot.value, *slot.choices))) for name, slot in self._slots.items()}
        free = random.sample(used, min(len(demands), len(used)))
        with suppress(ChalkproofError, ArithmeticError, ValueError):
            numbers = _fitted(demands, numbers, free)
        change = {slot.value: _rounded(numbers[name], slot.value) for name, slot in self._slots.items()}
        exact = {name: Fraction(change[slot.value]) for name, slot in self._slots.items()}
        return change if _holds(demands, exact) else None

    def _demands(self, answers: Sequence[Answer]) -> Iterator[_Demand]:
        for part, question in enumerate(self._marked.questions if self._marked else ()):
            trees = [tree for answer in answers if answer.part == part and (tree := tree_if_any(answer.latex))]
            if self._marked and len(trees) == len(question.targets):
                yield from self._demands_of(self._marked, part, trees)

    def _demands_of(self, problem: ProblemSpec, part: int, answers: Sequence[Node]) -> Iterator[_Demand]:
        question = problem.questions[part]
        conditions = [tree for fact in problem.conditions_of(question) if (tree := self._template(fact.formal))]
        if question.task == "solve":
            relations = [
                inner for tree in _unfolded(conditions) for inner in walk(tree) if is_a(inner, "equal", *INEQUALITIES)
            ]
            for root in zip(*map(_numbers_in, answers), strict=False):
                at = dict(zip(question.targets, root, strict=True))
                yield from (_Demand(difference(*children(relation)), at) for relation in relations)
        elif question.task in _REWRITING and not conditions:
            for target, answer in zip(map(self._template, question.targets), answers, strict=True):
                yield from self._identity(difference(target, answer)) if target else ()

    def _identity(self, tree: Node) -> Iterator[_Demand]:
        letters = [name for name in symbols(tree) if name not in self._slots]
        samples = (Fraction(n * n % 37 + 3, 11) for n in count(2))
        for _ in range(len(self._slots) + 1 if letters else 1):
            yield _Demand(tree, dict(zip(letters, islice(samples, len(letters)), strict=True)))

    def _template(self, formal: str) -> Node | None:
        def opened(node: Node) -> Node:
            name = self._markers.get(Decimal(int(node.value))) if isinstance(node, Number) else None
            return Symbol(name) if name else node

        if formal not in self._trees:
            tree = tree_if_any(formal)
            self._trees[formal] = tree and transform(tree, opened)
        return self._trees[formal]


def _unfolded(conditions: Sequence[Node]) -> list[Node]:
    """With the formula of each function of one letter in place of its name."""
    formulas: dict[Node, tuple[str, Node]] = {}

    def unfold(node: Node) -> Node:
        match node:
            case Apply("call", (name, argument)) if name in formulas:
                letter, formula = formulas[name]
                return substitute(formula, {letter: argument})
        return node

    claims = []
    for condition in conditions:
        match condition:
            case Apply("equal", (Apply("call", (name, Symbol(letter))), formula)) if name not in formulas:
                formulas[name] = letter, formula
            case _:
                claims.append(transform(condition, unfold))
    return claims


def _another(answer: Answer, random: Random) -> Answer:
    change = {n.value: random.choice((n.value, Decimal(1), *choices_for(n))) for n in numerals_in(answer.latex)}
    return answer.but(latex=rewritten(answer.latex, change))


def _numbers_in(answer: Node) -> Iterator[Fraction]:
    """The roots of a list, or the finite ends of intervals."""
    try:
        yield Fraction(to_float(answer))
    except (ChalkproofError, ArithmeticError, ValueError):
        for child in children(answer):
            yield from _numbers_in(child)


def _fitted(demands: Sequence[_Demand], numbers: dict[str, Fraction], free: Sequence[str]) -> dict[str, Fraction]:
    """Gauss–Newton on the free numbers. Most givens are linear in them, and then one step is enough."""
    for _ in range(_NEWTON_STEPS):
        residuals = np.array([demand.residual(numbers) for demand in demands])
        if not free or np.abs(residuals).max() < _TOLERANCE:
            break
        nudged = [[demand.residual({**numbers, name: numbers[name] + _NUDGE}) for demand in demands] for name in free]
        step = np.linalg.lstsq((np.array(nudged) - residuals).T / float(_NUDGE), -residuals, rcond=_TOLERANCE)[0]
        numbers = numbers | {name: numbers[name] + Fraction(by) for name, by in zip(free, step, strict=True)}
    return numbers


def _rounded(number: Fraction, like: Decimal) -> Decimal:
    return Decimal(f"{float(number):.{places_of(like)}f}")


def _holds(demands: Sequence[_Demand], numbers: Mapping[str, Fraction]) -> bool:
    try:
        return all(abs(demand.residual(numbers)) < _TOLERANCE for demand in demands)
    except (ChalkproofError, ArithmeticError, ValueError):
        return False
