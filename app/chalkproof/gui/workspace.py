"""The four panes of an open problem. Importing this is slow, so it happens after the window is up."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from chalkproof.gui.canvas.pane import CanvasPane
from chalkproof.gui.capture.intake import Intake
from chalkproof.gui.capture.pane import CapturePane
from chalkproof.gui.document.recovery import Typed
from chalkproof.gui.inspector.pane import InspectorPane
from chalkproof.gui.report.pane import ReportPane
from chalkproof.gui.session import Session
from chalkproof.gui.widgets.controls import row
from chalkproof.gui.widgets.splitter import Splitter

_SHORTEST_PICTURE, _SHORTEST_READING = 180, 260


class Workspace(QWidget):
    def __init__(self, session: Session, intake: Intake, ways_to_add: QMenu, revalidate: QAction) -> None:
        super().__init__()
        self.capture = CapturePane(session, intake, ways_to_add)
        self.inspector = InspectorPane(session)
        self.inspector.editor.box.offered.connect(intake.take)
        self.canvas = CanvasPane(session)
        self.report = ReportPane(session, revalidate)
        self._left = Splitter(
            session.memory, "rows", Qt.Orientation.Vertical, {self.capture: _SHORTEST_PICTURE, self.inspector: 470}
        )
        columns = Splitter(
            session.memory, "columns", Qt.Orientation.Horizontal, {self._left: 390, self.canvas: 500, self.report: 440}
        )
        self.setLayout(row(columns, margins=(10, 0)))
        self.capture.pictures.view.reshaped.connect(self._make_room_for_picture, Qt.ConnectionType.QueuedConnection)

    def typed(self) -> Typed:
        editor, prompt = self.inspector.editor, self.canvas.editor.prompt
        if self.capture.is_retyped():
            return Typed("problem", self.capture.box.toPlainText())
        if editor.row and editor.is_retyped():
            return Typed(editor.row.place, editor.box.toPlainText())
        return Typed("figure", prompt.line.text()) if prompt.is_retyped() else Typed()

    def retype(self, typed: Typed) -> None:
        if typed.place == "problem":
            self.capture.box.fill(typed.text)
        else:
            self.inspector.resume(typed)

    def _make_room_for_picture(self) -> None:
        """A page needs more height than a line of print. Once the user has moved the divider, it stays put."""
        if not self._left.was_moved:
            view, total = self.capture.pictures.view, sum(self._left.sizes())
            wanted = self.capture.height() - view.height() + view.wanted_height()
            height = max(_SHORTEST_PICTURE, min(wanted, total - _SHORTEST_READING))
            self._left.setSizes([height, total - height])
