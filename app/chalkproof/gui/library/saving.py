"""Asking where to save something that is made from the library."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from chalkproof.gui.document.recent import usual_folder
from chalkproof.gui.session import Session
from chalkproof.gui.widgets.banner import Message
from chalkproof.gui.words import say
from chalkproof.library.database import Library
from chalkproof.system.files import write_file
from chalkproof.system.language import Words


def choose_file(session: Session, parent: QWidget, title: str, name: str) -> Path | None:
    """`name` is the one suggested. The dialog adds its suffix, and asks before a file is replaced."""
    suffix = Path(name).suffix
    dialog = QFileDialog(parent, title, usual_folder(session.memory), f"*{suffix}")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(name)
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return path


def save_text(
    session: Session, parent: QWidget, title: str, name: str, make: Callable[[Library], tuple[str, str]]
) -> None:
    """`make` gives the file's text, and a remark for the user."""
    if not (path := choose_file(session, parent, title, name)):
        return

    def write() -> Message:
        text, remark = make(session.shelf.library())
        write_file(path, text.encode())
        return Message("good", "passed", say(Words(f"Exported {path.name}", f"已导出 {path.name}")), remark)

    session.background.run(write, session.tell)
