import pytest

from chalkproof.library.catalogue import add_tag
from chalkproof.library.copying import back_up
from chalkproof.library.opening import open_library
from chalkproof.library.problems import add_problem, load_problem
from chalkproof.library.restoring import restore
from chalkproof.library.search import Query, search
from chalkproof.system.errors import InputError
from tests.support.library import HARMS, count, pictured, read


@pytest.fixture
def backup(library, tmp_path):
    add_tag(library, [add_problem(library, pictured()).id], "old")
    back_up(library, tmp_path / "my backup?.file")
    add_problem(library, read("later"))
    return tmp_path / "my backup?.file"


def test_a_backup_is_one_file_that_holds_everything(backup, tmp_path):
    restore(backup, tmp_path / "new computer")
    with open_library(tmp_path / "new computer") as restored:
        assert search(restored, Query("old")) == search(restored, Query()) == [1]
        assert load_problem(restored, 1).as_saved == pictured()


def test_an_open_window_sees_a_restore_and_the_restore_can_be_taken_back(library, backup):
    stamp, folder = library.stamp(), library.path.parent
    spare = restore(backup, folder)
    assert (count(library, "problems"), library.stamp() != stamp) == (1, True)
    restore(spare, folder)
    assert count(library, "problems") == 2


@pytest.mark.parametrize("harm", HARMS)
def test_a_library_that_cannot_be_opened_is_replaced_and_kept(library, backup, harm):
    library.close()
    HARMS[harm](library.path)
    before = library.path.read_bytes()
    assert restore(backup, library.path.parent).read_bytes() == before
    with open_library(library.path.parent) as restored:
        assert count(restored, "problems") == 1


@pytest.mark.parametrize("harm", [*HARMS.values(), lambda path: path.write_bytes(b""), lambda path: path.unlink()])
def test_a_bad_backup_is_refused_and_the_library_stays(library, backup, harm):
    harm(backup)
    with pytest.raises(InputError, match=r"my backup\?\.file"):
        restore(backup, library.path.parent)
    assert (count(library, "problems"), list(library.path.parent.iterdir())) == (2, [library.path])


def test_a_backup_never_replaces_the_library(library):
    with pytest.raises(InputError, match="itself"):
        back_up(library, library.path)
