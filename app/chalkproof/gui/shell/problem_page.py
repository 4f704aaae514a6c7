"""The Problem page: the welcome while no problem is open, and then the workspace."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget

from chalkproof.gui.capture.intake import Intake
from chalkproof.gui.capture.welcome import Welcome
from chalkproof.gui.document.recovery import Typed
from chalkproof.gui.paper.stepper import Stepper
from chalkproof.gui.session import Session
from chalkproof.gui.shell.commands import Commands
from chalkproof.gui.shell.page import Page
from chalkproof.gui.widgets.controls import column

if TYPE_CHECKING:
    from chalkproof.gui.workspace import Workspace


class ProblemPage(Page):
    furnished = Signal(object)
    """The Workspace, once it is built."""

    def __init__(self, session: Session, intake: Intake, commands: Commands) -> None:
        super().__init__(session, intake)
        self.history, self._commands = session.document.history, commands
        self.sheets = commands.sheets
        self.welcome = Welcome(intake, (commands.paste, commands.open, commands.grab))
        self.workspace: Workspace | None = None
        self._stack = QStackedWidget()
        self._stack.addWidget(self.welcome)
        self.stepper = Stepper(session)
        self.setLayout(column(self.stepper, self._stack, spacing=2))
        self.setFocusProxy(self.welcome.box)
        session.document.changed.connect(self._refresh)

    def typed(self) -> Typed:
        if self.workspace and not self.session.document.snapshot.is_empty:
            return self.workspace.typed()
        text = self.welcome.box.toPlainText()
        return Typed("welcome", text) if text.strip() else Typed()

    def retype(self, typed: Typed) -> None:
        if self.workspace and not self.session.document.snapshot.is_empty:
            self.workspace.retype(typed)
        else:
            self.welcome.box.fill(typed.text)

    def _refresh(self) -> None:
        is_empty = self.session.document.snapshot.is_empty
        shown = self.welcome if is_empty else self._built_workspace()
        if shown is not self._stack.currentWidget():
            self._stack.setCurrentWidget(shown)
            self.welcome.box.clear()
            # Left to Qt, the focus could land in a text field, which would then take the next paste for itself.
            self.setFocusProxy(self.welcome.box if is_empty else shown)
            if self.isVisible():
                self.setFocus()

    def _built_workspace(self) -> "Workspace":
        # A problem only ever arrives from a background job, which has imported this already.
        from chalkproof.gui.workspace import Workspace

        if self.workspace is None:
            self.workspace = Workspace(self.session, self.intake, self._commands.ways_to_add, self._commands.revalidate)
            self._stack.addWidget(self.workspace)
            self.furnished.emit(self.workspace)
        return self.workspace
