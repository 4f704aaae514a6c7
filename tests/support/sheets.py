"""Reading exported sheets back, and driving the export dialog."""

import io
import zipfile

import docx
import pypdfium2


def pdf_pages(data):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(data)]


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
    user.wait_until(lambda: dialog.save.isEnabled())
    user.wait()


def save_sheet(user, dialog, path, *answers):
    user.will_answer(path, *answers)
    user.click("Save…", dialog)
