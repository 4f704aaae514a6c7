"""The field in which the library is searched."""

from PySide6.QtWidgets import QLineEdit, QToolButton

from chalkproof.gui.widgets.controls import action
from chalkproof.gui.words import say
from chalkproof.system.language import Words

SEARCH = Words("Search", "搜索")


def search_box() -> QLineEdit:
    box = QLineEdit(clearButtonEnabled=True)
    for clear in box.findChildren(QToolButton):
        clear.setAccessibleName(say(Words("Clear", "清除")))
    box.setAcceptDrops(False)
    box.setAccessibleName(say(SEARCH))
    box.setPlaceholderText(say(Words("Search for words or a formula, such as x^2", "搜索文字或公式，如 x^2")))
    box.addAction(action(box, SEARCH, box.setFocus, icon="search"), QLineEdit.ActionPosition.LeadingPosition)
    return box
