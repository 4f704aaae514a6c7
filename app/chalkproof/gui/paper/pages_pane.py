"""The paper as it came, with the tools that change how it is cut into problems."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPlainTextEdit, QStackedWidget

from chalkproof.gui.paper.box_view import BoxView, Gesture, Hit
from chalkproof.gui.paper.open_paper import OpenPaper
from chalkproof.gui.paper.page_stack import ZOOM_STEP
from chalkproof.gui.session import Session
from chalkproof.gui.widgets.card import Card, strip
from chalkproof.gui.widgets.controls import DELETE_KEYS, action, button, label, row
from chalkproof.gui.words import say
from chalkproof.library.papers.overview import Entry
from chalkproof.library.papers.store import PageSource
from chalkproof.reading import recutting
from chalkproof.spec import Region
from chalkproof.spec.excerpt import Excerpt
from chalkproof.system.language import Words


class _Tool(NamedTuple):
    words: Words
    icon: str
    keys: str
    gesture: Gesture
    hint: Words


_ADD = _Tool(Words("Add", "添加"), "add", "N", "draw", Words("Drag a box round the new problem.", "拖动框选新的题目。"))
_EXTEND = _Tool(
    Words("Add a box", "补充选框"),
    "add-picture",
    "B",
    "draw",
    Words("Drag a box round a figure or text that belongs to this problem.", "拖动框选属于本题的图形或文字。"),
)
_REDRAW = _Tool(
    Words("Redraw", "重画"), "crop", "R", "draw", Words("Drag this problem's box anew.", "重新拖动框选本题。")
)
_SPLIT = _Tool(
    Words("Split", "拆分"),
    "split",
    "S",
    "cut",
    Words("Click where the next problem begins.", "点击下一道题开始的位置。"),
)
_MERGE, _DELETE, _DELETE_BOX = Words("Merge", "合并"), Words("Delete", "删除"), Words("Delete this box", "删除此选框")
_AT_REST = Words(
    "Click a box to choose it, and drag its edges to resize it. Shift+click chooses several.",
    "点击选框可选中，拖动边缘可调整大小，按住 Shift 点击可多选。",
)
_BY_KEYS = Words(" Or use the arrows and Enter.", "也可用方向键和回车键。")
_IN_TEXT = Words(
    "To split it, put the cursor where the next problem begins.", "拆分时，请先把光标放在下一道题开始的位置。"
)


class PagesPane(Card):
    picked = Signal(int, bool)
    """The id of an excerpt, and whether it joins those chosen before."""

    def __init__(self, session: Session, paper: OpenPaper) -> None:
        super().__init__(Words("Pages", "页面"))
        self._shelf, self._paper = session.shelf, paper
        self._paper_id: int | None = None
        self._source: PageSource | None = None
        self._chosen: Sequence[Entry] = ()
        self._clicked: Region | None = None
        self._tool: _Tool | None = None
        self.view, self.text = BoxView(session.background), QPlainTextEdit(readOnly=True)
        self._make_commands()
        self._lay_out()
        self.view.picked.connect(self._pick)
        self.view.drawn.connect(self._draw)
        self.view.resized.connect(self._resize)
        self.view.cut.connect(self._cut)

    def display(self, chosen: Sequence[Entry]) -> None:
        overview, before, self._chosen = self._paper.overview, self._chosen, chosen
        if self._paper.id != self._paper_id:
            self._paper_id, self._source = self._paper.id, None
            self.take_up(None)
        if overview.turns and not self._source and self._paper_id is not None:
            self._source = PageSource(self._shelf.library(), self._paper_id)
        self.view.show_pages(self._source, overview.turns)
        self.view.show_boxes(overview.entries, [entry.id for entry in chosen])
        self._views.setCurrentWidget(self._typed if self._is_typed else self.view)
        if [entry.id for entry in chosen] != [entry.id for entry in before]:
            self.text.setPlainText("\n\n".join(entry.excerpt.statement for entry in chosen))
            if hit := self._hit:
                self.view.bring_into_sight(hit.box)
        self._enable()

    def take_up(self, tool: _Tool | None) -> None:
        self._tool = tool
        self.view.expect(tool.gesture if tool else "choose")
        for each, command in self._switches.items():
            command.setChecked(each is tool)
        self._enable()

    @property
    def _is_typed(self) -> bool:
        return self._paper.overview.is_split and not self._paper.overview.turns

    @property
    def _hit(self) -> Hit | None:
        """Of the one problem that is chosen, the box last clicked or else its first."""
        if len(self._chosen) != 1 or not (boxes := self._chosen[0].excerpt.boxes):
            return None
        return Hit(self._chosen[0], self._clicked if self._clicked in boxes else boxes[0])

    def _make_commands(self) -> None:
        self._switches = {
            tool: action(self, tool.words, partial(self._toggle, tool), icon=tool.icon, keys=tool.keys, checkable=True)
            for tool in (_ADD, _EXTEND, _REDRAW, _SPLIT)
        }
        self._merge = action(self, _MERGE, self._merge_chosen, icon="merge", keys="M")
        self._delete = action(self, _DELETE, self._delete_chosen, icon="remove", keys=DELETE_KEYS)
        self._delete_box = action(self, _DELETE_BOX, self._delete_one_box, keys="Shift+Del; Shift+Backspace")
        self._put_down = action(self, Words("Put the tool down", "放下工具"), partial(self.take_up, None), keys="Esc")
        self.addAction(self._put_down)
        self.commands: list[QAction] = [*self._switches.values(), self._merge, self._delete, self._delete_box]
        self.zooming = [
            action(self, words, change, icon=icon, keys=keys)
            for words, change, icon, keys in (
                (Words("Zoom out", "缩小"), partial(self.view.zoom_by, 1 / ZOOM_STEP), "zoom-out", "Ctrl+-"),
                (Words("Zoom in", "放大"), partial(self.view.zoom_by, ZOOM_STEP), "zoom-in", "Ctrl+=; Ctrl++"),
                (Words("Fit", "适应窗口"), self.view.fit, "fit", "Ctrl+0"),
            )
        ]

    def _lay_out(self) -> None:
        self.view.setAccessibleName(say(Words("Pages of the paper", "试卷页面")))
        self.text.setAccessibleName(say(Words("The problem as typed", "输入的题目")))
        self.text.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByKeyboard | self.text.textInteractionFlags()
        )
        self.text.setTabChangesFocus(True)
        self._typed = strip("bare", row(self.text, margins=(10, 10)))
        self._views, self.hint = QStackedWidget(), label(look="muted", wrap=True)
        self._views.addWidget(self.view)
        self._views.addWidget(self._typed)
        tools = (button(command, text=True) for command in self.commands if command is not self._delete_box)
        self.add_tools(strip("bare", row(*tools, 10, *map(button, self.zooming), spacing=0)))
        self.body.addWidget(self._views, 1)
        self.body.addWidget(strip("footer", row(self.hint, margins=(14, 7))))

    def _enable(self) -> None:
        has_boxes, hit = self._paper.overview.is_split and not self._is_typed, self._hit
        self._switches[_ADD].setEnabled(has_boxes)
        self._switches[_SPLIT].setEnabled(has_boxes or len(self._chosen) == 1)
        for tool in (_EXTEND, _REDRAW):
            self._switches[tool].setEnabled(bool(hit))
        for command in self.zooming:
            command.setEnabled(not self._is_typed)
        self._merge.setEnabled(len(self._chosen) > 1)
        self._delete.setEnabled(bool(self._chosen))
        self._delete_box.setEnabled(bool(hit))
        self._put_down.setEnabled(bool(self._tool))
        hints = (_IN_TEXT,) if self._is_typed else (self._tool.hint, _BY_KEYS) if self._tool else (_AT_REST,)
        self.hint.setText("".join(map(say, hints)))

    def _toggle(self, tool: _Tool) -> None:
        self.take_up(None if tool is self._tool or self._is_typed else tool)
        if self._is_typed:
            [entry], cursor = self._chosen, self.text.textCursor()
            cursor.setPosition(cursor.selectionStart())
            cursor.setPosition(0, cursor.MoveMode.KeepAnchor)
            if len(pieces := recutting.split_text(entry.excerpt, len(cursor.selectedText()))) > 1:
                self._paper.replace(_SPLIT.words, [entry.id], pieces)

    def _pick(self, hit: Hit, joins: bool) -> None:
        self._clicked = hit.box
        self.picked.emit(hit.entry.id, joins)

    def _draw(self, box: Region) -> None:
        tool, hit = self._tool, self._hit
        self.take_up(None)
        if tool is _ADD:
            place = recutting.place_for(box, [entry.excerpt for entry in self._paper.overview.entries])
            self._paper.replace(_ADD.words, [], [Excerpt(boxes=(box,))], place)
        elif hit and tool is _EXTEND:
            self._paper.replace(_EXTEND.words, [hit.entry.id], [recutting.with_box(hit.entry.excerpt, box)])
        elif hit:
            self._resize(hit, box)

    def _resize(self, hit: Hit, box: Region) -> None:
        self._clicked = box
        self._paper.replace(_REDRAW.words, [hit.entry.id], [recutting.redrawn(hit.entry.excerpt, hit.box, box)])

    def _cut(self, hit: Hit, height: float) -> None:
        self.take_up(None)
        self._paper.replace(_SPLIT.words, [hit.entry.id], recutting.split_at(hit.entry.excerpt, hit.box, height))

    def _merge_chosen(self) -> None:
        merged = recutting.merged([entry.excerpt for entry in self._chosen])
        self._paper.replace(_MERGE, [entry.id for entry in self._chosen], [merged])

    def _delete_chosen(self) -> None:
        self._paper.replace(_DELETE, [entry.id for entry in self._chosen], [])

    def _delete_one_box(self) -> None:
        if hit := self._hit:
            self._paper.replace(_DELETE_BOX, [hit.entry.id], recutting.without_box(hit.entry.excerpt, hit.box))
