"""Puts the window where it last was, even if it then crashed."""

from PySide6.QtCore import QByteArray, QObject, QSettings, QSize, QTimer
from PySide6.QtWidgets import QWidget

_KEY = "geometry"
_FIRST_SIZE = QSize(1360, 820)
# What a title bar and a frame take.
_FRAME = QSize(16, 40)
_NOTING_MILLISECONDS = 2000


class Placement(QObject):
    def __init__(self, window: QWidget, memory: QSettings) -> None:
        super().__init__(window)
        self._window, self._memory = window, memory
        self._noted = memory.value(_KEY)
        if not (isinstance(self._noted, QByteArray) and window.restoreGeometry(self._noted)):
            window.resize(_FIRST_SIZE.boundedTo(window.screen().availableSize() - _FRAME))
        timer = QTimer(self, interval=_NOTING_MILLISECONDS)
        timer.timeout.connect(self.remember)
        timer.start()

    def remember(self) -> None:
        if self._window.isVisible() and (geometry := self._window.saveGeometry()) != self._noted:
            self._noted = geometry
            self._memory.setValue(_KEY, geometry)
