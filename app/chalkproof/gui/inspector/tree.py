"""Shows rows as a tree of wrapped, typeset lines, and keeps the user's place when they are replaced."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QStyledItemDelegate, QStyleOptionViewItem, QTreeWidget, QTreeWidgetItem

from chalkproof.gui.inspector.rows import Address, Row
from chalkproof.gui.prose.document import ProseDocument
from chalkproof.gui.prose.paragraphs import Formulas, Paragraph, Span, typeset_all
from chalkproof.gui.theme.colours import colours
from chalkproof.spec.prose import literal

Index = QModelIndex | QPersistentModelIndex
_PLACE = Qt.ItemDataRole.UserRole
_INDENT, _ACROSS, _DOWN = 16, 4, 4


def typeset_rows(rows: Sequence[Row]) -> Formulas:
    return typeset_all(_paragraph(row, is_top=False) for top in rows for row in top.walk())


def _paragraph(row: Row, *, is_top: bool) -> Paragraph:
    ink = "warning" if is_top and row.children and row.children[0].uncertainty else "muted"
    spans = (
        Span(literal(row.label) + "   " * bool(row.label), ink, bold=is_top, scale=0.9 if is_top else 1),
        Span(row.prose, doubts=row.doubts),
        Span("   " * bool(row.prose and row.note) + row.note, "muted", scale=0.9),
    )
    return Paragraph(spans, indent=22, icon="warning", icon_ink="warning") if row.uncertainty else Paragraph(spans)


class _Line(NamedTuple):
    row: Row
    item: QTreeWidgetItem
    text: ProseDocument
    depth: int


class RowTree(QTreeWidget):
    chosen = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._lines: list[_Line] = []
        self._unfolded: dict[Address, bool] = {}
        self.setProperty("look", "bare")
        self.setHeaderHidden(True)
        self.setIndentation(_INDENT)
        self.setItemDelegate(_Delegate(self))
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.itemSelectionChanged.connect(self.chosen)
        self.itemExpanded.connect(self._remember_fold)
        self.itemCollapsed.connect(self._remember_fold)

    @property
    def chosen_row(self) -> Row | None:
        return next((line.row for line in self._lines if line.item.isSelected()), None)

    def item_at(self, address: Address) -> QTreeWidgetItem | None:
        return next((line.item for line in self._lines if line.row.address == address), None)

    def display(self, rows: Sequence[Row], formulas: Formulas) -> None:
        chosen, scrolled = self.chosen_row, self.verticalScrollBar().value()
        self.blockSignals(True)
        self.clear()
        for line in self._lines:
            line.text.deleteLater()
        self._lines = []
        for row in rows:
            self._add(row, self.invisibleRootItem(), 0, formulas)
        if chosen and (item := self.item_at(chosen.address)):
            self.setCurrentItem(item)
        self.blockSignals(False)
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)
        self.chosen.emit()

    def text_at(self, index: Index) -> ProseDocument:
        line: _Line = self._lines[index.data(_PLACE)]
        width = self.viewport().width() - (line.depth + 1) * _INDENT - 3 * _ACROSS
        if line.text.textWidth() != width:
            line.text.setTextWidth(width)
        return line.text

    def drawRow(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if self.selectionModel().isSelected(index):
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(QColor(colours().accent_wash))
            painter.setPen(QColor(colours().accent if self.hasFocus() else colours().accent_wash))
            painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -_ACROSS - 0.5, -0.5), 6, 6)
            painter.restore()
        super().drawRow(painter, option, index)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.scheduleDelayedItemsLayout()
        # The editor opens under the tree, perhaps where the chosen row was.
        for item in self.selectedItems():
            self.scrollToItem(item)

    def _add(self, row: Row, parent: QTreeWidgetItem, depth: int, formulas: Formulas) -> None:
        # The item's own text is never painted; it is what a screen reader says.
        item = QTreeWidgetItem(parent, [" ".join(filter(None, (row.label, row.prose, row.note)))])
        item.setData(0, _PLACE, len(self._lines))
        text = ProseDocument(self, self.font())
        text.write([_paragraph(row, is_top=depth == 0)], formulas)
        self._lines.append(_Line(row, item, text, depth))
        for child in row.children:
            self._add(child, item, depth + 1, formulas)
        item.setExpanded(self._unfolded.get(row.address, not row.folded))

    def _remember_fold(self, item: QTreeWidgetItem) -> None:
        self._unfolded[self._lines[item.data(0, _PLACE)].row.address] = item.isExpanded()


class _Delegate(QStyledItemDelegate):
    def __init__(self, tree: RowTree) -> None:
        super().__init__(tree)
        self._text_at = tree.text_at

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, math.ceil(self._text_at(index).size().height()) + 2 * _DOWN)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        painter.translate(option.rect.left() + _ACROSS, option.rect.top() + _DOWN)
        self._text_at(index).drawContents(painter)
        painter.restore()
