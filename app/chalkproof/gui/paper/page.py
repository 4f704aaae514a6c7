"""The Paper page: joins the pages, the list and the choice among papers."""

import re
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QStackedWidget

from chalkproof.gui.capture.intake import Intake
from chalkproof.gui.export.command import SheetCommands, Subject
from chalkproof.gui.paper.open_paper import OpenPaper
from chalkproof.gui.paper.pages_pane import PagesPane
from chalkproof.gui.paper.problems_pane import ProblemsPane
from chalkproof.gui.paper.visit import Visit
from chalkproof.gui.session import Session
from chalkproof.gui.shell.page import Page
from chalkproof.gui.widgets.card import strip
from chalkproof.gui.widgets.controls import action, row
from chalkproof.gui.widgets.placeholder import Placeholder
from chalkproof.gui.widgets.splitter import Splitter
from chalkproof.gui.words import say
from chalkproof.library.papers.store import Paper, all_papers, remove_paper
from chalkproof.reading.recutting import unread
from chalkproof.system.language import Words

_SUFFIX = re.compile(r"\.[A-Za-z]{2,4}$")
_AGAIN = Words("Read and solve again", "重新读题并求解")
_NO_PAPER = Words("No paper is open", "还没有打开试卷")
_HOW = Words(
    "Open, drop or paste a PDF, photos of its pages or a text file. Each problem on it is found, solved and checked.",
    "打开、拖入或粘贴 PDF、试卷照片或文本文件，其中的每道题都会被找出、求解并核验。",
)


class PaperPage(Page):
    def __init__(self, session: Session, intake: Intake) -> None:
        super().__init__(session, intake)
        self.paper = OpenPaper(session)
        self.history = self.paper.history
        self._to_pick: int | None = None
        self._open = action(self, Words("Open problem", "打开题目"), self._open_chosen)
        self._again = action(self, _AGAIN, self._solve_again, keys="Ctrl+R")
        self._remove = action(
            self, Words("Remove this paper, and keep its problems", "移除本试卷，保留题目"), self._forget
        )
        self.pages, self.problems = PagesPane(session, self.paper), ProblemsPane(session, self.paper, self._open)
        self.sheets: SheetCommands = SheetCommands(session, self, self._subject)
        queue = [self.problems.resume, self.problems.stop]
        self.command_groups = [
            [self._open, self._again],
            self.pages.commands,
            self.pages.zooming,
            queue,
            [self._remove],
        ]
        self._lay_out()
        self.problems.chosen.connect(self._follow_choice)
        self.pages.picked.connect(self.problems.pick)
        self.pages.view.opened.connect(self._open.trigger)
        self.chooser.activated.connect(lambda: self.paper.open(self.chooser.currentData()))
        session.shelf.replaced.connect(self._start_afresh)
        self._start_afresh()

    @property
    def chosen_problem_ids(self) -> list[int]:
        """The library's ids of the problems that are chosen, in the paper's order."""
        return [entry.problem_id for entry in self.problems.selection if entry.problem_id]

    def present(self, subject: object) -> None:
        if isinstance(subject, Visit):
            self._to_pick = subject.excerpt_id
            self.paper.open(subject.paper_id)
            if subject.resume:
                self.paper.resume()
            self._list_papers()

    def bookmark(self) -> Visit | None:
        chosen = next((entry.id for entry in self.problems.selection), None)
        return None if self.paper.id is None else Visit(self.paper.id, self.paper.running, chosen)

    def _lay_out(self) -> None:
        self.chooser = QComboBox()
        self.chooser.setAccessibleName(say(Words("Paper", "试卷")))
        self.chooser.setMinimumContentsLength(18)
        self.chooser.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.problems.footer.insertWidget(0, self.chooser, 3)
        for widget in (self.pages.view, self.problems.listing):
            widget.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
            widget.addActions([self._open, self._again, *self.pages.commands])
        self._panes = Splitter(
            self.session.memory, "paper", Qt.Orientation.Horizontal, {self.pages: 800, self.problems: 480}
        )
        placeholder = Placeholder("paper")
        placeholder.explain(say(_NO_PAPER), say(_HOW))
        self._empty, self._stack = strip("card", row(placeholder)), QStackedWidget()
        self._stack.addWidget(self._empty)
        self._stack.addWidget(self._panes)
        self.setLayout(row(self._stack, margins=(10, 0)))
        self.setFocusProxy(self.problems.listing)

    def _start_afresh(self) -> None:
        self.paper.open(None)
        self._follow_choice()
        self._list_papers()

    def _list_papers(self) -> None:
        self.session.shelf.run(all_papers, self._show_papers)

    def _show_papers(self, papers: list[Paper]) -> None:
        self.chooser.clear()
        for paper in papers:
            self.chooser.addItem(paper.name, paper.id)
        if self.paper.id is None and papers:
            self.paper.open(papers[0].id)
        self.chooser.setCurrentIndex(self.chooser.findData(self.paper.id))

    def _follow_choice(self) -> None:
        if (wanted := self._to_pick) and self.paper.overview.entries:
            self._to_pick = None
            self.problems.pick(wanted)
        chosen, shown = self.problems.selection, self._empty if self.paper.id is None else self._panes
        if shown is not self._stack.currentWidget():
            self._stack.setCurrentWidget(shown)
            if self.isVisible():
                self.setFocus()
        self.pages.display(chosen)
        self._open.setEnabled(bool(self.chosen_problem_ids))
        self._again.setEnabled(bool(chosen))
        self.sheets.enable(any(entry.problem_id for entry in self.paper.overview.entries))
        self._remove.setEnabled(self.paper.id is not None)

    def _subject(self) -> Subject:
        ids = [entry.problem_id for entry in self.paper.overview.entries if entry.problem_id]
        waiting = len(self.paper.overview.entries) - len(ids)
        return Subject(ids, _SUFFIX.sub("", self.chooser.currentText()), self.chosen_problem_ids, waiting)

    def _open_chosen(self) -> None:
        self.session.keeper.open(self.chosen_problem_ids[0])

    def _solve_again(self) -> None:
        chosen = self.problems.selection
        entries = self.paper.overview.entries
        self.paper.edit(_AGAIN, [unread(entry.excerpt) if entry in chosen else entry.id for entry in entries])

    def _forget(self) -> None:
        if (paper_id := self.paper.id) is not None:
            self.paper.stop()
            self.session.shelf.run(partial(remove_paper, paper_id=paper_id), lambda _: self._start_afresh())
