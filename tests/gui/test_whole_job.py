import math

import psutil
from PySide6.QtCore import QThread
from PySide6.QtGui import QImage

from tests.support.sheets import open_export, save_sheet
from tests.support.window import QUADRATIC


def length(user, start, end):
    at = {point.name: (point.x, point.y) for point in user.work.diagram.points}
    return math.dist(at[start], at[end])


def broken_labels(user):
    return [label.prose for label in user.panes.canvas.view.item.figure.labels if label.role == "broken"]


def test_paste_solve_drag_revalidate_export(user, screenshot, tmp_path):
    user.paste(screenshot)
    assert user.panes.capture.pictures.view.has_picture
    assert (user.answers, user.verdict) == (["13"], "Verified")

    drawn = user.work.diagram
    user.drag_point("A", by=(40, 25))
    assert user.work.diagram != drawn
    assert math.isclose(length(user, "A", "C"), 5, rel_tol=1e-6)
    assert math.isclose(length(user, "A", "B"), 13, rel_tol=1e-6)
    assert user.verdict == "Out of date"
    user.press("F5")
    assert user.verdict == "Verified"

    user.click("Move freely")
    user.drag_point("A", by=(-45, -40))
    assert broken_labels(user)
    user.press("F5")
    assert user.verdict == "Contradicted"
    user.click("Snap to givens")
    assert (broken_labels(user), user.verdict) == ([], "Verified")

    save_sheet(user, open_export(user, format="md"), tmp_path / "triangle.md")
    sheet = (tmp_path / "triangle.md").read_text(encoding="utf-8")
    assert all(expected in sheet for expected in ("AB = 13", "Verdict: Verified", "(triangle.svg)"))
    assert "<svg" in (tmp_path / "triangle.svg").read_text(encoding="utf-8")
    assert QImage(str(tmp_path / "triangle.png")).width() > 400


def test_closing_mid_run_leaves_no_thread_or_process(open_window):
    before = set(psutil.Process().children())
    user = open_window()
    user.paste(QUADRATIC, wait=False)
    user.wait_until(lambda: bool(set(psutil.Process().children()) - before))
    assert user.window.session.runner.running
    user.will_answer("Close without saving")
    assert user.window.close()
    assert not set(psutil.Process().children()) - before
    assert not any(thread.isRunning() for thread in user.window.findChildren(QThread))
