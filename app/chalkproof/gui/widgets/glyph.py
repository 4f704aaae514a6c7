"""An icon on its own, which follows the theme and the screen's density."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from chalkproof.gui.theme.colours import colours
from chalkproof.gui.theme.icons import paint_icon


class Glyph(QWidget):
    def __init__(self, icon: str, size: int, ink: str = "neutral") -> None:
        super().__init__()
        self.setFixedSize(size, size)
        self.icon, self._ink = icon, ink

    def change(self, icon: str, ink: str) -> None:
        self.icon, self._ink = icon, ink
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_icon(painter, self.icon, getattr(colours(), self._ink), QRectF(self.rect()))
