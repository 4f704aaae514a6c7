"""A picture of print, as prose with its maths in LaTeX and a list of what may have been misread."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from chalkproof.reading.ocr.doubts import line_doubts, uncertainty
from chalkproof.reading.ocr.marks import around
from chalkproof.reading.ocr.orientation import upright
from chalkproof.reading.ocr.page import prepare
from chalkproof.reading.ocr.prose import prose
from chalkproof.reading.ocr.recogniser import recogniser
from chalkproof.reading.ocr.rows import RowReader
from chalkproof.reading.ocr.tokens import Token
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
    texts = ["" if _is_ornament(row) else prose(row) for row in rows]
    language = language_of("".join(texts))
    lines = []
    for line, row, text, placed in zip(layout.lines, rows, texts, line_doubts(page, layout), strict=True):
        doubts = [*(doubt for token in row for doubt in token.doubts), *placed] if text else placed
        if text or doubts:
            worded = tuple(uncertainty(doubt, page, language) for doubt in doubts)
            lines.append(TextLine(text, page.region(around(line)), worded))
    return Transcript(tuple(lines), tuple(page.region(figure) for figure in layout.figures))


def _is_ornament(row: Sequence[Token]) -> bool:
    """Icons, rules and stray strokes: a row with no letter or digit that was read for sure."""
    return not any(token.is_structure or (token.text.isalnum() and not token.doubts) for token in row)
