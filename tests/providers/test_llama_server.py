"""Opt-in: a real llama-server, built by installers/llama-server.sh in the folder that CHALKPROOF_LLAMA names."""

import os
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from chalkproof.providers.attachments import attach
from chalkproof.providers.client import Client
from chalkproof.providers.connection import try_connection
from chalkproof.providers.keys import Key
from chalkproof.providers.messages import ProviderError, Request, Turn
from chalkproof.providers.profiles import Profile
from chalkproof.providers.prompts import reading_request
from chalkproof.providers.replies import Reading, Solution
from chalkproof.spec import Work
from chalkproof.system.cancelling import Cancel
from tests.support.keys import SECRET

FOLDER = Path(os.environ.get("CHALKPROOF_LLAMA", ""))
START_SECONDS = 180

pytestmark = pytest.mark.skipif("CHALKPROOF_LLAMA" not in os.environ, reason="set CHALKPROOF_LLAMA to run it")


@contextmanager
def serving(*options):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [
        FOLDER / "llama/bin/llama-server",
        "-m",
        FOLDER / "model.gguf",
        "--host",
        "127.0.0.1",
        "--port",
        str(port),
    ]
    command += ["-t", "1", "-np", "1", "--temp", "0", "--api-key", SECRET, *options]
    profile = Profile(name="real", service="llama-cpp", base_url=f"http://127.0.0.1:{port}/v1", timeout_seconds=900)
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            wait_until_loaded(profile, server)
            yield profile
        finally:
            server.kill()


def wait_until_loaded(profile, server):
    deadline = time.monotonic() + START_SECONDS
    while server.poll() is None and time.monotonic() < deadline:
        try:
            return Client(profile, Key(SECRET)).models(Cancel())
        except ProviderError:
            time.sleep(0.5)
    return pytest.fail("llama-server did not start")


@pytest.fixture(scope="module")
def seeing():
    with serving("--mmproj", FOLDER / "projector.gguf", "-c", "8192") as profile:
        yield profile


@pytest.fixture(scope="module")
def blind():
    with serving("-c", "512") as profile:
        yield profile


def pictures():
    image = Image.new("RGB", (480, 90), "white")
    ImageDraw.Draw(image).text((20, 20), "Solve 3x + 4 = 19", "black", font_size=44)
    return attach([image])


def test_the_model_is_listed_and_sees_the_test_picture(seeing):
    client = Client(seeing, Key(SECRET))
    assert any("model.gguf" in name for name in client.models(Cancel()))
    assert try_connection(client, Cancel())[0]
    usage = client.take_usage()
    assert usage.calls == 1
    assert usage.input_tokens > 64 > usage.output_tokens > 0


def test_the_real_prompt_and_schema_are_taken(seeing):
    request = reading_request(Work(), pictures())
    client = Client(seeing, Key(SECRET))
    reply = client.complete(Request(request.system, request.turns, request.schema, token_cap=30), Cancel())
    assert (reply.stop, client.take_usage().calls, reply.usage.output_tokens) == ("cut_off", 1, 30)
    assert "".join(reply.text.split()).startswith('{"text":"')


def test_the_anthropic_protocol_is_understood_too(seeing):
    request = Request("Be brief.", (Turn("user", "What does it say?", pictures()),), Solution.strict_schema(), 8)
    reply = Client(seeing.but(service="anthropic-style"), Key(SECRET)).complete(request, Cancel())
    assert reply.text.strip()
    assert reply.usage.input_tokens > 64


@pytest.mark.parametrize(
    ("key", "turn", "code"),
    [
        ("wrong-key", Turn("user", "Hello"), "key_refused"),
        (SECRET, Turn("user", "Hello", pictures()), "no_vision"),
        (SECRET, Turn("user", "Hello " * 900), "context_full"),
    ],
)
def test_its_real_errors_get_their_own_messages(blind, key, turn, code):
    client = Client(blind, Key(key))
    with pytest.raises(ProviderError) as caught:
        client.complete(Request("Reply in JSON.", (turn,), Reading.strict_schema()), Cancel())
    assert (caught.value.code, client.take_usage().calls) == (code, 1)
