"""Puts a backup in the library's place. What was there is kept, whatever state it was in."""

import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from chalkproof.library import failures
from chalkproof.library.copying import back_up, copy_over, spare_path
from chalkproof.library.database import Library
from chalkproof.library.failures import LibraryError
from chalkproof.library.opening import FILE_NAME, check_whole, checked_version, open_library
from chalkproof.library.schema import MIGRATIONS


def restore(backup: Path, folder: Path) -> Path:
    """Returns where the library that was in `folder` has gone. The backup itself is only read."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".restoring-", dir=folder) as scratch:
            _copy_checked(backup, Path(scratch, FILE_NAME))
            with open_library(Path(scratch)) as migrated:
                return _put_in_place(migrated, folder)
    except OSError as error:
        raise failures.read_only(folder) from error


def _copy_checked(backup: Path, copy: Path) -> None:
    if not backup.is_file():
        raise failures.damaged(backup)
    with Library(backup) as source:
        if not checked_version(source, len(MIGRATIONS)):
            raise failures.damaged(backup)
        check_whole(source)
        back_up(source, copy)


def _put_in_place(restored: Library, folder: Path) -> Path:
    spare = spare_path(folder, "before-restoring")
    try:
        with open_library(folder) as current:
            check_whole(current)
            back_up(current, spare)
    except LibraryError as error:
        if error.code not in (failures.DAMAGED, failures.NEWER):
            raise
        _move_bytes(folder / FILE_NAME, spare)
    # Through SQLite, and not by renaming, so that other windows see the change and never a half of it.
    with Library(folder / FILE_NAME) as current:
        copy_over(restored, current)
    return spare


def _move_bytes(path: Path, spare: Path) -> None:
    """Leaves `path` empty. Windows would not rename a file that a window has open."""
    spare.parent.mkdir(exist_ok=True)
    with path.open("r+b") as original, spare.open("xb") as copy:
        shutil.copyfileobj(original, copy)
        copy.flush()
        os.fsync(copy.fileno())
        original.truncate(0)
