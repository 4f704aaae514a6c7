"""Joins the tools to the view and the document. Each edit is computed in the background and is one undo step."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction, QActionGroup

from chalkproof.diagrams.kinds.geometry import editing
from chalkproof.diagrams.kinds.geometry.renaming import rename_point
from chalkproof.geometry.relations.registry import PREDICATES
from chalkproof.gui.background import Latest
from chalkproof.gui.canvas.prompt import Prompt
from chalkproof.gui.canvas.tools import MOVE, TOOLS, Tool
from chalkproof.gui.canvas.view import FigureView
from chalkproof.gui.session import Session
from chalkproof.gui.widgets.controls import DELETE_KEYS, action
from chalkproof.spec import Work
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

_RELATE, _RENAME, _DELETE = Words("Add relation", "添加关系"), Words("Rename", "重命名"), Words("Delete", "删除")
_RELATION_HINT = Words(
    "Such as AB = AC, angle ABC = 40° or midpoint(M, AB). A new letter makes a new point.",
    "例如 AB = AC、∠ABC = 40° 或 midpoint(M, AB)。新的字母会生成新的点。",
)
_NAME_HINT = Words("A capital letter, such as P, P' or P_1.", "一个大写字母，例如 P、P' 或 P_1。")
_BUSY = Words("The figure is being worked on. Try again in a moment.", "图形正在处理中，请稍后再试。")


class FigureEditor(QObject):
    changed = Signal()
    """The hint is another."""

    def __init__(self, session: Session, view: FigureView) -> None:
        super().__init__(view)
        self._session, self._document, self._view = session, session.document, view
        self._editing = Latest(session.background)
        self._tool = MOVE
        self._picks: tuple[str, ...] = ()
        self._asking: Words | None = None
        self.refusal: Words | None = None
        self.prompt = Prompt()
        group = QActionGroup(self)
        self.tools = [
            group.addAction(self._action(tool.name, partial(self.use, tool), tool.icon, tool.key, checkable=True))
            for tool in TOOLS
        ]
        self._rename = self._action(_RENAME, self._ask_name, "rename", "N")
        self._delete = self._action(_DELETE, self._delete_selected, "remove", DELETE_KEYS)
        self.commands = [self._action(_RELATE, self._ask_relation, "relation", "R"), self._rename, self._delete]
        view.picked.connect(self._pick)
        view.placed.connect(lambda at: self._perform(self._tool.name, self._tool.edit, (at.x(), at.y())))
        view.escaped.connect(partial(self.use, MOVE))
        view.selection_changed.connect(self.refresh)
        self.prompt.closed.connect(self._resume)
        self._document.swapped.connect(self._start_over)
        self.use(MOVE)

    @property
    def hint(self) -> Words | None:
        return self.refusal or self._asking or (self._tool.hints[len(self._picks)] if self._tool.hints else None)

    def use(self, tool: Tool) -> None:
        self._tool = tool
        self.tools[TOOLS.index(tool)].setChecked(True)
        self._start_over()
        if tool is not MOVE:
            self._view.setFocus()

    def refresh(self) -> None:
        view, part = self._view, self._view.selected
        for command in (*self.tools, *self.commands):
            command.setEnabled(view.editable)
        self._rename.setEnabled(view.editable and self._selected_point() is not None)
        self._delete.setEnabled(view.editable and part is not None)

    def _action(
        self, name: Words, perform: Callable[[], object], icon: str, keys: str, *, checkable: bool = False
    ) -> QAction:
        made = action(self, name, perform, icon=icon, keys=keys, checkable=checkable)
        # Bare letters are commands only while the figure has the focus.
        made.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self._view.addAction(made)
        return made

    def _start_over(self) -> None:
        self.prompt.dismiss()
        self._hold(())

    def _hold(self, picks: tuple[str, ...]) -> None:
        self._picks, self.refusal = picks, None
        self._view.aim_at(self._tool.aim, picks)
        self.changed.emit()

    def _pick(self, point: str) -> None:
        """Picking a point again takes it back."""
        picks = tuple(each for each in self._picks if each != point) if point in self._picks else (*self._picks, point)
        if len(picks) < len(self._tool.hints):
            self._hold(picks)
        else:
            self._hold(())
            self._perform(self._tool.name, self._tool.edit, *picks)

    def _selected_point(self) -> str | None:
        """A point can be renamed through its label too."""
        part, points = self._view.selected, {handle.name for handle in self._view.item.figure.handles}
        return part.name if part and part.name in points else None

    def _ask_relation(self) -> None:
        self._ask(_RELATION_HINT)
        examples = [kind.example for kind in PREDICATES]
        self.prompt.ask(_RELATE, "", partial(self._perform, _RELATE, editing.add_relation), examples)

    def _ask_name(self) -> None:
        if point := self._selected_point():
            self._ask(_NAME_HINT)
            self.prompt.ask(_RENAME, point, partial(self._perform, _RENAME, rename_point, point))

    def _ask(self, hint: Words) -> None:
        self._asking = hint
        self._hold(())

    def _resume(self) -> None:
        self._asking = None
        self._view.setFocus()
        self._hold(())

    def _delete_selected(self) -> None:
        if point := self._selected_point():
            self._perform(_DELETE, editing.delete_point, point)
        elif part := self._view.selected:
            self._perform(_DELETE, editing.delete_tagged, part.tags)

    def _perform(self, step: Words, edit: Callable[..., Work], *arguments: object) -> None:
        work = self._document.work
        self._editing.run(partial(edit, work, *arguments), partial(self._keep, step, work), self._refuse)

    def _keep(self, step: Words, basis: Work, edited: Work) -> None:
        if self._document.work is not basis or self._session.runner.running:
            self._refuse(ChalkproofError("changed_meanwhile", _BUSY))
        elif edited is basis:
            self._start_over()
        else:
            # A measure outdates nothing, so it must not set off a run that the user has put off.
            self._document.edit(step, edited, held=self._document.snapshot.held and edited.problem is basis.problem)

    def _refuse(self, error: ChalkproofError) -> None:
        self.refusal = error.words
        self.changed.emit()
