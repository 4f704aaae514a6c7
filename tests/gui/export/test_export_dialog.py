import pypdfium2
from PySide6.QtGui import QGuiApplication
from PySide6.QtPrintSupport import QPrintDialog, QPrinter

from chalkproof.gui.export.pages import print_pages
from chalkproof.library.problems import add_problem
from chalkproof.system.cancelling import Cancel
from tests.support.sheets import choose, open_export, pdf_text, save_sheet
from tests.support.window import TRIANGLE


def trigger(user, commands, name):
    next(command for command in commands if command.text() == name).trigger()
    user.wait()


def test_the_preview_follows_the_choices_and_is_what_is_saved_or_printed(user, tmp_path):
    user.paste(TRIANGLE)
    dialog = open_export(user)
    assert "13" in pdf_text(dialog.preview.pages.pdf.data)
    choose(user, dialog, kind="pupil")
    previewed = dialog.preview.pages.pdf.data
    assert "13" not in pdf_text(previewed)
    assert not dialog.preview.page.pixmap().isNull()

    printer = QPrinter()
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    print_pages(dialog.preview.pages, printer, Cancel())
    [page] = pypdfium2.PdfDocument(tmp_path / "printed.pdf")
    assert page.render().to_pil().convert("L").getextrema()[0] < 128

    (tmp_path / "sheet.pdf").write_text("mine")
    save_sheet(user, dialog, tmp_path / "sheet", "Cancel")
    assert (tmp_path / "sheet.pdf").read_text() == "mine"
    save_sheet(user, dialog, tmp_path / "sheet", "Replace")
    assert (tmp_path / "sheet.pdf").read_bytes() == previewed


def test_printing_to_a_file_keeps_the_text_and_the_vectors(user, tmp_path, monkeypatch):
    def choose_a_file(dialog):
        dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
        return True

    monkeypatch.setattr(QPrintDialog, "exec", choose_a_file)
    user.paste(TRIANGLE)
    user.click("Print…", open_export(user))
    assert "Verified" in pdf_text((tmp_path / "printed.pdf").read_bytes())
    assert user.notice == "Sheet exported printed.pdf"


def test_a_verdict_in_the_library_is_checked_again(user):
    user.paste("Solve 3x = 57.")
    solution = user.work.solution
    forged = user.work.but(solution=solution.but(answers=[solution.answers[0].but(latex="20", value=20)]))
    add_problem(user.window.session.shelf.library(), forged)
    user.press("Alt+3")
    user.wait_until(lambda: len(user.window.pages.page.results.ids) == 2)
    user.window.pages.page.listing.selectAll()
    user.window.pages.page.listing.setFocus()
    user.wait()
    text = pdf_text(open_export(user, kind="key").preview.pages.pdf.data)
    assert (text.count("Verdict: Verified"), text.count("Not verified (Contradicted)")) == (1, 1)


def test_a_whole_paper_goes_on_one_sheet(user, tmp_path):
    (tmp_path / "Mock.txt").write_text("4. Solve 3x = 57.\n5. Solve x + 5 = 42.\n")
    user.open(tmp_path / "Mock.txt")
    user.wait_until(lambda: user.window.pages.page.paper.overview.is_finished)
    text = pdf_text(open_export(user, kind="key").preview.pages.pdf.data)
    assert all(expected in text for expected in ("Mock", "4.", "19", "5.", "37"))


def test_a_formula_and_a_figure_are_copied(user):
    user.paste(TRIANGLE)
    clipboard, report = QGuiApplication.clipboard(), user.panes.report
    report.text.selectAll()
    trigger(user, report.commands, "Copy formula as LaTeX")
    assert r"\sqrt" in clipboard.text()
    assert "$" not in clipboard.text()
    trigger(user, report.commands, "Copy formula for Word (MathML)")
    assert "<msqrt>" in clipboard.text()
    trigger(user, user.panes.canvas.commands, "Copy figure as SVG")
    assert clipboard.mimeData().data("image/svg+xml").startsWith(b"<svg")
    trigger(user, user.panes.canvas.commands, "Copy figure as PNG")
    assert clipboard.image().width() > 600
