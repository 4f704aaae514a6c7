"""A sheet's pages as pixels, for the preview and for a printer."""

from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from pypdfium2.raw import FPDFBitmap_BGRx
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtPrintSupport import QPrinter

from chalkproof.reading.formats.pdf import opened, page_count
from chalkproof.spec import Picture
from chalkproof.system.cancelling import Cancel
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

_PRINT_PIXELS = 3300
"""Across a page: about 400 to the inch."""
_NO_PRINTER = Words("The printer could not be started.", "无法启动打印机。")


class Pages(NamedTuple):
    pdf: Picture
    total: int

    @classmethod
    def of(cls, pdf: bytes) -> "Pages":
        file = Picture(name="sheet.pdf", data=pdf)
        return cls(file, page_count(file))

    def image(self, index: int, width: int) -> QImage:
        with (
            opened(self.pdf) as document,
            closing(document[index]) as page,
            closing(page.render(scale=width / page.get_width(), force_bitmap_format=FPDFBitmap_BGRx)) as bitmap,
        ):
            pixels = memoryview(bitmap.buffer)
            return QImage(pixels, bitmap.width, bitmap.height, bitmap.stride, QImage.Format.Format_RGB32).copy()


def file_in_place_of(printer: QPrinter) -> Path | None:
    """Where the whole sheet is to be printed to a PDF file. It is better saved there, with its vectors and text."""
    is_whole_pdf = printer.outputFormat() == QPrinter.OutputFormat.PdfFormat and printer.pageRanges().isEmpty()
    return Path(printer.outputFileName()) if is_whole_pdf and printer.outputFileName() else None


def print_pages(pages: Pages, printer: QPrinter, cancel: Cancel) -> None:
    painter = QPainter()
    if not painter.begin(printer):
        raise ChalkproofError("printing_failed", _NO_PRINTER)
    with painter:
        paper = printer.paperRect(QPrinter.Unit.DevicePixel)
        for count, index in enumerate(_wanted(pages, printer)):
            if cancel.requested:
                printer.abort()
                return
            if count:
                printer.newPage()
            image = pages.image(index, _PRINT_PIXELS)
            size = QSizeF(image.size()).scaled(paper.size(), Qt.AspectRatioMode.KeepAspectRatio)
            painter.drawImage(QRectF(paper.topLeft(), size), image)


def _wanted(pages: Pages, printer: QPrinter) -> list[int]:
    ranges = printer.pageRanges()
    indices = [index for index in range(pages.total) if ranges.isEmpty() or ranges.contains(index + 1)]
    return indices if printer.supportsMultipleCopies() else indices * printer.copyCount()
