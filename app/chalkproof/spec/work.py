"""Everything known about one problem, as the pipeline fills it in, undo swaps it and a problem file stores it."""

from enum import StrEnum
from typing import Literal

from pydantic import Field, field_validator

from chalkproof.spec.answer import AnswerSpec, Mode
from chalkproof.spec.base import Model, Region
from chalkproof.spec.diagrams import Decision, DiagramSpec
from chalkproof.spec.exam import ExamReport, Revision
from chalkproof.spec.problem import ProblemSpec
from chalkproof.spec.report import ValidationReport, Verdict
from chalkproof.system.language import Language, language_of, whole_characters

Quality = Literal["fast", "balanced", "high"]
Status = Literal["ok", "partial", "failed"]


class Stage(StrEnum):
    """The pipeline's stages, in order."""

    RECOGNISE = "recognise"
    DECIDE = "decide"
    PLAN = "plan"
    RENDER = "render"
    SOLVE = "solve"
    VALIDATE = "validate"
    GRADE = "grade"
    REVISE = "revise"


class Picture(Model):
    """A file's bytes, untouched, and how the user chose to look at them."""

    name: str
    data: bytes = Field(repr=False)
    page: int = Field(default=0, ge=0, description="Of a PDF or a TIFF, from 0.")
    quarter_turns: int = Field(default=0, ge=0, le=3, description="Clockwise, applied before the crop.")
    crop: Region | None = None


class Preferences(Model):
    """How the user wants a problem worked."""

    mode: Mode = "exam"
    quality: Quality = "balanced"
    language: Language | None = Field(default=None, description="Of the steps; null for the problem's own.")


class Setback(Model):
    """A stage that failed, and why, in prose."""

    stage: Stage
    code: str
    message: str


class Usage(Model):
    """What a model engine spent on a problem."""

    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(**{name: count + getattr(other, name) for name, count in self})


class Work(Model):
    """One problem, from its pictures to its verdict."""

    pictures: tuple[Picture, ...] = ()
    statement: str = Field(default="", description="Typed or corrected by the user. It outranks the pictures.")
    preferences: Preferences = Field(default_factory=Preferences)
    problem: ProblemSpec | None = None
    figure_choice: str | None = Field(
        default=None, description="The user's overruling of the decision: a kind of figure, or none."
    )
    decision: Decision | None = None
    diagram: DiagramSpec | None = None
    solution: AnswerSpec | None = None
    report: ValidationReport | None = None
    exam: ExamReport | None = None
    revisions: tuple[Revision, ...] = ()
    stale_from: Stage | None = Field(default=None, description="The first stage that an edit has outdated.")
    setbacks: tuple[Setback, ...] = ()
    usage: Usage = Field(default_factory=Usage)

    @field_validator("statement")
    @classmethod
    def _can_be_saved(cls, statement: str) -> str:
        return whole_characters(statement)

    def edited(self, rerun_from: Stage, **changes: object) -> "Work":
        """A copy with the user's changes, stale from `rerun_from` or from wherever it already was."""
        earliest = next(stage for stage in Stage if stage in (rerun_from, self.stale_from))
        return self.but(stale_from=earliest, **changes)

    @property
    def language(self) -> Language:
        return self.preferences.language or (self.problem.language if self.problem else language_of(self.statement))

    @property
    def verdict(self) -> Verdict:
        """The verdict that may be quoted: one that an edit has outdated counts for nothing."""
        return self.report.verdict if self.report and self.stale_from is None else "unchecked"

    @property
    def status(self) -> Status:
        if not (self.problem and self.solution):
            return "failed"
        unsolved = {entry.part for entry in self.solution.unsolved}
        if len(unsolved) >= len(self.problem.questions) and not self.solution.answers:
            return "failed"
        return "partial" if unsolved or self.setbacks or self.problem.uncertainties else "ok"
