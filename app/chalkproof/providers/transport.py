"""One HTTP exchange with a deadline, a size limit and a Cancel that works at once."""

import io
import re
import socket
import threading
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal

import requests
from requests.adapters import HTTPAdapter

from chalkproof.system.cancelling import Cancel

Fault = Literal["unreachable", "insecure", "timeout", "broken", "oversize"]

# A stream spends about 300 bytes on each token.
MAX_REPLY_BYTES = 32_000_000
_CONNECT_SECONDS = 15.0
_READ_BYTES = 65_536
# Some servers hold the connection open after the last event.
_LAST_EVENT = re.compile(rb'[\r\n]data: ?(\[DONE\]|\{\s*"type":\s*"message_stop"\s*\})\s*\Z')


@dataclass(frozen=True)
class Call:
    url: str
    headers: Mapping[str, str] = field(repr=False)
    body: bytes | None = field(repr=False)
    """None makes it a GET."""
    seconds: float
    direct: bool
    """Whether to ignore the system's proxy."""


@dataclass(frozen=True)
class Received:
    """As much as arrived. With a fault and a status of 0, nothing did."""

    status: int
    retry_after: str | None
    body: bytes = field(repr=False)
    fault: Fault | None


def send(call: Call, cancel: Cancel) -> Received:
    """The library's timeout is for each read and nothing interrupts its connecting, so a thread does the waiting."""
    exchange = _Exchange(call)
    try:
        with cancel.waking(exchange.over.set):
            threading.Thread(target=exchange.run, name="model request", daemon=True).start()
            in_time = exchange.over.wait(call.seconds)
        cancel.check()
        return exchange.received(in_time)
    finally:
        exchange.hang_up()


class _Line(HTTPAdapter):
    """Remembers its connections, as there is no response to shut down until the headers have come."""

    def __init__(self) -> None:
        super().__init__()
        self.connections: list[Any] = []

    def get_connection_with_tls_context(self, *arguments: Any, **options: Any) -> Any:
        pool: Any = super().get_connection_with_tls_context(*arguments, **options)
        connection_class = pool.ConnectionCls

        def connection(**settings: Any) -> Any:
            self.connections.append(connection_class(**settings))
            return self.connections[-1]

        pool.ConnectionCls = connection
        return pool


class _Exchange:
    def __init__(self, call: Call) -> None:
        self.over = threading.Event()
        self._call = call
        self._line = _Line()
        self._upload = None if call.body is None else io.BytesIO(call.body)
        self._response: requests.Response | None = None
        self._body = bytearray()
        self._fault: Fault | None = None

    def run(self) -> None:
        try:
            with self._session() as session, self._open(session) as response:
                self._response = response
                self._read(response)
        # No exception may travel on, whatever its class: its text can quote the request's headers.
        except Exception as error:
            self._fault = self._fault_for(error)
        finally:
            self.over.set()

    def received(self, in_time: bool) -> Received:
        fault = self._fault if in_time else "timeout"
        if self._response is None:
            return Received(0, None, b"", fault)
        return Received(self._response.status_code, self._response.headers.get("Retry-After"), bytes(self._body), fault)

    def hang_up(self) -> None:
        self.over.set()
        if self._upload is not None:
            # If it is still connecting, the picture now cannot be sent.
            self._upload.close()
        for connection in self._line.connections:
            with suppress(OSError, AttributeError):
                connection.sock.shutdown(socket.SHUT_RDWR)
        if self._response is not None:
            with suppress(OSError, RuntimeError, ValueError):
                self._response.raw.shutdown()

    def _session(self) -> requests.Session:
        session = _SessionWithoutRedirects()
        session.trust_env = not self._call.direct
        session.mount("http://", self._line)
        session.mount("https://", self._line)
        return session

    def _open(self, session: requests.Session) -> requests.Response:
        return session.request(
            "GET" if self._upload is None else "POST",
            self._call.url,
            data=self._upload,
            headers={**self._call.headers, "Accept-Encoding": "identity"},
            # Without an auth of our own, a password from ~/.netrc would replace the key.
            auth=lambda request: request,
            timeout=(_CONNECT_SECONDS, self._call.seconds + 1),
            stream=True,
            allow_redirects=False,
        )

    def _read(self, response: requests.Response) -> None:
        while not self.over.is_set() and (chunk := response.raw.read1(_READ_BYTES, decode_content=True)):
            self._body += chunk
            if len(self._body) > MAX_REPLY_BYTES:
                self._fault = "oversize"
                return
            if _LAST_EVENT.search(self._body[-100:]):
                return

    def _fault_for(self, error: Exception) -> Fault:
        if isinstance(error, requests.exceptions.SSLError):
            return "insecure"
        was_sent = self._upload is not None and not self._upload.closed and self._upload.tell() > 0
        return "broken" if was_sent or self._response is not None else "unreachable"


class _SessionWithoutRedirects(requests.Session):
    def get_redirect_target(self, resp: requests.Response) -> None:
        """Even when told not to follow a redirect, the library would read its whole body, however large."""
