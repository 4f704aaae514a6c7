"""From a photo to its printed lines."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

import numpy as np
from PIL import Image

from chalkproof.reading.ocr.context import in_context
from chalkproof.reading.ocr.doubts import uncertainty
from chalkproof.reading.ocr.ink import resized
from chalkproof.reading.ocr.marks import Box, around
from chalkproof.reading.ocr.page import Page
from chalkproof.reading.ocr.photos.bands import Band, bands_in, chained, usual_size
from chalkproof.reading.ocr.photos.drawings import figures_in, is_beside, is_label
from chalkproof.reading.ocr.photos.formulas import with_formulas
from chalkproof.reading.ocr.photos.glances import glanced, legibility
from chalkproof.reading.ocr.photos.oversights import stray_terms, with_blanks, with_skipped_signs
from chalkproof.reading.ocr.photos.sifting import Role, Sighting, roles_of
from chalkproof.reading.ocr.photos.strips import SIZE, Strip, strip_of
from chalkproof.reading.ocr.prose import prose
from chalkproof.reading.ocr.tokens import Doubt, Token, spelt
from chalkproof.reading.transcript import TextLine, Transcript
from chalkproof.system.cancelling import Cancel
from chalkproof.system.language import Language, language_of

_MAX_PIXELS = 5_000_000
_MAX_SIDE = 8000
_MOST_BANDS = 600
_LEAD = re.compile(r"\d{1,3} ?[.、]? ?(?:[(\[【][^=()\]】§]{2,30}[)\]】] ?)?(?=如图|已知)")


def read_photo(image: Image.Image, cancel: Cancel) -> Transcript | None:
    """None where the detector finds no print."""
    photo, bands = _upright(image, cancel)
    if not 0 < len(bands) < _MOST_BANDS:
        return None
    size = usual_size(bands)
    figures = figures_in(photo.ink, bands, size)
    lines = _in_order(chained([band for band in bands if not is_label(band, figures, size)], size), size)
    strips = [(band, strip_of(photo, band if band.length > 5 * size else replace(band, size=size))) for band in lines]
    seen = [(band, strip, glance) for band, strip in strips if (glance := with_blanks(glanced(strip, cancel), strip))]
    sightings = [_sighting(band, glance, photo, is_beside(band, figures, size)) for band, _, glance in seen]
    language = language_of("".join(sighting.text for sighting in sightings))
    read = []
    for (_, strip, glance), sighting, role in zip(seen, sightings, roles_of(sightings, size), strict=True):
        if role is Role.PRINT:
            read.append(_printed(strip, glance, language, cancel))
        elif role is Role.WORKING:
            box = around(token.box for token in glance)
            doubt = uncertainty(Doubt("aside", box, sighting.text), strip.page, language)
            read.append(TextLine("", strip.page.region(box), (doubt,)))
    transcript = Transcript(tuple(read), tuple(photo.region(figure) for figure in figures))
    return transcript if transcript.text else None


def _upright(image: Image.Image, cancel: Cancel) -> tuple[Page, list[Band]]:
    scale = min(1, math.sqrt(_MAX_PIXELS / (image.width * image.height)), _MAX_SIDE / max(image.size))
    grey = resized(np.asarray(image.convert("L")), scale)
    photo = Page(grey, np.diag([image.width / grey.shape[1], image.height / len(grey), 1]), image.size)
    bands, on_end = bands_in(photo.ink)
    cancel.check()
    if on_end:
        photo = photo.turned(3)
        bands, _ = bands_in(photo.ink)
    if not bands:
        return photo, []
    longest, over = max(bands, key=lambda band: band.length), photo.turned(2)
    turned = Band(photo.ink.shape[1] - longest.xs[::-1], len(photo.ink) - longest.ys[::-1], longest.size)
    if legibility(strip_of(over, turned), cancel) > 1.1 * legibility(strip_of(photo, longest), cancel):
        return over, bands_in(over.ink)[0]
    return photo, bands


def _in_order(lines: Sequence[Band], size: float) -> list[Band]:
    """Row by row along the slope of the page, without the pieces, such as numerators, that a longer line reads."""
    rows: list[list[Band]] = []
    long = [line for line in lines if line.length > 8 * size] or lines

    def level(line: Band) -> float:
        x, y = line.middle
        guide = min(long, key=lambda other: abs(float(other.y_at(x)) - y))
        return y - float(guide.y_at(x) - guide.y_at(min(other.left for other in long)))

    for line in sorted((line for line in lines if not any(line.is_part_of(host, size) for host in lines)), key=level):
        if rows and level(line) - level(rows[-1][0]) < 0.6 * size:
            rows[-1].append(line)
        else:
            rows.append([line])
    return [line for row in rows for line in sorted(row, key=lambda line: line.left)]


def _sighting(band: Band, glance: Sequence[Token], photo: Page, is_by_a_figure: bool) -> Sighting:
    room = np.minimum(band.ys, len(photo.ink) - band.ys)
    sureness = fmean(token.scores.get(token.text, 1) for token in glance)
    text = "".join(token.text for token in glance)
    return Sighting(band, text, sureness, bool(np.median(room) < 0.5 * band.size), is_by_a_figure)


def _printed(strip: Strip, glance: list[Token], language: Language, cancel: Cancel) -> TextLine:
    row = in_context(with_skipped_signs(with_formulas(glance, strip, cancel), strip), SIZE, nested=False)
    text, owners = spelt(row)
    # A misread item number or source changes no answer.
    lead = _LEAD.match(text)
    statement = row[owners[lead.end()] :] if lead else row
    doubts = [doubt for token in statement for doubt in token.doubts] + stray_terms(row, strip)[:1]
    if cut := [token.box for token in statement if _is_at_the_edge(token, strip)]:
        doubts.append(Doubt("cut", around(cut)))
    worded = tuple(uncertainty(doubt, strip.page, language) for doubt in doubts)
    return TextLine(prose(row), strip.page.region(around(token.box for token in row)), worded)


def _is_at_the_edge(token: Token, strip: Strip) -> bool:
    """The boxes of a glance are loose, so it goes by the character's middle, with room for a sliver of the next."""
    x, y = int(token.box.x), int(token.box.y)
    return min(strip.page.margins(Box(x - SIZE // 3, y, x + SIZE // 3, y))) < 0.42 * strip.size_on_photo
