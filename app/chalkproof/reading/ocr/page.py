"""A picture made ready to read: ink on nothing, level, and with its print at one size."""

import math
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from PIL import Image

from chalkproof.reading.ocr.marks import Box, Mark, Pixels, marks_in, type_size, widened
from chalkproof.spec.base import Region

_TYPE_SIZE = 36
_MAX_PIXELS = 10_000_000
_MAX_SIDE = 30_000
_SURVEY_PIXELS = 2_500_000
_LEAST_CONTRAST = 22
_RIDGE = 5
_FAINTEST = 45
_MAX_SKEW_DEGREES = 15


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
    def marks(self) -> list[Mark]:
        whole = Box(0, 0, self.ink.shape[1], self.ink.shape[0])
        # Grain and JPEG ringing never get dark. A hairline may not either, but it is long.
        return [
            mark
            for mark in marks_in(_strokes(self.ink, self.grain), least_area=6)
            if self.ink[mark.within(whole)][mark.mask].max() > (60 if mark.is_flat and mark.width > 16 else 100)
        ]

    @cached_property
    def faint_ink(self) -> Pixels:
        """The ink that is in no mark, nor in the grey rim of one."""
        whole = Box(0, 0, self.ink.shape[1], self.ink.shape[0])
        claimed = np.zeros_like(self.ink)
        for mark in self.marks:
            claimed[mark.within(whole)][mark.mask] = 255
        return cv2.subtract(self.ink, widened(claimed, self.grain + 1))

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
    grey = np.asarray(image.convert("L"))
    survey = _resized(grey, min(1, math.sqrt(_SURVEY_PIXELS / grey.size)))
    rough = _ink(survey, min(max(survey.shape) / 8, 60))
    size = type_size(marks_in(rough > 110)) * len(grey) / len(survey)
    if not size:
        return None
    grey = _resized(grey, min(1, _TYPE_SIZE / size))
    shrink = np.diag([image.width / grey.shape[1], image.height / grey.shape[0], 1])
    size = min(size, _TYPE_SIZE)
    ink = _ink(grey, size)
    if not (ink > 110).any():
        return None
    return _levelled(Page(ink, shrink, image.size), size)


def _resized(pixels: Pixels, scale: float) -> Pixels:
    height, width = (max(1, round(side * scale)) for side in pixels.shape)
    return cv2.resize(pixels, (width, height), interpolation=cv2.INTER_AREA)


def _ink(grey: Pixels, size: float) -> Pixels:
    """How far each pixel is from the paper around it, be that light, dark, coloured or in shadow."""
    coarse = _resized(grey, min(1, 12 / size))
    padded = cv2.copyMakeBorder(coarse, 24, 24, 24, 24, cv2.BORDER_REFLECT)
    paper = cv2.resize(cv2.medianBlur(padded, 41)[24:-24, 24:-24], grey.shape[::-1])
    darker, lighter = cv2.subtract(paper, grey), cv2.subtract(grey, paper)
    # Print is on the side of the paper that strays further from it; the other side is glare and ringing.
    dark_print = widened(darker, 1.5 * size) >= widened(lighter, 1.5 * size)
    if max(int(darker.max()), int(lighter.max())) < _LEAST_CONTRAST:
        return np.zeros_like(grey)
    ink = np.where(
        dark_print,
        cv2.divide(darker, np.maximum(paper, 70), scale=255),
        cv2.divide(lighter, np.maximum(255 - paper, 180), scale=255),
    )
    threshold, _ = cv2.threshold(ink, 0, 255, cv2.THRESH_OTSU)
    strongest = np.percentile(ink[ink >= max(threshold, 1)], 90) if ink.any() else 255
    full = np.maximum(widened(ink, 1.5 * size), int(max(0.6 * strongest, _LEAST_CONTRAST)))
    return cv2.divide(ink, full, scale=255)


