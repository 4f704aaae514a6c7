from PySide6.QtGui import QGuiApplication


def test_every_step_and_check_is_shown_with_its_outcome_in_words(solved):
    text = solved.panes.report.text
    text.selectAll()
    shown = text.selected_prose().replace("∵", r"$\because$").replace("∴", r"$\therefore$")
    assert solved.work.solution.steps
    assert all(step.content in shown and step.reason in shown for step in solved.work.solution.steps)
    assert all(f"{check.name}  Passed\n{check.detail}" in shown for check in solved.work.report.checks)


def test_copying_takes_the_selection_or_else_the_whole_sheet(solved):
    clipboard = QGuiApplication.clipboard()
    solved.press("Ctrl+Shift+C")
    assert clipboard.text().startswith("# Problem")
    solved.press("Ctrl+Shift+L")
    assert clipboard.text().startswith(r"\section*{Problem}")
    assert solved.panes.report.text.find("\ufffc")
    solved.press("Ctrl+Shift+L")
    assert clipboard.text() == "$AB = 13$"


def test_a_parts_heading_does_not_end_in_what_joins_it_to_the_next(user):
    user.paste("Given f(x) = 2x + 7, (a) find f(4), and (b) solve f(x) = 31.")
    user.panes.report.text.selectAll()
    assert "(a) find $f(4)$  ·  Verified" in user.panes.report.text.selected_prose()


def test_checks_of_one_name_stand_under_it_once(user):
    user.paste("Explain why the sky is blue. Describe the clouds.")
    text = user.panes.report.text.toPlainText()
    assert (text.count("Whole statement read"), text.count("I did not understand")) == (1, 2)
