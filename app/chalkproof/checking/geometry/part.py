"""One part of a problem, with the figures that its givens allow."""

from dataclasses import dataclass, replace
from functools import cached_property

from chalkproof.checking.findings import Test
from chalkproof.geometry.givens import Givens
from chalkproof.geometry.survey import Survey, is_printed, refers_to_a_figure, survey_of
from chalkproof.spec import Answer, AnswerSpec, ProblemSpec, Question, Step
from chalkproof.system.language import Words

RECOMPUTED = Test(Words("Measured on the figure", "在图形上度量"), "recompute")

# The solver's starts have seed 0. With starts of its own, the check can find a case that the solver missed.
_OWN_SEED = 1


@dataclass(frozen=True)
class Part:
    problem: ProblemSpec
    index: int | None
    question: Question
    givens: Givens
    solution: AnswerSpec | None

    @cached_property
    def figures(self) -> Survey:
        """From the check's own starts, and from the solver's too: a figure that fits counts whoever found it."""
        own, first = (survey_of(self.problem, self.question, seed) for seed in (_OWN_SEED, 0))
        if not own.cases or len(first.omitted) < len(own.omitted):
            own, first = first, own
        both = replace(own, collapsed=own.collapsed + first.collapsed, successes=own.successes + first.successes)
        if is_printed(self.problem) or own.omitted != first.omitted:
            return replace(both, rivals=own.rivals + first.cases)
        return replace(both, cases=own.cases + first.cases)

    @property
    def answers(self) -> tuple[Answer, ...]:
        return self.solution.answers_to(self.index) if self.solution and self.index is not None else ()

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.solution.steps_of(self.index) if self.solution and self.index is not None else ()

    @property
    def may_lack_givens(self) -> bool:
        """Whether unread words or a printed figure may hold more. Then a figure that fits disproves nothing."""
        return bool(self.problem.uncertainties) or refers_to_a_figure(self.problem)
