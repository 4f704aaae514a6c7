import json

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from chalkproof.providers import profiles
from chalkproof.providers.profiles import Profile, Settings, save_settings
from chalkproof.spec import Preferences
from chalkproof.system.errors import InputError
from chalkproof.system.language import Words
from tests.support.keys import private_keys
from tests.support.model_replies import READING, SOLUTION, solution
from tests.support.scripted_server import Says, ScriptedServer, Silence
from tests.support.window import QUADRATIC

__all__ = ["private_keys"]


def test_the_tool_bar_opens_on_the_default_preferences(user):
    assert {field: each.currentData() for field, each in user.window.tools.choosers.items()} == dict(Preferences())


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


def use_model(server):
    save_settings(Settings(engine="scripted", profiles=(server.profile(),)))


def test_a_model_s_calls_and_tokens_are_shown_and_revalidating_costs_none(user):
    with ScriptedServer(Says(READING), Says(SOLUTION)) as server:
        use_model(server)
        user.paste(QUADRATIC)
        user.press("F5")
    assert user.verdict == "Verified"
    assert user.window.status.usage.text() == "2 calls · 200 tokens in, 40 out"


def test_cancel_hangs_up_on_a_silent_model(user):
    with ScriptedServer(Silence()) as server:
        use_model(server)
        user.paste(QUADRATIC, wait=False)
        user.wait_until(server.waiting.is_set)
        user.press("Esc")
        user.wait_until(server.hung_up.is_set)
        user.wait_until(lambda: user.work.usage.calls == 1)
    assert user.verdict == "Stopped"


def test_a_reply_pasted_from_a_chat_is_checked_and_not_replaced(user):
    user.paste(QUADRATIC)
    user.window.commands.chat.trigger()
    user.wait()
    dialog = QApplication.activeModalWidget()
    QGuiApplication.clipboard().setText(json.dumps({"reading": READING, "solution": solution("3, 5")}))
    user.click("Paste reply", dialog)
    user.click("Check the reply", dialog)
    user.wait_until(lambda: user.verdict == "Contradicted")
    assert user.answers == ["3, 5"]


def test_only_unreadable_settings_are_blamed_on_the_settings(user, monkeypatch):
    def look_up_with(error):
        def load_settings():
            raise error

        monkeypatch.setattr(profiles, "load_settings", load_settings)
        user.window.engines.look_up()
        user.wait()
        return user.window.status.engine.text()

    assert look_up_with(InputError("settings", Words("Bad.", "有误。"))) == "The settings cannot be read"
    assert look_up_with(ImportError()) == "Chalkproof did not start properly"
