"""The figures and tables of a photo, and the text that only labels them."""

from collections.abc import Sequence

import numpy as np

from chalkproof.reading.ocr.ink import ink_of, resized
from chalkproof.reading.ocr.marks import Box, Pixels, marks_in
from chalkproof.reading.ocr.photos.bands import Band

_SIZE = 20
_INK = 70


def figures_in(grey: Pixels, bands: Sequence[Band], size: float) -> list[Box]:
    """Large connected drawings. A table, a frame or the edge of the paper, which hold text, are none."""
    scale = min(1, _SIZE / size)
    ink = ink_of(resized(grey, scale), size * scale)
    drawn = [
        Box(*(round(edge / scale) for edge in mark.edges))
        for mark in marks_in(ink > _INK)
        if min(mark.width, mark.height) > 2.2 * size * scale
    ]
    return [box for box in drawn if not _holds_text(box, bands, size)]


def is_label(band: Band, figures: Sequence[Box], size: float) -> bool:
    """Short, and in or next to a figure."""
    for figure in figures:
        gap = -min(figure.shared_width(band.box), figure.shared_height(band.box))
        is_caption = abs(band.middle[0] - figure.x) < 0.2 * figure.width and band.length < figure.width
        longest = 12 if _is_inside(band, figure) else 4.5 if is_caption else 2.5
        if gap < 1.2 * size and band.length < longest * size:
            return True
    return False


def is_beside(band: Band, figures: Sequence[Box], size: float) -> bool:
    return any(min(figure.shared_width(band.box), figure.shared_height(band.box)) > -2 * size for figure in figures)


def _is_inside(band: Band, box: Box) -> bool:
    x, y = band.middle
    return box.left < x < box.right and box.top < y < box.bottom


def _holds_text(box: Box, bands: Sequence[Band], size: float) -> bool:
    lengths = np.array([band.length / size for band in bands if _is_inside(band, box) and band.size > 0.6 * size])
    return bool(lengths[lengths > 4.5].sum() > 11 or ((lengths > 4.5).any() and box.width > 20 * size))
