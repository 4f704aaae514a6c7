"""One part of a problem, with the figures that its givens allow."""

from dataclasses import dataclass
from typing import Literal

from chalkproof.geometry.givens import Givens
from chalkproof.geometry.survey import Survey
from chalkproof.spec import AnswerSpec, Check, Outcome, ProblemSpec, Question, Step
from chalkproof.system.language import Language, Words

RECOMPUTED = Words("Measured on the figure", "在图形上度量")


@dataclass(frozen=True)
class Part:
    problem: ProblemSpec
    index: int | None
    question: Question
    givens: Givens
    figures: Survey
    solution: AnswerSpec | None
    language: Language

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.solution.steps_of(self.index) if self.solution and self.index is not None else ()

    def check(
        self, name: Words, outcome: Outcome, detail: Words, role: Literal["recompute", "require", "support"] = "support"
    ) -> Check:
        language = self.language
        return Check(name=name.say(language), outcome=outcome, detail=detail.say(language), part=self.index, role=role)
