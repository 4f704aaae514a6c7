"""A worked solution. `part` is everywhere an index into the problem's questions."""

from typing import Literal

from pydantic import Field

from chalkproof.spec.base import Model
from chalkproof.system.language import Language

Mode = Literal["exam", "concise", "teaching"]
BUILTIN = "builtin"


class Step(Model):
    """One line of working."""

    part: int = Field(default=0, ge=0)
    content: str = Field(description="The line as it is shown: prose with maths in $…$.")
    reason: str = Field(default="", description="The method or theorem, by its school name.")
    formal: str | None = Field(default=None, description="What the line claims, in Chalkproof's notation.")
    earns_mark: bool = False
    note: str = Field(default="", description="In teaching mode: why this method, or the usual slip.")
    uses: tuple[str, ...] = Field(default=(), description="The parts of the figure that the line is about.")
    constructs: tuple[str, ...] = Field(
        default=(), description="Formal readings of the auxiliary lines and points that the line adds to the figure."
    )


class Answer(Model):
    """The answer for one quantity asked."""

    part: int = Field(default=0, ge=0)
    name: str = Field(default="", description="LaTeX for what was asked, such as x or AB; may be empty.")
    latex: str = Field(description="The bare value, with no name or unit. This is what gets checked.")
    value: float | None = Field(default=None, description="Where it is one real number; angles in degrees.")
    unit: str | None = None
    choice: str | None = Field(default=None, description="The option letters, such as B or AC.")
    no_real_root: bool = Field(default=False, description="The empty set here means that no root is real.")


class Unsolved(Model):
    """Why a part has no answer."""

    part: int = Field(default=0, ge=0)
    reason: str


class AnswerSpec(Model):
    """The steps and answers for all parts of a problem."""

    language: Language = "en"
    mode: Mode = "exam"
    engine: str = BUILTIN
    steps: tuple[Step, ...] = ()
    answers: tuple[Answer, ...] = ()
    unsolved: tuple[Unsolved, ...] = ()
    assumptions: tuple[str, ...] = ()
    assertions: tuple[str, ...] = Field(
        default=(), description="Formal claims that the solver stands by. They can fail an answer, never verify it."
    )

    def answers_to(self, part: int) -> tuple[Answer, ...]:
        return tuple(answer for answer in self.answers if answer.part == part)

    def steps_of(self, part: int) -> tuple[Step, ...]:
        return tuple(step for step in self.steps if step.part == part)
