"""What a pane shows when it has nothing to show, and why."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from chalkproof.gui.widgets.controls import STRETCH, column, label, row
from chalkproof.gui.widgets.glyph import Glyph


class Placeholder(QWidget):
    def __init__(self, icon: str) -> None:
        super().__init__()
        self.title, self.text = label(look="title", wrap=True), label(look="muted", wrap=True)
        for line in (self.title, self.text):
            line.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        glyph = row(STRETCH, Glyph(icon, 44, "disabled"), STRETCH)
        self._lines = column(glyph, self.title, self.text)
        self.setLayout(column(STRETCH, self._lines, STRETCH, margins=(40, 20)))

    def add_below(self, widget: QWidget) -> None:
        self._lines.addSpacing(8)
        self._lines.addWidget(widget)

    def explain(self, title: str, text: str = "") -> None:
        self.title.setText(title)
        self.text.setText(text)
