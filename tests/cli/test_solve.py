import json

import pytest
from PIL import Image

from chalkproof.cli.arguments import parse_arguments
from chalkproof.cli.commands import run_command
from chalkproof.export.problem_file import save_problem
from tests.support.works import IMAGES, TRIANGLE, worked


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
