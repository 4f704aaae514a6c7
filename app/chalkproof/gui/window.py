"""The main window. It only puts the parts together; each of them listens to the session for itself."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget

from chalkproof.gui.capture.intake import Intake
from chalkproof.gui.capture.welcome import Welcome
from chalkproof.gui.document.files import Files
from chalkproof.gui.session import Session
from chalkproof.gui.shell.commands import Commands
from chalkproof.gui.shell.engines import Engines
from chalkproof.gui.shell.menus import Menus
from chalkproof.gui.shell.notice import Notice
from chalkproof.gui.shell.status_bar import StatusBar
from chalkproof.gui.shell.tool_bar import ToolBar
from chalkproof.gui.theme.icons import application_icon
from chalkproof.gui.widgets.card import strip
from chalkproof.gui.widgets.controls import column, row

if TYPE_CHECKING:
    from chalkproof.gui.workspace import Workspace

_FIRST_SIZE = QSize(1360, 820)


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.session = session = Session(self)
        self.intake, self.files, self.engines = Intake(session, self), Files(session, self), Engines(session, self)
        self.commands = commands = Commands(self, session, self.intake, self.files, self.engines)
        self._menus = Menus(self, commands, session.theme)
        self.tools, self.status = ToolBar(session.document, commands), StatusBar(session, commands, self.engines)
        self.welcome = Welcome(self.intake, (commands.paste, commands.open, commands.grab))
        self.workspace: Workspace | None = None
        self._pages = QStackedWidget()
        self._pages.addWidget(self.welcome)
        self.notice = Notice(session)
        page = column(self._pages, row(self.notice, margins=(10, 0)))
        page.setStretchFactor(self._pages, 1)
        self.setCentralWidget(strip("bare", page))
        self.addToolBar(self.tools)
        self.setStatusBar(self.status)
        self.setWindowIcon(application_icon())
        self.setAcceptDrops(True)
        geometry = session.memory.value("geometry")
        if not (isinstance(geometry, QByteArray) and self.restoreGeometry(geometry)):
            self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize() * 0.95))
        session.document.changed.connect(self._refresh)
        self._refresh()
        self.welcome.box.setFocus()

    def warm_up(self) -> None:
        """Load, in the background, all that was left out to get the window up."""
        self.session.runner.warm_up()
        self.engines.look_up()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        if event.source() is None and (data.hasUrls() or data.hasImage() or data.hasText()):
            # A move would tell the file manager to delete its original.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.intake.take(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.files.may_close(typing=self._is_typing()):
            event.ignore()
            return
        self.session.memory.setValue("geometry", self.saveGeometry())
        self.hide()
        self.session.close()

    def _is_typing(self) -> bool:
        """Whether text has been typed and not yet submitted."""
        if self.workspace and not self.session.document.snapshot.is_empty:
            return self.workspace.is_typing()
        return bool(self.welcome.box.toPlainText().strip())

    def _refresh(self) -> None:
        snapshot = self.session.document.snapshot
        page = self.welcome if snapshot.is_empty else self._built_workspace()
        if page is not self._pages.currentWidget():
            self._pages.setCurrentWidget(page)
            self.welcome.box.clear()
            # Left to Qt, the focus could land in a text field, which would then take the next paste for itself.
            (self.welcome.box if snapshot.is_empty else page).setFocus()
        path = snapshot.home.path
        self.setWindowTitle(f"{path.stem}[*] – Chalkproof" if path else "Chalkproof[*]")
        self.setWindowModified(snapshot.is_unsaved)

    def _built_workspace(self) -> "Workspace":
        # A problem only ever arrives from a background job, which has imported this already.
        from chalkproof.gui.workspace import Workspace

        if self.workspace is None:
            self.workspace = Workspace(self.session, self.intake, self.commands.ways_to_add, self.commands.revalidate)
            self._pages.addWidget(self.workspace)
            self._menus.add_panes(self.workspace)
        return self.workspace
