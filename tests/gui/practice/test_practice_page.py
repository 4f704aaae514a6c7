import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QTextEdit, QWidget

from chalkproof.library.desks import draft_of
from chalkproof.library.practice.confirming import confirm_rubrics
from chalkproof.library.problems import add_problem
from chalkproof.library.workspace import open_workspace
from chalkproof.spec import Picture, Region
from tests.support.posing import posed, tells
from tests.support.practice import Clock
from tests.support.printing import encoded
from tests.support.works import worked


@pytest.fixture
def stock(shared_pipeline):
    def add(*texts):
        with open_workspace() as library:
            confirm_rubrics(library, [add_problem(library, worked(shared_pipeline, text)).id for text in texts])

    return add


def practice(user):
    user.press("Alt+4")
    return user.window.pages.page


def check(user, lines):
    panel = user.window.pages.page.sitting.panel
    panel.entry.box.setPlainText(lines)
    QTest.keyClick(panel.entry.box, Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    user.wait()
    return panel.feedback


def all_words(page):
    widgets = page.findChildren(QWidget)
    said = [text for each in widgets for text in (each.toolTip(), each.accessibleName(), each.accessibleDescription())]
    said += [each.text() for each in (*page.findChildren(QLabel), *page.findChildren(QAction))]
    for view in page.findChildren(QTextEdit):
        view.selectAll()
        said.append(view.createMimeDataFromSelection().text())
    return "\n".join(said)


def test_attempt_wrong_line_hint_variant_and_due_review(user, monkeypatch):
    clock = Clock(monkeypatch)
    user.paste("Solve 3(x - 2) = 9.")
    page = practice(user)
    sitting = page.sitting
    user.click("Start")
    assert "no score" in sitting.notice.message.text
    user.click("Confirm rubrics", sitting)
    assert (sitting.notice.isVisible(), sitting.variant.isEnabled()) == (False, False)

    feedback = check(user, "3x - 2 = 9\n3x = 11\nx = 11/3")
    assert (feedback.banner.message.title, feedback.attempt.was_helped) == ("Line 1 does not follow", False)

    user.click("Hint")
    assert "Expand" not in sitting.question.text.toPlainText()
    user.click("Hint")
    assert "Expand the brackets" in sitting.question.text.toPlainText()
    assert "does not count towards mastery" in check(user, "x - 2 = 3\nx = 5").banner.message.text

    original = sitting.turn.view.statement
    user.click("Try a variant")
    assert (sitting.title.text(), sitting.turn.hints, sitting.panel.entry.lines) == ("Variant", (), [])
    assert sitting.turn.view.statement != original
    user.click("Finish")
    assert (sitting.turn.view.statement, sitting.panel.entry.lines) == (original, ["x - 2 = 3", "x = 5"])
    user.click("Finish")
    assert page.standing.due.message.title == "Nothing is due today"
    assert page.standing.plot.topics[0].share < 1

    clock.skip(days=1)
    user.press("Alt+3")
    practice(user)
    assert (page.chooser.source.currentText(), len(page.chooser.lines.ids)) == ("Due today", 1)
    user.click("Review now")
    assert (sitting.turn.view.statement, sitting.turn.hints) == (original, ())
    assert check(user, "3x - 6 = 9\n3x = 15\nx = 5").attempt.mastery == 1
    user.click("Finish")
    assert page.standing.due.message.title == "Nothing is due today"
    assert page.standing.plot.accessibleDescription() == "Equations 100%"


def test_an_exam_tells_nothing_until_its_end_and_resumes_in_a_new_window(stock, user, open_window, tmp_path):
    stock("Solve 2x = 8.", "Solve 3x = 12.")
    page = practice(user)
    page.chooser.mode.setCurrentIndex(1)
    user.click("Start")
    assert not page.sitting.hint.isEnabled()
    assert check(user, "x = 4").attempt is None
    user.window.close()

    again = open_window()
    page = practice(again)
    assert page.sitting.place.text().startswith("Problem 2 of 2")
    check(again, "x = 5")
    assert page.report.banner.message.title.startswith("1 of 2 right")
    assert "Line 1 does not follow" in page.report.text.toPlainText()
    again.click("Back to practice")
    assert page.standing.quizzes.count() == 1
    again.will_answer(tmp_path / "progress")
    again.click("Export progress")
    assert "1 of 2 right" in (tmp_path / "progress.md").read_text(encoding="utf-8")


def test_no_widget_holds_the_answer_and_the_search_does_not_find_it(stock, user):
    text, answer = posed("angle", 0)
    stock(text)
    page = practice(user)
    QTest.keyClicks(page.chooser.box, str(answer))
    user.wait()
    assert (page.chooser.lines.ids, page.chooser.start.isEnabled()) == ([], False)
    page.chooser.box.clear()
    user.wait()
    user.click("Start")
    while page.sitting.hint.isEnabled():
        user.click("Hint")
    check(user, "∠B = 1°")
    assert page.sitting.question.figure.isVisible()
    assert (tells(all_words(page), 180 - 2 * answer), tells(all_words(page), answer)) == (True, False)


def test_the_printed_figure_is_shown_only_on_request_and_is_help(user, shared_pipeline):
    work = worked(shared_pipeline, "Solve 2x = 8.")
    scan = Picture(name="scan.png", data=encoded(Image.new("RGB", (200, 100)), "PNG"))
    with open_workspace() as library:
        printed = work.problem.but(
            text="As shown in the figure, solve $2x = 8$.", figures=[Region(left=0.5, top=0, right=1, bottom=1)]
        )
        add_problem(library, work.but(pictures=[scan], problem=printed))
    figure = practice(user).sitting.question.figure
    user.click("Start")
    assert not figure.isVisible()
    user.click("Show the printed figure")
    assert (figure.isVisible(), check(user, "x = 4").attempt.was_helped) == (True, True)


def test_the_library_sets_its_selection_for_practice_and_shows_the_attempts(user, tmp_path):
    user.paste("Solve 2x = 8.")
    user.press("Alt+3")
    library = user.window.pages.page
    user.will_answer("Confirm", tmp_path / "cards")
    for command in (library.teaching.confirm, library.teaching.export):
        command.trigger()
        user.wait()
    assert r"\(x = 4\)" in (tmp_path / "cards.txt").read_text(encoding="utf-8")
    user.click("Practise")
    assert check(user, "x = 4").attempt.score
    user.press("Alt+3")
    assert "The answer is right" in library.preview.text.toPlainText()


def sit_an_exam(user):
    page = practice(user)
    page.chooser.mode.setCurrentIndex(page.chooser.mode.findData("exam"))
    user.click("Start")
    return page


def test_leaving_an_exam_is_asked_about_and_counts_as_help_with_what_is_left(user, stock):
    stock("Solve 2x = 6", "Solve 3x = 9")
    page = sit_an_exam(user)
    check(user, "x = 3")
    user.will_answer("Cancel", "Leave")
    user.press("Alt+3")
    assert (user.window.pages.name, user.window.pages.choices["practice"].isChecked()) == ("practice", True)
    user.press("Alt+3")
    assert (user.window.pages.name, len(user.asked)) == ("library", 2)
    practice(user)
    check(user, "x = 3")
    assert page.report.text.toPlainText().count("Help was used") == 1


def test_a_new_window_opens_on_the_exam_with_the_lines_that_were_being_typed(user, stock, open_window):
    stock("Solve 2x = 6")
    page = sit_an_exam(user)
    QTest.keyClicks(page.sitting.panel.entry.box, "x = 6/2")
    # The first window is never closed, so nothing that it does on closing can help.
    with open_workspace() as library:
        user.wait_until(lambda: draft_of(library, page.sitting.turn.item.problem_id, "quiz 1") == "x = 6/2")
    second = open_window()
    second.window.warm_up()
    second.wait()
    assert second.window.pages.page.sitting.panel.entry.lines == ["x = 6/2"]
