import io
import re

import pypdfium2
import pytest
from PIL import Image

from chalkproof.export.blocks import Paragraph, Problem, Sheet, Squares, Working
from chalkproof.export.figure import Clipping
from chalkproof.export.layouts import LAYOUTS, Entry, lay_out
from chalkproof.export.markdown import sheet_markdown
from chalkproof.export.pdf import sheet_pdf
from chalkproof.export.sheet_files import FORMATS, Output, sheet_files, write_files
from chalkproof.export.statement import statement_blocks
from chalkproof.export.word import sheet_docx
from chalkproof.reading.regions import WHOLE
from chalkproof.spec import Check, Picture, ProblemSpec, Region, Stage, Step, Work
from chalkproof.spec.marking import Feedback, JudgedLine
from chalkproof.spec.prose import literal
from chalkproof.system.errors import ChalkproofError, LimitError
from chalkproof.typesetting import compiler
from tests.support.printing import encoded
from tests.support.sheets import docx_parts, docx_text, pdf_pages, pdf_text
from tests.support.works import worked

AWKWARD = r'$3 and $8 <b> # | _a_ a_b *c* @d // \e "f" ] & `g`'


@pytest.fixture(scope="module")
def triangle(shared_pipeline):
    return worked(shared_pipeline, "In △ABC, ∠C = 90°, AC = 65, BC = 72. Find AB.")


def typed(text, **fields):
    return Work(problem=ProblemSpec(text=text, **fields))


def texts(sheet):
    return pdf_text(sheet_pdf(sheet)), docx_text(sheet_docx(sheet)), sheet_markdown(sheet)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_only_the_pupils_sheet_is_without_the_answer(triangle, layout):
    sheet = lay_out([Entry(triangle)], layout)
    equations = re.sub(r"<[^>]*>", "", docx_parts(sheet_docx(sheet))["word/document.xml"].decode())
    for text in (pdf_text(sheet_pdf(sheet)), equations, sheet_markdown(sheet)):
        assert ("97" in text, "Verified" in text, "65" in text) == (
            layout != "pupil",
            layout != "pupil",
            layout != "key",
        )


def test_no_file_of_the_pupils_sheet_depends_on_the_solution(triangle, tmp_path):
    def contents(work):
        files = sheet_files(lay_out([Entry(work)], "pupil"), tmp_path, "a", Output(FORMATS))
        return {path.suffix: docx_parts(make()) if path.suffix == ".docx" else make() for path, make in files.items()}

    made = contents(triangle)
    assert len(made) == len(FORMATS)
    assert made == contents(triangle.but(solution=None, report=None, exam=None))
    labels = [label.prose for label in lay_out([Entry(triangle)], "pupil").figures()[0].scene.labels]
    assert any("65" in label for label in labels)
    assert not any("97" in label for label in labels)


def test_a_pdf_is_all_vectors_on_the_paper_asked_for(triangle):
    page = pypdfium2.PdfDocument(sheet_pdf(lay_out([Entry(triangle)], "solutions"), "letter"))[0]
    kinds = {each.type for each in page.get_objects()}
    assert page.get_size() == (612, 792)
    assert pypdfium2.raw.FPDF_PAGEOBJ_PATH in kinds
    assert pypdfium2.raw.FPDF_PAGEOBJ_IMAGE not in kinds


def test_a_docx_has_native_equations_and_a_chinese_font(triangle):
    parts = docx_parts(sheet_docx(lay_out([Entry(triangle)], "solutions")))
    assert all(name in parts["word/document.xml"] for name in (b"<m:oMath", b"<m:rad>", b"<m:sSup>", b"<pic:pic"))
    assert b'w:eastAsia="SimSun"' in parts["word/styles.xml"]


def test_text_stays_text_in_the_statement_and_the_title():
    pdf, word, markdown = texts(lay_out([Entry(typed(literal(AWKWARD + " \x07\x00end")))], "pupil", AWKWARD))
    assert pdf.count(AWKWARD) == 3
    assert word.count(AWKWARD) == 2
    assert markdown.count(r"\$3 and \$8 \<b\> \# \| \_a\_") == 2
    assert "\x07" not in pdf + word + markdown


def test_a_formula_that_cannot_be_set_is_shown_as_its_source():
    assert all(r"\foo{x}" in text for text in texts(lay_out([Entry(typed(r"Find $\foo{x}$."))], "pupil")))


def test_chinese_can_be_selected_and_a_missing_font_is_named(monkeypatch):
    sheet = lay_out([Entry(typed("求三角形的面积。", language="zh"))], "pupil")
    assert all(word in pdf_text(sheet_pdf(sheet)) for word in ("练习卷", "姓名", "求三角形的面积"))
    monkeypatch.setattr(compiler, "chinese_font", lambda: None)
    with pytest.raises(ChalkproofError, match="No Chinese font"):
        sheet_pdf(sheet)


@pytest.mark.parametrize("layout", ["key", "solutions", "notebook"])
def test_what_is_not_verified_says_so_and_why(triangle, layout):
    failed = Check(name="Substitution", outcome="failed", detail="It gives eleven.")
    wrong = triangle.but(report=triangle.report.but(verdict="contradicted", checks=(failed,)))
    for text in texts(lay_out([Entry(wrong), Entry(triangle.edited(Stage.VALIDATE))], layout)):
        assert re.search(r"Not verified \(Contradicted\)\.\W+It gives eleven", text)
        assert re.search(r"Not verified \(Unchecked\)\.\W+The problem was changed", text)
        assert "Verified" not in text


