"""A drag, solved in the background one step at a time. Positions that come while a step is running are merged."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from chalkproof.diagrams import figures
from chalkproof.diagrams.scene import Layer, Scene
from chalkproof.gui.background import Background, Latest
from chalkproof.spec import DiagramSpec

Move = Callable[[DiagramSpec], DiagramSpec]


class Dragging(QObject):
    previewed = Signal(object, object)
    """The DiagramSpec and its Scene after a step."""
    finished = Signal(object)
    """The DiagramSpec where the drag ended."""

    def __init__(self, parent: QObject, background: Background) -> None:
        super().__init__(parent)
        self._stepping = Latest(background)
        self._diagram: DiagramSpec | None = None
        self._wanted: tuple[Move, Layer] | None = None
        self._busy = self._released = False

    def pull(self, start: DiagramSpec, move: Move, layer: Layer) -> None:
        """`start` counts only for the first pull of a drag; each later step goes on from the one before."""
        self._diagram = self._diagram or start
        self._wanted, self._released = (move, layer), False
        self._go_on()

    def release(self) -> None:
        self._released = True
        self._go_on()

    def abandon(self) -> None:
        self._stepping.drop()
        self._diagram, self._wanted, self._busy = None, None, False

    def _go_on(self) -> None:
        if self._busy or not (diagram := self._diagram):
            return
        if self._wanted:
            step, self._wanted, self._busy = partial(_step, diagram, *self._wanted), None, True
            self._stepping.run(step, self._take, lambda _: self._take(None))
        elif self._released:
            self._diagram = None
            self.finished.emit(diagram)

    def _take(self, step: tuple[DiagramSpec, Scene] | None) -> None:
        """A step that failed leaves the last good figure."""
        self._busy = False
        if step:
            self._diagram = step[0]
            self.previewed.emit(*step)
        self._go_on()


def _step(diagram: DiagramSpec, move: Move, layer: Layer) -> tuple[DiagramSpec, Scene]:
    moved = move(diagram)
    return moved, figures.scene_of(moved, layer)
