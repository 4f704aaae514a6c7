"""A picture of print, as prose with its maths in LaTeX and a list of what may have been misread."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
from PIL import Image

from chalkproof.reading.ocr.across_rows import settled_across
from chalkproof.reading.ocr.alphabet import is_digit
from chalkproof.reading.ocr.doubts import line_doubts, uncertainty
from chalkproof.reading.ocr.layout import Layout
from chalkproof.reading.ocr.marks import around
from chalkproof.reading.ocr.orientation import upright
from chalkproof.reading.ocr.page import Page, prepare
from chalkproof.reading.ocr.pen import without_pen
from chalkproof.reading.ocr.photos.read import read_photo
from chalkproof.reading.ocr.prose import prose
from chalkproof.reading.ocr.recogniser import recogniser
from chalkproof.reading.ocr.rows import RowReader
from chalkproof.reading.ocr.tokens import Doubt, Token
from chalkproof.reading.transcript import TextLine, Transcript
from chalkproof.spec.base import Region
from chalkproof.system.cancelling import Cancel
from chalkproof.system.language import language_of

# With more lines than this a picture is a page, which a few doubts are not worth reading twice.
_FEW_LINES = 14
# Print that had to be enlarged by more than this has lost strokes and commas.
_COARSE = 2


def warm_up() -> None:
    """Load the recogniser, so that the first picture does not wait for it."""
    recogniser()


def transcribe(image: Image.Image, cancel: Cancel) -> Transcript:
    """Empty for a picture with no print on it."""
    cancel.check()
    image = without_pen(image)
    prepared = prepare(image)
    if prepared is None:
        return Transcript()
    page, layout = upright(prepared, cancel)
    transcript = _read_by_layout(page, layout, cancel)
    is_troubled = _is_troubled(transcript, page, _is_photo(image))
    del prepared, page, layout  # The photo reader needs the memory.
    if not is_troubled or not (followed := read_photo(image, cancel)):
        return transcript
    misreadings = [doubt for doubt in followed.doubts if doubt.code in ("ocr_unread", "ocr_unclear")]
    is_worse = transcript.text and not transcript.figures and len(misreadings) > len(transcript.doubts) + 1
    return transcript if is_worse else followed


def _is_photo(image: Image.Image) -> bool:
    """Paper that a camera saw is never one shade."""
    shades = np.array(image.convert("L").histogram())
    return bool(np.convolve(shades, np.ones(5)).max() < 0.45 * shades.sum())


def _is_troubled(transcript: Transcript, page: Page, is_photo: bool) -> bool:
    """Whether following each line would do better than the layout did. Only the layout reads a braced system."""
    if r"\begin" in transcript.text:
        return False
    if len(transcript.lines) > _FEW_LINES:
        return 3 * sum(bool(line.doubts) for line in transcript.lines) > len(transcript.lines)
    if transcript.text and not transcript.figures and page.is_spotless:
        return False
    if language_of(transcript.text) == "zh":
        has_labels = any(_meet(line.region, figure) for line in transcript.lines for figure in transcript.figures)
        return bool(transcript.doubts or has_labels or (transcript.figures and (is_photo or page.grain > _COARSE)))
    return not transcript.text or (bool(transcript.doubts) and (is_photo or bool(transcript.figures)))


def _meet(first: Region, second: Region) -> bool:
    reach = first.bottom - first.top
    is_level = first.top - reach / 2 < second.bottom and second.top < first.bottom + reach / 2
    return is_level and first.left < second.right and second.left < first.right


def _read_by_layout(page: Page, layout: Layout, cancel: Cancel) -> Transcript:
    read = _rows(page, layout, cancel)
    rows = settled_across(read)
    texts = [prose(row) if _is_legible(row) else "" for row in rows]
    language = language_of("".join(texts))
    lines = []
    for line, first, row, text, placed in zip(layout.lines, read, rows, texts, line_doubts(page, layout), strict=True):
        doubts = [] if first and not row else [*_row_doubts(row), *placed]
        if text or doubts:
            worded = tuple(uncertainty(doubt, page, language) for doubt in doubts)
            lines.append(TextLine(text, page.region(around(line)), worded))
    return Transcript(tuple(lines), tuple(page.region(figure) for figure in layout.figures))


def _rows(page: Page, layout: Layout, cancel: Cancel) -> list[list[Token]]:
    read = partial(RowReader(page, cancel).read, size=layout.size)
    if len(layout.lines) <= _FEW_LINES:
        return list(map(read, layout.lines))
    # While one line is with the recogniser, the other thread works on the next. That is worth its memory on a page.
    with ThreadPoolExecutor(2) as threads:
        return list(threads.map(read, layout.lines))


def _is_legible(row: Sequence[Token]) -> bool:
    sure = [token for token in row if not token.doubts]
    return (len(row) == 1 and row[0].is_structure) or (
        2 * len(sure) >= len(row) and any(token.is_structure or token.text.isalnum() for token in sure)
    )


def _row_doubts(row: Sequence[Token]) -> list[Doubt]:
    if _is_legible(row):
        return [doubt for token in row for doubt in token.doubts]
    # A few marks that are no letters or digits are icons. More may be a line that we failed to read.
    is_icons = len(row) < 5 and not any(token.is_structure or is_digit(token.text) for token in row)
    return [] if is_icons else [Doubt("unread", around(token.box for token in row))]
