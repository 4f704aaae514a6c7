"""The main window. It only puts the parts together; each of them listens to the session for itself."""

from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow

from chalkproof.gui.capture.intake import Intake
from chalkproof.gui.document.document import Timeline
from chalkproof.gui.document.files import Files
from chalkproof.gui.document.recovery import Recovery, Typed
from chalkproof.gui.help.faults import Faults
from chalkproof.gui.paper.visit import offer_to_resume
from chalkproof.gui.practice.invigilator import Invigilator
from chalkproof.gui.session import Session
from chalkproof.gui.shell.commands import Commands
from chalkproof.gui.shell.engines import Engines
from chalkproof.gui.shell.menus import Menus
from chalkproof.gui.shell.notice import Notice
from chalkproof.gui.shell.pages import PROBLEM, Pages
from chalkproof.gui.shell.placement import Placement
from chalkproof.gui.shell.problem_page import ProblemPage
from chalkproof.gui.shell.status_bar import StatusBar
from chalkproof.gui.shell.tool_bar import ToolBar
from chalkproof.gui.theme.icons import application_icon
from chalkproof.gui.widgets.card import strip
from chalkproof.gui.widgets.controls import column, row
from chalkproof.gui.widgets.tabbing import tab_onward

if TYPE_CHECKING:
    from chalkproof.gui.workspace import Workspace
    from chalkproof.library.database import Library


class Belongings(NamedTuple):
    """All that one window hands to the next."""

    timeline: Timeline
    typed: Typed
    bookmarks: dict[str, object]
    library: "Library | None"


class MainWindow(QMainWindow):
    language_chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.session = session = Session(self)
        self.faults, self._invigilator = Faults(session, self), Invigilator(session, self)
        self.intake, self.files, self.engines = Intake(session, self), Files(session, self), Engines(session, self)
        self.commands = commands = Commands(self, session, self.intake, self.files, self.engines)
        self._problem = ProblemPage(session, self.intake, commands)
        self.welcome = self._problem.welcome
        self.recovery = Recovery(session, self._problem.typed, self._problem.retype)
        self.pages = Pages(session, self.intake, self._problem, self._invigilator.may_go_to)
        self._menus = Menus(self, session, commands, self.pages)
        self._menus.language_chosen.connect(self.language_chosen)
        self._menus.add_to_problem(self._problem.stepper.commands)
        self._problem.furnished.connect(self._menus.add_panes)
        self.tools, self.status = ToolBar(session.document, commands), StatusBar(session, commands, self.engines)
        self.notice = Notice(session)
        body = column(self.pages, row(self.notice, margins=(10, 0)))
        body.setStretchFactor(self.pages, 1)
        self.setCentralWidget(strip("bare", row(self.pages.rail, body, spacing=0)))
        self.addToolBar(self.tools)
        self.setStatusBar(self.status)
        self.setWindowIcon(application_icon())
        self.setAcceptDrops(True)
        self._placement = Placement(self, session.memory)
        session.document.changed.connect(self._refresh)
        session.keeper.settled.connect(self._refresh)
        for command in (*self.pages.choices.values(), commands.undo, commands.redo):
            command.triggered.connect(self.notice.leave_behind)
        self.pages.switched.connect(self._follow_page)
        self._refresh()
        self.welcome.box.setFocus()

    @property
    def workspace(self) -> "Workspace | None":
        return self._problem.workspace

    def warm_up(self) -> None:
        """Load, in the background, all that was left out to get the window up."""
        self.session.runner.warm_up()
        self.engines.look_up()
        offer_to_resume(self.session)
        self._invigilator.resume_exam()

    def pack_up(self) -> Belongings:
        session, typed, bookmarks = self.session, self._problem.typed(), self.pages.bookmarks()
        self._placement.remember()
        session.keeper.finish()
        self.recovery.finish(Typed())
        return Belongings(session.document.timeline(), typed, bookmarks, session.hand_over())

    def unpack(self, belongings: Belongings) -> None:
        self.session.shelf.adopt(belongings.library)
        self.session.document.relive(belongings.timeline)
        if belongings.typed.text:
            self._problem.retype(belongings.typed)
        for page, subject in belongings.bookmarks.items():
            self.session.go_to(page, subject)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        return tab_onward(self, forwards)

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
        self.session.keeper.finish()
        if not self.files.may_close(typing=not self.recovery.finish(self._problem.typed())):
            event.ignore()
            return
        self._placement.remember()
        self.hide()
        self.session.close()

    def _follow_page(self) -> None:
        in_front = self.pages.name == PROBLEM
        self.commands.follow(self.pages.page.history, problem_in_front=in_front)
        self.tools.export_with(self.pages.page.sheets)
        self.tools.problem_tools.setVisible(in_front)
        self.status.problem_status.setVisible(in_front)

    def _refresh(self) -> None:
        snapshot = self.session.document.snapshot
        path = snapshot.home.path
        self.setWindowTitle(f"{path.stem}[*] – Chalkproof" if path else "Chalkproof[*]")
        self.setWindowModified(snapshot.is_modified)
