import os

import pytest

from chalkproof.library.failures import LibraryError
from chalkproof.library.opening import open_library
from chalkproof.library.problems import add_problem, find_repeat, load_problem, save_problem
from chalkproof.reading.pictures import open_picture
from chalkproof.spec import Region, Stage, Work
from chalkproof.system.folders import resource
from tests.support.library import count, pictured, read
from tests.support.works import TRIANGLE, worked

TOP = Region(left=0, top=0, right=1, bottom=0.5)


def test_a_solved_problem_comes_back_whole_but_its_verdict_is_not_trusted(library, shared_pipeline):
    work = worked(shared_pipeline, TRIANGLE).but(pictures=pictured(page=3, crop=TOP).pictures)
    saved = add_problem(library, work)
    stored = load_problem(library, saved.id)
    assert (stored.saved, stored.as_saved, work.verdict) == (saved, work, "verified")
    assert (stored.work.stale_from, stored.work.verdict) == (Stage.VALIDATE, "unchecked")


def test_a_picture_whose_name_is_in_another_encoding_is_saved(library, tmp_path):
    path = tmp_path / os.fsdecode("café.png".encode("latin-1"))
    path.write_bytes(resource("samples", "triangle.png").read_bytes())
    saved = add_problem(library, Work(pictures=[open_picture(path)]))
    assert load_problem(library, saved.id).work.pictures[0].name == "caf\ufffd.png"


def test_a_paper_is_kept_once_for_all_its_problems(library):
    for page in range(3):
        add_problem(library, pictured(page=page))
    assert (count(library, "problems"), count(library, "files")) == (3, 1)


def test_of_two_windows_neither_overwrites_the_other(library):
    saved = add_problem(library, read("x = 1"))
    with open_library(library.path.parent) as other:
        theirs = save_problem(other, read("x = 2"), saved)
    ours = save_problem(library, read("x = 3"), saved)
    assert theirs.id == saved.id != ours.id
    assert [load_problem(library, each.id).work.statement for each in (theirs, ours)] == ["x = 2", "x = 3"]


def test_the_same_edit_from_two_windows_is_no_conflict(library):
    saved = add_problem(library, read("x = 1"))
    assert save_problem(library, read("x = 2"), saved) == save_problem(library, read("x = 2"), saved)


def test_a_repeat_is_known_by_its_picture_whatever_its_name_and_edits(library):
    saved = add_problem(library, pictured(crop=TOP).but(statement="corrected"))
    assert find_repeat(library, pictured(name="copy.pdf", crop=TOP)) == saved.id
    for other in (pictured(), pictured(page=1, crop=TOP), pictured(b"another", crop=TOP)):
        assert find_repeat(library, other) is None


def test_a_typed_repeat_is_known_whatever_its_spacing(library):
    saved = add_problem(library, read("Solve x² = 4"))
    assert find_repeat(library, read("Solve  x²=4\n")) == saved.id
    assert find_repeat(library, read("Solve x2 = 4")) is None


def test_a_transaction_that_fails_leaves_nothing(library):
    with pytest.raises(LibraryError, match="no longer in the library"), library.writing():
        add_problem(library, pictured())
        load_problem(library, 99)
    assert (count(library, "problems"), count(library, "files")) == (0, 0)


@pytest.mark.parametrize("harm", ["UPDATE files SET data = x'00'", "UPDATE works SET work = '{\"pictures\": 1'"])
def test_a_damaged_problem_is_refused(library, harm):
    saved = add_problem(library, pictured())
    with library.writing() as connection:
        connection.execute(harm)
    with pytest.raises(LibraryError, match="damaged"):
        load_problem(library, saved.id)
