"""What the panes of one window share. They meet only here, and never refer to each other."""

from __future__ import annotations

from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QSettings, Signal
from PySide6.QtWidgets import QWidget

from chalkproof.gui.background import Background
from chalkproof.gui.document.document import Document
from chalkproof.gui.document.keeper import Keeper
from chalkproof.gui.document.runner import Runner
from chalkproof.gui.library.shelf import Shelf
from chalkproof.gui.theme.theme import Theme
from chalkproof.gui.widgets.banner import Message
from chalkproof.gui.words import say
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.folders import settings_folder

if TYPE_CHECKING:
    from chalkproof.library.database import Library
    from chalkproof.spec import Region


@dataclass(frozen=True)
class Spotlight:
    """What the user is looking at: the tags of the figure's parts, and its place on a picture."""

    tags: frozenset[str] = frozenset()
    region: Region | None = None


NOWHERE = Spotlight()


def open_memory() -> QSettings:
    """What the window remembers of itself from one start to the next."""
    return QSettings(str(settings_folder() / "window.ini"), QSettings.Format.IniFormat)


class Session(QObject):
    told = Signal(object)
    """A Message for the user."""
    pointed_at = Signal(object)
    """A Spotlight, for the picture and the figure to light."""
    page_wanted = Signal(str, object)
    closing = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.memory = open_memory()
        self.theme = Theme(window, self.memory)
        self.background = Background(self, prepare=_import_the_rest)
        self.document = Document(self)
        self.runner = Runner(self.document, self.background)
        self.shelf = Shelf(self, self.background, prepare=_import_the_rest)
        self.keeper = Keeper(self)
        self.background.failed.connect(self.refuse)

    def tell(self, message: Message) -> None:
        self.told.emit(message)

    def go_to(self, page: str, subject: object = None) -> None:
        """Bring one of the window's pages to the front, by its name in `shell.pages.PAGES`, to present `subject`."""
        self.page_wanted.emit(page, subject)

    def refuse(self, error: ChalkproofError) -> None:
        self.tell(Message("bad", "failed", text=say(error.words)))

    def close(self) -> None:
        self._stop_work()
        self.shelf.close()

    def hand_over(self) -> Library | None:
        """Close, all but the library, which another session goes on with."""
        self._stop_work()
        return self.shelf.hand_over()

    def _stop_work(self) -> None:
        self.closing.emit()
        self.runner.close()
        self.background.close()
        self.memory.sync()


def _import_the_rest() -> None:
    # Every job passes here first, so one thread imports NumPy and the like while the others wait their turn.
    for module in ("chalkproof.gui.workspace", "chalkproof.pipeline.run"):
        import_module(module)
