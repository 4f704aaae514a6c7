"""Time from pasting a screenshot into the real window to its verdict, and the memory of all processes.

Needs a display. Every picture is different, so no cache can answer for it. They are made in another process, so
that the fonts and the renderer that this takes are not counted as the window's.
"""

import os
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import psutil
from PySide6.QtCore import QEventLoop
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from benchmark.report import machine, timing
from chalkproof.gui.application import prepare
from chalkproof.gui.background import keep_the_heap_small
from chalkproof.gui.window import MainWindow
from chalkproof.typesetting.compiler import compile_document, preamble
from chalkproof.typesetting.markup import prose_markup

_ROUNDS = 6
_PATIENCE_SECONDS = 60


def _statements() -> Iterator[str]:
    for n in range(2, 2 + _ROUNDS):
        yield f"Solve $x^2 - {2 * n + 1}x + {n * (n + 1)} = 0$."
        yield rf"In $\triangle ABC$, $\angle C = 90^\circ$, $AC = {3 * n}$, $BC = {4 * n}$. Find $AB$."
        yield rf"Solve $\frac{{x + {n}}}{{3}} = \frac{{x - 1}}{{2}}$."
        yield rf"解方程：$\sqrt{{x + {n}}} = 5$"
        yield rf"在$\triangle ABC$中，$\angle A = {10 * n}^\circ$，$\angle B = 65^\circ$，求$\angle C$的度数。"


def _screenshot(statement: str) -> bytes:
    body = prose_markup(statement)
    page = f"{preamble(body)}#set page(width:auto,height:auto,margin:12pt)\n{body}"
    return compile_document(page, "png", dpi=150)


def _paste_and_wait(window: MainWindow, screenshot: bytes) -> float:
    document = window.session.document
    before = document.work.pictures
    QApplication.clipboard().setImage(QImage.fromData(screenshot))
    start = time.perf_counter()
    window.intake.paste()
    while document.work.pictures == before or document.work.stale_from:
        if time.perf_counter() - start > _PATIENCE_SECONDS:
            raise SystemExit("No verdict came.")
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.AllEvents)
        time.sleep(0.001)
    QApplication.processEvents()
    return time.perf_counter() - start


def _peak_megabytes(process: psutil.Process) -> float:
    """Linux keeps each process's high-water mark. Pages that two processes share are counted twice."""
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6


def main() -> None:
    with ProcessPoolExecutor(1) as elsewhere:
        first, *screenshots = elsewhere.map(_screenshot, ["Solve $x + 1 = 2$.", *_statements()])
    keep_the_heap_small()
    application = QApplication()
    prepare(application)
    window = MainWindow()
    window.show()
    window.warm_up()
    _paste_and_wait(window, first)
    seconds, verdicts = [], Counter[str]()
    for screenshot in screenshots:
        seconds.append(_paste_and_wait(window, screenshot))
        verdicts[window.session.document.work.verdict] += 1
    own, *workers = map(_peak_megabytes, (psutil.Process(), *psutil.Process().children()))
    shared = (
        sum(worker.memory_info().rss - worker.memory_full_info().uss for worker in psutil.Process().children()) / 1e6
    )
    window.session.close()
    print(machine())
    print(f"paste to verdict: {timing(seconds)}; {dict(verdicts)}")
    print(f"peak resident memory: {own + sum(workers):.0f} MB (window {own:.0f}, worker {sum(workers):.0f})")
    print(f"with the libraries that both have loaded counted once: {own + sum(workers) - shared:.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["CHALKPROOF_HOME"] = home
        main()
