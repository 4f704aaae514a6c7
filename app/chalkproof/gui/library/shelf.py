"""The window's one way to the library. Jobs run in the order given, and all of them end before the window does."""

from __future__ import annotations

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from chalkproof.gui.background import Background, OnFailure, explained
from chalkproof.system.cancelling import Cancel
from chalkproof.system.errors import ChalkproofError

if TYPE_CHECKING:
    from chalkproof.library.database import Library

Result = TypeVar("Result")
_WATCH_MILLISECONDS = 1000


class Shelf(QObject):
    changed = Signal()
    """Something was written, by this window or another."""
    replaced = Signal()
    """The library is another one, so ids that were known mean nothing."""
    _noticed = Signal()

    def __init__(self, parent: QObject, background: Background, prepare: Callable[[], object]) -> None:
        super().__init__(parent)
        self._background = background
        self._queue = ThreadPoolExecutor(1, "library", initializer=prepare)
        self._opening = threading.RLock()
        self._library: Library | None = None
        self._stamp: object = None
        self._closed = False
        self._noticed.connect(self.changed, Qt.ConnectionType.QueuedConnection)
        # File notifications do not cross a network, where a shared workspace may well be.
        self._watch = QTimer(self, interval=_WATCH_MILLISECONDS)
        self._watch.timeout.connect(lambda: self._library and self._queue.submit(self._look_for_changes))
        self._watch.start()

    def library(self) -> Library:
        """For a background job. It is opened at first use, and a failure is tried again at the next."""
        from chalkproof.library.workspace import open_workspace

        with self._opening:
            self._library = self._library or open_workspace()
            return self._library

    def run(
        self,
        job: Callable[[Library], Result],
        on_result: Callable[[Result], object] = lambda _: None,
        on_failure: OnFailure | None = None,
    ) -> Cancel:
        """Cancelling drops the result, never the job."""
        if self._closed:
            return Cancel()
        return self._background.run(self._queue.submit(self._perform, job).result, on_result, on_failure)

    def wait_for(self, job: Callable[[Library], Result]) -> Result:
        """Blocks until `job` has had its turn: for a background job, or a window that is closing."""
        done = self._queue.submit(self._perform, job)
        if error := done.exception():
            raise explained(error)
        return done.result()

    def replace(self, change: Callable[[], Result], on_result: Callable[[Result], object] = lambda _: None) -> None:
        """Run `change`, which puts another library in this one's place, and then use that."""

        def changing() -> Result:
            with self._opening:
                result = change()
                self._put_away()
                return result

        def done(result: Result) -> None:
            on_result(result)
            self.replaced.emit()

        self._background.run(self._queue.submit(changing).result, done)

    def hand_over(self) -> Library | None:
        """Close, but leave the library open for another shelf to `adopt`: saved problems know it by its identity."""
        self._finish_jobs()
        library, self._library = self._library, None
        return library

    def adopt(self, library: Library | None) -> None:
        self._library = library

    def close(self) -> None:
        self._finish_jobs()
        self._put_away()

    def _finish_jobs(self) -> None:
        self._closed = True
        self._watch.stop()
        self._queue.shutdown()

    def _perform(self, job: Callable[[Library], Result]) -> Result:
        library = self.library()
        self._stamp = self._stamp or library.stamp()
        result = job(library)
        self._look_for_changes()
        return result

    def _look_for_changes(self) -> None:
        # Whatever is wrong will be reported by the next job.
        with suppress(ChalkproofError):
            if self._library and (stamp := self._library.stamp()) != self._stamp:
                self._stamp = stamp
                self._noticed.emit()

    def _put_away(self) -> None:
        library, self._library, self._stamp = self._library, None, None
        if library:
            library.close()
