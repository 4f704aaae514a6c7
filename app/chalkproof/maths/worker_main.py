"""The worker process: jobs in on standard input, results out on standard output, until the input ends.

Before each result go the traces of the errors that its job logged and got over.
"""

import faulthandler
import os
import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

from chalkproof.system.errors import ChalkproofError, LimitError
from chalkproof.system.faults import WorkerError, trace_of
from chalkproof.system.garbage import collect_seldom
from chalkproof.system.language import Words
from chalkproof.system.limits import MAX_EXACT_DIGITS
from chalkproof.system.logs import listen_for_faults

_MEMORY_BYTES = 2 * 1024**3
_ORPHAN_GRACE_SECONDS = 3.0


def main() -> None:
    replies = os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 1)  # A stray print must not corrupt the replies.
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle.
    sys.set_int_max_str_digits(2 * MAX_EXACT_DIGITS)
    _cap_memory()
    collect_seldom()
    faults: list[str] = []
    listen_for_faults(faults.append)
    with suppress(EOFError, BrokenPipeError):
        while True:
            job, seconds = pickle.load(sys.stdin.buffer)
            # The parent kills a late job. If the parent has itself been killed, this watchdog does.
            faulthandler.dump_traceback_later(seconds + _ORPHAN_GRACE_SECONDS, exit=True, file=nowhere)
            reply = _attempt(job)
            faulthandler.cancel_dump_traceback_later()
            replies.write(pickle.dumps(faults) + reply)
            faults.clear()
            replies.flush()
    os._exit(0)


def _attempt(job: Callable[[], object]) -> bytes:
    failure: Exception
    try:
        return pickle.dumps((job(), None))
    except ChalkproofError as error:
        failure = ChalkproofError(error.code, error.words) if _is_foreign(error) else error
    except (MemoryError, RecursionError):
        failure = LimitError("too_complex", Words("The problem is too large to compute.", "题目规模过大，无法计算。"))
    except Exception as error:
        failure = WorkerError(f"{type(error).__name__}: {error}", trace_of(error))
    return pickle.dumps((None, failure))


def _is_foreign(error: ChalkproofError) -> bool:
    """Unpickling an error imports its module, and the parent must never import SymPy."""
    return type(error).__module__ != ChalkproofError.__module__


def _cap_memory() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # Already capped lower, or the system does not allow it.
            resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY_BYTES, _MEMORY_BYTES))


if __name__ == "__main__":
    main()
