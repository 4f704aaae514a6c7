import itertools
import multiprocessing
import tempfile
from pathlib import Path

import pytest

from chalkproof.library.catalogue import add_tag, entries
from chalkproof.library.copying import back_up
from chalkproof.library.failures import LibraryError
from chalkproof.library.opening import FILE_NAME, open_library
from chalkproof.library.problems import add_problem, load_problem, save_problem
from chalkproof.library.search import Query, search
from tests.support.crashes import as_an_ordinary_user, crashes, in_a_process, no_room_past
from tests.support.library import count, pictured, read

KILLS = 200


def version(name, edit):
    return read(f"{name} {edit}").but(pictures=pictured(f"{name} {edit}".encode() * 400).pictures)


def test_nothing_acknowledged_is_lost_when_the_process_is_killed(tmp_path):
    def saving(number):
        library = open_library(tmp_path)
        for index in itertools.count():
            name = f"{number}.{index}"
            saved = add_problem(library, version(name, 0))
            yield saved.id, (name, 0)
            yield save_problem(library, version(name, 1), saved).id, (name, 1)

    def assert_kept(library, acknowledged):
        for problem_id, (name, edit) in acknowledged.items():
            work = load_problem(library, problem_id).as_saved
            # An edit may have been finished and not yet acknowledged, but never half made.
            assert work in (version(name, edit), version(name, 1))
            assert search(library, Query(work.statement.replace(" ", "_"))) == [problem_id]

    with open_library(tmp_path) as library:
        add_problem(library, version("first", 0))
    everything, cut_short = {}, 0
    for acknowledged in crashes(saving, times=KILLS):
        cut_short += (tmp_path / f"{FILE_NAME}-journal").exists()
        with open_library(tmp_path) as library:
            assert_kept(library, dict(acknowledged))
        everything.update(acknowledged)
    assert cut_short > 0
    with open_library(tmp_path) as library:
        assert_kept(library, everything)
        assert count(library, "problems") == count(library, "works") == count(library, "search")


def test_processes_that_write_at_once_lose_nothing(tmp_path):
    def writer(name):
        def write():
            with open_library(tmp_path) as library:
                for number in range(15):
                    add_problem(library, read(f"{name} {number}"))

        return multiprocessing.get_context("fork").Process(target=write)

    writers = [writer("left"), writer("right")]
    for step in ("start", "join"):
        for each in writers:
            getattr(each, step)()
    with open_library(tmp_path) as library:
        assert [len(search(library, Query(name))) for name in ("left", "right")] == [15, 15]


def refusal(job):
    try:
        job()
    except LibraryError as error:
        return error.code, error.words.en
    return None, ""


@pytest.fixture
def folder():
    """With one problem in it, where any user can reach it."""
    with tempfile.TemporaryDirectory() as name:
        with open_library(Path(name)) as library:
            add_problem(library, read("kept"))
        yield Path(name)


def statements(library):
    return [entry.statement for entry in entries(library, search(library, Query()))]


def test_a_full_disk_is_named_and_nothing_is_lost(folder):
    before = (folder / FILE_NAME).read_bytes()

    def save_too_much():
        with open_library(folder) as library:
            saved = load_problem(library, 1).saved
            return refusal(lambda: save_problem(library, pictured(bytes(500_000)), saved)), statements(library)

    (code, message), still_there = in_a_process(save_too_much, no_room_past(len(before) + 8192))
    assert (code, still_there) == ("library_disk_full", ["kept"])
    assert f"{folder} is full" in message
    assert (folder / FILE_NAME).read_bytes() == before


def test_saving_goes_on_once_there_is_room_again(library):
    with library.outside_transactions() as connection:
        connection.execute("PRAGMA max_page_count = 1")
    assert refusal(lambda: add_problem(library, pictured(bytes(500_000))))[0] == "library_disk_full"
    with library.outside_transactions() as connection:
        connection.execute("PRAGMA max_page_count = 100000")
    add_problem(library, pictured(bytes(500_000)))
    assert count(library, "problems") == 1


def test_a_backup_that_does_not_fit_leaves_the_old_one(folder, tmp_path):
    backup = tmp_path / "backup"
    backup.write_bytes(b"last week's")

    def back_up_again():
        with open_library(folder) as library:
            return refusal(lambda: back_up(library, backup))

    code, message = in_a_process(back_up_again, no_room_past(8192))
    assert (code, str(tmp_path) in message) == ("library_disk_full", True)
    assert (list(tmp_path.iterdir()), backup.read_bytes()) == ([backup], b"last week's")


@pytest.mark.parametrize("file_mode", [0o444, 0o666])
def test_a_read_only_folder_is_named_and_can_still_be_read(folder, file_mode):
    before = (folder / FILE_NAME).read_bytes()
    (folder / FILE_NAME).chmod(file_mode)
    folder.chmod(0o555)

    def try_to_write():
        with open_library(folder) as library:
            writes = (
                lambda: add_problem(library, read("new")),
                lambda: add_tag(library, [1], "new"),
                lambda: open_library(folder / "another"),
            )
            return [refusal(write) for write in writes], statements(library)

    refusals, still_there = in_a_process(try_to_write, as_an_ordinary_user)
    assert {(code, "read-only" in message) for code, message in refusals} == {("library_read_only", True)}
    assert (still_there, (folder / FILE_NAME).read_bytes()) == (["kept"], before)
