"""Earlier attempts at a problem, and the teacher's overriding of their marks."""

from functools import partial

from PySide6.QtCore import QDateTime, QLocale, Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QListWidget, QSpinBox, QWidget

from chalkproof.gui.background import Latest
from chalkproof.gui.capture.picture_view import Decoded, PictureView, decode_for_view
from chalkproof.gui.session import Session
from chalkproof.gui.widgets.banner import Message, trouble
from chalkproof.gui.widgets.card import Card, strip
from chalkproof.gui.widgets.controls import column, push_button, row
from chalkproof.gui.words import say
from chalkproof.gui.working.content import KINDS, score_words, summary
from chalkproof.gui.working.feedback_view import MARGIN, FeedbackView
from chalkproof.library.attempts import attempts_at, override_award, photo_of
from chalkproof.spec.marking import Attempt
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

_LIST_WIDTH, _LONGEST_NOTE = 280, 500


class History(QWidget):
    overridden = Signal(object)
    """The Attempt as it now stands."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._problem_id = session, 0
        self._attempts: list[Attempt] = []
        self._loading = Latest(session.background)
        self.list, self.view = QListWidget(), FeedbackView(session)
        self.list.setWordWrap(True)
        self.list.setProperty("look", "bare")
        self.award, self.points, self.note = QComboBox(), QSpinBox(), QLineEdit(maxLength=_LONGEST_NOTE)
        self.note.setPlaceholderText(say(Words("Why (optional)", "理由（可不填）")))
        for field, name in (
            (self.list, Words("Attempts, newest first", "作答记录，最新的在前")),
            (self.award, Words("Which mark", "改判哪一项")),
            (self.points, Words("Marks to give", "给几分")),
            (self.note, Words("Why", "理由")),
        ):
            field.setAccessibleName(say(name))
        override = push_button(Words("Override", "改判"), self._override)
        self._tools = strip("footer", row(self.award, self.points, self.note, override, margins=(MARGIN, 8)))
        listed, shown = Card(Words("Attempts", "作答记录")), Card(Words("Lines and marks", "过程与得分"))
        listed.setFixedWidth(_LIST_WIDTH)
        self.photo = PictureView()
        self.photo.setAccessibleName(say(Words("The photo of the working", "解题过程的照片")))
        listed.body.addLayout(column(self.list, margins=(6, 6)))
        shown.body.addWidget(self.photo, 1)
        shown.body.addWidget(self.view, 2)
        shown.body.addWidget(self._tools)
        self.setLayout(row(listed, shown, spacing=8))
        self.list.currentRowChanged.connect(self._show)
        self.award.currentIndexChanged.connect(self._follow_award)

    def begin(self, problem_id: int) -> None:
        self._problem_id = problem_id
        self.reload()

    def reload(self) -> None:
        self._session.shelf.run(partial(attempts_at, problem_id=self._problem_id), self._fill, self._fail)

    def _fill(self, attempts: list[Attempt]) -> None:
        self._attempts = attempts[::-1]
        self.list.clear()
        self.list.addItems([_entry(attempt) for attempt in self._attempts])
        self.list.setCurrentRow(0)
        self._show(self.list.currentRow())

    def _show(self, place: int) -> None:
        attempt = self._attempts[place] if 0 <= place < len(self._attempts) else None
        self._loading.drop()
        self._show_photo(None)
        if attempt:
            self.view.display(attempt)
            self._loading.run(partial(self._load_photo, attempt.id), self._show_photo, self._fail)
        else:
            self.view.tell(Message("neutral", "note", text=say(Words("No attempts yet.", "还没有作答记录。"))))
        awards = attempt.feedback.awards if attempt else ()
        self.award.clear()
        self.award.addItems([f"{number}. {say(KINDS[each.kind])}" for number, each in enumerate(awards, 1)])
        self._tools.setVisible(bool(awards))

    def _load_photo(self, attempt_id: int) -> Decoded | None:
        photo = self._session.shelf.wait_for(partial(photo_of, attempt_id=attempt_id))
        return decode_for_view(photo) if photo else None

    def _show_photo(self, photo: Decoded | None) -> None:
        self.photo.setVisible(photo is not None)
        self.photo.display(photo.levels if photo else (), None)

    def _follow_award(self, place: int) -> None:
        if (attempt := self.view.attempt) and place >= 0:
            award = attempt.feedback.awards[place]
            self.points.setMaximum(award.out_of)
            self.points.setValue((attempt.override_of(place) or award).points)

    def _override(self) -> None:
        if attempt := self.view.attempt:
            change = (attempt.id, self.award.currentIndex(), self.points.value(), self.note.text())
            self._session.shelf.run(lambda library: override_award(library, *change), self._replace, self._fail)

    def _replace(self, changed: Attempt) -> None:
        for place, attempt in enumerate(self._attempts):
            if attempt.id == changed.id:
                self._attempts[place] = changed
                self.list.item(place).setText(_entry(changed))
        self.note.clear()
        self.view.display(self._attempts[self.list.currentRow()])
        self.overridden.emit(changed)

    def _fail(self, error: ChalkproofError) -> None:
        self.view.banner.display(trouble(error))


def _entry(attempt: Attempt) -> str:
    when = QLocale().toString(QDateTime.fromSecsSinceEpoch(int(attempt.made_at)), QLocale.FormatType.ShortFormat)
    helped = [say(Words("with help", "有帮助"))] * attempt.was_helped
    return "\n".join((when, summary(attempt).title, "  ·  ".join((say(score_words(attempt)), *helped))))
