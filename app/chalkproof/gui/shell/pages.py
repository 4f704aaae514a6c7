"""The window's pages, and the rail that switches between them."""

from collections.abc import Callable
from functools import partial
from pkgutil import resolve_name
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from chalkproof.gui.capture.intake import Intake
from chalkproof.gui.session import Session
from chalkproof.gui.shell.page import Page
from chalkproof.gui.widgets.card import strip
from chalkproof.gui.widgets.controls import STRETCH, action, button, column, scaled
from chalkproof.system.language import Words

PROBLEM = "problem"


class PageEntry(NamedTuple):
    words: Words
    icon: str
    keys: str
    made_by: str = ""
    """The Page's class, as "module:Class". It is imported in the background, when the page is first wanted."""


PAGES = {
    PROBLEM: PageEntry(Words("Problem", "题目"), "problem", "Alt+1"),
    "paper": PageEntry(Words("Paper", "试卷"), "paper", "Alt+2", "chalkproof.gui.paper.page:PaperPage"),
    "library": PageEntry(Words("Library", "题库"), "library", "Alt+3", "chalkproof.gui.library.page:LibraryPage"),
    "practice": PageEntry(Words("Practice", "练习"), "practice", "Alt+4", "chalkproof.gui.practice.page:PracticePage"),
}


class Pages(QStackedWidget):
    built = Signal(str, object)
    """The name of a page, and the Page."""
    switched = Signal()

    def __init__(self, session: Session, intake: Intake, problem_page: Page, may_go_to: Callable[[str], bool]) -> None:
        super().__init__()
        self._session, self._intake, self._may_go_to = session, intake, may_go_to
        self._pages = {PROBLEM: problem_page}
        self.name = self._wanted = PROBLEM
        self.addWidget(problem_page)
        group = QActionGroup(self)
        self.choices = {name: group.addAction(self._choice(name, entry)) for name, entry in PAGES.items()}
        self.choices[PROBLEM].setChecked(True)
        self.rail = _rail(list(self.choices.values()))
        session.page_wanted.connect(self._want)

    @property
    def page(self) -> Page:
        """The one in front."""
        return self._pages[self.name]

    def bookmarks(self) -> dict[str, object]:
        """For `Session.go_to` in another window. The page in front comes last."""
        marks = {name: page.bookmark() for name, page in self._pages.items()}
        behind = {name: mark for name, mark in marks.items() if mark is not None and name != self.name}
        return {**behind, self.name: marks[self.name]}

    def _choice(self, name: str, entry: PageEntry) -> QAction:
        want = partial(self._want, name)
        return action(self, entry.words, want, icon=entry.icon, keys=entry.keys, checkable=True)

    def _want(self, name: str, subject: object = None) -> None:
        if not self._may_go_to(name):
            self.choices[self._wanted].setChecked(True)
            return
        self._wanted = name
        self.choices[name].setChecked(True)
        if name in self._pages:
            self._present(name, subject)
        else:
            self._session.background.run(
                partial(resolve_name, PAGES[name].made_by), partial(self._build, name, subject)
            )

    def _build(self, name: str, subject: object, kind: type[Page]) -> None:
        if name not in self._pages:
            self._pages[name] = kind(self._session, self._intake)
            self.addWidget(self._pages[name])
            self.built.emit(name, self._pages[name])
        self._present(name, subject)

    def _present(self, name: str, subject: object) -> None:
        self._pages[name].present(subject)
        if name == self._wanted:
            self._bring_forward()

    def _bring_forward(self) -> None:
        if self.name != self._wanted:
            self.name = self._wanted
            self.setCurrentWidget(self.page)
            self.page.setFocus()
            self.switched.emit()


def _rail(choices: list[QAction]) -> QWidget:
    buttons = [button(choice, look="rail") for choice in choices]
    for each in buttons:
        each.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        each.setFont(scaled(each.font(), 0.85))
        each.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
    layout = column(*buttons, STRETCH, spacing=4)
    layout.setContentsMargins(8, 0, 0, 0)
    return strip("bare", layout)
