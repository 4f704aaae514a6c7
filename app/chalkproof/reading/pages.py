"""One page's lines: from a PDF's text layer where that is sound and by OCR where not, column by column."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from PIL import Image

from chalkproof.reading.columns import Block, columns_of
from chalkproof.reading.formats import pdf
from chalkproof.reading.formats.pdf_letters import Letter, letters_of
from chalkproof.reading.layer_figures import drawn_figures
from chalkproof.reading.ocr.marks import Box
from chalkproof.reading.ocr.transcribe import transcribe
from chalkproof.reading.page_figures import with_whole_figures
from chalkproof.reading.pictures import crop_edges, decode
from chalkproof.reading.regions import WHOLE, clipped
from chalkproof.reading.statements.cleaning import clean
from chalkproof.reading.statements.items import number_at_start, starts_with_a_label
from chalkproof.reading.text_layer import erased, sound_lines
from chalkproof.reading.transcript import TextLine, Transcript, joined
from chalkproof.spec import Picture, Region
from chalkproof.system.cancelling import Cancel

# Twice is enough for the four columns of a double page.
_MOST_SPLITS = 2
_BLANK = 16
_WORD = re.compile(r"[a-z]{2,}|[\u3400-\u9fff]{2}")


def read_page(picture: Picture, cancel: Cancel) -> Transcript:
    cancel.check()
    image = decode(picture.but(crop=None))
    has_letters = pdf.is_pdf(picture.data) and not picture.quarter_turns
    page = _Print(image, letters_of(picture, image.size) if has_letters else [])
    return _in_columns(page.cropped(picture.crop) if picture.crop else page, _MOST_SPLITS, cancel)


@dataclass(frozen=True)
class _Print:
    """A page or a part of one: its pixels, the letters of its text layer, and its place on what it was cut from."""

    image: Image.Image
    letters: Sequence[Letter]
    place: Region = WHOLE

    def cropped(self, region: Region) -> Self:
        box = Box(*crop_edges(self.image.size, region))
        inside = [each for each in self.letters if box.left <= each.box.x < box.right]
        inside = [each for each in inside if box.top <= each.box.y < box.bottom]
        return self._part(box, self.image.crop(box.edges), inside)

    def block(self, block: Block) -> Self | None:
        cut = block.cut_from(self.image)
        return cut and self._part(*cut, [each for each in self.letters if block.holds(each.box.x, each.box.y)])

    def region(self, box: Box) -> Region:
        width, height = self.image.size
        return clipped(box.left / width, box.top / height, box.right / width, box.bottom / height) or WHOLE

    def _part(self, box: Box, image: Image.Image, letters: Sequence[Letter]) -> Self:
        return type(self)(image, [letter.moved(-box.left, -box.top) for letter in letters], self.region(box))


def _in_columns(page: _Print, splits: int, cancel: Cancel) -> Transcript:
    def read(part: _Print | None, further: int) -> list[Transcript]:
        return [_in_columns(part, further, cancel).placed(part.place)] if part else []

    if splits and (columns := columns_of(page.image)):
        # Only a double page has columns within its columns.
        within = splits - 1 if page.image.width > page.image.height else 0
        if (right := read(page.block(columns.right), within)) and _is_a_column(right[0]):
            above, below = (read(page.block(band), splits - 1) for band in (columns.above, columns.below))
            return joined([*above, *read(page.block(columns.left), within), *right, *below])
    return with_whole_figures(_lines_of(page, cancel), page.image, cancel)


def _is_a_column(block: Transcript) -> bool:
    """Options, tables and figures also leave a gutter, but only a column has problems or sentences of its own."""
    texts = [clean(f"{line.text} …") for line in block.lines]
    sentences = [text for text in texts if len(_WORD.findall(text)) > 5 and not starts_with_a_label(text)]
    return any(map(number_at_start, texts)) or len(sentences) > 1


def _lines_of(part: _Print, cancel: Cancel) -> Transcript:
    grey = np.asarray(part.image.convert("L"))
    if not part.letters:
        return transcribe(part.image, cancel) if np.ptp(grey) > _BLANK else Transcript()
    drawings, labels = drawn_figures(part.letters, grey)
    grey = erased(grey, [*drawings, *(label.box for label in labels)])
    sound = sound_lines([letter for letter in part.letters if letter not in labels], grey)
    rest = erased(grey, [place for _, place in sound])
    seen = transcribe(Image.fromarray(rest), cancel) if rest.min() < 200 else Transcript()
    lines = [*(TextLine(text, part.region(place)) for text, place in sound), *seen.lines]
    lines.sort(key=lambda line: line.region.top + line.region.bottom)
    return Transcript(tuple(lines), (*map(part.region, drawings), *seen.figures))
