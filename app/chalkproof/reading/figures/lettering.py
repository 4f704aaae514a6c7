"""Finds and reads the print on and round a figure."""

import itertools
import re
from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from chalkproof.reading.figures.labels import UNIT, Label, label_of
from chalkproof.reading.figures.phrases import WIDE_SPACE, follow, phrases_in
from chalkproof.reading.figures.plate import Plate
from chalkproof.reading.figures.shapes import box_round, places_in
from chalkproof.reading.ocr.latex import formula
from chalkproof.reading.ocr.layout import with_structures
from chalkproof.reading.ocr.marks import Box, Mark, Pixels, around, marks_in
from chalkproof.reading.ocr.page import Page
from chalkproof.reading.ocr.recogniser import recogniser
from chalkproof.reading.ocr.rows import RowReader
from chalkproof.system.cancelling import Cancel

# In type sizes.
_REACH, _LONGEST, _SPECK = 1.7, 16, 0.22
_MOST_LABELS = 60
_SURE_AT_A_GLANCE = 0.6


def labels_on(plate: Plate, marks: Sequence[Mark], drawing: Pixels, cancel: Cancel) -> list[Label]:
    """Those in or by the drawing. Sentences that merely pass near it are left out."""
    size, inside = plate.size, box_round(places_in(drawing))
    clearance = cv2.distanceTransform(1 - drawing, cv2.DIST_L2, 3)

    def is_inside(box: Box) -> bool:
        return inside.left < box.x < inside.right and inside.top < box.y < inside.bottom

    def is_near(box: Box) -> bool:
        gap = clearance[box.top : box.bottom, box.left : box.right].min(initial=np.inf)
        return bool(is_inside(box) or (gap < _REACH * size and box.width < _LONGEST * size))

    phrases = {around(items): items for items in phrases_in(with_structures(marks, size, cancel), drawing, size)}
    near = [box for box in phrases if is_near(box) and max(box.width, box.height) > _SPECK * size]
    # The number before a unit, or the unit after a number, may stand further out.
    short = [box for box in phrases if box not in near and box.width < 3 * size and box.height > size / 2]
    near += [box for box in short if any(follow(box, other, 1.2 * size) for other in near)]
    if len(near) > _MOST_LABELS:
        return [Label(inside, "", "unread")]
    labels = _with_units([read_label(phrases[box], plate.page, size, cancel) for box in near], size)
    prose = [box for box, items in phrases.items() if box not in near and len(items) > 2]
    prose += [label.box for label in labels if label.kind == "words" and not is_inside(label.box)]
    return [each for each in labels if not any(follow(each.box, box, 1.2 * size) for box in prose)]


def read_label(items: Sequence[Box], page: Page, size: float, cancel: Cancel) -> Label:
    """Arrows and degree signs are known by their places, which is surer in so short a row than the recogniser."""
    arrow = next((item for item in items if _is_an_arrow_over(item, items, size)), None)
    ring = last if _is_a_degree_sign(last := max(items, key=lambda item: item.right), items, size) else None
    row = [item for item in items if item not in (arrow, ring)]
    tokens = RowReader(page, cancel).read(row, size, nested=True)
    text, is_sure = formula(tokens), not any(token.doubts for token in tokens)
    is_nonsense = label_of(around(row), text).kind == "unread"
    if (is_nonsense or not is_sure) and (whole := _at_a_glance(around(row), page, cancel)):
        if _bears_out(whole, text) or (is_nonsense and _is_a_length_with(whole, text)):
            text, is_sure = whole, True
        elif not is_nonsense and _digits(whole) != _digits(text):
            return Label(around(items), text, "unread", is_sure=False)
    if arrow or ring:
        text = re.sub("^[CKPSUVWXYZ]", lambda letter: letter[0].lower(), text)
        text = re.sub("^[a-z]", r"\\vec{\g<0>}", text) if arrow else text + r"^\circ"
    label = label_of(around(items), text, is_sure=is_sure)
    return replace(label, kind="unread") if label.kind == "name" and label.box.height < 0.55 * size else label


def _at_a_glance(box: Box, page: Page, cancel: Cancel) -> str:
    """The recogniser's own reading, which does not mind letters that touch. Empty unless it is sure of them all."""
    strip = np.pad(page.ink[box.top : box.bottom, box.left : box.right], box.height // 4 + 1)
    characters = recogniser().read(strip, 1.2, cancel)
    is_sure = all(each.scores[each.text] > _SURE_AT_A_GLANCE and not each.raised for each in characters)
    return "".join(each.text for each in characters) if is_sure else ""


def _bears_out(whole: str, text: str) -> bool:
    """Whether it has the same coordinates, and only settles a letter or a bracket."""
    one, other = (re.sub(r"[A-Za-z()? ]", "", each) for each in (whole, text))
    return one == other and len(whole) >= len(text.replace(" ", "")) and "?" in text and "," in text


def _is_a_length_with(whole: str, text: str) -> bool:
    """Whether it has the same number, and only makes sense of the unit."""
    return bool(
        (found := re.fullmatch(rf"([\d.]+){UNIT}", whole)) and re.fullmatch(rf"{re.escape(found[1])}[^\d.]+", text)
    )


def _digits(text: str) -> list[str]:
    """In no order, since the two readers take a fraction differently."""
    return sorted(re.findall(r"\d", text))


def _is_a_degree_sign(last: Box, items: Sequence[Box], size: float) -> bool:
    if len(items) < 2 or not isinstance(last, Mark) or not 0.75 < last.width / last.height < 1.3:
        return False
    rest = around(item for item in items if item is not last)
    has_a_hole = len(marks_in(~np.pad(last.mask, 1))) == 2
    # Blur fills the ring in.
    return (
        (has_a_hole or bool(last.mask.mean() > 0.68))
        and last.height < 0.62 * size
        and last.bottom < rest.bottom - 0.3 * size
    )


def _is_an_arrow_over(item: Box, items: Sequence[Box], size: float) -> bool:
    is_arrow_like = isinstance(item, Mark) and 1.3 * item.height < item.width and item.left < around(items).left + size
    below = [other for other in items if other.shared_width(item) > 0 and other.top >= item.bottom - 1]
    return is_arrow_like and any(other.height > 0.45 * size for other in below)


def _with_units(labels: list[Label], size: float) -> list[Label]:
    """A unit may stand a wide space after its number."""
    for number, unit in itertools.permutations(labels, 2):
        is_next = number.box.x < unit.box.x and follow(number.box, unit.box, WIDE_SPACE * size)
        if is_next and number.kind == "amount" and re.fullmatch(UNIT, unit.text):
            whole = label_of(around((number.box, unit.box)), number.text + unit.text, is_sure=number.is_sure)
            return _with_units([whole, *(label for label in labels if label not in (number, unit))], size)
    return labels
