"""Backing the library up, restoring it, and choosing where it is."""

from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFileDialog, QWidget

from chalkproof.gui.document.paths import choose_free_path
from chalkproof.gui.document.recent import usual_folder
from chalkproof.gui.session import Session
from chalkproof.gui.widgets.banner import Message
from chalkproof.gui.widgets.controls import action
from chalkproof.gui.widgets.question import Button, ask
from chalkproof.gui.words import say
from chalkproof.library.copying import SUFFIX, back_up
from chalkproof.library.restoring import restore
from chalkproof.library.workspace import choose_workspace, library_folder
from chalkproof.system.folders import data_folder
from chalkproof.system.language import Words

_BACKUP = Words("Chalkproof library", "Chalkproof 题库")


class Upkeep(QObject):
    def __init__(self, session: Session, page: QWidget) -> None:
        super().__init__(page)
        self._session, self._shelf, self._page = session, session.shelf, page
        make = partial(action, self)
        self.back_up = make(Words("Back up…", "备份…"), self._back_up)
        self.restore = make(Words("Restore a backup…", "从备份恢复…"), self._restore)
        self.choose = make(Words("Choose a workspace…", "选择工作区…"), self._choose)
        self.usual = make(Words("Use the usual folder", "使用默认文件夹"), lambda: self._move_to(data_folder()))
        self.reopen = make(Words("Try again", "重试"), partial(self._shelf.replace, lambda: None))

    def _back_up(self) -> None:
        suggestion = Path(f"{date.today()}{SUFFIX}")
        if path := choose_free_path(self._page, self._session.memory, Words("Back up", "备份"), _BACKUP, suggestion):
            self._shelf.run(partial(back_up, path=path), lambda _: self._tell(Words("Backed up", "已备份"), str(path)))

    def _restore(self) -> None:
        kinds = f"{say(_BACKUP)} (*{SUFFIX} *.sqlite)"
        name, _ = QFileDialog.getOpenFileName(
            self._page, self.restore.iconText(), usual_folder(self._session.memory), kinds
        )
        question = Words("Put this backup in the library’s place?", "用这个备份替换题库吗？")
        detail = Words("The library as it is now is kept as a backup too.", "现在的题库也会另存为一份备份。")
        if name and ask(self._page, say(question), say(detail), {Button.Yes: Words("Restore", "恢复")}) == Button.Yes:
            self._shelf.replace(lambda: restore(Path(name), library_folder()), self._restored)

    def _restored(self, spare: Path) -> None:
        kept = Words(f"The library that it replaced is kept as {spare}.", f"原来的题库已保存为 {spare}。")
        self._tell(Words("Restored", "已恢复"), say(kept))

    def _choose(self) -> None:
        if name := QFileDialog.getExistingDirectory(
            self._page, self.choose.iconText(), usual_folder(self._session.memory)
        ):
            self._move_to(Path(name))

    def _move_to(self, folder: Path) -> None:
        title = Words(f"Now using the library in {folder}", f"现在使用 {folder} 中的题库")
        text = Words("The other library stays where it was.", "原来的题库仍留在原处。")
        self._shelf.replace(partial(choose_workspace, folder), lambda _: self._tell(title, say(text)))

    def _tell(self, title: Words, text: str) -> None:
        self._session.tell(Message("good", "passed", say(title), text))
