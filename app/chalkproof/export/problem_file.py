"""A problem and its pictures as one versioned file: a ZIP of `problem.json` and the pictures' own bytes."""

import io
import json
import zipfile
import zlib
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from chalkproof.spec import Stage, Work
from chalkproof.spec.faults import describe_faults
from chalkproof.system.errors import InputError
from chalkproof.system.files import read_file, write_file
from chalkproof.system.language import Words, whole_characters
from chalkproof.system.limits import MAX_FILE_BYTES

SUFFIX = ".chalkproof"
VERSION = 1
_FORMAT = "chalkproof-problem"
_MANIFEST = "problem.json"
_NO_DETAIL = Words("", "")
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError, KeyError, TypeError, ValueError)


def is_problem_file(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX


def save_problem(work: Work, path: Path) -> None:
    fields = work.model_dump(mode="json", exclude={"pictures": {"__all__": {"data"}}})
    manifest = json.dumps({"format": _FORMAT, "version": VERSION, "work": fields}, ensure_ascii=False, indent=1)
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(zipfile.ZipInfo(_MANIFEST), manifest, zipfile.ZIP_DEFLATED)
        for index, picture in enumerate(work.pictures):
            archive.writestr(zipfile.ZipInfo(f"pictures/{index}"), picture.data)
    if buffer.tell() > MAX_FILE_BYTES:
        raise _too_large(path)
    write_file(path, buffer.getvalue())


def open_problem(path: Path) -> Work:
    """The saved work, stale at least from validation: anyone can write "verified" into a file."""
    data = read_file(path)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MAX_FILE_BYTES:
                raise _too_large(path)
            fields = _current_fields(_parsed(archive.read(_MANIFEST)), path)
            for index, picture in enumerate(fields["pictures"]):
                picture["data"] = archive.read(f"pictures/{index}")
        return Work.model_validate(fields).edited(Stage.VALIDATE)
    except ValidationError as error:
        raise _damaged(path, describe_faults(error)) from error
    except _UNREADABLE as error:
        raise _damaged(path) from error


def _parsed(manifest: bytes) -> Any:
    """JSON can spell half a character, which could then be neither saved nor printed."""
    return json.loads(whole_characters(json.dumps(json.loads(manifest), ensure_ascii=False)))


def _current_fields(manifest: Any, path: Path) -> Any:
    if manifest["format"] != _FORMAT:
        raise _damaged(path)
    if (version := manifest["version"]) > VERSION:
        words = Words(
            f"{path.name} was saved by a newer Chalkproof (format {version}; this one reads {VERSION}). Please update.",
            f"{path.name} 由更新版本的 Chalkproof 保存（格式 {version}，本版本支持 {VERSION}），请先升级。",
        )
        raise InputError("newer_format", words)
    return manifest["work"]


def _damaged(path: Path, detail: Words = _NO_DETAIL) -> InputError:
    words = Words(
        f"{path.name} is damaged, or is not a Chalkproof problem file. {detail.en}".rstrip(),
        f"{path.name} 已损坏，或不是 Chalkproof 题目文件。{detail.zh}",
    )
    return InputError("damaged_file", words)


def _too_large(path: Path) -> InputError:
    limit = f"{MAX_FILE_BYTES // 1_000_000} MB"
    words = Words(f"{path.name} holds more than the limit of {limit}.", f"{path.name} 的内容超过了 {limit} 的上限。")
    return InputError("file_too_large", words)
