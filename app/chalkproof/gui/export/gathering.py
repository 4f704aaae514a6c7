"""Fetches what a layout needs of each problem. It runs in the background, and does no slow thing twice."""

from contextlib import suppress
from functools import partial

from chalkproof.export.layouts import Entry, Layout
from chalkproof.gui.document.document import Snapshot
from chalkproof.gui.session import Session
from chalkproof.library.attempts import attempts_at
from chalkproof.library.database import Library
from chalkproof.library.problems import load_problem
from chalkproof.pipeline.engine import BuiltinEngine
from chalkproof.pipeline.variants.make import variant_if_any
from chalkproof.spec import Stage, Work
from chalkproof.spec.marking import Feedback
from chalkproof.system.cancelling import Cancel
from chalkproof.system.errors import ChalkproofError


class Gathering:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._works: dict[int, Work] = {}
        self._variants: dict[int | None, Work | None] = {}

    def entry(self, problem: int | Snapshot, layout: Layout, cancel: Cancel) -> Entry:
        work = self._stored(problem, layout, cancel) if isinstance(problem, int) else problem.work
        if not layout.shows_practice:
            return Entry(work)
        key = problem if isinstance(problem, int) else None
        if key not in self._variants:
            self._variants[key] = variant_if_any(work, self._session.runner.shared_pipeline(), cancel)
        return Entry(work, self._attempts(problem), self._variants[key])

    def _stored(self, problem_id: int, layout: Layout, cancel: Cancel) -> Work:
        """A stored verdict is never quoted: the answer is checked again, offline."""
        if problem_id not in self._works:
            self._works[problem_id] = self._session.shelf.wait_for(partial(load_problem, problem_id=problem_id)).work
        if layout.shows_verdicts and (work := self._works[problem_id]).stale_from is Stage.VALIDATE:
            pipeline = self._session.runner.shared_pipeline()
            *_, last = pipeline.run(work, BuiltinEngine(pipeline.worker), cancel)
            self._works[problem_id] = last.work
        return self._works[problem_id]

    def _attempts(self, problem: int | Snapshot) -> tuple[Feedback, ...]:
        def read(library: Library) -> tuple[Feedback, ...]:
            problem_id = problem if isinstance(problem, int) else (saved := problem.home.saved_in(library)) and saved.id
            return tuple(attempt.feedback for attempt in attempts_at(library, problem_id)) if problem_id else ()

        # The open problem can be handed out even while the library is out of order.
        with suppress(ChalkproofError):
            return self._session.shelf.wait_for(read)
        return ()
