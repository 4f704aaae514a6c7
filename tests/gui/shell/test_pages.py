import pytest
from PySide6.QtGui import QUndoCommand, QUndoStack

from chalkproof.gui.shell import pages
from chalkproof.gui.shell.page import Page
from chalkproof.gui.widgets.controls import action
from chalkproof.system.language import Words
from tests.support.window import QUADRATIC


class Tally(Page):
    def __init__(self, session, intake):
        super().__init__(session, intake)
        self.history = QUndoStack(self)
        count = action(self, Words("Count", "计数"), lambda: self.history.push(QUndoCommand("Count")), keys="F5")
        self.command_groups = [[count]]


@pytest.fixture(autouse=True)
def tally(monkeypatch):
    monkeypatch.setitem(pages.PAGES, "tally", pages.PageEntry(Words("Tally", "计数"), "tick", "Alt+9", "tally"))
    monkeypatch.setattr(pages, "resolve_name", lambda _: Tally)


def test_a_page_is_built_when_wanted_and_has_the_keys_only_while_in_front(solved):
    window, work = solved.window, solved.work
    assert not window.findChildren(Tally)
    solved.press("Alt+9")
    page = window.pages.page
    solved.press("F5")
    solved.press("F5")
    solved.press("Ctrl+Z")
    assert page.history.index() == 1
    assert solved.work is work
    assert not window.commands.save.isEnabled()
    solved.press("Alt+1")
    solved.press("F5")
    assert page.history.index() == 1
    assert window.commands.save.isEnabled()


def test_a_new_problem_brings_its_page_to_the_front(user):
    user.click("Tally")
    user.paste(QUADRATIC)
    assert user.panes.isVisible()
    assert user.window.pages.choices["problem"].isChecked()
