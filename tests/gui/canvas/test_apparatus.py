from chalkproof.spec import Stage, Work
from chalkproof.system.language import Words
from tests.support.apparatus import physics_problem
from tests.support.apparatus_cases import OPTICS


def test_dragging_the_object_moves_the_image_and_contradicts_nothing(user):
    user.document.start(Words("Open", "打开"), Work(problem=physics_problem(OPTICS[0][0]), stale_from=Stage.DECIDE))
    user.wait()
    figure = user.panes.canvas.view.item
    before = {handle.name: handle.position for handle in figure.figure.handles}
    user.drag_point("object", (-30, 0))
    after = {handle.name: handle.position for handle in figure.figure.handles}
    assert 0 < after["image"][0] < before["image"][0]
    assert "try another value" in user.panes.canvas.hint.text()
    user.press("F5")
    assert user.work.stale_from is None
    assert "failed" not in {check.outcome for check in user.work.report.checks}
