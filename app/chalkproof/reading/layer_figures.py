"""The figures on a page with a text layer: large drawings whose labels stand well clear of the text."""

import statistics
from collections.abc import Sequence
from itertools import pairwise

import cv2
import numpy as np

from chalkproof.reading.formats.pdf_letters import Letter
from chalkproof.reading.ocr.marks import Box, Pixels, around
from chalkproof.reading.text_layer import rows_of, stray_ink

# In sizes of the type.
_SMALLEST, _LABELS, _CLEAR = 4, 1.7, 1.5
_LONGEST_LABEL = 7


def drawn_figures(letters: Sequence[Letter], grey: Pixels) -> tuple[list[Box], list[Letter]]:
    """The drawings, and the letters that label them."""
    size = statistics.median(letter.size for letter in letters)
    rows, room = rows_of(letters), round(_LABELS * size)
    _, _, stats, _ = cv2.connectedComponentsWithStats(stray_ink(letters, grey).astype(np.uint8))
    drawings, labels = [], []
    for left, top, width, height, _ in stats[1:].tolist():
        if min(width, height) < _SMALLEST * size:
            continue
        reach = Box(left - room, top - room, left + width + room, top + height + room)
        near = [[letter for letter in row if _holds(reach, letter.box)] for row in rows]
        if all(_are_labels(some, row, size) for some, row in zip(near, rows, strict=True) if some):
            drawings.append(Box(left, top, left + width, top + height))
            labels += [letter for some in near for letter in some]
    return drawings, labels


def _holds(outer: Box, box: Box) -> bool:
    return outer.left < box.x < outer.right and outer.top < box.y < outer.bottom


def _are_labels(some: Sequence[Letter], row: Sequence[Letter], size: float) -> bool:
    """Whether these letters of a row come in short runs, with a wide gap between them and the rest of it."""
    gaps = [index for index, (a, b) in enumerate(pairwise(some), 1) if b.box.left - a.box.right > size]
    if any(end - start > _LONGEST_LABEL for start, end in pairwise([0, *gaps, len(some)])):
        return False
    box = around(letter.box for letter in some)
    return all(letter.box.shared_width(box) < -_CLEAR * size for letter in row if letter not in some)
