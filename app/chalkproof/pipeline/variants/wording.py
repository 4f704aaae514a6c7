"""How new numbers get into a problem so that its statement and its reading still agree."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable
from decimal import Decimal

from chalkproof.pipeline.variants.numerals import Change, Numeral, numerals_in, rewritten, skeleton
from chalkproof.reading.statements.read import read_statement
from chalkproof.spec import Fact, ProblemSpec


class Wording(ABC):
    def __init__(self, problem: ProblemSpec) -> None:
        self.problem = problem

    @abstractmethod
    def numerals(self) -> tuple[Numeral, ...]:
        """Those that might change, in reading order."""

    @abstractmethod
    def _with(self, change: Change) -> ProblemSpec: ...

    def with_numbers(self, change: Change) -> ProblemSpec | None:
        """None if the new numbers make it say anything else but new numbers."""
        problem = self._with(change)
        same_form = _demands(problem) == _demands(self.problem)
        same_shape = list(map(skeleton, formals(problem))) == list(map(skeleton, formals(self.problem)))
        return problem if same_form and same_shape and not problem.uncertainties else None


class Typed(Wording):
    """The statement says it all, so it is rewritten and read again."""

    def numerals(self) -> tuple[Numeral, ...]:
        return numerals_in(self._stem)

    def _with(self, change: Change) -> ProblemSpec:
        return read_statement(rewritten(self._stem, change) + self.problem.text.removeprefix(self._stem))

    @property
    def _stem(self) -> str:
        return stem_of(self.problem)


class Formal(Wording):
    """A figure or a model gave the reading, so the statement and the reading are rewritten side by side."""

    def numerals(self) -> tuple[Numeral, ...]:
        problem = self.problem
        read = () if problem.options else numerals_in("; ".join(formals(problem)))
        drawn = _counted(*(fact.formal for fact in problem.facts() if fact.origin == "figure"))
        stated, told = _counted(*formals(problem)) - drawn, _counted(problem.text)
        # A given that was worked out from the words, such as a radius from a diameter, would not follow them.
        return tuple(numeral for numeral in read if stated[numeral.value] == told[numeral.value])

    def _with(self, change: Change) -> ProblemSpec:
        def facts(old: Iterable[Fact]) -> list[Fact]:
            return [
                fact.but(formal=rewritten(fact.formal, change), source=rewritten(fact.source, change), region=None)
                for fact in old
            ]

        problem = self.problem
        questions = [
            question.but(
                text=rewritten(question.text, change),
                targets=[rewritten(target, change) for target in question.targets],
                conditions=facts(question.conditions),
            )
            for question in problem.questions
        ]
        return problem.but(
            text=rewritten(problem.text, change),
            conditions=facts(problem.conditions),
            objects=facts(problem.objects),
            relations=facts(problem.relations),
            questions=questions,
            number="",
            corrections=(),
            regions=(),
            figures=(),
            overlay=None,
        )


def wording_of(problem: ProblemSpec) -> Wording:
    """Options that only offer answers are left off. Those that are the question stay."""
    as_typed = read_statement(problem.text)
    if as_typed.uncertainties or any(fact.origin in ("figure", "user") for fact in problem.facts()):
        return Formal(problem)
    if as_typed.options and all(question.task != "choose" for question in as_typed.questions):
        stem = read_statement(stem_of(as_typed))
        if stem.questions and not stem.uncertainties:
            return Typed(stem)
    return Typed(as_typed)


def stem_of(problem: ProblemSpec) -> str:
    """The statement without its options."""
    first = problem.options and re.search(rf"\n{re.escape(problem.options[0].letter)}\. ", problem.text)
    return problem.text[: first.start()] if first else problem.text


def formals(problem: ProblemSpec) -> tuple[str, ...]:
    targets = (target for question in problem.questions for target in question.targets)
    options = (option.formal or "" for option in problem.options)
    return (*(fact.formal for fact in problem.facts()), *targets, *options)


def moves_with(wording: Wording, value: Decimal, other: Decimal) -> bool:
    """Whether `value` is a given: with `other` in its place the reading changes, and in its numbers alone."""
    problem = wording.with_numbers({value: other})
    return problem is not None and formals(problem) != formals(wording.problem)


def _demands(problem: ProblemSpec) -> list[tuple[str, tuple[str, ...]]]:
    return [(question.task, question.form) for question in problem.questions]


def _counted(*texts: str) -> Counter[Decimal]:
    return Counter(numeral.value for text in texts for numeral in numerals_in(text))
