"""One line of a photo, cut out along its bends and laid straight."""

from dataclasses import dataclass

import cv2
import numpy as np

from chalkproof.reading.ocr.ink import ink_of
from chalkproof.reading.ocr.marks import Pixels
from chalkproof.reading.ocr.page import Page
from chalkproof.reading.ocr.photos.bands import Band

# In a strip, characters are SIZE high and centred on AXIS, with room above and below for a fraction.
SIZE = 40
AXIS = 76
_BEFORE, _AFTER = 1.6, 7.0
_MAX_WIDTH = 16_000


@dataclass(frozen=True, eq=False)
class Strip:
    """The text runs from `start` to `end`. Past that there is room for a blank, which the detector does not see."""

    grey: Pixels
    page: Page
    start: int
    end: int
    size_on_photo: float

    def shade(self, height: float) -> Pixels:
        """The text as ink, this many sizes high, with its soft edges kept: blurred print has little else."""
        half = round(height * SIZE / 2)
        grey = self.grey[AXIS - half : AXIS + half, self.start : self.end]
        if np.mean(grey) > np.median(grey):
            grey = 255 - grey
        paper = cv2.blur(cv2.dilate(grey, np.ones((SIZE, SIZE), np.uint8)), (SIZE, SIZE))
        ink = 1 - grey / np.maximum(paper, 1)
        low, high = np.percentile(ink, (30, 99.5))
        return np.asarray(np.clip((ink - low) / max(high - low, 0.05) * 230, 0, 255), np.uint8)


def strip_of(photo: Page, band: Band) -> Strip:
    """`photo.ink` holds the photo's own shades of grey."""
    rough = _cut(photo, band, band.size, 0)
    rows = rough.page.ink[:, rough.start : rough.end].mean(axis=1)
    fullest = rows[AXIS - SIZE // 3 : AXIS + SIZE // 3].max()
    # The lower share takes in the ascenders of English; the higher parts blurred lines that run together.
    for share in (0.12, 0.3) if band.length > 4 * band.size else ():
        filled = rows > share * fullest
        filled[AXIS - SIZE // 6 : AXIS + SIZE // 6] = True
        above, below = int(filled[AXIS::-1].argmin()), int(filled[AXIS:].argmin())
        if above and below and 0.45 * SIZE < above + below < 1.4 * SIZE:
            return _cut(photo, band, band.size * (above + below) / SIZE, (below - above) / 2 * band.size / SIZE)
    return rough


def _cut(photo: Page, band: Band, size: float, drop: float) -> Strip:
    step = max(size / SIZE, band.length / _MAX_WIDTH)
    xs = np.arange(band.left - _BEFORE * size, band.right + _AFTER * size, step)
    ys, turns = band.y_at(xs) + drop, np.arctan(band.slope_at(xs))
    offsets = np.arange(-AXIS, AXIS)[:, None] * step
    columns, rows = xs - offsets * np.sin(turns) - 0.5, ys + offsets * np.cos(turns) - 0.5
    grey = cv2.remap(
        photo.ink, columns.astype(np.float32), rows.astype(np.float32), cv2.INTER_CUBIC, None, cv2.BORDER_REPLICATE
    )
    beyond = (columns < -1) | (rows < -1) | (columns > photo.ink.shape[1]) | (rows > len(photo.ink))
    if not beyond.all():
        grey[beyond] = np.median(grey[~beyond])
    start = round((_BEFORE - 0.55) * SIZE)
    end = min(round(band.length / step + (_BEFORE + 0.55) * SIZE), len(xs) - 1)
    # Regions need not follow the bends, so the chord maps the strip back to the photo.
    rise = (ys[end] - ys[start]) / (end - start)
    chord = np.array([[step, 0, xs[0]], [rise, step, ys[start] - start * rise - AXIS * step], [0, 0, 1]])
    return Strip(grey, Page(ink_of(grey, SIZE), photo.to_picture @ chord, photo.picture_size), start, end, size)
