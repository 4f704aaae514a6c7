"""Pictures made fit to send: PNG or JPEG, within every service's limits, and without the file's metadata."""

import base64
import io
from collections.abc import Iterator, Sequence

from PIL import Image

from chalkproof.providers.messages import Attachment

MAX_SIDE = 2000
MAX_PICTURE_BYTES = 3_500_000
# In base64 this is within the smallest limit on a whole request, 20 MB.
MAX_REQUEST_BYTES = 14_000_000


def attach(images: Sequence[Image.Image]) -> tuple[Attachment, ...]:
    allowance = min(MAX_PICTURE_BYTES, MAX_REQUEST_BYTES // max(1, len(images)))
    return tuple(_attachment(image, allowance) for image in images)


def _attachment(image: Image.Image, allowance: int) -> Attachment:
    kind, data = next((kind, data) for kind, data in _encodings(image) if len(data) <= allowance)
    return Attachment(f"image/{kind}", base64.b64encode(data).decode())


def _encodings(image: Image.Image) -> Iterator[tuple[str, bytes]]:
    """Ever smaller, starting with PNG, which keeps small print sharp."""
    image = image.convert("RGB")
    image.info = {}
    image.thumbnail((MAX_SIDE, MAX_SIDE), Image.Resampling.LANCZOS)
    yield "png", _encoded(image, "png")
    while True:
        yield "jpeg", _encoded(image, "jpeg")
        side = max(image.size) * 3 // 4
        image.thumbnail((side, side), Image.Resampling.LANCZOS)


def _encoded(image: Image.Image, kind: str) -> bytes:
    file = io.BytesIO()
    image.save(file, kind, quality=90)
    return file.getvalue()
