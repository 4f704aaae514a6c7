"""Asks a model to copy out a pupil's working. It is not shown the problem, which would tempt it to put things right."""

from chalkproof.providers.asking import ask
from chalkproof.providers.client import Client
from chalkproof.providers.messages import Attachment, Request, Turn
from chalkproof.providers.prompts import instruction
from chalkproof.providers.shapes import Prose, Shape
from chalkproof.system.cancelling import Cancel


class Transcription(Shape):
    lines: tuple[Prose, ...]


def transcribe(client: Client, pictures: tuple[Attachment, ...], cancel: Cancel) -> tuple[str, ...]:
    turn = Turn("user", "Copy out the working in the picture.", pictures)
    request = Request(instruction("transcribe"), (turn,), Transcription.strict_schema())
    return ask(client, request, Transcription, lambda _: (), cancel)[0].lines
