import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAction
from PySide6.QtWidgets import QAbstractItemView, QComboBox, QMenuBar, QPlainTextEdit, QTabBar, QTextEdit, QWidget

from chalkproof.gui.language import speak
from chalkproof.gui.widgets.mnemonics import letter_of, unmarked
from chalkproof.gui.widgets.tabbing import tab_stops
from tests.support.tour import tour

# Less than a laptop of 1366×768 leaves beside its task bar and the title bar.
ROOM = (1280, 660)
TEXTS = ("text", "title", "toolTip", "accessibleName", "accessibleDescription", "placeholderText", "windowTitle")
NAMES = (
    "Chalkproof|Markdown|LaTeX|MathML|TikZ|Anki|Word|Letter|OpenAI|Anthropic|Claude|Google|Gemini|Ollama|DeepSeek|"
    "Ctrl|Shift|Alt|Esc|Del|Enter|Tab|Space|PgUp|PgDown|Backspace|English|Language|LM Studio|OpenRouter|llama.cpp"
)
OWN_NAMES = "简体中文|中文|/ 语言"
NOT_WORDS = re.compile(
    rf"https?://\S+|/\S+/\S+|\S+\.com|<[^>]+>|\\[a-z]+|\b\w+\(|\w+_\w+|(?<![a-zA-Z])({NAMES})(?![a-z])|{OWN_NAMES}"
)
FOREIGN = {"zh": re.compile("[A-Za-z][a-z]{2,}"), "en": re.compile("[\u3400-\u9fff]")}
# Samples are in both languages, and licences, reports and prompts are not ours to translate.
QUOTING = ("about", "fault", "chat")


def texts_in(root, *, with_contents):
    for each in (root, *root.findChildren(QWidget), *root.findChildren(QAction)):
        if "tile" in (each.property("look"), each.parent() and each.parent().property("look")):
            continue
        yield from (text for name in TEXTS if isinstance(text := each.property(name), str))
        if isinstance(each, QComboBox):
            yield from map(each.itemText, range(each.count()))
        elif isinstance(each, QTabBar):
            yield from map(each.tabText, range(each.count()))
        elif with_contents and isinstance(each, QTextEdit | QPlainTextEdit):
            yield each.toPlainText()
        elif with_contents and isinstance(each, QAbstractItemView) and each.isVisible():
            yield from rows_of(each.model(), each.rootIndex())


def rows_of(model, parent):
    for row in range(model.rowCount(parent)):
        index = model.index(row, 0, parent)
        yield index.data() or index.data(Qt.ItemDataRole.AccessibleTextRole) or ""
        yield from rows_of(model, index)


def faults_of(name, view, language):
    for text in set(texts_in(view, with_contents=name not in QUOTING)):
        if FOREIGN[language].search(NOT_WORDS.sub("", unmarked(text))):
            yield f"in the other language: {text}"
    least = view.minimumSizeHint()
    if least.width() > ROOM[0] or least.height() > ROOM[1]:
        yield f"too large: {least}"
    for stop in tab_stops(view):
        if not QAccessible.queryAccessibleInterface(stop).text(QAccessible.Text.Name):
            yield f"unnamed: {stop} in {stop.parent()}"
    yield from clashes_in(view)


def clashes_in(view):
    """Of the keys that work now, and of the letters in each menu."""
    live = {each for widget in view.findChildren(QWidget) if widget.isVisible() for each in widget.actions()}
    menus = [each.menu() for each in live if each.isVisible() and each.menu()]
    for menu in menus:
        menu.aboutToShow.emit()
        menus += [each.menu() for each in menu.actions() if each.menu()]
        live.update(menu.actions())
        letters = [letter_of(each) for each in menu.actions() if each.text()]
        if not all(letters) or len(set(letters)) < len(letters):
            yield f"letters of {menu.title()}: {letters}"
    keys = [each.toString() for command in live for each in command.shortcuts()]
    keys += [f"Alt+{letter_of(each)}" for bar in view.findChildren(QMenuBar) for each in bar.actions()]
    yield from (f"bound twice: {each}" for each in set(keys) if keys.count(each) > 1)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_page_and_dialog_is_in_one_language_fits_a_laptop_and_suits_the_keyboard(
    language, qapp, warm_worker, open_window
):
    speak(qapp, language)
    seen, faults = [], {}
    for name, view in tour(open_window(), language):
        seen.append(name)
        faults.update({fault: name for fault in faults_of(name, view, language) if fault not in faults})
    assert len(seen) >= 16
    assert not faults, "\n".join(f"{name}: {fault}" for fault, name in faults.items())
