"""What copying and sending does to a page."""

import io
from collections.abc import Callable

from PIL import Image, ImageFilter


def _shrunk(image: Image.Image) -> Image.Image:
    return image.resize((round(0.64 * image.width), round(0.64 * image.height)), Image.Resampling.LANCZOS)


def _turned(image: Image.Image) -> Image.Image:
    return image.rotate(4, Image.Resampling.BICUBIC, expand=True, fillcolor=255)


def _blurred(image: Image.Image) -> Image.Image:
    return image.filter(ImageFilter.GaussianBlur(0.9))


def _faded(image: Image.Image) -> Image.Image:
    return image.point(lambda shade: 165 + shade * 70 // 255)


def _jpeg(image: Image.Image) -> Image.Image:
    image.save(saved := io.BytesIO(), "JPEG", quality=25)
    return Image.open(saved)


WEAR: dict[str, Callable[[Image.Image], Image.Image]] = {
    "shrunk": _shrunk,
    "turned": _turned,
    "blurred": _blurred,
    "faded": _faded,
    "jpeg": _jpeg,
}
