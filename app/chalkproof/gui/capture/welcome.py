"""The empty window: every way to bring a problem in, and samples."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from chalkproof.gui.capture.intake import Intake
from chalkproof.gui.capture.samples import Sample, samples
from chalkproof.gui.widgets.card import scroller, strip
from chalkproof.gui.widgets.controls import STRETCH, button, column, key_name, label, push_button, row
from chalkproof.gui.widgets.glyph import Glyph
from chalkproof.gui.widgets.text_box import TextBox
from chalkproof.gui.words import say
from chalkproof.system.language import Words

_WIDTH = 780
_SAMPLES_ACROSS = 3


class _FirstBox(TextBox):
    """Text pasted into it while it is empty is a whole problem, as it is anywhere else in the window."""

    def insertFromMimeData(self, source: QMimeData) -> None:
        if self.toPlainText():
            super().insertFromMimeData(source)
        else:
            self.offered.emit(source)


class Welcome(QWidget):
    def __init__(self, intake: Intake, ways_in: Sequence[QAction]) -> None:
        super().__init__()
        self._intake = intake
        self.box = _FirstBox(Words("Type a problem", "输入题目"))
        self.box.offered.connect(intake.take)
        self.box.submitted.connect(self._solve)
        self._solve_button = push_button(Words("Solve", "求解"), self._solve, look="primary")
        self.tiles = [self._tile(sample) for sample in samples()]
        grid = QGridLayout()
        grid.setSpacing(10)
        for index, tile in enumerate(self.tiles):
            grid.addWidget(tile, *divmod(index, _SAMPLES_ACROSS))
        invitation = label(say(Words("Or try a sample", "或者试试示例")), look="muted")
        page = strip("bare", column(_heading(), 16, self._entry(ways_in), 14, invitation, grid, spacing=8))
        page.setFixedWidth(_WIDTH)
        # It scrolls, so that a notice under it cannot push the window off a small screen.
        self.setLayout(column(scroller(column(STRETCH, row(STRETCH, page, STRETCH), STRETCH))))

    def _entry(self, ways_in: Sequence[QAction]) -> QWidget:
        keys = key_name("Ctrl+V")
        hint = Words(
            f"Paste a screenshot with {keys}, drop a picture or PDF, or type a problem here",
            f"按 {keys} 粘贴截图，拖入图片或 PDF，或在这里输入题目",
        )
        self.box.setPlaceholderText(say(hint))
        self.box.setProperty("look", "bare")
        self.box.fit_lines(4)
        self.box.textChanged.connect(lambda: self._solve_button.setEnabled(bool(self.box.toPlainText().strip())))
        self._solve_button.setEnabled(False)
        tools = row(*(button(way, text=True) for way in ways_in), STRETCH, self._solve_button, spacing=2)
        return strip("card", column(self.box, tools, margins=(10, 10)))

    def _tile(self, sample: Sample) -> QPushButton:
        tile = QPushButton()
        tile.setProperty("look", "tile")
        tile.setAccessibleName(sample.text)
        tile.setCursor(Qt.CursorShape.PointingHandCursor)
        topic, text = label(say(sample.topic), look="muted", scale=0.9), label(_unbroken(sample.text), wrap=True)
        tile.setLayout(column(topic, text, STRETCH, spacing=3, margins=(13, 11)))
        tile.setFixedHeight(3 * tile.fontMetrics().lineSpacing() + 36)
        tile.clicked.connect(partial(self._try, sample))
        return tile

    def _try(self, sample: Sample, _checked: bool = False) -> None:
        self._intake.load(sample.load)

    def _solve(self) -> None:
        if text := self.box.toPlainText().strip():
            self._intake.take_text(text)


def _unbroken(text: str) -> str:
    return text.replace(" = ", "\N{NO-BREAK SPACE}=\N{NO-BREAK SPACE}")


def _heading() -> QWidget:
    title = label(say(Words("Start with a problem", "从一道题开始")), look="title", scale=1.9)
    promise = Words(
        "Chalkproof reads it, draws it, solves it step by step, then checks the answer against the givens.",
        "Chalkproof 会读题、作图、逐步求解，再用已知条件核验答案。",
    )
    lines = (Glyph("chalkproof", 64), title, label(say(promise), look="muted"))
    return strip("bare", column(*(row(STRETCH, line, STRETCH) for line in lines), spacing=8))
