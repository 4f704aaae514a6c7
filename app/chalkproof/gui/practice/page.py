"""The Practice page shows the quiz that is open in the library, so it resumes by itself; with none, its home."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from chalkproof.gui.capture.intake import Intake
from chalkproof.gui.practice.chooser import Chooser
from chalkproof.gui.practice.report import ReportView
from chalkproof.gui.practice.sitting import Sitting
from chalkproof.gui.practice.standing import Standing
from chalkproof.gui.practice.steps import Change
from chalkproof.gui.session import Session
from chalkproof.gui.shell.page import Page
from chalkproof.gui.widgets.controls import row
from chalkproof.gui.widgets.splitter import Splitter
from chalkproof.gui.words import interface_language
from chalkproof.library.database import Library
from chalkproof.library.practice.quizzes import Report, open_quiz, report_of
from chalkproof.library.practice.turns import Turn, turn_of
from chalkproof.system.errors import ChalkproofError


class PracticePage(Page):
    def __init__(self, session: Session, intake: Intake) -> None:
        super().__init__(session, intake)
        self.chooser, self.standing = Chooser(session, self._perform), Standing(session, self._perform)
        self.sitting, self.report = Sitting(session, self._perform), ReportView(session)
        shares = {self.chooser: 770, self.standing: 510}
        self.home, self._views = (
            Splitter(session.memory, "practice", Qt.Orientation.Horizontal, shares),
            QStackedWidget(),
        )
        self.home.setFocusProxy(self.chooser)
        for view in (self.home, self.sitting, self.report):
            self._views.addWidget(view)
        self.setLayout(row(self._views, margins=(10, 0)))
        self.command_groups = [self.sitting.commands, [self.standing.export]]
        self.standing.report_wanted.connect(self._display)
        self.report.left.connect(self._resume)
        session.shelf.replaced.connect(self._start_afresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._resume()

    def _resume(self) -> None:
        self._perform(lambda _: None)

    def _start_afresh(self) -> None:
        self._display(None)
        self._resume()

    def _perform(self, change: Change) -> None:
        self.session.shelf.run(partial(_after, change), self._display, self._refuse)

    def _display(self, shown: Turn | Report | None) -> None:
        self.sitting.display(shown if isinstance(shown, Turn) else None)
        if isinstance(shown, Report):
            self.report.display(shown)
        self._bring_forward(self.sitting if isinstance(shown, Turn) else self.report if shown else self.home)

    def _bring_forward(self, view: QWidget) -> None:
        self._views.setCurrentWidget(view)
        self.setFocusProxy(view)
        if self.isVisible():
            view.setFocus()

    def _refuse(self, error: ChalkproofError) -> None:
        if self.isVisible():
            self.session.refuse(error)
        if error.code == "quiz_moved_on":
            self._resume()


def _after(change: Change, library: Library) -> Turn | Report | None:
    changed = change(library)
    if changed and changed.is_over and changed.is_reported:
        return report_of(library, changed)
    quiz = open_quiz(library)
    return turn_of(library, quiz, interface_language()) if quiz else None
