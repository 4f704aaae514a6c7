"""What a command's exit status says, and what it tells beside its output."""

import sys
from enum import IntEnum

from chalkproof.system.errors import ChalkproofError


class ExitStatus(IntEnum):
    """Of several outcomes, the greatest is the command's."""

    OK = 0
    NOT_SOLVED = 1
    BAD_INPUT = 2
    INTERRUPTED = 130


def complain(error: ChalkproofError) -> ExitStatus:
    warn(str(error))
    return ExitStatus.BAD_INPUT


def warn(message: str) -> None:
    print(f"chalkproof: {message}", file=sys.stderr)
