"""Waiting for a call that cannot be interrupted, such as the keyring's unlock prompt, in a way that can."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from chalkproof.system.cancelling import Cancel

T = TypeVar("T")


def wait_for(compute: Callable[[], T], cancel: Cancel) -> T:
    """On Cancel the call is left to finish by itself, on a thread that does not hold up quitting."""
    outcome: Future[T] = Future()
    over = threading.Event()

    def run() -> None:
        try:
            outcome.set_result(compute())
        except Exception as error:
            outcome.set_exception(error)
        over.set()

    with cancel.waking(over.set):
        threading.Thread(target=run, daemon=True).start()
        over.wait()
    cancel.check()
    return outcome.result()
