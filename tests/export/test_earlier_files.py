"""A file of each format version, as it was saved. Never write these again: add one for a new version."""

from pathlib import Path

import pytest

from chalkproof.export.problem_file import VERSION, open_problem
from tests.support.works import worked


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_it_opens_whole_and_is_verified_again(version, shared_pipeline):
    work = open_problem(Path(__file__).with_name("fixtures") / f"version-{version}.chalkproof")
    assert work.pictures[0].data.startswith(b"\x89PNG")
    assert sorted(point.name for point in work.diagram.points) == ["A", "B", "C"]
    assert [answer.latex for answer in work.solution.answers] == ["13"]
    assert worked(shared_pipeline, work).verdict == "verified"
