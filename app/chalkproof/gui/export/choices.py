"""The export dialog's form. The layout, the format and the paper are remembered."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QLocale, QSettings, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QLayout, QLineEdit, QWidget

from chalkproof.export.blocks import Paper
from chalkproof.export.figure import CLIPPING_WARNING
from chalkproof.export.layouts import DEFAULT_LAYOUT, LAYOUTS
from chalkproof.gui.document.document import Snapshot
from chalkproof.gui.export.command import Subject
from chalkproof.gui.widgets.controls import STRETCH, choice_box, column, label
from chalkproof.gui.words import say
from chalkproof.system.language import Words

FORMATS = {
    "pdf": Words("PDF", "PDF"),
    "docx": Words("Word, with editable equations", "Word（公式可编辑）"),
    "md": Words("Markdown, with SVG and PNG", "Markdown（附 SVG 和 PNG）"),
}
_PAPERS = {"a4": Words("A4", "A4"), "letter": Words("Letter", "Letter")}
_PURPOSES = {
    "pupil": Words("The questions, with room to write and no answers.", "只有题目和作答空白，不含答案。"),
    "key": Words("The answers alone.", "只有答案。"),
    "solutions": Words("Each problem with its figure, steps and answer.", "每道题附图形、步骤和答案。"),
    "notebook": Words(
        "The wrong line, the correction and a like problem with new numbers.",
        "错解、订正，以及一道更换了数据的变式题。",
    ),
}
_LONGEST_TITLE = 120


class Wish(NamedTuple):
    """All that decides what the pages show."""

    problems: Sequence[int | Snapshot]
    layout: str
    title: str
    paper: Paper
    with_scans: bool


class Choices(QWidget):
    changed = Signal()
    """The Wish has."""

    def __init__(self, subject: Subject, memory: QSettings) -> None:
        super().__init__()
        self._subject, self._memory = subject, memory
        uses_letter = QLocale.system().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)
        self.kind = self._chooser("layout", {name: layout.name for name, layout in LAYOUTS.items()}, DEFAULT_LAYOUT)
        self.format = self._chooser("format", FORMATS, "pdf")
        self.paper = self._chooser("paper", _PAPERS, "letter" if uses_letter else "a4")
        self.title = QLineEdit(subject.title, maxLength=_LONGEST_TITLE)
        self.scans = QCheckBox(say(Words("Figures cut from the scan", "使用扫描件中的图")))
        self.scans.setChecked(True)
        count, total = len(subject.chosen), len(subject.problems)
        only = Words(f"Only the chosen problems ({count} of {total})", f"仅限所选题目（{total} 道中的 {count} 道）")
        self.only_chosen = QCheckBox(say(only))
        # One problem is nearly always chosen in a list, merely to look at it.
        self.only_chosen.setChecked(1 < count < total)
        self._purpose = label(look="muted", wrap=True)
        self._lay_out()
        self.only_chosen.setVisible(0 < count < total)
        for signal in (self.kind.currentIndexChanged, self.paper.currentIndexChanged, self.title.textChanged):
            signal.connect(self._follow)
        for box in (self.scans, self.only_chosen):
            box.toggled.connect(self._follow)
        self._follow()

    @property
    def wish(self) -> Wish:
        problems = self._subject.chosen if self.only_chosen.isChecked() else self._subject.problems
        return Wish(
            problems, self.kind.currentData(), self.title.text(), self.paper.currentData(), self.scans.isChecked()
        )

    def _chooser(self, name: str, values: Mapping[str, Words], default: str) -> QComboBox:
        chooser, key = choice_box(values.items()), f"sheet/{name}"
        remembered = str(self._memory.value(key))
        chooser.setCurrentIndex(chooser.findData(remembered if remembered in values else default))
        chooser.currentIndexChanged.connect(lambda: self._memory.setValue(key, chooser.currentData()))
        return chooser

    def _lay_out(self) -> None:
        fields = (
            column(_named(Words("Layout", "版式"), self.kind), self._purpose, self.only_chosen),
            _named(Words("Title", "标题"), self.title),
            _named(Words("Format", "格式"), self.format),
            _named(Words("Paper", "纸张"), self.paper),
            column(self.scans, label(say(CLIPPING_WARNING), look="muted", wrap=True), spacing=3),
        )
        waiting = self._subject.waiting
        left_out = Words(
            f"Left out, as they are not solved yet: {waiting}.", f"有 {waiting} 道题尚未求解，未包含在内。"
        )
        warnings = [label(say(left_out), look="error", wrap=True)] if waiting else []
        self.setLayout(column(*warnings, *fields, STRETCH, spacing=14, margins=(4, 4)))

    def _follow(self) -> None:
        self._purpose.setText(say(_PURPOSES[self.kind.currentData()]))
        self.title.setPlaceholderText(self.kind.currentText())
        self.changed.emit()


def _named(name: Words, field: QWidget) -> QLayout:
    field.setAccessibleName(say(name))
    return column(label(say(name), look="title"), field, spacing=4)
