"""One part of a problem, with the figures that its givens allow."""

import re
from dataclasses import dataclass
from typing import Literal

from chalkproof.geometry.givens import Givens
from chalkproof.geometry.survey import Survey
from chalkproof.spec import AnswerSpec, Check, Outcome, ProblemSpec, Question, Step
from chalkproof.system.language import Language, Words

RECOMPUTED = Words("Measured on the figure", "在图形上度量")


_FIGURE = re.compile(r"图中|[如下右左]图|\b(?:figure|diagram|shown)\b", re.IGNORECASE)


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

    @property
    def refers_to_a_figure(self) -> bool:
        return bool(_FIGURE.search(self.problem.text))

    @property
    def may_lack_givens(self) -> bool:
        """Whether unread words or a printed figure may hold more. Then a figure that fits disproves nothing."""
        return bool(self.problem.uncertainties) or self.refers_to_a_figure

    def check(
        self, name: Words, outcome: Outcome, detail: Words, role: Literal["recompute", "require", "support"] = "support"
    ) -> Check:
        language = self.language
        return Check(name=name.say(language), outcome=outcome, detail=detail.say(language), part=self.index, role=role)
