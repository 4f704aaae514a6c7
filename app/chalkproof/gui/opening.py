"""Files that the system asks the running app to open, which macOS does in place of passing arguments."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QFileOpenEvent


class OpenRequests(QObject):
    """A filter for the application's events."""

    def __init__(self, parent: QObject, open_files: Callable[[list[Path]], object]) -> None:
        super().__init__(parent)
        self._open_files = open_files

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self._open_files([Path(event.file())])
            return True
        return False
