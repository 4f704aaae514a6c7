"""OpenAI-style chat completions, which most services and all local servers speak."""

from chalkproof.providers.messages import Json, Reply, Request, Stop, Turn
from chalkproof.providers.profiles import Profile
from chalkproof.providers.protocols.base import Adapter, Dialect, count_at, dig, text_at, text_of_blocks
from chalkproof.spec import Usage

_STOPS: dict[str, Stop] = {"stop": "finished", "length": "cut_off", "content_filter": "refused"}


class OpenAiAdapter(Adapter):
    path = "/chat/completions"
    models_path = "/models"
    needs_cap = False

    def headers(self, key: str | None) -> dict[str, str]:
        return {"Authorization": f"Bearer {key}"} if key else {}

    def body(self, request: Request, profile: Profile, dialect: Dialect) -> Json:
        messages = [{"role": "system", "content": request.system}, *map(_message, request.turns)]
        body: Json = {"model": profile.model, "messages": messages, "stream": True}
        if dialect.asks_for_usage:
            body["stream_options"] = {"include_usage": True}
        if dialect.cap_field:
            body[dialect.cap_field] = dialect.cap_for(request)
        if dialect.json_mode == "schema":
            schema = {"name": "reply", "strict": True, "schema": request.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
        elif dialect.json_mode == "object":
            body["response_format"] = {"type": "json_object"}
        if profile.preset.routes_requests and "response_format" in body:
            body["provider"] = {"require_parameters": True}
        return body

    def take(self, event: object, reply: Reply) -> None:
        choice = dig(event, "choices", 0)
        message = dig(choice, "delta") or dig(choice, "message")
        reply.text += text_at(message, "content") or text_of_blocks(dig(message, "content"))
        if text_at(message, "refusal"):
            reply.stop = "refused"
        if (reason := text_at(choice, "finish_reason")) and reply.stop != "refused":
            reply.stop = _STOPS.get(reason, "unfinished")
        if counts := dig(event, "usage"):
            sent, written = count_at(counts, "prompt_tokens"), count_at(counts, "completion_tokens")
            # Gemini leaves its reasoning out of completion_tokens, and charges for it.
            reply.usage = Usage(input_tokens=sent, output_tokens=max(written, count_at(counts, "total_tokens") - sent))


def _message(turn: Turn) -> Json:
    if not turn.pictures:
        return {"role": turn.role, "content": turn.text}
    pictures = [
        {"type": "image_url", "image_url": {"url": f"data:{picture.media_type};base64,{picture.base64}"}}
        for picture in turn.pictures
    ]
    return {"role": turn.role, "content": [*pictures, {"type": "text", "text": turn.text}]}
