"""A message with a row of its own under the panes. Good news goes by itself; a refusal stays until it is closed."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QGuiApplication

from chalkproof.gui.session import Session
from chalkproof.gui.widgets.banner import Banner, Message
from chalkproof.gui.widgets.controls import action, button
from chalkproof.system.language import Words

_GLANCE_MILLISECONDS, _CHOICE_MILLISECONDS = 3000, 10000


class Notice(Banner):
    def __init__(self, session: Session) -> None:
        super().__init__(padding=4)
        self.add_tool(button(action(self, Words("Close", "关闭"), self.hide, icon="close")))
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._expire)
        self.taken_up.connect(self.hide)
        session.told.connect(self._announce)
        # Its offers are about the problem as it stood.
        session.document.swapped.connect(self.hide)
        self.hide()

    def leave_behind(self) -> None:
        """The user has turned to another page, or undone what it tells of. Only a refusal goes with them."""
        if self.message.tone != "bad":
            self.hide()

    def _announce(self, message: Message) -> None:
        self.display(message)
        self.show()
        self._timer.stop()
        if message.tone != "bad":
            self._timer.start(_CHOICE_MILLISECONDS if message.offers or message.text else _GLANCE_MILLISECONDS)
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, f"{message.title} {message.text}"))

    def _expire(self) -> None:
        # The panes grow into its room, which must not happen under a drag.
        if not QGuiApplication.mouseButtons():
            self._timer.stop()
            self.hide()
