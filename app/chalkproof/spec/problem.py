"""What a problem says and asks: the reading that every later stage works from.

Fields called `text`, `source` and `message` are prose with maths as LaTeX in `$…$`; a literal dollar is `\\$`.
Fields called `formal`, `targets` and `form` are in the notation of docs/reference/notation.md.
"""

from typing import Literal

from pydantic import Field

from chalkproof.spec.base import Fact, Model, Point, Region
from chalkproof.system.language import Language

Task = Literal["solve", "evaluate", "simplify", "expand", "factorise", "prove", "sketch", "choose", "other"]


class Question(Model):
    """One part of a problem."""

    label: str = Field(default="", description="Such as (a); empty when the problem has one part.")
    text: str = ""
    task: Task = Field(
        description="solve: every value of the targets that meets the conditions, perhaps none. "
        "evaluate: the value of each target. simplify, expand, factorise: each target rewritten. "
        "prove: each target is a claim. sketch: each target is drawn. choose: the options that are true. "
        "other: something that has no formal reading."
    )
    targets: tuple[str, ...] = Field(default=(), description="What is asked for, in the order asked.")
    conditions: tuple[Fact, ...] = Field(default=(), description="Givens that hold in this part alone.")
    form: tuple[str, ...] = Field(default=(), description="Demands on the answer's form, such as decimal_places(2).")


class Option(Model):
    """One option of a multiple-choice problem."""

    letter: str
    text: str
    formal: str | None = None
    part: str = Field(default="", description="The label of the one part that it belongs to; empty for all parts.")


class Uncertainty(Model):
    """Something that the reading leaves open. Any one of them withholds Verified."""

    kind: Literal["unread", "doubtful", "missing", "conflict"]
    message: str
    source: str = Field(default="", description="The words or characters concerned.")
    alternatives: tuple[str, ...] = Field(default=(), description="Other readings of the source.")
    lead: str | None = Field(
        default=None, description="The text just before the source, without spaces or dollars; null where not known."
    )
    region: Region | None = None
    code: str | None = None


class Correction(Model):
    """A change that the user made to the reading, of which the statement shows nothing. Both sides are prose."""

    before: str
    after: str | None = Field(default=None, description="Null where it was removed.")


class Overlay(Model):
    """Where the traced `positions` lie on a picture, in fractions of its width and height from the top left corner."""

    picture: int = Field(default=0, ge=0)
    across: tuple[float, float, float] = Field(description="a, b, c: the point (x, y) is ax + by + c across.")
    down: tuple[float, float, float] = Field(description="The same, downwards.")

    def place_of(self, point: Point) -> tuple[float, float]:
        across, down = (a * point.x + b * point.y + c for a, b, c in (self.across, self.down))
        return across, down


class ProblemSpec(Model):
    """The reading of one problem."""

    text: str = Field(description="The statement without its item number.")
    number: str = Field(default="", description="The item number as printed.")
    language: Language = "en"
    subject: Literal["maths", "physics", "other"] = "maths"
    type: Literal["algebra", "geometry", "physics", "other"] = Field(
        default="algebra", description="Which vocabulary the formal readings use; algebra is all maths in symbols."
    )
    format: Literal["open", "fill_in", "multiple_choice", "proof"] = "open"
    symbols: tuple[str, ...] = Field(default=(), description="The letters that stand for numbers.")
    conditions: tuple[Fact, ...] = ()
    questions: tuple[Question, ...] = ()
    options: tuple[Option, ...] = ()
    objects: tuple[Fact, ...] = Field(default=(), description="The shapes of a figure, such as triangle(ABC).")
    relations: tuple[Fact, ...] = Field(default=(), description="What holds in the figure, such as AC = 5.")
    positions: tuple[Point, ...] = Field(default=(), description="Where points roughly are, at any scale.")
    uncertainties: tuple[Uncertainty, ...] = ()
    corrections: tuple[Correction, ...] = ()
    regions: tuple[Region, ...] = Field(
        default=(), description="Where it is printed: one for each page or column. `picture` is the page, from 0."
    )
    figures: tuple[Region, ...] = Field(default=(), description="Where its figures are printed, with their labels.")
    overlay: Overlay | None = Field(default=None, description="Null unless the positions were traced.")
    rereadings: int = Field(default=0, ge=0, description="How often a conflict had the pictures read again.")

    def conditions_of(self, question: Question) -> tuple[Fact, ...]:
        return (*self.conditions, *question.conditions)

    def options_of(self, question: Question) -> tuple[Option, ...]:
        return tuple(option for option in self.options if question.label.startswith(option.part))

    def facts(self) -> tuple[Fact, ...]:
        own = (fact for question in self.questions for fact in question.conditions)
        return (*self.conditions, *self.objects, *self.relations, *own)
