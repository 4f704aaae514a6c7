"""Starts Qt and shows the window."""

import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QLibraryInfo, QTimer, QTranslator
from PySide6.QtWidgets import QApplication

from chalkproof.gui.background import explained, keep_the_heap_small
from chalkproof.gui.opening import OpenRequests
from chalkproof.gui.theme.fonts import add_bundled_font, interface_font
from chalkproof.gui.window import MainWindow
from chalkproof.gui.words import interface_language


def run(files: Sequence[Path]) -> int:
    keep_the_heap_small()
    application = QApplication(sys.argv[:1])
    prepare(application)
    window = MainWindow()
    window.show()
    application.aboutToQuit.connect(window.session.close)
    sys.excepthook = lambda _kind, error, _trace: window.session.refuse(explained(error))
    # Qt's loop would hold back Python's own handler of Ctrl+C. The worker ends when its pipe closes.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform == "darwin":  # Elsewhere the filter would only slow every event down.
        application.installEventFilter(OpenRequests(application, window.intake.open))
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
    if interface_language() == "zh":
        # Qt's own words, in file dialogs and the menus of text fields.
        translator = QTranslator(application)
        translator.load("qtbase_zh_CN", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
        application.installTranslator(translator)
    add_bundled_font()
    application.setFont(interface_font(application.font()))
