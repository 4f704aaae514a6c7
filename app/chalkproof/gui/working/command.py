"""The command that opens “Check my working”. The dialog is loaded at first use."""

from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from chalkproof.gui.session import Session
from chalkproof.gui.widgets.controls import action
from chalkproof.gui.words import say
from chalkproof.system.language import Words

if TYPE_CHECKING:
    from chalkproof.gui.working.dialog import CheckingDialog
    from chalkproof.library.database import Library

_TITLE = Words("Check my working", "检查我的过程")


class CheckMyWorking(QObject):
    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._window = session, window
        self.dialog: CheckingDialog | None = None
        words = Words(f"{_TITLE.en}…", f"{_TITLE.zh}…")
        self.action = action(self, words, lambda: session.keeper.with_saved(_load, self._open), keys="Ctrl+Shift+K")
        self.action.setIconText(say(Words("Check working", "检查过程")))

    def _open(self, problem_id: int) -> None:
        from chalkproof.gui.working.dialog import CheckingDialog

        if (work := self._session.document.work).problem:
            self.dialog = self.dialog or CheckingDialog(self._session, self._window, _TITLE)
            self.dialog.begin(problem_id, work)


def _load(_: "Library", problem_id: int) -> int:
    import_module("chalkproof.gui.working.dialog")
    return problem_id
