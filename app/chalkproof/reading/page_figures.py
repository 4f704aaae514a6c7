"""A block's drawings as whole figures, each with room for its labels and with its caption."""

import statistics
from collections.abc import Callable, Sequence
from dataclasses import replace

from chalkproof.reading.captions import caption_in, is_captions
from chalkproof.reading.regions import clipped, grown, share_inside, shared_height, shared_width
from chalkproof.reading.statements.cleaning import clean
from chalkproof.reading.transcript import TextLine, Transcript, enclosing
from chalkproof.spec import Region

# In heights of a line.
_BETWEEN_STROKES, _LABELS, _CAPTION = 0.7, 1.7, 3.6
# With this many characters a line is no label.
_SENTENCE = 16


def with_whole_figures(block: Transcript, aspect: float, read: Callable[[Region], str]) -> Transcript:
    """`aspect` is the block's height over its width, and `read` gives the text in a region of it."""
    lines = [line for line in block.lines if line.text and not is_captions(clean(line.text))]
    if not (block.figures and lines):
        return block
    height = statistics.median(line.region.bottom - line.region.top for line in lines)
    sentences = [line.region for line in lines if len(line.text) > _SENTENCE]
    drawings = [each for each in block.figures if sum(share_inside(line, each) > 0.8 for line in sentences) < 2]
    figures, captions = [], []
    for drawing in _joined(drawings, _BETWEEN_STROKES * height * aspect, _BETWEEN_STROKES * height):
        around = [line.region for line in lines if share_inside(line.region, drawing) < 0.5]
        figure = _short_of(around, drawing, grown(drawing, _LABELS * height * aspect, _LABELS * height))
        reach = _short_of(around, drawing, grown(drawing, _LABELS * height * aspect, _CAPTION * height))
        beneath = clipped(reach.left, drawing.bottom, reach.right, reach.bottom)
        if beneath and beneath.bottom - beneath.top > height and caption_in(text := clean(read(beneath))):
            captions.append(TextLine(text, beneath))
        figures.append(figure)
    return replace(block, figures=tuple(figures), captions=tuple(captions))


def _joined(drawings: Sequence[Region], across: float, down: float) -> list[Region]:
    """Strokes that overlap or nearly touch are one figure."""
    figures: list[Region] = []
    for drawing in drawings:
        figure = drawing
        while near := [each for each in figures if share_inside(each, grown(figure, across, down))]:
            figures = [each for each in figures if each not in near]
            figure = enclosing([figure, *near])
        figures.append(figure)
    return sorted(figures, key=lambda figure: (figure.top, figure.left))


def _short_of(lines: Sequence[Region], drawing: Region, wanted: Region) -> Region:
    """As much of `wanted` as can be had round the drawing without cutting into a line."""
    left, top, right, bottom = wanted.left, wanted.top, wanted.right, wanted.bottom
    for line in lines:
        if shared_width(line, wanted) <= 0 or shared_height(line, wanted) <= 0:
            continue
        if line.bottom <= drawing.top:
            top = max(top, line.bottom)
        elif line.top >= drawing.bottom:
            bottom = min(bottom, line.top)
        elif line.right <= drawing.left:
            left = max(left, line.right)
        elif line.left >= drawing.right:
            right = min(right, line.left)
    return Region(left=left, top=top, right=right, bottom=bottom)
