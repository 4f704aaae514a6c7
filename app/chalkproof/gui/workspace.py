"""The four panes of an open problem. Importing this is slow, so it happens after the window is up."""

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QSplitter, QWidget

from chalkproof.gui.canvas.pane import CanvasPane
from chalkproof.gui.capture.intake import Intake
from chalkproof.gui.capture.pane import CapturePane
from chalkproof.gui.inspector.pane import InspectorPane
from chalkproof.gui.report.pane import ReportPane
from chalkproof.gui.session import Session
from chalkproof.gui.widgets.controls import row

_GAP = 8


class Workspace(QWidget):
    def __init__(self, session: Session, intake: Intake, ways_to_add: QMenu, revalidate: QAction) -> None:
        super().__init__()
        self._memory = session.memory
        self.capture = CapturePane(session, intake, ways_to_add)
        self.inspector = InspectorPane(session)
        self.canvas = CanvasPane(session)
        self.report = ReportPane(session, revalidate)
        left = self._split("rows", Qt.Orientation.Vertical, {self.capture: 190, self.inspector: 470})
        columns = self._split("columns", Qt.Orientation.Horizontal, {left: 390, self.canvas: 500, self.report: 440})
        self.setLayout(row(columns, margins=(10, 0)))

    def _split(self, name: str, direction: Qt.Orientation, sizes: dict[QWidget, int]) -> QSplitter:
        splitter = QSplitter(direction)
        for index, (pane, size) in enumerate(sizes.items()):
            splitter.addWidget(pane)
            splitter.setStretchFactor(index, size)
        splitter.setSizes(list(sizes.values()))
        if isinstance(state := self._memory.value(name), QByteArray):
            splitter.restoreState(state)
        splitter.setHandleWidth(_GAP)
        splitter.setChildrenCollapsible(False)
        splitter.splitterMoved.connect(lambda: self._memory.setValue(name, splitter.saveState()))
        return splitter
