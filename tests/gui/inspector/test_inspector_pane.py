from chalkproof.export.blocks import Paragraph
from chalkproof.export.report import report_sheet
from tests.support.window import QUADRATIC


def test_an_edited_given_is_stale_at_once_then_solved_again(solved):
    index = solved.select_relation("BC")
    solved.retype("BC = 5")
    seen = []
    solved.document.changed.connect(lambda: seen.append(solved.verdict))
    solved.click("Apply")
    assert (seen[0], solved.verdict) == ("Out of date", "Verified")
    assert round(solved.work.solution.answers[0].value, 4) == 7.0711
    assert solved.work.problem.relations[index].origin == "user"
    solved.press("Ctrl+Z")
    assert solved.answers == ["13"]


def test_a_value_that_cannot_be_read_is_refused_and_nothing_changes(solved):
    before, editor = solved.work, solved.panes.inspector.editor
    solved.select_relation("BC")
    solved.retype("BC = (12")
    solved.click("Apply")
    assert editor.refusal.isVisible()
    assert solved.work is before
    solved.retype("BC = 1/2")
    assert (editor.preview.isVisible(), editor.refusal.isVisible()) == (True, False)


def test_selecting_a_relation_lights_it_on_the_canvas(solved):
    view = solved.panes.canvas.view
    plain = view.grab().toImage()
    solved.select_relation("AC")
    assert view.grab().toImage() != plain
    solved.press("Esc")
    assert view.grab().toImage() == plain


def test_editing_the_statement_reads_it_again(solved):
    solved.press("F2")
    solved.retype(QUADRATIC)
    solved.press("Return")
    assert (solved.answers, solved.verdict) == (["3, 4"], "Verified")


def test_a_given_can_be_added(user):
    user.paste(QUADRATIC)
    user.click("Add a given")
    user.retype("x > 3")
    user.click("Apply")
    assert user.answers == ["4"]


def test_an_uncertainty_withholds_verified_until_it_is_dismissed(user):
    user.paste(QUADRATIC + ". Bring a raincoat tomorrow.")
    assert user.verdict != "Verified"
    user.select("problem", "uncertainties", 0)
    user.click("The reading is right")
    assert (user.work.problem.uncertainties, user.verdict) == ((), "Verified")


def test_a_given_that_was_removed_is_noted_on_the_sheet_and_the_statement_stays(user):
    user.paste(QUADRATIC + ", where x > 3")
    statement = user.work.problem.text
    user.select("problem", "conditions", 1)
    user.click("Remove")
    assert user.answers == ["3, 4"]
    assert user.work.problem.text == statement
    assert Paragraph("Worked without $x > 3$.") in report_sheet(user.work).blocks


def test_a_relation_with_no_sign_of_its_own_is_shown_in_words(solved):
    solved.click("Add a given")
    solved.retype("midpoint(D, AB)")
    assert "is the midpoint of" in solved.panes.inspector.editor.preview.toPlainText()


def test_a_formal_value_is_previewed_before_it_is_changed(solved):
    solved.select_relation("BC")
    solved.wait()
    preview = solved.panes.inspector.editor.preview
    preview.selectAll()
    assert (preview.isVisible(), preview.selected_prose()) == (True, "$BC = 12$")


def test_a_screenshot_pasted_into_the_editor_starts_a_problem(solved, screenshot):
    solved.press("F2")
    solved.paste(screenshot)
    assert (len(solved.work.pictures), solved.verdict) == (1, "Verified")
