from chalkproof.pipeline.engine import BuiltinEngine
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words
from tests.support.window import QUADRATIC


def test_cancel_takes_effect_while_the_stage_is_still_busy(user, gate):
    user.paste(QUADRATIC, wait=False)
    user.wait_until(gate.reached.is_set)
    user.click("Cancel", wait=False)
    assert (user.window.session.runner.running, user.verdict) == (False, "Stopped")
    gate.open.set()
    user.wait()
    assert user.work.solution is None
    user.press("F5")
    assert (user.answers, user.verdict) == (["3, 4"], "Verified")


def test_an_outdated_run_never_lands_on_the_newer_problem(user, gate):
    user.paste(QUADRATIC, wait=False)
    user.wait_until(gate.reached.is_set)
    user.paste("Solve 2x = 10", wait=False)
    user.wait_until(lambda: user.verdict == "Verified")
    gate.open.set()
    user.wait()
    assert user.answers == ["5"]
    user.press("Ctrl+Z")
    assert (user.answers, user.verdict) == (["3, 4"], "Verified")


def test_a_failed_stage_shows_its_cause_and_can_be_tried_again(user, monkeypatch):
    def busy(*_):
        raise ChalkproofError("busy", Words("The service is busy.", "服务繁忙。"))

    with monkeypatch.context() as patch:
        patch.setattr(BuiltinEngine, "solve", busy)
        user.paste(QUADRATIC)
    assert user.panes.report.banner.message.text == "The service is busy."
    user.click("Try again")
    assert user.verdict == "Verified"
