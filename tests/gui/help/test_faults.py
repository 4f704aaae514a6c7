import logging
import sys
import threading
from functools import partial

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication

from chalkproof.gui.application import report_uncaught_errors
from chalkproof.pipeline.engine import BuiltinEngine
from chalkproof.system.cancelling import Cancel
from chalkproof.system.logs import log_path, start_logging
from tests.support.keys import SECRET
from tests.support.window import QUADRATIC
from tests.support.worker_jobs import get_over

LEAK = partial(int, SECRET)


@pytest.fixture(autouse=True)
def log_file():
    logger = logging.getLogger("chalkproof")
    start_logging()
    handler = logger.handlers[-1]
    yield
    logger.removeHandler(handler)


def on_the_windows_thread(user, monkeypatch):
    for module in (sys, threading):
        monkeypatch.setattr(module, "excepthook", module.excepthook)
    report_uncaught_errors()
    QTimer.singleShot(0, lambda: LEAK())


def in_a_job(user, monkeypatch):
    user.window.session.background.run(LEAK)


def in_the_worker(user, monkeypatch):
    worker = user.window.session.runner.shared_pipeline().worker
    with monkeypatch.context() as patch:
        patch.setattr(BuiltinEngine, "solve", lambda _self, _work, _problem, cancel: worker.call(LEAK, 10, cancel))
        user.paste("Solve 2x = 6")


def caught_in_the_worker(user, monkeypatch):
    user.window.session.runner.shared_pipeline().worker.call(partial(get_over, LEAK), 10, Cancel())


@pytest.mark.parametrize(
    ("go_wrong", "place"),
    [
        (on_the_windows_thread, "test_faults.py"),
        (in_a_job, "background.py"),
        (in_the_worker, "worker_main.py"),
        (caught_in_the_worker, "get_over"),
    ],
)
def test_an_unexpected_error_gives_a_report_without_the_key_and_the_window_goes_on(go_wrong, place, user, monkeypatch):
    go_wrong(user, monkeypatch)
    user.wait_until(lambda: user.window.faults.dialog is not None)
    user.click("Copy the report", user.window.faults.dialog)
    for told in (QGuiApplication.clipboard().text(), log_path().read_text()):
        assert "ValueError" in told
        assert place in told
        assert SECRET[:9] not in told + user.notice
    user.click("Close", user.window.faults.dialog)
    user.paste(QUADRATIC)
    assert user.verdict == "Verified"
