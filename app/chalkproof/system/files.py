"""Reading and writing whole files, with errors that name the file and the cause."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from chalkproof.system.errors import InputError
from chalkproof.system.language import Words
from chalkproof.system.limits import MAX_FILE_BYTES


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
    draft = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except (OSError, ValueError) as error:
        with suppress(OSError, ValueError):
            draft.unlink()
        cause = _cause(error)
        words = Words(f"{path} could not be written: {cause}.", f"无法写入 {path}：{cause}。")
        raise InputError("file_unwritable", words) from error


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
