"""The figure pane: keeps the view on the document's diagram, and makes one undo step of each drag."""

from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QStackedWidget

from chalkproof.diagrams import figures
from chalkproof.diagrams.kinds.geometry.editing import move_label
from chalkproof.diagrams.scene import Layer, Scene
from chalkproof.gui.background import Latest
from chalkproof.gui.canvas.choice import FigureChoice
from chalkproof.gui.canvas.dragging import Dragging, Move
from chalkproof.gui.canvas.editor import FigureEditor
from chalkproof.gui.canvas.parts import Part
from chalkproof.gui.canvas.scan import HINT as SCAN_HINT
from chalkproof.gui.canvas.scan import Scan
from chalkproof.gui.canvas.sliders import Sliders
from chalkproof.gui.canvas.tools import MOVE
from chalkproof.gui.canvas.view import FigureView
from chalkproof.gui.export.clipboard import figure_commands
from chalkproof.gui.prose.plain import plain
from chalkproof.gui.session import Session
from chalkproof.gui.widgets.card import Card, strip
from chalkproof.gui.widgets.controls import STRETCH, action, button, column, label, restyle, row
from chalkproof.gui.widgets.placeholder import Placeholder
from chalkproof.gui.words import say
from chalkproof.spec import DiagramSpec, Stage, Work
from chalkproof.spec.diagrams.apparatus import Apparatus
from chalkproof.spec.diagrams.geometry import GeometryDiagram
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

_SNAP, _FREE = Words("Snap to givens", "回到已知条件"), Words("Move freely", "自由移动")
_LAYER, _LAYER_TIP = Words("Solution layer", "解答图层"), Words("Show what the solution adds", "显示解答添加的内容")
_NO_FIGURE = Words("No figure", "没有图形")
_KEPT_HINT = Words("Drag a point. The givens stay true.", "拖动任意一点，已知条件保持成立。")
_FIXED_HINT = Words(
    "Drag a point. The givens stay true: ringed points are free, and boxed ones are fixed by the rest.",
    "拖动任意一点，已知条件保持成立：带圆圈的是自由点，带方框的点由其余条件确定。",
)
_TRIAL_HINT = Words(
    "Drag a ringed point to try another value, shown in purple. Snap to givens brings the problem back.",
    "拖动带圆圈的点可试调数值（以紫色显示），“回到已知条件”可恢复原题。",
)
_FREE_HINT = Words("Points move freely. A given that breaks turns red.", "点可自由移动，不再成立的条件会标红。")
_BROKEN_HINT = Words("Red marks what does not hold, with its measured value.", "红色表示不成立之处及其实测值。")


