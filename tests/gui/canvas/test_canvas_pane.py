from PySide6.QtCore import QPoint, QPointF


def test_one_drag_is_one_undo_step_and_undo_brings_the_verdict_back(solved):
    before, steps = solved.work, solved.document.history.count()
    solved.drag_point("B", by=(-30, -50))
    dragged = solved.work
    assert solved.document.history.count() == steps + 1
    solved.press("Ctrl+Z")
    assert (solved.work, solved.verdict) == (before, "Verified")
    solved.press("Ctrl+Y")
    assert (solved.work, solved.verdict) == (dragged, "Out of date")


def test_a_point_moves_by_keyboard(solved):
    view = solved.panes.canvas.view
    start = view.item.figure.handles[0].position
    view.setFocus()
    for keys in ("Ctrl+Shift+M", "Space", "Right"):
        solved.press(keys)
    moved = view.item.figure.handles[0].position
    assert moved[0] > start[0] + 1
    assert solved.verdict == "Out of date"


def test_panning_and_zooming_change_the_view_alone_and_fit_restores_it(solved):
    view, before = solved.panes.canvas.view, solved.work
    origin, zoom = view.mapFromScene(QPointF(0, 0)), view.zoom
    solved.drag(view.viewport(), QPoint(5, 5), by=(40, 20))
    assert view.mapFromScene(QPointF(0, 0)) == origin + QPoint(40, 20)
    solved.click("Zoom in", solved.panes.canvas)
    assert view.zoom > zoom
    solved.click("Fit", solved.panes.canvas)
    assert (view.mapFromScene(QPointF(0, 0)), view.zoom) == (origin, zoom)
    assert solved.work is before


def test_moving_freely_ends_with_the_problem(solved):
    solved.press("Ctrl+Shift+M")
    assert solved.panes.canvas.free.isChecked()
    solved.paste("In △ABC, ∠C = 90°, AC = 3, BC = 4. Find AB.")
    assert not solved.panes.canvas.free.isChecked()


def test_the_solution_layer_can_be_switched_off(solved):
    def texts():
        return {label.prose for label in solved.panes.canvas.view.item.figure.labels}

    solution = texts()
    solved.press("Ctrl+L")
    assert (solution - texts(), texts() - solution) == ({"$13$"}, {"$?$"})


def test_stepping_through_the_solution_lights_each_step_s_parts(solved):
    view = solved.panes.canvas.view
    plain = view.grab().toImage()
    solved.press("F8")
    assert solved.work.solution.steps[0].formal in view.item.lit
    assert view.item.highlights
    assert view.grab().toImage() != plain
    solved.press("F7")
    assert view.grab().toImage() == plain


def test_the_scan_lies_under_the_figure_and_can_be_faded_and_moved(user, screenshot):
    user.paste(screenshot)
    canvas, before = user.panes.canvas, user.work
    plain = canvas.view.grab().toImage()
    user.press("Ctrl+U")
    faint, corner = canvas.view.grab().toImage(), canvas.scan.item.pos()
    canvas.scan.opacity.setValue(90)
    assert plain != faint != canvas.view.grab().toImage()
    user.press("F6")
    user.press("Alt+Right")
    assert (canvas.scan.item.pos().x() > corner.x(), user.work) == (True, before)
