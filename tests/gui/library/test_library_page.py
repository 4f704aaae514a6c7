import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from chalkproof.library.catalogue import set_due
from chalkproof.library.opening import open_library
from chalkproof.library.problems import add_problem
from chalkproof.library.workspace import library_folder
from tests.support.library import HARMS, read
from tests.support.window import TRIANGLE
from tests.support.works import worked

APPLES, PEARS, PLUMS = "Buy $x^{2}$ apples", "Sell <b>pears</b>", "求李子的个数"


class Reader:
    """A user on the Library page."""

    def __init__(self, user):
        user.press("Alt+3")
        self.user, self.page = user, user.window.pages.page

    def sees(self, *statements):
        def listed():
            lines = map(self.page.results.line_at, range(self.page.results.rowCount()))
            assert tuple(line and line.paragraph.spans[0].prose for line in lines) == statements

        self.user.qtbot.waitUntil(listed, timeout=20_000)
        self.user.wait()

    def choose(self, chooser, text):
        chooser.setCurrentText(text)
        chooser.activated.emit(chooser.currentIndex())

    def press_in_list(self, *keys):
        self.page.listing.setFocus()
        for each in keys:
            self.user.press(each)


@pytest.fixture
def stocked(own_home):
    with open_library(own_home) as library:
        for text, verdict in ((APPLES, "verified"), (PEARS, "contradicted"), (PLUMS, "verified")):
            add_problem(library, read(text, verdict))
        set_due(library, 1, 0)
        yield library


@pytest.fixture
def reader(stocked, user):
    made = Reader(user)
    made.sees(PLUMS, PEARS, APPLES)
    return made


def test_search_and_filters_narrow_the_list(reader):
    filters = reader.page.filters
    QTest.keyClicks(filters.box, "x^2")
    reader.sees(APPLES)
    filters.box.setText("zebra")
    reader.sees()
    assert reader.page.placeholder.title.text() == "Nothing matches"
    filters.box.clear()
    reader.choose(filters.verdict, "Verified")
    reader.sees(PLUMS, APPLES)
    reader.choose(filters.shown, "Due today")
    reader.sees(APPLES)
    spoken = reader.page.results.index(0).data(Qt.ItemDataRole.AccessibleTextRole)
    assert "apples, Verified, Other, Typed" in spoken


def test_several_are_tagged_and_deleted_and_both_can_be_undone(reader):
    reader.press_in_list("Shift+Down", "Ctrl+T")
    QTest.keyClicks(reader.page.tagging.box, "Q&A\r")
    reader.user.wait_until(lambda: reader.page.filters.tag.count() == 2)
    assert reader.page.listing.selection == [3, 2]
    reader.press_in_list("Del")
    reader.sees(APPLES)
    reader.user.click("Undo", reader.user.window.notice)
    reader.sees(PLUMS, PEARS, APPLES)
    reader.choose(reader.page.filters.tag, "Q&A")
    reader.sees(PLUMS, PEARS)
    reader.press_in_list("Ctrl+Z")
    reader.sees()
    reader.user.press("Ctrl+Y")
    reader.sees(PLUMS, PEARS)


def test_deleted_problems_are_brought_back_or_deleted_for_good(reader):
    reader.press_in_list("Shift+Down", "Del")
    reader.choose(reader.page.filters.shown, "Deleted")
    reader.sees(PLUMS, PEARS)
    reader.user.click("Bring back")
    reader.sees(PEARS)
    reader.user.will_answer("Delete for good")
    reader.user.click("Delete for good")
    reader.sees()
    reader.choose(reader.page.filters.shown, "All problems")
    reader.sees(PLUMS, APPLES)


def test_what_another_window_saves_appears_and_the_selection_stays(reader, stocked):
    reader.press_in_list("End")
    add_problem(stocked, read("From elsewhere"))
    reader.sees("From elsewhere", PLUMS, PEARS, APPLES)
    assert reader.page.listing.selection == [1]


def test_a_stored_verdict_is_checked_again_on_opening(own_home, shared_pipeline, user):
    work = worked(shared_pipeline, TRIANGLE)
    wrong = work.solution.but(answers=[work.solution.answers[0].but(latex="14", value=14)])
    with open_library(own_home) as library:
        add_problem(library, work.but(solution=wrong))
    reader = Reader(user)
    reader.sees(work.problem.text)
    assert "Verified when it was saved" in reader.page.preview.text.toPlainText()
    reader.press_in_list("Return")
    assert (user.window.pages.name, user.verdict) == ("problem", "Contradicted")
    user.press("Alt+3")
    user.wait_until(lambda: reader.page.results.line_at(0).standing == "Contradicted")


def test_a_backup_restores_a_library_that_was_damaged(reader, stocked, open_window, tmp_path):
    reader.user.will_answer(tmp_path / "term 1")
    reader.page.upkeep.back_up.trigger()
    reader.user.wait()
    reader.user.window.close()
    HARMS["not a database"](stocked.path)
    again = Reader(open_window())
    assert "is damaged" in again.page.placeholder.text.text()
    again.user.will_answer(tmp_path / "term 1.chalkproof-library", "Restore")
    again.user.click("Restore a backup")
    again.sees(PLUMS, PEARS, APPLES)


def test_the_open_problem_is_saved_once_another_workspace_is_chosen(stocked, user, tmp_path):
    HARMS["newer"](stocked.path)
    user.paste(TRIANGLE)
    assert (user.verdict, "newer Chalkproof" in user.notice) == ("Verified", True)
    reader = Reader(user)
    user.will_answer(tmp_path)
    user.click("Choose a workspace")
    reader.sees(user.work.problem.text)
    assert (library_folder(), user.window.isWindowModified()) == (tmp_path, False)
