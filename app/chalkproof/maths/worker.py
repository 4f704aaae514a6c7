"""A warm process for computing that may never end. No thread can be stopped inside SymPy; a process can."""

import logging
import os
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar, cast

from chalkproof.system.cancelling import Cancel, CancelledError
from chalkproof.system.errors import ChalkproofError, LimitError
from chalkproof.system.faults import WorkerError
from chalkproof.system.language import Words
from chalkproof.system.limits import MAX_COMPUTING_SECONDS
from chalkproof.system.processes import NO_CONSOLE, WORKER, module_command

T = TypeVar("T")

_START_SECONDS = 60.0  # A first start on a busy machine compiles all of SymPy.
_TURN_POLL_SECONDS = 0.02
_CANCEL_GRACE_SECONDS = 0.2
_TOO_SLOW = Words(
    f"The work was stopped to stay within the limit of {MAX_COMPUTING_SECONDS:g} seconds of computing for one problem.",
    f"为不超过每道题 {MAX_COMPUTING_SECONDS:g} 秒的计算时间上限，计算已停止。",
)
_DIED = Words("The computing process ended unexpectedly.", "计算进程意外终止。")


class Worker:
    """Runs one job at a time, from any thread. A job is a picklable function of no arguments."""

    def __init__(self, warm_up: Callable[[], object]) -> None:
        self._warm_up = warm_up
        self._turn = threading.Lock()
        self._state = threading.Lock()
        self._process: _Process | None = None
        self._closed = False

    def start(self) -> None:
        """Begin warming up in the background, so that the first job need not wait."""
        self._running()

    def call(self, job: Callable[[], T], seconds: float, cancel: Cancel) -> T:
        while not self._turn.acquire(timeout=_TURN_POLL_SECONDS):
            cancel.check()
        try:
            process = self._running()
            with cancel.waking(process.interrupt):
                process.wait_until_warm(cancel)
                return cast(T, process.run(job, seconds, cancel))
        finally:
            self._turn.release()
            with suppress(CancelledError):
                self.start()

    def close(self) -> None:
        with self._state:
            self._closed = True
            if self._process:
                self._process.kill()

    def _running(self) -> "_Process":
        with self._state:
            if self._closed:
                raise CancelledError
            if not (self._process and self._process.alive):
                if self._process:
                    self._process.kill()
                self._process = _Process(self._warm_up)
            return self._process


class _Process:
    """One child, and the thread that collects its replies."""

    def __init__(self, warm_up: Callable[[], object]) -> None:
        environment = {
            **os.environ,
            "PYTHONHASHSEED": "0",  # SymPy walks sets, so its results would otherwise vary from run to run.
            "PYTHONPATH": os.pathsep.join(filter(None, sys.path)),
            "OPENBLAS_NUM_THREADS": "1",
        }
        self._child = subprocess.Popen(
            module_command(WORKER),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if sys.stderr else subprocess.DEVNULL,  # A windowed program has none to pass on.
            env=environment,
            creationflags=NO_CONSOLE,
        )
        # A reply is (value, error); None only wakes whoever waits.
        self._replies: queue.SimpleQueue[tuple[object, BaseException | None] | None] = queue.SimpleQueue()
        self._collector = threading.Thread(target=self._collect, name="worker replies", daemon=True)
        self._collector.start()
        self._warm = False
        self._send(warm_up, _START_SECONDS)

    @property
    def alive(self) -> bool:
        return self._child.poll() is None

    def interrupt(self) -> None:
        self._replies.put(None)

    def wait_until_warm(self, cancel: Cancel) -> None:
        if not self._warm:
            _, error = self._receive(_START_SECONDS, cancel)
            self._warm = True
            if error:
                raise error

    def run(self, job: Callable[[], object], seconds: float, cancel: Cancel) -> object:
        self._send(job, seconds)
        try:
            value, error = self._receive(seconds, cancel)
        except CancelledError:
            # Most jobs are about to end anyway, and a warm process is worth that short wait.
            try:
                self._receive(_CANCEL_GRACE_SECONDS, Cancel())
            except LimitError:
                self.kill()
            raise
        except BaseException:
            self.kill()
            raise
        if error:
            raise error
        return value

    def kill(self) -> None:
        self._child.kill()
        self._child.wait()
        self._collector.join()
        for pipe in (self._child.stdin, self._child.stdout):
            with suppress(OSError):
                if pipe:
                    pipe.close()

    def _send(self, job: Callable[[], object], seconds: float) -> None:
        assert self._child.stdin
        with suppress(OSError, ValueError):  # If the child is gone, the collector says so.
            self._child.stdin.write(pickle.dumps((job, seconds)))
            self._child.stdin.flush()

    def _receive(self, seconds: float, cancel: Cancel) -> tuple[object, BaseException | None]:
        try:
            while (reply := self._replies.get(timeout=seconds)) is None:
                cancel.check()
        except queue.Empty:
            raise LimitError("time_limit", _TOO_SLOW) from None
        return reply

    def _collect(self) -> None:
        assert self._child.stdout
        with suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                for trace in pickle.load(self._child.stdout):
                    logging.getLogger(__name__).error("A job got over an error", exc_info=WorkerError("", trace))
                self._replies.put(pickle.load(self._child.stdout))
        self._child.kill()
        self._child.wait()
        self._replies.put((None, ChalkproofError("worker_ended", _DIED)))
