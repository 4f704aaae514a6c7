"""A message that floats over the foot of the window. Good news goes by itself; a refusal stays until it is closed."""

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

from chalkproof.gui.session import Session
from chalkproof.gui.widgets.banner import Banner, Message
from chalkproof.gui.widgets.controls import action, button
from chalkproof.system.language import Words

_WIDEST = 640
_LIFT = 122  # Clear of the status bar and the figure's buttons.
_GLANCE_MILLISECONDS, _CHOICE_MILLISECONDS = 3000, 10000


class Notice(Banner):
    def __init__(self, session: Session, over: QWidget) -> None:
        super().__init__()
        self._over = over
        self.setParent(over)
        self.add_tool(button(action(self, Words("Close", "关闭"), self.hide, icon="close")))
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.taken_up.connect(self.hide)
        session.told.connect(self._announce)
        # Its offers are about the problem as it stood.
        session.document.swapped.connect(self.hide)
        over.installEventFilter(self)
        self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def _announce(self, message: Message) -> None:
        self.display(message)
        self.show()
        self.raise_()
        self._place()
        self._timer.stop()
        if message.tone != "bad":
            self._timer.start(_CHOICE_MILLISECONDS if message.offers or message.text else _GLANCE_MILLISECONDS)
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, f"{message.title} {message.text}"))

    def _place(self) -> None:
        width = min(self.unwrapped_width(), _WIDEST)
        height = self.heightForWidth(width)
        self.setGeometry((self._over.width() - width) // 2, self._over.height() - height - _LIFT, width, height)
