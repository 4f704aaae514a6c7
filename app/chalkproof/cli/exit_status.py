"""What a command's exit status says."""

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
    print(f"chalkproof: {error}", file=sys.stderr)
    return ExitStatus.BAD_INPUT
