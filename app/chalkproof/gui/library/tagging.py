"""The tags of the chosen problems, and a field in which to add one."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QStringListModel, Qt, Signal
from PySide6.QtWidgets import QCompleter, QFrame, QLineEdit, QMenu

from chalkproof.gui.widgets.controls import action, column, label, menu_button, row, verbatim
from chalkproof.gui.words import say
from chalkproof.library.catalogue import LONGEST_TAG
from chalkproof.system.language import Words

ADD_TAG, REMOVE_TAG = Words("Add a tag", "添加标签"), Words("Remove a tag", "移除标签")


class Tagging(QFrame):
    added = Signal(str)
    removed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._known = QStringListModel(self)
        self.box = QLineEdit(maxLength=LONGEST_TAG, placeholderText=say(ADD_TAG))
        self.box.setAcceptDrops(False)
        self.box.setAccessibleName(say(ADD_TAG))
        self.box.setCompleter(QCompleter(self._known, self, caseSensitivity=Qt.CaseSensitivity.CaseInsensitive))
        # Queued, since a completer fills the field once more after Enter.
        self.box.returnPressed.connect(self._add, Qt.ConnectionType.QueuedConnection)
        self.tags = label(look="muted", wrap=True)
        self.removals = QMenu(self)
        self._remove = menu_button(self.removals, REMOVE_TAG)
        self.setProperty("look", "footer")
        self.setLayout(column(self.tags, row(self.box, self._remove), spacing=8, margins=(12, 10)))
        self.display(())

    def suggest(self, tags: Sequence[str]) -> None:
        if list(tags) != self._known.stringList():
            self._known.setStringList(tags)

    def display(self, tags: Sequence[str]) -> None:
        self.tags.setText("   ".join(f"#{tag}" for tag in tags))
        self.tags.setVisible(bool(tags))
        self._remove.setEnabled(bool(tags))
        self.removals.clear()
        for tag in tags:
            name = verbatim(tag)
            self.removals.addAction(action(self.removals, Words(name, name), partial(self.removed.emit, tag)))

    def _add(self) -> None:
        if tag := self.box.text().strip():
            self.box.clear()
            self.added.emit(tag)
