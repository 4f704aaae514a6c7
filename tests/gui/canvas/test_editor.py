from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest

from tests.support.window import LEFT, QUADRATIC


def keys(user, *sequence):
    for each in sequence:
        user.press(each)


def answer_prompt(user, text):
    QTest.keyClicks(user.panes.canvas.editor.prompt.line, text)
    user.press("Return")


def formals(user):
    return {fact.formal for fact in user.work.problem.facts()}


def click_at(user, position):
    view = user.panes.canvas.view
    QTest.mouseClick(view.viewport(), LEFT, pos=view.mapFromScene(QPointF(*position)))
    user.wait()


def test_a_figure_is_built_on_by_keyboard_alone_and_every_step_undoes(solved):
    before, steps = solved.work, solved.document.history.count()
    keys(solved, "F6", "P", "Space", "Right", "Right", "Up", "Up", "Return")
    keys(solved, "S", "Space", "Return", "Space", "Space", "Return")
    assert {"point(D)", "segment(BD)"} <= formals(solved)
    keys(solved, "Esc", "R")
    answer_prompt(solved, "BD = 13")
    keys(solved, "Space", "N")
    answer_prompt(solved, "p")
    assert (solved.work.problem.questions[0].targets, solved.answers, solved.verdict) == (("PB",), ["13"], "Verified")
    keys(solved, "Space", "Space", "Space", "Space", "Del")
    assert [point.name for point in solved.work.diagram.points] == [*"PBC"]
    assert solved.document.history.count() == steps + 5
    keys(solved, *["Ctrl+Z"] * 5)
    assert solved.work is before


def test_the_mouse_adds_a_circle_and_deletes_it(solved):
    before = formals(solved)
    at = {handle.name: handle.position for handle in solved.panes.canvas.view.item.figure.handles}
    solved.click("Add circle")
    click_at(solved, at["C"])
    click_at(solved, at["A"])
    assert formals(solved) - before == {"circle(C)", "on_circle(A, C)"}
    solved.click("Select and move")
    at = {handle.name: complex(*handle.position) for handle in solved.panes.canvas.view.item.figure.handles}
    opposite = 2 * at["C"] - at["A"]
    click_at(solved, (opposite.real, opposite.imag))
    solved.click("Delete")
    assert (formals(solved), solved.verdict) == (before, "Verified")


def test_a_conflicting_relation_is_refused_in_words_and_can_be_corrected(solved):
    before, canvas = solved.work, solved.panes.canvas
    keys(solved, "F6", "R")
    answer_prompt(solved, "AB = 14")
    assert "The others give AB = 13" in canvas.hint.text()
    assert (solved.work, canvas.editor.prompt.isVisible()) == (before, True)


def test_measuring_and_moving_a_label_leave_the_verdict_standing(solved):
    keys(solved, "F6", "A", *["Space", "Return"] * 3, "Esc", "Shift+Space", "Left")
    figure = solved.panes.canvas.view.item.figure
    assert [label.prose for label in figure.labels if label.role == "measured"] == [r"$22.62^\circ$"]
    assert ([place.name for place in solved.work.diagram.label_places], solved.verdict) == (["A"], "Verified")


def test_a_graph_has_no_tools_to_build_with(user):
    user.paste(QUADRATIC)
    assert not any(tool.isEnabled() for tool in user.panes.canvas.editor.tools)