class CanvasPane(Card):
    def __init__(self, session: Session) -> None:
        super().__init__(Words("Figure", "图形"))
        self._session, self._document = session, session.document
        self._drawing, self._snapping = Latest(session.background), Latest(session.background)
        self._dragging = Dragging(self, session.background)
        self._diagram: DiagramSpec | None = None
        self._on_show: DiagramSpec | None = None
        self._home, self._pulled = self._document.snapshot.home, "point"
        self.view, self.placeholder = FigureView(), Placeholder("figure")
        self.editor, self.scan = FigureEditor(session, self.view), Scan(session, self.view)
        self.choice, self.sliders = FigureChoice(session), Sliders()
        self.free = action(self, _FREE, self._show_hint, icon="free", keys="Ctrl+Shift+M", checkable=True)
        self.snap = action(self, _SNAP, self._snap, icon="snap", keys="Ctrl+G")
        self.solution = action(self, _LAYER, self._draw, icon="layers", keys="Ctrl+L", tip=_LAYER_TIP, checkable=True)
        self.solution.setChecked(True)
        focus = action(self, Words("Go to the figure", "转到图形"), self.view.setFocus, keys="F6")
        copying = figure_commands(session, self, lambda: self.view.item.figure)
        self.view.addActions(copying)
        self.view.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.commands = [focus, self.solution, self.free, self.snap, *copying]
        self._lay_out()
        self.view.pulled.connect(self._pull)
        self.view.released.connect(self._dragging.release)
        self.sliders.moved.connect(self._slide)
        self.sliders.released.connect(self._dragging.release)
        self.editor.changed.connect(self._show_hint)
        self.scan.shown.toggled.connect(self._show_hint)
        self._dragging.previewed.connect(partial(self._display, keep_still=True))
        self._dragging.finished.connect(self._keep_drag)
        self._document.changed.connect(self._refresh)
        session.runner.toggled.connect(self._refresh)
        session.pointed_at.connect(lambda spotlight: self._light(spotlight.tags))
        self._refresh()

    def _lay_out(self) -> None:
        self.hint = label(look="muted", wrap=True)
        # Two lines are kept for it, or the figure would shift whenever the hint changed.
        self.hint.setMinimumHeight(2 * self.hint.fontMetrics().lineSpacing())
        self.hint.setAlignment(Qt.AlignmentFlag.AlignBottom)
        editing = row(*map(button, self.editor.tools), 10, *map(button, self.editor.commands), spacing=0)
        self._editing_tools = strip("bare", editing)
        above = row(self._editing_tools, STRETCH, button(self.solution, text=True), margins=(8, 6))
        below = [button(each, text=True, look="outlined") for each in (self.free, self.snap, self.scan.shown)]
        footer = strip("footer", row(*below, self.scan.opacity, STRETCH, margins=(10, 8)))
        hint = row(self.hint, margins=(14, 6))
        page = column(above, self.view, self.sliders, self.editor.prompt, hint, footer, spacing=0)
        page.setStretchFactor(self.view, 1)
        self._drawn = strip("bare", page)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.placeholder)
        self._pages.addWidget(self._drawn)
        self.body.addWidget(self.choice)
        self.body.addWidget(self._pages, 1)
        self._zoom_tools = strip("bare", row(*self.view.zoom_tools(), spacing=0))
        self.add_tools(self._zoom_tools)

    @property
    def _layer(self) -> Layer:
        return "solution" if self.solution.isChecked() else "question"

    def _refresh(self) -> None:
        work, home = self._document.work, self._document.snapshot.home
        # A run owns the diagram until it ends: it would either lose a drag or be lost to one.
        self.view.locked = self._session.runner.running
        self.view.editable = isinstance(work.diagram, GeometryDiagram) and work.problem is not None
        self._editing_tools.setVisible(self.view.editable)
        for command in self.commands:
            command.setEnabled(work.diagram is not None)
        self.snap.setEnabled(work.diagram is not None and not self.view.locked)
        self.sliders.setEnabled(not self.view.locked)
        self.editor.refresh()
        if home is not self._home:
            self._home, self.view.fitted, self._on_show = home, True, None
            self.free.setChecked(False)
            self.view.select(None)
            self.editor.use(MOVE)
        if work.diagram != self._diagram:
            self._diagram = work.diagram
            self._draw()
        if not work.diagram:
            self._explain(*_why_no_figure(work, self._session.runner.running))

    def _draw(self) -> None:
        self._dragging.abandon()
        self.view.let_go()
        self._drawing.drop()
        if self._diagram:
            self._drawing.run(partial(_drawn, self._diagram, self._layer), self._take, self._cannot_draw)

    def _take(self, drawn: tuple[DiagramSpec, Scene, frozenset[str]]) -> None:
        diagram, figure, self.view.item.fixed = drawn
        # While a figure is being built on, it must stay where the user is aiming.
        keep_still = self.editor.hint is not None and _share_a_frame(diagram, self._on_show)
        self._display(diagram, figure, keep_still=keep_still)
        self.scan.line_up(figure)
        self.view.keep_in_sight()

    def _display(self, diagram: DiagramSpec, figure: Scene, *, keep_still: bool) -> None:
        self._on_show = diagram
        self.view.display(figure, keep_still=keep_still)
        self.sliders.present(figures.sliders(diagram))
        self._light(self.view.item.lit)
        self._pages.setCurrentWidget(self._drawn)
        self._zoom_tools.show()
        self._show_hint()

    def _light(self, tags: frozenset[str]) -> None:
        item = self.view.item
        item.lit, item.highlights = tags, figures.highlight(self._on_show, tags) if self._on_show and tags else ()
        item.update()

    def _explain(self, title: Words, text: str) -> None:
        self.placeholder.explain(say(title), plain(text))
        self._pages.setCurrentWidget(self.placeholder)
        self._zoom_tools.hide()

    def _cannot_draw(self, error: ChalkproofError) -> None:
        self._explain(_NO_FIGURE, say(error.words))

    def _show_hint(self) -> None:
        hint = self.editor.hint or self._standing_hint()
        self.hint.setText(plain(say(hint)) if hint else "")
        restyle(self.hint, "error" if self.editor.refusal else "muted")

    def _standing_hint(self) -> Words | None:
        figure = self.view.item.figure
        if "broken" in {part.role for parts in (figure.shapes, figure.labels) for part in parts}:
            return _BROKEN_HINT
        if self.scan.shown.isChecked():
            return SCAN_HINT
        if not figure.handles:
            return None
        if self.free.isChecked():
            return _FREE_HINT
        if isinstance(self._on_show, Apparatus):
            return _TRIAL_HINT
        return _FIXED_HINT if self.view.item.fixed else _KEPT_HINT

    def _pull(self, part: Part, at: QPointF) -> None:
        to, self._pulled = (at.x(), at.y()), part.kind
        move: Move = partial(figures.drag, handle=part.name, to=to, keep_givens=not self.free.isChecked())
        if part.kind == "label":
            label = next(label for label in self.view.item.figure.labels if label.name == part.name)
            move = partial(move_label, name=part.name, offset=(to[0] - label.anchor[0], to[1] - label.anchor[1]))
        if self._diagram:
            self._dragging.pull(self._diagram, move, self._layer)

    def _slide(self, name: str, value: float) -> None:
        self._pulled = "slider"
        if self._diagram:
            self._dragging.pull(self._diagram, partial(figures.slide, slider=name, value=value), self._layer)

    def _keep_drag(self, diagram: DiagramSpec) -> None:
        if diagram == self._diagram:
            return
        # It is already on show, and redrawing it would refit the view under the user's hand.
        self._diagram, work = diagram, self._document.work
        if self._pulled == "label":
            self._document.edit(Words("Move label", "移动标注"), work.but(diagram=diagram), held=True)
        else:
            step = Words("Move slider", "移动滑块") if self._pulled == "slider" else Words("Move point", "移动点")
            self._document.edit(step, work.edited(Stage.VALIDATE, diagram=diagram), held=True)
        self.view.keep_in_sight()

    def _snap(self) -> None:
        if self._diagram:
            self._snapping.run(partial(figures.snap, self._diagram), partial(self._keep_snap, self._diagram))

    def _keep_snap(self, before: DiagramSpec, snapped: DiagramSpec) -> None:
        if before == self._diagram != snapped:
            self._document.edit(_SNAP, self._document.work.edited(Stage.VALIDATE, diagram=snapped))


def _drawn(diagram: DiagramSpec, layer: Layer) -> tuple[DiagramSpec, Scene, frozenset[str]]:
    return diagram, figures.scene_of(diagram, layer), figures.fixed_handles(diagram)


def _share_a_frame(one: DiagramSpec, other: DiagramSpec | None) -> bool:
    return isinstance(one, GeometryDiagram) and isinstance(other, GeometryDiagram) and one.frame == other.frame


def _why_no_figure(work: Work, running: bool) -> tuple[Words, str]:
    if work.stale_from in (Stage.RECOGNISE, Stage.DECIDE, Stage.PLAN):
        return (Words("Reading the problem…", "正在读题…") if running else Words("No figure yet", "尚未作图")), ""
    if causes := [setback.message for setback in work.setbacks if setback.stage in (Stage.PLAN, Stage.RENDER)]:
        return Words("The figure could not be drawn", "无法作图"), causes[0]
    asks = work.problem and work.problem.questions
    return _NO_FIGURE, " ".join(work.decision.rules) if work.decision and asks and not work.decision.choices else ""
