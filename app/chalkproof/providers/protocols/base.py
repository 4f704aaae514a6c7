"""What an adapter does, and the reading of server-sent events that both share."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from chalkproof.providers.messages import Json, Reply, Request
from chalkproof.providers.profiles import Profile
from chalkproof.providers.services import JsonMode


@dataclass(frozen=True)
class Dialect:
    """The optional parts of a request. It starts as the preset's and gives up whatever the server refuses."""

    json_modes: tuple[JsonMode, ...]
    cap_field: str | None
    highest_cap: int | None = None
    asks_for_usage: bool = True

    @property
    def json_mode(self) -> JsonMode:
        return self.json_modes[0]

    def cap_for(self, request: Request) -> int:
        return min(request.token_cap, self.highest_cap or request.token_cap)


class Adapter(ABC):
    path: ClassVar[str]
    models_path: ClassVar[str]
    needs_cap: ClassVar[bool]

    @abstractmethod
    def headers(self, key: str | None) -> dict[str, str]: ...

    @abstractmethod
    def body(self, request: Request, profile: Profile, dialect: Dialect) -> Json: ...

    @abstractmethod
    def take(self, event: object, reply: Reply) -> None:
        """Add one event of a stream, or a whole unstreamed reply, to `reply`."""

    def reply(self, body: bytes) -> Reply | None:
        """None where the body holds no JSON at all, as from a web page at the wrong address."""
        reply = None
        for event in events(body):
            reply = reply or Reply()
            if error := error_in(event):
                reply.error = error
            self.take(event, reply)
        return reply


def events(body: bytes) -> Iterator[object]:
    """The JSON values in a body, whether the server streamed it or not."""
    body = body.removeprefix(b"\xef\xbb\xbf")
    if body.lstrip().startswith((b"{", b"[")):
        yield from _json_in(body)
        return
    # Bytes are split before decoding: a str would also be split at U+2028 in the model's text.
    data: list[bytes] = []
    for line in (*body.splitlines(), b""):
        if line.startswith(b"data:"):
            data.append(line.removeprefix(b"data:"))
        elif line.startswith(b"error:"):
            yield from ({"error": error} for error in _json_in(line.removeprefix(b"error:")))
        elif not line.strip() and data:
            # An event may span lines, and some servers put no blank line between events.
            yield from _json_in(b"\n".join(data)) or [event for each in data for event in _json_in(each)]
            data = []


def _json_in(data: bytes) -> list[object]:
    try:
        return [json.loads(data.decode(errors="replace"), strict=False)]
    except (ValueError, RecursionError):
        return []


def error_in(event: object) -> object:
    return dig(event, "error") or dig(event, 0, "error") or dig(event, "choices", 0, "error")


def dig(value: object, *path: str | int) -> object:
    """What is at `path`, or None. A server's JSON may have any shape."""
    for step in path:
        if isinstance(value, dict):
            value = value.get(step)
        elif isinstance(value, list) and isinstance(step, int) and step < len(value):
            value = value[step]
        else:
            return None
    return value


def text_at(value: object, *path: str | int) -> str:
    found = dig(value, *path)
    return found if isinstance(found, str) else ""


def count_at(value: object, *path: str | int) -> int:
    found = dig(value, *path)
    return found if type(found) is int and found > 0 else 0


def text_of_blocks(blocks: object) -> str:
    """The words in a list of content blocks, without the model's thinking."""
    listed = blocks if isinstance(blocks, list) else []
    return "".join(text_at(block, "text") for block in listed if dig(block, "type") == "text")
