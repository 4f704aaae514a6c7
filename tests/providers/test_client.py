import gzip
import logging
import socket
import threading
import traceback
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest

from chalkproof.providers import transport
from chalkproof.providers.client import Client
from chalkproof.providers.keys import Key
from chalkproof.providers.messages import Attachment, ProviderError, Request, Turn
from chalkproof.providers.profiles import Profile
from chalkproof.spec import Usage
from chalkproof.system.cancelling import Cancel, CancelledError
from tests.support.keys import SECRET
from tests.support.scripted_server import PATIENCE, Raw, Says, ScriptedServer, Silence, error, stream

SCHEMA = {"type": "object"}
REQUEST = Request("Reply in JSON.", (Turn("user", "Read this.", (Attachment("image/png", "QUJD"),)),), SCHEMA)
both_protocols = pytest.mark.parametrize("service", ["openai", "anthropic"])


class Clock(Cancel):
    """Notes each wait, and skips it."""

    def __init__(self):
        super().__init__()
        self.waits = []

    def sleep(self, seconds):
        self.waits.append(seconds)


class Run:
    """One call against a script, and all that came of it."""

    def __init__(self, service, *script, **fields):
        clock = Clock()
        self.reply = self.error = None
        with ScriptedServer(*script) as server:
            client = Client(server.profile(service, **fields), Key(SECRET))
            try:
                self.reply = client.complete(REQUEST, clock)
            except ProviderError as caught:
                self.error = caught
        self.sent, self.waits, self.usage = server.sent, clock.waits, client.take_usage()
        self.bodies = [sent.body for sent in server.sent]
        self.code = self.error and self.error.code


def test_an_openai_request():
    (sent,) = Run("openai", Says("{}")).sent
    assert (sent.path, sent.headers["Authorization"]) == ("/v1/chat/completions", f"Bearer {SECRET}")
    picture = {"type": "image_url", "image_url": {"url": "data:image/png;base64,QUJD"}}
    assert sent.body == {
        "model": "test-model",
        "messages": [
            {"role": "system", "content": "Reply in JSON."},
            {"role": "user", "content": [picture, {"type": "text", "text": "Read this."}]},
        ],
        "stream": True,
        "stream_options": {"include_usage": True},
        "max_completion_tokens": 16_000,
        "response_format": {"type": "json_schema", "json_schema": {"name": "reply", "strict": True, "schema": SCHEMA}},
    }


