import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtTest import QTest

from chalkproof.providers.profiles import Settings, save_settings
from tests.support.printing import encoded, printed
from tests.support.scripted_server import Says, ScriptedServer, error

SLIPPED = "3x - 2 = 9\n3x = 11\nhmm\nx = 11/3"


@pytest.fixture
def dialog(user):
    user.paste("Solve 3(x - 2) = 9.")
    user.press("Ctrl+Shift+K")
    opened = user.window.commands.working.dialog
    yield opened
    opened.reject()


def check(user, dialog, lines):
    dialog.tabs.setCurrentIndex(0)
    dialog.panel.entry.box.setPlainText(lines)
    user.click("Check", dialog)
    return dialog.panel.feedback


def paste_photo(user, dialog, markup):
    QGuiApplication.clipboard().setImage(QImage.fromData(encoded(printed(markup, pixels=32), "PNG")))
    dialog.panel.entry.box.paste()
    user.wait()


def test_typed_lines_are_judged_in_words_and_wait_while_the_dialog_is_closed(user, dialog):
    box = dialog.panel.entry.box
    for line in SLIPPED.splitlines():
        QTest.keyClicks(box, line)
        QTest.keyClick(box, Qt.Key.Key_Return)
    QTest.keyClick(box, Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    user.wait()
    feedback = dialog.panel.feedback
    assert feedback.banner.message.title == "Line 1 does not follow"
    assert "no score" in feedback.banner.message.text
    for said in ("Does not follow", "bracket", "Follows from the slip", "Not checked"):
        assert said in feedback.text.toPlainText()
    dialog.reject()
    user.press("Ctrl+Shift+K")
    assert (box.toPlainText().strip(), dialog.history.list.count()) == (SLIPPED, 1)


def test_a_rubric_is_edited_confirmed_frozen_and_overridden(user, dialog):
    dialog.tabs.setCurrentIndex(1)
    rubric = dialog.rubric
    assert rubric.banner.message.title == "Draft"
    user.click("Add a step", dialog)
    user.click("Remove", rubric.rows[-2])
    rubric.rows[-1].points.setValue(3)
    user.click("Confirm rubric", dialog)
    assert rubric.banner.message.title == "Confirmed"
    total = sum(row.points.value() for row in rubric.rows)

    dialog.helped.setChecked(False)
    feedback = check(user, dialog, "x - 2 = 3\nx = 1")
    assert (feedback.attempt.score[1], feedback.attempt.was_helped) == (total, False)
    earned = feedback.attempt.score[0]
    assert (rubric.banner.message.title, rubric.editing.isHidden()) == ("Frozen", True)

    dialog.tabs.setCurrentIndex(2)
    history = dialog.history
    history.award.setCurrentIndex(history.award.count() - 1)
    history.points.setValue(2)
    history.note.setText("Only a copying slip")
    user.click("Override", dialog)
    assert f"{earned + 2} of {total} marks" in history.list.item(0).text()
    for kept in ("0/3", "2/3", "Only a copying slip"):
        assert kept in feedback.text.toPlainText()


def test_no_lines_are_refused_and_make_no_attempt(user, dialog):
    assert "no working" in check(user, dialog, " \n").banner.message.text
    assert dialog.history.list.count() == 0


def test_print_is_read_offline_and_shown_before_it_is_judged(user, dialog):
    entry = dialog.panel.entry
    assert "Handwriting needs the model engine" in entry.note.text()
    paste_photo(user, dialog, "$3x - 2 = 9$\n\n$3x = 11$")
    assert [line.replace(" ", "").strip("$") for line in entry.lines] == ["3x-2=9", "3x=11"]
    assert (entry.notice.message.title, dialog.history.list.count()) == ("Is this what you wrote?", 0)
    user.click("Check", dialog)
    assert dialog.panel.feedback.attempt.feedback.first_wrong == 0
    dialog.tabs.setCurrentIndex(2)
    user.wait_until(lambda: dialog.history.photo.isVisible() and dialog.history.photo.has_picture)


def test_a_model_copies_the_lines_without_seeing_the_problem(user, dialog):
    with ScriptedServer(error(400, "no"), Says({"lines": ["3x - 2 = 9", "x = 1?/3"]})) as server:
        save_settings(Settings(engine="scripted", profiles=(server.profile(),)))
        paste_photo(user, dialog, "$x$")
        assert (dialog.panel.entry.notice.message.tone, dialog.panel.entry.lines) == ("bad", [])
        paste_photo(user, dialog, "$x$")
    assert dialog.panel.entry.lines == ["3x - 2 = 9", "x = 1?/3"]
    sent = str(server.sent[-1].body)
    assert "every mistake survives" in sent
    assert "data:image/png" in sent
    assert "Solve" not in sent
