"""An attempt as its pupil may see it: each line typeset with its outcome, and the marks."""

from PySide6.QtWidgets import QWidget

from chalkproof.gui.prose.view import ProseView
from chalkproof.gui.session import Session
from chalkproof.gui.widgets.banner import Banner, Message
from chalkproof.gui.widgets.controls import column, row
from chalkproof.gui.words import say
from chalkproof.gui.working.content import attempt_paragraphs, summary
from chalkproof.spec.marking import Attempt
from chalkproof.system.language import Words

MARGIN = 12


class FeedbackView(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.attempt: Attempt | None = None
        self.banner = Banner(title_scale=1.1)
        self.text = ProseView(session, margin=MARGIN)
        self.text.setAccessibleName(say(Words("The lines, checked", "逐行检查结果")))
        self.setLayout(column(MARGIN, row(self.banner, margins=(MARGIN, 0)), self.text, 4, spacing=0))

    def display(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self.banner.display(summary(attempt))
        self.text.display(attempt_paragraphs(attempt))

    def tell(self, message: Message) -> None:
        """In place of an attempt."""
        self.attempt = None
        self.banner.display(message)
        self.text.display(())
