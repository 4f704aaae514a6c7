"""Typeset outlines and Scene paths, as Qt paints them."""

from functools import lru_cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from chalkproof.typesetting.outline import Outline, Path

# Unhinted hairlines fade at text sizes, so glyphs are thickened by this much of a device pixel.
_THICKENING = 0.25


def painter_path(path: Path) -> QPainterPath:
    made = QPainterPath()
    made.setFillRule(Qt.FillRule.WindingFill)
    for verb, points in path:
        match verb:
            case "M":
                made.moveTo(*points[0])
            case "L":
                made.lineTo(*points[0])
            case "C":
                made.cubicTo(*points[0], *points[1], *points[2])
            case "Z":
                made.closeSubpath()
    return made


# Enough for all that is in sight. Each entry keeps its outline alive, and a drag makes new ones at every step.
@lru_cache(maxsize=160)
def glyphs(outline: Outline) -> QPainterPath:
    return painter_path(outline.path)


def paint_outline(painter: QPainter, outline: Outline, corner: QPointF, size: float, colour: QColor) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(corner)
    painter.scale(size, size)
    painter.setPen(QPen(colour, _THICKENING / painter.deviceTransform().m11()))
    painter.setBrush(colour)
    painter.drawPath(glyphs(outline))
    painter.restore()
