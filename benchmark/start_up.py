"""Time from launch to the first painted window, against a bare PySide6 window. Needs a display."""

import os
import statistics
import subprocess
import sys
import tempfile
import time

from benchmark.report import machine, timing

_ROUNDS = 15

# Both programs run as they are, except that their event loop ends once a window has been painted.
_UNTIL_PAINTED = """
import os
from PySide6.QtWidgets import QApplication
def until_painted(*_):
    while not any(window.isExposed() for window in QApplication.topLevelWindows()):
        QApplication.processEvents()
    QApplication.processEvents()
    print(flush=True)
    os._exit(0)
QApplication.exec = until_painted
"""
CHALKPROOF = "from chalkproof.__main__ import main; main()"
_PROGRAMS = {
    "bare window": "from PySide6.QtWidgets import QWidget; a = QApplication(); w = QWidget(); w.show(); a.exec()",
    "Chalkproof": CHALKPROOF,
}


def launch(program: str, home: str) -> float:
    start = time.perf_counter()
    command = [sys.executable, "-c", _UNTIL_PAINTED + program]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env={**os.environ, "CHALKPROOF_HOME": home}) as process:
        if not (process.stdout and process.stdout.readline()):
            raise SystemExit("No window came up.")
        return time.perf_counter() - start


def main() -> None:
    seconds: dict[str, list[float]] = {name: [] for name in _PROGRAMS}
    with tempfile.TemporaryDirectory() as home:
        for _ in range(_ROUNDS):
            for name, program in _PROGRAMS.items():
                seconds[name].append(launch(program, home))
    print(machine())
    for name, times in seconds.items():
        print(f"{name}: {timing(times)}")
    bare, ours = map(statistics.median, seconds.values())
    print(f"ratio: {ours / bare:.2f}")


if __name__ == "__main__":
    main()
