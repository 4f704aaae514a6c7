"""The one route for slow work: it runs in a QThread, and its results come back on the window's thread."""

import ctypes
import logging
import sys
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QThread, Signal, Slot

from chalkproof.system.cancelling import Cancel, CancelledError
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

Result = TypeVar("Result")
OnFailure = Callable[[ChalkproofError], object]

_M_ARENA_MAX, _M_MMAP_THRESHOLD = -8, -3
_LARGE_BUFFER_BYTES = 1024 * 1024


def keep_the_heap_small() -> None:
    """glibc gives each thread a heap that stays as large as its largest job, and moves ever larger buffers into it.

    One heap saves about 90 MB, and handing large buffers straight back to the system about 50 MB more.
    """
    if sys.platform == "linux" and (set_option := getattr(ctypes.CDLL(None), "mallopt", None)):
        set_option(_M_ARENA_MAX, 1)
        set_option(_M_MMAP_THRESHOLD, _LARGE_BUFFER_BYTES)


def _hand_back_freed_memory() -> None:
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def explained(error: BaseException) -> ChalkproofError:
    """The error as a user is told it. Of an unexpected one only the type is shown: its text could be anything."""
    if isinstance(error, ChalkproofError):
        return error
    logging.getLogger(__name__).error("Unexpected error", exc_info=error)
    name = type(error).__name__
    words = Words(
        f"Something went wrong inside Chalkproof ({name}). Your problem is as it was.",
        f"Chalkproof 内部出错（{name}）。当前题目未受影响。",
    )
    return ChalkproofError("unexpected", words)


class Job(QThread):
    """Once cancelled it delivers nothing more, not even results that were already on their way."""

    _produced = Signal(object, object)

    def __init__(
        self,
        parent: QObject,
        produce: Callable[[Cancel], Iterable[Any]],
        on_result: Callable[[Any], object],
        on_failure: OnFailure,
    ) -> None:
        super().__init__(parent)
        self.cancel = Cancel()
        self._produce, self._on_result, self._on_failure = produce, on_result, on_failure
        self._produced.connect(self._deliver)

    def run(self) -> None:
        try:
            for result in self._produce(self.cancel):
                self.cancel.check()
                self._produced.emit(self._on_result, _Parcel(result))
        except CancelledError:
            pass
        except Exception as error:
            self._produced.emit(self._on_failure, _Parcel(explained(error)))
        _hand_back_freed_memory()

    @Slot(object, object)
    def _deliver(self, receive: Callable[[Any], object], parcel: "_Parcel") -> None:
        if not self.cancel.requested:
            receive(parcel.content)


class _Parcel:
    """Keeps Qt from converting a tuple, list or dict on its way through a signal."""

    def __init__(self, content: object) -> None:
        self.content = content


class Background(QObject):
    """Starts jobs and outlives them. A failure with no handler of its own is announced by `failed`."""

    failed = Signal(object)

    def __init__(self, parent: QObject, prepare: Callable[[], object] = lambda: None) -> None:
        """Each job calls `prepare` before its own work."""
        super().__init__(parent)
        self._prepare = prepare
        self._jobs: set[Job] = set()
        self._closed = False

    @property
    def idle(self) -> bool:
        return not self._jobs

    def run(
        self,
        compute: Callable[[], Result],
        on_result: Callable[[Result], object] = lambda _: None,
        on_failure: OnFailure | None = None,
    ) -> Cancel:
        return self.stream(lambda _: [compute()], on_result, on_failure)

    def stream(
        self,
        produce: Callable[[Cancel], Iterable[Result]],
        on_result: Callable[[Result], object],
        on_failure: OnFailure | None = None,
    ) -> Cancel:
        if self._closed:
            return Cancel()

        def prepared(cancel: Cancel) -> Iterable[Result]:
            self._prepare()
            cancel.check()
            return produce(cancel)

        job = Job(self, prepared, on_result, on_failure or self.failed.emit)
        self._jobs.add(job)
        job.finished.connect(self._forget)
        job.start()
        return job.cancel

    def close(self) -> None:
        """Cancel every job and wait until its thread has ended."""
        self._closed = True
        for job in self._jobs:
            job.cancel.request()
        for job in self._jobs:
            job.wait()

    @Slot()
    def _forget(self) -> None:
        job = self.sender()
        if isinstance(job, Job):
            job.wait()
            self._jobs.discard(job)
            job.deleteLater()


class Latest:
    """Work of which only the newest request counts: starting one drops the one before."""

    def __init__(self, background: Background) -> None:
        self._background = background
        self._cancel = Cancel()

    def run(
        self, compute: Callable[[], Result], on_result: Callable[[Result], object], on_failure: OnFailure | None = None
    ) -> None:
        self.drop()
        self._cancel = self._background.run(compute, on_result, on_failure)

    def drop(self) -> None:
        self._cancel.request()
