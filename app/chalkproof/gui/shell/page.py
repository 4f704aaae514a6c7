"""What a page of the window is."""

from collections.abc import Sequence

from PySide6.QtGui import QAction, QUndoStack
from PySide6.QtWidgets import QWidget

from chalkproof.gui.capture.intake import Intake
from chalkproof.gui.export.command import SheetCommands
from chalkproof.gui.session import Session


class Page(QWidget):
    """Built when it is first shown. Its menu and its shortcuts are there only while it is in front."""

    def __init__(self, session: Session, intake: Intake) -> None:
        super().__init__()
        self.session, self.intake = session, intake
        self.command_groups: Sequence[Sequence[QAction]] = ()
        """The items of the page's menu."""
        self.history: QUndoStack | None = None
        """What Undo and Redo act on."""
        self.sheets: SheetCommands | None = None
        """What Export and Print are while it is in front."""

    def present(self, subject: object) -> None:
        """Show what `Session.go_to` was given."""

    def bookmark(self) -> object:
        """What `present` would need to show the same again, if anything."""
        return None
