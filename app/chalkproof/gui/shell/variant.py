"""The command “Make a variant”: it opens the same problem with new numbers, as one step that Undo takes back."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import count
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from chalkproof.gui.session import Session
from chalkproof.gui.widgets.banner import Message, Offer
from chalkproof.gui.widgets.controls import action
from chalkproof.gui.words import say
from chalkproof.system.cancelling import Cancel
from chalkproof.system.language import Words

if TYPE_CHECKING:
    from chalkproof.spec import Work

_TITLE = Words("Make a variant", "生成变式")
_SEEKING = Words("Looking for new numbers…", "正在寻找新的数据…")
_MADE = Words("This is a variant, with new numbers.", "这是更换了数据的变式题。")
_STOP, _ANOTHER, _BACK = Words("Cancel", "取消"), Words("Another", "再来一道"), Words("Undo", "撤销")


class MakeVariant(QObject):
    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._document = session, session.document
        self._seeds = count()
        self._cancel = Cancel()
        # The variant on show and its original, from which the next is made too, so that the numbers do not drift.
        self._latest: tuple[Work, Work] | None = None
        self.action = action(self, _TITLE, self._begin, keys="Ctrl+Shift+N")
        self._document.swapped.connect(self._stop)

    def _begin(self) -> None:
        self._stop()
        work = self._document.work
        original = self._latest[1] if self._latest and self._latest[0] is work else work
        self._session.tell(Message("neutral", "note", text=say(_SEEKING), offers=(Offer(_STOP, self._stop),)))
        make = partial(self._make, original, next(self._seeds))
        self._cancel = self._session.background.stream(make, partial(self._show, original))

    def _stop(self) -> None:
        self._cancel.request()

    def _make(self, work: Work, seed: int, cancel: Cancel) -> Iterator[Work]:
        from chalkproof.pipeline.variants.make import make_variant

        yield make_variant(work, seed, self._session.runner.shared_pipeline(), cancel)

    def _show(self, original: Work, variant: Work) -> None:
        self._latest = variant, original
        self._document.start(_TITLE, variant)
        offers = (Offer(_ANOTHER, self._begin), Offer(_BACK, self._document.history.undo))
        self._session.tell(Message("neutral", "note", text=say(_MADE), offers=offers))
