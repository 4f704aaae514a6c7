"""The pages with a box round each problem, to be chosen, resized, drawn and cut."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen

from chalkproof.gui.background import Background
from chalkproof.gui.paper.page_stack import PageStack
from chalkproof.gui.paper.wording import STANDINGS
from chalkproof.gui.theme.colours import LIGHT
from chalkproof.gui.widgets.controls import scaled
from chalkproof.gui.widgets.key_pointer import KeyPointer
from chalkproof.library.papers.overview import Entry
from chalkproof.reading.regions import clipped
from chalkproof.spec import Region

Gesture = Literal["choose", "draw", "cut"]
_GRIP, _SMALLEST_BOX, _TAG_HEIGHT = 5, 8, 16
_Edge, _Cursor = Qt.Edge, Qt.CursorShape
_CURSORS = {
    **dict.fromkeys((_Edge.LeftEdge, _Edge.RightEdge), _Cursor.SizeHorCursor),
    **dict.fromkeys((_Edge.TopEdge, _Edge.BottomEdge), _Cursor.SizeVerCursor),
    **dict.fromkeys((_Edge.LeftEdge | _Edge.TopEdge, _Edge.RightEdge | _Edge.BottomEdge), _Cursor.SizeFDiagCursor),
    **dict.fromkeys((_Edge.RightEdge | _Edge.TopEdge, _Edge.LeftEdge | _Edge.BottomEdge), _Cursor.SizeBDiagCursor),
}


class Hit(NamedTuple):
    """One box of one problem."""

    entry: Entry
    box: Region


class _Drag(NamedTuple):
    """The `edges` of `band` follow the mouse. `hit` is the box being resized, if it is not a new one."""

    page: int
    band: QRectF
    edges: Qt.Edge
    hit: Hit | None = None


class BoxView(PageStack):
    picked = Signal(object, bool)
    """A Hit, and whether it joins those chosen before."""
    opened = Signal()
    drawn = Signal(object)
    resized = Signal(object, object)
    """A Hit, and its new Region."""
    cut = Signal(object, float)
    """A Hit, and a height on its page."""

    def __init__(self, background: Background) -> None:
        super().__init__(background)
        self._entries: Sequence[Entry] = ()
        self._chosen: frozenset[int] = frozenset()
        self._gesture: Gesture = "choose"
        self._drag: _Drag | None = None
        self._pointer = QPointF()
        self._keys = KeyPointer(self)
        self.viewport().setMouseTracking(True)

    def show_boxes(self, entries: Sequence[Entry], chosen: Sequence[int]) -> None:
        self._entries, self._chosen = entries, frozenset(chosen)
        self.viewport().update()

    def expect(self, gesture: Gesture) -> None:
        self._gesture, self._drag = gesture, None
        if gesture == "choose":
            self._keys.put_down()
        else:
            boxes = (self.box_of(hit.box) for hit in self._hits() if hit.entry.id in self._chosen)
            box = next(boxes, QRectF(self.viewport().rect()))
            self._keys.take_up(box.center() if gesture == "cut" or not self._chosen else box.topLeft())
        self._follow_pointer()

    def paint_over(self, painter: QPainter) -> None:
        painter.setFont(scaled(self.font(), 0.8))
        for hit in sorted(self._hits(), key=lambda hit: hit.entry.id in self._chosen):
            self._paint_box(painter, hit)
        # Pages are dark on white, whatever the theme.
        painter.setPen(QPen(QColor(LIGHT.accent), 1.5, Qt.PenStyle.DashLine))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if self._drag:
            painter.drawRect(self._drag.band.normalized())
        elif self._gesture == "cut" and (under := self._hit_at(self._pointer)):
            box, y = self.box_of(under.box), self._pointer.y()
            painter.drawLine(QLineF(box.left() - _GRIP, y, box.right() + _GRIP, y))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point, hit = event.position(), self._hit_at(event.position())
        if event.button() != Qt.MouseButton.LeftButton:
            if hit and hit.entry.id not in self._chosen:
                self.picked.emit(hit, False)
        elif self._gesture == "draw" and (page := self.page_at(point)) is not None:
            self._drag = _Drag(page, QRectF(point, point), _Edge.RightEdge | _Edge.BottomEdge)
        elif self._gesture == "cut" and hit:
            sheet = self.sheet(hit.box.picture)
            self.cut.emit(hit, (point.y() - sheet.top()) / sheet.height())
        elif self._gesture == "choose":
            self._drag = self._grip_at(point)
            if hit and not self._drag:
                self.picked.emit(hit, bool(event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer = point = event.position()
        if drag := self._drag:
            for edge, move, to in (
                (_Edge.LeftEdge, drag.band.setLeft, point.x()),
                (_Edge.RightEdge, drag.band.setRight, point.x()),
                (_Edge.TopEdge, drag.band.setTop, point.y()),
                (_Edge.BottomEdge, drag.band.setBottom, point.y()),
            ):
                if drag.edges & edge:
                    move(to)
        self._follow_pointer()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag, self._drag = self._drag, None
        self.viewport().update()
        if not drag or not (region := self._region_of(drag.band.normalized(), drag.page)):
            return
        if not drag.hit:
            self.drawn.emit(region)
        elif drag.band != self.box_of(drag.hit.box):
            self.resized.emit(drag.hit, region)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._gesture == "choose" and self._hit_at(event.position()):
            self.opened.emit()

    def _follow_pointer(self) -> None:
        if self._gesture == "choose":
            grip = self._drag or self._grip_at(self._pointer)
            self.viewport().setCursor(_CURSORS[grip.edges] if grip else _Cursor.ArrowCursor)
        else:
            self.viewport().setCursor(_Cursor.CrossCursor)
        self.viewport().update()

    def _hits(self) -> Iterator[Hit]:
        pages = set(self.pages_in_sight())
        return (Hit(entry, box) for entry in self._entries for box in entry.excerpt.boxes if box.picture in pages)

    def _hit_at(self, point: QPointF) -> Hit | None:
        """Where boxes overlap, the one whose middle is nearest. A cut may also run between two boxes."""
        reach = _GRIP if self._gesture == "cut" else -1
        inside = (hit for hit in self._hits() if self.box_of(hit.box).adjusted(1, -reach, -1, reach).contains(point))
        return min(inside, key=lambda hit: abs(self.box_of(hit.box).center().y() - point.y()), default=None)

    def _grip_at(self, point: QPointF) -> _Drag | None:
        for hit in self._hits():
            box = self.box_of(hit.box)
            if hit.entry.id in self._chosen and box.adjusted(-_GRIP, -_GRIP, _GRIP, _GRIP).contains(point):
                across = _edge_near(point.x(), {_Edge.LeftEdge: box.left(), _Edge.RightEdge: box.right()})
                down = _edge_near(point.y(), {_Edge.TopEdge: box.top(), _Edge.BottomEdge: box.bottom()})
                if across | down:
                    return _Drag(hit.box.picture, box, across | down, hit)
        return None

    def _region_of(self, band: QRectF, page: int) -> Region | None:
        if min(band.width(), band.height()) < _SMALLEST_BOX:
            return None
        sheet = self.sheet(page)
        left, right = ((x - sheet.left()) / sheet.width() for x in (band.left(), band.right()))
        top, bottom = ((y - sheet.top()) / sheet.height() for y in (band.top(), band.bottom()))
        return clipped(left, top, right, bottom, page)

    def _paint_box(self, painter: QPainter, hit: Hit) -> None:
        is_chosen, box = hit.entry.id in self._chosen, self.box_of(hit.box)
        ink = QColor(LIGHT.accent if is_chosen else LIGHT.ink(STANDINGS[hit.entry.standing].tone))
        wash = QColor(ink)
        wash.setAlphaF(0.1 if is_chosen else 0.04)
        painter.setPen(QPen(ink, 2 if is_chosen else 1))
        painter.setBrush(wash)
        painter.drawRoundedRect(box, 3, 3)
        if number := hit.entry.number:
            width = max(painter.fontMetrics().horizontalAdvance(number) + 8, _TAG_HEIGHT)
            tag = QRectF(box.left() - width - 3, box.top(), width, _TAG_HEIGHT)
            painter.setBrush(ink)
            painter.drawRoundedRect(tag, 3, 3)
            painter.setPen(QColor(LIGHT.on_accent))
            painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, number)


def _edge_near(place: float, edges: dict[Qt.Edge, float]) -> Qt.Edge:
    nearest = min(edges, key=lambda edge: abs(edges[edge] - place))
    return nearest if abs(edges[nearest] - place) <= _GRIP else _Edge(0)
