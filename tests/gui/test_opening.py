from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QObject
from PySide6.QtGui import QFileOpenEvent

from chalkproof.gui.opening import OpenRequests


def test_a_file_that_the_system_sends_is_opened_and_other_events_pass(qapp):
    opened, receiver = [], QObject()
    receiver.installEventFilter(OpenRequests(receiver, opened.extend))
    QCoreApplication.sendEvent(receiver, QEvent(QEvent.Type.ApplicationActivate))
    QCoreApplication.sendEvent(receiver, QFileOpenEvent("/papers/第 3 题.chalkproof"))
    assert opened == [Path("/papers/第 3 题.chalkproof")]
