"""Chalkproof for programs. `__all__` is the whole public surface; docs/reference/python-api.md describes it."""

import os
import weakref
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from pydantic import ValidationError

from chalkproof.diagrams.figures import scene_of
from chalkproof.diagrams.svg import to_svg
from chalkproof.pipeline import marking
from chalkproof.pipeline.run import Pipeline
from chalkproof.reading.pictures import open_picture
from chalkproof.reading.read import pages_of, read_problems
from chalkproof.result import Result, report_of, result_of
from chalkproof.spec import (
    AnswerSpec,
    Comparison,
    DiagramSpec,
    Mode,
    Picture,
    Preferences,
    ProblemSpec,
    Quality,
    Stage,
    ValidationReport,
    Work,
)
from chalkproof.spec.answer import BUILTIN
from chalkproof.spec.faults import describe_faults
from chalkproof.spec.report import WorkingReport
from chalkproof.system.cancelling import Cancel, CancelledError
from chalkproof.system.errors import ChalkproofError, InputError
from chalkproof.system.language import Language, Words

__all__ = [
    "AnswerSpec",
    "Chalkproof",
    "ChalkproofError",
    "Comparison",
    "DiagramSpec",
    "ProblemSpec",
    "Result",
    "ValidationReport",
    "WorkingReport",
]

_MOST_PAGES_OF_A_PROBLEM = 3
_SUPPLIED = "supplied"


class Chalkproof:
    """Holds a warm worker process, so make one and use it for many problems."""

    def __init__(self) -> None:
        self._pipeline = Pipeline()
        self._pipeline.worker.start()
        self._finalise = weakref.finalize(self, self._pipeline.close)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._finalise()

    def read(self, image: str | os.PathLike[str]) -> list[ProblemSpec]:
        """The problems in a picture, a PDF or a text file, in reading order. Always offline."""
        return read_problems(Path(image), Cancel())

    def solve(
        self,
        text: str | None = None,
        *,
        image: str | os.PathLike[str] | None = None,
        problem: ProblemSpec | None = None,
        engine: str | None = None,
        mode: Mode = "exam",
        quality: Quality = "balanced",
        lang: Language | None = None,
    ) -> Result:
        """Solve one problem. One that cannot be solved is a result; only unusable input raises."""
        if [text, image, problem].count(None) != 2:
            words = Words("Give exactly one of text, image and problem.", "text、image 和 problem 须恰好给出一个。")
            raise InputError("bad_request", words)
        with _refusing_misuse():
            work = Work(
                statement=text or "",
                pictures=() if image is None else _pages_of_one_problem(Path(image)),
                problem=problem,
                stale_from=Stage.DECIDE if problem else None,
                preferences=Preferences(mode=mode, quality=quality, language=lang),
            )
            return result_of(self._pipeline.finish(work, self._pipeline.engine(engine)))

    def validate(
        self, problem: ProblemSpec, *, diagram: DiagramSpec | None = None, solution: AnswerSpec | None = None
    ) -> ValidationReport:
        """Check a diagram, a solution or both against the problem's givens."""
        if diagram is None and solution is None:
            words = Words("Give a diagram, a solution or both.", "须给出 diagram、solution 或两者。")
            raise InputError("bad_request", words)
        with _refusing_misuse():
            work = Work(problem=problem, diagram=diagram, solution=solution, stale_from=Stage.VALIDATE)
            # The built-in solver's lines are trusted to be a proof, which must not happen by default.
            if work.solution and "engine" not in work.solution.model_fields_set:
                work = work.but(solution=work.solution.but(engine=_SUPPLIED))
            return report_of(self._pipeline.finish(work, self._pipeline.engine(BUILTIN)))

    def check_answer(self, text: str, answer: str, *, lang: Language | None = None) -> ValidationReport:
        """Check an answer, typed in any form, against the problem's statement. Always offline."""
        with _refusing_misuse():
            return marking.check_answer(text, answer, lang, self._pipeline.worker, Cancel())

    def check_working(self, text: str, steps: Sequence[str], *, lang: Language | None = None) -> WorkingReport:
        """Find the first of a pupil's lines that does not follow. Always offline."""
        lines = tuple(steps.splitlines() if isinstance(steps, str) else steps)
        with _refusing_misuse():
            return marking.check_working(text, lines, lang, self._pipeline.worker, Cancel())

    def compare(self, expected: str, given: str, *, lang: Language | None = None) -> Comparison:
        """Whether two answers say the same, whatever their form."""
        with _refusing_misuse():
            return marking.compare(expected, given, lang, self._pipeline.worker, Cancel())

    def render(self, diagram: DiagramSpec) -> str:
        """The figure as SVG."""
        return to_svg(scene_of(diagram))


@contextmanager
def _refusing_misuse() -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise InputError("bad_request", describe_faults(error)) from error
    except CancelledError:
        raise InputError("closed", Words("This Chalkproof has been closed.", "此 Chalkproof 已关闭。")) from None


def _pages_of_one_problem(path: Path) -> tuple[Picture, ...]:
    pages = pages_of(open_picture(path))
    if len(pages) > _MOST_PAGES_OF_A_PROBLEM:
        words = Words(
            f"{path.name} has {len(pages)} pages, and one problem may have {_MOST_PAGES_OF_A_PROBLEM}. "
            "Use read, and then solve each of its problems.",
            f"{path.name} 有 {len(pages)} 页，而一道题最多 {_MOST_PAGES_OF_A_PROBLEM} 页。请先用 read，再逐题求解。",
        )
        raise InputError("too_many_pages", words)
    return pages
