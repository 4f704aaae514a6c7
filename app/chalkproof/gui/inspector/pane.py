"""The inspector: joins the tree, its editor and the document."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from chalkproof.gui.background import Latest
from chalkproof.gui.document.recovery import Typed
from chalkproof.gui.inspector.editor import Editor
from chalkproof.gui.inspector.edits import removed, retyped
from chalkproof.gui.inspector.fields import Field
from chalkproof.gui.inspector.reading_rows import new_given, rows_of
from chalkproof.gui.inspector.rows import Row
from chalkproof.gui.inspector.tree import RowTree, typeset_rows
from chalkproof.gui.prose.paragraphs import Formulas
from chalkproof.gui.session import NOWHERE, Session
from chalkproof.gui.widgets.card import Card
from chalkproof.gui.widgets.controls import action, button, row
from chalkproof.gui.words import say
from chalkproof.spec import Stage, Work
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

_TITLE = Words("Reading", "读题结果")
_CHANGED_MEANWHILE = Words(
    "This is being worked out anew. Let that finish (F5), then edit it.",
    "这一项正在重新生成。请等它完成（F5）后再修改。",
)
# While the work is stale from one of these stages, the coming run would overwrite an edit of the field.
_REMADE = {"problem": (Stage.RECOGNISE,), "diagram": (Stage.RECOGNISE, Stage.DECIDE, Stage.PLAN)}


class InspectorPane(Card):
    def __init__(self, session: Session) -> None:
        super().__init__(_TITLE)
        self._session, self._document = session, session.document
        self._listing, self._editing = Latest(session.background), Latest(session.background)
        self._asked = self._listed = Work()
        self._home = self._document.snapshot.home
        self._adding = False
        self._resumed = Typed()
        self.tree, self.editor = RowTree(), Editor(session)
        self.tree.setAccessibleName(say(_TITLE))
        self.add = action(self, Words("Add a given", "添加条件"), self._add_given, icon="add")
        correct = action(self, Words("Edit the statement", "修改题干"), self._edit_statement, icon="edit", keys="F2")
        self.commands = [correct, self.add]
        self.add_tools(*map(button, self.commands))
        holder = row(self.tree)
        holder.setContentsMargins(6, 6, 2, 4)
        self.body.addLayout(holder, 1)
        self.body.addWidget(self.editor)
        self.tree.chosen.connect(self._choose)
        self.tree.itemActivated.connect(self.editor.take_focus)
        self.editor.applied.connect(self._apply)
        self.editor.removed.connect(self._remove)
        self.editor.closed.connect(self._close_editor)
        self._document.changed.connect(self._refresh)
        session.theme.changed.connect(self._list)
        self._list()

    def resume(self, typed: Typed) -> None:
        """Put text back in the editor of its row, once the rows are listed."""
        self._resumed = typed

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close_editor()
        else:
            super().keyPressEvent(event)

    def _refresh(self) -> None:
        if self._document.snapshot.home is not self._home:
            self._home, self._adding = self._document.snapshot.home, False
            self.tree.display((), {})
            self._list()
        elif _subject(self._document.work) != _subject(self._asked):
            self._list()

    def _list(self) -> None:
        work = self._asked = self._document.work
        self.add.setEnabled(work.problem is not None)
        self._listing.run(partial(_prepare, work), lambda prepared: self._display(work, *prepared))

    def _display(self, work: Work, rows: tuple[Row, ...], formulas: Formulas) -> None:
        # Whether it was stale then says nothing of now, and must not decide where an edit's rerun starts.
        self._listed = work.but(stale_from=None)
        self.tree.display(rows, formulas)
        resumed, self._resumed = self._resumed, Typed()
        for each in (inner for top in rows for inner in top.walk() if inner.place == resumed.place):
            if item := self.tree.item_at(each.address):
                self.tree.setCurrentItem(item)
                self.editor.box.fill(resumed.text)

    def _choose(self) -> None:
        chosen = self.tree.chosen_row
        if chosen or not self._adding:
            self._adding = False
            self.editor.open(chosen)
        self._session.pointed_at.emit(chosen.spotlight if chosen else NOWHERE)

    def _close_editor(self) -> None:
        self._adding = False
        self.tree.setFocus()
        self.tree.clearSelection()
        self.editor.open(None)

    def _edit_statement(self) -> None:
        if item := self.tree.item_at(("statement",)):
            self.tree.setCurrentItem(item)
            self.editor.take_focus()

    def _add_given(self) -> None:
        if problem := self._document.work.problem:
            self.tree.clearSelection()
            self._adding = True
            self.editor.open(new_given(problem))
            self.editor.take_focus()

    def _apply(self, text: str) -> None:
        if (chosen := self.editor.row) and chosen.field:
            edit = partial(_typed_into, self._listed, chosen, chosen.field, text)
            self._editing.run(edit, partial(self._keep, Words("Edit", "修改"), self._listed), self.editor.refuse)

    def _remove(self) -> None:
        if chosen := self.editor.row:
            step = Words("Dismiss", "消除提示") if chosen.uncertainty else Words("Remove", "删除")
            edit = partial(removed, self._listed, chosen)
            self._editing.run(edit, partial(self._keep, step, self._listed), self.editor.refuse)

    def _keep(self, step: Words, basis: Work, changed: Work) -> None:
        """The edit was made on the rows on show. A run may have moved on since, but only what it edits must not."""
        now = self._document.work
        changes = {name: value for name, value in _subject(changed).items() if value != getattr(basis, name)}
        if any(
            getattr(now, name) != getattr(basis, name) or now.stale_from in _REMADE.get(name, ()) for name in changes
        ):
            self.editor.refuse(ChalkproofError("changed_meanwhile", _CHANGED_MEANWHILE))
            return
        self._close_editor()
        if changes and changed.stale_from:
            self._document.edit(step, now.edited(changed.stale_from, **changes))


def _subject(work: Work) -> dict[str, object]:
    return {name: getattr(work, name) for name in ("statement", "problem", "decision", "diagram")}


def _prepare(work: Work) -> tuple[tuple[Row, ...], Formulas]:
    rows = rows_of(work)
    return rows, typeset_rows(rows)


def _typed_into(work: Work, chosen: Row, field: Field, text: str) -> Work:
    return retyped(work, chosen, field.read(text))
