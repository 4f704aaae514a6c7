"""The one door from a picture's file to its pixels. A file is known by its content, never by its name."""

import os
from pathlib import Path

from PIL import Image

from chalkproof.reading.formats import pdf, raster
from chalkproof.reading.formats.refusals import EMPTY, TOO_LARGE, refusal
from chalkproof.spec.base import Region
from chalkproof.spec.work import Picture
from chalkproof.system.files import read_file
from chalkproof.system.limits import MAX_FILE_BYTES

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".tif", ".tiff", ".bmp", ".gif", ".heic", ".heif", ".pdf")

# An A4 page at 300 dpi, and a 12-megapixel photo, are kept whole.
MAX_DECODED_PIXELS = 12_500_000
_TRIAL_PIXELS = 100_000


def open_picture(path: Path | str) -> Picture:
    path = Path(path)
    # A name in another encoding, as from an unpacked ZIP, could not be saved as it stands.
    return picture_from_bytes(read_file(path), os.fsencode(path.name).decode(errors="replace"))


def picture_from_bytes(data: bytes, name: str) -> Picture:
    """A picture whose first page is known to decode; otherwise an InputError that names the cause."""
    if not data:
        raise refusal(EMPTY, name)
    if len(data) > MAX_FILE_BYTES:
        raise refusal(TOO_LARGE, name, limit=MAX_FILE_BYTES // 1_000_000)
    picture = Picture(name=name, data=data)
    _page(picture, _TRIAL_PIXELS)
    return picture


def has_a_signature(data: bytes) -> bool:
    return pdf.is_pdf(data) or bool(raster.SIGNATURE.match(data))


def page_count(picture: Picture) -> int:
    return pdf.page_count(picture) if pdf.is_pdf(picture.data) else raster.page_count(picture)


def decode(picture: Picture) -> Image.Image:
    """The chosen page in RGB, upright, turned and cropped as the user chose."""
    image = _page(picture, MAX_DECODED_PIXELS)
    if picture.quarter_turns:
        image = image.rotate(-90 * picture.quarter_turns, expand=True)
    return image.crop(crop_edges(image.size, picture.crop)) if picture.crop else image


def _page(picture: Picture, max_pixels: int) -> Image.Image:
    return pdf.render(picture, max_pixels) if pdf.is_pdf(picture.data) else raster.render(picture, max_pixels)


def crop_edges(size: tuple[int, int], region: Region) -> tuple[int, int, int, int]:
    width, height = size
    left, top = int(region.left * width), int(region.top * height)
    return left, top, max(round(region.right * width), left + 1), max(round(region.bottom * height), top + 1)
