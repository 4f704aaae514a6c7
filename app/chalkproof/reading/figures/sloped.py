"""Labels that run along a slanting or upright line."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from chalkproof.reading.figures.labels import Label
from chalkproof.reading.figures.lettering import read_label
from chalkproof.reading.figures.plate import Plate
from chalkproof.reading.figures.shapes import Line, axis_of, middle_of, places_of
from chalkproof.reading.ocr.layout import with_structures
from chalkproof.reading.ocr.marks import Mark, around, widened
from chalkproof.reading.ocr.page import Page
from chalkproof.system.cancelling import Cancel

# In degrees. The recogniser reads a gentler slope as it stands.
_LEAST_SLOPE = 12


def with_sloped(labels: list[Label], lines: Sequence[Line], plate: Plate, cancel: Cancel) -> list[Label]:
    """Print that came apart or could not be read level, read again along the line that it lies beside."""
    for line in lines:
        slope = math.degrees(cmath.phase(line.direction**2) / 2)
        # An upright label reads from the bottom up.
        slope -= 180 * (slope > 85)
        for side in (1, -1) if abs(slope) > _LEAST_SLOPE else ():
            pieces = [label for label in labels if _is_beside(label, line, side, plate.size)]
            is_troubled = pieces[1:] or any(not label.is_sure or label.kind in ("unread", "words") for label in pieces)
            marks = [m for m in plate.loose if any(_is_within(m, label) for label in pieces)] if is_troubled else []
            if _run_along(marks, line, plate.size) and (whole := _read_turned(marks, slope, plate, cancel)):
                labels = [whole, *(label for label in labels if label not in pieces)]
    return labels


def _is_beside(label: Label, line: Line, side: int, size: float) -> bool:
    local = line.local(middle_of(label.box))
    return 0 < side * local.imag < 1.6 * size and 0.2 < local.real / line.length < 0.8


def _is_within(mark: Mark, label: Label) -> bool:
    return mark.shared_width(label.box) == mark.width and mark.shared_height(label.box) == mark.height


def _run_along(marks: Sequence[Mark], line: Line, size: float) -> bool:
    if len(marks) < 2:
        return False
    places = np.concatenate([places_of(mark) for mark in marks])
    is_parallel = abs((axis_of(places).direction / line.direction).imag) < 0.3
    return is_parallel and np.diff(np.sort(line.locals(places).real)).max() < 0.8 * size


def _read_turned(marks: Sequence[Mark], slope: float, plate: Plate, cancel: Cancel) -> Label | None:
    box = around(marks)
    side = round(math.hypot(box.width, box.height) + plate.size)
    turn = cv2.getRotationMatrix2D((box.x, box.y), slope, 1)
    turn = turn + np.array([[0, 0, side / 2 - box.x], [0, 0, side / 2 - box.y]])
    ink = cv2.warpAffine(plate.page.ink * widened(plate.mask_of(marks), 2), turn, (side, side), flags=cv2.INTER_CUBIC)
    page = Page(ink, plate.page.to_picture, plate.page.picture_size)
    items = with_structures(page.marks, plate.size, cancel)
    label = read_label(items, page, plate.size, cancel) if items else None
    return replace(label, box=box) if label and label.is_sure and label.kind in ("amount", "equation") else None
