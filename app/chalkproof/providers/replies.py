"""What a model may say, and the specs that follow from it. No field here reaches a verdict, a value or a region."""

from typing import Literal, Self

from chalkproof.providers.shapes import Maths, Prose, Shape
from chalkproof.spec import (
    Answer,
    AnswerSpec,
    Fact,
    Mode,
    Option,
    Point,
    ProblemSpec,
    Question,
    Remark,
    Step,
    Task,
    Uncertainty,
    Unsolved,
)
from chalkproof.system.language import Language, Words, language_of

_NOT_ANSWERED = Words("The model did not answer this part.", "模型没有解答这一问。")


class Given(Shape):
    formal: Maths
    source: Prose = ""
    origin: Literal["statement", "figure", "implied"] = "statement"


class Asked(Shape):
    label: Prose = ""
    text: Prose = ""
    task: Task
    targets: tuple[Maths, ...] = ()
    conditions: tuple[Given, ...] = ()
    form: tuple[Maths, ...] = ()

    def question(self) -> Question:
        return Question(**{**dict(self), "conditions": _facts(self.conditions)})


class Offered(Shape):
    letter: Prose
    text: Prose
    formal: Maths = ""


class Position(Shape):
    name: Maths
    x: float
    y: float


class Doubt(Shape):
    kind: Literal["unread", "doubtful", "missing", "conflict"] = "doubtful"
    message: Prose
    source: Prose = ""
    alternatives: tuple[Prose, ...] = ()

    def uncertainty(self) -> Uncertainty:
        """A conflict makes the verdict Contradicted, so only our own checks may declare one."""
        return Uncertainty(**{**dict(self), "kind": "doubtful" if self.kind == "conflict" else self.kind})


class Reading(Shape):
    text: Prose
    number: Prose = ""
    subject: Literal["maths", "physics", "other"] = "maths"
    type: Literal["algebra", "geometry", "physics", "other"]
    format: Literal["open", "fill_in", "multiple_choice", "proof"] = "open"
    symbols: tuple[Maths, ...] = ()
    conditions: tuple[Given, ...] = ()
    objects: tuple[Given, ...] = ()
    relations: tuple[Given, ...] = ()
    positions: tuple[Position, ...] = ()
    questions: tuple[Asked, ...]
    options: tuple[Offered, ...] = ()
    uncertainties: tuple[Doubt, ...] = ()

    def problem(self) -> ProblemSpec:
        return ProblemSpec(
            text=self.text,
            number=self.number,
            language=language_of(self.text),
            subject=self.subject,
            type=self.type,
            format=self.format,
            symbols=tuple(symbol.removeprefix("\\").replace("{", "").replace("}", "") for symbol in self.symbols),
            conditions=_facts(self.conditions),
            objects=_facts(self.objects),
            relations=_facts(self.relations),
            positions=tuple(Point(**dict(position)) for position in self.positions),
            questions=tuple(asked.question() for asked in self.questions),
            options=tuple(
                Option(letter=each.letter, text=each.text, formal=each.formal or None) for each in self.options
            ),
            uncertainties=tuple(doubt.uncertainty() for doubt in self.uncertainties),
        )


class Line(Shape):
    content: Prose
    reason: Prose = ""
    formal: Maths = ""
    earns_mark: bool = False
    note: Prose = ""

    def step(self, part: int) -> Step:
        return Step(**{**dict(self), "formal": self.formal or None}, part=part)


class Result(Shape):
    name: Maths = ""
    latex: Maths
    unit: Maths = ""
    choice: Maths = ""

    def answer(self, part: int) -> Answer:
        letters = "".join(sorted({letter for letter in self.choice.upper() if letter.isalpha()}))
        return Answer(part=part, name=self.name, latex=self.latex, unit=self.unit or None, choice=letters or None)


class WorkedPart(Shape):
    part: int
    steps: tuple[Line, ...] = ()
    answers: tuple[Result, ...] = ()
    unsolved: Prose = ""


class Solution(Shape):
    parts: tuple[WorkedPart, ...]
    assumptions: tuple[Prose, ...] = ()
    assertions: tuple[Maths, ...] = ()

    @classmethod
    def of(cls, solution: AnswerSpec) -> Self:
        """A solution as the model would have sent it."""
        parts = sorted({step.part for step in solution.steps} | {answer.part for answer in solution.answers})
        worked = [
            {
                "part": part + 1,
                "steps": [dict(step) for step in solution.steps_of(part)],
                "answers": [dict(answer) for answer in solution.answers_to(part)],
                "unsolved": " ".join(each.reason for each in solution.unsolved if each.part == part),
            }
            for part in parts
        ]
        return cls.model_validate({**dict(solution), "parts": worked})

    def spec(self, problem: ProblemSpec, engine: str, mode: Mode, language: Language) -> AnswerSpec:
        """Work on a part that the problem does not have is left out."""
        steps: list[Step] = []
        answers: list[Answer] = []
        unsolved: list[Unsolved] = []
        for index in range(len(problem.questions)):
            worked = [part for part in self.parts if part.part == index + 1]
            steps += (line.step(index) for part in worked for line in part.steps)
            answers += (result.answer(index) for part in worked for result in part.answers)
            if reason := " ".join(part.unsolved for part in worked).strip():
                unsolved.append(Unsolved(part=index, reason=reason))
            elif index + 1 in self.parts_skipped(problem):
                unsolved.append(Unsolved(part=index, reason=_NOT_ANSWERED.say(language)))
        return AnswerSpec(
            language=language,
            mode=mode,
            engine=engine,
            steps=tuple(steps),
            answers=tuple(answers),
            unsolved=tuple(unsolved),
            assumptions=tuple(filter(None, self.assumptions)),
            assertions=tuple(filter(None, self.assertions)),
        )

    def parts_skipped(self, problem: ProblemSpec) -> list[int]:
        """The numbers, from 1, of the parts with neither a result nor a reason. Steps are a proof's result."""
        return [
            number
            for number, question in enumerate(problem.questions, 1)
            if not any(
                part.answers or part.unsolved or (part.steps and question.task in ("prove", "sketch", "other"))
                for part in self.parts
                if part.part == number
            )
        ]


class Criticism(Shape):
    part: int
    kind: Literal["missing_step", "jump", "missing_figure", "missing_unit", "unanswered_part", "contradiction"]
    message: Prose
    mend: Prose = ""


class Examination(Shape):
    remarks: tuple[Criticism, ...]

    def as_remarks(self) -> tuple[Remark, ...]:
        meant = (each for each in self.remarks if each.part > 0 and each.message)
        return tuple(Remark(**{**dict(each), "part": each.part - 1}, by="model") for each in meant)


class ChatReply(Shape):
    """Both at once, so that a person has to paste only one reply."""

    reading: Reading
    solution: Solution


def _facts(givens: tuple[Given, ...]) -> tuple[Fact, ...]:
    return tuple(Fact(**dict(given)) for given in givens)
