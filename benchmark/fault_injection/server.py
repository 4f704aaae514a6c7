"""A model service on loopback that reads once, and then gives the same solution however often it is asked."""

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from itertools import chain, repeat

from benchmark.fault_injection.problems import Json, Script
from chalkproof.providers.profiles import Profile


class StubbornModel(HTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.replies: Iterator[Json] = iter(())
        address = f"http://127.0.0.1:{self.server_port}/v1"
        self.profile = Profile(name="scripted", service="openai-style", base_url=address, model="scripted")

    def learn(self, script: Script) -> None:
        self.replies = chain([script.reading()], repeat(script.solution()))


class _Handler(BaseHTTPRequestHandler):
    server: StubbornModel

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        choice = {"delta": {"content": json.dumps(next(self.server.replies))}, "finish_reason": "stop"}
        self.send_response(200)
        self.end_headers()
        self.wfile.write(f"data: {json.dumps({'choices': [choice]})}\n\ndata: [DONE]\n\n".encode())

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def serving() -> Iterator[StubbornModel]:
    with StubbornModel() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
