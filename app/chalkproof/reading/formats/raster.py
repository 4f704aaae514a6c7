"""An image file, whatever its depth, colours and transparency, as upright RGB pixels."""

import io
import math
import re
import struct
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from PIL import Image, ImageOps

from chalkproof.reading.formats.refusals import (
    DAMAGED,
    NO_SUCH_PAGE,
    NOT_A_PICTURE,
    TOO_MANY_PAGES,
    TOO_MANY_PIXELS,
    refusal,
)
from chalkproof.spec.work import Picture
from chalkproof.system.limits import MAX_IMAGE_PIXELS, MAX_PDF_PAGES

# Our own limit is checked on every page before it is decoded. Pillow's is another number, and warns on stderr.
Image.MAX_IMAGE_PIXELS = None

_FORMATS = ("PNG", "JPEG", "WEBP", "TIFF", "BMP", "GIF")
SIGNATURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP|II[*+]\0|MM\0[*+]|BM....\0\0\0\0|GIF8|....ftyp(hei|hev|mif1|msf1)", re.DOTALL
)
_DECODER_FAULTS = (OSError, SyntaxError, ValueError, EOFError, RuntimeError, TypeError, LookupError, struct.error)
_DARK_BACKDROP = "#202020"


def page_count(picture: Picture) -> int:
    with _opened(picture) as image:
        return _pages(image, picture.name)


def render(picture: Picture, max_pixels: int) -> Image.Image:
    with _opened(picture) as image:
        if picture.page >= _pages(image, picture.name):
            raise refusal(NO_SUCH_PAGE, picture.name, page=picture.page + 1)
        if image.format == "TIFF":
            image.seek(picture.page)
        width, height = image.size
        if width * height > MAX_IMAGE_PIXELS:
            limit = MAX_IMAGE_PIXELS // 1_000_000
            raise refusal(TOO_MANY_PIXELS, picture.name, width=width, height=height, limit=limit)
        image.draft(None, _fitted(image, max_pixels))
        ImageOps.exif_transpose(image, in_place=True)
        plain = _eight_bit(image)
        # Pillow copies even where nothing changes, and a copy of a photo is 50 MB.
        if (size := _fitted(plain, max_pixels)) != plain.size:
            plain = plain.resize(size, Image.Resampling.BICUBIC, reducing_gap=2)
        return plain if plain.mode == "RGB" else _opaque(plain)


@contextmanager
def _opened(picture: Picture) -> Iterator[Image.Image]:
    try:
        with Image.open(io.BytesIO(picture.data), formats=_formats_for(picture.data)) as image:
            yield image
    except _DECODER_FAULTS as error:
        raise refusal(DAMAGED if SIGNATURE.match(picture.data) else NOT_A_PICTURE, picture.name) from error


def _formats_for(data: bytes) -> tuple[str, ...]:
    if data[4:8] != b"ftyp":
        return _FORMATS
    import pi_heif  # Large, and only a phone's photo needs it.

    pi_heif.register_heif_opener()
    return ("HEIF",)


def _pages(image: Image.Image, name: str) -> int:
    """Only a TIFF has pages: the further frames of other formats are animation, previews or depth maps."""
    count: int = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
    if count > MAX_PDF_PAGES:
        raise refusal(TOO_MANY_PAGES, name, limit=MAX_PDF_PAGES)
    return count


def _fitted(image: Image.Image, max_pixels: int) -> tuple[int, int]:
    scale = min(1.0, math.sqrt(max_pixels / (image.width * image.height)))
    return max(1, int(image.width * scale)), max(1, int(image.height * scale))


def _eight_bit(image: Image.Image) -> Image.Image:
    if image.mode.startswith(("I", "F")):
        # Such files seldom fill their range (12-bit scanners, floats up to 1), so the brightest value is white.
        values = np.nan_to_num(np.array(image, dtype=np.float32), copy=False, posinf=0, neginf=0)
        values -= min(float(values.min()), 0)
        values *= 255 / (float(values.max()) or 1)
        return Image.fromarray(np.rint(values, out=values).astype(np.uint8))
    mode = "RGBA" if image.has_transparency_data else "L" if image.mode in ("1", "L") else "RGB"
    return image if image.mode == mode else image.convert(mode)


def _opaque(image: Image.Image) -> Image.Image:
    if image.mode != "RGBA":
        return image.convert("RGB")
    backdrop = Image.new("RGB", image.size, _DARK_BACKDROP if _is_light_ink(image) else "white")
    backdrop.paste(image, mask=image)
    return backdrop


def _is_light_ink(image: Image.Image) -> bool:
    """Whether the picture is light strokes on a clear ground, which would vanish on white."""
    solid = np.asarray(image.getchannel("A")) > 127
    return bool(0 < solid.mean() < 0.5 and np.percentile(np.asarray(image.convert("L"))[solid], 2) > 150)
