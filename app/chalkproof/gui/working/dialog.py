"""“Check my working” for the open problem: the pupil's panel, with the rubric and the earlier attempts beside it."""

import math

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtWidgets import QCheckBox, QTabWidget, QWidget

from chalkproof.gui.prose.paragraphs import Paragraph, Span
from chalkproof.gui.prose.view import ProseView
from chalkproof.gui.session import Session
from chalkproof.gui.widgets.card import strip
from chalkproof.gui.widgets.controls import STRETCH, column, push_button, row
from chalkproof.gui.widgets.dialog import Dialog
from chalkproof.gui.words import say
from chalkproof.gui.working.history import History
from chalkproof.gui.working.panel import WorkingPanel
from chalkproof.gui.working.rubric_editor import RubricEditor
from chalkproof.spec import Work
from chalkproof.spec.marking import Attempt, reading_key
from chalkproof.system.language import Words

_FIRST_SIZE, _TALLEST_STATEMENT = (1040, 660), 130


class CheckingDialog(Dialog):
    """It is kept when closed, so that lines and edits wait for as long as their problem is the open one."""

    def __init__(self, session: Session, parent: QWidget, title: Words) -> None:
        super().__init__(parent, title)
        self._subject: tuple[int, str] | None = None
        self.statement = ProseView(session, margin=8, scale=1.1)
        self.statement.setAccessibleName(say(Words("The problem", "题目")))
        self.statement.document().documentLayout().documentSizeChanged.connect(self._fit_statement)
        self.panel = WorkingPanel(session, Qt.Orientation.Horizontal)
        self.rubric, self.history = RubricEditor(session), History(session)
        self.tabs = QTabWidget(documentMode=True)
        for page, name in (
            (self.panel, Words("Working", "解题过程")),
            (self.rubric, Words("Rubric", "评分标准")),
            (self.history, Words("Attempts", "作答记录")),
        ):
            self.tabs.addTab(strip("bare", column(8, page, spacing=0)), say(name))
        # The solution is on show behind this dialog, so help is taken for granted.
        self.helped = QCheckBox(say(Words("The solution or a hint had been seen", "作答前看过解答或提示")))
        self.helped.setChecked(True)
        self.helped.toggled.connect(self._follow_help)
        self._follow_help()
        footer = row(self.helped, STRETCH, push_button(Words("Close", "关闭"), self.reject))
        self.setLayout(column(self.statement, self.tabs, footer, spacing=8, margins=(12, 10)))
        self.resize_within_screen(*_FIRST_SIZE)
        self.panel.attempted.connect(self._follow_attempt)
        self.history.overridden.connect(self._follow_override)
        self.tabs.currentChanged.connect(lambda place: self.helped.setVisible(place == 0))
        session.shelf.replaced.connect(self._forget)

    def begin(self, problem_id: int, work: Work) -> None:
        assert work.problem
        if (subject := (problem_id, reading_key(work.problem))) != self._subject:
            self._subject = subject
            self.panel.begin(problem_id)
        self.rubric.begin(problem_id, work)
        self.history.begin(problem_id)
        self.statement.display([Paragraph((Span(work.problem.text),))])
        self.tabs.setCurrentIndex(0)
        self.open()
        self.panel.setFocus()

    def _fit_statement(self, size: QSizeF) -> None:
        self.statement.setFixedHeight(min(math.ceil(size.height()) + 4, _TALLEST_STATEMENT))

    def _forget(self) -> None:
        self._subject = None
        self.reject()

    def _follow_help(self) -> None:
        self.panel.was_helped = self.helped.isChecked()

    def _follow_attempt(self) -> None:
        self.rubric.reload(keeping_edits=True)
        self.history.reload()

    def _follow_override(self, attempt: Attempt) -> None:
        if (shown := self.panel.feedback.attempt) and shown.id == attempt.id:
            self.panel.feedback.display(attempt)
