"""Where a page is set in columns, even if it was scanned askew or photographed at a slant."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

from chalkproof.reading.ocr.ink import resized
from chalkproof.reading.ocr.marks import Box, Pixels
from chalkproof.reading.ocr.skew import skew_of

# The page is surveyed at this width, and the lengths below are in its pixels.
_WIDTH = 700
_TYPE_SIZE = 8
_NARROWEST_GUTTER, _WIDEST_GUTTER = 10, 50
_LEAST_ROWS = 2
_CONTRAST = 22
_SLANTS = (0, -1.2, 1.2, -2.4, 2.4)
_FAR = 10 * _WIDTH


@dataclass(frozen=True, eq=False)
class Block:
    """A part of a picture: the `bounds` on the levelled survey, to which `to_survey` maps the picture's pixels."""

    bounds: Box
    to_survey: Pixels
    sheet: Pixels | None
    """The outline of the paper on the picture, where a desk shows round it."""

    def holds(self, x: float, y: float) -> bool:
        across, down = self.to_survey @ (x, y, 1)
        return bool(self.bounds.left <= across < self.bounds.right and self.bounds.top <= down < self.bounds.bottom)

    def cut_from(self, image: Image.Image) -> tuple[Box, Image.Image] | None:
        """Its place and its pixels, with what a slanting edge lets in from other blocks or the desk turned to paper."""
        left, top, right, bottom = self.bounds.edges
        corners = np.array([(left, top, 1), (right, top, 1), (right, bottom, 1), (left, bottom, 1)])
        outline = np.rint(corners @ cv2.invertAffineTransform(self.to_survey).T).astype(np.int32)
        inside = cv2.fillConvexPoly(np.zeros(image.size[::-1], np.uint8), outline, 1)
        if self.sheet is not None:
            inside = cv2.bitwise_and(inside, cv2.fillConvexPoly(np.zeros_like(inside), self.sheet, 1))
        x, y, width, height = cv2.boundingRect(inside)
        if min(width, height) * self.to_survey[0, 0] < _TYPE_SIZE:
            return None
        box = Box(x, y, x + width, y + height)
        pixels, outside = np.array(image.crop(box.edges)), inside[y : y + height, x : x + width] == 0
        if outside.any():
            pixels[outside] = _paper_of(pixels, outside)[outside]
        return box, Image.fromarray(pixels)


def _paper_of(pixels: Pixels, outside: Pixels) -> Pixels:
    """The shade of the paper without its print, carried on over what is outside."""
    coarse = cv2.medianBlur(np.ascontiguousarray(pixels[::16, ::16]), 5)
    unknown = cv2.dilate(outside[::16, ::16].astype(np.uint8), np.ones((3, 3), np.uint8))
    return cv2.resize(cv2.inpaint(coarse, unknown, 2, cv2.INPAINT_NS), outside.shape[::-1])


class Columns(NamedTuple):
    """In reading order."""

    above: Block
    left: Block
    right: Block
    below: Block


class _Gutter(NamedTuple):
    rows: int
    """How many rows of print flank it on its emptier side."""
    x: int
    top: int
    bottom: int


def columns_of(image: Image.Image) -> Columns | None:
    if image.width < 0.7 * _WIDTH or image.height < 0.08 * image.width or image.height > 4 * image.width:
        return None
    scale = _WIDTH / image.width
    grey = resized(np.asarray(image.convert("L")), scale)
    paper = cv2.medianBlur(grey, 15)
    ink = 255 * (cv2.absdiff(grey, paper) > _CONTRAST).astype(np.uint8)
    skew = skew_of(ink, _TYPE_SIZE)
    found = []
    for slant in _SLANTS if skew else _SLANTS[:1]:
        levelling = _levelling(ink, skew, slant)
        if gutter := _best_gutter(_without_rules(cv2.warpAffine(ink, levelling, ink.shape[::-1]) > 100)):
            found.append((gutter, levelling * (scale, scale, 1)))
    if not found:
        return None
    (_, x, top, bottom), to_survey = max(found, key=lambda pair: pair[0].rows)
    top, bottom = top or -_FAR, bottom if bottom < len(ink) else _FAR
    bounds = (
        Box(-_FAR, -_FAR, _FAR, top),
        Box(-_FAR, top, x - 2, bottom),
        Box(x + 2, top, _FAR, bottom),
        Box(-_FAR, bottom, _FAR, _FAR),
    )
    sheet = _sheet(paper, ink, scale)
    return Columns(*(Block(each, to_survey, sheet) for each in bounds))


