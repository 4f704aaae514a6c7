"""Tells where an unexpected error arose. Its message is left out, since that could hold a key or a pupil's words."""

import traceback
from pathlib import PurePath

_MOST_FRAMES, _MOST_CAUSES = 40, 5


class WorkerError(RuntimeError):
    """An unexpected error of another process. A traceback cannot be pickled, so it comes with its `trace`."""

    def __init__(self, summary: str, trace: str) -> None:
        super().__init__(summary, trace)
        self.trace = trace

    def __str__(self) -> str:
        return str(self.args[0])


def trace_of(error: BaseException) -> str:
    """The type and the calls of the error, and then of its causes."""
    lines: list[str] = []
    link: BaseException | None = error
    for _ in range(_MOST_CAUSES):
        if link is None:
            break
        lines.append(("Caused by " if lines else "") + type(link).__name__)
        lines += [f"  {_call(frame)}" for frame in traceback.extract_tb(link.__traceback__, -_MOST_FRAMES)]
        if isinstance(link, WorkerError):
            lines.append(f"Caused by {link.trace}")
        link = link.__cause__ or (None if link.__suppress_context__ else link.__context__)
    return "\n".join(lines)


def _call(frame: traceback.FrameSummary) -> str:
    # The start of a path would give away the user's name.
    return f"{'/'.join(PurePath(frame.filename).parts[-2:])}:{frame.lineno} in {frame.name}"
