"""Selectable prose with typeset maths. Copying gives the formulas' source."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QTextCursor
from PySide6.QtWidgets import QTextEdit

from chalkproof.export.markdown import prose_markdown
from chalkproof.gui.background import Latest
from chalkproof.gui.prose.document import ProseDocument
from chalkproof.gui.prose.paragraphs import Formulas, Paragraph, typeset_all
from chalkproof.gui.session import Session
from chalkproof.gui.theme.colours import colours
from chalkproof.gui.widgets.controls import scaled

_BOX_RADIUS = 8


class ProseView(QTextEdit):
    entered = Signal()
    """The cursor has come to another passage, or has left them all."""

    def __init__(self, session: Session, *, margin: int, scale: float = 1) -> None:
        super().__init__()
        self._typesetting = Latest(session.background)
        self._wanted: Sequence[Paragraph] = ()
        self._passages: list[int | None] = []
        self.passage: int | None = None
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
        self.cursorPositionChanged.connect(self._follow_cursor)
        session.theme.changed.connect(self._recolour)

    def display(self, paragraphs: Sequence[Paragraph]) -> None:
        if paragraphs != self._wanted:
            self._wanted = paragraphs
            self._typesetting.run(partial(typeset_all, paragraphs), partial(self._write, paragraphs))

    def selected_prose(self) -> str:
        return self._text.prose_of(self.textCursor())

    def step(self, by: int) -> None:
        """Go to the next passage or the one before. Past either end there is none."""
        stops = [None, *dict.fromkeys(passage for passage in self._passages if passage is not None)]
        goal = stops[(stops.index(self.passage) + by) % len(stops)]
        blocks = [index for index, passage in enumerate(self._passages) if passage == goal]
        # By way of its end, so that the whole passage is scrolled into sight.
        for block in (blocks[-1], blocks[0]) if goal is not None else (0,):
            self.setTextCursor(QTextCursor(self._text.findBlockByNumber(block)))
        self._enter(goal)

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
            if self.passage is not None:
                painter.setBrush(QColor(colours().accent_wash))
                blocks = [index for index, passage in enumerate(self._passages) if passage == self.passage]
                painter.drawRoundedRect(self._text.box_round(blocks[0], blocks[-1]), _BOX_RADIUS, _BOX_RADIUS)
        super().paintEvent(event)

    def _follow_cursor(self) -> None:
        block = self.textCursor().blockNumber()
        self._enter(self._passages[block] if block < len(self._passages) else None)

    def _enter(self, passage: int | None) -> None:
        if passage != self.passage:
            self.passage = passage
            self.viewport().update()
            self.entered.emit()

    def _write(self, paragraphs: Sequence[Paragraph], formulas: Formulas) -> None:
        self._rewrite = partial(self._write, paragraphs, formulas)
        scrolled = self.verticalScrollBar().value()
        self._passages = []
        self._enter(None)
        self._text.write(paragraphs, formulas)
        page = self._text.rootFrame().frameFormat()
        page.setRightMargin(max(0, page.leftMargin() - self.verticalScrollBar().sizeHint().width()))
        self._text.rootFrame().setFrameFormat(page)
        self.moveCursor(QTextCursor.MoveOperation.Start)
        self.verticalScrollBar().setValue(scrolled)
        self._passages = [paragraph.passage for paragraph in paragraphs]

    def _show_scroll_bar(self, least: int, greatest: int) -> None:
        self.verticalScrollBar().setEnabled(greatest > least)

    def _recolour(self) -> None:
        self._rewrite()
