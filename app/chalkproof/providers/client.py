"""Calls to one profile: waiting and retrying where that can help, and counting what is spent."""

import json
import math
from dataclasses import replace

from chalkproof.providers.complaints import Complaint, complaint_in_body, complaint_of
from chalkproof.providers.failures import failure
from chalkproof.providers.keys import Key, key_variable, needs_key
from chalkproof.providers.messages import ProviderError, Reply, Request
from chalkproof.providers.profiles import Profile
from chalkproof.providers.protocols.anthropic import AnthropicAdapter
from chalkproof.providers.protocols.base import Adapter, Dialect, dig, error_in, events, text_at
from chalkproof.providers.protocols.openai import OpenAiAdapter
from chalkproof.providers.services import Protocol
from chalkproof.providers.transport import Call, Received, send
from chalkproof.spec import Usage
from chalkproof.spec.prose import literal
from chalkproof.system.cancelling import Cancel
from chalkproof.system.language import Words

ADAPTERS: dict[Protocol, Adapter] = {"openai": OpenAiAdapter(), "anthropic": AnthropicAdapter()}

_USUAL_WAITS = (2.0, 8.0)
_LONGEST_WAIT = 120.0
_MODEL_LIST_SECONDS = 30.0
_LONGEST_QUOTE = 300
# A stream that ends with no stop reason, or with one such as "error", is the server's own trouble.
_UNFINISHED = Complaint(200, "", "")


class Client:
    """Remembers what the server has refused, so it is not for sharing between threads."""

    def __init__(self, profile: Profile, key: Key | None, *, waits: tuple[float, ...] = _USUAL_WAITS) -> None:
        """`waits` has the seconds before each retry, for when the server names none."""
        if key is None and needs_key(profile):
            variable = key_variable(profile)
            words = Words(
                f"{profile.host} needs a key. Enter one in Settings, or set {variable}.",
                f"{profile.host} 需要密钥。请在“设置”中输入，或设置环境变量 {variable}。",
            )
            raise ProviderError("no_key", words)
        self.profile = profile
        self._usage = Usage()
        self._key = key
        self._waits = waits
        self._adapter = ADAPTERS[profile.preset.protocol]
        self._dialect = Dialect(profile.preset.json_modes, profile.preset.cap_field)

    def complete(self, request: Request, cancel: Cancel) -> Reply:
        """A reply that is finished or cut off. Anything else is a ProviderError."""
        waits = list(self._waits)
        while isinstance(outcome := self._attempt(request, cancel), Complaint):
            cause = outcome.cause(self.profile.preset)
            cap = self._dialect.cap_for(request)
            plainer = outcome.plainer(self._dialect, cap=cap, needs_cap=self._adapter.needs_cap)
            if plainer and cause in ("request_refused", "not_found", "context_full"):
                self._dialect = plainer
                continue
            asked = outcome.wait_asked()
            if cause not in ("rate_limited", "server_trouble") or not waits or (asked or 0) > _LONGEST_WAIT:
                raise self._failure(outcome)
            usual = waits.pop(0)
            cancel.sleep(usual if asked is None else asked)
        if outcome.stop in ("refused", "context_full"):
            raise failure(outcome.stop, self.profile.host)
        return replace(outcome, text=self._key.struck_from_reply(outcome.text)) if self._key else outcome

    def models(self, cancel: Cancel) -> list[str]:
        received = self._send(self._adapter.models_path, None, _MODEL_LIST_SECONDS, cancel)
        if received.fault:
            raise failure(received.fault, self.profile.host)
        listing = next(events(received.body), None)
        if received.status != 200 or error_in(listing):
            raise self._failure(complaint_in_body(received.status, received.body, received.retry_after))
        entries = dig(listing, "data") if isinstance(listing, dict) else listing
        # Ollama with no model installed sends "data": null.
        if not isinstance(entries, list) and dig(listing, "object") != "list":
            raise failure("not_a_model_service", self.profile.host)
        names = {text_at(entry, "id").removeprefix("models/") for entry in entries} if isinstance(entries, list) else ()
        return sorted(self._key.struck_from_reply(name) if self._key else name for name in names if name)

    def take_usage(self) -> Usage:
        """What has been spent since this was last called, on failed and cancelled calls too."""
        spent, self._usage = self._usage, Usage()
        return spent

    def _attempt(self, request: Request, cancel: Cancel) -> Reply | Complaint:
        body = json.dumps(self._adapter.body(request, self.profile, self._dialect)).encode()
        cancel.check()
        self._usage += Usage(calls=1)
        received = self._send(self._adapter.path, body, self.profile.timeout_seconds, cancel)
        if received.status >= 300:
            return complaint_in_body(received.status, received.body, received.retry_after)
        reply = self._adapter.reply(received.body)
        if reply:
            self._usage += reply.usage
            if reply.error:
                return complaint_of(reply.error, 200, received.retry_after)
            if reply.stop == "schema_failed":
                return Complaint(400, "schema_enforcement_failed", "schema_enforcement_failed")
            if reply.stop != "unfinished":
                return reply
        if received.fault not in (None, "broken"):
            raise failure(str(received.fault), self.profile.host)
        if reply is None and received.fault is None and _is_foreign(received.body):
            raise failure("not_a_model_service", self.profile.host)
        return _UNFINISHED

    def _send(self, path: str, body: bytes | None, seconds: float, cancel: Cancel) -> Received:
        headers = self._adapter.headers(self._key.reveal() if self._key else None)
        if body is not None:
            headers["Content-Type"] = "application/json"
        call = Call(self.profile.base_url + path, headers, body, seconds, direct=self.profile.is_on_this_computer)
        return send(call, cancel)

    def _failure(self, complaint: Complaint) -> ProviderError:
        if complaint is _UNFINISHED:
            return failure("broken", self.profile.host)
        more = []
        if asked := complaint.wait_asked():
            seconds = math.ceil(asked)
            more.append(Words(f"It asks for a wait of {seconds} s.", f"它要求等待 {seconds} 秒。"))
        quote, status = self._quotable(complaint.message), complaint.status
        if quote:
            more.append(Words(f"It said (HTTP {status}): “{quote}”", f"服务器答复（HTTP {status}）：“{quote}”"))
        else:
            more.append(Words(f"(HTTP {status})", f"（HTTP {status}）"))
        return failure(complaint.cause(self.profile.preset), self.profile.host, *more)

    def _quotable(self, message: str) -> str:
        # Hidden characters go first and shortening comes last, so that neither can leave a key unrecognised.
        shown = "".join(sign for sign in " ".join(message.split()) if sign.isprintable())
        shown = self._key.struck_from(shown) if self._key else shown
        return literal(shown[:_LONGEST_QUOTE]) + ("…" if len(shown) > _LONGEST_QUOTE else "")


def _is_foreign(body: bytes) -> bool:
    """Whether a body without one event is something other than the start of a stream."""
    return bool(body.strip()) and not body.lstrip().startswith((b":", b"data:", b"event:", b"{"))
