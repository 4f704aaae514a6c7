"""The chosen problem at a glance: its picture, statement and answers, as they were last saved."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QLabel, QStackedWidget

from chalkproof.gui.background import Latest
from chalkproof.gui.library.wording import counted, day_of
from chalkproof.gui.prose.paragraphs import Paragraph, Span
from chalkproof.gui.prose.view import ProseView
from chalkproof.gui.report.content import answer_paragraphs
from chalkproof.gui.report.standing import VERDICT_LOOKS
from chalkproof.gui.session import Session
from chalkproof.gui.widgets.card import strip
from chalkproof.gui.widgets.controls import column
from chalkproof.gui.widgets.images import qt_image
from chalkproof.gui.widgets.placeholder import Placeholder
from chalkproof.gui.words import say
from chalkproof.gui.working.content import score_words, summary
from chalkproof.library.attempts import attempts_at
from chalkproof.library.problems import load_problem
from chalkproof.reading.pictures import decode
from chalkproof.spec import Picture, Work
from chalkproof.spec.marking import Attempt
from chalkproof.spec.prose import literal
from chalkproof.spec.report import VERDICT_NAMES
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

_MARGIN, _TALLEST_PICTURE = 16, 200


class Preview(QStackedWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._shelf, self._loading = session.shelf, Latest(session.background)
        self.picture = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self.picture.setMinimumWidth(1)
        self.picture.setContentsMargins(0, _MARGIN, 0, 0)
        self.picture.setAccessibleName(say(Words("The picture", "题目图片")))
        self.text = ProseView(session, margin=_MARGIN)
        self.text.setAccessibleName(say(Words("Preview", "预览")))
        self._problem, self.placeholder = (
            strip("bare", column(self.picture, self.text, spacing=0)),
            Placeholder("problem"),
        )
        self.addWidget(self.placeholder)
        self.addWidget(self._problem)

    def display(self, ids: list[int]) -> None:
        if len(ids) == 1:
            room = QSize(self.width() - 2 * _MARGIN, _TALLEST_PICTURE) * self.devicePixelRatio()
            self._loading.run(partial(self._load, ids[0], room), lambda found: self._show(*found), self._refuse)
            return
        self._loading.drop()
        several = Words(f"{counted(len(ids)).en} chosen", f"已选 {counted(len(ids)).zh}")
        self._explain(say(several if ids else Words("No problem is chosen", "未选择题目")))

    def _load(self, problem_id: int, room: QSize) -> tuple[list[Paragraph], QImage | None]:
        work = self._shelf.wait_for(partial(load_problem, problem_id=problem_id)).as_saved
        attempts = self._shelf.wait_for(partial(attempts_at, problem_id=problem_id))
        return [*_paragraphs(work), *_history(attempts)], _thumbnail(work.pictures[0], room) if work.pictures else None

    def _show(self, paragraphs: list[Paragraph], image: QImage | None) -> None:
        self.picture.setVisible(image is not None)
        if image:
            image.setDevicePixelRatio(self.devicePixelRatio())
            self.picture.setPixmap(QPixmap.fromImage(image))
        self.text.display(paragraphs)
        self.setCurrentWidget(self._problem)

    def _refuse(self, error: ChalkproofError) -> None:
        self._explain(say(Words("No preview", "无法预览")), say(error.words))

    def _explain(self, title: str, text: str = "") -> None:
        self.placeholder.explain(title, text)
        self.setCurrentWidget(self.placeholder)


def _paragraphs(work: Work) -> Iterator[Paragraph]:
    yield Paragraph((Span(work.problem.text if work.problem else literal(work.statement), scale=1.08),))
    if not (work.problem and work.solution):
        return
    for part in range(len(work.problem.questions)):
        yield from answer_paragraphs(work.solution, part)
    tone, icon = VERDICT_LOOKS[work.verdict]
    name = VERDICT_NAMES[work.verdict]
    note = Words(f"{name.en} when it was saved. Opening it checks it again.", f"保存时{name.zh}；打开后会重新核验。")
    yield Paragraph((Span(say(note), "muted", scale=0.9),), above=10, indent=22, icon=icon, icon_ink=tone)


def _history(attempts: list[Attempt]) -> Iterator[Paragraph]:
    if attempts:
        yield Paragraph((Span(say(Words("Attempts", "作答记录")), "muted", bold=True, scale=0.9),), above=22)
    for attempt in reversed(attempts):
        said, helped = summary(attempt), [say(Words("with help", "有帮助"))] * attempt.was_helped
        particulars = "  ·  ".join((day_of(attempt.made_at), say(score_words(attempt)), *helped))
        spans = Span(said.title), Span(f"\n{particulars}", "muted", scale=0.9)
        yield Paragraph(spans, above=8, indent=22, icon=said.icon, icon_ink=said.tone)


def _thumbnail(picture: Picture, room: QSize) -> QImage | None:
    with suppress(ChalkproofError):
        image = decode(picture)
        image.thumbnail((max(1, room.width()), room.height()))
        return qt_image(image)
    return None
