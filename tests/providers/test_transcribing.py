"""The reply is model-written, by a model that saw only the prompt and the picture, which is drawn in a script font."""

from pathlib import Path

from PIL import Image

from chalkproof.providers.attachments import attach
from chalkproof.providers.client import Client
from chalkproof.providers.transcribing import transcribe
from chalkproof.system.cancelling import Cancel
from tests.support.scripted_server import Says, ScriptedServer

PICTURE = Path(__file__).with_name("model_written") / "working.png"


def test_a_model_written_copy_needs_no_repair_and_keeps_the_slip():
    with ScriptedServer(Says(PICTURE.with_suffix(".txt").read_text(encoding="utf-8"))) as server:
        pictures = attach([Image.open(PICTURE).convert("RGB")])
        lines = transcribe(Client(server.profile(), None), pictures, Cancel())
    assert lines == ("5 - 2x - 6 = 3x + 1", "-1 - 2x = 3x + 1", "-2 = 5x", "x = -2/5")
    assert len(server.sent) == 1
