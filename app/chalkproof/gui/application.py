"""Starts Qt and shows the window."""

import signal
import sys
import threading
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication

from chalkproof.gui.background import explained, keep_the_heap_small
from chalkproof.gui.language import choose_language, chosen_language, speak
from chalkproof.gui.opening import OpenRequests
from chalkproof.gui.session import open_memory
from chalkproof.gui.theme.fonts import add_bundled_font
from chalkproof.gui.window import MainWindow
from chalkproof.gui.words import interface_language


def run(files: Sequence[Path]) -> int:
    keep_the_heap_small()
    application = QApplication(sys.argv[:1])
    prepare(application)
    desktop = Desktop(application, MainWindow())
    window = desktop.window
    window.show()
    report_uncaught_errors()
    # Qt's loop would hold back Python's own handler of Ctrl+C. The worker ends when its pipe closes.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform == "darwin":  # Elsewhere the filter would only slow every event down.
        application.installEventFilter(OpenRequests(application, lambda paths: desktop.window.intake.open(paths)))
    QTimer.singleShot(0, window.warm_up)
    if files:
        QTimer.singleShot(0, lambda: window.intake.open(files))
    else:
        QTimer.singleShot(0, window.recovery.recover)
    return application.exec()


def prepare(application: QApplication) -> None:
    application.setApplicationName("Chalkproof")
    application.setDesktopFileName("chalkproof")
    application.setStyle("Fusion")
    add_bundled_font()
    speak(application, chosen_language(open_memory()))


def report_uncaught_errors() -> None:
    """Qt goes on after an error in a slot, and the window shows whatever is logged."""
    sys.excepthook = lambda _kind, error, _trace: explained(error)
    threading.excepthook = lambda raised: raised.exc_value and explained(raised.exc_value)


class Desktop(QObject):
    """Holds the window. Its words are set as it is built, so another takes its place when the language changes."""

    def __init__(self, application: QApplication, window: MainWindow) -> None:
        super().__init__(application)
        self._application = application
        self._hold(window)
        application.aboutToQuit.connect(self._close)

    def _hold(self, window: MainWindow) -> None:
        self.window = window
        # Queued, so that the menu has closed before its window goes.
        window.language_chosen.connect(self._switch, Qt.ConnectionType.QueuedConnection)

    def _switch(self, choice: str) -> None:
        old, before = self.window, interface_language()
        choose_language(old.session.memory, choice)
        speak(self._application, choice)
        if interface_language() != before:
            belongings = old.pack_up()
            self._hold(MainWindow())
            self.window.unpack(belongings)
            self.window.show()
            self.window.warm_up()
            old.hide()
            old.deleteLater()

    def _close(self) -> None:
        self.window.session.close()
