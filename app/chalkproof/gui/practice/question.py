"""The problem as it is put to the pupil: its words, its figure, and the hints that were asked for."""

import math
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem

from chalkproof.gui.canvas.figure_item import FigureItem, rectangle
from chalkproof.gui.prose.paragraphs import Paragraph, Span
from chalkproof.gui.prose.view import ProseView
from chalkproof.gui.session import Session
from chalkproof.gui.widgets.card import Card
from chalkproof.gui.widgets.zoom_view import ZoomView
from chalkproof.gui.words import say
from chalkproof.library.practice.turns import Turn
from chalkproof.system.language import Words

_MARGIN, _INDENT = 18, 26
_GONE = Words("This problem has been deleted.", "这道题已被删除。")
_NO_FIGURE = Words("Its figure is not shown here: see the original.", "这里没有显示题目的图，请参看原题。")


class Question(Card):
    def __init__(self, session: Session) -> None:
        super().__init__(Words("Problem", "题目"))
        self.text = ProseView(session, margin=_MARGIN)
        self.text.setAccessibleName(say(Words("The problem and its hints", "题目与提示")))
        self.figure, self._drawn = ZoomView(margin=_MARGIN, largest_fit=1.3), FigureItem()
        self.figure.setAccessibleName(say(Words("The problem's figure", "题目的图")))
        self.figure.scene().addItem(self._drawn)
        self._scans: list[QGraphicsPixmapItem] = []
        self.body.addWidget(self.text, 1)
        self.body.addWidget(self.figure, 1)
        self.text.verticalScrollBar().rangeChanged.connect(self._show_newest_hint)
        self.text.document().documentLayout().documentSizeChanged.connect(self._share_room)
        self._has_hints = False

    def display(self, turn: Turn) -> None:
        self._has_hints = bool(turn.hints)
        self.text.display(list(_paragraphs(turn)))
        scene = turn.view.figure if turn.view else None
        self._drawn.setVisible(scene is not None)
        self.figure.setVisible(scene is not None or bool(self._scans))
        if scene:
            self._drawn.display(scene)
            self.figure.set_content(rectangle(scene.box))
        self._share_room()

    def show_scans(self, pictures: Sequence[bytes]) -> None:
        """Side by side, in place of any before."""
        while self._scans:
            self.figure.scene().removeItem(self._scans.pop())
        box = QRectF()
        for data in pictures:
            picture = QPixmap()
            picture.loadFromData(data)
            self._scans.append(item := self.figure.scene().addPixmap(picture))
            item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
            item.setX(box.right() + _MARGIN)
            box = box.united(item.sceneBoundingRect())
        if pictures:
            self.figure.show()
            self.figure.set_content(box)
        self._share_room()

    def _share_room(self) -> None:
        """A figure gets the room that the words do not need."""
        needed = math.ceil(self.text.document().size().height()) + 2 * self.text.frameWidth()
        self.text.setMaximumHeight(self.maximumHeight() if self.figure.isHidden() else needed)

    def _show_newest_hint(self, _: int, greatest: int) -> None:
        if self._has_hints:
            self.text.verticalScrollBar().setValue(greatest)


def _paragraphs(turn: Turn) -> Iterator[Paragraph]:
    if not (view := turn.view):
        yield Paragraph((Span(say(_GONE), "muted"),))
        return
    yield Paragraph((Span(view.statement, scale=1.25),))
    for note in view.notes:
        yield Paragraph((Span(note, scale=1.1),), above=8)
    if view.lacks_figure and not turn.has_scan:
        yield Paragraph((Span(say(_NO_FIGURE), "muted"),), above=8)
    for place, hint in enumerate(turn.hints):
        yield Paragraph((Span(hint, scale=1.05),), 12 if place else 22, _INDENT, icon="hint", icon_ink="accent")
