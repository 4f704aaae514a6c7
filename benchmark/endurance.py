"""Solves 500 varied problems in one real window. Memory must stay flat, and no thread or process be left.

Needs a display. The undo history and the caches are bounded but take a while to fill, so flat means that the last
two fifths of the run add next to nothing.
"""

import os
import random
import re
import sys
import tempfile
import threading
from collections import Counter
from collections.abc import Iterator
from itertools import islice

import psutil
from PySide6.QtCore import QEventLoop, QObject, QThread, QTimer
from PySide6.QtWidgets import QApplication

from benchmark.cases import statements
from benchmark.invented import invented_problem
from benchmark.report import machine
from chalkproof.gui.application import prepare
from chalkproof.gui.background import keep_the_heap_small
from chalkproof.gui.window import MainWindow

_PROBLEMS = 500
_SAMPLES = 10
_MOST_GROWTH_MEGABYTES = 10
_PATIENCE_MILLISECONDS = 120_000
_PLAIN_NUMBER = re.compile(r"(?<![\d^_{.])[1-9]\d?(?![\d.]\d|\d)")


def _varied_statements() -> Iterator[str]:
    """No two alike, so that neither a cache nor the library can answer for one."""
    chance, patterns, seen = random.Random(0), statements(), set[str]()
    while True:
        if chance.random() < 0.3:
            statement = invented_problem(chance).statement
        else:
            statement = _PLAIN_NUMBER.sub(lambda n: str(int(n[0]) + chance.randrange(6)), chance.choice(patterns))
        if statement not in seen:
            seen.add(statement)
            yield statement


def _solve(window: MainWindow, statement: str) -> str:
    """In a real event loop: only there does Qt free what was to be deleted later."""
    document, loop = window.session.document, QEventLoop()
    before = document.snapshot.revision

    def is_done() -> bool:
        return document.snapshot.revision is not before and not document.work.stale_from

    watch, patience = QTimer(interval=5), QTimer(interval=_PATIENCE_MILLISECONDS)
    watch.timeout.connect(lambda: is_done() and window.session.background.idle and loop.quit())
    patience.timeout.connect(loop.quit)
    watch.start()
    patience.start()
    window.intake.take_text(statement)
    loop.exec()
    watch.stop()
    if not is_done():
        raise SystemExit(f"No verdict came for: {statement}")
    return document.work.verdict


def _sample(solved: int, window: MainWindow) -> float:
    own = psutil.Process()
    here, there = own.memory_info().rss / 1e6, sum(child.memory_info().rss for child in own.children()) / 1e6
    held = f"{own.num_threads()} threads, {own.num_fds()} open files, {len(window.findChildren(QObject))} Qt objects"
    print(f"after {solved:3}: window {here:.0f} MB, worker {there:.0f} MB; {held}", flush=True)
    return here + there


def _left_over(window: MainWindow) -> list[str]:
    """Python goes on listing a QThread that has ended, so the system is asked which threads still run."""
    own = psutil.Process()
    running = {thread.id for thread in own.threads()} - {threading.get_native_id()}
    return [
        *(f"thread {thread.name}" for thread in threading.enumerate() if thread.native_id in running),
        *(f"QThread {type(thread).__name__}" for thread in window.findChildren(QThread) if thread.isRunning()),
        *(f"process {child.pid}" for child in own.children(recursive=True)),
    ]


def main(count: int) -> int:
    keep_the_heap_small()
    application = QApplication()
    prepare(application)
    window = MainWindow()
    window.show()
    window.warm_up()
    print(machine())
    verdicts, megabytes = Counter[str](), []
    for solved, statement in enumerate(islice(_varied_statements(), count), 1):
        verdicts[_solve(window, statement)] += 1
        if solved % (count // _SAMPLES) == 0:
            megabytes.append(_sample(solved, window))
    window.close()
    growth, left = megabytes[-1] - megabytes[-5], _left_over(window)
    print(f"verdicts: {dict(verdicts)}")
    print(f"growth over the last two fifths: {growth:.0f} MB; left after closing: {', '.join(left) or 'nothing'}")
    return int(growth > _MOST_GROWTH_MEGABYTES or bool(left))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["CHALKPROOF_HOME"] = home
        sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else _PROBLEMS))
