"""Saves the open problem to the library as it goes, and opens problems from there."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Signal

from chalkproof.gui.document.document import Snapshot
from chalkproof.gui.document.home import Home
from chalkproof.gui.widgets.banner import Message, Offer
from chalkproof.gui.words import say
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

if TYPE_CHECKING:
    from chalkproof.gui.session import Session
    from chalkproof.library.database import Library
    from chalkproof.library.problems import Stored

Result = TypeVar("Result")
_OPEN = Words("Open problem", "打开题目")
_SAVED_APART = Words(
    "This problem was changed or removed elsewhere in the meantime, so yours has been saved as a separate problem.",
    "这道题已在别处被修改或删除，因此你的版本已另存为一道新题。",
)


class Keeper(QObject):
    """It saves each edit at once, and the results when a run ends."""

    settled = Signal()
    """A save has succeeded or failed."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session, self._document, self._shelf = session, session.document, session.shelf
        self._unconfirmed: dict[Home, Snapshot] = {}
        self._trouble = ""
        self._announced_revision = ""
        self._document.changed.connect(self._keep)
        session.runner.toggled.connect(self._keep)
        self._shelf.changed.connect(self._look_for_other_edits)
        self._shelf.replaced.connect(self._keep_anew)

    def open(self, problem_id: int) -> None:
        """Bring a problem of the library to the Problem page."""

        def show(found: tuple[Library, Stored]) -> None:
            snapshot = self._document.snapshot
            if snapshot.is_empty or snapshot.home.saved_in(found[0]) != found[1].saved:
                self.begin(*found)
            self._session.go_to("problem")

        self._shelf.run(partial(_load, problem_id), show)

    def begin(self, library: Library, stored: Stored) -> None:
        from chalkproof.spec import Stage

        home = Home(library=library, saved=stored.saved, saved_work=stored.as_saved)
        snapshot = Snapshot(stored.work if stored.work.problem else stored.work.edited(Stage.RECOGNISE), home)
        home.sent, home.kept_revision = snapshot, snapshot.revision
        self._document.begin(_OPEN, snapshot)

    def with_saved(self, job: Callable[[Library, int], Result], on_result: Callable[[Result], object]) -> None:
        """Run `job` with the id of the open problem, once that is in the library."""
        snapshot = self._document.snapshot

        def after_saving(library: Library) -> Result:
            while not (saved := snapshot.home.saved_in(library)):
                snapshot.home.store(library, snapshot)
            return job(library, saved.id)

        self._shelf.run(after_saving, on_result)

    def withdraw(self, home: Home) -> None:
        """Take out of the library what turned out to be no problem of its own."""
        home.sent = None
        self._unconfirmed.pop(home, None)
        self._shelf.run(home.withdraw, on_failure=lambda _: None)

    def finish(self) -> None:
        """Wait until all is saved. Whatever cannot be stays unsaved, for the window to ask about."""
        self._keep(even_mid_run=True)
        for home, snapshot in self._unconfirmed.items():
            with suppress(ChalkproofError):
                self._shelf.wait_for(partial(home.store, snapshot=snapshot))

    def _keep(self, *, even_mid_run: bool = False) -> None:
        snapshot = self._document.snapshot
        sent, is_settled = snapshot.home.sent, even_mid_run or not self._session.runner.running
        is_edited = not sent or sent.revision is not snapshot.revision
        if not snapshot.is_empty and (is_edited or (is_settled and sent and sent.contents is not snapshot.contents)):
            self._send(snapshot)

    def _keep_anew(self) -> None:
        if not (snapshot := self._document.snapshot).is_empty:
            self._unconfirmed[snapshot.home] = snapshot
        self._send_again()

    def _send(self, snapshot: Snapshot) -> None:
        home = snapshot.home
        home.sent = self._unconfirmed[home] = snapshot
        self._shelf.run(partial(home.store, snapshot=snapshot), partial(self._confirm, snapshot), self._complain)

    def _send_again(self) -> None:
        self._trouble = ""
        for snapshot in list(self._unconfirmed.values()):
            self._send(snapshot)

    def _confirm(self, snapshot: Snapshot, is_saved_apart: bool) -> None:
        if self._unconfirmed.get(snapshot.home) is snapshot:
            del self._unconfirmed[snapshot.home]
        if is_saved_apart:
            self._session.tell(Message("warning", "warning", say(Words("Both kept", "均已保留")), say(_SAVED_APART)))
        elif self._trouble:
            self._session.tell(Message("good", "passed", say(Words("Saved to the library", "已保存到题库"))))
            self._send_again()
        self.settled.emit()

    def _complain(self, error: ChalkproofError) -> None:
        if error.code != self._trouble:
            self._trouble = error.code
            offers = (
                Offer(Words("Try again", "重试"), self._send_again),
                Offer(Words("Go to the library", "前往题库"), partial(self._session.go_to, "library")),
            )
            title = say(Words("Not saved to the library", "未能保存到题库"))
            self._session.tell(Message("bad", "failed", title, say(error.words), offers))
        self.settled.emit()

    def _look_for_other_edits(self) -> None:
        if (home := self._document.snapshot.home).saved:
            self._shelf.run(home.other_revision, partial(self._offer_other_edit, home), lambda _: None)

    def _offer_other_edit(self, home: Home, revision: str | None) -> None:
        if revision and revision != self._announced_revision and home is self._document.snapshot.home and home.saved:
            self._announced_revision = revision
            show = Offer(Words("Show that version", "查看该版本"), partial(self.open, home.saved.id))
            title = say(Words("This problem was changed in another window", "这道题已在另一个窗口中被修改"))
            self._session.tell(Message("accent", "note", title, offers=(show,)))


def _load(problem_id: int, library: Library) -> tuple[Library, Stored]:
    from chalkproof.library.problems import load_problem

    return library, load_problem(library, problem_id)
