"""One part of a problem as trees, and what a task makes of it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import sympy

from chalkproof.maths.claims import equal
from chalkproof.maths.context import context_of
from chalkproof.maths.domain import restrictions
from chalkproof.maths.operators import INEQUALITIES, is_claim
from chalkproof.maths.parser import parse
from chalkproof.maths.topics.topic import Setting
from chalkproof.maths.topics.unfolding import separate, unfold
from chalkproof.maths.tree import Apply, Node, Symbol, Text, flatten, is_a, walk
from chalkproof.solving.printing import Style
from chalkproof.solving.trees import as_fraction
from chalkproof.solving.working import Reason, Working
from chalkproof.spec import ProblemSpec, Question, Task


@dataclass(frozen=True)
class Result:
    """The answer for one target: as it is written, and as the exact values or the set that it stands for."""

    name: Node | None
    tree: Node
    values: tuple[sympy.Expr, ...] = ()
    region: sympy.Set | None = None
    no_real_root: bool = False


class Reply(NamedTuple):
    """A result for each target, and the letters of the options chosen. Options that are claims give no results."""

    results: list[Result]
    choice: str | None


@dataclass(frozen=True)
class Part:
    conditions: tuple[Node, ...]
    targets: tuple[Node, ...]
    form: tuple[Node, ...]
    options: dict[str, Node | None]
    working: Working
    task: Task
    # The question before any topic unfolded it.
    stated: Setting

    @classmethod
    def of(cls, problem: ProblemSpec, question: Question) -> Self:
        context = context_of(problem)
        givens = [parse(fact.formal, context) for fact in problem.conditions_of(question)]
        conditions = tuple(inner for given in givens for inner in separate(given))
        targets = tuple(parse(target, context) for target in question.targets)
        form = tuple(parse(demand, context) for demand in question.form if demand.endswith(")"))
        options = {
            option.letter: parse(option.formal, context) if option.formal else None
            for option in problem.options_of(question)
        }
        names = [
            part.text for demand in form if is_a(demand, "method") for part in walk(demand) if isinstance(part, Text)
        ]
        working = Working(Style.of((*conditions, *targets)), method=" ".join(names).lower())
        stated = Setting(question.task, conditions, targets, tuple(options.values()))
        return cls(conditions, targets, form, options, working, question.task, stated).becoming(stated)

    @property
    def setting(self) -> Setting:
        return Setting(self.task, self.conditions, self.targets, tuple(self.options.values()))

    def becoming(self, setting: Setting) -> Self:
        """The part with these trees, unfolded as far as they go. What is noted on the way is written down."""
        setting = unfold(setting)
        for reason, before, after in setting.notes:
            self.working.state(after if is_claim(after) else equal(before, after), Reason(*reason, key=True))
        options = dict(zip(self.options, setting.options, strict=True))
        return replace(self, task=setting.task, conditions=setting.conditions, targets=setting.targets, options=options)

    def demand(self, name: str) -> int | None:
        """The number in a demand such as decimal_places(2)."""
        sizes = (as_fraction(demand.arguments[0]) for demand in self.form if is_a(demand, name))
        return next((int(size) for size in sizes if size is not None), None)

    def signs(self) -> dict[str, int]:
        """The letters that a condition such as x > 0 or x < -2, or standing under a root, gives a sign."""
        givens = (*self.conditions, *(claim for target in self.targets for claim in restrictions(target)))
        relations = (inner for given in givens for inner in flatten(given, "and") if is_a(inner, *INEQUALITIES))
        return dict(signed for relation in relations for signed in _signs_from(relation))


def _signs_from(inequality: Apply) -> Iterator[tuple[str, int]]:
    direction = 1 if inequality.operator.startswith("greater") else -1
    for (letter, other), sign in ((inequality.arguments, direction), (inequality.arguments[::-1], -direction)):
        bound = as_fraction(other)
        if isinstance(letter, Symbol) and bound is not None and bound * sign >= 0:
            yield letter.name, sign
