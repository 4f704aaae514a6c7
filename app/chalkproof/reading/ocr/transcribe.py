"""A picture of print, as prose with its maths in LaTeX and a list of what may have been misread."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from chalkproof.reading.ocr.alphabet import is_digit
from chalkproof.reading.ocr.doubts import line_doubts, uncertainty
from chalkproof.reading.ocr.marks import around
from chalkproof.reading.ocr.orientation import upright
from chalkproof.reading.ocr.page import prepare
from chalkproof.reading.ocr.prose import prose
from chalkproof.reading.ocr.recogniser import recogniser
from chalkproof.reading.ocr.rows import RowReader
from chalkproof.reading.ocr.tokens import Doubt, Token
from chalkproof.spec.base import Region
from chalkproof.spec.problem import Uncertainty
from chalkproof.system.cancelling import Cancel
from chalkproof.system.language import language_of


@dataclass(frozen=True)
class TextLine:
    text: str
    region: Region
    doubts: tuple[Uncertainty, ...] = ()


@dataclass(frozen=True)
class Transcript:
    """Regions are on the picture as it was given, however it had to be turned to be read."""

    lines: tuple[TextLine, ...] = ()
    figures: tuple[Region, ...] = ()

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines if line.text)

    @property
    def doubts(self) -> tuple[Uncertainty, ...]:
        return tuple(doubt for line in self.lines for doubt in line.doubts)


def warm_up() -> None:
    """Load the recogniser, so that the first picture does not wait for it."""
    recogniser()


def transcribe(image: Image.Image, cancel: Cancel) -> Transcript:
    """Empty for a picture with no print on it."""
    cancel.check()
    prepared = prepare(image)
    if prepared is None:
        return Transcript()
    page, layout = upright(prepared, cancel)
    reader = RowReader(page, cancel)
    rows = [reader.read(line, layout.size) for line in layout.lines]
    texts = [prose(row) if _is_legible(row) else "" for row in rows]
    language = language_of("".join(texts))
    lines = []
    for line, row, text, placed in zip(layout.lines, rows, texts, line_doubts(page, layout), strict=True):
        doubts = [*_row_doubts(row), *placed]
        if text or doubts:
            worded = tuple(uncertainty(doubt, page, language) for doubt in doubts)
            lines.append(TextLine(text, page.region(around(line)), worded))
    return Transcript(tuple(lines), tuple(page.region(figure) for figure in layout.figures))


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
