"""The requests of `chalkproof op`: one model for each op, which knows how to serve itself."""

from abc import abstractmethod

from pydantic import Field

from chalkproof.api import Chalkproof, Result
from chalkproof.spec import AnswerSpec, Comparison, DiagramSpec, Mode, Model, ProblemSpec, Quality, ValidationReport
from chalkproof.spec.report import WorkingReport
from chalkproof.system.language import Language


class Request(Model):
    """A request's fields other than `id` and `op`."""

    @abstractmethod
    def serve(self, chalkproof: Chalkproof) -> Model: ...


class Problems(Model):
    """The problems of a file, in reading order."""

    problems: tuple[ProblemSpec, ...]


class Read(Request):
    """Read the problems in a picture or a PDF."""

    image: str = Field(description="A path.")

    def serve(self, chalkproof: Chalkproof) -> Problems:
        return Problems(problems=tuple(chalkproof.read(self.image)))


class Solve(Request):
    """Solve one problem, given as exactly one of text, image and problem."""

    text: str | None = None
    image: str | None = Field(default=None, description="A path.")
    problem: ProblemSpec | None = None
    engine: str | None = None
    mode: Mode = "exam"
    quality: Quality = "balanced"
    lang: Language | None = None

    def serve(self, chalkproof: Chalkproof) -> Result:
        return chalkproof.solve(**dict(self))


class Validate(Request):
    """Check a diagram, a solution or both against a problem."""

    problem: ProblemSpec
    diagram: DiagramSpec | None = None
    solution: AnswerSpec | None = None

    def serve(self, chalkproof: Chalkproof) -> ValidationReport:
        return chalkproof.validate(self.problem, diagram=self.diagram, solution=self.solution)


class CheckAnswer(Request):
    """Check an answer, typed in any form, against a problem."""

    text: str = Field(description="The problem.")
    answer: str
    lang: Language | None = None

    def serve(self, chalkproof: Chalkproof) -> ValidationReport:
        return chalkproof.check_answer(self.text, self.answer, lang=self.lang)


class CheckWorking(Request):
    """Find the first line of a pupil's working that does not follow."""

    text: str = Field(description="The problem.")
    steps: tuple[str, ...] = Field(description="The lines, as typed.")
    lang: Language | None = None

    def serve(self, chalkproof: Chalkproof) -> WorkingReport:
        return chalkproof.check_working(self.text, self.steps, lang=self.lang)


class Compare(Request):
    """Say whether two answers are the same."""

    expected: str
    given: str
    lang: Language | None = None

    def serve(self, chalkproof: Chalkproof) -> Comparison:
        return chalkproof.compare(self.expected, self.given, lang=self.lang)


class Drawing(Model):
    """A figure."""

    svg: str


class Render(Request):
    """Draw a diagram."""

    diagram: DiagramSpec

    def serve(self, chalkproof: Chalkproof) -> Drawing:
        return Drawing(svg=chalkproof.render(self.diagram))


OPS: dict[str, type[Request]] = {
    "read": Read,
    "solve": Solve,
    "check_answer": CheckAnswer,
    "check_working": CheckWorking,
    "compare": Compare,
    "validate": Validate,
    "render": Render,
}
