"""Stopping a job from another thread."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager


class CancelledError(Exception):
    """The user stopped the job. Not a ChalkproofError, so that no stage reports it as a failure."""


class Cancel:
    """Set once from any thread. A job polls it with `check`, or is woken out of a blocking call by `waking`."""

    def __init__(self) -> None:
        self._event = threading.Event()
        self._lock = threading.Lock()
        self._wakers: list[Callable[[], object]] = []

    @property
    def requested(self) -> bool:
        return self._event.is_set()

    def request(self) -> None:
        with self._lock:
            self._event.set()
            for wake in self._wakers:
                wake()

    def check(self) -> None:
        if self.requested:
            raise CancelledError

    def sleep(self, seconds: float) -> None:
        self._event.wait(seconds)
        self.check()

    @contextmanager
    def waking(self, wake: Callable[[], object]) -> Iterator[None]:
        """Call `wake`, on the cancelling thread, if a request comes while the block runs."""
        with self._lock:
            self.check()
            self._wakers.append(wake)
        try:
            yield
        finally:
            with self._lock:
                self._wakers.remove(wake)