def test_no_step_is_cut_and_no_figure_leaves_its_problem():
    figure = Clipping.of(encoded(Image.new("L", (200, 150), 128), "PNG"))
    steps = tuple(Step(content=f"begin{n} {'word ' * 50} end{n}") for n in range(9))
    problems = [Problem(f"{n}.", (Paragraph("Statement"),), (figure,), (Working(steps[: n + 1]),)) for n in range(9)]
    pdf = sheet_pdf(Sheet("en", tuple(problems), "Title"))
    pages = pdf_pages(pdf)
    assert len(pages) > 3
    for text, page in zip(pages, pypdfium2.PdfDocument(pdf), strict=True):
        assert re.findall(r"begin(\d)", text) == re.findall(r"end(\d)", text)
        assert len(list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))) == text.count("Statement")


def test_a_statement_longer_than_a_page_loses_nothing():
    assert pdf_text(sheet_pdf(lay_out([Entry(typed("word " * 1500))], "pupil"))).count("word") == 1500


def test_a_figure_that_only_the_scan_has_is_cut_from_it_unless_declined(tmp_path):
    region = Region(left=0.5, top=0, right=1, bottom=0.5)
    scan = Picture(name="scan.png", data=encoded(Image.new("L", (400, 200), 200), "PNG"))
    work = typed("In the figure, find the area.", figures=(region,)).but(pictures=(scan,))
    write_files(sheet_files(lay_out([Entry(work)], "pupil"), tmp_path, "my sheet", Output(["md", "png"])))
    assert "![Figure](my%20sheet.png)" in (tmp_path / "my sheet.md").read_text("utf-8")
    assert Image.open(io.BytesIO((tmp_path / "my sheet.png").read_bytes())).size == (200, 100)
    declined = lay_out([Entry(work, with_scan=False)], "pupil")
    assert not declined.figures()
    assert "figure of the original" in sheet_markdown(declined)


def test_the_pupils_sheet_cuts_no_picture_that_the_problem_can_do_without(shared_pipeline):
    work = worked(shared_pipeline, "Solve 3x = 57.")
    scan = Picture(name="scan.png", data=encoded(Image.new("L", (400, 200), 200), "PNG"))
    work = work.but(pictures=(scan,), problem=work.problem.but(figures=(WHOLE,)))
    assert [lay_out([Entry(work)], layout).has_clippings() for layout in ("pupil", "solutions")] == [False, True]


def test_the_notebook_has_the_wrong_line_the_correction_and_a_variant(triangle):
    lines = [
        JudgedLine(text=text, shown=text, check=Check(name="Line", outcome=outcome, detail=f"about {text}"))
        for text, outcome in (("first", "passed"), ("second", "passed"), ("third", "failed"), ("fourth", "passed"))
    ]
    attempts = Feedback(lines=lines, answer="wrong"), Feedback(lines=lines[:1], answer="right")
    markdown = sheet_markdown(lay_out([Entry(triangle, attempts, typed("A like problem."))], "notebook"))
    order = ["second", "> **Line 3:** third", "about third", "Correction", "97", "A like problem.", "Answers to"]
    assert sorted(order, key=markdown.index) == order
    assert "fourth" not in markdown


@pytest.mark.parametrize(
    ("printed", "labels"),
    [(["9", "10"], ["9.", "10."]), (["7", "3"], ["1.", "2."]), (["4", ""], ["1.", "2."]), (["4", "4"], ["1.", "2."])],
)
def test_printed_numbers_are_kept_only_if_they_are_one_papers(printed, labels):
    sheet = lay_out([Entry(typed("Text", number=number)) for number in printed], "pupil")
    assert [block.label for block in sheet.blocks] == labels


@pytest.mark.parametrize("between", ["\n", " "])
def test_options_are_gathered(between):
    stem, options = statement_blocks(between.join(["Is $A. B.$ true?", "A. $1$", "B. two", "C. 3"]))
    assert (stem.text, options.items) == ("Is $A. B.$ true?", ("A. $1$", "B. two", "C. 3"))


def test_too_many_problems_are_refused():
    with pytest.raises(LimitError, match="at most 300"):
        lay_out([Entry(typed("Text"))] * 301, "pupil")


def test_a_sketch_gets_squared_paper(shared_pipeline, triangle):
    sheet = lay_out([Entry(worked(shared_pipeline, "Sketch the graph of y = 2x + 1.")), Entry(triangle)], "pupil")
    assert [Squares() in problem.rest for problem in sheet.blocks] == [True, False]
    assert all("Sketch the graph" in text for text in texts(sheet))


def test_the_answers_to_the_variants_start_a_page(triangle):
    sheet = lay_out([Entry(typed("Text"), variant=triangle)], "notebook")
    assert ["97" in page for page in pdf_pages(sheet_pdf(sheet))] == [False, True]
    assert docx_parts(sheet_docx(sheet))["word/document.xml"].count(b"<w:pageBreakBefore/>") == 1


def test_the_key_says_what_is_not_solved_and_what_was_not_understood(shared_pipeline):
    markdown = sheet_markdown(lay_out([Entry(worked(shared_pipeline, "Explain why the sky is blue."))], "key"))
    assert re.search(r"Not solved\.\W+Not verified \(Unchecked\)\.\W+I did not understand", markdown)


def test_the_power_of_a_unit_is_raised():
    [line] = statement_blocks("Take 10 m/s^2, 4 cm^3 and 2 kg/m^3; type a^2.")
    assert line.text == "Take 10 m/s², 4 cm³ and 2 kg/m³; type a^2."
