"""Coloured pen on black print, wiped off before the page is read."""

import math
from collections import defaultdict
from collections.abc import Iterable

import cv2
import numpy as np
from PIL import Image

from chalkproof.reading.ocr.annotations import is_tick
from chalkproof.reading.ocr.marks import Mark, Pixels, joined, marks_in, type_size, widened

_PIXELS = 1_500_000
# In 255ths of the paper's brightness: how much darker print is in every channel, and ink in one than in another.
_BLACK, _COLOURED = 105, 48
_MOST_MARKS = 8000


def without_pen(image: Image.Image) -> Image.Image:
    """The picture in grey. A colour counts as a pen's only if something in it rings, ticks or crosses the print."""
    grey = image.convert("L")
    small = image.reduce(math.ceil(math.sqrt(image.width * image.height / _PIXELS))) if image.mode == "RGB" else None
    if small is None or not (found := _pen_on(np.asarray(small))):
        return grey
    wiped, paper = (Image.fromarray(each).resize(image.size, Image.Resampling.BILINEAR) for each in found)
    grey.paste(paper, mask=wiped)
    return grey


def _pen_on(colours: Pixels) -> tuple[Pixels, Pixels] | None:
    """Where the pen is, and the shade of the paper under it."""
    if np.ptp(colours[::2, ::2], axis=2).max() < _COLOURED:
        return None
    coarse = (
        cv2.resize(colours, None, fx=1 / 6, fy=1 / 6, interpolation=cv2.INTER_AREA)
        if min(colours.shape[:2]) > 6
        else colours
    )
    paper = cv2.resize(cv2.medianBlur(widened(coarse, 2), 9), colours.shape[1::-1])
    darkness = cv2.divide(cv2.subtract(paper, colours), paper, scale=255)
    # A screen draws black print with red and blue fringes, which cancel out along a row.
    red, green, blue = cv2.split(cv2.blur(darkness, (5, 1)))
    least, most = cv2.min(cv2.min(red, green), blue), cv2.max(cv2.max(red, green), blue)
    coloured = (most - least > _COLOURED) & (least < 0.62 * most)
    black = darkness.min(axis=2) > np.where(coloured, np.uint8(1.6 * _BLACK), np.uint8(_BLACK))
    printed = marks_in(black, least_area=6)
    if not (size := type_size(printed)) or len(printed) > _MOST_MARKS:
        return None
    letters = np.array([(mark.x, mark.y) for mark in printed if 0.5 * size < mark.height < 1.6 * size]).reshape(-1, 2)
    wiped = np.zeros_like(least)
    for strokes in _by_colour(
        (mark for mark in marks_in(coloured, least_area=4) if _is_a_stroke(mark, size)), darkness
    ):
        if any(_marks_the_print(stroke, letters, size) for stroke in strokes):
            ink = joined(strokes)
            wiped[ink.top : ink.bottom, ink.left : ink.right][ink.mask] = 255
    # Colour that keeps to the print is the print's own fringe.
    if np.count_nonzero(wiped[widened(black.astype(np.uint8), 2) == 0]) <= 0.5 * np.count_nonzero(wiped):
        return None
    return widened(wiped, 2) * ~black, cv2.cvtColor(paper, cv2.COLOR_RGB2GRAY)


def _by_colour(strokes: Iterable[Mark], darkness: Pixels) -> list[list[Mark]]:
    groups = defaultdict(list)
    for stroke in strokes:
        shades = darkness[stroke.top : stroke.bottom, stroke.left : stroke.right][stroke.mask]
        groups[int(shades.mean(axis=0).argmin())].append(stroke)
    return list(groups.values())


def _is_a_stroke(mark: Mark, size: float) -> bool:
    """Neither a figure nor a block of colour."""
    is_solid = min(mark.width, mark.height) > 0.6 * size and mark.mask.mean() > 0.7
    return not is_solid and (mark.height < 4 * size or is_tick(mark))


def _marks_the_print(stroke: Mark, letters: Pixels, size: float) -> bool:
    if max(stroke.width, stroke.height) < 1.4 * size:
        return False
    # A coloured rule, frame or root sign is mostly dead straight.
    straight = np.logical_or.outer(stroke.mask.mean(axis=1) > 0.6, stroke.mask.mean(axis=0) > 0.6)
    if (stroke.mask & straight).sum() > 0.5 * stroke.mask.sum():
        return False
    xs, ys = letters.T
    top = stroke.top - (size if stroke.is_flat else 0)
    return is_tick(stroke) or bool(((stroke.left < xs) & (xs < stroke.right) & (top < ys) & (ys < stroke.bottom)).any())
