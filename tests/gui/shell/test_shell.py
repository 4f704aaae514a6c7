from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from chalkproof.providers.profiles import Profile, Settings, save_settings
from chalkproof.spec import Usage
from tests.support.window import QUADRATIC


def test_the_language_of_the_steps_is_solved_again_and_carries_over(solved):
    QTest.keyClick(solved.window.tools.choosers["language"], Qt.Key.Key_End)
    solved.wait()
    assert (solved.work.solution.language, solved.verdict) == ("zh", "Verified")
    solved.paste(QUADRATIC)
    assert solved.work.solution.language == "zh"


def test_the_status_bar_says_where_pictures_go_and_a_new_engine_sends_nothing_unasked(solved):
    status, engines, before = solved.window.status, solved.window.engines, solved.work
    engines.look_up()
    solved.wait()
    assert "nothing leaves this computer" in status.engine.text()
    profile = Profile(name="School", service="openai", base_url="https://models.invalid/v1", model="eye")
    save_settings(Settings(engine="School", profiles=(profile,)))
    engines.look_up()
    solved.wait()
    assert status.engine.text() == "School · eye · pictures are sent to models.invalid"
    assert solved.work is before


def test_calls_and_tokens_are_shown(solved):
    solved.document.advance(solved.work, solved.work.but(usage=Usage(calls=2, input_tokens=1500, output_tokens=320)))
    assert solved.window.status.usage.text() == "2 calls · 1,500 tokens in, 320 out"
