"""What is sent to a model and what comes back, in no protocol's own terms."""

from dataclasses import dataclass, field
from typing import Any, Literal

from chalkproof.spec import Usage
from chalkproof.system.errors import ChalkproofError

Json = dict[str, Any]
Stop = Literal["finished", "cut_off", "context_full", "refused", "schema_failed", "unfinished"]

# Reasoning counts against the cap, so it is far above the length of any solution.
USUAL_TOKEN_CAP = 16_000


class ProviderError(ChalkproofError):
    """The model engine could not get a usable reply."""


@dataclass(frozen=True)
class Attachment:
    """A picture that is within every service's limits."""

    media_type: str
    base64: str = field(repr=False)


@dataclass(frozen=True)
class Turn:
    role: Literal["user", "assistant"]
    text: str
    pictures: tuple[Attachment, ...] = ()


@dataclass(frozen=True)
class Request:
    system: str
    turns: tuple[Turn, ...]
    schema: Json
    token_cap: int = USUAL_TOKEN_CAP


@dataclass
class Reply:
    """Filled in event by event. Until a stop reason arrives it is unfinished."""

    text: str = ""
    stop: Stop = "unfinished"
    usage: Usage = field(default_factory=Usage)
    error: object = field(default=None, repr=False)
    """An error object that came inside an HTTP 200."""
