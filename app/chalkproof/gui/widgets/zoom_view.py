"""A view that pans by dragging, zooms by wheel, pinch or keys, and keeps its content fitted until told otherwise."""

from PySide6.QtCore import QEvent, QPoint, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QNativeGestureEvent, QPainter, QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView, QToolButton

from chalkproof.gui.widgets.controls import action, button
from chalkproof.system.language import Words

_STEP = 1.25
_WHEEL_NOTCH = 120
# Zoom is limited relative to the fitted size, so the content can be neither lost nor blown up past use.
_LEAST_ZOOM, _GREATEST_ZOOM = 0.25, 24.0


class ZoomView(QGraphicsView):
    def __init__(self, *, margin: int, largest_fit: float) -> None:
        super().__init__()
        self._margin, self._largest_fit = margin, largest_fit
        self._content = QRectF(0, 0, 1, 1)
        self.fitted = True
        self.setScene(QGraphicsScene(self))
        self.setProperty("look", "bare")
        self.setAcceptDrops(False)
        self.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setDragMode(QGraphicsView.DragMode.ScrollHandDrag)

    @property
    def zoom(self) -> float:
        return self.transform().m11()

    def zoom_tools(self) -> list[QToolButton]:
        actions = (
            action(self, Words("Zoom out", "缩小"), lambda: self.zoom_by(1 / _STEP), icon="zoom-out"),
            action(self, Words("Zoom in", "放大"), lambda: self.zoom_by(_STEP), icon="zoom-in"),
            action(self, Words("Fit", "适应窗口"), self.fit, icon="fit"),
        )
        return [button(each) for each in actions]

    def wanted_height(self) -> int:
        """The height at which the content would fill the view's width."""
        zoom = min((self.width() - 2 * self._margin) / self._content.width(), self._largest_fit)
        return round(self._content.height() * zoom) + 2 * self._margin

    def set_content(self, content: QRectF, *, keep_still: bool = False) -> None:
        self._content = content
        if self.fitted and not keep_still:
            self.fit()

    def fit(self) -> None:
        self.fitted = True
        zoom = self._fitting_zoom()
        # Room to pan in every direction, even when zoomed right out.
        room = max(self.width(), self.height()) / (zoom * _LEAST_ZOOM)
        self.setSceneRect(self._content.adjusted(-room, -room, room, room))
        self.setTransform(QTransform.fromScale(zoom, zoom))
        self.centerOn(self._content.center())

    def keep_in_sight(self) -> None:
        """Fit again if the content has left the view, unless the user has chosen the view."""
        if self.fitted and not self.viewport().rect().contains(self.mapFromScene(self._content).boundingRect()):
            self.fit()

    def zoom_by(self, factor: float, about: QPoint | None = None) -> None:
        self.fitted = False
        about = self.viewport().rect().center() if about is None else about
        fitting, anchor = self._fitting_zoom(), self.mapToScene(about)
        zoom = min(max(self.zoom * factor, fitting * _LEAST_ZOOM), fitting * _GREATEST_ZOOM)
        self.setTransform(QTransform.fromScale(zoom, zoom))
        drift = self.mapFromScene(anchor) - about
        self.horizontalScrollBar().setValue(self.horizontalScrollBar().value() + drift.x())
        self.verticalScrollBar().setValue(self.verticalScrollBar().value() + drift.y())

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(_STEP ** (event.angleDelta().y() / _WHEEL_NOTCH), event.position().toPoint())

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self.zoom_by(1 + event.value(), event.position().toPoint())
            return True
        return super().viewportEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.fitted = False
        super().mouseMoveEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        match event.key():
            case Qt.Key.Key_Plus | Qt.Key.Key_Equal:
                self.zoom_by(_STEP)
            case Qt.Key.Key_Minus:
                self.zoom_by(1 / _STEP)
            case Qt.Key.Key_0:
                self.fit()
            case _:
                super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.fitted:
            self.fit()

    def _fitting_zoom(self) -> float:
        width, height = (max(side - 2 * self._margin, 1) for side in (self.width(), self.height()))
        return min(width / self._content.width(), height / self._content.height(), self._largest_fit)
