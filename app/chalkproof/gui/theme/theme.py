"""Dresses the application in light or dark, following the system unless the user chose."""

from dataclasses import asdict
from pathlib import Path
from string import Template

from PySide6.QtCore import QObject, QSettings, Qt, Signal
from PySide6.QtWidgets import QApplication, QWidget

from chalkproof.gui.theme.colours import DARK, LIGHT, Colours
from chalkproof.gui.theme.icons import retint
from chalkproof.system.folders import resource
from chalkproof.system.language import Words

APPEARANCES = {
    "system": Words("Follow the system", "跟随系统"),
    "light": Words("Light", "浅色"),
    "dark": Words("Dark", "深色"),
}
_SCHEMES = {"system": Qt.ColorScheme.Unknown, "light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}


class Theme(QObject):
    changed = Signal()

    def __init__(self, window: QWidget, memory: QSettings) -> None:
        super().__init__(window)
        self._window, self._memory = window, memory
        self._worn: Colours | None = None
        remembered = str(memory.value("appearance"))
        self.appearance = remembered if remembered in APPEARANCES else "system"
        QApplication.styleHints().colorSchemeChanged.connect(self._apply)
        self._ask_the_platform()

    def choose(self, appearance: str) -> None:
        self.appearance = appearance
        self._memory.setValue("appearance", appearance)
        self._ask_the_platform()

    def _ask_the_platform(self) -> None:
        # Where the platform obliges, the title bar and native dialogs change with the window.
        QApplication.styleHints().setColorScheme(_SCHEMES[self.appearance])
        self._apply()

    def _apply(self) -> None:
        system_is_dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        colours = DARK if self.appearance == "dark" or (self.appearance == "system" and system_is_dark) else LIGHT
        if colours is self._worn:
            return
        self._worn = colours
        QApplication.setPalette(colours.palette())
        sheet = Template(Path(__file__).with_name("window.qss").read_text(encoding="utf-8"))
        self._window.setStyleSheet(sheet.safe_substitute(asdict(colours), icons=resource("icons").as_posix()))
        retint(self._window)
        self.changed.emit()
