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
