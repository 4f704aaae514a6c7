"""Copies of a whole library, each as one file."""

import secrets
import sqlite3
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from chalkproof.library import failures
from chalkproof.library.database import Library
from chalkproof.system.errors import InputError
from chalkproof.system.files import put_in_place
from chalkproof.system.language import Words

SUFFIX = ".chalkproof-library"


def back_up(library: Library, path: Path) -> None:
    """Write the library, as it is at one moment, to `path`. A failure leaves what was there as it was."""
    if path.resolve() == library.path.resolve():
        words = Words("A backup cannot replace the library itself.", "备份不能覆盖题库本身。")
        raise InputError("backup_is_library", words)
    draft = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with Library(draft) as copy:
            copy_over(library, copy)
        put_in_place(draft, path)
    except OSError as error:
        raise failures.read_only(path.parent) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def copy_over(source: Library, target: Library) -> None:
    """Replace all that `target` holds, in one transaction."""
    with source.reading() as original, target.outside_transactions() as copy:
        original.backup(copy, progress=_give_up_if_busy)


def _give_up_if_busy(status: int, _remaining: int, _total: int) -> None:
    # SQLite has waited already, and Python would try again for ever.
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        raise failures.busy()


def spare_path(folder: Path, occasion: str) -> Path:
    """Where a copy goes that Chalkproof makes of its own accord."""
    return folder / "backups" / f"{datetime.now():%Y-%m-%d-%H%M%S}-{occasion}-{secrets.token_hex(2)}{SUFFIX}"
