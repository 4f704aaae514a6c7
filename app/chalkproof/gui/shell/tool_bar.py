"""The tool bar: ways in on the left; how the problem is worked, and the way out, on the right."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QToolBar

from chalkproof.gui.document.document import Document
from chalkproof.gui.export.command import SheetCommands
from chalkproof.gui.shell.commands import Commands
from chalkproof.gui.widgets.card import strip
from chalkproof.gui.widgets.controls import STRETCH, button, choice_box, label, row
from chalkproof.gui.words import say
from chalkproof.system.language import Words

# For each field of Preferences: its name, what it does, and its values with the default first.
_PREFERENCES: dict[str, tuple[Words, Words, dict[str | None, Words]]] = {
    "mode": (
        Words("Steps", "步骤"),
        Words("How much of the working is written out", "解题过程的详略"),
        {"exam": Words("Exam", "考试"), "concise": Words("Concise", "简洁"), "teaching": Words("Teaching", "讲解")},
    ),
    "language": (
        Words("Written in", "解答语言"),
        Words("The language of the steps", "解题步骤所用的语言"),
        {None: Words("As the problem", "与题目相同"), "en": Words("English", "English"), "zh": Words("中文", "中文")},
    ),
    "quality": (
        Words("Quality", "质量"),
        Words("How hard a model tries. The built-in engine has one quality.", "模型的投入程度；对内置引擎没有影响。"),
        {"balanced": Words("Balanced", "均衡"), "fast": Words("Fast", "快速"), "high": Words("High", "精细")},
    ),
}


class ToolBar(QToolBar):
    def __init__(self, document: Document, commands: Commands) -> None:
        super().__init__(say(Words("Tools", "工具")), movable=False)
        self._document = document
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        ways_in = (button(way, text=True) for way in (commands.new, commands.open, commands.paste, commands.grab))
        history = map(button, (commands.save, commands.undo, commands.redo))
        line = row(spacing=2)
        self.choosers: dict[str, QComboBox] = {}
        for field, (name, purpose, values) in _PREFERENCES.items():
            chooser = self.choosers[field] = choice_box(values.items())
            chooser.setAccessibleName(say(name))
            chooser.setToolTip(say(purpose))
            chooser.activated.connect(partial(self._choose, field))
            line.addLayout(row(label(say(name), look="muted"), chooser, 8))
        line.addSpacing(4)
        line.addWidget(button(commands.working.action, text=True, look="outlined"))
        line.addSpacing(4)
        self._export = button(commands.export, text=True, look="primary")
        self.problem_tools = strip("bare", line)
        holder = strip("bare", row(*ways_in, 14, *history, STRETCH, self.problem_tools, self._export, spacing=2))
        # The pages must not jump when the problem's tools come and go.
        holder.setMinimumHeight(holder.sizeHint().height())
        self.addWidget(holder)
        document.changed.connect(self._refresh)

    def export_with(self, sheets: SheetCommands | None) -> None:
        """The one button exports from whichever page is in front."""
        self._export.setVisible(sheets is not None)
        if sheets:
            self._export.removeAction(self._export.defaultAction())
            self._export.setDefaultAction(sheets.export)

    def _refresh(self) -> None:
        for field, chooser in self.choosers.items():
            chooser.setCurrentIndex(list(_PREFERENCES[field][2]).index(getattr(self._document.work.preferences, field)))

    def _choose(self, field: str, index: int) -> None:
        from chalkproof.spec import Stage

        _, _, values = _PREFERENCES[field]
        work = self._document.work
        if (preferences := work.preferences.but(**{field: list(values)[index]})) != work.preferences:
            step = Words("Change how it is solved", "更改解答方式")
            self._document.edit(step, work.edited(Stage.SOLVE, preferences=preferences))
