"""Formulas and icons as characters of a QTextDocument, painted as vectors on the line's own baseline."""

import math

from PySide6.QtCore import QObject, QPointF, QRect, QRectF, QSizeF
from PySide6.QtGui import (
    QFont,
    QFontInfo,
    QFontMetricsF,
    QPainter,
    QPyTextObject,
    QTextCharFormat,
    QTextDocument,
    QTextFormat,
)

from chalkproof.gui.prose.outlines import paint_outline
from chalkproof.gui.theme.icons import paint_icon
from chalkproof.typesetting.outline import Outline

INLINE = QTextFormat.ObjectTypes.UserObject.value
_OUTLINE, _ICON, _SIZE, _INDENT, _MARKS, _MARKS_FONT = (
    QTextFormat.Property.UserProperty.value + number for number in range(6)
)

# The maths face has a smaller x-height than interface faces have.
_MATHS_SCALE = 1.16
_SIDE_BEARING, _LEADING, _ICON_DROP = 1.0, 2.0, 3
# A formula too wide for its pane shrinks this far; after that the pane scrolls.
_LEAST_SHRINK = 0.7


class InlineObjects(QPyTextObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._outlines: list[Outline] = []

    def clear(self) -> None:
        self._outlines.clear()

    def formula_format(self, outline: Outline, text: QTextCharFormat, indent: int, marks: str) -> QTextCharFormat:
        """Qt lets a line break after any object, so the punctuation `marks` that follow a formula are part of it."""
        size = QFontInfo(text.font()).pixelSize() * _MATHS_SCALE
        made = _hanging(text, (outline.height - outline.baseline) * size + _LEADING)
        made.setProperty(_OUTLINE, len(self._outlines))
        self._outlines.append(outline)
        made.setProperty(_SIZE, size)
        made.setProperty(_INDENT, indent)
        made.setProperty(_MARKS, marks)
        made.setProperty(_MARKS_FONT, text.font())
        return made

    def icon_format(self, icon: str, text: QTextCharFormat) -> QTextCharFormat:
        made = _hanging(text, _ICON_DROP)
        made.setProperty(_ICON, icon)
        made.setProperty(_SIZE, QFontInfo(text.font()).pixelSize() + float(_ICON_DROP))
        return made

    def intrinsicSize(self, document: QTextDocument, position: int, style: QTextFormat) -> QSizeF:
        size = self._size(document, style)
        if not (outline := self._outline(style)):
            return QSizeF(size, size - _ICON_DROP + _descent(style))
        height = math.ceil(outline.baseline * size + _LEADING) + _descent(style)
        return QSizeF(outline.width * size + 2 * _SIDE_BEARING + _marks_width(style), height)

    def drawObject(
        self, painter: QPainter, box: QRectF | QRect, document: QTextDocument, position: int, style: QTextFormat
    ) -> None:
        size, colour = self._size(document, style), style.foreground().color()
        if outline := self._outline(style):
            # Qt puts the text's own baseline on a whole device pixel.
            density = painter.device().devicePixelRatio()
            baseline = math.floor((box.bottom() - _descent(style)) * density + 0.5) / density
            corner = QPointF(box.left() + _SIDE_BEARING, baseline - outline.baseline * size)
            paint_outline(painter, outline, corner, size, colour)
            painter.save()
            painter.setFont(style.property(_MARKS_FONT))
            painter.setPen(colour)
            painter.drawText(QPointF(box.right() - _marks_width(style), baseline), marks_of(style))
            painter.restore()
        elif icon := style.stringProperty(_ICON):
            paint_icon(painter, icon, colour.name(), QRectF(box.left(), round(box.top()), size, size))

    def _outline(self, style: QTextFormat) -> Outline | None:
        return self._outlines[style.intProperty(_OUTLINE)] if style.hasProperty(_OUTLINE) else None

    def _size(self, document: QTextDocument, style: QTextFormat) -> float:
        size, outline = style.doubleProperty(_SIZE), self._outline(style)
        room = document.textWidth() - 2 * (document.documentMargin() + _SIDE_BEARING + 1) - style.intProperty(_INDENT)
        if outline and 0 < (room := room - _marks_width(style)) < outline.width * size:
            return max(room / outline.width, size * _LEAST_SHRINK)
        return size


def marks_of(style: QTextFormat) -> str:
    return style.stringProperty(_MARKS)


def _marks_width(style: QTextFormat) -> float:
    return QFontMetricsF(style.property(_MARKS_FONT)).horizontalAdvance(marks_of(style))


def _hanging(text: QTextCharFormat, depth: float) -> QTextCharFormat:
    """Qt hangs an object below the baseline by its font's descent, so it gets a font that descends by `depth`."""
    font = QFont(text.font())
    font.setPixelSize(100)
    font.setPixelSize(max(1, math.ceil(100 * depth / QFontMetricsF(font).descent())))
    made = QTextCharFormat()
    made.setObjectType(INLINE)
    made.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignBaseline)
    made.setFont(font)
    made.setForeground(text.foreground())
    made.setBackground(text.background())
    return made


def _descent(style: QTextFormat) -> float:
    return QFontMetricsF(style.toCharFormat().font()).descent()
