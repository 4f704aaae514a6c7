"""How the pupil stands: what is due, mastery by topic, and past quizzes."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QListWidget, QWidget

from chalkproof.gui.background import Latest
from chalkproof.gui.library.saving import save_text
from chalkproof.gui.library.wording import DUE_TODAY, counted, day_of
from chalkproof.gui.practice.mastery_plot import MasteryPlot
from chalkproof.gui.practice.steps import Perform
from chalkproof.gui.session import Session
from chalkproof.gui.widgets.banner import Banner, Message, Offer
from chalkproof.gui.widgets.card import Card, scroller, strip
from chalkproof.gui.widgets.controls import action, button, column, label
from chalkproof.gui.words import interface_language, say
from chalkproof.library.database import Library
from chalkproof.library.practice.days import today
from chalkproof.library.practice.progress import MASTERY_MEANING, Progress, progress_markdown, progress_on
from chalkproof.library.practice.quizzes import LONGEST_QUIZ, MODE_NAMES, Report, start_quiz
from chalkproof.system.language import Words

_REPORTS_LISTED = 30
_NO_QUIZZES = Words("Each quiz that you finish is listed here.", "完成的测验会列在这里。")


class Standing(QWidget):
    report_wanted = Signal(object)

    def __init__(self, session: Session, perform: Perform) -> None:
        super().__init__()
        self._session, self._perform, self._loading = session, perform, Latest(session.background)
        self._reports: list[Report] = []
        self.due, self.plot, self.quizzes = Banner(title_scale=1.15, padding=14), MasteryPlot(), QListWidget()
        self.export = action(self, Words("Export progress…", "导出学习进度…"), self._export, icon="export")
        layout = column(self.due, spacing=8)
        layout.addWidget(self._mastery_card(), 3)
        layout.addWidget(self._quizzes_card(), 2)
        self.setLayout(layout)
        self.due.hide()
        self.quizzes.hide()
        self.quizzes.itemActivated.connect(self._open_report)
        self.quizzes.itemClicked.connect(self._open_report)
        for signal in (session.shelf.changed, session.shelf.replaced):
            signal.connect(self._load)

    def showEvent(self, event: QShowEvent) -> None:
        self._load()

    def _mastery_card(self) -> Card:
        card, scrolled = Card(Words("Mastery", "掌握度")), scroller(column(self.plot))
        # It holds no control that would scroll it, so it takes the keys itself.
        scrolled.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        scrolled.setAccessibleName(self.plot.accessibleName())
        card.add_tools(button(self.export, text=True))
        card.body.addWidget(scrolled, 1)
        meaning = label(say(MASTERY_MEANING), look="muted", scale=0.9, wrap=True)
        card.body.addWidget(strip("footer", column(meaning, margins=(14, 8))))
        return card

    def _quizzes_card(self) -> Card:
        card = Card(title := Words("Past quizzes", "以往的测验"))
        self.quizzes.setProperty("look", "bare")
        self.quizzes.setAccessibleName(say(title))
        self.quizzes.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._no_quizzes = label(say(_NO_QUIZZES), look="muted", wrap=True)
        self._no_quizzes.setAlignment(Qt.AlignmentFlag.AlignCenter)
        card.body.addLayout(column(self.quizzes, self._no_quizzes, margins=(6, 6)), 1)
        return card

    def _load(self) -> None:
        if self.isVisible():
            read = partial(progress_on, day=today(), most_reports=_REPORTS_LISTED)
            # The list beside this tells of whatever is wrong with the library.
            self._loading.run(partial(self._session.shelf.wait_for, read), self._display, lambda _: None)

    def _display(self, progress: Progress) -> None:
        self.due.tell(self._due_message(progress.due))
        self.plot.display(progress.mastery)
        self.quizzes.setVisible(bool(progress.reports))
        self._no_quizzes.setVisible(not progress.reports)
        if progress.reports != self._reports:
            self._reports = progress.reports
            self.quizzes.clear()
            self.quizzes.addItems([_entry(report) for report in progress.reports])

    def _due_message(self, due: list[int]) -> Message:
        if not due:
            later = Words("A problem that you have tried comes back when it is time.", "做过的题目会在该复习时出现。")
            return Message("good", "passed", say(Words("Nothing is due today", "今天没有要复习的题")), say(later))
        count, review = counted(len(due)), partial(start_quiz, ids=due[:LONGEST_QUIZ], title=say(DUE_TODAY))
        offer = Offer(Words("Review now", "开始复习"), partial(self._perform, review))
        title = Words(f"{count.en} due today", f"今天有 {count.zh}要复习")
        return Message("accent", "practice", say(title), offers=(offer,))

    def _open_report(self) -> None:
        self.report_wanted.emit(self._reports[self.quizzes.currentRow()])

    def _export(self) -> None:
        def summary(library: Library) -> tuple[str, str]:
            return progress_markdown(progress_on(library, today()), interface_language()), ""

        title = Words("Export progress", "导出学习进度")
        save_text(self._session, self, title, f"{say(Words('progress', '学习进度'))}.md", summary)


def _entry(report: Report) -> str:
    quiz = report.quiz
    return f"{quiz.title}  ·  {say(MODE_NAMES[quiz.mode])}  ·  {day_of(quiz.started_at)}\n{say(report.outcome)}"
