"""Reading exported sheets back, and driving the export dialog."""

import io
import zipfile

import docx

from chalkproof.reading.formats.pdf import opened
from chalkproof.spec import Picture


def pdf_pages(data):
    """PDFium takes one thread at a time, and a preview may be rendering, so this goes by the app's own lock."""
    with opened(Picture(name="sheet.pdf", data=data)) as document:
        pages = list(document)
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pages]


def pdf_text(data):
    return " ".join(pdf_pages(data))


def docx_text(data):
    """Without its equations."""
    return "\n".join(paragraph.text for paragraph in docx.Document(io.BytesIO(data)).paragraphs)


def docx_parts(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def open_export(user, **choices):
    from chalkproof.gui.export.dialog import ExportDialog

    user.press("Ctrl+E")
    dialog = next(each for each in user.window.findChildren(ExportDialog) if each.isVisible())
    choose(user, dialog, **choices)
    return dialog


def choose(user, dialog, **choices):
    for name, value in choices.items():
        chooser = getattr(dialog.choices, name)
        chooser.setCurrentIndex(chooser.findData(value))
    user.wait_until(lambda: dialog.print.isEnabled())
    user.wait()


def save_sheet(user, dialog, path, *answers):
    user.will_answer(path, *answers)
    user.click("Save…", dialog)
