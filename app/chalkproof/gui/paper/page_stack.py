"""A paper's pages, one under another. Only those in sight are decoded, so a long paper takes no more memory."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea

from chalkproof.gui.background import Background, Latest
from chalkproof.gui.capture.picture_view import within
from chalkproof.gui.theme.colours import colours
from chalkproof.gui.widgets.images import qt_image
from chalkproof.reading.pictures import decode
from chalkproof.spec import Picture, Region

ZOOM_STEP = 1.25
_GAP, _SCROLL_STEP = 14, 24
_LEAST_ZOOM, _GREATEST_ZOOM = 0.4, 2.5
_A4 = 297 / 210


class PageStack(QAbstractScrollArea):
    """Places on it are in the pixels of the viewport."""

    def __init__(self, background: Background) -> None:
        super().__init__()
        self._decoding, self._is_decoding = Latest(background), False
        self._page: Callable[[int], Picture] | None = None
        self._turns: tuple[int, ...] = ()
        self._images: dict[int, QImage] = {}
        self._aspects: dict[int, float] = {}
        self._sheets: list[QRectF] = []
        self._zoom = 1.0
        self.setProperty("look", "bare")
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        for bar in (self.horizontalScrollBar(), self.verticalScrollBar()):
            bar.setSingleStep(_SCROLL_STEP)

    def show_pages(self, page: Callable[[int], Picture] | None, turns: tuple[int, ...]) -> None:
        """`page` is slow. `turns` has one item for each page, which changes when the page is stood upright."""
        if (page, turns) != (self._page, self._turns):
            if page is not self._page:
                self.verticalScrollBar().setValue(0)
            self._page, self._turns, self._images, self._aspects = page, turns, {}, {}
            self._decoding.drop()
            self._is_decoding = False
            self._lay_out()

    def zoom_by(self, factor: float) -> None:
        self._zoom = min(max(self._zoom * factor, _LEAST_ZOOM), _GREATEST_ZOOM)
        self._lay_out()

    def fit(self) -> None:
        self.zoom_by(1 / self._zoom)

    def sheet(self, page: int) -> QRectF:
        return self._sheets[page].translated(-self.horizontalScrollBar().value(), -self.verticalScrollBar().value())

    def box_of(self, region: Region) -> QRectF:
        return within(self.sheet(region.picture), region)

    def page_at(self, point: QPointF) -> int | None:
        return next((page for page in self.pages_in_sight() if self.sheet(page).contains(point)), None)

    def pages_in_sight(self) -> Iterator[int]:
        top = self.verticalScrollBar().value()
        bottom = top + self.viewport().height()
        return (page for page, sheet in enumerate(self._sheets) if sheet.bottom() > top and sheet.top() < bottom)

    def bring_into_sight(self, region: Region) -> None:
        box, bar, height = self.box_of(region), self.verticalScrollBar(), self.viewport().height()
        if box.top() < 0 or box.bottom() > height:
            bar.setValue(bar.value() + round(box.top() - max((height - box.height()) / 3, _GAP)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            painter.fillRect(self.viewport().rect(), QColor(colours().sunken))
            for page in self.pages_in_sight():
                painter.setPen(QColor(colours().outline))
                painter.setBrush(QColor(colours().card))
                painter.drawRect(self.sheet(page))
                if page in self._images:
                    painter.drawImage(self.sheet(page), self._images[page])
            self.paint_over(painter)
        self._decode_next()

    def paint_over(self, painter: QPainter) -> None:
        """Whatever lies on the pages."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier and event.angleDelta().y():
            self.zoom_by(ZOOM_STEP if event.angleDelta().y() > 0 else 1 / ZOOM_STEP)
        else:
            super().wheelEvent(event)

    def _lay_out(self) -> None:
        """What is at the top of the view stays there."""
        view, bar = self.viewport().size(), self.verticalScrollBar()
        anchor = next((page for page in self.pages_in_sight() if page < len(self._turns)), None)
        depth = 0 if anchor is None else -self.sheet(anchor).top() / self.sheet(anchor).height()
        width = max((view.width() - 2 * _GAP) * self._zoom, 1)
        left, top = max((view.width() - width) / 2, _GAP), float(_GAP)
        self._sheets = []
        for page in range(len(self._turns)):
            self._sheets.append(QRectF(left, top, width, width * self._aspects.get(page, self._aspects.get(0, _A4))))
            top = self._sheets[-1].bottom() + _GAP
        for each, extent, seen in (
            (self.horizontalScrollBar(), width + 2 * _GAP, view.width()),
            (bar, top, view.height()),
        ):
            each.setRange(0, max(round(extent) - seen, 0))
            each.setPageStep(seen)
        if anchor is not None and bar.value():
            bar.setValue(round(self._sheets[anchor].top() + depth * self._sheets[anchor].height()))
        self.viewport().update()

    def _decode_next(self) -> None:
        if self._is_decoding or not self._page:
            return
        for page in self.pages_in_sight():
            width = round(self._sheets[page].width() * self.devicePixelRatio())
            if page not in self._images or self._images[page].width() != width:
                self._decode(self._page, page, width)
                return

    def _decode(self, source: Callable[[int], Picture], page: int, width: int) -> None:
        self._is_decoding = True
        take = partial(self._take, page)
        # The queue tells of a page that cannot be decoded, and here it stays blank.
        self._decoding.run(partial(_decoded, source, page, width), take, lambda _: take(_blank(width)))

    def _take(self, page: int, image: QImage) -> None:
        self._is_decoding = False
        self._images = {each: self._images[each] for each in self.pages_in_sight() if each in self._images}
        self._images[page] = image
        self._aspects.setdefault(page, image.height() / image.width())
        self._lay_out()


def _decoded(source: Callable[[int], Picture], page: int, width: int) -> QImage:
    whole = decode(source(page))
    image = whole.resize((width, max(round(whole.height * width / whole.width), 1)), reducing_gap=2)
    return qt_image(image)


def _blank(width: int) -> QImage:
    image = QImage(width, round(width * _A4), QImage.Format.Format_RGB888)
    image.fill(QColor(colours().hover))
    return image
