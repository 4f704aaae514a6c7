"""What the user does to the chosen problems. All but deleting for good can be undone."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QUndoCommand, QUndoStack
from PySide6.QtWidgets import QWidget

from chalkproof.gui.library.shelf import Shelf
from chalkproof.gui.library.tagging import ADD_TAG, REMOVE_TAG
from chalkproof.gui.library.wording import counted
from chalkproof.gui.session import Session
from chalkproof.gui.widgets.banner import Message, Offer
from chalkproof.gui.widgets.question import Button, ask
from chalkproof.gui.words import say
from chalkproof.library import catalogue
from chalkproof.library.database import Library
from chalkproof.system.language import Words

DELETE, BRING_BACK = Words("Delete", "删除"), Words("Bring back", "恢复")
DELETE_FOR_GOOD = Words("Delete for good", "彻底删除")
Change = Callable[[Library, list[int]], list[int]]
"""Acts on some problems, and returns those that it changed."""


class Changes:
    def __init__(self, session: Session, page: QWidget, selection: Callable[[], list[int]]) -> None:
        self._session, self._page, self._selection = session, page, selection
        self.history = QUndoStack(page)
        session.shelf.replaced.connect(self.history.clear)

    def delete(self) -> None:
        self._make(DELETE, catalogue.delete, catalogue.undelete, self._offer_undo)

    def bring_back(self) -> None:
        self._make(BRING_BACK, catalogue.undelete, catalogue.delete)

    def add_tag(self, tag: str) -> None:
        self._make(ADD_TAG, partial(catalogue.add_tag, typed=tag), partial(catalogue.remove_tag, typed=tag))

    def remove_tag(self, tag: str) -> None:
        self._make(REMOVE_TAG, partial(catalogue.remove_tag, typed=tag), partial(catalogue.add_tag, typed=tag))

    def delete_for_good(self) -> None:
        ids = self._selection()
        question = Words(f"Delete {counted(len(ids)).en} for good?", f"彻底删除 {counted(len(ids)).zh}吗？")
        detail = Words("Pictures and attempts go too. This cannot be undone.", "图片和作答记录会一并删除，且无法撤销。")
        if ask(self._page, say(question), say(detail), {Button.Yes: DELETE_FOR_GOOD}) == Button.Yes:
            self._session.shelf.run(partial(catalogue.delete_for_good, ids=ids), lambda _: self.history.clear())

    def _make(
        self, step: Words, change: Change, reverse: Change, then: Callable[[int], object] = lambda _: None
    ) -> None:
        def made(changed: list[int]) -> None:
            if changed:
                self.history.push(_Made(say(step), self._session.shelf, change, reverse, changed))
                then(len(changed))

        ids = self._selection()
        self._session.shelf.run(lambda library: change(library, ids), made)

    def _offer_undo(self, count: int) -> None:
        title = Words(f"Deleted {counted(count).en}", f"已删除 {counted(count).zh}")
        step = self.history.index()
        undo = Offer(Words("Undo", "撤销"), lambda: self.history.setIndex(min(step - 1, self.history.index())))
        self._session.tell(Message("neutral", "remove", say(title), offers=(undo,)))


class _Made(QUndoCommand):
    """A change that has been made already, so the `redo` that comes with pushing it does nothing."""

    def __init__(self, text: str, shelf: Shelf, change: Change, reverse: Change, ids: list[int]) -> None:
        super().__init__(text)
        self._shelf, self._change, self._reverse, self._ids = shelf, change, reverse, ids
        self._has_been_undone = False

    def redo(self) -> None:
        if self._has_been_undone:
            self._shelf.run(lambda library: self._change(library, self._ids))

    def undo(self) -> None:
        self._has_been_undone = True
        self._shelf.run(lambda library: self._reverse(library, self._ids))
