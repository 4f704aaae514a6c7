"""Mastery by topic, as a bar for each."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from chalkproof.gui.library.wording import counted
from chalkproof.gui.theme.colours import colours
from chalkproof.gui.words import say
from chalkproof.library.practice.schedule import Mastery
from chalkproof.library.topics import TOPIC_NAMES
from chalkproof.system.language import Words

_MARGIN, _BAR, _GAP = 16, 8, 12
_NONE_YET = Words("Each topic that you practise gets a bar here.", "练习过的主题会显示在这里。")


class MasteryPlot(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.topics: Sequence[Mastery] = ()
        self.setAccessibleName(say(Words("Mastery by topic", "各主题掌握度")))

    def display(self, topics: Sequence[Mastery]) -> None:
        self.topics = topics
        self.setMinimumHeight(len(topics) * self._pitch() + _GAP)
        self.setAccessibleDescription("; ".join(f"{say(TOPIC_NAMES[each.topic])} {each.share:.0%}" for each in topics))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if not self.topics:
                painter.setPen(QColor(colours().muted))
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, say(_NONE_YET))
            painter.translate(_MARGIN, _GAP)
            for mastery in self.topics:
                self._paint_bar(painter, mastery)
                painter.translate(0, self._pitch())

    def _paint_bar(self, painter: QPainter, mastery: Mastery) -> None:
        line = QRectF(0, 0, self.width() - 2 * _MARGIN, self.fontMetrics().height())
        name = say(TOPIC_NAMES[mastery.topic])
        painter.setPen(QColor(colours().text))
        painter.drawText(line, Qt.AlignmentFlag.AlignLeft, name)
        painter.drawText(line, Qt.AlignmentFlag.AlignRight, f"{mastery.share:.0%}")
        painter.setPen(QColor(colours().muted))
        after_name = line.adjusted(self.fontMetrics().horizontalAdvance(name) + _GAP, 0, 0, 0)
        painter.drawText(after_name, Qt.AlignmentFlag.AlignLeft, say(counted(mastery.problems)))
        painter.setPen(Qt.PenStyle.NoPen)
        for share, ink in ((1, colours().neutral_wash), (mastery.share, colours().accent)):
            painter.setBrush(QColor(ink))
            painter.drawRoundedRect(QRectF(0, line.bottom() + 3, share * line.width(), _BAR), _BAR / 2, _BAR / 2)

    def _pitch(self) -> int:
        return self.fontMetrics().height() + 3 + _BAR + _GAP
