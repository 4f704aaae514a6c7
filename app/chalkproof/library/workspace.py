"""Which folder holds the library: the user's data folder, or a workspace that they chose."""

from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from chalkproof.library.database import Library
from chalkproof.library.failures import LibraryError
from chalkproof.library.opening import open_library
from chalkproof.spec.base import Model
from chalkproof.system.files import read_file, write_file
from chalkproof.system.folders import data_folder, settings_folder
from chalkproof.system.language import Words


class _Choice(Model):
    version: Literal[1] = 1
    folder: Path | None = None


def library_folder() -> Path:
    path = _choice_path()
    if not path.exists():
        return data_folder()
    try:
        return _Choice.model_validate_json(read_file(path)).folder or data_folder()
    except ValidationError as error:
        words = Words(
            f"{path}, which says where your library is, cannot be read. Choose the workspace again.",
            f"无法读取记录题库位置的文件 {path}，请重新选择工作区。",
        )
        raise LibraryError("workspace_unknown", words) from error


def open_workspace() -> Library:
    """The user's library. A workspace that has gone is not made anew, which would look as if all were lost."""
    folder = library_folder()
    if folder != data_folder() and not folder.is_dir():
        words = Words(
            f"The workspace {folder} is not there. Is its drive connected?",
            f"找不到工作区 {folder}。它所在的磁盘是否已连接？",
        )
        raise LibraryError("workspace_missing", words)
    return open_library(folder)


def choose_workspace(folder: Path) -> None:
    """Use the library in `folder` from now on, provided that it can be opened or made."""
    open_library(folder).close()
    choice = _Choice(folder=None if folder == data_folder() else folder.resolve())
    write_file(_choice_path(), choice.model_dump_json().encode())


def _choice_path() -> Path:
    return settings_folder() / "workspace.json"
