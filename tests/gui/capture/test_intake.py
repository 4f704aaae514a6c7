import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from chalkproof.gui.capture.samples import samples
from chalkproof.system.folders import resource
from tests.support.window import LEFT, QUADRATIC, TRIANGLE


def test_every_sample_is_verified_in_one_click(user):
    for sample in samples():
        user.click(sample.text)
        assert user.verdict == "Verified", sample.text
        assert bool(user.work.pictures) == bool(sample.picture)
        user.press("Ctrl+N")
    assert user.window.close()


def test_a_typed_problem_is_solved_by_enter_and_can_be_retyped(user):
    QTest.keyClicks(user.window.welcome.box, QUADRATIC)
    user.press("Return")
    assert user.answers == ["3, 4"]
    user.panes.capture.box.fill("Solve 3x = 21")
    user.click("Solve")
    assert user.answers == ["7"]


def test_a_dropped_file_is_copied_and_solved(user):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(resource("samples", "quadratic.png"))])
    offered = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(QPointF(300, 300), offered, data, LEFT, Qt.KeyboardModifier.ShiftModifier)
        QApplication.sendEvent(user.window, event)
    user.wait()
    assert (event.dropAction(), user.answers) == (Qt.DropAction.CopyAction, ["3, 4"])


@pytest.mark.parametrize(("content", "cause"), [(" ", "nothing to read"), ("x" * 20_001, "20,000")], ids=len)
def test_bad_text_is_refused_with_its_cause_and_the_problem_is_kept(solved, content, cause):
    before = solved.work
    solved.paste(content)
    assert cause in solved.notice
    assert solved.work is before


def test_a_file_that_is_no_picture_is_refused_by_name(solved, tmp_path):
    before = solved.work
    (tmp_path / "notes.png").write_text("not a picture")
    solved.open(tmp_path / "notes.png")
    assert "notes.png" in solved.notice
    assert solved.work is before


def test_a_paste_starts_a_problem_that_can_be_undone_or_joined_to_the_last(solved, screenshot):
    solved.paste(screenshot)
    assert (solved.work.statement, len(solved.work.pictures)) == ("", 1)
    solved.paste(screenshot)
    solved.click("Add to the previous one")
    assert len(solved.work.pictures) == 2
    solved.press("Ctrl+Z")
    solved.press("Ctrl+Z")
    assert (solved.work.statement, solved.verdict) == (TRIANGLE, "Verified")


def test_a_blank_picture_leaves_the_problem_open_unless_it_is_wanted(solved):
    before, blank = solved.work, QImage(300, 120, QImage.Format.Format_RGB32)
    blank.fill(Qt.GlobalColor.white)
    solved.paste(blank)
    assert solved.work is before
    assert "No printed text" in solved.notice
    solved.click("Open it anyway")
    assert (len(solved.work.pictures), solved.work.problem) == (1, None)


def test_a_notice_covers_no_pane(solved):
    solved.paste(QUADRATIC)
    assert solved.notice == "New problem started"
    top = solved.window.notice.mapTo(solved.window, QPoint()).y()
    assert solved.panes.mapTo(solved.window, solved.panes.rect().bottomLeft()).y() < top
