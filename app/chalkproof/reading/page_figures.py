"""A block's drawings as whole figures, each with room for its labels and with its caption."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from PIL import Image

from chalkproof.reading.captions import caption_in, is_captions
from chalkproof.reading.columns import runs_in
from chalkproof.reading.ocr.ink import DARK, ink_of
from chalkproof.reading.ocr.recogniser import recogniser
from chalkproof.reading.pictures import crop_edges
from chalkproof.reading.regions import clipped, from_crop, grown, share_inside, shared_height, shared_width
from chalkproof.reading.statements.cleaning import clean
from chalkproof.reading.transcript import TextLine, Transcript, enclosing
from chalkproof.spec import Region
from chalkproof.system.cancelling import Cancel

# In heights of a line.
_BETWEEN_STROKES, _LABELS, _CAPTION = 0.7, 1.7, 4
# With this many characters a line is no label.
_SENTENCE = 16
# As shares of the picture's side, of the paper's brightness, and of a drawing's box.
_BORDER, _DESK_SHADE, _DESK_SHARE = 0.1, 0.65, 0.15


def with_whole_figures(block: Transcript, image: Image.Image, cancel: Cancel) -> Transcript:
    lines = [line for line in block.lines if line.text and not is_captions(clean(line.text))]
    if not (block.figures and lines):
        return block
    # The boxes of long lines grow with a slant, so the lower ones tell the height of the type.
    height = sorted(line.region.bottom - line.region.top for line in lines)[len(lines) // 3]
    aspect = image.height / image.width
    sentences = [line.region for line in lines if len(line.text) > _SENTENCE]
    drawings = [each for each in block.figures if sum(share_inside(line, each) > 0.8 for line in sentences) < 2]
    drawings = [each for each in drawings if not _is_the_edge_of_the_sheet(each, image)]
    figures, captions = [], []
    drawings = _joined(drawings, _BETWEEN_STROKES * height * aspect, _BETWEEN_STROKES * height)
    for drawing in drawings:
        around = [line.region for line in lines if share_inside(line.region, drawing) < 0.5]
        # The room between two figures in a row is shared, or one would take the other's labels.
        around += [grown(each, max(-shared_width(each, drawing) / 2, 0), 0) for each in drawings if each != drawing]
        figure = _short_of(around, drawing, grown(drawing, _LABELS * height * aspect, _LABELS * height))
        reach = _short_of(around, drawing, grown(drawing, _LABELS * height * aspect, _CAPTION * height))
        beneath = clipped(reach.left, drawing.bottom, reach.right, reach.bottom)
        if beneath and (caption := _caption_in(image, beneath, height * image.height, cancel)):
            captions.append(caption)
            figure = figure.but(bottom=max(drawing.bottom, min(figure.bottom, caption.region.top)))
        figures.append(figure)
    return replace(block, figures=tuple(figures), captions=tuple(captions))


def _is_the_edge_of_the_sheet(drawing: Region, image: Image.Image) -> bool:
    """On a photo it is a line like any other, but one with the dark of the desk behind it."""
    if min(drawing.left, 1 - drawing.right) > _BORDER or min(drawing.top, 1 - drawing.bottom) > _BORDER:
        return False
    grey = np.asarray(image.convert("L"))
    left, top, right, bottom = crop_edges(image.size, drawing)
    within = grey[top:bottom, left:right]
    dark = _DESK_SHADE * np.percentile(within, 95)
    corner = grey[0 if drawing.top <= _BORDER else -1, 0 if drawing.left <= _BORDER else -1]
    return bool(corner < dark and (within < dark).mean() > _DESK_SHARE)


def _caption_in(image: Image.Image, region: Region, size: float, cancel: Cancel) -> TextLine | None:
    """The readers of the page set captions aside with the labels, so each row under a figure is read here."""
    ink = ink_of(np.asarray(image.crop(crop_edges(image.size, region)).convert("L")), max(size, 12))
    for top, bottom in runs_in((ink > DARK).any(axis=1)):
        inked = np.flatnonzero((ink[top:bottom] > DARK).any(axis=0))
        if bottom - top < 0.4 * size or len(inked) < size:
            continue
        strip = np.pad(ink[top:bottom, inked[0] : inked[-1] + 1], (bottom - top) // 4)
        text = clean("".join(character.text for character in recogniser().read(strip, 1, cancel)))
        if caption_in(text):
            return TextLine(
                text, from_crop(Region(left=0, top=top / len(ink), right=1, bottom=bottom / len(ink)), region)
            )
    return None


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
