import signal
import subprocess
import sys

from chalkproof.gui.capture.samples import samples

# The window is killed as soon as the library holds what was typed.
CRASH = """
import os, signal
from chalkproof.gui.application import MainWindow, QApplication
from chalkproof.spec import Work
from chalkproof.system.language import Words
application = QApplication(["", "-platform", "offscreen"])
window = MainWindow()
window.session.document.start(Words("", ""), Work(statement="Solve 2x = 6"))
window.workspace.capture.box.fill("Solve 2x = 6 + ")
def noted(library):
    with library.reading() as connection:
        return connection.execute("SELECT 1 FROM desks WHERE problem_id AND typed != ''").fetchone()
while not window.session.shelf.wait_for(noted):
    application.processEvents()
os.kill(os.getpid(), signal.SIGKILL)
"""


def restarted(open_window):
    user = open_window()
    user.window.recovery.recover()
    user.wait()
    return user


def test_after_a_crash_the_problem_and_the_typed_text_come_back_to_one_window(warm_worker, open_window):
    assert subprocess.run([sys.executable, "-c", CRASH], timeout=120).returncode == -signal.SIGKILL
    user = restarted(open_window)
    assert (user.answers, user.panes.capture.box.toPlainText()) == (["3"], "Solve 2x = 6 + ")
    assert restarted(open_window).document.snapshot.is_empty


def test_closing_keeps_typed_text_for_next_time_and_nothing_else(user, open_window):
    user.window.welcome.box.fill("Solve 2x = ")
    assert user.window.close()
    second = restarted(open_window)
    assert second.window.welcome.box.toPlainText() == "Solve 2x = "
    second.click(samples()[0].text)
    second.press("F2")
    second.retype("Solve 3x = ")
    assert second.window.close()
    third = restarted(open_window)
    editor = third.panes.inspector.editor
    assert (editor.row.address, editor.box.toPlainText()) == (("statement",), "Solve 3x = ")
    third.click("Close", editor)
    assert third.window.close()
    assert restarted(open_window).document.snapshot.is_empty


def test_a_damaged_library_is_named_at_the_start(own_home, warm_worker, open_window):
    (own_home / "library.sqlite").write_text("Dear diary. " * 100)
    user = restarted(open_window)
    assert "left untouched" in user.notice
    user.click("Restore or move it…")
    assert user.window.pages.name == "library"
