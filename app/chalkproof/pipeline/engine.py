"""Who reads and solves. Drawing and checking are the pipeline's own, whichever engine is in use."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from chalkproof.maths.worker import Worker
from chalkproof.pipeline import jobs
from chalkproof.reading.last_page import PageReader, read_afresh
from chalkproof.reading.read import read_pictures
from chalkproof.reading.statements.read import read_statement
from chalkproof.spec import AnswerSpec, Check, Picture, ProblemSpec, Remark, Usage, Work
from chalkproof.spec.answer import BUILTIN
from chalkproof.system.cancelling import Cancel


class Engine(ABC):
    """A stage's failure is a ChalkproofError; the pipeline turns it into a setback."""

    # Whether sending failed checks back can give another solution.
    revises = False

    @abstractmethod
    def recognise(self, work: Work, cancel: Cancel) -> ProblemSpec:
        """Read `work.statement` if there is one, and otherwise the pictures."""

    @abstractmethod
    def solve(self, work: Work, problem: ProblemSpec, cancel: Cancel) -> AnswerSpec: ...

    def transcribe(self, pictures: Sequence[Picture], cancel: Cancel) -> tuple[str, ...]:
        """A pupil's lines as they stand, mistakes and all. Offline, only print can be read."""
        return tuple(line.text for picture in pictures for line in read_afresh(picture, cancel).lines)

    def further_checks(self, work: Work, cancel: Cancel) -> tuple[Check, ...]:
        """Checks that only this engine's results need, such as a second opinion."""
        return ()

    def examine(self, work: Work, problem: ProblemSpec, solution: AnswerSpec, cancel: Cancel) -> tuple[Remark, ...]:
        """Remarks beyond those of the examiner's rules."""
        return ()

    def revise(
        self, work: Work, problem: ProblemSpec, solution: AnswerSpec, faults: Sequence[str], cancel: Cancel
    ) -> AnswerSpec:
        return solution

    def take_usage(self) -> Usage:
        """What has been spent since the last call of this method."""
        return Usage()


@dataclass(frozen=True)
class Tools:
    """What a stage works with. A run that begins at validation is a recheck, and calls no model."""

    engine: Engine
    worker: Worker
    cancel: Cancel
    is_recheck: bool = False


class BuiltinEngine(Engine):
    """Offline OCR, the statement grammar and the general solvers."""

    def __init__(self, worker: Worker, read: PageReader = read_afresh) -> None:
        self._worker, self._read = worker, read

    def recognise(self, work: Work, cancel: Cancel) -> ProblemSpec:
        if work.statement.strip() or not work.pictures:
            return read_statement(work.statement)
        return read_pictures(work.pictures, cancel, self._read)

    def solve(self, work: Work, problem: ProblemSpec, cancel: Cancel) -> AnswerSpec:
        job = partial(jobs.solve, problem, work.preferences.mode, work.language)
        return self._worker.call(job, jobs.SOLVING_SECONDS, cancel).but(engine=BUILTIN)
