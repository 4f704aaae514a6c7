"""The problems of a list. Only those that come into sight are read and typeset."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt, QTimer

from chalkproof.gui.prose.paragraphs import Formulas, Paragraph
from chalkproof.gui.prose.plain import plain
from chalkproof.gui.session import Session
from chalkproof.gui.theme.colours import Tone
from chalkproof.spec.prose import literal, runs

Index = QModelIndex | QPersistentModelIndex
_BATCH, _REMEMBERED = 20, 400
_GLIMPSE_CHARACTERS = 400


class Line(NamedTuple):
    id: int
    paragraph: Paragraph
    formulas: Formulas
    tone: Tone
    icon: str
    standing: str
    """Its verdict, or why it has none."""
    particulars: Sequence[str]
    tags: Sequence[str] = ()


def glimpse_of(statement: str) -> str:
    """The start of a statement as one paragraph, never cut inside a formula."""
    prose = ""
    for text, is_maths in runs(statement.replace("\n", " ")):
        if len(prose) < _GLIMPSE_CHARACTERS:
            prose += f"${text}$" if is_maths else literal(text[:_GLIMPSE_CHARACTERS])
    return prose


class Lines(QAbstractListModel):
    def __init__(self, session: Session, read: Callable[[Sequence[int]], list[Line]]) -> None:
        """`read` is called in the background."""
        super().__init__(session)
        self._session, self._read = session, read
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
            statement = plain("".join(span.prose for span in line.paragraph.spans))
            return ", ".join((statement, line.standing, *line.particulars))
        return None

    def _fetch(self) -> None:
        first = self._wanted_row or 0
        ids = self.ids[first : first + _BATCH]
        taken = partial(self._take, ids, self._fresh)
        # Whatever listed them has told of whatever is wrong with the library.
        self._session.background.run(partial(self._read, ids), taken, lambda _: taken([]))

    def _take(self, ids: Sequence[int], fresh: set[int], lines: list[Line]) -> None:
        """`fresh` is the set of the time when they were asked for: a later `show` has outdated them already."""
        if len(self._lines) > _REMEMBERED:
            self._lines = dict(list(self._lines.items())[-_REMEMBERED // 2 :])
            self._fresh.intersection_update(self._lines)
        self._lines.update((line.id, line) for line in lines)
        fresh.update(ids)
        self._wanted_row = None
        self._repaint()

    def _repaint(self) -> None:
        if self.ids:
            self.dataChanged.emit(self.index(0), self.index(len(self.ids) - 1))
