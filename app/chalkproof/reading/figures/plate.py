"""A figure's ink, upright and at the working size, apart from the print round it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from PIL import Image

from chalkproof.reading.figures.shapes import box_round, gap_between, is_a_stroke, middle_of
from chalkproof.reading.ocr.delimiters import bracket_shape
from chalkproof.reading.ocr.marks import Box, Mark, Pixels, around, type_size
from chalkproof.reading.ocr.orientation import upright
from chalkproof.reading.ocr.page import Page, prepare
from chalkproof.reading.transcript import enclosing
from chalkproof.spec import Region
from chalkproof.system.cancelling import Cancel

# In type sizes: no character is as long as this, and no label stands further out.
_LONGEST_CHARACTER, _LABEL_ROOM = 2.8, 12
_RIM, _THICKEST_DOT = 0.1, 0.5


@dataclass(frozen=True, eq=False)
class Plate:
    """`drawn` is the large marks, and `loose` all the others: characters, dashes, dots. `size` is the type size."""

    page: Page
    picture: int
    size: float
    drawn: list[Mark]
    loose: list[Mark]

    @cached_property
    def ink(self) -> Pixels:
        """Of a shaded patch only the rim is kept, so a filled angle is one with an arc."""
        ink = self.mask_of(self.drawn)
        depth = cv2.distanceTransform(ink, cv2.DIST_L2, 3)
        _, cores = cv2.connectedComponents((depth > _RIM * self.size).astype(np.uint8))
        ink[np.isin(cores, cores[depth > _THICKEST_DOT * self.size])] = 0
        return ink

    def mask_of(self, marks: Iterable[Mark]) -> Pixels:
        mask = np.zeros(self.page.ink.shape, np.uint8)
        for mark in marks:
            mask[mark.top : mark.bottom, mark.left : mark.right] |= mark.mask
        return mask

    def surrounds(self, box: Box) -> bool:
        return _gap(box, around(self.drawn)) < 0

    def region(self, box: Box) -> Region:
        return self.page.region(box).but(picture=self.picture)


def plate_of(image: Image.Image, figures: Sequence[Region], text: Sequence[Region], cancel: Cancel) -> Plate | None:
    """The text is taken along, since it tells the type size, the skew and which way is up."""
    window = _window(image, figures, text)
    if not (cropped := prepare(image.crop(window.edges))):
        return None
    shift = np.array([[1, 0, window.left], [0, 1, window.top], [0, 0, 1]])
    page, _ = upright(Page(cropped.ink, shift @ cropped.to_picture, image.size), cancel)
    boxes = [_on_the_page(region, page) for region in figures]
    within = [mark for mark in page.marks if any(not gap_between(box, middle_of(mark)) for box in boxes)]
    brackets = _tall_brackets(page.marks)
    within = [mark for mark in within if mark not in brackets]
    size = _label_size(within, [mark for mark in page.marks if mark not in brackets])
    long = [mark for mark in within if max(mark.width, mark.height) > _LONGEST_CHARACTER * size]
    # A bare rule that stands apart from the drawing is a blank to fill in. With a head it is a dimension line.
    broad = [mark for mark in long if min(mark.width, mark.height) > size]
    if not size or not broad:
        return None
    drawn = [mark for mark in long if _gap(mark, around(broad)) < (0 if is_a_stroke(mark) else 2 * size)]
    loose = [mark for mark in page.marks if mark not in drawn and _gap(mark, around(drawn)) < _LABEL_ROOM * size]
    return Plate(page, figures[0].picture, size, drawn, loose)


def _tall_brackets(marks: Sequence[Mark]) -> list[Mark]:
    """Those of column vectors, which come in pairs and are neither strokes nor a measure of the type."""
    usual = np.median([mark.height for mark in marks if not mark.is_flat] or [0])
    tall = [mark for mark in marks if mark.height > 2 * usual and bracket_shape(mark) in ("(", ")", "[", "]")]
    return [mark for mark in tall if sum(other.shared_height(mark) > 0.9 * mark.height for other in tall) > 1]


def _label_size(within: Sequence[Mark], marks: Sequence[Mark]) -> float:
    """Labels are often set larger or smaller than the statement, which counts only where they are few."""
    extent = max((max(mark.width, mark.height) for mark in within), default=0)
    characters = [mark for mark in marks if mark.mask.mean() < 0.7 and mark.height < extent / 3]
    labels = [mark for mark in characters if mark in within and mark.width < extent / 3 and not is_a_stroke(mark)]
    return max(type_size(labels if len(labels) > 2 else characters), 0.65 * type_size(characters))


def _gap(one: Box, other: Box) -> int:
    return -min(one.shared_width(other), one.shared_height(other))


def _window(image: Image.Image, figures: Sequence[Region], text: Sequence[Region]) -> Box:
    """Wide enough for the labels that a figure's own box leaves out."""
    drawn, whole = enclosing(figures), enclosing([*figures, *text])
    width, height = image.size
    side = max((drawn.right - drawn.left) * width, (drawn.bottom - drawn.top) * height)
    return Box(
        round(max(min(whole.left * width - 4, drawn.left * width - 0.6 * side), 0)),
        round(max(min(whole.top * height - 4, drawn.top * height - 0.25 * side), 0)),
        round(min(max(whole.right * width + 4, drawn.right * width + 0.6 * side), width)),
        round(min(max(whole.bottom * height + 4, drawn.bottom * height + 0.25 * side), height)),
    )


def _on_the_page(region: Region, page: Page) -> Box:
    width, height = page.picture_size
    corners = [(x * width, y * height, 1) for x in (region.left, region.right) for y in (region.top, region.bottom)]
    across, down, _ = np.linalg.inv(page.to_picture) @ np.array(corners).T
    return box_round(across + 1j * down)
