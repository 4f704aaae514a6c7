"""The frame of a pane: a title with its tools, a body, and perhaps a footer."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLayout, QScrollArea, QWidget

from chalkproof.gui.widgets.controls import STRETCH, column, label, row
from chalkproof.gui.words import say
from chalkproof.system.language import Words

_HEADER_HEIGHT = 40


class Card(QFrame):
    def __init__(self, title: Words) -> None:
        super().__init__()
        self.setProperty("look", "card")
        self.setAccessibleName(say(title))
        self._tools = row(8, label(say(title), look="title"), STRETCH, spacing=0, margins=(6, 0))
        header = strip("header", self._tools)
        header.setFixedHeight(_HEADER_HEIGHT)
        self.body = column(header, spacing=0)
        self.setLayout(self.body)

    def add_tools(self, *tools: QWidget) -> None:
        for tool in tools:
            self._tools.addWidget(tool)


def strip(look: str, layout: QLayout) -> QFrame:
    """A "header" or "footer", ruled off from the body, or a "bare" holder."""
    frame = QFrame()
    frame.setProperty("look", look)
    frame.setLayout(layout)
    return frame


def scroller(layout: QLayout) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setProperty("look", "bare")
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(strip("bare", layout))
    return area
