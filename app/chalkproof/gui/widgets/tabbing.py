"""Tab goes through the controls in the order in which they are laid out, whenever each was made."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget


def tab_stops(root: QWidget) -> Iterator[QWidget]:
    for child in _in_reading_order(root):
        if child.isVisible() and child.isEnabled() and not child.isWindow():
            if child.focusPolicy() & Qt.FocusPolicy.TabFocus and not child.focusProxy():
                yield child
            yield from tab_stops(child)


def tab_onward(window: QWidget, forwards: bool) -> bool:
    """For a window's `focusNextPrevChild`."""
    stops = list(tab_stops(window))[:: 1 if forwards else -1]
    if stops:
        focused = window.focusWidget()
        place = stops.index(focused) + 1 if focused in stops else 0
        reason = Qt.FocusReason.TabFocusReason if forwards else Qt.FocusReason.BacktabFocusReason
        stops[place % len(stops)].setFocus(reason)
    return bool(stops)


def _in_reading_order(parent: QWidget) -> list[QWidget]:
    if isinstance(layout := parent.layout(), QBoxLayout):
        return list(_laid_out(layout))
    children = (child for child in parent.children() if isinstance(child, QWidget))
    return sorted(children, key=lambda child: (child.y(), child.x()))


def _laid_out(layout: QLayout) -> Iterator[QWidget]:
    for item in filter(None, map(layout.itemAt, range(layout.count()))):
        if widget := item.widget():
            yield widget
        elif inner := item.layout():
            yield from _laid_out(inner)
