"""Paints a Scene as the exports do, with the canvas's own additions: handles, and a glow on what is lit."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from chalkproof.diagrams.palette import style_of
from chalkproof.diagrams.scene import Box, Scene, Shape
from chalkproof.gui.prose.outlines import paint_outline, painter_path
from chalkproof.gui.theme.colours import colours, is_dark

HANDLE_RADIUS = 6
_GLOW_WIDTH = 9


def rectangle(box: Box) -> QRectF:
    return QRectF(box.left, box.top, box.width, box.height)


class FigureItem(QGraphicsItem):
    def __init__(self) -> None:
        super().__init__()
        self.figure = Scene("", Box(0, 0, 1, 1))
        self.lit: frozenset[str] = frozenset()
        self.active_handle: str | None = None
        self._paths: list[tuple[Shape, QPainterPath]] = []

    def display(self, figure: Scene) -> None:
        self.prepareGeometryChange()
        self.figure = figure
        self._paths = [(shape, painter_path(shape.path)) for shape in figure.shapes]
        self.update()

    def boundingRect(self) -> QRectF:
        return rectangle(self.figure.box.grown(6 * HANDLE_RADIUS))

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        dark, pixel = is_dark(), 1 / painter.transform().m11()
        for shape, path in self._paths:
            style = style_of(shape.role, dark=dark)
            if shape.filled:
                painter.fillPath(path, QColor(style.colour))
            else:
                painter.strokePath(path, _pen(QColor(style.colour), style.width, style.dash))
        self._paint_glow(painter, pixel)
        for label in self.figure.labels:
            colour = QColor(style_of(label.role, dark=dark).colour)
            paint_outline(painter, label.outline, QPointF(*label.corner), label.size, colour)
        for handle in self.figure.handles:
            active = handle.name == self.active_handle
            radius = (HANDLE_RADIUS + 3 * active) * pixel
            painter.setPen(QPen(_accent(1 if active else 0.45), (1.5 if active else 1) * pixel))
            painter.setBrush(_accent(0.25 if active else 0.1))
            painter.drawEllipse(QPointF(*handle.position), radius, radius)

    def _paint_glow(self, painter: QPainter, pixel: float) -> None:
        glow = QPainterPath()
        for shape, path in self._paths:
            if self.lit.intersection(shape.tags):
                glow.addPath(path)
        painter.strokePath(glow, _pen(_accent(0.28), _GLOW_WIDTH * pixel))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_accent(0.18))
        for label in self.figure.labels:
            if self.lit.intersection(label.tags):
                painter.drawRoundedRect(rectangle(label.box.grown(3)), 3, 3)


def _accent(opacity: float) -> QColor:
    colour = QColor(colours().accent)
    colour.setAlphaF(opacity)
    return colour


def _pen(colour: QColor, width: float, dash: tuple[float, ...] = ()) -> QPen:
    pen = QPen(colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
    if dash:
        pen.setDashPattern([length / width for length in dash])
    return pen
