from PIL import Image
from PySide6.QtWidgets import QFileDialog, QInputDialog


def choose(user, text):
    kinds = user.panes.canvas.choice.kinds
    kinds.setCurrentIndex(kinds.findText(text))
    kinds.activated.emit(kinds.currentIndex())
    user.wait()


def test_the_rule_is_shown_and_overruling_it_is_one_undo_step(user):
    user.paste("Solve 3x + 5 = 20.")
    assert "add nothing" in user.panes.canvas.choice.reason.text()
    choose(user, "Graph")
    assert (user.work.diagram.kind, user.work.figure_choice, user.verdict) == ("function", "function", "Verified")
    assert user.panes.canvas.choice.reason.text() == "You chose this figure."
    user.press("Ctrl+Z")
    assert (user.work.diagram, user.panes.canvas.choice.kinds.currentText()) == (None, "Automatic")


def test_a_slider_moves_the_curve_and_its_marks_as_one_undo_step(user):
    user.paste("Sketch y = x^2 + c when c = -1.")
    bar = user.panes.canvas.sliders.bars["c"]
    bar.setSliderDown(True)
    for stop in (0, 5, 10):
        bar.setValue(stop)
    bar.setSliderDown(False)
    user.wait()
    assert [(round(point.x, 6), round(point.y, 6)) for point in user.work.diagram.points] == [(0, 1)]
    user.press("Ctrl+Z")
    assert (user.work.diagram.parameters[0].value, bar.value(), user.verdict) == (-1, -10, "Verified")


def test_the_figure_is_exported_at_the_resolution_asked_for(solved, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, **__: (str(tmp_path / "figure"), ""))
    monkeypatch.setattr(QInputDialog, "exec", lambda dialog: dialog.setIntValue(480) or 1)
    for command in solved.window.commands.figure_formats.actions():
        command.trigger()
        solved.wait()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["figure.png", "figure.svg", "figure.tikz"]
    with Image.open(tmp_path / "figure.png") as image:
        assert image.width == 5 * solved.panes.canvas.view.item.figure.box.width
