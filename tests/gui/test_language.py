import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDialogButtonBox

from chalkproof.gui.application import Desktop
from chalkproof.gui.language import chosen_language
from chalkproof.gui.session import open_memory
from chalkproof.library.search import Query, search
from tests.support.window import QUADRATIC, User


@pytest.fixture
def switch(user, qapp, qtbot, monkeypatch):
    """Picks a language in the menu, and gives the user of the window that follows."""
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("en_US"))
    desktop = Desktop(qapp, user.window)

    def pick(name):
        before = desktop.window
        [*_, item] = (each for each in before.findChildren(QAction) if each.text() == name)
        item.trigger()
        qtbot.waitUntil(lambda: desktop.window is not before)
        follower = User(qtbot, desktop.window)
        follower.wait()
        return follower

    yield pick
    desktop.window.session.close()
    desktop.window.hide()
    desktop.window.deleteLater()
    desktop.deleteLater()


def qts_cancel():
    box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    return box.buttons()[0].text()


def test_the_problem_its_history_and_typed_text_come_through_a_change_of_language(solved, switch):
    solved.paste(QUADRATIC)
    solved.press("Ctrl+Z")
    solved.panes.capture.box.fill("Solve 2x = ")

    chinese = switch("简体中文")
    assert (chinese.verdict, chinese.answers) == ("已验证", ["13"])
    assert chinese.panes.capture.box.toPlainText() == "Solve 2x = "
    assert (chosen_language(open_memory()), qts_cancel()[:2]) == ("zh", "取消")
    assert chinese.window.commands.redo.text() == "重做 新建题目"
    chinese.window.commands.redo.trigger()
    assert chinese.work.statement == QUADRATIC
    chinese.panes.capture.box.fill("Solve 2x = 8")
    chinese.click("求解")
    chinese.press("Alt+3")
    assert len(chinese.window.session.shelf.wait_for(lambda library: search(library, Query()))) == 2

    english = switch("跟随系统")
    assert (english.window.pages.name, english.answers, qts_cancel()) == ("library", ["4"], "Cancel")


def test_an_empty_window_keeps_its_typed_text_and_leaves_none_behind(user, switch):
    user.window.welcome.box.fill("Solve 2x = ")
    chinese = switch("简体中文")
    assert chinese.window.welcome.box.toPlainText() == "Solve 2x = "
    chinese.window.welcome.box.clear()
    english = switch("English")
    english.window.recovery.recover()
    english.wait()
    assert english.window.welcome.box.toPlainText() == ""
