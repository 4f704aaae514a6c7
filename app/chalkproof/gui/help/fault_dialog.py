"""The report of unexpected errors. It goes nowhere unless the user copies it."""

import platform
from collections.abc import Sequence
from importlib.metadata import version

from PySide6.QtCore import QSysInfo, qVersion
from PySide6.QtGui import QFontDatabase, QGuiApplication
from PySide6.QtWidgets import QWidget

from chalkproof.gui.help.leaflet import Leaflet, text_view
from chalkproof.gui.widgets.banner import Banner, Message
from chalkproof.gui.widgets.controls import push_button
from chalkproof.gui.words import say
from chalkproof.system.language import Words

_TITLE = Words("Something went wrong inside Chalkproof", "Chalkproof 内部出错")
_TEXT = Words(
    "You can carry on. This report says where in the program it happened, and holds no key and nothing of your "
    "problems. It is not sent anywhere: copy it if you wish to pass it on.",
    "你可以继续使用。这份报告只记录程序出错的位置，不含密钥，也不含题目内容。它不会被发送到任何地方；如需反馈，请自行复制。",
)


class FaultDialog(Leaflet):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Words("Error report", "错误报告"), 680, 440)
        banner, self.report = Banner(title_scale=1.1), text_view(Words("Error report", "错误报告"))
        banner.display(Message("bad", "warning", say(_TITLE), say(_TEXT)))
        self.report.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self._copy_button = push_button(Words("Copy the report", "复制报告"), self._copy, look="primary")
        self.body.addWidget(banner)
        self.body.addWidget(self.report, 1)
        self.buttons.insertWidget(1, self._copy_button)
        self._copy_button.setFocus()

    def display(self, traces: Sequence[str]) -> None:
        versions = f"Chalkproof {version('chalkproof')}, Python {platform.python_version()}, Qt {qVersion()}"
        system = f"{QSysInfo.prettyProductName()}, {platform.machine()}, {QGuiApplication.platformName()}"
        self.report.setPlainText("\n\n".join((f"{versions}\n{system}", *reversed(traces))))
        self.show()

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.report.toPlainText())
        self._copy_button.setText(say(Words("Copied", "已复制")))
