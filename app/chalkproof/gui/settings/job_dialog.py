"""What the two dialogs share."""

from PySide6.QtWidgets import QDialogButtonBox, QWidget

from chalkproof.gui.background import Background
from chalkproof.gui.widgets.banner import Banner, Message, trouble
from chalkproof.gui.widgets.dialog import Dialog
from chalkproof.gui.words import say
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words


class JobDialog(Dialog):
    """A dialog with background work that ends when it closes, and a banner that tells how the work went."""

    def __init__(self, parent: QWidget | None, title: Words, confirm: Words) -> None:
        super().__init__(parent, title)
        self.background = Background(self)
        self.background.failed.connect(self.fail)
        self.outcome = Banner()
        self.outcome.hide()
        self.buttons = QDialogButtonBox()
        self.confirm_button = self.buttons.addButton(say(confirm), QDialogButtonBox.ButtonRole.AcceptRole)
        self.cancel_button = self.buttons.addButton(
            say(Words("Cancel", "取消")), QDialogButtonBox.ButtonRole.RejectRole
        )
        self.cancel_button.setAutoDefault(False)
        self.confirm_button.setDefault(True)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)

    def tell(self, message: Message | None) -> None:
        self.outcome.tell(message)
        self.make_room()

    def fail(self, error: ChalkproofError) -> None:
        self.tell(trouble(error))

    def make_room(self) -> None:
        """A window does not grow by itself when wrapped text needs more lines."""
        if self.isVisible() and (layout := self.layout()):
            layout.activate()
            self.resize(self.width(), max(self.height(), layout.minimumHeightForWidth(self.width())))

    def done(self, result: int) -> None:
        self.background.close()
        super().done(result)
