"""A message on a tinted ground. Its icon and words say all that its colour does."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QFrame, QWidget

from chalkproof.gui.theme.colours import Tone
from chalkproof.gui.widgets.controls import column, label, push_button, row
from chalkproof.gui.widgets.glyph import Glyph
from chalkproof.gui.words import say
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words


@dataclass(frozen=True)
class Offer:
    """A button on a message."""

    words: Words
    perform: Callable[[], object] = field(compare=False)


@dataclass(frozen=True)
class Message:
    tone: Tone
    icon: str
    title: str = ""
    text: str = ""
    offers: tuple[Offer, ...] = ()


def trouble(error: ChalkproofError) -> Message:
    from chalkproof.spec.prose import runs

    return Message("bad", "failed", text="".join(run.text for run in runs(say(error.words))))


class Banner(QFrame):
    taken_up = Signal()
    """One of the offers is about to be performed."""

    def __init__(self, *, title_scale: float = 1, padding: int = 10) -> None:
        super().__init__()
        self.message = Message("neutral", "note")
        self._glyph = Glyph("note", round(20 * title_scale**2))
        self._title = label(look="title", scale=title_scale, wrap=True)
        self._text = label(wrap=True)
        self._text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._offers = row()
        self._words = column(self._title, self._text, spacing=1)
        self._line = row(self._glyph, spacing=10, margins=(12, padding))
        self._line.addLayout(self._words, 1)
        self._line.addLayout(self._offers)
        self.setLayout(self._line)

    def add_tool(self, tool: QWidget) -> None:
        self._line.addWidget(tool)

    def tell(self, message: Message | None) -> None:
        """With nothing to say, it takes no room."""
        if message:
            self.display(message)
        self.setVisible(message is not None)

    def display(self, message: Message) -> None:
        self.message = message
        self._glyph.change(message.icon, message.tone)
        for widget, text in ((self._title, message.title), (self._text, message.text)):
            widget.setText(text)
            widget.setVisible(bool(text))
        self.setAccessibleName(message.title or message.text)
        self.setAccessibleDescription(message.text)
        fill_with_offers(self._offers, message.offers, self.taken_up.emit)
        if self.property("tone") != message.tone:
            self.setProperty("tone", message.tone)
            for styled in (self, self._title):
                styled.style().unpolish(styled)
                styled.style().polish(styled)


def fill_with_offers(layout: QBoxLayout, offers: Iterable[Offer], first: Callable[[], object]) -> None:
    """Replace what the layout holds by a button for each offer, which calls `first` before it performs the offer."""

    def take_up(offer: Offer) -> None:
        first()
        offer.perform()

    while (item := layout.takeAt(0)) and (old := item.widget()):
        old.hide()
        old.deleteLater()
    for offer in offers:
        made = push_button(offer.words, partial(take_up, offer))
        layout.addWidget(made)
        made.show()
