"""Shows a report of each unexpected error that is logged, from whichever thread it comes."""

import logging
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QWidget

from chalkproof.gui.session import Session
from chalkproof.system.faults import trace_of
from chalkproof.system.logs import error_of

if TYPE_CHECKING:
    from chalkproof.gui.help.fault_dialog import FaultDialog

_LOGGER = "chalkproof"


class _Listener(logging.Handler):
    def __init__(self, hear: Callable[[str], object]) -> None:
        super().__init__(logging.ERROR)
        self._hear = hear

    def emit(self, record: logging.LogRecord) -> None:
        if error := error_of(record):
            self._hear(trace_of(error))


class Faults(QObject):
    _logged = Signal(str)

    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._traces: list[str] = []
        self.dialog: FaultDialog | None = None
        self._listener = _Listener(self._logged.emit)
        self._logged.connect(self._report, Qt.ConnectionType.QueuedConnection)
        logging.getLogger(_LOGGER).addHandler(self._listener)
        session.closing.connect(self._stop)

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

    def _stop(self) -> None:
        logging.getLogger(_LOGGER).removeHandler(self._listener)
