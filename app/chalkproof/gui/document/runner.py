"""Keeps the document up to date by running the pipeline in the background."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from chalkproof.gui.background import Background
from chalkproof.gui.document.document import Document
from chalkproof.system.cancelling import Cancel, CancelledError
from chalkproof.system.errors import ChalkproofError

if TYPE_CHECKING:
    from chalkproof.pipeline.engine import Engine
    from chalkproof.pipeline.run import Pipeline, Progress
    from chalkproof.spec import Stage, Work


class Runner(QObject):
    toggled = Signal()
    """A run has started or ended. While it goes on, the work's `stale_from` is the stage in hand."""
    _cut_short = Signal(object)

    def __init__(self, document: Document, background: Background) -> None:
        super().__init__(document)
        self._document, self._background = document, background
        self._cancel: Cancel | None = None
        self._basis: Work | None = None
        self._lock = threading.Lock()
        self._pipeline: Pipeline | None = None
        self._closed = False
        document.swapped.connect(self._follow)
        self._cut_short.connect(self._count_spending)

    @property
    def running(self) -> bool:
        return self._cancel is not None

    def warm_up(self) -> None:
        # Whatever is wrong will be reported by the first run that needs it.
        self._background.run(self._warm_up, on_failure=lambda _: None)

    def rerun(self, stage: Stage) -> None:
        """Run from `stage`, or from wherever the work is already stale. This is no undo step."""
        work = self._document.work
        self._document.advance(work, work.edited(stage))
        self._follow()

    def revalidate(self) -> None:
        from chalkproof.spec import Stage

        self.rerun(Stage.VALIDATE)

    def cancel(self) -> None:
        if self.running:
            self._document.hold()
            self._stop()

    def close(self) -> None:
        self._stop()
        with self._lock:
            self._closed = True
        if self._pipeline:
            self._pipeline.close()

    def _follow(self) -> None:
        if self._cancel:
            self._cancel.request()
        self._cancel = None
        snapshot = self._document.snapshot
        if snapshot.work.stale_from and not snapshot.held and not snapshot.is_empty:
            self._basis = snapshot.work
            self._cancel = self._background.stream(partial(self._run, snapshot.work), self._take, self._fail)
        self.toggled.emit()

    def _stop(self) -> None:
        if self._cancel:
            self._cancel.request()
        self._cancel = None
        self.toggled.emit()

    def _take(self, progress: Progress) -> None:
        basis, self._basis = self._basis, progress.work
        if not (self._document.advance(basis, progress.work) and progress.work.stale_from):
            self._stop()

    def _fail(self, error: ChalkproofError) -> None:
        self.cancel()
        self._background.failed.emit(error)

    def _warm_up(self) -> None:
        from chalkproof.typesetting import formula

        self.shared_pipeline().warm_up()
        formula.warm_up()

    def _run(self, work: Work, cancel: Cancel) -> Iterator[Progress]:
        pipeline = self.shared_pipeline()
        for progress in pipeline.run(work, _engine_for(work, pipeline), cancel):
            if progress.state == "cancelled":
                self._cut_short.emit(progress.work)
            yield progress

    def _count_spending(self, spent: Work) -> None:
        """A cancelled job delivers nothing, but its calls to a model were made."""
        work = self._document.work
        if not self.running and spent.but(usage=work.usage) == work:
            self._document.advance(work, spent)
            self._document.hold()

    def shared_pipeline(self) -> Pipeline:
        """For a background job: the window has one worker."""
        from chalkproof.pipeline.run import Pipeline

        with self._lock:
            if self._closed:
                raise CancelledError
            self._pipeline = self._pipeline or Pipeline()
            return self._pipeline


def _engine_for(work: Work, pipeline: Pipeline) -> Engine:
    """The engine in the settings, unless the work holds a solution that was pasted from a chat."""
    from chalkproof.spec.answer import BUILTIN

    if work.solution and work.solution.engine != BUILTIN:
        from chalkproof.pipeline.model_engine import PastedEngine

        if PastedEngine.suits(work):
            return PastedEngine(pipeline.worker)
    return pipeline.engine()
