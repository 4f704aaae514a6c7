"""The problems that a search found. Only those that come into sight are read and typeset."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt, QTimer

from chalkproof.gui.library.wording import glimpse, particulars
from chalkproof.gui.prose.paragraphs import Formulas, Paragraph, Span, typeset_all
from chalkproof.gui.prose.plain import plain
from chalkproof.gui.session import Session
from chalkproof.gui.words import say
from chalkproof.library.catalogue import Entry, entries
from chalkproof.spec.report import VERDICT_NAMES

Index = QModelIndex | QPersistentModelIndex
_BATCH, _REMEMBERED = 20, 400


class Line(NamedTuple):
    entry: Entry
    paragraph: Paragraph
    formulas: Formulas


class Results(QAbstractListModel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self.ids: Sequence[int] = ()
        self._lines: dict[int, Line] = {}
        self._fresh: set[int] = set()
        self._wanted_row: int | None = None

    def show(self, ids: Sequence[int]) -> None:
        """What is on show stays until it has been read again, so that nothing flickers."""
        self._fresh = set()
        if ids == self.ids:
            self._repaint()
            return
        self.beginResetModel()
        self.ids = ids
        self.endResetModel()

    def line_at(self, row: int) -> Line | None:
        """None until it has been fetched."""
        if self.ids[row] not in self._fresh and self._wanted_row is None:
            self._wanted_row = row
            QTimer.singleShot(0, self, self._fetch)
        return self._lines.get(self.ids[row])

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent and parent.isValid() else len(self.ids)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role == Qt.ItemDataRole.AccessibleTextRole and (line := self.line_at(index.row())):
            entry = line.entry
            return ", ".join((plain(glimpse(entry)), say(VERDICT_NAMES[entry.verdict]), *particulars(entry)))
        return None

    def _fetch(self) -> None:
        first = self._wanted_row or 0
        ids = self.ids[first : first + _BATCH]
        taken = partial(self._take, ids, self._fresh)
        # The search that found them has told of whatever is wrong with the library.
        self._session.background.run(partial(self._read, ids), taken, lambda _: taken([]))

    def _read(self, ids: Sequence[int]) -> list[Line]:
        lines = []
        for entry in self._session.shelf.wait_for(partial(entries, ids=ids)):
            paragraph = Paragraph((Span(glimpse(entry), "text" if entry.statement else "muted"),))
            lines.append(Line(entry, paragraph, typeset_all([paragraph])))
        return lines

    def _take(self, ids: Sequence[int], fresh: set[int], lines: list[Line]) -> None:
        """`fresh` is the set of the time when they were asked for: a later `show` has outdated them already."""
        if len(self._lines) > _REMEMBERED:
            self._lines = dict(list(self._lines.items())[-_REMEMBERED // 2 :])
            self._fresh.intersection_update(self._lines)
        self._lines.update((line.entry.id, line) for line in lines)
        fresh.update(ids)
        self._wanted_row = None
        self._repaint()

    def _repaint(self) -> None:
        if self.ids:
            self.dataChanged.emit(self.index(0), self.index(len(self.ids) - 1))
