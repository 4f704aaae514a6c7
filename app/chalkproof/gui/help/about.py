"""The version, the promise about privacy, and the licences."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QWidget

from chalkproof.gui.help.leaflet import Leaflet, text_view
from chalkproof.gui.help.licences import Credit
from chalkproof.gui.widgets.card import strip
from chalkproof.gui.widgets.controls import column, label, row, scaled
from chalkproof.gui.widgets.glyph import Glyph
from chalkproof.gui.words import say
from chalkproof.system.language import Words

_PURPOSE = Words(
    "Reads, draws, solves and checks school problems. "
    "It has no telemetry, and nothing leaves this computer unless you choose a model.",
    "为中小学题目读题、作图、求解并核验。不收集使用数据；除非你选用模型，否则任何内容都不会离开这台电脑。",
)
_LICENCES = Words("Licences", "许可证")
_LIST_WIDTH = 250


class AboutDialog(Leaflet):
    def __init__(self, parent: QWidget, title: Words, credited: list[Credit]) -> None:
        """Chalkproof itself is the first that is credited."""
        super().__init__(parent, title, 900, 560)
        self._credited = credited
        self.list, self.text = QListWidget(), text_view(Words("Text of the licence", "许可证全文"))
        self.list.setAccessibleName(say(_LICENCES))
        self.list.setProperty("look", "bare")
        self.text.setFont(scaled(self.font(), 0.9))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.addItems([f"{each.name} {each.version}\n{each.licence}".strip() for each in credited])
        name = label(f"Chalkproof {credited[0].version}", look="title", scale=1.4)
        words = column(name, label(say(_PURPOSE), look="muted", wrap=True), spacing=2)
        self.body.addLayout(row(Glyph("chalkproof", 56), words, spacing=14))
        self.body.addWidget(label(say(_LICENCES), look="title"))
        listed = strip("card", row(self.list, margins=(4, 4)))
        listed.setFixedWidth(_LIST_WIDTH)
        self.body.addLayout(row(listed, self.text, spacing=8), 1)
        self.list.currentRowChanged.connect(self._show_licence)
        self.list.setCurrentRow(0)

    def _show_licence(self, place: int) -> None:
        self.text.setPlainText(self._credited[place].full_text())
