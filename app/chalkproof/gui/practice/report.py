"""A quiz that is over: its outcome, and for each problem the first attempt that was made in it."""

from collections.abc import Iterator

from PySide6.QtCore import Signal

from chalkproof.gui.library.wording import day_of
from chalkproof.gui.prose.paragraphs import Paragraph, Span
from chalkproof.gui.prose.view import ProseView
from chalkproof.gui.session import Session
from chalkproof.gui.widgets.banner import Banner, Message
from chalkproof.gui.widgets.card import Card
from chalkproof.gui.widgets.controls import push_button, row
from chalkproof.gui.words import say
from chalkproof.gui.working.content import summary
from chalkproof.library.practice.quizzes import MODE_NAMES, Item, Report
from chalkproof.spec.prose import literal
from chalkproof.system.language import Words

_MARGIN, _INDENT = 18, 28
_GAP = "   "


class ReportView(Card):
    left = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(Words("Results", "测验结果"))
        self.banner, self.text = Banner(title_scale=1.2, padding=14), ProseView(session, margin=_MARGIN)
        self.text.setAccessibleName(say(Words("Each problem's result", "各题结果")))
        back = push_button(Words("Back to practice", "返回练习"), self.left.emit, look="primary")
        self.banner.add_tool(back)
        self.body.addLayout(row(self.banner, margins=(12, 12)))
        self.body.addWidget(self.text, 1)
        self.setFocusProxy(back)

    def display(self, report: Report) -> None:
        quiz = report.quiz
        seed = say(Words(f"set {quiz.seed}", f"第 {quiz.seed} 组"))
        about = "  ·  ".join((quiz.title, say(MODE_NAMES[quiz.mode]), seed, day_of(quiz.started_at)))
        self.banner.display(Message("accent", "practice", say(report.outcome), about))
        self.text.display([each for number, item in enumerate(report.items, 1) for each in _paragraphs(number, item)])


def _paragraphs(number: int, item: Item) -> Iterator[Paragraph]:
    yield Paragraph((Span(item.statement, scale=1.1),), 24 * (number > 1), _INDENT, number=f"{number}.")
    if not item.attempts:
        yield Paragraph((Span(say(Words("Skipped", "未作答")), "muted"),), 8, _INDENT, icon="skipped")
        return
    attempt = item.attempts[0]
    said = summary(attempt)
    spans = Span(literal(said.title), said.tone, bold=True), Span(_GAP + literal(said.text), "muted")
    yield Paragraph(spans, 8, _INDENT, icon=said.icon, icon_ink=said.tone)
    if (place := attempt.feedback.first_wrong) is not None:
        line = attempt.feedback.lines[place]
        yield Paragraph((Span(line.shown),), 6, _INDENT)
        yield Paragraph((Span(line.check.detail, "muted"),), 2, _INDENT)
