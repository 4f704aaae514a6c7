"""One line under the figure in which a name or a relation is typed."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QStringListModel, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCompleter, QLineEdit, QWidget

from chalkproof.gui.widgets.controls import action, button, label, push_button, row
from chalkproof.gui.words import say
from chalkproof.system.language import Words


class Prompt(QWidget):
    closed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._answer: Callable[[str], object] = lambda _: None
        self._title, self.line = label(look="title"), QLineEdit()
        self._examples = QStringListModel(self)
        self.line.setCompleter(QCompleter(self._examples, self))
        self.line.setAcceptDrops(False)
        apply = push_button(Words("Apply", "应用"), lambda: self._answer(self.line.text()), look="primary")
        close = button(action(self, Words("Close", "关闭"), self.dismiss, icon="close"))
        self.setLayout(row(self._title, self.line, apply, close, margins=(12, 0)))
        self.line.returnPressed.connect(apply.click)
        self.hide()

    def ask(self, title: Words, text: str, answer: Callable[[str], object], examples: Sequence[str] = ()) -> None:
        """It stays open until it is dismissed, so that a refused answer can be corrected."""
        self._answer = answer
        self._title.setText(say(title))
        self._examples.setStringList(examples)
        self.line.setAccessibleName(say(title))
        self.line.setText(text)
        self.line.selectAll()
        self.show()
        self.line.setFocus()

    def is_retyped(self) -> bool:
        return not self.isHidden() and self.line.isModified()

    def dismiss(self) -> None:
        if not self.isHidden():
            self.closed.emit()
            self.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
