"""One immutable Work at a time. What the user does is an undo step; what the pipeline finds is not."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QSignalBlocker, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from chalkproof.gui.document.home import Home
from chalkproof.gui.words import say
from chalkproof.system.language import Words

if TYPE_CHECKING:
    from chalkproof.spec import Work

UNDO_STEPS = 200


@dataclass(frozen=True)
class Snapshot:
    contents: Work | None
    """None in a window that has just opened."""
    home: Home
    revision: object = field(default_factory=object)
    held: bool = False
    """Stale, but left so until the user asks for a run."""

    @property
    def work(self) -> Work:
        from chalkproof.spec import Work

        return self.contents or Work()

    @property
    def is_empty(self) -> bool:
        work = self.contents
        return not (work and (work.pictures or work.statement.strip() or work.problem))

    @property
    def is_unsaved(self) -> bool:
        return not self.is_empty and self.revision is not self.home.kept_revision

    @property
    def is_modified(self) -> bool:
        """Unsaved, or no longer what its file holds."""
        return self.is_unsaved or bool(self.home.path and self.revision is not self.home.file_revision)


class Timeline(NamedTuple):
    """Each step leads from one snapshot to the next. The one at `place` is on show."""

    snapshots: list[Snapshot]
    steps: list[Words]
    place: int


class Document(QObject):
    changed = Signal()
    """The work is another, for whatever reason."""
    swapped = Signal()
    """The user made it so, and any run in progress is outdated. Comes before `changed`."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.snapshot = Snapshot(None, Home())
        self.history = QUndoStack(self)
        self.history.setUndoLimit(UNDO_STEPS)

    @property
    def work(self) -> Work:
        return self.snapshot.work

    def start(self, step: Words, work: Work, *, path: Path | None = None, kept: bool = False) -> None:
        """Begin another problem. `kept` says that it can be had again, from a file or the samples."""
        snapshot = Snapshot(work, Home(path))
        if kept:
            snapshot.home.kept_revision = snapshot.home.file_revision = snapshot.revision
        self.begin(step, snapshot)

    def begin(self, step: Words, snapshot: Snapshot) -> None:
        self.history.push(_Swap(step, self, snapshot))

    def edit(self, step: Words, work: Work, *, held: bool = False) -> None:
        self.begin(step, Snapshot(work, self.snapshot.home, held=held))

    def advance(self, basis: Work | None, result: Work) -> bool:
        """Take what a run made of `basis`, unless the work has moved on since."""
        if self.work is not basis:
            return False
        self.snapshot = replace(self.snapshot, contents=result, held=False)
        self.changed.emit()
        return True

    def hold(self) -> None:
        self.snapshot = replace(self.snapshot, held=True)

    def mark_saved(self, snapshot: Snapshot, path: Path) -> None:
        home = snapshot.home
        home.path, home.file_revision = path, snapshot.revision
        # The library may hold a later revision by now.
        if not home.sent or home.sent.revision is not home.kept_revision:
            home.kept_revision = snapshot.revision
        self.changed.emit()

    def unsaved_earlier_problems(self) -> int:
        """How many problems that a newer one replaced now live in the undo history alone."""
        latest = {swap.other.home: swap.other for swap in self._swaps()[: self.history.index()]}
        return sum(snapshot.is_unsaved for home, snapshot in latest.items() if home is not self.snapshot.home)

    def timeline(self) -> Timeline:
        swaps, place = self._swaps(), self.history.index()
        snapshots = [swap.other for swap in swaps]
        snapshots.insert(place, self.snapshot)
        return Timeline(snapshots, [swap.step for swap in swaps], place)

    def relive(self, timeline: Timeline) -> None:
        """Go on from where another document stood, with all that it could undo and redo."""
        self.snapshot, *later = timeline.snapshots
        with QSignalBlocker(self):
            for step, snapshot in zip(timeline.steps, later, strict=True):
                self.begin(step, snapshot)
            self.history.setIndex(timeline.place)
        self.swap(self.snapshot)

    def swap(self, snapshot: Snapshot) -> Snapshot:
        before, self.snapshot = self.snapshot, snapshot
        self.swapped.emit()
        self.changed.emit()
        return before

    def _swaps(self) -> list[_Swap]:
        commands = map(self.history.command, range(self.history.count()))
        return [command for command in commands if isinstance(command, _Swap)]


class _Swap(QUndoCommand):
    """It keeps whichever snapshot is not on show, so results that came after the edit return with Redo."""

    def __init__(self, step: Words, document: Document, other: Snapshot) -> None:
        super().__init__(say(step))
        self._document = document
        self.step, self.other = step, other

    def redo(self) -> None:
        self.other = self._document.swap(self.other)

    def undo(self) -> None:
        self.redo()
