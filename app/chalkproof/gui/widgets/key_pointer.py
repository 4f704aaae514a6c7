"""Cross-hairs that stand in for the mouse: the arrows move them, and Enter presses the button or lets it go."""

from PySide6.QtCore import QEvent, QLineF, QObject, QPointF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractScrollArea, QWidget

from chalkproof.gui.theme.colours import LIGHT
from chalkproof.gui.widgets.arrows import arrow_of

_STRIDE = 6
_CLICKS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_LEFT, _NONE = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton


class KeyPointer(QWidget):
    """It lies over the view, which is sent ordinary mouse events. It is seen once a key has been used."""

    def __init__(self, view: QWidget) -> None:
        super().__init__(view)
        self._view = view
        self._surface = view.viewport() if isinstance(view, QAbstractScrollArea) else view
        self._place: QPointF | None = None
        self._is_pressed = False
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        view.installEventFilter(self)

    def take_up(self, place: QPointF) -> None:
        self._place, self._is_pressed = self._in_sight(place), False
        self._view.setFocus()

    def put_down(self) -> None:
        self._place = None
        self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress) or self._place is None:
            return False
        if (step := arrow_of(event)) is not None:
            stride = _STRIDE if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
            self._send(QEvent.Type.MouseMove, self._in_sight(self._place + step * stride), _NONE)
        elif event.key() in _CLICKS:
            self._is_pressed = not self._is_pressed
            kind = QEvent.Type.MouseButtonPress if self._is_pressed else QEvent.Type.MouseButtonRelease
            self._send(kind, self._place, _LEFT)
        else:
            return False
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._place is not None:
            x, y = self._place.x(), self._place.y()
            with QPainter(self) as painter:
                # Two tones, so that it shows on any picture.
                for pen in (QPen(QColor(LIGHT.card), 3), QPen(QColor(LIGHT.accent), 1)):
                    painter.setPen(pen)
                    painter.drawLines([QLineF(0, y, self.width(), y), QLineF(x, 0, x, self.height())])

    def _in_sight(self, place: QPointF) -> QPointF:
        box = self._surface.rect()
        return QPointF(min(max(place.x(), 0), box.right()), min(max(place.y(), 0), box.bottom()))

    def _send(self, kind: QEvent.Type, place: QPointF, button: Qt.MouseButton) -> None:
        self._place = place
        self.setGeometry(self._surface.rect() if self._surface is self._view else self._surface.geometry())
        self.show()
        self.update()
        held, on_screen = _LEFT if self._is_pressed else _NONE, self._surface.mapToGlobal(place)
        event = QMouseEvent(kind, place, on_screen, button, held, Qt.KeyboardModifier.NoModifier)
        QGuiApplication.sendEvent(self._surface, event)
