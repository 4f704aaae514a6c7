"""A question that must be answered before going on. Cancel is always a way out."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QMessageBox, QWidget

from chalkproof.gui.words import say
from chalkproof.system.language import Words

Button = QMessageBox.StandardButton


def ask(parent: QWidget, question: str, detail: str, buttons: dict[Button, Words]) -> int:
    box = QMessageBox(QMessageBox.Icon.NoIcon, "Chalkproof", question, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setInformativeText(detail)
    for button, words in {**buttons, Button.Cancel: Words("Cancel", "取消")}.items():
        added = box.addButton(button)
        added.setText(say(words))
        added.setIcon(QIcon())
    box.setDefaultButton(Button.Save if Button.Save in buttons else Button.Cancel)
    answer = box.exec()
    box.deleteLater()
    return answer
