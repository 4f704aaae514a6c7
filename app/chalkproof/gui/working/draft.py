"""Keeps the lines in the box in the library as they are typed, so that a crash or closing loses none."""

from functools import partial

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QPlainTextEdit

from chalkproof.gui.session import Session
from chalkproof.library.desks import draft_of, keep_draft
from chalkproof.system.cancelling import Cancel

_NOTING_MILLISECONDS = 500


class Draft(QObject):
    """Checking the lines tells of a library that cannot be used, so this fails quietly."""

    def __init__(self, session: Session, box: QPlainTextEdit) -> None:
        super().__init__(box)
        self._shelf, self._box = session.shelf, box
        self._subject: tuple[int, str] | None = None
        self._fetching = Cancel()
        self._noting = QTimer(self, interval=_NOTING_MILLISECONDS, singleShot=True)
        self._noting.timeout.connect(self._note)
        box.textChanged.connect(self._note_soon)
        session.closing.connect(self.end)
        session.shelf.replaced.connect(self._forget)

    def begin(self, problem_id: int, place: str) -> None:
        self._subject = problem_id, place
        fetch = partial(draft_of, problem_id=problem_id, place=place)
        self._fetching = self._shelf.run(fetch, self._bring_back, lambda _: None)

    def end(self) -> None:
        if self._noting.isActive():
            self._note()
        self._forget()

    def settle(self, checked: list[str]) -> None:
        """These lines are on record as an attempt, so they need no draft."""
        if checked == self._box.toPlainText().splitlines():
            self._keep("")

    def _forget(self) -> None:
        self._fetching.request()
        self._noting.stop()
        self._subject = None

    def _bring_back(self, typed: str) -> None:
        if typed and not self._box.document().isModified():
            self._box.setPlainText(typed)

    def _note_soon(self) -> None:
        if self._box.document().isModified() and not self._noting.isActive():
            self._noting.start()

    def _note(self) -> None:
        self._keep(self._box.toPlainText())

    def _keep(self, typed: str) -> None:
        self._noting.stop()
        if subject := self._subject:
            self._shelf.run(lambda library: keep_draft(library, *subject, typed), on_failure=lambda _: None)
