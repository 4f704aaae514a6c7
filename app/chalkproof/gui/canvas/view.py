"""Turns the mouse and keys into selections, drags and picks of the figure's parts. It computes no geometry."""

from typing import Literal

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent

from chalkproof.diagrams.scene import Scene
from chalkproof.gui.canvas.figure_item import FigureItem, rectangle
from chalkproof.gui.canvas.parts import Part, part_at, parts_of
from chalkproof.gui.widgets.arrows import arrow_of
from chalkproof.gui.widgets.zoom_view import ZoomView
from chalkproof.gui.words import say
from chalkproof.system.language import Words

Aim = Literal["parts", "points", "place"]
"""What a click or Enter is for: taking hold of any part, picking a point, or choosing a place."""

_KEYS = Words(
    "Space selects the next point, and Shift+Space the next label or line. The arrow keys move it, and Enter picks it "
    "for a tool. Plus and minus zoom; 0 fits.",
    "按空格键选择下一个点，Shift+空格选择下一个标注或线。方向键移动，回车键选定。加号、减号缩放，0 适应窗口。",
)


class FigureView(ZoomView):
    pulled = Signal(object, QPointF)
    """The Part, and where it is wanted in Scene coordinates."""
    released = Signal()
    selection_changed = Signal()
    picked = Signal(str)
    placed = Signal(QPointF)
    escaped = Signal()

    def __init__(self) -> None:
        super().__init__(margin=28, largest_fit=1.35)
        self.item = FigureItem()
        self.locked = self.editable = False
        self.selected: Part | None = None
        self._aim: Aim = "parts"
        self._hovered: Part | None = None
        self._picks: tuple[str, ...] = ()
        self._parts: tuple[Part, ...] = ()
        self._grip: QPointF | None = None
        self._keyed_to: QPointF | None = None
        self.scene().addItem(self.item)
        self.setMouseTracking(True)
        self.setAccessibleDescription(say(_KEYS))

    def display(self, figure: Scene, *, keep_still: bool = False) -> None:
        self.item.display(figure)
        self._parts, self._hovered = parts_of(figure, editable=self.editable), None
        self.select(next((part for part in self._parts if part.is_same(self.selected)), None))
        self.setAccessibleName(figure.title)
        self.set_content(rectangle(figure.box), keep_still=keep_still)

    def select(self, part: Part | None) -> None:
        before, self.selected = self.selected, part
        self._mark()
        if not (part.is_same(before) if part else before is None):
            self.selection_changed.emit()

    def aim_at(self, aim: Aim, picks: tuple[str, ...] = ()) -> None:
        self._aim, self._picks, self.item.crosshair = aim, picks, None
        self._mark()

    def let_go(self) -> None:
        """Forget the drag in progress without finishing it."""
        self._grip = self._keyed_to = None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_left, part = event.button() == Qt.MouseButton.LeftButton and not self.locked, self._part_under(event)
        if is_left and self._aim == "place":
            self.placed.emit(self._in_scene(event))
        elif is_left and part and self._aim == "points":
            self.picked.emit(part.name)
        elif is_left and part and part.kind != "line":
            self.select(part)
            self._grip = QPointF(*part.position) - self._in_scene(event)
        else:
            self.select(part)
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is not None and self.selected:
            self.pulled.emit(self.selected, self._in_scene(event) + self._grip)
            return
        if not event.buttons():
            self._hover(self._part_under(event))
        super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._grip is None:
            super().mouseReleaseEvent(event)
        else:
            self._release()

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and self._grip is None:
            self._release()
            self._select_next(points=not event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not self.locked:
            self._confirm()
        elif event.key() == Qt.Key.Key_Escape:
            self.select(None)
            self.escaped.emit()
        elif (step := arrow_of(event)) is None or self.locked or not self._move_by(step / self.zoom):
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if arrow_of(event) is not None and not event.isAutoRepeat():
            self._release()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._release()
        super().focusOutEvent(event)

    def _select_next(self, *, points: bool) -> None:
        if parts := [part for part in self._parts if (part.kind == "point") == points]:
            place = next((index for index, part in enumerate(parts) if part.is_same(self.selected)), -1)
            self.item.crosshair = None
            self.select(parts[(place + 1) % len(parts)])

    def _confirm(self) -> None:
        if self._aim == "place":
            self.placed.emit(self._crosshair())
        elif self._aim == "points" and self.selected and self.selected.kind == "point":
            self.picked.emit(self.selected.name)

    def _move_by(self, step: QPointF) -> bool:
        if self._aim == "place":
            self.item.crosshair = self._crosshair() + step
            self.item.update()
        elif self.selected and self.selected.kind != "line":
            self._keyed_to = (QPointF(*self.selected.position) if self._keyed_to is None else self._keyed_to) + step
            self.pulled.emit(self.selected, self._keyed_to)
        else:
            return False
        return True

    def _crosshair(self) -> QPointF:
        """It sets out from the selected part, so that Space is a quick way across the figure."""
        if self.item.crosshair is not None:
            return self.item.crosshair
        return QPointF(*(self.selected.position if self.selected else self.item.figure.box.centre))

    def _release(self) -> None:
        self.let_go()
        self.released.emit()

    def _hover(self, part: Part | None) -> None:
        shapes = Qt.CursorShape
        cursor = shapes.SizeAllCursor if part and part.kind != "line" else shapes.OpenHandCursor
        self.viewport().setCursor(cursor if self._aim == "parts" else shapes.CrossCursor)
        if part is not self._hovered:
            self._hovered = part
            self._mark()

    def _mark(self) -> None:
        picks = (part for part in self._parts if part.kind == "point" and part.name in self._picks)
        self.item.marked = (*picks, *filter(None, (self.selected, self._hovered)))
        self.item.update()

    def _in_scene(self, event: QMouseEvent) -> QPointF:
        return self.viewportTransform().inverted()[0].map(event.position())

    def _part_under(self, event: QMouseEvent) -> Part | None:
        at = self._in_scene(event)
        parts = (part for part in self._parts if self._aim != "points" or part.kind == "point")
        return None if self.locked else part_at(parts, (at.x(), at.y()), 1 / self.zoom)
