"""What a search of the library found: the list and its count, or else why there is none."""

from collections.abc import Sequence

from PySide6.QtWidgets import QStackedWidget

from chalkproof.gui.library.wording import counted
from chalkproof.gui.listing.view import Listing
from chalkproof.gui.widgets.controls import label
from chalkproof.gui.widgets.placeholder import Placeholder
from chalkproof.gui.words import say
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

_UNUSABLE = Words("The library cannot be used", "题库无法使用")


class Findings(QStackedWidget):
    def __init__(self, listing: Listing, placeholder: Placeholder) -> None:
        super().__init__()
        self._listing, self._placeholder = listing, placeholder
        self.tally = label(look="muted")
        """For the page to place."""
        self.addWidget(listing)
        self.addWidget(placeholder)

    def display(self, ids: Sequence[int], if_none: tuple[Words, Words], *, keep_place: bool = False) -> None:
        self.tally.setText(say(counted(len(ids))))
        self._placeholder.explain(*map(say, if_none))
        self.setCurrentWidget(self._listing if ids else self._placeholder)
        self._listing.display(ids, keep_place=keep_place)

    def refuse(self, error: ChalkproofError) -> None:
        self.display([], (_UNUSABLE, error.words))
        self.tally.clear()
