"""Gives each item of a menu a letter of its own: underlined in English, and in brackets in Chinese."""

import re
from collections.abc import Iterable
from string import ascii_uppercase

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from chalkproof.system.language import language_of

ENGLISH = "english"
"""The property of an action that holds its English words, from which its letter is taken."""


class _LetterKeeper(QObject):
    """An open menu gives its bar the focus, so the bare-letter shortcuts in the other menus would take its letters."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride and event.text().isalpha():
            event.accept()
            return True
        return False


def keep_letters(menu: QMenu | QMenuBar) -> None:
    menu.installEventFilter(_LetterKeeper(menu))


def letter_on_show(menu: QMenu) -> None:
    """Items come, go and are renamed, so the letters are dealt as the menu opens."""
    keep_letters(menu)
    menu.aboutToShow.connect(lambda: deal_letters(menu.actions()))


def deal_letters(items: Iterable[QAction]) -> None:
    named = [item for item in items if item.text()]
    taken = {letter_of(item) for item in named}
    # The shortest have the least choice.
    for item in sorted((item for item in named if not letter_of(item)), key=lambda item: len(_english(item))):
        if letter := next((each for each in _letters_for(_english(item)) if each not in taken), None):
            taken.add(letter)
            # A button shows the icon text, which must stay without the letter.
            item.setIconText(item.iconText())
            item.setText(_marked(item.text(), letter))


def letter_of(item: QAction) -> str:
    return QKeySequence.mnemonic(item.text()).toString().removeprefix("Alt+")


def unmarked(text: str) -> str:
    return "&".join(re.sub(r"\(&.\)|&", "", piece) for piece in text.split("&&"))


def _english(item: QAction) -> str:
    return str(item.property(ENGLISH) or item.text())


def _letters_for(english: str) -> list[str]:
    """The initials first, then its other letters, and then any."""
    return [*re.findall(r"\b[A-Z]", english.upper()), *re.findall("[A-Z]", english.upper()), *ascii_uppercase]


def _marked(text: str, letter: str) -> str:
    found = re.search(rf"\b{letter}", text, re.IGNORECASE) or re.search(letter, text, re.IGNORECASE)
    if found and language_of(text) == "en":
        return f"{text[: found.start()]}&{text[found.start() :]}"
    stem = text.removesuffix("…")
    return f"{stem}(&{letter}){text[len(stem) :]}"
