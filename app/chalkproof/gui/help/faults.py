"""Shows a report of each unexpected error that is logged, from whichever thread it comes."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QWidget

from chalkproof.gui.session import Session
from chalkproof.system.logs import listen_for_faults

if TYPE_CHECKING:
    from chalkproof.gui.help.fault_dialog import FaultDialog


class Faults(QObject):
    _logged = Signal(str)

    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._traces: list[str] = []
        self.dialog: FaultDialog | None = None
        self._logged.connect(self._report, Qt.ConnectionType.QueuedConnection)
        session.closing.connect(listen_for_faults(self._logged.emit))

    def _report(self, trace: str) -> None:
        """Each fault is shown once: one in painting would otherwise come back as fast as it was closed."""
        from chalkproof.gui.help.fault_dialog import FaultDialog

        if trace in self._traces:
            return
        self._traces.append(trace)
        if not self.dialog:
            self.dialog = FaultDialog(QApplication.activeModalWidget() or self._window)
            self.dialog.destroyed.connect(self._forget_dialog)
        self.dialog.display(self._traces)

    def _forget_dialog(self) -> None:
        self.dialog = None
