import pytest
import typst

from chalkproof.reading import pages
from chalkproof.reading.pictures import picture_from_bytes
from chalkproof.reading.read import read_pages, read_problems
from chalkproof.reading.transcript import TextLine, Transcript
from chalkproof.spec import Region, Uncertainty
from chalkproof.system.cancelling import Cancel
from chalkproof.system.errors import ChalkproofError
from tests.support.printing import encoded, printed
from tests.support.transcripts import problems_in

TWO_COLUMNS = """#align(center)[*Year 9 homework: all sorts of equations*]
#grid(columns: (1fr, 1fr), gutter: 30pt,
[1\\. Solve $2x = 8$\n\n2\\. Solve $3x = 15$], [3\\. Solve $4x = 24$\n\n4\\. Solve $5x = 35$])"""
IN_COLUMNS = ["Solve $2x = 8$", "Solve $3x = 15$", "Solve $4x = 24$", "Solve $5x = 35$"]


def paper(markup):
    data = typst.compile(f'#set page(paper: "a5", numbering: "1")\n{markup}'.encode(), ignore_system_fonts=True)
    return read_pages(picture_from_bytes(data, "paper.pdf"), Cancel())


def texts(problems):
    return [problem.text for problem in problems]


def page(*lines):
    """Each line is its text, or its text and the source of a doubt about it."""
    placed = []
    for index, line in enumerate(lines):
        text, *sources = (line,) if isinstance(line, str) else line
        doubts = tuple(Uncertainty(kind="doubtful", message="unclear", source=source) for source in sources)
        placed.append(TextLine(text, Region(left=0, right=1, top=index / 10, bottom=index / 10 + 0.05), doubts))
    return Transcript(tuple(placed))


@pytest.fixture
def no_ocr(monkeypatch):
    monkeypatch.setattr(pages, "transcribe", lambda *_: pytest.fail("A sound text layer needs no OCR."))


def test_a_sound_text_layer_is_read_with_its_powers(no_ocr):
    problems = paper(
        "Year 9 homework\n\nAnswer all questions.\n\n1\\. Solve $x^2 - 5x = 0$ [2 marks]\n\n2\\. Expand $(a_1 + 2)^10$"
    )
    assert texts(problems) == ["Solve $x^{2} - 5x = 0$", "Expand $(a_{1} + 2)^{10}$"]


def test_a_problem_crosses_a_page(no_ocr):
    first, second = paper("1\\. Solve $2x = 6$\n\n2\\. Solve\n\n$x + y = 3$ #pagebreak() $x - y = 1$")
    assert [problem.uncertainties for problem in (first, second)] == [(), ()]
    assert second.text.replace("\n", " ") == "Solve $x + y = 3$ $x - y = 1$"
    assert [region.picture for region in second.regions] == [0, 1]
    assert first.regions[0].bottom < second.regions[0].top < 0.3


def test_built_up_maths_is_read_from_the_pixels():
    problems = paper("1\\. Solve $display(x/4) = 3$\n\n2\\. Solve $2x = 6$\n\n3\\. Evaluate $sqrt(9 + 7) + 1$")
    assert texts(problems) == [r"Solve $\frac{x}{4} = 3$", "Solve $2x = 6$", r"Evaluate $\sqrt{9 + 7} + 1$"]


def test_text_that_does_not_show_is_not_read():
    assert texts(paper("Solve $2x = 6$ #text(white)[+ 1]")) == ["Solve $2x = 6$"]


def test_two_columns_of_a_pdf(no_ocr):
    problems = paper(TWO_COLUMNS)
    assert texts(problems) == IN_COLUMNS
    assert [problem.regions[0].left > 0.5 for problem in problems] == [False, False, True, True]


def test_two_columns_of_a_scan():
    scan = picture_from_bytes(encoded(printed(TWO_COLUMNS, width="360pt"), "PNG"), "scan.png")
    assert texts(read_pages(scan, Cancel())) == IN_COLUMNS


def test_a_doubt_goes_to_the_problem_on_its_line():
    problems = problems_in([page("1. Solve $3x=9$", ("2. Solve $3x=6$", "3"), "3. Solve $3x=3$")])
    assert [len(problem.uncertainties) for problem in problems] == [0, 1, 0]


def test_an_unread_line_between_two_problems_counts_against_both():
    problems = problems_in([page("1. Solve $3x=9$", ("", "?"), "2. Solve $3x=6$", "3. Solve $3x=3$")])
    assert [len(problem.uncertainties) for problem in problems] == [1, 1, 0]


def test_wrapped_chinese_is_joined_and_its_neighbours_are_set_aside():
    seen = page("则它的周长是多少", "7.(2023·北京期末)已知一个正方形的边", "长为$3$，求这个正方形的面积.")
    assert texts(problems_in([seen])) == ["已知一个正方形的边长为$3$，求这个正方形的面积."]


@pytest.mark.parametrize(
    ("task", "encoding"),
    [
        *(("解方程", encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "gbk", "big5")),
        ("Solve", "cp1252"),
    ],
)
def test_a_text_file_in_any_encoding(tmp_path, task, encoding):
    path = tmp_path / "sheet.md"
    path.write_bytes(f"# Homework\r\n\r\n1. {task} 2×x = 6\r\n2. {task} 3x = 6\r\n".encode(encoding))
    problems = read_problems(path, Cancel())
    assert [(problem.number, problem.text[: len(task)], problem.uncertainties) for problem in problems] == [
        ("1", task, ()),
        ("2", task, ()),
    ]


@pytest.mark.parametrize(("data", "code"), [(b" \n", "file_empty"), (b"\1\2\3", "not_text"), (b"Page 1", "no_text")])
def test_a_text_file_with_no_problems_is_refused(tmp_path, data, code):
    (path := tmp_path / "sheet.txt").write_bytes(data)
    with pytest.raises(ChalkproofError) as refusal:
        read_problems(path, Cancel())
    assert refusal.value.code == code


@pytest.mark.parametrize(("name", "task"), [("sheet.md", "Solve"), ("sheet.txt", "**Solve**")])
def test_markup_is_dropped_only_from_a_markdown_file(tmp_path, name, task):
    (tmp_path / name).write_text("# Homework\n1. **Solve** 2x = 6\n**2.** Solve 3x = 6\n")
    problems = read_problems(tmp_path / name, Cancel())
    assert [(each.number, each.text) for each in problems] == [("1", f"{task} $2x = 6$"), ("2", "Solve $3x = 6$")]
