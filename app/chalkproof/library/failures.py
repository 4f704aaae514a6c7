"""What can go wrong with a library, in words that say what to do about it."""

import sqlite3
from pathlib import Path

from chalkproof.system.errors import InputError
from chalkproof.system.language import Words

DAMAGED, NEWER = "library_damaged", "library_newer"


class LibraryError(InputError):
    """The library could not be read or written. What it held before is as it was."""


def explain(error: sqlite3.Error, path: Path) -> LibraryError | None:
    """The user's account of `error`, or None where it is a fault in our own SQL."""
    primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    match primary_code:
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
            return damaged(path)
        case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
            return _disk_full(path.parent)
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            return read_only(path.parent)
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return busy()
    return None


def damaged(path: Path) -> LibraryError:
    words = Words(
        f"{path} is damaged, or is not a Chalkproof library. It has been left untouched.",
        f"{path} 已损坏，或不是 Chalkproof 题库。该文件未被改动。",
    )
    return LibraryError(DAMAGED, words)


def newer(path: Path, found: int, known: int) -> LibraryError:
    words = Words(
        f"{path} was made by a newer Chalkproof (version {found} of the library; this one reads {known}). "
        "It has been left untouched. Please update.",
        f"{path} 由更新版本的 Chalkproof 创建（题库版本 {found}，本版本支持 {known}）。该文件未被改动，请先升级。",
    )
    return LibraryError(NEWER, words)


def read_only(folder: Path) -> LibraryError:
    words = Words(
        f"Chalkproof cannot write in {folder}: it is read-only, or you lack permission. Nothing there was changed.",
        f"Chalkproof 无法写入 {folder}：该位置为只读，或你没有权限。其中的内容未被改动。",
    )
    return LibraryError("library_read_only", words)


def missing_problem() -> LibraryError:
    return LibraryError("no_such_problem", Words("That problem is no longer in the library.", "这道题已不在题库中。"))


def damaged_problem() -> LibraryError:
    words = Words(
        "That problem cannot be read: it is damaged, or was saved by a newer Chalkproof.",
        "无法读取这道题：它已损坏，或由更新版本的 Chalkproof 保存。",
    )
    return LibraryError("problem_unreadable", words)


def _disk_full(folder: Path) -> LibraryError:
    # SQLite reports a spent quota as a plain failure to write, so the two cannot be told apart.
    words = Words(
        f"The disk that holds {folder} is full, or cannot be reached. All that was saved before is safe.",
        f"{folder} 所在的磁盘已满，或无法访问。此前保存的内容均完好。",
    )
    return LibraryError("library_disk_full", words)


def busy() -> LibraryError:
    words = Words(
        "Another window or program is keeping the library busy. Try again in a moment.",
        "另一个窗口或程序正在占用题库，请稍后再试。",
    )
    return LibraryError("library_busy", words)
