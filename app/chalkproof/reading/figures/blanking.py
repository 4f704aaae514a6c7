"""The picture without its figure, so that the statement can be read with no label straying into it."""

import cv2
import numpy as np
from PIL import Image

from chalkproof.reading.figures.shapes import places_in
from chalkproof.reading.figures.trace import Tracing
from chalkproof.reading.ocr.marks import Pixels, widened
from chalkproof.spec import Region

# In type sizes.
_MARGIN = 0.25


def cover_of(tracing: Tracing) -> Pixels:
    """1 on each pixel of the picture that the figure or one of its labels takes up."""
    page = tracing.plate.page
    places = np.concatenate([places_in(tracing.plate.ink), tracing.network.points])
    cover = np.zeros_like(page.ink)
    cv2.fillConvexPoly(cover, cv2.convexHull(np.column_stack([places.real, places.imag]).astype(np.int32)), 1)
    for box in (label.box for label in tracing.labels):
        cover[box.top : box.bottom, box.left : box.right] = 1
    margin = round(_MARGIN * tracing.plate.size)
    padded = page.to_picture @ np.array([[1, 0, -margin], [0, 1, -margin], [0, 0, 1]])
    return cv2.warpAffine(widened(np.pad(cover, margin), margin), padded[:2], page.picture_size)


def is_covered(region: Region, cover: Pixels) -> bool:
    height, width = cover.shape
    rows = slice(int(region.top * height), int(region.bottom * height) + 1)
    return bool(cover[rows, int(region.left * width) : int(region.right * width) + 1].mean() > 0.7)


def blanked(image: Image.Image, cover: Pixels) -> Image.Image:
    grey = np.array(image.convert("L"))
    grey[cover > 0] = np.median(grey[cover > 0])
    return Image.fromarray(grey)
