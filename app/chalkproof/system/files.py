"""Reading and writing whole files, with errors that name the file and the cause."""

import os
import re
import secrets
import sys
import time
from contextlib import suppress
from pathlib import Path

from chalkproof.system.errors import InputError
from chalkproof.system.language import Words
from chalkproof.system.limits import MAX_FILE_BYTES

_RESERVED_ON_WINDOWS = re.compile(r'^(con|prn|aux|nul|(com|lpt)[1-9¹²³]) *(\.|$)|[<>:"|?*]|[. ]$', re.IGNORECASE)
_PAUSES_SECONDS = (0.02, 0.05, 0.1, 0.3)


def read_file(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise InputError("not_a_file", Words(f"{path} is a folder, not a file.", f"{path} 是文件夹，不是文件。"))
        with path.open("rb") as file:
            # A pipe or a device reports no size, so the read is bounded as well.
            size = os.fstat(file.fileno()).st_size
            data = file.read(size or MAX_FILE_BYTES + 1) if size <= MAX_FILE_BYTES else b""
    except FileNotFoundError:
        raise InputError("file_not_found", Words(f"There is no file {path}.", f"找不到文件 {path}。")) from None
    except (OSError, ValueError) as error:
        cause = _cause(error)
        words = Words(f"{path} could not be read: {cause}.", f"无法读取 {path}：{cause}。")
        raise InputError("file_unreadable", words) from error
    if max(size, len(data)) > MAX_FILE_BYTES:
        limit = f"{MAX_FILE_BYTES // 1_000_000} MB"
        words = Words(f"{path.name} is larger than the limit of {limit}.", f"{path.name} 超过了 {limit} 的上限。")
        raise InputError("file_too_large", words)
    return data


def write_file(path: Path, data: bytes) -> None:
    """Write all of `data` or nothing: a failure leaves what was at `path` as it was."""
    if sys.platform == "win32":
        _refuse_what_windows_reserves(path.name)
    draft = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        put_in_place(draft, path)
    except (OSError, ValueError) as error:
        with suppress(OSError, ValueError):
            draft.unlink()
        cause = _cause(error)
        words = Words(f"{path} could not be written: {cause}.", f"无法写入 {path}：{cause}。")
        raise InputError("file_unwritable", words) from error


def put_in_place(draft: Path, path: Path) -> None:
    """Windows renames no file that is open, and a virus scanner opens each new one for a moment."""
    for pause in _PAUSES_SECONDS if sys.platform == "win32" else ():
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    draft.replace(path)


def _refuse_what_windows_reserves(name: str) -> None:
    """NUL.pdf is a device there, and a:b.pdf is a hidden part of the file a."""
    if _RESERVED_ON_WINDOWS.search(name):
        words = Words(f"Windows does not allow a file to be called {name}.", f"Windows 不允许把文件命名为 {name}。")
        raise InputError("file_unwritable", words)


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
