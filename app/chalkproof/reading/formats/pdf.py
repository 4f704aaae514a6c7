"""A PDF's pages as pixels."""

from __future__ import annotations

import math
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

from PIL import Image

from chalkproof.reading.formats.refusals import DAMAGED, LOCKED, NO_SUCH_PAGE, TOO_MANY_PAGES, refusal
from chalkproof.spec.work import Picture
from chalkproof.system.limits import MAX_PDF_PAGES

if TYPE_CHECKING:
    import pypdfium2 as pdfium

_PIXELS_PER_POINT = 200 / 72
_MAX_SIDE = 16_000
# PDFium is not thread-safe, even between documents.
_PDFIUM = threading.Lock()


def is_pdf(data: bytes) -> bool:
    # The format lets up to a kilobyte of anything come before the header.
    return b"%PDF-" in data[:1024]


def page_count(picture: Picture) -> int:
    with opened(picture) as document:
        return len(document)


def render(picture: Picture, max_pixels: int) -> Image.Image:
    with opened(picture) as document:
        if picture.page >= len(document):
            raise refusal(NO_SUCH_PAGE, picture.name, page=picture.page + 1)
        with closing(document[picture.page]) as page:
            width, height = (max(side, 1.0) for side in page.get_size())
            scale = min(_PIXELS_PER_POINT, math.sqrt(max_pixels / (width * height)), _MAX_SIDE / max(width, height))
            with closing(page.render(scale=scale)) as bitmap:
                image: Image.Image = bitmap.to_pil().convert("RGB")
    return image


@contextmanager
def opened(picture: Picture) -> Iterator[pdfium.PdfDocument]:
    import pypdfium2 as pdfium  # Large, and a screenshot does without it.

    with _PDFIUM:
        try:
            with closing(pdfium.PdfDocument(picture.data)) as document:
                if len(document) > MAX_PDF_PAGES:
                    raise refusal(TOO_MANY_PAGES, picture.name, limit=MAX_PDF_PAGES)
                yield document
        except pdfium.PdfiumError as error:
            locked = error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY)
            raise refusal(LOCKED if locked else DAMAGED, picture.name) from error