def _strokes(ink: Pixels, grain: float) -> Pixels:
    # A threshold that follows the nearest stroke parts letters that nearly touch.
    solid = (ink > widened(ink, 0.8 * grain) // 2) & (ink > _FAINTEST)
    # A hairline beside a thick stroke falls short of it, but is darker than what lies around it.
    ridge = cv2.subtract(ink, cv2.GaussianBlur(ink, (0, 0), max(grain, 1.5))) > _RIDGE
    hairlines = widened(ink * (ridge & ~solid & (ink > _FAINTEST)), 0.7 * grain)
    strokes: Pixels = solid | ((ridge | ((hairlines > 0) & (ink >= hairlines))) & (ink > _FAINTEST))
    return strokes


def _levelled(page: Page, size: float) -> Page:
    """Cropped to its ink, with the skew taken out and the print enlarged to the working size."""
    left, top, width, height = cv2.boundingRect((page.ink > 50).astype(np.uint8))
    turn = cv2.getRotationMatrix2D((0, 0), _skew(page.ink, size), 1)[:, :2]
    corners = np.array([(x, y) for x in (left - 4, left + width + 4) for y in (top - 4, top + height + 4)]) @ turn.T
    extent = np.ptp(corners, axis=0)
    scale = min(_TYPE_SIZE / size, math.sqrt(_MAX_PIXELS / extent.prod()), _MAX_SIDE / extent.max())
    forward = np.vstack([scale * np.column_stack([turn, -corners.min(axis=0)]), (0, 0, 1)])
    # OpenCV counts from the centres of pixels, and boxes count from their corners.
    centred = forward[:2].copy()
    centred[:, 2] += forward[:2, :2].sum(axis=1) / 2 - 0.5
    ink = cv2.warpAffine(page.ink, centred, np.ceil(extent * scale).astype(int).tolist(), flags=cv2.INTER_CUBIC)
    return Page(ink, page.to_picture @ np.linalg.inv(forward), page.picture_size)


def _skew(ink: Pixels, size: float) -> float:
    """The angle, in degrees, at which the ink falls into the sharpest rows or, if it is sideways, columns."""
    points = np.argwhere(ink > 110)
    points = points[:: 1 + len(points) // 30_000]
    weights = ink[points[:, 0], points[:, 1]]
    # Without the jitter the pixel grid itself would favour an angle of 0.
    ys, xs = (points + np.random.default_rng(0).random(points.shape)).T / size
    _, gain, angle = max(_sharpest(along, across, weights) for along, across in ((xs, ys), (ys, -xs)))
    # Spotless paper is most likely a screenshot's, which is level already.
    spotless = np.count_nonzero(ink) < 6 * np.count_nonzero(ink > 110) and (ink == 0).mean() > 0.6
    return angle if gain > (1.3 if spotless and np.ptp(xs) + np.ptp(ys) < 30 else 1.1) else 0.0


def _sharpest(along: Pixels, across: Pixels, weights: Pixels) -> tuple[float, float, float]:
    """The best sharpness, its gain over no turn at all, and its angle. Lengths are in type sizes."""

    def sharpness(degrees: float, slab: float) -> float:
        rows = (across * math.cos(math.radians(degrees)) - along * math.sin(math.radians(degrees))) * 24
        rows = (rows - rows.min()).astype(int)
        profile = np.bincount(rows + (along // slab).astype(int) * (rows.max() + 6), weights)
        return float(np.square(np.convolve(profile, (1, 2, 1, -1, -2, -1))).sum())

    # Short slabs first: over a whole line, a tilt that brings a numerator level with a word can look sharp too.
    rough = {angle: sharpness(angle, 4) for angle in range(-_MAX_SKEW_DEGREES, _MAX_SKEW_DEGREES + 1)}
    start = max(rough, key=rough.__getitem__)
    fine = {start + step / 8: sharpness(start + step / 8, math.inf) for step in range(-16, 17)}
    best = max(fine, key=fine.__getitem__)
    return fine[best], fine[best] / sharpness(0, math.inf), best if np.ptp(along) > 4 else 0.0
