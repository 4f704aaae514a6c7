import base64
import io

import numpy as np
from PIL import Image

from chalkproof.providers import attachments
from chalkproof.providers.attachments import attach


def opened(attachment):
    return Image.open(io.BytesIO(base64.b64decode(attachment.base64)))


def noise(side):
    return Image.fromarray(np.random.default_rng(0).integers(0, 256, (side, side, 3), dtype=np.uint8))


def test_a_screenshot_is_sent_pixel_for_pixel():
    image = noise(60)
    (attachment,) = attach([image])
    assert (attachment.media_type, opened(attachment).tobytes()) == ("image/png", image.tobytes())


def test_a_large_picture_is_scaled_and_the_original_left_alone():
    image = Image.new("RGB", (4000, 100), "white")
    assert (opened(attach([image])[0]).size, image.size) == ((2000, 50), (4000, 100))


def test_a_heavy_photo_becomes_a_jpeg_without_its_metadata():
    image = noise(1200)
    image.info["comment"] = b"taken at home"
    (attachment,) = attach([image])
    data = base64.b64decode(attachment.base64)
    assert (attachment.media_type, opened(attachment).format) == ("image/jpeg", "JPEG")
    assert len(data) <= attachments.MAX_PICTURE_BYTES
    assert b"taken at home" not in data


def test_many_pictures_share_the_limit_on_a_request(monkeypatch):
    monkeypatch.setattr(attachments, "MAX_REQUEST_BYTES", 40_000)
    assert sum(len(base64.b64decode(each.base64)) for each in attach([noise(200)] * 4)) <= 40_000
