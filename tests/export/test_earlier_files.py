"""Files of each format version, as they were saved. Never write these again: add a folder for a new version."""

import json
import zipfile
from pathlib import Path

import pytest

from chalkproof.diagrams.figures import scene_of
from chalkproof.export.problem_file import VERSION, open_problem
from tests.support.works import worked

FOLDERS = [Path(__file__).with_name("fixtures") / f"version-{version}" for version in range(1, VERSION + 1)]
FILES = [path for folder in FOLDERS for path in sorted(folder.iterdir())]


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_each_kind_of_figure_is_drawn_and_verified_again(path, shared_pipeline):
    work = open_problem(path)
    with zipfile.ZipFile(path) as archive:
        saved = json.loads(archive.read("problem.json"))["work"]
    assert [step.content for step in work.solution.steps] == [step["content"] for step in saved["solution"]["steps"]]
    assert (work.diagram.kind, bool(scene_of(work.diagram).shapes)) == (path.stem, True)
    assert worked(shared_pipeline, work).verdict == "verified"


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_the_picture_the_points_and_the_answer_are_kept(folder):
    work = open_problem(folder / "geometry.chalkproof")
    assert work.pictures[0].data.startswith(b"\x89PNG")
    assert sorted(point.name for point in work.diagram.points) == ["A", "B", "C"]
    assert [answer.latex for answer in work.solution.answers] == ["13"]
