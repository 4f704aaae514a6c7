import sys

from chalkproof.system.processes import WORKER, module_command


def test_the_frozen_window_starts_its_worker_through_the_console_program(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "chalkproof-window.exe"))
    assert module_command(WORKER) == [str(tmp_path / "chalkproof.exe"), "-m", WORKER]
