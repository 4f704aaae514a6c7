"""The strip under the tree where the chosen row is edited, with a typeset preview or the reason for a refusal."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QFrame

from chalkproof.gui.background import Latest
from chalkproof.gui.capture.doubts import CONFIRM, alternatives_to
from chalkproof.gui.inspector.fields import Reading
from chalkproof.gui.inspector.rows import Row
from chalkproof.gui.prose.paragraphs import Paragraph, Span
from chalkproof.gui.prose.plain import plain
from chalkproof.gui.prose.view import ProseView
from chalkproof.gui.session import Session
from chalkproof.gui.widgets.banner import fill_with_offers
from chalkproof.gui.widgets.controls import STRETCH, action, button, column, label, push_button, row
from chalkproof.gui.widgets.text_box import TextBox
from chalkproof.gui.words import say
from chalkproof.spec.prose import runs
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

_VALUE = Words("Value", "值")
_TALLEST_PREVIEW = 72
_CONFIRM_HINT = Words(
    "Compare the reading with the problem. If it is wrong, edit it; if it is right, dismiss this.",
    "请对照原题检查读题结果：有误请修改，无误则可消除此提示。",
)


class Editor(QFrame):
    applied = Signal(str)
    removed = Signal()
    closed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.row: Row | None = None
        self._previewing = Latest(session.background)
        self.box, self.choices = TextBox(_VALUE), QComboBox()
        self.choices.setAccessibleName(say(_VALUE))
        self.preview = ProseView(session, margin=2)
        self.preview.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.preview.setAccessibleName(say(Words("Preview", "预览")))
        self.refusal, self._hint = label(look="error", wrap=True), label(say(_CONFIRM_HINT), look="muted", wrap=True)
        self.apply = push_button(Words("Apply", "应用"), lambda: self.applied.emit(self._text()), look="primary")
        self.dismiss = push_button(CONFIRM, self.removed.emit)
        self._document, self._alternatives = session.document, column()
        self.remove = button(action(self, Words("Remove", "删除"), self.removed.emit, icon="remove"), text=True)
        self._lay_out()
        self.box.textChanged.connect(self._preview)
        self.box.submitted.connect(self.apply.click)
        self.choices.currentIndexChanged.connect(self._preview)
        self.preview.document().documentLayout().documentSizeChanged.connect(self._fit_preview)
        self.hide()

    def open(self, chosen: Row | None) -> None:
        """What is being typed survives a refresh of the same row."""
        before, self.row = self.row, chosen
        self.setVisible(bool(chosen and (chosen.field or chosen.removable or chosen.uncertainty)))
        doubt = chosen.uncertainty if chosen else None
        fill_with_offers(self._alternatives, alternatives_to(doubt, self._document) if doubt else (), self.closed.emit)
        if not chosen or (before and (before.address, before.field) == (chosen.address, chosen.field)):
            return
        field = chosen.field
        self.box.setVisible(bool(field and not field.choices))
        self.choices.setVisible(bool(field and field.choices))
        self.apply.setVisible(bool(field))
        self.remove.setVisible(chosen.removable)
        for part in (self._hint, self.dismiss):
            part.setVisible(bool(chosen.uncertainty))
        self.preview.hide()
        self.refusal.hide()
        if field:
            self.choices.clear()
            for text, name in field.choices:
                self.choices.addItem(name, text)
            self.choices.setCurrentIndex(self.choices.findData(field.text))
            self.box.setPlaceholderText("" if chosen.prose else say(Words("Type a new value", "输入新的值")))
            self.box.fit_lines(field.lines)
            self.box.fill(field.text)
            self._preview()

    def take_focus(self) -> None:
        next(
            part for part in (self.box, self.choices, self.dismiss, self.remove, self) if not part.isHidden()
        ).setFocus()

    def is_retyped(self) -> bool:
        return bool(self.row and self.row.field and self._text().strip() not in ("", self.row.field.text.strip()))

    def refuse(self, error: ChalkproofError) -> None:
        self.preview.hide()
        self.refusal.setText(plain(say(error.words)))
        self.refusal.show()

    def _lay_out(self) -> None:
        close = push_button(Words("Close", "关闭"), self.closed.emit)
        buttons = row(self.remove, STRETCH, close, self.apply, self.dismiss)
        fields = self.box, self.choices, self.preview, self.refusal, self._hint
        self.setProperty("look", "footer")
        self.setLayout(column(*fields, self._alternatives, buttons, margins=(10, 8)))

    def _text(self) -> str:
        return self.box.toPlainText() if self.choices.isHidden() else str(self.choices.currentData())

    def _preview(self) -> None:
        self._previewing.drop()
        if not (self.row and (field := self.row.field)):
            return
        text = self._text()
        self.apply.setEnabled(text != field.text)
        if text != field.text and not field.choices:
            self._previewing.run(partial(field.read, text), self._show_preview, self.refuse)
        elif field.lines == 1 and any(run.is_maths for run in runs(self.row.prose)):
            self._show_preview(Reading(text, self.row.prose))
        else:
            self.preview.hide()
            self.refusal.hide()

    def _show_preview(self, reading: Reading) -> None:
        self.refusal.hide()
        self.preview.display([Paragraph((Span(reading.prose),))])
        self.preview.show()
        self._fit_preview()

    def _fit_preview(self) -> None:
        self.preview.setFixedHeight(min(round(self.preview.document().size().height()) + 2, _TALLEST_PREVIEW))
