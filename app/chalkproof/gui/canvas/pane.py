"""The figure pane: keeps the view on the document's diagram, and makes one undo step of each drag."""

from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QStackedWidget

from chalkproof.diagrams import figures
from chalkproof.diagrams.scene import Scene
from chalkproof.gui.background import Latest
from chalkproof.gui.canvas.dragging import Dragging
from chalkproof.gui.canvas.view import FigureView
from chalkproof.gui.session import Session
from chalkproof.gui.widgets.card import Card, strip
from chalkproof.gui.widgets.controls import STRETCH, action, button, column, label, row
from chalkproof.gui.widgets.placeholder import Placeholder
from chalkproof.gui.words import say
from chalkproof.spec import DiagramSpec, Stage, Work
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

_SNAP, _FREE = Words("Snap to givens", "回到已知条件"), Words("Move freely", "自由移动")
_NO_FIGURE = Words("No figure", "没有图形")
_KEPT_HINT = Words("Drag a point. The givens stay true.", "拖动任意一点，已知条件保持成立。")
_FREE_HINT = Words("Points move freely. A given that breaks turns red.", "点可自由移动，不再成立的条件会标红。")
_BROKEN_HINT = Words(
    "Red marks a given that no longer holds, with its measured value.", "红色表示不再成立的条件及其实测值。"
)


class CanvasPane(Card):
    def __init__(self, session: Session) -> None:
        super().__init__(Words("Figure", "图形"))
        self._session, self._document = session, session.document
        self._drawing, self._snapping = Latest(session.background), Latest(session.background)
        self._dragging = Dragging(self, session.background)
        self._diagram: DiagramSpec | None = None
        self._home = self._document.snapshot.home
        self.view, self.placeholder = FigureView(), Placeholder("figure")
        self.free = action(self, _FREE, self._show_hint, icon="free", keys="Ctrl+Shift+M", checkable=True)
        self.snap = action(self, _SNAP, self._snap, icon="snap", keys="Ctrl+G")
        self.commands = [self.free, self.snap]
        self._lay_out()
        self.view.pulled.connect(self._pull)
        self.view.released.connect(self._dragging.release)
        self._dragging.previewed.connect(partial(self._display, keep_still=True))
        self._dragging.finished.connect(self._keep_drag)
        self._document.changed.connect(self._refresh)
        session.runner.toggled.connect(self._refresh)
        session.pointed_at.connect(lambda spotlight: self.view.light(spotlight.tags))
        self._refresh()

    def _lay_out(self) -> None:
        self._hint = label(look="muted", wrap=True)
        tools = row(*(button(command, text=True, look="outlined") for command in self.commands), STRETCH)
        footer = strip("footer", tools)
        tools.setContentsMargins(10, 8, 10, 8)
        self._drawn = strip("bare", column(self.view, row(self._hint, margins=(14, 8)), footer, spacing=0))
        self._pages = QStackedWidget()
        self._pages.addWidget(self.placeholder)
        self._pages.addWidget(self._drawn)
        self.body.addWidget(self._pages)
        self._zoom_tools = strip("bare", row(*self.view.zoom_tools(), spacing=0))
        self.add_tools(self._zoom_tools)

    def _refresh(self) -> None:
        work, home = self._document.work, self._document.snapshot.home
        # A run owns the diagram until it ends: it would either lose a drag or be lost to one.
        self.view.locked = self._session.runner.running
        for command in self.commands:
            command.setEnabled(work.diagram is not None)
        self.snap.setEnabled(work.diagram is not None and not self.view.locked)
        if home is not self._home:
            self._home, self.view.fitted = home, True
            self.free.setChecked(False)
        if work.diagram != self._diagram:
            self._diagram = work.diagram
            self._dragging.abandon()
            self.view.let_go()
            self._drawing.drop()
            if work.diagram:
                self._drawing.run(partial(figures.scene_of, work.diagram), self._display, self._cannot_draw)
        if not work.diagram:
            self._explain(*_why_no_figure(work, self._session.runner.running))

    def _display(self, figure: Scene, *, keep_still: bool = False) -> None:
        self.view.display(figure, keep_still=keep_still)
        self._pages.setCurrentWidget(self._drawn)
        self._zoom_tools.show()
        self._show_hint()

    def _explain(self, title: Words, text: str) -> None:
        self.placeholder.explain(say(title), text)
        self._pages.setCurrentWidget(self.placeholder)
        self._zoom_tools.hide()

    def _cannot_draw(self, error: ChalkproofError) -> None:
        self._explain(_NO_FIGURE, say(error.words))

    def _show_hint(self) -> None:
        figure = self.view.item.figure
        hint = _FREE_HINT if self.free.isChecked() else _KEPT_HINT
        if "broken" in {part.role for parts in (figure.shapes, figure.labels) for part in parts}:
            hint = _BROKEN_HINT
        self._hint.setText(say(hint) if figure.handles else "")

    def _pull(self, handle: str, to: QPointF) -> None:
        if self._diagram:
            self._dragging.pull(self._diagram, handle, (to.x(), to.y()), keep_givens=not self.free.isChecked())

    def _keep_drag(self, diagram: DiagramSpec) -> None:
        if diagram != self._diagram:
            # It is already on show, and redrawing it would refit the view under the user's hand.
            self._diagram = diagram
            moved = self._document.work.edited(Stage.VALIDATE, diagram=diagram)
            self._document.edit(Words("Move point", "移动点"), moved, held=True)
            self.view.keep_in_sight()

    def _snap(self) -> None:
        if self._diagram:
            self._snapping.run(partial(figures.snap, self._diagram), partial(self._keep_snap, self._diagram))

    def _keep_snap(self, before: DiagramSpec, snapped: DiagramSpec) -> None:
        if before == self._diagram != snapped:
            self._document.edit(_SNAP, self._document.work.edited(Stage.VALIDATE, diagram=snapped))


def _why_no_figure(work: Work, running: bool) -> tuple[Words, str]:
    if work.stale_from in (Stage.RECOGNISE, Stage.DECIDE, Stage.PLAN):
        return (Words("Reading the problem…", "正在读题…") if running else Words("No figure yet", "尚未作图")), ""
    if causes := [setback.message for setback in work.setbacks if setback.stage in (Stage.PLAN, Stage.RENDER)]:
        return Words("The figure could not be drawn", "无法作图"), causes[0]
    asks = work.problem and work.problem.questions
    return _NO_FIGURE, " ".join(work.decision.rules) if work.decision and asks else ""
