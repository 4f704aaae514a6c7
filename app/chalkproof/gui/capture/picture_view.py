"""A picture with its crop and its doubtful places marked. What lies outside the crop is dimmed, never gone."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QMargins, QPoint, QPointF, QRect, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsView

from chalkproof.gui.theme.colours import LIGHT, colours
from chalkproof.gui.widgets.images import qt_image
from chalkproof.gui.widgets.key_pointer import KeyPointer
from chalkproof.gui.widgets.zoom_view import ZoomView
from chalkproof.reading.pictures import decode, page_count
from chalkproof.spec import Picture, Region

_SMALLEST_LEVEL = 200
_SMALLEST_CROP = 6
_REACH = QMargins(4, 4, 4, 4)


class Decoded(NamedTuple):
    """The whole page, then again at half the size and so on: Qt's own scaling loses thin strokes below a half."""

    levels: tuple[QImage, ...]
    pages: int


def decode_for_view(picture: Picture) -> Decoded:
    image, levels = decode(picture.but(crop=None)), list[QImage]()
    while True:
        levels.append(qt_image(image))
        if max(image.size) < 2 * _SMALLEST_LEVEL:
            return Decoded(tuple(levels), page_count(picture))
        image = image.reduce(2)


class PictureView(ZoomView):
    cropped = Signal(object)
    """The Region that the user has drawn."""
    reshaped = Signal()
    doubt_clicked = Signal(object, QPoint)
    """The Region of a doubt, and the place on the screen under it."""

    def __init__(self) -> None:
        super().__init__(margin=12, largest_fit=1)
        self._levels: tuple[QImage, ...] = ()
        self._whole = self._crop = QRectF(0, 0, 1, 1)
        self._doubts: Sequence[Region] = ()
        self._lit: Region | None = None
        self._cropping = False
        self._corner: QPointF | None = None
        self._band = QRectF()
        self._keys = KeyPointer(self)
        self.viewport().setMouseTracking(True)

    @property
    def has_picture(self) -> bool:
        return bool(self._levels)

    def display(self, levels: tuple[QImage, ...], crop: Region | None) -> None:
        self._levels = levels
        self._whole = QRectF(levels[0].rect()) if levels else QRectF(0, 0, 1, 1)
        self._crop = within(self._whole, crop) if crop else self._whole
        self._refit()

    def mark(self, doubts: Sequence[Region], lit: Region | None) -> None:
        self._doubts, self._lit = doubts, lit
        self.viewport().update()

    def set_cropping(self, cropping: bool) -> None:
        self._cropping, self._corner, self._band = cropping, None, QRectF()
        self.setDragMode(QGraphicsView.DragMode.NoDrag if cropping else QGraphicsView.DragMode.ScrollHandDrag)
        self._refit()
        if cropping:
            self.viewport().setCursor(Qt.CursorShape.CrossCursor)
            self._keys.take_up(QPointF(self.mapFromScene(self._crop.topLeft())))
        else:
            self._keys.put_down()

    def drawBackground(self, painter: QPainter, exposed: QRectF | QRect) -> None:
        if not self._levels:
            return
        needed = self._whole.width() * self.zoom * self.devicePixelRatio()
        level = next((level for level in reversed(self._levels) if level.width() >= needed), self._levels[0])
        painter.drawImage(self._whole, level)
        kept, outside, veil = self._band or self._crop, QPainterPath(), QColor(colours().card)
        outside.addRect(self._whole)
        outside.addRect(kept)
        veil.setAlphaF(0.6 if self._cropping else 0.85)
        painter.fillPath(outside, veil)
        self._outline(painter, kept, colours().accent if self._cropping else colours().border)
        # Pictures are mostly dark on white, whatever the theme.
        for doubt in self._doubts:
            self._outline(
                painter,
                within(self._crop, doubt).marginsAdded(_REACH.toMarginsF() / (2 * self.zoom)),
                LIGHT.warning,
                wash=True,
            )
        if self._lit:
            self._outline(painter, within(self._crop, self._lit), LIGHT.accent, wash=True)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._cropping and event.button() == Qt.MouseButton.LeftButton:
            self._corner = self.mapToScene(event.position().toPoint())
        elif doubt := self._doubt_at(event.position().toPoint()):
            self.doubt_clicked.emit(doubt, self.viewport().mapToGlobal(self.box_of(doubt).bottomLeft()))
        else:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._corner is None:
            super().mouseMoveEvent(event)
            if not (self._cropping or event.buttons()):
                over, shape = self._doubt_at(event.position().toPoint()), Qt.CursorShape
                self.viewport().setCursor(shape.PointingHandCursor if over else shape.OpenHandCursor)
        else:
            self._band = QRectF(self._corner, self.mapToScene(event.position().toPoint())).normalized() & self._whole
            self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._corner is None:
            super().mouseReleaseEvent(event)
            return
        band, self._corner, self._band = self._band, None, QRectF()
        self.viewport().update()
        if min(band.width(), band.height()) * self.zoom >= _SMALLEST_CROP:
            self.cropped.emit(_fractions(band, self._whole.size()))

    def box_of(self, region: Region) -> QRect:
        """In the pixels of the viewport."""
        return self.mapFromScene(within(self._crop, region)).boundingRect()

    def _doubt_at(self, point: QPoint) -> Region | None:
        """The smallest, where several lie there."""
        near = [each for each in self._doubts if self.box_of(each).marginsAdded(_REACH).contains(point)]
        return min(near, key=lambda each: each.right - each.left, default=None)

    def _refit(self) -> None:
        self.fitted = True
        self.set_content(self._whole if self._cropping else self._crop)
        self.viewport().update()
        if self._levels:
            self.reshaped.emit()

    def _outline(self, painter: QPainter, box: QRectF, colour: str, *, wash: bool = False) -> None:
        tint = QColor(colour)
        tint.setAlphaF(0.16 if wash else 0)
        painter.setPen(QPen(QColor(colour), 1 / self.zoom))
        painter.setBrush(tint)
        painter.drawRect(box)


def within(box: QRectF, region: Region) -> QRectF:
    def point(across: float, down: float) -> QPointF:
        return box.topLeft() + QPointF(across * box.width(), down * box.height())

    return QRectF(point(region.left, region.top), point(region.right, region.bottom))


def _fractions(box: QRectF, of: QSizeF) -> Region:
    right, bottom = min(box.right() / of.width(), 1), min(box.bottom() / of.height(), 1)
    return Region(left=box.left() / of.width(), top=box.top() / of.height(), right=right, bottom=bottom)
