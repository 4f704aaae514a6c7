import pypdfium2
import pytest

from chalkproof.typesetting.compiler import compile_document, preamble
from chalkproof.typesetting.errors import TypesettingError
from chalkproof.typesetting.markup import prose_markup


def test_a_users_text_comes_out_of_a_pdf_as_typed():
    body = prose_markup('Pay $3 and $8 <b> #x | _y_ "q" \\ 中文\n= next line')
    page = pypdfium2.PdfDocument(compile_document(preamble(body) + body, "pdf"))[0]
    assert page.get_textpage().get_text_range().splitlines() == [
        'Pay $3 and $8 <b> #x | _y_ "q" \\ 中文',
        "= next line",
    ]


def test_a_document_can_read_no_file(tmp_path, monkeypatch):
    (tmp_path / "note.txt").write_text("private")
    monkeypatch.chdir(tmp_path)
    with pytest.raises(TypesettingError):
        compile_document('#read("note.txt")', "svg")