def test_an_anthropic_request():
    (sent,) = Run("anthropic", Says("{}")).sent
    assert (sent.path, sent.headers["Authorization"]) == ("/v1/messages", f"Bearer {SECRET}")
    assert sent.headers["anthropic-version"] == "2026-10-21"
    picture = {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": "QUJD"}}
    assert sent.body == {
        "model": "test-model",
        "system": "Reply in JSON.",
        "messages": [{"role": "user", "content": [picture, {"type": "text", "text": "Read this."}]}],
        "max_tokens": 16_000,
        "stream": True,
        "output_config": {"format": {"type": "json_schema", "schema": SCHEMA}},
    }


@pytest.mark.parametrize(
    ("service", "caps", "mode", "routing"),
    [
        ("gemini", [], "json_schema", None),
        ("qwen", ["max_tokens"], "json_object", None),
        ("deepseek", ["max_tokens"], "json_object", None),
        ("openrouter", ["max_completion_tokens"], "json_schema", {"require_parameters": True}),
        ("ollama", ["max_tokens"], "json_schema", None),
    ],
)
def test_each_service_is_asked_in_its_own_way(service, caps, mode, routing):
    (body,) = Run(service, Says("{}")).bodies
    assert [name for name in body if name.startswith("max_")] == caps
    assert (body["response_format"]["type"], body.get("provider")) == (mode, routing)


@both_protocols
@pytest.mark.parametrize("then", ["end", "stall", "drop"])
def test_a_stream_is_read_as_utf8_to_its_last_event(service, then):
    text = "解：∠C = 90°\u2028第二行\x85" * 9
    run = Run(service, Says(text, then=then))
    assert (run.reply.text, run.reply.stop) == (text, "finished")
    assert run.usage == Usage(calls=1, input_tokens=100, output_tokens=20)


@pytest.mark.parametrize(
    ("service", "body"),
    [
        ("openai", {"choices": [{"message": {"content": "whole", "refusal": None}, "finish_reason": "stop"}]}),
        (
            "anthropic",
            {"content": [{"type": "thinking"}, {"type": "text", "text": "whole"}], "stop_reason": "end_turn"},
        ),
        ("openai", 'data:{"choices":[{"delta":{"content":"whole"}}]}\r\ndata:{"choices":[{"finish_reason":"stop"}]}'),
    ],
)
def test_a_server_that_streams_oddly_or_not_at_all_is_understood(service, body):
    assert Run(service, Raw(body)).reply.text == "whole"


@pytest.mark.parametrize(
    ("service", "modes"),
    [("openai", ["json_schema", "json_object", None]), ("lm-studio", ["json_schema", None])],
)
def test_a_refused_format_steps_down_and_stays_down(service, modes):
    refusals = [error(400, "'response_format.type' is not supported")] * (len(modes) - 1)
    with ScriptedServer(*refusals, Says("{}"), Says("{}")) as server:
        client = Client(server.profile(service), None)
        client.complete(REQUEST, Cancel())
        client.complete(REQUEST, Cancel())
    assert [sent.body.get("response_format", {}).get("type") for sent in server.sent] == [*modes, None]
    assert "Authorization" not in server.sent[0].headers


def test_a_schema_that_cannot_be_enforced_is_given_up():
    run = Run("anthropic", Says("{", stop="schema_enforcement_failed"), Says("{}"))
    assert ["output_config" in body for body in run.bodies] == [True, False]
    assert run.usage == Usage(calls=2, input_tokens=200, output_tokens=40)


def test_a_refused_option_is_left_out():
    run = Run("ollama", error(422, "unknown field stream_options"), error(400, "max_tokens is too large"), Says("{}"))
    assert set(run.bodies[-1]) == {"model", "messages", "stream", "response_format"}


def test_a_required_cap_is_halved_but_not_for_ever():
    run = Run("anthropic", *[error(400, "max_tokens: more than this model allows")] * 9)
    assert [body["max_tokens"] for body in run.bodies] == [16_000, 8_000, 4_000, 2_000]
    assert run.code == "request_refused"


def gemini(status, message):
    return Raw([{"error": {"code": status, "message": message, "status": "RESOURCE_EXHAUSTED"}}], status)


@pytest.mark.parametrize(
    ("service", "first"),
    [
        ("openai", error(429, code="rate_limit_exceeded")),
        ("openai", error(429, code="slow_down")),
        ("openai", error(409)),
        ("openai", Raw("<html>Bad gateway</html>", 502)),
        ("openai", Says("half", stop=None)),
        ("openai", Says("half", stop=None, then="drop")),
        ("anthropic", Says("half", stop=None)),
        ("anthropic", error(429, type="rate_limit_error")),
        ("anthropic", error(529, type="overloaded_error")),
        ("anthropic", Raw(stream({"type": "error", "error": {"type": "overloaded_error"}}))),
        ("gemini", gemini(429, "Quota exceeded for requests per minute, limit: 10. Check your billing details.")),
        ("qwen", error(429, code="insufficient_quota")),
        ("qwen", error(429, code="limit_burst_rate")),
        ("deepseek", Says("", stop="insufficient_system_resource")),
        ("openrouter", error(408)),
        ("openrouter", error(402, retry_after="1")),
        ("openrouter", Raw(stream({"error": {"code": 502}, "choices": [{"finish_reason": "error"}]}))),
    ],
)
def test_passing_trouble_is_retried(service, first):
    run = Run(service, first, Says("{}"))
    assert (run.reply.text, run.usage.calls, len(run.waits)) == ("{}", 2, 1)


@pytest.mark.parametrize(
    ("service", "first", "code"),
    [
        ("openai", error(429, type="insufficient_quota"), "out_of_credit"),
        ("openai", error(429, code="credit_balance_exhausted"), "out_of_credit"),
        ("openai", error(429, code="project_spend_limit_exceeded"), "out_of_credit"),
        ("openai", error(429, code="organization_usage_limit_exceeded"), "out_of_credit"),
        ("anthropic", error(402), "out_of_credit"),
        ("anthropic", error(400, "You have reached your specified API usage limits."), "out_of_credit"),
        ("anthropic", error(429, details={"error_code": "enforced_spend_limit_reached"}), "out_of_credit"),
        ("gemini", gemini(429, "Quota exceeded: GenerateRequestsPerDayPerProject"), "out_of_credit"),
        ("gemini", gemini(429, "Quota exceeded for metric, limit: 0."), "out_of_credit"),
        ("qwen", error(400, code="Arrearage"), "out_of_credit"),
        ("qwen", error(403, code="AllocationQuota.FreeTierOnly"), "out_of_credit"),
        ("qwen", error(429, code="PostpaidBillOverdue"), "out_of_credit"),
        ("qwen", error(429, "Free allocated quota exceeded.", code="insufficient_quota"), "out_of_credit"),
        ("deepseek", error(402, retry_after="1"), "out_of_credit"),
        ("openrouter", error(402), "out_of_credit"),
        ("openrouter", Raw({"error": {"code": 402, "message": "No money"}}), "out_of_credit"),
        ("openai", error(401), "key_refused"),
        ("gemini", Raw([{"error": {"message": "API key not valid."}}], 400), "key_refused"),
        ("openai", error(403), "forbidden"),
        ("lm-studio", Raw({"error": "No such model"}, 404), "not_found"),
        ("openai", error(413), "request_too_large"),
        ("openai", error(400, "Something else"), "request_refused"),
        ("llama-cpp", error(500, "image input is not supported - hint: provide the mmproj"), "no_vision"),
        ("llama-cpp", error(400, "the request exceeds the available context size"), "context_full"),
        ("anthropic", Says("", stop="model_context_window_exceeded"), "context_full"),
        ("anthropic", Says("", stop="refusal"), "refused"),
        ("openai", Says("", stop="content_filter"), "refused"),
        ("openai", Raw(stream({"choices": [{"delta": {"refusal": "No."}, "finish_reason": "stop"}]})), "refused"),
        ("openai", Raw("<html>Welcome</html>"), "not_a_model_service"),
    ],
)
def test_lasting_trouble_stops_at_once_with_its_own_message(service, first, code):
    run = Run(service, first, Says("{}"))
    assert (run.code, run.usage.calls, run.waits) == (code, 1, [])
    assert "127.0.0.1" in run.error.words.en
    assert "127.0.0.1" in run.error.words.zh


@pytest.mark.parametrize(
    ("act", "code"),
    [
        (error(429), "rate_limited"),
        (error(503), "server_trouble"),
        (Says("half", stop=None), "broken"),
        (Raw(stream(7, [], {"choices": 3, "usage": "many"}, {"choices": [{"delta": {"content": 5}}]})), "broken"),
    ],
)
def test_retries_come_to_an_end(act, code):
    run = Run("openai", *[act] * 5)
    assert (run.code, run.usage.calls, run.waits) == (code, 3, [2, 8])


def test_retry_after_is_obeyed_as_seconds_or_a_date():
    date = format_datetime(datetime.now(UTC) + timedelta(seconds=100), usegmt=True)
    run = Run("openai", error(429, retry_after="7"), error(429, retry_after=date), Says("{}"))
    assert run.waits == [7, pytest.approx(100, abs=PATIENCE)]
    assert Run("openai", error(429, retry_after="nan"), Says("{}")).waits == [2]


def test_a_long_wait_is_left_to_the_user():
    run = Run("openai", error(429, retry_after="600"))
    assert (run.code, run.waits) == ("rate_limited", [])
    assert "600 s" in str(run.error)


def test_a_redirect_is_not_followed():
    with ScriptedServer(Says("{}")) as other:
        run = Run("openai", Raw(status=307, headers={"Location": f"{other.url}/chat/completions"}))
    assert (run.code, other.sent) == ("redirected", [])


@pytest.mark.parametrize(
    "echo",
    [
        error(401, f"Incorrect key: {SECRET}"),
        error(401, f"Incorrect key: {SECRET[:12]}****{SECRET[-4:]}"),
        error(400, "x" * 290 + SECRET),
        Raw(f"bad header {SECRET}", 400),
        Raw(stream({"error": {"message": SECRET, "code": 401}})),
    ],
)
def test_a_key_that_the_server_echoes_goes_no_further(echo, caplog):
    caplog.set_level(logging.DEBUG)
    caught = Run("openai", echo).error
    assert "[key]" in str(caught)
    assert SECRET[:9] not in "".join(traceback.format_exception(caught)) + repr(caught) + caplog.text


def test_a_key_in_the_reply_itself_is_struck_out():
    assert Run("openai", Says(f"It is {SECRET}.")).reply.text == "It is [key]."


def test_a_local_server_is_reached_without_the_proxy(monkeypatch):
    with ScriptedServer() as proxy:
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("http_proxy", proxy.url.removesuffix("/v1"))
        assert Run("openai", Says("{}")).reply.text == "{}"
    assert proxy.sent == []


def test_a_netrc_password_does_not_replace_the_key(monkeypatch, tmp_path):
    (tmp_path / "netrc").write_text("default login me password mine")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ScriptedServer(Raw()) as server:
        transport.send(
            transport.Call(server.url, {"Authorization": "Bearer a"}, None, PATIENCE, direct=False), Cancel()
        )
    assert server.sent[0].headers["Authorization"] == "Bearer a"


@pytest.mark.parametrize("act", [Silence(), Raw(then="stall"), Raw(then="keep_alive")])
def test_the_deadline_holds_whatever_the_server_does(act):
    run = Run("openai", act, timeout_seconds=0.3)
    assert (run.code, run.usage.calls) == ("timeout", 1)


@pytest.mark.parametrize("act", [Silence(), Says("half", stop=None, then="stall")])
def test_cancel_hangs_up_on_a_server_that_would_never_finish(act):
    cancel = Cancel()
    with ScriptedServer(act) as server:
        client = Client(server.profile(timeout_seconds=PATIENCE), None)
        threading.Thread(target=lambda: server.waiting.wait(PATIENCE) and cancel.request()).start()
        with pytest.raises(CancelledError):
            client.complete(REQUEST, cancel)
        assert server.hung_up.wait(PATIENCE / 2)
    assert client.take_usage().calls == 1


@pytest.mark.parametrize(
    "act", [Raw(b"x" * 200_000, then="stall"), Raw(gzip.compress(b"x" * 200_000), headers={"Content-Encoding": "gzip"})]
)
def test_a_reply_is_bounded(act, monkeypatch):
    monkeypatch.setattr(transport, "MAX_REPLY_BYTES", 100_000)
    assert Run("openai", act).code == "oversize"


def test_a_server_that_is_not_running_is_named():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        host = f"127.0.0.1:{unheard.getsockname()[1]}"
        client = Client(Profile(name="off", service="ollama", base_url=f"http://{host}/v1"), None)
        with pytest.raises(ProviderError, match=f"{host} could not be reached"):
            client.complete(REQUEST, Cancel())


def test_https_to_a_plain_server_is_explained():
    with ScriptedServer() as server, pytest.raises(ProviderError, match="secure connection"):
        Client(server.profile().but(base_url=server.url.replace("http", "https")), None).complete(REQUEST, Cancel())


@both_protocols
def test_the_model_list(service):
    listing = Raw({"data": [{"id": "models/b"}, {"id": "a"}, {"name": "no id"}]})
    with ScriptedServer(listing, Raw({"object": "list", "data": None}), error(401), Raw("<html>")) as server:
        client = Client(server.profile(service), Key(SECRET))
        assert [client.models(Cancel()), client.models(Cancel())] == [["a", "b"], []]
        for message in ("did not accept the key", "not as a model service"):
            with pytest.raises(ProviderError, match=message):
                client.models(Cancel())
    assert server.sent[0].path.startswith("/v1/models")
