"""A dialog that is only there to be read."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from chalkproof.gui.widgets.controls import STRETCH, column, push_button, row
from chalkproof.gui.widgets.dialog import Dialog
from chalkproof.gui.words import say
from chalkproof.system.language import Words


class Leaflet(Dialog):
    def __init__(self, parent: QWidget, title: Words, width: int, height: int) -> None:
        super().__init__(parent, title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.body = column(spacing=10)
        self.buttons = row(STRETCH, push_button(Words("Close", "关闭"), self.reject))
        self.setLayout(column(self.body, self.buttons, spacing=12, margins=(18, 16)))
        self.resize_within_screen(width, height)


def text_view(name: Words) -> QPlainTextEdit:
    view = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
    view.setAccessibleName(say(name))
    view.setTextInteractionFlags(view.textInteractionFlags() | Qt.TextInteractionFlag.TextSelectableByKeyboard)
    return view
