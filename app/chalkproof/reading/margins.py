"""What a page prints round its problems: running headers, footers and page numbers."""

import re
from collections.abc import Iterator, Sequence

from chalkproof.reading.statements.items import starts_with_a_label
from chalkproof.reading.transcript import TextLine
from chalkproof.spec import Uncertainty

# In fractions of a page's height.
_MARGIN, _SMALL = 0.11, 0.025
_SHORTEST_PART = 8
_FURNITURE_UNSPACED = re.compile(
    r"(?i)\[\d\d?\]|[(\[](?:total[a-z\d:]*?)?\d\d?(?:marks?|分)[)\]]|page\d+(?:of\d+)?|\[?turnover\]?|.*第\d+页.*"
)


def without_margins(pages: Sequence[Sequence[TextLine]]) -> list[TextLine]:
    """The lines without page numbers, and without the headers and footers that pages repeat."""
    outer = [{line: re.sub(r"[\d$\s-]", "", line.text) for line in _in_the_margins(page)} for page in pages]
    margins = [list(page.values()) for page in outer]
    repeated = {
        line
        for page in outer
        for line, words in page.items()
        if (not words or sum(_is_among(words, margin) for margin in margins) > 1)
        and not re.search("[=+?？]", words)
        and not starts_with_a_label(line.text)
    }
    return [line for page in pages for line in page if line not in repeated]


def is_about_furniture(doubt: Uncertainty) -> bool:
    """Whether what was set aside, and is therefore in doubt, is only marks or the number of the page."""
    at = doubt.region
    is_a_folio = at and doubt.source.isdigit() and at.top > 1 - _MARGIN and at.bottom - at.top < _SMALL
    is_furniture = is_a_folio or _FURNITURE_UNSPACED.fullmatch(doubt.source.replace(" ", ""))
    return doubt.code == "ocr_aside" and bool(is_furniture)


def _is_among(words: str, margin: Sequence[str]) -> bool:
    """A header may be read as one line on one page, and on the next as a line for each of its parts."""
    return words in margin or (len(words) >= _SHORTEST_PART and words in "".join(margin))


def _in_the_margins(page: Sequence[TextLine]) -> Iterator[TextLine]:
    """The highest and lowest lines, where they are small, near the edge and apart from the rest."""
    for line in page:
        top, bottom = line.region.top, line.region.bottom
        if not line.text or min(bottom, 1 - top) >= _MARGIN:
            continue
        above = [top - other.region.bottom for other in page if other.region.bottom < top]
        below = [other.region.top - bottom for other in page if other.region.top > bottom]
        if bool(above) != bool(below) and bottom - top < min(*above, *below, _SMALL):
            yield line
