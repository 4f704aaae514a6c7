"""What the examiner makes of a solution, and what became of sending it back."""

from typing import Literal

from pydantic import Field

from chalkproof.spec.answer import AnswerSpec
from chalkproof.spec.base import Model
from chalkproof.spec.report import Verdict

RemarkKind = Literal[
    "missing_step", "jump", "missing_figure", "missing_unit", "unanswered_part", "contradiction", "wrong_answer"
]
WORKING_MARKS = 3
ANSWER_MARKS = 2


class Remark(Model):
    """Something that would cost marks."""

    kind: RemarkKind
    part: int = Field(default=0, ge=0)
    message: str
    mend: str = Field(description="How to put it right.")
    by: Literal["rules", "model"] = "rules"


class Marks(Model):
    """The marks for one part."""

    working: int = Field(ge=0, le=WORKING_MARKS)
    answer: int = Field(ge=0, le=ANSWER_MARKS, description="Always from the checks, never from a model.")


class ExamReport(Model):
    """An internal estimate: no examination board's mark scheme."""

    marks: tuple[Marks, ...] = Field(default=(), description="One for each part.")
    remarks: tuple[Remark, ...] = ()
    fallback: str = Field(default="", description="Why the rules examined alone, where a model should have too.")

    @property
    def earned(self) -> int:
        return sum(part.working + part.answer for part in self.marks)

    @property
    def out_of(self) -> int:
        return len(self.marks) * (WORKING_MARKS + ANSWER_MARKS)


class Revision(Model):
    """One round in which failed checks went back to the model."""

    faults: tuple[str, ...] = Field(description="The evidence that was sent.")
    before: AnswerSpec
    after: AnswerSpec | None = Field(default=None, description="Null if the round failed.")
    verdict: Verdict = Field(default="unchecked", description="On the revised solution.")
    kept: bool = Field(default=False, description="Whether it was better, and took the place of the one before.")
    failure: str = ""
