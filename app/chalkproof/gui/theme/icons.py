"""The line icons of resources/icons, inked in the theme's colours."""

from functools import cache

from PySide6.QtCore import QByteArray, QObject, QRectF, Qt
from PySide6.QtGui import QAction, QGuiApplication, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from chalkproof.gui.theme.colours import colours
from chalkproof.system.folders import resource

ICON_SIZE = 18
# The files are drawn in this grey, which reads in both themes where the style sheet uses them untinted.
_FILE_INK = b"#808896"


@cache
def _source(name: str) -> bytes:
    return resource("icons", f"{name}.svg").read_bytes()


def paint_icon(painter: QPainter, name: str, ink: str, box: QRectF) -> None:
    QSvgRenderer(QByteArray(_source(name).replace(_FILE_INK, ink.encode()))).render(painter, box)


def icon_pixmap(name: str, ink: str, size: int, pixel_ratio: float) -> QPixmap:
    pixmap = QPixmap(round(size * pixel_ratio), round(size * pixel_ratio))
    pixmap.setDevicePixelRatio(pixel_ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        paint_icon(painter, name, ink, QRectF(0, 0, size, size))
    return pixmap


def application_icon() -> QIcon:
    return QIcon(str(resource("icons", "chalkproof.svg")))


def give_icon(action: QAction, name: str, ink: str = "neutral") -> None:
    """`ink` names a field of Colours. The action remembers both, so that `retint` can follow the theme."""
    action.setProperty("iconName", name)
    action.setProperty("iconInk", ink)
    theme, icon = colours(), QIcon()
    for ratio in {screen.devicePixelRatio() for screen in QGuiApplication.screens()}:
        icon.addPixmap(icon_pixmap(name, getattr(theme, ink), ICON_SIZE, ratio))
        icon.addPixmap(icon_pixmap(name, theme.disabled, ICON_SIZE, ratio), QIcon.Mode.Disabled)
        if action.isCheckable():
            icon.addPixmap(icon_pixmap(name, theme.accent, ICON_SIZE, ratio), QIcon.Mode.Normal, QIcon.State.On)
    action.setIcon(icon)


def retint(root: QObject) -> None:
    for action in root.findChildren(QAction):
        if name := action.property("iconName"):
            give_icon(action, name, action.property("iconInk"))
