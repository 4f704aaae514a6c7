"""The log file, which holds Chalkproof's own faults and nothing else."""

import logging
import time
from collections.abc import Callable
from pathlib import Path

from chalkproof.system.faults import trace_of
from chalkproof.system.folders import log_folder

_LOGGER = "chalkproof"
_MOST_BYTES = 1_000_000


def log_path() -> Path:
    return log_folder() / "chalkproof.log"


def _error_of(record: logging.LogRecord) -> BaseException | None:
    return record.exc_info[1] if record.exc_info else None


class _LogFile(logging.Handler):
    """Opens the file for each record, so that several processes share it and a quiet run writes nothing."""

    def format(self, record: logging.LogRecord) -> str:
        moment = time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(record.created))
        heading, error = f"{moment} {record.name} {record.getMessage()}", _error_of(record)
        return f"{heading}\n{trace_of(error)}" if error else heading

    def emit(self, record: logging.LogRecord) -> None:
        path = log_path()
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.exists() and path.stat().st_size > _MOST_BYTES:
                path.replace(path.with_suffix(".old"))
            with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
                file.write(self.format(record) + "\n")
        except OSError:
            self.handleError(record)


class _Listener(logging.Handler):
    def __init__(self, hear: Callable[[str], object]) -> None:
        super().__init__(logging.ERROR)
        self._hear = hear

    def emit(self, record: logging.LogRecord) -> None:
        if error := _error_of(record):
            self._hear(trace_of(error))


def start_logging() -> None:
    logging.getLogger(_LOGGER).addHandler(_LogFile(logging.WARNING))


def listen_for_faults(hear: Callable[[str], object]) -> Callable[[], None]:
    """`hear` gets the trace of each error that is logged, in whichever thread. Returns what ends that."""
    logger, listener = logging.getLogger(_LOGGER), _Listener(hear)
    logger.addHandler(listener)
    return lambda: logger.removeHandler(listener)
