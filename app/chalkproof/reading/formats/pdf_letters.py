"""The letters of a PDF's text layer."""

from __future__ import annotations

import ctypes
import math
from contextlib import closing
from typing import TYPE_CHECKING, NamedTuple

from chalkproof.reading.formats.pdf import opened
from chalkproof.reading.ocr.marks import Box
from chalkproof.spec.work import Picture

if TYPE_CHECKING:
    import pypdfium2 as pdfium

_MOST_LETTERS = 20_000


class Letter(NamedTuple):
    """In the pixels of the rendered page. `box` holds its ink; the pen went from `start` to `end`."""

    text: str
    box: Box
    start: float
    end: float
    baseline: float
    size: float

    def moved(self, across: int, down: int) -> Letter:
        box = Box(*(edge + by for edge, by in zip(self.box.edges, (across, down) * 2, strict=True)))
        return self._replace(box=box, start=self.start + across, end=self.end + across, baseline=self.baseline + down)


def letters_of(picture: Picture, size: tuple[int, int]) -> list[Letter]:
    """The level, visible letters of the page when rendered at this size. A scanner's hidden guesses are left out."""
    with opened(picture) as document, closing(document[picture.page]) as page, closing(page.get_textpage()) as layer:
        if page.get_rotation() or layer.count_chars() > _MOST_LETTERS:
            return []
        left, _, right, top = page.get_bbox()
        scale = size[0] / max(right - left, 1)
        found = (_letter(layer, index, (left, top), scale) for index in range(layer.count_chars()))
        page_box = Box(0, 0, *size)
        return [
            each
            for each in found
            if each and min(each.box.shared_width(page_box), each.box.shared_height(page_box)) > 0
        ]


def _letter(layer: pdfium.PdfTextPage, index: int, corner: tuple[float, float], scale: float) -> Letter | None:
    from pypdfium2 import raw

    code = raw.FPDFText_GetUnicode(layer, index)
    if 0xD800 <= code < 0xDC00:
        code = 0x10000 + (code - 0xD800) * 0x400 + raw.FPDFText_GetUnicode(layer, index + 1) % 0x400
    if 0xDC00 <= code < 0xE000 or code > 0x10FFFF or chr(code).isspace():
        return None
    matrix, x, y = raw.FS_MATRIX(), ctypes.c_double(), ctypes.c_double()
    raw.FPDFText_GetMatrix(layer, index, matrix)
    raw.FPDFText_GetCharOrigin(layer, index, x, y)
    mode = raw.FPDFTextObj_GetTextRenderMode(raw.FPDFText_GetTextObject(layer, index))
    size = raw.FPDFText_GetFontSize(layer, index) * matrix.d * scale
    if mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE or abs(matrix.b) > 0.01 * matrix.a or size < 1:
        return None
    left, bottom, right, top = (
        (edge - at) * scale for edge, at in zip(layer.get_charbox(index), corner * 2, strict=True)
    )
    return Letter(
        "\ufffd" if raw.FPDFText_HasUnicodeMapError(layer, index) else chr(code),
        Box(math.floor(left), math.floor(-top), math.floor(right) + 1, math.floor(-bottom) + 1),
        (x.value - corner[0]) * scale,
        (layer.get_charbox(index, loose=True)[2] - corner[0]) * scale,
        (corner[1] - y.value) * scale,
        size,
    )
