"""The sheet as it will print, a page at a time."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPixmap, QResizeEvent
from PySide6.QtWidgets import QFrame, QLabel, QScrollArea, QStackedWidget

from chalkproof.gui.background import Background, Latest
from chalkproof.gui.export.pages import Pages
from chalkproof.gui.widgets.card import Card
from chalkproof.gui.widgets.controls import action, button, label
from chalkproof.gui.widgets.placeholder import Placeholder
from chalkproof.gui.words import say
from chalkproof.system.language import Words

_MARGIN, _WIDEST = 14, 900


class SheetPreview(Card):
    def __init__(self, background: Background) -> None:
        super().__init__(Words("Preview", "预览"))
        self._rendering = Latest(background)
        self.pages: Pages | None = None
        self._index = 0
        self.page = QLabel(alignment=Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop, margin=_MARGIN)
        self._area = QScrollArea(widgetResizable=True)
        self._area.setFrameShape(QFrame.Shape.NoFrame)
        self._area.setWidget(self.page)
        self._area.setAccessibleName(say(Words("The page", "页面")))
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.placeholder, self._stack, self.position = Placeholder("paper"), QStackedWidget(), label(look="muted")
        self._stack.addWidget(self.placeholder)
        self._stack.addWidget(self._area)
        turn = partial(action, self)
        self._back = turn(
            Words("Previous page", "上一页"), partial(self._turn, -1), icon="chevron-left", keys="Alt+Left"
        )
        self._on = turn(Words("Next page", "下一页"), partial(self._turn, 1), icon="chevron-right", keys="Alt+Right")
        self.add_tools(button(self._back), self.position, button(self._on))
        self.body.addWidget(self._stack, 1)
        self.body.addSpacing(8)
        self._refresh()

    def display(self, pages: Pages) -> None:
        self.pages, self._index = pages, min(self._index, pages.total - 1)
        self._refresh()

    def explain(self, title: str, text: str = "") -> None:
        """In place of a page."""
        self.pages = None
        self.placeholder.explain(title, text)
        self._stack.setCurrentWidget(self.placeholder)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def _turn(self, by: int) -> None:
        self._index += by
        self._area.verticalScrollBar().setValue(0)
        self._refresh()

    def _refresh(self) -> None:
        total = self.pages.total if self.pages else 0
        self._back.setEnabled(0 < self._index < total)
        self._on.setEnabled(self._index + 1 < total)
        self.position.setText(f"{self._index + 1} / {total}" if total else "")
        self._rendering.drop()
        if self.pages:
            room = self.width() - 2 * _MARGIN - self._area.verticalScrollBar().sizeHint().width() - 2
            width = round(min(room, _WIDEST) * self.devicePixelRatioF())
            self._rendering.run(partial(self.pages.image, self._index, width), self._show)

    def _show(self, image: QImage) -> None:
        image.setDevicePixelRatio(self.devicePixelRatioF())
        self.page.setPixmap(QPixmap.fromImage(image))
        self._stack.setCurrentWidget(self._area)
