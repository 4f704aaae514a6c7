"""A model service on loopback that plays a script, in either protocol, and remembers what it was sent."""

import json
import select
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from chalkproof.providers.profiles import Profile

PATIENCE = 20  # Seconds after which a test that waits for something has failed.
_ANTHROPIC_STOPS = {"stop": "end_turn", "length": "max_tokens", "content_filter": "refusal"}


@dataclass
class Sent:
    path: str
    headers: dict
    body: dict | None


@dataclass
class Raw:
    """Exact bytes. `then` is "end", "drop" (mid-body), "stall" or "keep_alive" (comments for ever)."""

    body: bytes | str | dict | list = b""
    status: int = 200
    headers: dict = field(default_factory=dict)
    then: str = "end"

    def play(self, handler):
        body = json.dumps(self.body) if isinstance(self.body, dict | list) else self.body
        handler.send_response(self.status)
        for name, value in {"Transfer-Encoding": "chunked", **self.headers}.items():
            handler.send_header(name, value)
        handler.end_headers()
        if body:
            handler.write_chunk(body.encode() if isinstance(body, str) else body)
        if self.then == "end":
            handler.write_chunk(b"")
        elif self.then != "drop":
            handler.wait_for_hang_up(keep_alive=self.then == "keep_alive")


class Silence:
    """Not even headers."""

    def play(self, handler):
        handler.wait_for_hang_up(keep_alive=False)


@dataclass
class Says:
    """A streamed reply in whichever protocol was spoken. A dict is sent as JSON; a `stop` of None is left out."""

    text: str | dict
    stop: str | None = "stop"
    tokens: tuple[int, int] = (100, 20)
    then: str = "end"

    def play(self, handler):
        text = self.text if isinstance(self.text, str) else json.dumps(self.text, ensure_ascii=False)
        pieces = [text[at : at + 23] for at in range(0, len(text), 23)]
        events = self._anthropic(pieces) if handler.path.endswith("/messages") else self._openai(pieces)
        Raw(stream(*events), headers={"Content-Type": "text/event-stream"}, then=self.then).play(handler)

    def _openai(self, pieces):
        yield {"choices": [{"delta": {"role": "assistant", "content": None, "reasoning_content": "Let me see."}}]}
        yield from ({"choices": [{"delta": {"content": piece}, "finish_reason": None}]} for piece in pieces)
        if self.stop:
            yield {"choices": [{"delta": {}, "finish_reason": self.stop}]}
            yield {"choices": [], "usage": {"prompt_tokens": self.tokens[0], "completion_tokens": self.tokens[1]}}
            yield "[DONE]"

    def _anthropic(self, pieces):
        counts = {"input_tokens": self.tokens[0], "output_tokens": 1}
        yield {"type": "message_start", "message": {"content": [], "stop_reason": None, "usage": counts}}
        yield {"type": "ping"}
        yield {"type": "content_block_delta", "delta": {"type": "thinking_delta", "thinking": "Let me see."}}
        yield from ({"type": "content_block_delta", "delta": {"type": "text_delta", "text": each}} for each in pieces)
        if self.stop:
            reason = _ANTHROPIC_STOPS.get(self.stop, self.stop)
            yield {
                "type": "message_delta",
                "delta": {"stop_reason": reason},
                "usage": {"output_tokens": self.tokens[1]},
            }
            yield {"type": "message_stop"}


def stream(*events):
    lines = [": opening comment\n\n"]
    for event in events:
        name = f"event: {event['type']}\n" if isinstance(event, dict) and "type" in event else ""
        lines.append(f"{name}data: {event if isinstance(event, str) else json.dumps(event, ensure_ascii=False)}\n\n")
    return "".join(lines)


def error(status, message="", retry_after=None, **fields):
    headers = {} if retry_after is None else {"Retry-After": retry_after}
    return Raw({"error": {"message": message, **fields}}, status, headers)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        self.close_connection = True
        data = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.sent.append(Sent(self.path, dict(self.headers), json.loads(data) if data else None))
        act = self.server.script.pop(0) if self.server.script else error(418, "The script has run out.")
        with suppress(ConnectionError):
            act.play(self)

    do_GET = do_POST

    def write_chunk(self, data):
        self.wfile.write(b"%x\r\n%b\r\n" % (len(data), data))

    def wait_for_hang_up(self, keep_alive):
        self.server.waiting.set()
        with suppress(ConnectionError):
            while not select.select([self.connection], [], [], 0.02)[0]:
                if self.server.closing.is_set():
                    return
                if keep_alive:
                    self.write_chunk(b": keep-alive\n\n")
        self.server.hung_up.set()

    def log_message(self, *_):
        pass


class ScriptedServer(ThreadingHTTPServer):
    """Use it in a `with`. Each request takes the next act of `script`."""

    def __init__(self, *script):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script, self.sent = list(script), []
        self.waiting, self.hung_up, self.closing = threading.Event(), threading.Event(), threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.005,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def profile(self, service="openai-style", **fields):
        return Profile(**{"name": "scripted", "model": "test-model", **fields}, service=service, base_url=self.url)
