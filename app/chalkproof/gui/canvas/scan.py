"""The problem's picture, lying under the figure to be compared with it. Where it lies is no part of the problem."""

import cmath
import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QKeyEvent, QMouseEvent, QPixmap, QWheelEvent
from PySide6.QtWidgets import QGraphicsPixmapItem, QSlider

from chalkproof.diagrams.scene import Scene
from chalkproof.gui.background import Latest
from chalkproof.gui.canvas.figure_item import rectangle
from chalkproof.gui.canvas.view import FigureView
from chalkproof.gui.session import Session
from chalkproof.gui.widgets.arrows import arrow_of
from chalkproof.gui.widgets.controls import action
from chalkproof.gui.widgets.images import qt_image
from chalkproof.gui.words import say
from chalkproof.reading.pictures import crop_edges, decode
from chalkproof.spec import Picture
from chalkproof.spec.problem import Overlay
from chalkproof.system.language import Words

HINT = Words(
    "To line the scan up, hold Alt: drag or arrows move it, and the wheel or + and − size it.",
    "按住 Alt 对齐原图：拖动或方向键移动，滚轮或加号、减号缩放。",
)
_LONGEST_SIDE = 2000
_GROWTH, _WHEEL_NOTCH = 1.04, 120
_SIZING: dict[int, int] = {Qt.Key.Key_Plus: 1, Qt.Key.Key_Equal: 1, Qt.Key.Key_Minus: -1}

# Where a point is on the picture, in fractions of its sides, and where in the scene.
Pin = tuple[tuple[float, float], complex]


