"""Selectable prose with typeset maths. Copying gives the formulas' source."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QTextCursor
from PySide6.QtWidgets import QTextEdit

from chalkproof.export.markdown import prose_markdown
from chalkproof.gui.background import Latest
from chalkproof.gui.prose.document import ProseDocument
from chalkproof.gui.prose.paragraphs import Formulas, Paragraph, typeset_all
from chalkproof.gui.session import Session
from chalkproof.gui.widgets.controls import scaled

_BOX_RADIUS = 8


class ProseView(QTextEdit):
    def __init__(self, session: Session, *, margin: int, scale: float = 1) -> None:
        super().__init__()
        self._typesetting = Latest(session.background)
        self._wanted: Sequence[Paragraph] = ()
        self._rewrite: Callable[[], None] = lambda: None
        self._text = ProseDocument(self, scaled(self.font(), scale))
        self._text.setDocumentMargin(margin)
        self.setFont(self._text.defaultFont())
        self.setDocument(self._text)
        self.setProperty("look", "bare")
        self.setReadOnly(True)
        self.setAcceptDrops(False)
        selectable = Qt.TextInteractionFlag
        self.setTextInteractionFlags(selectable.TextSelectableByMouse | selectable.TextSelectableByKeyboard)
        # The scroll bar stands in the right margin, and always takes its room, so that the text never shifts.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setEnabled(False)
        self.verticalScrollBar().rangeChanged.connect(self._show_scroll_bar)
        session.theme.changed.connect(self._recolour)

    def display(self, paragraphs: Sequence[Paragraph]) -> None:
        if paragraphs != self._wanted:
            self._wanted = paragraphs
            self._typesetting.run(partial(typeset_all, paragraphs), partial(self._write, paragraphs))

    def selected_prose(self) -> str:
        return self._text.prose_of(self.textCursor())

    def createMimeDataFromSelection(self) -> QMimeData:
        data = QMimeData()
        data.setText(prose_markdown(self.selected_prose()))
        return data

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(-self.horizontalScrollBar().value(), -self.verticalScrollBar().value())
            painter.setPen(Qt.PenStyle.NoPen)
            for box, colour in self._text.boxes():
                painter.setBrush(colour)
                painter.drawRoundedRect(box, _BOX_RADIUS, _BOX_RADIUS)
        super().paintEvent(event)

    def _write(self, paragraphs: Sequence[Paragraph], formulas: Formulas) -> None:
        self._rewrite = partial(self._write, paragraphs, formulas)
        scrolled = self.verticalScrollBar().value()
        self._text.write(paragraphs, formulas)
        page = self._text.rootFrame().frameFormat()
        page.setRightMargin(max(0, page.leftMargin() - self.verticalScrollBar().sizeHint().width()))
        self._text.rootFrame().setFrameFormat(page)
        self.moveCursor(QTextCursor.MoveOperation.Start)
        self.verticalScrollBar().setValue(scrolled)

    def _show_scroll_bar(self, least: int, greatest: int) -> None:
        self.verticalScrollBar().setEnabled(greatest > least)

    def _recolour(self) -> None:
        self._rewrite()
