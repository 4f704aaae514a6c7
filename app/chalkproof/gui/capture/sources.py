"""Where a problem can come from. Each source is a slow function, to be called off the window's thread."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QBuffer, QMimeData
from PySide6.QtGui import QImage, QImageWriter, QPixmap

from chalkproof.system.errors import InputError
from chalkproof.system.files import read_file
from chalkproof.system.language import Words
from chalkproof.system.limits import MAX_STATEMENT_CHARACTERS

if TYPE_CHECKING:
    from chalkproof.spec import Picture, Work


class Arrival(NamedTuple):
    work: Work
    kept: bool = False
    """It can be had again from where it came."""
    path: Path | None = None
    """The problem file that it is."""
    pages: int = 1
    files: Sequence[Path] = ()
    """For the list of recent files."""
    original: bytes = b""
    """Of a text file."""


Source = Callable[[], Arrival]


def source_of(data: QMimeData) -> Source:
    """Takes what it needs at once, since a clipboard or a drop does not last."""
    if paths := [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]:
        return partial(from_files, paths)
    if png := data.data("image/png").data():
        return partial(from_bytes, bytes(png), "pasted.png")
    if data.hasImage():
        image = data.imageData()
        return partial(from_image, image.toImage() if isinstance(image, QPixmap) else QImage(image), "pasted.png")
    if data.hasUrls():
        words = Words(
            "That is a link. Chalkproof does not fetch links: copy the picture itself, or save it and open the file.",
            "这是一个链接。Chalkproof 不会下载链接：请复制图片本身，或先保存再打开。",
        )
        raise InputError("only_a_link", words)
    return partial(from_text, data.text())


def from_text(text: str) -> Arrival:
    if not text.strip():
        words = Words(
            "There is nothing to read. Copy a screenshot, a picture file or the text of a problem first.",
            "没有可读取的内容。请先复制截图、图片文件或题目文字。",
        )
        raise InputError("nothing_to_read", words)
    if len(text) > MAX_STATEMENT_CHARACTERS:
        words = Words(
            f"The text is longer than the limit of {MAX_STATEMENT_CHARACTERS:,} characters.",
            f"文字超过了 {MAX_STATEMENT_CHARACTERS} 个字符的上限。",
        )
        raise InputError("statement_too_long", words)
    return Arrival(_unread(statement=text.strip()))


def from_image(image: QImage, name: str) -> Arrival:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return from_bytes(bytes(buffer.data().data()), name)


def from_bytes(data: bytes, name: str) -> Arrival:
    from chalkproof.reading.pictures import picture_from_bytes

    return Arrival(_unread((picture_from_bytes(data, name),)))


def from_files(paths: Sequence[Path]) -> Arrival:
    """One problem file, one text file, or any number of pictures that belong together."""
    from chalkproof.export.problem_file import is_problem_file, open_problem
    from chalkproof.reading.formats.text import text_of
    from chalkproof.reading.pictures import open_picture, page_count
    from chalkproof.reading.read import is_text_file

    if len(paths) == 1 and is_text_file(paths[0]):
        data = read_file(paths[0])
        return Arrival(_unread(statement=text_of(data, paths[0].name).strip()), kept=True, files=paths, original=data)
    if not any(map(is_problem_file, paths)):
        pictures = tuple(map(open_picture, paths))
        return Arrival(_unread(pictures), kept=True, pages=page_count(pictures[0]), files=paths)
    if len(paths) > 1:
        words = Words(
            "A saved problem opens on its own. Choose one, or choose only pictures.",
            "已保存的题目需要单独打开。请只选一个，或只选图片。",
        )
        raise InputError("several_problems", words)
    return Arrival(open_problem(paths[0]), kept=True, path=paths[0], files=paths)


def _unread(pictures: tuple[Picture, ...] = (), statement: str = "") -> Work:
    from chalkproof.spec import Stage, Work

    return Work(pictures=pictures, statement=statement, stale_from=Stage.RECOGNISE)
