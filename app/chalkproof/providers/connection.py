"""Test connection: one very small real call, which tries the address, the key, the model, pictures and JSON."""

from PIL import Image

from chalkproof.providers.asking import ask
from chalkproof.providers.attachments import attach
from chalkproof.providers.client import Client
from chalkproof.providers.messages import Attachment, ProviderError, Request, Turn
from chalkproof.providers.prompts import instruction
from chalkproof.providers.shapes import Shape
from chalkproof.system.cancelling import Cancel
from chalkproof.system.language import Words

_COLOUR = "red"
_TOKEN_CAP = 4_000


class _Sighting(Shape):
    colour: str


def try_connection(client: Client, cancel: Cancel) -> tuple[bool, Words]:
    """Whether the model sees pictures, and a sentence that says so. If it cannot be used at all, a ProviderError."""
    try:
        sees = _COLOUR in _colour_of(attach([Image.new("RGB", (96, 96), _COLOUR)]), client, cancel)
    except ProviderError as error:
        if error.code != "no_vision":
            raise
        _colour_of((), client, cancel)
        sees = False
    model = client.profile.model or client.profile.host
    if sees:
        return True, Words(f"Connected. {model} saw the test picture.", f"连接成功。{model} 能识别测试图片。")
    return False, Words(
        f"Connected, but {model} did not see the test picture. It may work for typed problems only.",
        f"连接成功，但 {model} 未能识别测试图片，可能只适用于输入的文字题目。",
    )


def _colour_of(pictures: tuple[Attachment, ...], client: Client, cancel: Cancel) -> str:
    question = Turn("user", "What colour is the picture?", pictures)
    request = Request(instruction("connection-test"), (question,), _Sighting.strict_schema(), _TOKEN_CAP)
    return ask(client, request, _Sighting, lambda _: (), cancel)[-1].colour.lower()
