"""Saving a text that is made from the library."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from chalkproof.gui.document.paths import choose_free_path
from chalkproof.gui.session import Session
from chalkproof.gui.widgets.banner import Message
from chalkproof.gui.words import say
from chalkproof.library.database import Library
from chalkproof.system.files import write_file
from chalkproof.system.language import Words


def save_text(
    session: Session, parent: QWidget, title: Words, name: str, make: Callable[[Library], tuple[str, str]]
) -> None:
    """`make` gives the file's text, and a remark for the user."""
    if not (path := choose_free_path(parent, session.memory, title, Words("Text", "文本"), Path(name))):
        return

    def write() -> Message:
        text, remark = make(session.shelf.library())
        write_file(path, text.encode())
        return Message("good", "passed", say(Words(f"Exported {path.name}", f"已导出 {path.name}")), remark)

    session.background.run(write, session.tell)
