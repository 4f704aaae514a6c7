import os
import sys
from pathlib import Path

import pytest

from chalkproof.system.errors import InputError
from chalkproof.system.files import read_file, write_file
from chalkproof.system.limits import MAX_FILE_BYTES


def test_what_is_written_is_read_back(tmp_path):
    write_file(tmp_path / "new" / "题.md", b"one")
    assert read_file(tmp_path / "new" / "题.md") == b"one"


def test_a_full_disk_keeps_the_old_file_and_leaves_no_draft(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "sheet.md"
    path.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="No space left on device"):
        write_file(path, b"new")
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_bytes() == b"old"


@pytest.mark.parametrize(
    ("name", "code"), [("absent", "file_not_found"), (".", "not_a_file"), ("\0", "file_unreadable")]
)
def test_a_path_that_is_no_file_is_named(tmp_path, name, code):
    with pytest.raises(InputError) as refusal:
        read_file(tmp_path / name)
    assert refusal.value.code == code


def test_a_file_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "huge.png").open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    with pytest.raises(InputError, match="200 MB"):
        read_file(tmp_path / "huge.png")


@pytest.mark.parametrize("name", ["NUL.pdf", "con", "Com1.tar.gz", "ratio 1:2.md", "why?.md", "sheet."])
def test_a_name_that_windows_reserves_is_refused_there(tmp_path, monkeypatch, name):
    monkeypatch.setattr(sys, "platform", "win32")
    with pytest.raises(InputError, match="Windows does not allow"):
        write_file(tmp_path / name, b"lost")
    assert not list(tmp_path.iterdir())


def test_windows_waits_for_a_file_that_is_open_for_a_moment(tmp_path, monkeypatch):
    refusals, replace = [PermissionError(13, "Access is denied")], Path.replace

    def held_once(draft, path):
        if refusals:
            raise refusals.pop()
        return replace(draft, path)

    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(Path, "replace", held_once)
    write_file(tmp_path / "cone.md", b"new")
    assert (tmp_path / "cone.md").read_bytes() == b"new"
