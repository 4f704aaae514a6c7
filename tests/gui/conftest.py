import threading

import pytest
import shiboken6
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QImage

from chalkproof.gui.language import speak
from chalkproof.gui.window import MainWindow
from chalkproof.gui.words import interface_language
from chalkproof.pipeline import run
from chalkproof.pipeline.engine import BuiltinEngine
from chalkproof.system.folders import resource
from tests.support.window import TRIANGLE, User


@pytest.fixture(autouse=True)
def english(qapp):
    QLocale.setDefault(QLocale("en_GB"))
    yield
    if interface_language() == "zh":
        speak(qapp, "en")
    QLocale.setDefault(QLocale.system())


@pytest.fixture
def open_window(qtbot, qapp):
    """Opens a window that starts a worker of its own."""
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    windows = []

    def open_one():
        window = MainWindow()
        windows.append(window)
        window.resize(1366, 728)
        window.show()
        qtbot.waitExposed(window)
        return User(qtbot, window)

    yield open_one
    # A change of language has put an end to its first window.
    for window in filter(shiboken6.isValid, windows):
        window.session.close()
        window.hide()
        window.deleteLater()


@pytest.fixture
def warm_worker(shared_pipeline, monkeypatch):
    """Windows borrow the tests' one pipeline, since starting a worker takes longer than a test."""

    class Borrowed(run.Pipeline):
        def __init__(self):
            super().__init__(shared_pipeline.worker)

        def close(self):
            pass

    monkeypatch.setattr(run, "Pipeline", Borrowed)


@pytest.fixture
def user(warm_worker, open_window):
    return open_window()


@pytest.fixture
def solved(user):
    user.paste(TRIANGLE)
    assert user.verdict == "Verified"
    return user


@pytest.fixture
def screenshot():
    return QImage(str(resource("samples", "triangle.png")))


@pytest.fixture
def gate(monkeypatch):
    """Holds the next solve, deaf to cancelling, until `gate.open` is set."""

    class Gate:
        reached, open = threading.Event(), threading.Event()

    solve = BuiltinEngine.solve

    def held(self, work, problem, cancel):
        solution = solve(self, work, problem, cancel)
        if not Gate.reached.is_set():
            Gate.reached.set()
            Gate.open.wait(30)
        return solution

    monkeypatch.setattr(BuiltinEngine, "solve", held)
    yield Gate
    Gate.open.set()
