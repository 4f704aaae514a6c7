"""A model's reply: as the body that a service sends, and as the text that a person pastes."""

import json
from collections.abc import Iterator

from benchmark.cases import TESTS
from benchmark.fuzz.material import as_text, strings_in, words_in
from benchmark.fuzz.mutation import mutate_json
from benchmark.fuzz.target import Target
from chalkproof.pipeline.model_engine import with_pasted_reply
from chalkproof.providers.client import ADAPTERS
from chalkproof.providers.complaints import complaint_in_body
from chalkproof.providers.json_text import objects_in, parse_object
from chalkproof.spec import Work
from chalkproof.system.cancelling import Cancel

_BODIES = (
    {"choices": [{"delta": {"content": "x"}, "finish_reason": "stop"}], "usage": {"prompt_tokens": 3}},
    {"type": "message", "content": [{"type": "text", "text": "x"}], "usage": {"output_tokens": 3}},
    {"type": "content_block_delta", "delta": {"type": "text_delta", "text": "x", "stop_reason": "end_turn"}},
    {"error": {"code": 429, "type": "rate_limit_error", "message": "Try again in 20s."}},
)


def _read(data: bytes) -> None:
    complaint_in_body(429, data, None).wait_asked()
    for adapter in ADAPTERS.values():
        adapter.reply(data)
        adapter.reply(b"data: " + data + b"\n\n")
    with_pasted_reply(Work(), as_text(data), Cancel())


def _seeds() -> Iterator[bytes]:
    yield from (json.dumps(body).encode() for body in _BODIES)
    for path in sorted(TESTS.glob("pipeline/model_written/*/reply.txt")):
        yield path.read_bytes()
        yield from (json.dumps(parse_object(found)).encode() for found in objects_in(path.read_text("utf-8")))


TARGET = Target(_read, _seeds, lambda: words_in(strings_in("providers/**/*.py")), mutate_json)
