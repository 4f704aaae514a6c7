import sqlite3
from contextlib import closing

import pytest

from chalkproof.library.copying import copy_over
from chalkproof.library.database import Library, version_of
from chalkproof.library.failures import LibraryError
from chalkproof.library.opening import FILE_NAME, open_library
from chalkproof.library.problems import add_problem, load_problem
from chalkproof.library.schema import MIGRATIONS
from tests.support.library import HARMS, count, read


def second(connection):
    connection.execute("CREATE TABLE notes AS SELECT id FROM problems")


def third(connection):
    connection.execute("ALTER TABLE notes ADD COLUMN text DEFAULT 'none'")


def failing(connection):
    connection.execute("DELETE FROM problems")
    raise RuntimeError


@pytest.fixture
def folder(tmp_path):
    with open_library(tmp_path) as library:
        add_problem(library, read("kept"))
    return tmp_path


def test_migrations_run_in_order_and_once_after_a_backup(folder):
    for _ in range(2):
        with open_library(folder, (*MIGRATIONS, second, third)) as library, library.reading() as connection:
            assert connection.execute("SELECT * FROM notes").fetchall() == [(1, "none")]
    [backup] = (folder / "backups").iterdir()
    with Library(backup) as old, old.reading() as connection:
        assert (version_of(connection), load_problem(old, 1).work.statement) == (len(MIGRATIONS), "kept")


def test_a_migration_that_fails_changes_nothing(folder):
    before = (folder / FILE_NAME).read_bytes()
    with pytest.raises(RuntimeError):
        open_library(folder, (*MIGRATIONS, second, failing))
    assert (folder / FILE_NAME).read_bytes() == before


def test_there_is_no_migration_without_a_backup(folder):
    (folder / "backups").touch()
    with pytest.raises(LibraryError, match="cannot write"):
        open_library(folder, (*MIGRATIONS, second))
    open_library(folder).close()


def test_a_window_stops_when_a_newer_one_migrates_its_library(folder):
    with open_library(folder) as older:
        open_library(folder, (*MIGRATIONS, second)).close()
        with pytest.raises(LibraryError, match="newer Chalkproof"):
            add_problem(older, read("late"))


@pytest.mark.parametrize("harm", HARMS)
def test_a_newer_or_damaged_library_is_refused_untouched(folder, harm):
    path = folder / FILE_NAME
    HARMS[harm](path)
    before = path.read_bytes()
    with pytest.raises(LibraryError, match="newer Chalkproof" if harm == "newer" else "is damaged"):
        open_library(folder)
    assert (list(folder.iterdir()), path.read_bytes()) == ([path], before)


def test_damage_that_is_met_later_stops_all_writing(folder):
    with open_library(folder) as library:
        good = library.path.read_bytes()
        HARMS["not a database"](library.path)
        with pytest.raises(LibraryError, match="is damaged"):
            count(library, "problems")
        library.path.write_bytes(good)
        with pytest.raises(LibraryError, match="is damaged"):
            add_problem(library, read("more"))


def test_a_library_that_stays_locked_is_said_to_be_busy(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as other, Library(folder / FILE_NAME, patience=0) as library:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(LibraryError, match="busy"):
            add_problem(library, read("more"))
        with pytest.raises(LibraryError, match="busy"), open_library(folder / "other") as source:
            copy_over(source, library)
