"""Rubrics, and what a pupil is told of an attempt. Nothing in a `Feedback` tells the answer or quotes the rubric."""

import hashlib
from typing import Literal

from pydantic import Field

from chalkproof.spec.base import Model
from chalkproof.spec.problem import ProblemSpec
from chalkproof.spec.report import Check

MOST_POINTS = 20

Basis = Literal["as_in_rubric", "other_method", "follow_through", "not_earned", "undecided"]
"""Why a criterion was or was not met. What could not be checked is `undecided`, and waits for the teacher."""
Standing = Literal["right", "wrong", "unfinished", "unchecked"]


class Criterion(Model):
    """One thing that earns marks."""

    part: int = Field(default=0, ge=0)
    kind: Literal["method", "answer"] = "method"
    text: str = Field(description="Prose with maths in $…$.")
    formal: str = Field(default="", description="A line that meets it, in Chalkproof's notation.")
    points: int = Field(default=1, ge=1, le=MOST_POINTS)


class Rubric(Model):
    """It marks nothing until it is confirmed, and only the reading that it was drafted for."""

    reading: str = Field(description="What `reading_key` gives for its problem.")
    criteria: tuple[Criterion, ...] = Field(min_length=1)
    is_confirmed: bool = False


class JudgedLine(Model):
    text: str = Field(description="As the pupil wrote it.")
    shown: str = Field(description="The same as prose, with its maths in $…$.")
    check: Check


class Award(Model):
    """The marks for one criterion, in the rubric's order."""

    kind: Literal["method", "answer"]
    points: int = Field(ge=0)
    out_of: int = Field(ge=1)
    basis: Basis
    line: int | None = Field(default=None, description="The line that it cites, with its check, from 0.")
    reason: str


class Feedback(Model):
    """With no awards it is in words only."""

    lines: tuple[JudgedLine, ...]
    answer: Standing = Field(description="That of the part that stands worst.")
    awards: tuple[Award, ...] = ()
    lacks_figure: bool = Field(default=False, description="The problem needs a figure that it does not have.")

    @property
    def first_wrong(self) -> int | None:
        return next((place for place, line in enumerate(self.lines) if line.check.outcome == "failed"), None)


class Override(Model):
    """A teacher's marks for one criterion, kept beside the program's. Times are seconds since 1970."""

    award: int = Field(ge=0)
    points: int = Field(ge=0)
    note: str = ""
    made_at: float


class Attempt(Model):
    id: int
    made_at: float
    was_helped: bool
    feedback: Feedback
    overrides: tuple[Override, ...] = Field(default=(), description="Oldest first; the newest for an award counts.")

    def override_of(self, award: int) -> Override | None:
        return next((each for each in reversed(self.overrides) if each.award == award), None)

    @property
    def score(self) -> tuple[int, int] | None:
        """The marks earned and the marks to be had; None where there was no confirmed rubric."""
        awards = self.feedback.awards
        earned = sum((self.override_of(place) or award).points for place, award in enumerate(awards))
        return (earned, sum(award.out_of for award in awards)) if awards else None

    @property
    def undecided(self) -> int:
        """The marks that wait for the teacher."""
        awards = enumerate(self.feedback.awards)
        return sum(each.out_of for place, each in awards if each.basis == "undecided" and not self.override_of(place))

    @property
    def mastery(self) -> float | None:
        """The share of the marks, if the attempt may count: unhelped, and wholly marked by a confirmed rubric."""
        return None if not (score := self.score) or self.was_helped or self.undecided else score[0] / score[1]


def reading_key(problem: ProblemSpec) -> str:
    """Changes when what is given or asked does, and not with the wording."""
    asked = [(question.task, question.targets, question.form) for question in problem.questions]
    read = [fact.formal for fact in problem.facts()], asked, [option.formal for option in problem.options]
    return hashlib.sha256(repr(read).encode()).hexdigest()
