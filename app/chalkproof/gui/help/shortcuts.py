"""The list of keys. Those of commands are read from the menus, so the list cannot fall behind."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QKeySequence
from PySide6.QtWidgets import QHeaderView, QMenu, QMenuBar, QTreeWidget, QTreeWidgetItem, QWidget

from chalkproof.gui.help.leaflet import Leaflet
from chalkproof.gui.widgets.card import strip
from chalkproof.gui.widgets.controls import label, row
from chalkproof.gui.widgets.mnemonics import unmarked
from chalkproof.gui.words import say
from chalkproof.system.language import Words

_NOTE = Words(
    "These are the commands of the page in front. Each page has others of its own.",
    "这里列出的是当前页面的命令，其他页面各有自己的命令。",
)
_ARROWS = "Left; Up; Right; Down"
_WITHOUT_A_MENU = {
    Words("Everywhere", "通用"): {
        Words("Next control; the one before", "下一个控件；上一个控件"): "Tab; Shift+Tab",
        Words("Open the chosen problem of a list", "打开列表中选中的题目"): "Enter",
        Words("Check the lines of your working", "检查解题过程"): "Ctrl+Enter",
    },
    Words("In a figure", "在图形中"): {
        Words("Select the next point", "选择下一个点"): "Space",
        Words("Select the next label or line", "选择下一个标注或线"): "Shift+Space",
        Words("Move the selection", "移动所选对象"): _ARROWS,
        Words("Pick it for the tool", "为当前工具选定"): "Enter",
        Words("Zoom in; zoom out; fit", "放大；缩小；适应窗口"): "+; -; 0",
    },
    Words("Cropping, grabbing, and a paper’s boxes", "裁剪、截图与试卷选框"): {
        Words("Move the cross-hairs, faster with Shift", "移动十字线，按住 Shift 加快"): _ARROWS,
        Words("Set a corner, or split here", "确定一个角，或在此拆分"): "Enter",
        Words("Give up", "放弃"): "Esc",
    },
}
_SIGNS = {"Left": "←", "Up": "↑", "Right": "→", "Down": "↓"}


class ShortcutsDialog(Leaflet):
    def __init__(self, parent: QWidget, title: Words, bar: QMenuBar) -> None:
        super().__init__(parent, title, 600, 640)
        self.tree = QTreeWidget(columnCount=2)
        self.tree.setHeaderHidden(True)
        self.tree.setRootIsDecorated(False)
        self.tree.setItemsExpandable(False)
        self.tree.setAccessibleName(say(title))
        self.tree.setProperty("look", "table")
        self.tree.header().setStretchLastSection(False)
        self.tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.tree.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        for item in bar.actions():
            if item.isVisible() and isinstance(menu := item.menu(), QMenu):
                self._add_group(unmarked(item.text()), dict(_keys_in(menu)))
        for group, rows in _WITHOUT_A_MENU.items():
            self._add_group(say(group), {say(use): QKeySequence.listFromString(keys) for use, keys in rows.items()})
        self.tree.expandAll()
        self.body.addWidget(strip("card", row(self.tree, margins=(8, 8))), 1)
        self.body.addWidget(label(say(_NOTE), look="muted", wrap=True))

    def _add_group(self, name: str, rows: dict[str, list[QKeySequence]]) -> None:
        group, bold = QTreeWidgetItem(self.tree, [name]), QFont(self.font())
        bold.setWeight(QFont.Weight.DemiBold)
        group.setFont(0, bold)
        for use, keys in rows.items():
            shown = (_SIGNS.get(each.toString(), each.toString(each.SequenceFormat.NativeText)) for each in keys)
            QTreeWidgetItem(group, [use, "    ".join(shown)]).setTextAlignment(1, Qt.AlignmentFlag.AlignRight)


def _keys_in(menu: QMenu, lead: str = "") -> Iterator[tuple[str, list[QKeySequence]]]:
    for item in menu.actions():
        name = lead + unmarked(item.text()).removesuffix("…")
        if isinstance(inner := item.menu(), QMenu):
            yield from _keys_in(inner, f"{name} ▸ ")
        # Systems add keys that few keyboards have, so only the first is named.
        elif item.shortcuts():
            yield name, item.shortcuts()[:1]
