"""The solution pane: the verdict, over a report that can be selected and copied."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QGuiApplication, QTextCursor
from PySide6.QtWidgets import QMenu

from chalkproof.export.blocks import Sheet
from chalkproof.export.latex import prose_latex, sheet_latex
from chalkproof.export.markdown import prose_markdown, sheet_markdown
from chalkproof.export.report import report_sheet
from chalkproof.gui.export.clipboard import formula_commands
from chalkproof.gui.prose.view import ProseView
from chalkproof.gui.report.content import report_paragraphs
from chalkproof.gui.report.standing import standing
from chalkproof.gui.session import Session, Spotlight
from chalkproof.gui.widgets.banner import Banner, Message
from chalkproof.gui.widgets.card import Card
from chalkproof.gui.widgets.controls import action, button, menu_button, row
from chalkproof.gui.words import say
from chalkproof.spec.prose import runs
from chalkproof.system.language import Words

_MARGIN = 12


class ReportPane(Card):
    def __init__(self, session: Session, revalidate: QAction) -> None:
        super().__init__(Words("Solution", "解答"))
        self._session = session
        self.banner = Banner(title_scale=1.15)
        self.text = ProseView(session, margin=_MARGIN, scale=1.05)
        self.text.setAccessibleName(say(Words("Answer, steps and checks", "答案、步骤和检查")))
        self.text.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.text.customContextMenuRequested.connect(self._open_menu)
        self._make_commands()
        self._lay_out(revalidate)
        self.text.entered.connect(self._light_step)
        session.document.changed.connect(self._refresh)
        session.runner.toggled.connect(self._refresh)
        self._refresh()

    def _make_commands(self) -> None:
        as_markdown = partial(self._copy, prose_markdown, sheet_markdown)
        as_latex = partial(self._copy, prose_latex, sheet_latex)
        self.copy_markdown = action(
            self, Words("Copy as Markdown", "复制为 Markdown"), as_markdown, keys="Ctrl+Shift+C"
        )
        self.copy_latex = action(self, Words("Copy as LaTeX", "复制为 LaTeX"), as_latex, keys="Ctrl+Shift+L")
        self.commands = [
            self.copy_markdown,
            self.copy_latex,
            *formula_commands(self._session, self, self.text.selected_prose),
        ]
        self.stepping = [
            action(self, Words("Previous step", "上一步"), partial(self.text.step, -1), icon="chevron-up", keys="F7"),
            action(self, Words("Next step", "下一步"), partial(self.text.step, 1), icon="chevron-down", keys="F8"),
        ]

    def _lay_out(self, revalidate: QAction) -> None:
        self._menu = QMenu(self)
        self._menu.addActions(self.commands)
        self._menu.addSeparator()
        self._menu.addAction(action(self, Words("Select all", "全选"), self.text.selectAll))
        tip = Words("Copy the selection, or the whole sheet", "复制所选内容或整份解答")
        copy = menu_button(self._menu, Words("Copy", "复制"), icon="copy", tip=tip)
        self.add_tools(*map(button, self.stepping), button(revalidate, text=True), copy)
        self.body.addSpacing(_MARGIN)
        self.body.addLayout(row(self.banner, margins=(_MARGIN, 0)))
        self.body.addSpacing(6)
        self.body.addWidget(self.text, 1)
        self.body.addSpacing(4)

    def _refresh(self) -> None:
        work, runner = self._session.document.work, self._session.runner
        self.banner.display(standing(work, runner.running, runner.rerun))
        self.text.display(report_paragraphs(work))
        for command in self.commands:
            command.setEnabled(work.problem is not None)
        for command in self.stepping:
            command.setEnabled(bool(work.solution and work.solution.steps))

    def _light_step(self) -> None:
        solution, place = self._session.document.work.solution, self.text.passage
        steps = solution.steps[place : place + 1] if solution and place is not None else ()
        parts = frozenset(part for step in steps for part in (*step.uses, step.formal) if part)
        self._session.pointed_at.emit(Spotlight(parts))

    def _open_menu(self, at: QPoint) -> None:
        if not self.text.textCursor().hasSelection():
            self._select_formula(at)
        self._menu.popup(self.text.viewport().mapToGlobal(at))

    def _select_formula(self, at: QPoint) -> None:
        cursor = self.text.cursorForPosition(at)
        is_before = self.text.cursorRect(cursor).x() <= at.x()
        side = QTextCursor.MoveOperation.NextCharacter if is_before else QTextCursor.MoveOperation.PreviousCharacter
        cursor.movePosition(side, QTextCursor.MoveMode.KeepAnchor)
        self.text.setTextCursor(cursor)
        if not any(run.is_maths for run in runs(self.text.selected_prose())):
            cursor.clearSelection()
            self.text.setTextCursor(cursor)

    def _copy(self, write_prose: Callable[[str], str], write_sheet: Callable[[Sheet], str]) -> None:
        if selection := self.text.selected_prose():
            text, done = write_prose(selection), Words("Selection copied", "已复制所选内容")
        else:
            text, done = write_sheet(report_sheet(self._session.document.work)), Words("Sheet copied", "已复制整份解答")
        QGuiApplication.clipboard().setText(text)
        self._session.tell(Message("good", "passed", say(done)))
