"""Above a problem that comes from a paper: its place there, and the ways to its neighbours and back."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from chalkproof.gui.paper.visit import Visit, visit
from chalkproof.gui.session import Session
from chalkproof.gui.widgets.controls import STRETCH, action, button, label, row
from chalkproof.gui.words import say
from chalkproof.system.cancelling import Cancel
from chalkproof.system.language import Words

if TYPE_CHECKING:
    from chalkproof.library.database import Library
    from chalkproof.library.papers.overview import Place

_PREVIOUS, _NEXT = Words("Previous problem", "上一题"), Words("Next problem", "下一题")


class Stepper(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._place: Place | None = None
        self._asking = Cancel()
        self._previous = action(self, _PREVIOUS, partial(self._step, -1), icon="chevron-left", keys="Ctrl+PgUp")
        self._next = action(self, _NEXT, partial(self._step, 1), icon="chevron-right", keys="Ctrl+PgDown")
        back = action(self, Words("Back to the paper", "返回试卷"), self._go_back)
        self.commands = [self._previous, self._next]
        self.position, self._name = label(look="title"), label(look="muted")
        steps = button(self._previous), self.position, button(self._next)
        self.setLayout(row(*steps, 4, self._name, STRETCH, button(back, text=True, look="link"), margins=(10, 0)))
        session.document.swapped.connect(self._look_up)
        session.shelf.changed.connect(self._look_up)
        self._show(None)

    def _look_up(self) -> None:
        self._asking.request()
        if saved := self._session.document.snapshot.home.saved:
            self._asking = self._session.shelf.run(partial(_place_of, saved.id), self._show, lambda _: None)
        else:
            self._show(None)

    def _show(self, place: "Place | None") -> None:
        self._place = place
        self.setVisible(bool(place))
        self._previous.setEnabled(place is not None and place.position > 0)
        self._next.setEnabled(place is not None and place.position + 1 < len(place.problem_ids))
        if place:
            number, count = place.position + 1, len(place.problem_ids)
            self.position.setText(say(Words(f"{number} of {count}", f"{number} / {count}")))
            self._name.setText(place.name)

    def _step(self, by: int) -> None:
        if place := self._place:
            self._show(place := place._replace(position=place.position + by))
            self._session.keeper.open(place.problem_ids[place.position])

    def _go_back(self) -> None:
        if place := self._place:
            visit(self._session, Visit(place.paper_id, excerpt_id=place.excerpt_id))


def _place_of(problem_id: int, library: "Library") -> "Place | None":
    from chalkproof.library.papers.overview import place_of

    return place_of(library, problem_id)
