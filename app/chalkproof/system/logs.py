"""The log file, which holds Chalkproof's own faults and nothing else."""

import logging
from pathlib import Path

from chalkproof.system.folders import log_folder

_MOST_BYTES = 1_000_000


def log_path() -> Path:
    return log_folder() / "chalkproof.log"


class _LogFile(logging.Handler):
    """Opens the file for each record, so that several processes share it and a quiet run writes nothing."""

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


def start_logging() -> None:
    handler = _LogFile(logging.WARNING)
    handler.setFormatter(logging.Formatter("%(asctime)s %(name)s %(message)s"))
    logging.getLogger("chalkproof").addHandler(handler)
