"""The arrow keys as steps on the screen."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent

_STEP = 6
_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


def arrow_of(event: QKeyEvent) -> QPointF | None:
    """The step that an arrow key asks for, in screen pixels."""
    return QPointF(*_ARROWS[event.key()]) * _STEP if event.key() in _ARROWS else None
