"""The paper on show: how it stands, its queue and its undoable edits. The widgets only listen to it."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from chalkproof.gui.session import Session
from chalkproof.gui.words import interface_language, say
from chalkproof.library.database import Library
from chalkproof.library.papers.arrangement import arrange
from chalkproof.library.papers.overview import Overview, overview_of
from chalkproof.library.papers.queue import PaperQueue, Step
from chalkproof.spec.excerpt import Excerpt
from chalkproof.system.cancelling import Cancel
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

_REFRESH_MILLISECONDS = 250


class OpenPaper(QObject):
    changed = Signal()
    edited = Signal(object)
    """The ids of the excerpts that an edit, or the undoing of one, has brought in."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self.id: int | None = None
        self.overview = Overview()
        self.step: Step | None = None
        self.history = QUndoStack(self)
        self._run: Cancel | None = None
        self._is_editing = False
        # A long paper takes longer to list than one of its problems takes to solve.
        self._refreshing = QTimer(self, interval=_REFRESH_MILLISECONDS, singleShot=True)
        self._refreshing.timeout.connect(self._refresh)
        session.shelf.changed.connect(self._refresh_soon)
        session.closing.connect(self.stop)

    @property
    def running(self) -> bool:
        return self._run is not None

    def open(self, paper_id: int | None) -> None:
        if paper_id != self.id:
            self.stop()
            self.id, self.overview = paper_id, Overview()
            self.history.clear()
            self.changed.emit()
        self._refresh()

    def resume(self) -> None:
        if self.id is not None and not self.running:
            self._run = self._session.background.stream(partial(self._steps, self.id), self._take_step, self._fail)
            self.changed.emit()

    def stop(self) -> None:
        if self._run:
            self._run.request()
            self._run = self.step = None
            self.changed.emit()

    def replace(self, words: Words, old: Sequence[int], new: Sequence[Excerpt], place: int | None = None) -> None:
        """Put `new` where the first of the excerpts `old` stands, or at `place`, as one step that can be undone."""
        before = [entry.id for entry in self.overview.entries]
        place = min(map(before.index, old)) if place is None else place
        kept = [each for each in before if each not in old]
        self.edit(words, [*kept[:place], *new, *kept[place:]])

    def edit(self, words: Words, order: Sequence[int | Excerpt]) -> None:
        # An edit that is made before the last one shows would be made on boxes that are gone.
        if not self._is_editing:
            self.history.push(_Rearrangement(say(words), self, [entry.id for entry in self.overview.entries], order))

    def rearrange(self, order: list[int | Excerpt]) -> None:
        """New excerpts in `order` are replaced by their ids, once they have them."""
        if (paper_id := self.id) is None:
            return

        def arranging(library: Library) -> Overview:
            order[:] = arrange(library, paper_id, order)
            return overview_of(library, paper_id)

        self._is_editing = True
        self._session.shelf.run(arranging, partial(self._take_edit, paper_id), self._fail)

    def _take_edit(self, paper_id: int, overview: Overview) -> None:
        self._is_editing = False
        if paper_id == self.id:
            known, was_finished = {entry.id for entry in self.overview.entries}, self.overview.is_finished
            self._take(paper_id, overview)
            self.edited.emit([entry.id for entry in overview.entries if entry.id not in known])
            if was_finished and not overview.is_finished:
                self.resume()

    def _steps(self, paper_id: int, cancel: Cancel) -> Iterator[Step | Overview]:
        library, pipeline = self._session.shelf.library(), self._session.runner.shared_pipeline()
        yield from PaperQueue(library, paper_id, interface_language()).run(pipeline, pipeline.engine(), cancel)
        yield self._session.shelf.wait_for(partial(overview_of, paper_id=paper_id))

    def _take_step(self, step: Step | Overview) -> None:
        if isinstance(step, Step):
            self.step = step
            self._refresh_soon()
        elif self.id is not None:
            self._run = self.step = None
            self._take(self.id, step)
            # An edit may have come just as the queue ran dry.
            if step.is_split and not step.is_finished:
                self.resume()

    def _fail(self, error: ChalkproofError) -> None:
        self._is_editing = False
        self.stop()
        self._session.refuse(error)

    def _refresh_soon(self) -> None:
        if not self._refreshing.isActive():
            self._refreshing.start()

    def _refresh(self) -> None:
        if self.id is not None:
            self._session.shelf.run(partial(overview_of, paper_id=self.id), partial(self._take, self.id))

    def _take(self, paper_id: int, overview: Overview) -> None:
        if paper_id == self.id and not self._is_editing:
            self.overview = overview
            self.changed.emit()


class _Rearrangement(QUndoCommand):
    def __init__(self, text: str, paper: OpenPaper, before: Sequence[int], after: Sequence[int | Excerpt]) -> None:
        super().__init__(text)
        self._paper = paper
        self._before: list[int | Excerpt] = list(before)
        self._after = list(after)

    def redo(self) -> None:
        self._paper.rearrange(self._after)

    def undo(self) -> None:
        self._paper.rearrange(self._before)
