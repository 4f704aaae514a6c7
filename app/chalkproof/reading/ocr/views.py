"""Showing a row's ink to the recogniser, in more than one way."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from chalkproof.reading.ocr.glyphs import Glyph, glyphs_of
from chalkproof.reading.ocr.lines import phrases_of
from chalkproof.reading.ocr.marks import Mark, Pixels, around, joined, widened
from chalkproof.reading.ocr.opinions import weighed
from chalkproof.reading.ocr.page import Page
from chalkproof.reading.ocr.recogniser import Character, recogniser
from chalkproof.system.cancelling import Cancel

# The recogniser's memory grows with a strip's length, so a long row is shown in parts of this many type sizes.
_LONGEST_STRIP = 45


class View(NamedTuple):
    """The strip's height in type sizes, how far it is widened, and the gamma that thickens or thins its strokes."""

    height: float
    stretch: float
    gamma: float


VIEWS = (View(1.75, 1.0, 0.9), View(2.1, 1.35, 1.1), View(1.5, 1.1, 0.7))


def look(page: Page, marks: Sequence[Mark], size: float, view: View, cancel: Cancel) -> list[Glyph]:
    characters = [
        character
        for part in _parts(sorted(marks, key=lambda m: m.left), size)
        for character in _read(page, part, size, view, cancel)
    ]
    return weighed(glyphs_of(marks, characters, size), page.ink, size)


def _parts(marks: list[Mark], size: float) -> list[list[Mark]]:
    if len(marks) < 8 or around(marks).width < _LONGEST_STRIP * size:
        return [marks]
    cut = max(
        range(len(marks) // 3, 2 * len(marks) // 3), key=lambda index: marks[index].left - around(marks[:index]).right
    )
    return _parts(marks[:cut], size) + _parts(marks[cut:], size)


def _read(page: Page, marks: list[Mark], size: float, view: View, cancel: Cancel) -> list[Character]:
    ink = joined(marks)
    rise = max(round((view.height * size - ink.height) / 2), round(0.06 * view.height * size), 3)
    side = round(0.4 * size) + 3
    own = np.pad(ink.mask, ((rise, rise), (side, side))).astype(np.uint8)
    window = (ink.left - side, ink.top - rise, own.shape)
    marked = _window(page.marked, *window)
    # Only other marks and their rims are hidden. Ink too faint for a mark stays: if it is read, that is a doubt.
    hidden = (widened(marked, page.grain + 1) > widened(own, page.grain + 1)) | (marked > own)
    strip = _window(page.ink, *window) * ~hidden
    kept = np.zeros(strip.shape[1], bool)
    for phrase in phrases_of(marks, 0):
        box = around(phrase)
        kept[box.left - ink.left : box.right - ink.left + 2 * side] = True
    columns = np.flatnonzero(kept)
    strip = (255 * (strip[:, columns] / 255) ** view.gamma).astype(np.uint8)
    return [
        character._replace(x=float(columns[int(character.x)] + ink.left - side))
        for character in recogniser().read(strip, view.stretch, cancel)
    ]


def _window(pixels: Pixels, left: int, top: int, shape: tuple[int, ...]) -> Pixels:
    """A part of the page, blank where it goes past the edge."""
    shift = np.array([[1, 0, -left], [0, 1, -top]], np.float32)
    return cv2.warpAffine(pixels, shift, shape[::-1], flags=cv2.INTER_NEAREST)
