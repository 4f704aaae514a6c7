"""A second opinion: part of a picture read again, alone and at another scale."""

import math

from PIL import Image

from chalkproof.reading.ocr.transcribe import transcribe
from chalkproof.reading.pictures import crop_edges
from chalkproof.reading.regions import WHOLE
from chalkproof.reading.transcript import Transcript
from chalkproof.spec.base import Region
from chalkproof.system.cancelling import Cancel

_MARGIN = 16
_MAX_PIXELS = 12_000_000


def reread(image: Image.Image, cancel: Cancel, *, region: Region = WHOLE, scale: float = 1) -> Transcript:
    """What the region says with nothing around it. The transcript's regions are on the whole picture."""
    crop = image.crop(crop_edges(image.size, region))
    scale = min(scale, math.sqrt(_MAX_PIXELS / (crop.width * crop.height)))
    size = max(1, round(crop.width * scale)), max(1, round(crop.height * scale))
    padded = _on_its_paper(crop.convert("RGB").resize(size, Image.Resampling.LANCZOS))
    # The margin reaches past the crop, as no valid region may.
    across, down = _MARGIN / size[0], _MARGIN / size[1]
    overhang = Region.model_construct(left=-across, top=-down, right=1 + across, bottom=1 + down)
    return transcribe(padded, cancel).placed(overhang).placed(region)


def _on_its_paper(crop: Image.Image) -> Image.Image:
    """With a margin of its commonest colour, so that a tight crop does not look cut."""
    paper = tuple(max(range(256), key=band.histogram().__getitem__) for band in crop.split())
    padded = Image.new("RGB", (crop.width + 2 * _MARGIN, crop.height + 2 * _MARGIN), paper)
    padded.paste(crop, (_MARGIN, _MARGIN))
    return padded
