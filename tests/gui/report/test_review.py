from chalkproof.providers.profiles import Settings, save_settings
from tests.support.keys import private_keys
from tests.support.model_replies import READING, SOLUTION, STATEMENT, solution
from tests.support.scripted_server import Says, ScriptedServer

__all__ = ["private_keys"]


def test_the_report_shows_the_mark_and_what_a_revision_changed(user):
    with ScriptedServer(Says(READING), Says(solution("-3, -4", "(x + 3)(x + 4) = 0")), Says(SOLUTION)) as server:
        save_settings(Settings(engine="scripted", profiles=(server.profile(),)))
        user.paste(STATEMENT)
    user.panes.report.text.selectAll()
    shown = user.panes.report.text.selected_prose()
    assert user.verdict == "Verified"
    assert "5 of 5 marks. This is an internal estimate" in shown
    assert "Removed: $(x + 3)(x + 4) = 0$" in shown
