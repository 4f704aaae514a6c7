"""Grabbing a region of the screen: the window steps aside, and the user drags a box on a still of each screen."""

import os

from PySide6.QtCore import QObject, QPoint, QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QColor,
    QGuiApplication,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QRegion,
    QScreen,
)
from PySide6.QtWidgets import QWidget

from chalkproof.gui.theme.colours import DARK
from chalkproof.gui.widgets.key_pointer import KeyPointer
from chalkproof.gui.words import say
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

# Long enough for a desktop to finish fading the window out.
_STEP_ASIDE_MILLISECONDS = 300
_SMALLEST_SIDE = 8
_HINT = Words(
    "Drag a box round the problem, or use the arrows and Enter. Esc cancels.",
    "拖动框选题目，或用方向键和回车键。按 Esc 取消。",
)
_ON_WAYLAND = Words(
    "Wayland does not let programs look at the screen. Take a screenshot with your desktop's own tool, then paste it.",
    "Wayland 不允许程序读取屏幕。请用系统自带的工具截图，再粘贴到这里。",
)
_REFUSED = Words(
    "The screen could not be captured. Take a screenshot with your system's own tool, then paste it.",
    "无法截取屏幕。请用系统自带的工具截图，再粘贴到这里。",
)


class ScreenGrab(QObject):
    taken = Signal(QImage)
    failed = Signal(object)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._stills: list[Still] = []

    def start(self) -> None:
        # Through XWayland the platform is called xcb, and a grab comes back black.
        if "wayland" in QGuiApplication.platformName() or os.environ.get("XDG_SESSION_TYPE") == "wayland":
            self._give_up(_ON_WAYLAND)
        else:
            self._window.hide()
            QTimer.singleShot(_STEP_ASIDE_MILLISECONDS, self, self._freeze_screens)

    def _freeze_screens(self) -> None:
        shots = [(screen, screen.grabWindow(0)) for screen in QGuiApplication.screens()]
        self._stills = [Still(screen, shot) for screen, shot in shots if not shot.isNull()]
        if not self._stills:
            self._give_up(_REFUSED)
        for still in self._stills:
            still.chosen.connect(self._finish)
            still.showFullScreen()
            still.activateWindow()

    def _give_up(self, words: Words) -> None:
        self._finish(QImage())
        self.failed.emit(ChalkproofError("grab_failed", words))

    def _finish(self, image: QImage) -> None:
        self._window.show()
        self._window.activateWindow()
        for still in self._stills:
            still.hide()
            still.deleteLater()
        if not image.isNull():
            self.taken.emit(image)
        self.deleteLater()


class Still(QWidget):
    chosen = Signal(QImage)
    """The region in the screen's own pixels; a null image when the user gives up."""

    def __init__(self, screen: QScreen, shot: QPixmap) -> None:
        super().__init__(None, Qt.WindowType.FramelessWindowHint | Qt.WindowType.WindowStaysOnTopHint)
        self._shot = shot
        self._corner, self._box = QPoint(), QRect()
        self.setScreen(screen)
        self.setGeometry(screen.geometry())
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setAccessibleName(say(_HINT))
        self.setMouseTracking(True)
        KeyPointer(self).take_up(QPointF(self.rect().center()))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(self.rect(), self._shot)
            painter.setClipRegion(QRegion(self.rect()) - QRegion(self._box))
            painter.fillRect(self.rect(), QColor(0, 0, 0, 110))
            painter.setClipping(False)
            if self._box.isEmpty():
                self._paint_hint(painter)
            else:
                painter.setPen(QColor(DARK.accent))
                painter.drawRect(self._box)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._corner = event.position().toPoint()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons():
            self._box = QRect.span(self._corner, event.position().toPoint()) & self.rect()
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        box, self._box = self._box, QRect()
        self.update()
        if event.button() != Qt.MouseButton.LeftButton:
            self.chosen.emit(QImage())
        elif min(box.width(), box.height()) >= _SMALLEST_SIDE:
            ratio = self._shot.width() / self.width()
            pixels = QRect(box.topLeft() * ratio, box.size() * ratio)
            self.chosen.emit(self._shot.copy(pixels).toImage())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.chosen.emit(QImage())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.chosen.emit(QImage())

    def _paint_hint(self, painter: QPainter) -> None:
        width = painter.fontMetrics().horizontalAdvance(say(_HINT)) + 40
        pill = QRectF((self.width() - width) / 2, 40, width, 36)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor(DARK.outline))
        painter.setBrush(QColor(DARK.card))
        painter.drawRoundedRect(pill, 18, 18)
        painter.setPen(QColor(DARK.text))
        painter.drawText(pill, Qt.AlignmentFlag.AlignCenter, say(_HINT))
