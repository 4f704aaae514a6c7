import json
import shutil

import pytest

from chalkproof.library.failures import LibraryError
from chalkproof.library.workspace import choose_workspace, library_folder, open_workspace


def test_the_choice_of_a_workspace_is_remembered_and_can_be_taken_back(own_home, tmp_path):
    choose_workspace(tmp_path / "九年级")
    with open_workspace() as library:
        assert library.path.parent == tmp_path / "九年级"
    choose_workspace(own_home)
    assert library_folder() == own_home


def test_a_workspace_that_has_gone_is_not_made_anew(tmp_path):
    choose_workspace(tmp_path / "stick")
    shutil.rmtree(tmp_path / "stick")
    with pytest.raises(LibraryError, match="drive connected"):
        open_workspace()


def test_a_folder_that_cannot_be_used_is_not_chosen(own_home, tmp_path):
    (tmp_path / "library.sqlite").write_text("Dear diary. " * 100)
    with pytest.raises(LibraryError, match="damaged"):
        choose_workspace(tmp_path)
    assert library_folder() == own_home


def test_a_choice_of_version_1_is_followed(own_home, tmp_path):
    (own_home / "workspace.json").write_text(json.dumps({"version": 1, "folder": str(tmp_path)}))
    assert library_folder() == tmp_path


@pytest.mark.parametrize("content", ["{", '{"version": 2, "folder": null}'])
def test_an_unreadable_or_newer_choice_is_named(own_home, content):
    (own_home / "workspace.json").write_text(content)
    with pytest.raises(LibraryError, match="Choose the workspace again"):
        open_workspace()
