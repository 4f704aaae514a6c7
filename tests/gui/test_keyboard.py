from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from chalkproof.gui.widgets.mnemonics import deal_letters, unmarked


def keys(user, *sequence):
    for each in sequence:
        user.press(each, wait=False)
    user.wait()


def test_tab_goes_through_the_panes_in_reading_order_and_comes_round(solved):
    window, panes = solved.window, solved.panes
    solved.press("F6")
    visited = []
    while not visited or visited[-1] is not panes.canvas.view:
        QTest.keyClick(window.focusWidget(), Qt.Key.Key_Tab)
        visited.append(window.focusWidget())
        assert len(visited) < 100
    parts = [panes.report, window.tools, window.pages.rail, panes.capture, panes.inspector]
    met = [parts.index(part) for stop in visited for part in parts if part.isAncestorOf(stop)]
    assert (met, set(met)) == (sorted(met), set(range(len(parts))))


def test_a_picture_is_cropped_with_the_keys(user, screenshot):
    user.paste(screenshot)
    keys(user, "Ctrl+K", "Esc")
    assert not user.panes.capture.pictures.crop.isChecked()
    keys(user, "Ctrl+K", "Shift+Right", "Return", *["Shift+Right"] * 3, "Shift+Down", "Return")
    crop = user.work.pictures[0].crop
    assert 0 < crop.left < crop.right < 1
    assert round((crop.right - crop.left) / crop.left) == 3


def test_menu_items_get_letters_of_their_own(qapp):
    items = [QAction(text) for text in ("Save", "Save as…", "Q && A", "设置…")]
    deal_letters(items)
    assert [item.text() for item in items] == ["&Save", "Sa&ve as…", "&Q && A", "设置(&A)…"]
    assert [unmarked(item.text()) for item in items] == ["Save", "Save as…", "Q & A", "设置…"]
    assert items[-1].iconText() == "设置"


def test_a_letter_in_an_open_menu_is_not_taken_by_a_tool_of_the_figure(solved):
    solved.press("Alt+V")
    solved.wait_until(lambda: QApplication.activePopupWidget() is not None)
    solved.window.menuBar().setFocus()
    QTest.keyClick(QApplication.activePopupWidget(), Qt.Key.Key_L)
    solved.wait()
    assert solved.window.pages.name == "library"
