"""Actions, buttons, labels and layouts, made one way so that each has its words, shortcut and accessible name."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QAction, QFont, QKeySequence
from PySide6.QtWidgets import QBoxLayout, QComboBox, QLabel, QLayout, QMenu, QPushButton, QToolButton, QWidget

from chalkproof.gui.theme.icons import ICON_SIZE, give_icon
from chalkproof.gui.widgets.mnemonics import ENGLISH, letter_on_show
from chalkproof.gui.words import say
from chalkproof.system.language import Words

STRETCH = None
DELETE_KEYS = "Del; Backspace"
"""A Mac laptop has no Del."""


def action(
    parent: QObject,
    words: Words,
    perform: Callable[[], object],
    *,
    icon: str = "",
    keys: str | QKeySequence.StandardKey = "",
    tip: Words | None = None,
    checkable: bool = False,
) -> QAction:
    """Qt turns Ctrl in `keys` into Cmd on macOS."""
    made = QAction(say(words), parent)
    made.setProperty(ENGLISH, words.en)
    made.setCheckable(checkable)
    if not isinstance(keys, str):
        made.setShortcuts(keys)
    elif keys:
        made.setShortcuts(QKeySequence.listFromString(keys))
    shortcut = made.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    made.setToolTip(say(tip or words) + (f"  ({shortcut})" if shortcut else ""))
    made.triggered.connect(lambda: perform())
    if icon:
        give_icon(made, icon)
    return made


def key_name(keys: str) -> str:
    """As this system writes them."""
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)


def rename(command: QAction, text: str) -> None:
    """In menus and on buttons alike."""
    command.setText(text)
    command.setIconText(text)


def button(of: QAction, *, text: bool = False, look: str = "") -> QToolButton:
    made = QToolButton()
    made.setDefaultAction(of)
    made.setIconSize(QSize(ICON_SIZE, ICON_SIZE))
    made.setAccessibleName(of.iconText())
    made.setProperty("look", look)
    if text:
        style = Qt.ToolButtonStyle
        made.setToolButtonStyle(style.ToolButtonTextOnly if of.icon().isNull() else style.ToolButtonTextBesideIcon)
    return made


def menu_button(menu: QMenu, words: Words, *, icon: str = "", tip: Words | None = None) -> QToolButton:
    """It drops the menu down. Without an icon it shows its words."""
    made = button(action(menu, words, lambda: None, icon=icon, tip=tip), text=not icon, look="" if icon else "outlined")
    letter_on_show(menu)
    made.setMenu(menu)
    made.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    return made


def push_button(words: Words, perform: Callable[[], object], *, look: str = "") -> QPushButton:
    made = QPushButton(say(words))
    made.setAutoDefault(False)
    made.setProperty("look", look)
    made.clicked.connect(lambda: perform())
    return made


def choice_box(choices: Iterable[tuple[object, Words]]) -> QComboBox:
    """Each choice is its value, which `currentData` gives, and its words."""
    made = QComboBox()
    for value, words in choices:
        made.addItem(say(words), value)
    return made


def verbatim(text: str) -> str:
    """For a button or a menu, where a lone ampersand would mark a shortcut."""
    return text.replace("&", "&&")


def label(text: str = "", *, look: str = "", scale: float = 1, wrap: bool = False) -> QLabel:
    """Whatever the text holds is shown as it is, never taken for HTML."""
    made = QLabel(text)
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setProperty("look", look)
    made.setWordWrap(wrap)
    if scale != 1:
        made.setFont(scaled(made.font(), scale))
    return made


def restyle(widget: QWidget, look: str) -> None:
    if widget.property("look") != look:
        widget.setProperty("look", look)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def scaled(font: QFont, scale: float) -> QFont:
    larger = QFont(font)
    larger.setPointSizeF(font.pointSizeF() * scale)
    return larger


def row(*items: QWidget | QLayout | int | None, spacing: int = 6, margins: tuple[int, int] = (0, 0)) -> QBoxLayout:
    """An item is a widget, a layout, a gap in pixels or STRETCH. `margins` are the horizontal and the vertical."""
    return _filled(QBoxLayout(QBoxLayout.Direction.LeftToRight), items, spacing, margins)


def column(*items: QWidget | QLayout | int | None, spacing: int = 6, margins: tuple[int, int] = (0, 0)) -> QBoxLayout:
    return _filled(QBoxLayout(QBoxLayout.Direction.TopToBottom), items, spacing, margins)


def _filled(
    layout: QBoxLayout, items: tuple[QWidget | QLayout | int | None, ...], spacing: int, margins: tuple[int, int]
) -> QBoxLayout:
    layout.setSpacing(spacing)
    layout.setContentsMargins(*margins, *margins)
    for item in items:
        if isinstance(item, QWidget):
            layout.addWidget(item)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        elif item is STRETCH:
            layout.addStretch(1)
        else:
            layout.addSpacing(item)
    return layout
