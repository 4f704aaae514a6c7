"""The library of every released version still opens, with all that it held."""

import pytest

from chalkproof.library.opening import open_library
from chalkproof.library.practice.days import today
from chalkproof.library.practice.progress import progress_on
from chalkproof.library.problems import load_problem
from chalkproof.library.restoring import restore
from chalkproof.library.search import Query, search
from tests.library.make_version import VERSIONS, write_version
from tests.support.works import worked


def schema_of(folder):
    with open_library(folder) as library, library.reading() as connection:
        return connection.execute("SELECT type, name FROM sqlite_master ORDER BY name").fetchall()


@pytest.mark.parametrize("released", [None, *sorted(VERSIONS.glob("*"))], ids=lambda path: path and path.stem)
def test_it_opens_with_all_that_it_held(released, shared_pipeline, tmp_path):
    restore(released or write_version(tmp_path, shared_pipeline), tmp_path / "old")
    assert schema_of(tmp_path / "old") == schema_of(tmp_path / "new")
    with open_library(tmp_path / "old") as library:
        [triangle] = search(library, Query("∠C = 90° 期中", "geometry", "verified", "期中考试", 1_800_000_000))
        work = worked(shared_pipeline, load_problem(library, triangle).work)
        assert (work.verdict, work.solution.answers[0].latex, work.pictures[0].data) == ("verified", "13", b"scan")
        progress = progress_on(library, today())
        assert (progress.mastery[0].topic, progress.reports[0].results[0].score) == ("geometry", (4, 4))
        assert len(search(library, Query("x^2", deleted=True))) == 1
