"""The list of problems: for each its typeset statement, and under that its verdict and particulars."""

from collections.abc import Sequence

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from chalkproof.gui.listing.lines import Index, Line, Lines
from chalkproof.gui.prose.document import ProseDocument
from chalkproof.gui.theme.colours import colours
from chalkproof.gui.theme.icons import paint_icon
from chalkproof.gui.widgets.controls import scaled
from chalkproof.gui.words import say
from chalkproof.system.language import Words

_LINES_HIGH = 4.5
_INSET, _ACROSS, _DOWN, _GAP = 5, 12, 5, 3
_ICON, _RADIUS = 14, 7
_ELLIPSIS_ROOM = 16


class Listing(QTableView):
    """A table of one column, because a list view would lay out all of its rows."""

    chosen = Signal()
    opened = Signal()

    def __init__(self, lines: Lines) -> None:
        super().__init__()
        self._lines = lines
        self.setModel(lines)
        self.setItemDelegate(_Delegate(self, lines))
        self.setAccessibleName(say(Words("Problems", "题目列表")))
        self.setProperty("look", "bare")
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().setDefaultSectionSize(round(_LINES_HIGH * self.fontMetrics().lineSpacing()))
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.hide()
        self.selectionModel().selectionChanged.connect(self.chosen)
        self.doubleClicked.connect(self.opened)

    @property
    def selection(self) -> list[int]:
        """The ids of the chosen problems, in the order of the list."""
        spans = self.selectionModel().selection()
        rows = {
            row for place in range(spans.count()) for row in range(spans.at(place).top(), spans.at(place).bottom() + 1)
        }
        return [self._lines.ids[row] for row in sorted(rows)]

    def display(self, ids: Sequence[int], *, keep_place: bool) -> None:
        """With `keep_place` the chosen problems stay chosen or, if they have gone, what now stands there."""
        is_same = ids == self._lines.ids
        chosen, current, scrolled = set(self.selection), self.currentIndex().row(), self.verticalScrollBar().value()
        self._lines.show(ids)
        if not is_same and ids:
            rows = [row for row, problem_id in enumerate(ids) if problem_id in chosen]
            self._choose((rows or [min(max(current, 0), len(ids) - 1)]) if keep_place else [0])
            self.updateGeometries()
            self.verticalScrollBar().setValue(scrolled if keep_place else 0)
        self.chosen.emit()

    def choose(self, ids: Sequence[int]) -> None:
        wanted = set(ids)
        if rows := [row for row, each in enumerate(self._lines.ids) if each in wanted]:
            self._choose(rows)
            self.scrollTo(self.currentIndex())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        ends = {Qt.Key.Key_Home: 0, Qt.Key.Key_End: len(self._lines.ids) - 1}
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.opened.emit()
        elif event.key() in ends:
            self.setCurrentIndex(self._lines.index(ends[Qt.Key(event.key())]))
        else:
            super().keyPressEvent(event)

    def _choose(self, rows: list[int]) -> None:
        selection, at, members = QItemSelection(), self._lines.index, set(rows)
        firsts, lasts = ([row for row in rows if row + step not in members] for step in (-1, 1))
        for first, last in zip(firsts, lasts, strict=True):
            selection.select(at(first), at(last))
        self.selectionModel().setCurrentIndex(at(rows[0]), QItemSelectionModel.SelectionFlag.NoUpdate)
        self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)


class _Delegate(QStyledItemDelegate):
    def __init__(self, listing: Listing, lines: Lines) -> None:
        super().__init__(listing)
        self._lines = lines
        self._text = ProseDocument(self, listing.font())
        self._small = scaled(listing.font(), 0.88)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        ground = QRectF(option.rect).adjusted(_INSET + 0.5, 1.5, -_INSET - 0.5, -1.5)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_HasFocus):
            is_selected = option.state & QStyle.StateFlag.State_Selected
            painter.setBrush(QColor(colours().accent_wash if is_selected else colours().card))
            has_focus = option.state & QStyle.StateFlag.State_HasFocus
            painter.setPen(QColor(colours().accent if has_focus else colours().accent_wash))
            painter.drawRoundedRect(ground, _RADIUS, _RADIUS)
        else:
            rule = QRectF(ground.left() + _ACROSS, option.rect.bottom(), ground.width() - 2 * _ACROSS, 1)
            painter.fillRect(rule, QColor(colours().border))
        if line := self._lines.line_at(index.row()):
            self._paint_line(painter, line, ground.adjusted(_ACROSS, _DOWN, -_ACROSS, -_DOWN))
        painter.restore()

    def _paint_line(self, painter: QPainter, line: Line, box: QRectF) -> None:
        small_height = QFontMetrics(self._small).height()
        self._text.setTextWidth(box.width() - _ELLIPSIS_ROOM)
        self._text.write([line.paragraph], line.formulas)
        height, is_cut = self._height_that_fits(box.height() - small_height)
        painter.translate(box.left(), round(box.center().y() - (height + _GAP + small_height) / 2))
        self._text.drawContents(painter, QRectF(0, 0, box.width(), height))
        if is_cut:
            painter.setPen(QColor(colours().muted))
            corner = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom
            painter.drawText(QRectF(0, 0, box.width(), height), corner, "…")
        self._paint_particulars(painter, line, QRectF(0, height + _GAP, box.width(), small_height))

    def _height_that_fits(self, room: float) -> tuple[float, bool]:
        """Of as many whole lines as there is room for, and whether more follow."""
        self._text.size()
        layout = self._text.firstBlock().layout()
        bottoms = [layout.lineAt(number).rect().bottom() for number in range(layout.lineCount())]
        height = max((bottom for bottom in bottoms if bottom <= room), default=room)
        return height, any(bottom > height for bottom in bottoms[1:])

    def _paint_particulars(self, painter: QPainter, line: Line, box: QRectF) -> None:
        tone, icon = line.tone, line.icon
        paint_icon(painter, icon, colours().ink(tone), QRectF(0, round(box.center().y() - _ICON / 2), _ICON, _ICON))
        box = box.adjusted(_ICON + 5, 0, 0, 0)
        painter.setFont(self._small)
        for text, ink in (
            (line.standing, colours().ink(tone)),
            ("".join(f"  ·  {each}" for each in line.particulars), colours().muted),
            ("".join(f"   #{tag}" for tag in line.tags), colours().accent),
        ):
            shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
            painter.setPen(QColor(ink))
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, shown)
            box.setLeft(box.left() + painter.fontMetrics().horizontalAdvance(shown))
