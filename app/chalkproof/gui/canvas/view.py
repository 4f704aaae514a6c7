"""Turns the mouse and keys into drags of the figure's handles. It computes no geometry."""

import math

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent

from chalkproof.diagrams.scene import Handle, Scene
from chalkproof.gui.canvas.figure_item import HANDLE_RADIUS, FigureItem, rectangle
from chalkproof.gui.widgets.zoom_view import ZoomView
from chalkproof.gui.words import say
from chalkproof.system.language import Words

_REACH = HANDLE_RADIUS + 8
_KEY_STEP = 6
_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_KEYS = Words(
    "Space picks the next point and the arrow keys move it. Plus and minus zoom; 0 fits.",
    "按空格键选择下一个点，用方向键移动。加号、减号缩放，0 适应窗口。",
)


class FigureView(ZoomView):
    pulled = Signal(str, QPointF)
    """The handle's name, and where it is wanted in Scene coordinates."""
    released = Signal()

    def __init__(self) -> None:
        super().__init__(margin=28, largest_fit=1.35)
        self.item = FigureItem()
        self.locked = False
        self._grip: QPointF | None = None
        self._keyed_to: QPointF | None = None
        self.scene().addItem(self.item)
        self.setMouseTracking(True)
        self.setAccessibleDescription(say(_KEYS))

    def display(self, figure: Scene, *, keep_still: bool = False) -> None:
        self.item.display(figure)
        self.setAccessibleName(figure.title)
        self.set_content(rectangle(figure.box), keep_still=keep_still)

    def light(self, tags: frozenset[str]) -> None:
        self.item.lit = tags
        self.item.update()

    def let_go(self) -> None:
        """Forget the drag in progress without finishing it."""
        self._grip = self._keyed_to = None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (handle := self._handle_under(event)):
            self._activate(handle)
            self._grip = QPointF(*handle.position) - self._in_scene(event)
        else:
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is not None:
            self.pulled.emit(self.item.active_handle, self._in_scene(event) + self._grip)
            return
        if not event.buttons() and self._keyed_to is None:
            handle = self._handle_under(event)
            self._activate(handle)
            self.viewport().setCursor(Qt.CursorShape.SizeAllCursor if handle else Qt.CursorShape.OpenHandCursor)
        super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._grip is None:
            super().mouseReleaseEvent(event)
        else:
            self._release()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        handles = self.item.figure.handles
        active = next((handle for handle in handles if handle.name == self.item.active_handle), None)
        if event.key() == Qt.Key.Key_Space and handles and self._grip is None:
            self._release()
            self._activate(handles[(handles.index(active) + 1) % len(handles) if active else 0])
        elif event.key() in _ARROWS and active and not self.locked:
            start = QPointF(*active.position) if self._keyed_to is None else self._keyed_to
            self._keyed_to = start + QPointF(*_ARROWS[event.key()]) * (_KEY_STEP / self.zoom)
            self.pulled.emit(active.name, self._keyed_to)
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS and not event.isAutoRepeat():
            self._release()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._release()
        self._activate(None)
        super().focusOutEvent(event)

    def _release(self) -> None:
        self.let_go()
        self.released.emit()

    def _activate(self, handle: Handle | None) -> None:
        name = handle.name if handle else None
        if name != self.item.active_handle:
            self.item.active_handle = name
            self.item.update()

    def _in_scene(self, event: QMouseEvent) -> QPointF:
        return self.viewportTransform().inverted()[0].map(event.position())

    def _handle_under(self, event: QMouseEvent) -> Handle | None:
        at = self._in_scene(event)

        def distance(handle: Handle) -> float:
            return math.dist(handle.position, (at.x(), at.y())) * self.zoom

        nearest = min(self.item.figure.handles, key=distance, default=None)
        return nearest if nearest and not self.locked and distance(nearest) <= _REACH else None
