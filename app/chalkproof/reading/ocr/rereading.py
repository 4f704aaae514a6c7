"""A second opinion: part of a picture read again, alone and at another scale."""

import math

from PIL import Image

from chalkproof.reading.ocr.transcribe import transcribe
from chalkproof.reading.transcript import TextLine, Transcript
from chalkproof.spec.base import Region
from chalkproof.system.cancelling import Cancel

WHOLE = Region(left=0, top=0, right=1, bottom=1)
_MARGIN = 16
_MAX_PIXELS = 12_000_000


def reread(image: Image.Image, cancel: Cancel, *, region: Region = WHOLE, scale: float = 1) -> Transcript:
    """What the region says with nothing around it. The transcript's regions are on the whole picture."""
    left, top = int(region.left * image.width), int(region.top * image.height)
    crop = image.crop((left, top, math.ceil(region.right * image.width), math.ceil(region.bottom * image.height)))
    scale = min(scale, math.sqrt(_MAX_PIXELS / (crop.width * crop.height)))
    size = max(1, round(crop.width * scale)), max(1, round(crop.height * scale))
    padded = _on_its_paper(crop.convert("RGB").resize(size, Image.Resampling.LANCZOS))
    seen = transcribe(padded, cancel)

    def moved(inner: Region) -> Region:
        xs = [(left + (x * padded.width - _MARGIN) / scale) / image.width for x in (inner.left, inner.right)]
        ys = [(top + (y * padded.height - _MARGIN) / scale) / image.height for y in (inner.top, inner.bottom)]
        (x0, x1), (y0, y1) = ((min(max(low, 0), 1 - 1e-6), max(min(high, 1), 1e-6)) for low, high in (xs, ys))
        return Region(left=x0, top=y0, right=x1, bottom=y1)

    lines = (
        TextLine(line.text, moved(line.region), tuple(d.but(region=d.region and moved(d.region)) for d in line.doubts))
        for line in seen.lines
    )
    return Transcript(tuple(lines), tuple(map(moved, seen.figures)))


def _on_its_paper(crop: Image.Image) -> Image.Image:
    """With a margin of its commonest colour, so that a tight crop does not look cut."""
    paper = tuple(max(range(256), key=band.histogram().__getitem__) for band in crop.split())
    padded = Image.new("RGB", (crop.width + 2 * _MARGIN, crop.height + 2 * _MARGIN), paper)
    padded.paste(crop, (_MARGIN, _MARGIN))
    return padded
