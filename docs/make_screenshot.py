"""Makes images/window.png: the triangle sample, pasted as a picture and solved.

Run it with `xvfb-run -a python docs/make_screenshot.py`.
"""

import os
import sys
import tempfile
from pathlib import Path

from PySide6.QtCore import QEventLoop, QLocale, QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from chalkproof.gui.application import prepare
from chalkproof.gui.window import MainWindow
from chalkproof.system.folders import resource


def main() -> None:
    QLocale.setDefault(QLocale("en_GB"))
    application = QApplication([])
    prepare(application)
    window = MainWindow()
    window.session.theme.choose("light")
    window.resize(1366, 728)
    window.show()
    window.warm_up()
    application.clipboard().setImage(QImage(str(resource("samples", "triangle.png"))))
    window.commands.paste.trigger()
    while not window.session.background.idle:
        pause = QEventLoop()
        QTimer.singleShot(200, pause.quit)
        pause.exec()
    window.session.close()
    if (verdict := window.session.document.work.verdict) != "verified":
        sys.exit(f"The sample came out {verdict}, so no screenshot was made.")
    window.grab().save(str(Path(__file__).with_name("images") / "window.png"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(CHALKPROOF_HOME=home, QT_SCALE_FACTOR="1.5")
        main()
