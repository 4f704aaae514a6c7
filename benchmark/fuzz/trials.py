"""Runs inputs one by one, and keeps the first that reaches each fault."""

import signal
import traceback
from collections.abc import Callable
from pathlib import Path

from chalkproof.system.errors import ChalkproofError
from chalkproof.system.limits import MAX_COMPUTING_SECONDS


class Hang(BaseException):
    """Not an Exception, so that no handler in the code under trial can swallow it."""


def _interrupt(*_: object) -> None:
    raise Hang


class Trials:
    def __init__(self, read: Callable[[bytes], object], folder: Path, seconds: float = MAX_COMPUTING_SECONDS / 2):
        """`seconds` is processor time, so a busy machine makes no false hangs."""
        self._read, self._folder, self._seconds = read, folder, seconds
        folder.mkdir(parents=True, exist_ok=True)

    def run(self, data: bytes) -> None:
        signal.signal(signal.SIGVTALRM, _interrupt)
        signal.setitimer(signal.ITIMER_VIRTUAL, self._seconds)
        try:
            try:
                self._read(data)
            finally:
                signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        except ChalkproofError:
            pass
        except (Exception, Hang) as fault:
            self._keep(data, fault)

    def _keep(self, data: bytes, fault: BaseException) -> None:
        frames = traceback.extract_tb(fault.__traceback__)
        place = next((frame for frame in reversed(frames) if "chalkproof" in Path(frame.filename).parts), frames[-1])
        name = f"{type(fault).__name__}-{Path(place.filename).stem}-{place.lineno}"
        if not (path := self._folder / f"{name}.input").exists():
            path.write_bytes(data)
            path.with_suffix(".txt").write_text("".join(traceback.format_exception(fault)), errors="backslashreplace")
            print(f"fault: {name}", flush=True)
