"""A picture made ready to read: ink on nothing, level, and with its print at one size."""

import math
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from PIL import Image

from chalkproof.reading.ocr.ink import DARK, ink_of, is_spotless, resized, strokes_of, without_cards
from chalkproof.reading.ocr.marks import Box, Mark, Pixels, marks_in, type_size
from chalkproof.reading.ocr.mending import mended
from chalkproof.reading.ocr.skew import skew_of
from chalkproof.spec.base import Region

# More marks than this are texture or noise: a dense page of print has a third as many.
MOST_MARKS = 15_000
_TYPE_SIZE = 36
_MAX_PIXELS = 10_000_000
_MAX_SIDE = 30_000
_SURVEY_PIXELS = 2_500_000


@dataclass(frozen=True, eq=False)
class Page:
    """`ink` runs from 0 (paper) to 255. `to_picture` is the affine map from its pixels back to the picture's."""

    ink: Pixels
    to_picture: Pixels
    picture_size: tuple[int, int]

    @property
    def grain(self) -> float:
        """How many of the page's pixels one of the picture's spans."""
        return 1 / math.hypot(*self.to_picture[0, :2])

    @cached_property
    def is_spotless(self) -> bool:
        return is_spotless(self.ink)

    @cached_property
    def marks(self) -> list[Mark]:
        whole = Box(0, 0, self.ink.shape[1], self.ink.shape[0])
        # Grain and JPEG ringing never get dark. A hairline may not either, but it is long, or on spotless paper.
        least = 62 if self.is_spotless else 100
        marks = [
            mark
            for mark in marks_in(strokes_of(self.ink, self.grain), least_area=6)
            if self.ink[mark.within(whole)][mark.mask].max() > (60 if mark.is_flat and mark.width > 16 else least)
        ]
        return marks if len(marks) > MOST_MARKS else mended(marks, self.ink, self.grain)

    @cached_property
    def marked(self) -> Pixels:
        """1 wherever there is a mark."""
        whole = Box(0, 0, self.ink.shape[1], self.ink.shape[0])
        marked = np.zeros_like(self.ink)
        for mark in self.marks:
            marked[mark.within(whole)][mark.mask] = 1
        return marked

    def turned(self, quarter_turns: int) -> "Page":
        ink, to_picture = self.ink, self.to_picture
        for _ in range(quarter_turns):
            to_picture = to_picture @ np.array([[0, 1, 0], [-1, 0, len(ink)], [0, 0, 1]])
            ink = cv2.rotate(ink, cv2.ROTATE_90_CLOCKWISE)
        return Page(ink, to_picture, self.picture_size)

    def margins(self, box: Box) -> tuple[float, float, float, float]:
        """The picture's pixels between the box and its left, top, right and bottom edges."""
        corners = np.array([(x, y, 1) for x in (box.left, box.right) for y in (box.top, box.bottom)])
        points = (corners @ self.to_picture.T)[:, :2]
        (left, top), (right, bottom) = points.min(axis=0), self.picture_size - points.max(axis=0)
        return float(left), float(top), float(right), float(bottom)

    def region(self, box: Box) -> Region:
        left, top, right, bottom = (
            min(max(margin - 1, 0) / side, 0.999999)
            for margin, side in zip(self.margins(box), self.picture_size * 2, strict=True)
        )
        return Region(left=left, top=top, right=1 - right, bottom=1 - bottom)


def prepare(image: Image.Image) -> Page | None:
    """None for a picture with nothing on it."""
    grey = np.asarray(image if image.mode == "L" else image.convert("L"))
    grey = without_cards(resized(grey, min(1, math.sqrt(_MAX_PIXELS / grey.size))))
    survey = resized(grey, min(1, math.sqrt(_SURVEY_PIXELS / grey.size)))
    rough = ink_of(survey, min(max(survey.shape) / 8, 60))
    size = type_size(marks_in(rough > DARK)) * len(grey) / len(survey)
    if not size:
        return None
    grey = resized(grey, min(1, _TYPE_SIZE / size))
    shrink = np.diag([image.width / grey.shape[1], image.height / grey.shape[0], 1])
    size = min(size, _TYPE_SIZE)
    ink = ink_of(grey, size)
    if not (ink > DARK).any():
        return None
    return _levelled(Page(ink, shrink, image.size), size)


def _levelled(page: Page, size: float) -> Page:
    """Cropped to its ink, with the skew taken out and the print enlarged to the working size."""
    left, top, width, height = cv2.boundingRect((page.ink > 50).astype(np.uint8))
    turn = cv2.getRotationMatrix2D((0, 0), skew_of(page.ink, size), 1)[:, :2]
    corners = np.array([(x, y) for x in (left - 4, left + width + 4) for y in (top - 4, top + height + 4)]) @ turn.T
    extent = np.ptp(corners, axis=0)
    scale = min(_TYPE_SIZE / size, math.sqrt(_MAX_PIXELS / extent.prod()), _MAX_SIDE / extent.max())
    forward = np.vstack([scale * np.column_stack([turn, -corners.min(axis=0)]), (0, 0, 1)])
    # OpenCV counts from the centres of pixels, and boxes count from their corners.
    centred = forward[:2].copy()
    centred[:, 2] += forward[:2, :2].sum(axis=1) / 2 - 0.5
    ink = cv2.warpAffine(page.ink, centred, np.ceil(extent * scale).astype(int).tolist(), flags=cv2.INTER_CUBIC)
    return Page(ink, page.to_picture @ np.linalg.inv(forward), page.picture_size)