def _sheet(paper: Pixels, ink: Pixels, scale: float) -> Pixels | None:
    """The evenly shaded patch that holds the print. A hard shadow would cut through the print, so gives none."""
    is_even = cv2.morphologyEx(paper, cv2.MORPH_GRADIENT, np.ones((7, 7), np.uint8)) < _CONTRAST / 2
    _, labels = cv2.connectedComponents(is_even.astype(np.uint8), connectivity=4)
    patch = labels == np.bincount(labels[ink > 0]).argmax()
    hull = cv2.convexHull(np.argwhere(patch)[:, ::-1].astype(np.int32))
    inside = cv2.fillConvexPoly(np.zeros_like(ink), hull, 1) > 0
    holds_the_print = np.count_nonzero(ink[~inside]) < 0.01 * np.count_nonzero(ink)
    return np.rint(hull / scale).astype(np.int32) if holds_the_print and inside.mean() < 0.95 else None


def _levelling(ink: Pixels, skew: float, slant: float) -> Pixels:
    """Level the lines, then stand the gutter upright: in perspective the two are not at right angles."""
    middle = len(ink) / 2
    turn = np.vstack([cv2.getRotationMatrix2D((_WIDTH / 2, middle), skew, 1), (0, 0, 1)])
    shear = math.tan(math.radians(slant))
    return np.asarray(np.array([(1, shear, -shear * middle), (0, 1, 0)]) @ turn)


def _without_rules(ink: Pixels) -> Pixels:
    """A rule between the columns, or a frame or the paper's edge round them."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(ink.astype(np.uint8))
    widths, heights = stats[:, cv2.CC_STAT_WIDTH], stats[:, cv2.CC_STAT_HEIGHT]
    is_rule = (heights > 8 * _TYPE_SIZE) & (widths < 0.08 * heights)
    is_frame = (heights > 0.6 * len(ink)) & (widths > 0.6 * _WIDTH)
    return np.asarray(ink & ~(is_rule | is_frame)[labels.astype(np.intp)])


def _best_gutter(ink: Pixels) -> _Gutter | None:
    # A space in large type is as wide as a gutter in small.
    heights = [bottom - top for top, bottom in runs_in(ink[:, : _WIDTH // 4].any(axis=1))] or [0]
    narrowest = int(np.clip(np.median(heights), _NARROWEST_GUTTER, _WIDEST_GUTTER / 2))
    blocked = cv2.dilate(ink.astype(np.uint8), np.ones((1, narrowest | 1), np.uint8))
    before = np.cumsum(ink, axis=1, dtype=np.int16)
    # Neighbouring places mostly share a clear stretch, so each stretch is tried once, at its last place.
    stretches = {
        (top, bottom): x
        for x in range(round(0.3 * _WIDTH), round(0.7 * _WIDTH), 2)
        for top, bottom in runs_in(blocked[:, x] == 0)
        if bottom - top > 3 * _TYPE_SIZE
    }
    gutters = [
        _Gutter(_flanking(before[top:bottom], x, 4 * narrowest), x, top, bottom)
        for (top, bottom), x in stretches.items()
    ]
    best = max(gutters, key=lambda each: (each.rows, each.bottom - each.top), default=None)
    if not best or best.rows < _LEAST_ROWS:
        return None
    best = _on_blank_rows(best, ink)
    # Lines are ragged on the right, so a wide gap is cut near the column that begins after it.
    start, end = next(run for run in runs_in(~ink[best.top : best.bottom].any(axis=0)) if run[0] <= best.x < run[1])
    x = max((start + end) // 2, end - _WIDEST_GUTTER // 2)
    return best._replace(x=x) if x < 0.72 * _WIDTH else None


def _flanking(before: Pixels, x: int, tallest: int) -> int:
    """Only whole rows count, and on the right only those that begin nearby. `before` sums each row's ink so far."""
    sides = runs_in(before[:, x] > 0), runs_in(before[:, x + _WIDEST_GUTTER] > before[:, x])
    return min(
        sum(top > 0 and bottom < len(before) and 3 < bottom - top < tallest for top, bottom in rows) for rows in sides
    )


def _on_blank_rows(gutter: _Gutter, ink: Pixels) -> _Gutter:
    """With its ends in the first gaps between lines, so that a title keeps its descenders."""
    gaps = [(start + end) // 2 for start, end in runs_in(~ink[gutter.top : gutter.bottom].any(axis=1))]
    if len(gaps) < 2:
        return gutter
    top = gutter.top + min(gaps[0], 2 * _TYPE_SIZE) if gutter.top else 0
    bottom = max(gutter.top + gaps[-1], gutter.bottom - 2 * _TYPE_SIZE) if gutter.bottom < len(ink) else len(ink)
    return gutter._replace(top=top, bottom=bottom)


def runs_in(flags: ArrayLike) -> list[tuple[int, int]]:
    padded = np.concatenate(([False], np.asarray(flags), [False]))
    edges = np.flatnonzero(padded[1:] != padded[:-1]).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))
