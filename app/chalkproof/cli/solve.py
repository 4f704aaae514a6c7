"""`chalkproof solve`."""

import json
from argparse import Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

from chalkproof.cli.exit_status import ExitStatus, complain
from chalkproof.cli.sheets import Sheets
from chalkproof.export.problem_file import is_problem_file, open_problem
from chalkproof.maths.worker import Worker
from chalkproof.pipeline.engine import BuiltinEngine, Engine
from chalkproof.pipeline.excerpts import work_of
from chalkproof.pipeline.run import Pipeline
from chalkproof.reading.pictures import open_picture
from chalkproof.reading.read import excerpts_on, is_text_file, pages_of, read_pages, statements_in
from chalkproof.result import result_of
from chalkproof.spec import Picture, Stage, Work
from chalkproof.system.cancelling import Cancel
from chalkproof.system.errors import ChalkproofError


def solve(arguments: Namespace, worker: Worker) -> ExitStatus:
    pipeline = Pipeline(worker)
    sheets = Sheets(arguments, pipeline)
    command = _Solve(arguments, pipeline, sheets)
    statuses = [command.solve_file(path) for path in arguments.files]
    if arguments.text is not None:
        statuses.append(command.solve(Work(statement=arguments.text), "problem"))
    sheets.finish()
    return max(statuses)


class _Solve:
    def __init__(self, arguments: Namespace, pipeline: Pipeline, sheets: Sheets) -> None:
        self._arguments, self._pipeline, self._sheets = arguments, pipeline, sheets
        self._engine = pipeline.engine(arguments.engine)

    def solve_file(self, path: Path) -> ExitStatus:
        try:
            return max(self.solve(work, path.stem) for work in _works_in(path, self._engine))
        except ChalkproofError as error:
            return complain(error)

    def solve(self, work: Work, name: str) -> ExitStatus:
        work = self._pipeline.finish(self._with_preferences(work), self._engine)
        if self._arguments.json:
            print(json.dumps(result_of(work).model_dump(mode="json")), flush=True)
        self._sheets.add(work, name)
        solved = work.status == "ok" and work.verdict != "contradicted"
        return ExitStatus.OK if solved else ExitStatus.NOT_SOLVED

    def _with_preferences(self, work: Work) -> Work:
        given = {"mode": self._arguments.mode, "quality": self._arguments.quality, "language": self._arguments.lang}
        preferences = work.preferences.but(**{name: value for name, value in given.items() if value})
        if preferences == work.preferences:
            return work
        return work.edited(Stage.SOLVE if work.problem else Stage.RECOGNISE, preferences=preferences)


def _works_in(path: Path, engine: Engine) -> Iterator[Work]:
    if is_problem_file(path):
        yield open_problem(path)
        return
    if is_text_file(path):
        yield from (Work(statement=statement) for statement in statements_in(path))
        return
    picture = open_picture(path)
    if not isinstance(engine, BuiltinEngine):
        yield from _works_for_a_model(pages_of(picture))
    elif problems := read_pages(picture, Cancel()):
        pages = pages_of(picture)  # A sheet may have to cut a figure from them.
        yield from (Work(pictures=pages, problem=problem, stale_from=Stage.DECIDE) for problem in problems)
    else:
        yield Work(pictures=(picture,))  # The pipeline says why there is no problem.


def _works_for_a_model(pages: Sequence[Picture]) -> list[Work]:
    """A problem at a time where they can be told apart offline, and otherwise a page at a time."""
    if len(excerpts := excerpts_on(pages, Cancel())) > 1:
        return [work_of(excerpt, pages.__getitem__) for excerpt in excerpts]
    return [Work(pictures=(page,)) for page in pages]
