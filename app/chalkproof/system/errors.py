"""Failures that are told to the user as they stand."""

from chalkproof.system.language import Words


class ChalkproofError(Exception):
    """A failure with a stable code for programs and a message that names its cause for people."""

    def __init__(self, code: str, words: Words) -> None:
        # Both go to Exception so that the error survives pickling on its way out of the worker.
        super().__init__(code, words)
        self.code = code
        self.words = words

    def __str__(self) -> str:
        return self.words.en


class InputError(ChalkproofError):
    """A file, request or setting that cannot be used at all, as opposed to a problem that cannot be solved."""


class LimitError(ChalkproofError):
    """A problem that goes past one of the stated limits."""


def own_fault(error: Exception) -> ChalkproofError:
    """For an error that nothing expected, once it is logged. Only its type is told, since its text could be a key."""
    kind = type(error).__name__
    words = Words(
        f"Chalkproof met a fault of its own ({kind}). The log has the details.",
        f"Chalkproof 发生内部错误（{kind}），详情见日志。",
    )
    return ChalkproofError("internal_error", words)
