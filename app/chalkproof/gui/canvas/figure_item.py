"""Paints a Scene as the exports do, with the canvas's own additions: handles, and a glow on what is lit."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from chalkproof.diagrams.palette import style_of
from chalkproof.diagrams.scene import Box, Scene, Shape
from chalkproof.gui.canvas.parts import Part
from chalkproof.gui.prose.outlines import paint_outline, painter_path
from chalkproof.gui.theme.colours import colours, is_dark

HANDLE_RADIUS = 6
_GLOW_WIDTH = 9
_CROSSHAIR_REACH = 9


def rectangle(box: Box) -> QRectF:
    return QRectF(box.left, box.top, box.width, box.height)


class FigureItem(QGraphicsItem):
    def __init__(self) -> None:
        super().__init__()
        self.figure = Scene("", Box(0, 0, 1, 1))
        self.lit: frozenset[str] = frozenset()
        self.highlights: tuple[Shape, ...] = ()
        self.fixed: frozenset[str] = frozenset()
        self.marked: tuple[Part, ...] = ()
        """The part that is selected, the one under the pointer, and those picked for a tool."""
        self.see_through = False
        """Whether something lies underneath, which shading must not hide."""
        self.crosshair: QPointF | None = None
        self._paths: list[tuple[Shape, QPainterPath]] = []

    def display(self, figure: Scene) -> None:
        self.prepareGeometryChange()
        self.figure = figure
        self._paths = [(shape, painter_path(shape.path)) for shape in figure.shapes]
        self.update()

    def boundingRect(self) -> QRectF:
        # The crosshair may stand anywhere in the view.
        return rectangle(self.figure.box.grown(4 * max(self.figure.box.width, self.figure.box.height)))

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        dark, pixel = is_dark(), 1 / painter.transform().m11()
        for shape, path in self._paths:
            style = style_of(shape.role, dark=dark)
            if shape.filled:
                colour = QColor(style.colour)
                colour.setAlphaF(0.5 if self.see_through and shape.role in ("shade", "paper") else 1)
                painter.fillPath(path, colour)
            else:
                painter.strokePath(path, _pen(QColor(style.colour), style.width, style.dash))
        self._paint_glow(painter, pixel)
        for label in self.figure.labels:
            colour = QColor(style_of(label.role, dark=dark).colour)
            paint_outline(painter, label.outline, QPointF(*label.corner), label.size, colour)
        self._paint_handles(painter, pixel)
        if self.crosshair is not None:
            painter.setPen(QPen(_accent(1), 1.5 * pixel))
            for arm in (QPointF(_CROSSHAIR_REACH * pixel, 0), QPointF(0, _CROSSHAIR_REACH * pixel)):
                painter.drawLine(self.crosshair - arm, self.crosshair + arm)

    def _paint_handles(self, painter: QPainter, pixel: float) -> None:
        """A free point has a blue ring and a fixed one a grey square, so the two differ in more than colour."""
        marked = {part.name for part in self.marked if part.kind == "point"} | self.lit
        for handle in self.figure.handles:
            centre, radius = QPointF(*handle.position), HANDLE_RADIUS * pixel
            if handle.name in marked:
                painter.setPen(QPen(_accent(1), 1.5 * pixel))
                painter.setBrush(_accent(0.22))
                painter.drawEllipse(centre, 1.6 * radius, 1.6 * radius)
            if handle.name in self.fixed:
                painter.setPen(QPen(QColor(colours().muted), pixel))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                corner = QPointF(radius, radius) * 0.75
                painter.drawRect(QRectF(centre - corner, centre + corner))
            else:
                painter.setPen(QPen(_accent(0.9), 1.2 * pixel))
                painter.setBrush(_accent(0.2))
                painter.drawEllipse(centre, radius, radius)

    def _paint_glow(self, painter: QPainter, pixel: float) -> None:
        glow, lines = QPainterPath(), {part.tags for part in self.marked if part.kind == "line"}
        for shape, path in self._paths:
            if self.lit.intersection(shape.tags) or shape.tags in lines:
                glow.addPath(path)
        for shape in self.highlights:
            if shape.filled:
                painter.fillPath(painter_path(shape.path), _accent(0.2))
            else:
                glow.addPath(painter_path(shape.path))
        painter.strokePath(glow, _pen(_accent(0.28), _GLOW_WIDTH * pixel))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_accent(0.18))
        names = {part.name for part in self.marked if part.kind == "label"}
        for label in self.figure.labels:
            if self.lit.intersection(label.tags) or label.name in names:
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
