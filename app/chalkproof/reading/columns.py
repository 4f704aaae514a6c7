"""Where a page is set in two columns."""

from itertools import groupby

import cv2
import numpy as np
from PIL import Image

from chalkproof.reading.ocr.marks import Box, Pixels

_WIDTH = 500
# Half the narrowest gutter, as a share of the width.
_GUTTER = 0.008
_LEAST_ROWS = 2


def column_blocks(image: Image.Image) -> tuple[Box, Box, Box, Box] | None:
    """What is above the columns, the left one, the right one and what is below; the first and last may be empty."""
    step = image.width // _WIDTH
    if not step or image.height < 40 * step:
        return None
    grey = np.asarray(image.convert("L").reduce(step))
    ink = cv2.absdiff(grey, np.full_like(grey, np.median(grey))) > 45
    rule = cv2.morphologyEx(ink.astype(np.uint8), cv2.MORPH_OPEN, np.ones((len(ink) // 4, 1), np.uint8))
    ink &= rule == 0
    width = ink.shape[1]
    rows = _runs(np.asarray(ink.any(axis=1)))
    gutters = [_gutter(ink, rows, x) for x in range(int(0.42 * width), int(0.58 * width))]
    if not (best := max(gutters, key=lambda found: found[0], default=None)) or best[0] < _LEAST_ROWS:
        return None
    places = [x for x, found in enumerate(gutters, int(0.42 * width)) if found[0] == best[0]]
    x = min(places, key=lambda place: abs(place - width / 2))
    _, top, bottom = (step * each for each in _gutter(ink, rows, x))
    x, bottom = x * step, min(bottom, image.height)
    return (
        Box(0, 0, image.width, top),
        Box(0, top, x - step, bottom),
        Box(x + step, top, image.width, bottom),
        Box(0, bottom, image.width, image.height),
    )


def _gutter(ink: Pixels, rows: list[tuple[int, int]], x: int) -> tuple[int, int, int]:
    """The longest clear stretch down this line: how many rows flank it on both sides, its top and its bottom."""
    best, half = (0, 0, 0), round(_GUTTER * ink.shape[1])
    clear = np.array([not ink[top:bottom, x - half : x + half + 1].any() for top, bottom in rows])
    for first, end in _runs(clear):
        top = (rows[first - 1][1] + rows[first][0]) // 2 if first else 0
        bottom = (rows[end - 1][1] + rows[end][0]) // 2 if end < len(rows) else len(ink)
        flanking = min(len(_runs(np.asarray(side.any(axis=1)))) for side in (ink[top:bottom, :x], ink[top:bottom, x:]))
        best = max(best, (flanking, top, bottom))
    return best


def _runs(flags: Pixels) -> list[tuple[int, int]]:
    runs = [list(places) for flag, places in groupby(range(len(flags)), key=flags.tolist().__getitem__) if flag]
    return [(run[0], run[-1] + 1) for run in runs]