class Scan(QObject):
    def __init__(self, session: Session, view: FigureView) -> None:
        super().__init__(view)
        self._document, self._view, self._decoding = session.document, view, Latest(session.background)
        self._pictures: tuple[Picture, ...] = ()
        self._held_at: QPointF | None = None
        self._overlay: Overlay | None = None
        self._pins: list[Pin] = []
        self.item = QGraphicsPixmapItem()
        self.item.setZValue(-1)
        self.item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        view.scene().addItem(self.item)
        tip = Words("Put the picture under the figure", "把原图垫在图形下面")
        self.shown = action(
            self, Words("Scan", "原图"), self._toggle, icon="scan", keys="Ctrl+U", tip=tip, checkable=True
        )
        self.opacity = QSlider(Qt.Orientation.Horizontal)
        self.opacity.setRange(5, 100)
        self.opacity.setSingleStep(5)
        self.opacity.setAccessibleName(say(Words("Opacity of the scan", "原图的不透明度")))
        self.opacity.setToolTip(self.opacity.accessibleName())
        self.opacity.valueChanged.connect(lambda percent: self.item.setOpacity(percent / 100))
        self.opacity.setValue(35)
        self.opacity.hide()
        view.installEventFilter(self)
        view.viewport().installEventFilter(self)
        self._document.changed.connect(self._refresh)
        self._refresh()

    def line_up(self, figure: Scene) -> None:
        """Show a newly traced picture under the figure. It then stays put, so that points can be dragged to it."""
        problem = self._document.work.problem
        if not (problem and problem.overlay) or problem.overlay == self._overlay:
            return
        drawn = {handle.name: complex(*handle.position) for handle in figure.handles}
        pins = [(problem.overlay.place_of(each), drawn[each.name]) for each in problem.positions if each.name in drawn]
        if len(pins) > 1 and problem.overlay.picture < len(self._pictures):
            self._overlay, self._pins = problem.overlay, pins
            self.item.setPixmap(QPixmap())
            self.shown.setChecked(True)
            self._toggle()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent | QWheelEvent | QKeyEvent) or not self.shown.isChecked():
            return False
        if isinstance(event, QMouseEvent):
            return self._follow(event)
        if not event.modifiers() & Qt.KeyboardModifier.AltModifier:
            return False
        if isinstance(event, QWheelEvent):
            # Some systems turn the wheel sideways while Alt is held.
            notches = (event.angleDelta().y() or event.angleDelta().x()) / _WHEEL_NOTCH
            self._grow(notches, self._view.mapToScene(event.position().toPoint()))
            return True
        return event.type() == QEvent.Type.KeyPress and self._take_key(event)

    def _follow(self, event: QMouseEvent) -> bool:
        before, at = self._held_at, self._view.mapToScene(event.position().toPoint())
        if event.type() == QEvent.Type.MouseButtonPress and event.modifiers() & Qt.KeyboardModifier.AltModifier:
            self._held_at = at
        elif before is not None:
            self.item.setPos(self.item.pos() + at - before)
            self._held_at = at if event.buttons() else None
        return before is not None or self._held_at is not None

    def _take_key(self, event: QKeyEvent) -> bool:
        if (step := arrow_of(event)) is not None:
            self.item.setPos(self.item.pos() + step / self._view.zoom)
        elif event.key() in _SIZING:
            self._grow(_SIZING[event.key()], QPointF(*self._view.item.figure.box.centre))
        return step is not None or event.key() in _SIZING

    def _grow(self, steps: float, about: QPointF) -> None:
        self.item.setScale(self.item.scale() * _GROWTH**steps)
        self.item.setPos(about + (self.item.pos() - about) * _GROWTH**steps)

    def _refresh(self) -> None:
        pictures = self._document.work.pictures
        self.shown.setEnabled(bool(pictures))
        if pictures != self._pictures:
            self._pictures, self._overlay, self._pins = pictures, None, []
            self._decoding.drop()
            self.item.setPixmap(QPixmap())
            if self.shown.isChecked():
                self.shown.setChecked(False)
                self._toggle()

    def _toggle(self) -> None:
        is_shown = self.shown.isChecked()
        self._view.item.see_through = is_shown
        self.item.setVisible(is_shown)
        self.opacity.setVisible(is_shown)
        if is_shown and self.item.pixmap().isNull():
            # A figure that has a picture of its own comes after the statement.
            picture = self._pictures[self._overlay.picture if self._overlay else -1]
            self._decoding.run(partial(_image_of, picture), self._pin_under if self._pins else self._lay_under)

    def _lay_under(self, image: QImage) -> None:
        figure, picture = rectangle(self._view.item.figure.box), QRectF(image.rect())
        scale = min(figure.width() / picture.width(), figure.height() / picture.height())
        corner = figure.center() - picture.center() * scale
        self._place(image, scale, complex(corner.x(), corner.y()))

    def _pin_under(self, image: QImage) -> None:
        """Only the figure, turned, sized and moved so that its points are as near the drawn ones as can be."""
        width, height = image.width(), image.height()
        printed = [complex(across * width, down * height) for (across, down), _ in self._pins]
        turn, corner = _best_fit(printed, [drawn for _, drawn in self._pins])
        if (problem := self._document.work.problem) and problem.figures:
            left, top, right, bottom = crop_edges((width, height), problem.figures[-1])
            image, corner = image.copy(left, top, right - left, bottom - top), corner + turn * complex(left, top)
        self._place(image, turn, corner)

    def _place(self, image: QImage, turn: complex, corner: complex) -> None:
        self.item.setPixmap(QPixmap.fromImage(image))
        self.item.setScale(abs(turn))
        self.item.setRotation(math.degrees(cmath.phase(turn)))
        self.item.setPos(corner.real, corner.imag)


def _best_fit(sources: Sequence[complex], targets: Sequence[complex]) -> tuple[complex, complex]:
    """The a and b for which each a × source + b is nearest to its target, by least squares."""
    source, target = sum(sources) / len(sources), sum(targets) / len(targets)
    products = sum((new - target) * (old - source).conjugate() for old, new in zip(sources, targets, strict=True))
    turn = products / (sum(abs(old - source) ** 2 for old in sources) or 1)
    return turn, target - turn * source


def _image_of(picture: Picture) -> QImage:
    image = decode(picture)
    image = image.reduce(1 + max(image.size) // _LONGEST_SIDE)
    return qt_image(image)
