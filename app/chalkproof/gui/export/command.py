"""The commands that open the export dialog, for any page. The dialog is loaded at first use."""

from collections.abc import Callable, Sequence
from functools import partial
from pkgutil import resolve_name
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from chalkproof.gui.document.document import Snapshot
from chalkproof.gui.session import Session
from chalkproof.gui.widgets.controls import action
from chalkproof.system.language import Words

if TYPE_CHECKING:
    from chalkproof.gui.export.dialog import ExportDialog


class Subject(NamedTuple):
    """What a sheet is to be made of."""

    problems: Sequence[int | Snapshot]
    """Ids in the library, or the problem that is open."""
    title: str = ""
    chosen: Sequence[int] = ()
    """Those of the problems to which the user may narrow it."""
    waiting: int = 0
    """How many more belong with them, and are not ready."""


class SheetCommands(QObject):
    def __init__(self, session: Session, parent: QWidget, subject: Callable[[], Subject]) -> None:
        super().__init__(parent)
        self._session, self._parent, self._subject = session, parent, subject
        self.export = action(self, Words("Export sheet…", "导出…"), self._begin, keys="Ctrl+E")
        to_print = partial(self._begin, printing=True)
        self.print = action(self, Words("Print…", "打印…"), to_print, keys=QKeySequence.StandardKey.Print)
        self.commands = [self.export, self.print]

    def enable(self, enabled: bool) -> None:
        for command in self.commands:
            command.setEnabled(enabled)

    def _begin(self, printing: bool = False) -> None:
        load = partial(resolve_name, "chalkproof.gui.export.dialog:ExportDialog")
        self._session.background.run(load, partial(self._open, self._subject(), printing))

    def _open(self, subject: Subject, printing: bool, kind: type["ExportDialog"]) -> None:
        if not self._parent.findChild(kind, options=Qt.FindChildOption.FindDirectChildrenOnly):
            dialog = kind(self._session, self._parent, subject, printing=printing)
            dialog.finished.connect(dialog.deleteLater)
            dialog.open()
