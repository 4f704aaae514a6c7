"""One page's lines: from a PDF's text layer where that is sound and by OCR where not, column by column."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from chalkproof.reading.columns import column_blocks
from chalkproof.reading.formats import pdf
from chalkproof.reading.formats.pdf_letters import Letter, letters_of
from chalkproof.reading.ocr.marks import Box
from chalkproof.reading.ocr.transcribe import transcribe
from chalkproof.reading.pictures import decode
from chalkproof.reading.statements.cleaning import clean
from chalkproof.reading.statements.items import number_at_start
from chalkproof.reading.text_layer import erased, sound_lines
from chalkproof.reading.transcript import TextLine, Transcript
from chalkproof.spec import Picture, Region
from chalkproof.system.cancelling import Cancel


def read_page(picture: Picture, cancel: Cancel) -> Transcript:
    cancel.check()
    image = decode(picture)
    is_whole_pdf = pdf.is_pdf(picture.data) and not picture.crop and not picture.quarter_turns
    letters = letters_of(picture, image.size) if is_whole_pdf else []
    if blocks := column_blocks(image):
        right = _block(image, blocks[2], letters, cancel)
        # Options, tables and figures also leave a gutter, but only a column has problems of its own.
        if any(number_at_start(clean(f"{line.text} …")) for line in right.lines):
            parts = [right if box is blocks[2] else _block(image, box, letters, cancel) for box in blocks if box.height]
            return Transcript(sum((part.lines for part in parts), ()), sum((part.figures for part in parts), ()))
    return _block(image, Box(0, 0, *image.size), letters, cancel)


def _block(image: Image.Image, box: Box, letters: Sequence[Letter], cancel: Cancel) -> Transcript:
    inside = [each for each in letters if box.left <= each.box.x < box.right and box.top <= each.box.y < box.bottom]
    if not inside:
        return _placed(
            transcribe(image if box.edges == (0, 0, *image.size) else image.crop(box.edges), cancel), box, image
        )
    whole = Box(0, 0, *image.size)
    grey = np.full(image.size[::-1], 255, np.uint8)
    grey[box.within(whole)] = np.asarray(image.crop(box.edges).convert("L"))
    sound = sound_lines(inside, grey)
    rest = erased(grey, [place for _, place in sound])
    seen = transcribe(Image.fromarray(rest), cancel) if rest.min() < 200 else Transcript()
    lines = [*(TextLine(text, _region(place.edges, image)) for text, place in sound), *seen.lines]
    return Transcript(tuple(sorted(lines, key=lambda line: line.region.top + line.region.bottom)), seen.figures)


def _placed(transcript: Transcript, box: Box, image: Image.Image) -> Transcript:
    """The transcript of a block, with its regions on the whole page."""

    def moved(region: Region) -> Region:
        left, right = (box.left + share * box.width for share in (region.left, region.right))
        top, bottom = (box.top + share * box.height for share in (region.top, region.bottom))
        return _region((left, top, right, bottom), image)

    lines = (
        TextLine(line.text, moved(line.region), tuple(d.but(region=d.region and moved(d.region)) for d in line.doubts))
        for line in transcript.lines
    )
    return Transcript(tuple(lines), tuple(map(moved, transcript.figures)))


def _region(edges: Sequence[float], image: Image.Image) -> Region:
    left, top, right, bottom = (min(max(edge / side, 0), 1) for edge, side in zip(edges, image.size * 2, strict=True))
    return Region(left=left, top=top, right=right, bottom=bottom)
