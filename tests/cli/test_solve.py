import json

import pytest
from PIL import Image

from chalkproof.cli.arguments import parse_arguments
from chalkproof.cli.commands import run_command
from chalkproof.export.problem_file import save_problem
from tests.support.papers import typeset
from tests.support.sheets import docx_parts, pdf_text
from tests.support.works import IMAGES, TRIANGLE, worked


@pytest.fixture(autouse=True)
def warm_worker(shared_pipeline, monkeypatch):
    """The command borrows the tests' one worker, since starting one takes longer than a test."""
    worker = shared_pipeline.worker
    monkeypatch.setattr(worker, "close", lambda: None)
    monkeypatch.setattr("chalkproof.maths.worker.Worker", lambda _: worker)


def solve(*words):
    return run_command(parse_arguments(["solve", *map(str, words)]))


def test_the_sheet_is_printed_and_its_files_are_written_beside_earlier_ones(tmp_path, capsys):
    (tmp_path / "problem.md").write_text("mine")
    assert solve("--text", TRIANGLE, "--out", tmp_path, "--lang", "zh") == 0
    assert "已验证" in capsys.readouterr().out
    assert (tmp_path / "problem.md").read_text() == "mine"
    assert "(problem-2.svg)" in (tmp_path / "problem-2.md").read_text("utf-8")
    assert (tmp_path / "problem-2.svg").read_text("utf-8").count("<path") > 3
    assert Image.open(tmp_path / "problem-2.png").width > 300


def test_an_unreadable_file_does_not_stop_the_others(shared_pipeline, tmp_path, capsys):
    save_problem(worked(shared_pipeline, TRIANGLE), tmp_path / "saved.chalkproof")
    assert solve(IMAGES / "cut-off.png", "--json", IMAGES / "radical.png", tmp_path / "saved.chalkproof") == 2
    printed = capsys.readouterr()
    assert "cut-off.png" in printed.err
    assert [json.loads(line)["answers"][0]["latex"] for line in printed.out.splitlines()] == ["9", "13"]


@pytest.mark.parametrize("text", ["Find x.", "Triangle ABC has AB = 3, BC = 4 and CA = 9. Find its perimeter."])
def test_what_is_not_solved_or_is_contradicted_exits_with_1(text):
    assert solve("--text", text) == 1


def test_bad_usage_exits_with_2(capsys):
    assert solve("--text", "1+1", "--format", "md,xyz") == 2
    assert "xyz" in capsys.readouterr().err
    with pytest.raises(SystemExit, match="2"):
        solve()


def test_several_problems_go_on_one_sheet_in_pdf_and_docx(tmp_path, capsys):
    (tmp_path / "a.txt").write_text("1. Solve 3x = 57.\n2. Solve x + 5 = 42.\n")
    words = (tmp_path / "a.txt", "--out", tmp_path, "--format", "pdf,docx", "--paper", "Letter", "--sheet", "9/B: test")
    assert solve(*words, "--layout", "pupil") == solve(*words, "--layout", "key") == 0
    pupil, key = (pdf_text((tmp_path / name).read_bytes()) for name in ("9 B test.pdf", "9 B test-2.pdf"))
    assert all(text in pupil for text in ("9/B: test", "57", "42"))
    assert [(answer in pupil, answer in key) for answer in ("19", "37")] == [(False, True)] * 2
    assert b"<m:oMath" in docx_parts((tmp_path / "9 B test-2.docx").read_bytes())["word/document.xml"]
    assert "19" not in capsys.readouterr().out.partition("Answer key")[0]


def test_a_side_file_is_not_replaced_and_the_input_never_is(tmp_path):
    (tmp_path / "problem.png").write_text("mine")
    solve("--text", TRIANGLE, "--out", tmp_path)
    assert (tmp_path / "problem.png").read_text() == "mine"
    (tmp_path / "in.md").write_text("Solve 3x = 57.")
    solve(tmp_path / "in.md", "--out", tmp_path, "--overwrite")
    assert (tmp_path / "in.md").read_text() == "Solve 3x = 57."
    assert "19" in (tmp_path / "in-2.md").read_text("utf-8")


def test_a_figure_is_cut_from_the_scan_with_a_warning_unless_declined(tmp_path, capsys):
    paper = tmp_path / "paper.pdf"
    paper.write_bytes(typeset("1\\. Name the shape in the figure.\n\n#triangle($A$, $B$, $C$)").data)
    for folder, flags, is_cut in (("with", (), True), ("without", ("--no-scans",), False)):
        solve(paper, "--layout", "pupil", "--out", tmp_path / folder, *flags)
        assert (tmp_path / folder / "paper.png").exists() == ("handwriting" in capsys.readouterr().err) == is_cut
