"""What every dialog of ours has in common."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDialog, QWidget

from chalkproof.gui.widgets.tabbing import tab_onward
from chalkproof.gui.words import say
from chalkproof.system.language import Words

# What a title bar and a frame leave of the screen.
_SHARE_OF_SCREEN = 0.92


class Dialog(QDialog):
    def __init__(self, parent: QWidget | None, title: Words) -> None:
        super().__init__(parent)
        self.setWindowTitle(say(title))

    def resize_within_screen(self, width: int, height: int) -> None:
        self.resize(QSize(width, height).boundedTo(self.screen().availableSize() * _SHARE_OF_SCREEN))

    def focusNextPrevChild(self, forwards: bool) -> bool:
        return tab_onward(self, forwards)
