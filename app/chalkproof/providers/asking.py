"""One question to a model, with one repair if the reply is cut off, empty, malformed or faulty."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from chalkproof.providers.client import Client
from chalkproof.providers.failures import failure
from chalkproof.providers.json_text import MalformedError
from chalkproof.providers.messages import ProviderError, Reply, Request, Turn
from chalkproof.providers.prompts import instruction, repair_note
from chalkproof.providers.shapes import Shape
from chalkproof.system.cancelling import Cancel
from chalkproof.system.language import Words

S = TypeVar("S", bound=Shape)

_LONGEST_ECHO = 40_000


def ask(
    client: Client, request: Request, shape: type[S], faults_of: Callable[[S], Sequence[str]], cancel: Cancel
) -> tuple[S, ...]:
    """The replies that had the right shape, oldest first: one, or two if the first was sent back for its faults."""
    reply = client.complete(request, cancel)
    try:
        first = _read(reply, shape)
    except _UnusableError as error:
        return (_last_try(client, _repair(request, reply, error), shape, cancel),)
    if not (faults := faults_of(first)):
        return (first,)
    try:
        return first, _last_try(client, _sent_back(request, reply, faults), shape, cancel)
    except ProviderError:
        # What is faulty in the first reply will be shown as such; the rest of it is still worth having.
        return (first,)


class _UnusableError(Exception):
    def __init__(self, code: str, *reasons: Words) -> None:
        self.code, self.reasons = code, reasons


def _read(reply: Reply, shape: type[S]) -> S:
    if reply.stop == "cut_off":
        raise _UnusableError("cut_off")
    if not reply.text.strip():
        raise _UnusableError("empty_reply")
    try:
        return shape.found_in(reply.text)
    except MalformedError as error:
        raise _UnusableError(error.code, error.words) from None


def _last_try(client: Client, request: Request, shape: type[S], cancel: Cancel) -> S:
    try:
        return _read(client.complete(request, cancel), shape)
    except _UnusableError as error:
        raise failure(error.code, client.profile.host, *error.reasons) from None


def _repair(request: Request, reply: Reply, error: _UnusableError) -> Request:
    if error.code == "cut_off":
        return replace(_reminded(request, "repair-cut-off"), token_cap=2 * request.token_cap)
    if error.code == "empty_reply":
        return _reminded(request, "repair-empty")
    return _sent_back(request, reply, [reason.en for reason in error.reasons])


def _reminded(request: Request, reminder: str) -> Request:
    *earlier, last = request.turns
    return replace(request, turns=(*earlier, replace(last, text=f"{last.text}\n\n{instruction(reminder)}")))


def _sent_back(request: Request, reply: Reply, faults: Sequence[str]) -> Request:
    echo = Turn("assistant", reply.text[:_LONGEST_ECHO].strip())
    return replace(request, turns=(*request.turns, echo, Turn("user", repair_note(faults))))
