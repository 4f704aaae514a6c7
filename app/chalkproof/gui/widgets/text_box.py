"""A plain text field in which Enter submits and Shift+Enter starts a line."""

from PySide6.QtCore import QEvent, QMimeData, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from chalkproof.gui.words import say
from chalkproof.system.language import Words


class TextBox(QPlainTextEdit):
    submitted = Signal()
    offered = Signal(QMimeData)
    """Pasted content that is not for this field: a picture or files."""

    def __init__(self, name: Words) -> None:
        super().__init__()
        self.setAccessibleName(say(name))
        self.setTabChangesFocus(True)
        # Drops fall through to the window, which makes a problem of them.
        self.setAcceptDrops(False)

    def fill(self, text: str) -> None:
        self.setPlainText(text)
        self.moveCursor(QTextCursor.MoveOperation.End)

    def fit_lines(self, count: int) -> None:
        self.setFixedHeight(count * self.fontMetrics().lineSpacing() + 20)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            # With nothing of its own to undo, the field leaves the keys to the window's history.
            keys, text = QKeySequence.StandardKey, self.document()
            if (event.matches(keys.Undo) and not text.isUndoAvailable()) or (
                event.matches(keys.Redo) and not text.isRedoAvailable()
            ):
                return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.insertPlainText("\n")
        else:
            self.submitted.emit()

    def insertFromMimeData(self, source: QMimeData) -> None:
        if source.hasImage() or any(url.isLocalFile() for url in source.urls()):
            self.offered.emit(source)
        else:
            super().insertFromMimeData(source)
