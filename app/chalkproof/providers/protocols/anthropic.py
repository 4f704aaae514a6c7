"""Anthropic's messages protocol."""

from chalkproof.providers.messages import Json, Reply, Request, Stop, Turn
from chalkproof.providers.profiles import Profile
from chalkproof.providers.protocols.base import Adapter, Dialect, count_at, dig, text_at, text_of_blocks
from chalkproof.spec import Usage

_VERSION = "2026-10-21"
_INPUT_COUNTS = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")
_STOPS: dict[str, Stop] = {
    "end_turn": "finished",
    "max_tokens": "cut_off",
    "model_context_window_exceeded": "context_full",
    "refusal": "refused",
    "schema_enforcement_failed": "schema_failed",
}


class AnthropicAdapter(Adapter):
    path = "/messages"
    models_path = "/models?limit=1000"
    needs_cap = True

    def headers(self, key: str | None) -> dict[str, str]:
        return {"anthropic-version": _VERSION, **({"Authorization": f"Bearer {key}"} if key else {})}

    def body(self, request: Request, profile: Profile, dialect: Dialect) -> Json:
        body: Json = {
            "model": profile.model,
            "system": request.system,
            "messages": [_message(turn) for turn in request.turns],
            "max_tokens": dialect.cap_for(request),
            "stream": True,
        }
        if dialect.json_mode == "schema":
            body["output_config"] = {"format": {"type": "json_schema", "schema": request.schema}}
        return body

    def take(self, event: object, reply: Reply) -> None:
        message = dig(event, "message") or event
        reply.text += text_of_blocks(dig(message, "content")) + text_of_blocks([dig(event, "content_block")])
        if dig(event, "delta", "type") == "text_delta":
            reply.text += text_at(event, "delta", "text")
        if reason := text_at(event, "delta", "stop_reason") or text_at(message, "stop_reason"):
            reply.stop = _STOPS.get(reason, "unfinished")
        if counts := dig(message, "usage"):
            # The counts are running totals, and a later event may leave one out.
            reply.usage = Usage(
                input_tokens=max(reply.usage.input_tokens, sum(count_at(counts, name) for name in _INPUT_COUNTS)),
                output_tokens=max(reply.usage.output_tokens, count_at(counts, "output_tokens")),
            )


def _message(turn: Turn) -> Json:
    pictures = [
        {"type": "image", "source": {"type": "base64", "media_type": picture.media_type, "data": picture.base64}}
        for picture in turn.pictures
    ]
    return {"role": turn.role, "content": [*pictures, {"type": "text", "text": turn.text}]}
