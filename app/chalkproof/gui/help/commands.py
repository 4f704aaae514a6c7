"""The items of the Help menu. Their dialogs are loaded at first use."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow

from chalkproof.gui.session import Session
from chalkproof.gui.widgets.controls import action
from chalkproof.system.language import Words

if TYPE_CHECKING:
    from chalkproof.gui.help.licences import Credit

_SHORTCUTS, _ABOUT = Words("Keyboard shortcuts", "键盘快捷键"), Words("About Chalkproof", "关于 Chalkproof")


class Help(QObject):
    def __init__(self, session: Session, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        about = action(self, _ABOUT, lambda: session.background.run(_credits, self._show_about))
        about.setMenuRole(QAction.MenuRole.AboutRole)
        self.commands = [action(self, _SHORTCUTS, self._show_shortcuts, keys="F1"), about]

    def _show_shortcuts(self) -> None:
        from chalkproof.gui.help.shortcuts import ShortcutsDialog

        ShortcutsDialog(self._window, _SHORTCUTS, self._window.menuBar()).open()

    def _show_about(self, credited: "list[Credit]") -> None:
        from chalkproof.gui.help.about import AboutDialog

        AboutDialog(self._window, _ABOUT, credited).open()


def _credits() -> "list[Credit]":
    from chalkproof.gui.help.licences import credits_of

    return credits_of("chalkproof")
