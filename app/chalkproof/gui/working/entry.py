"""Where the lines are typed or pasted, or read from a photograph and then corrected."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QFileDialog

from chalkproof.gui.capture.sources import Source, from_files, source_of
from chalkproof.gui.document.recent import usual_folder
from chalkproof.gui.session import Session
from chalkproof.gui.widgets.banner import Banner, Message, trouble
from chalkproof.gui.widgets.card import Card
from chalkproof.gui.widgets.controls import STRETCH, column, key_name, label, push_button, row
from chalkproof.gui.widgets.text_box import TextBox
from chalkproof.gui.words import say
from chalkproof.gui.working.feedback_view import MARGIN
from chalkproof.providers.privacy import destination
from chalkproof.providers.profiles import load_settings
from chalkproof.spec import Picture
from chalkproof.spec.answer import BUILTIN
from chalkproof.system.cancelling import Cancel
from chalkproof.system.errors import ChalkproofError, InputError
from chalkproof.system.language import Words

_OFFLINE = Words(
    "A photo of printed lines is read on this computer. Handwriting needs the model engine: choose one in Settings.",
    "印刷体的照片在本机识别。手写内容需要模型引擎，请在“设置”中选择。",
)
_BY_A_MODEL = Words("A photo, handwritten or printed, is read by the model.", "手写或印刷的照片由模型识别。")
_TO_CORRECT = Words(
    "Make the lines say just what you wrote, mistakes too, and then check them.",
    "请核对识别结果，使它与你写的完全一致（包括错误），然后再检查。",
)
_NO_LINES = Words("No lines could be read in that picture.", "没能从这张图片中读出解题过程。")
_HINT = Words(
    "One step a line, by any method.\n\n2(x + 1) = 8\nx + 1 = 4\nx = 3",
    "每行写一步，方法不限。\n\n2(x+1)=8\nx+1=4\nx=3",
)


class _Read(NamedTuple):
    picture: Picture
    lines: tuple[str, ...]


class _LinesBox(TextBox):
    """Enter starts a line here, and Ctrl+Enter submits."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.insertPlainText("\n")
        else:
            super().keyPressEvent(event)


class Entry(Card):
    submitted = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(Words("Your working", "你的解题过程"))
        self._session, self._reading = session, Cancel()
        self.picture: Picture | None = None
        self.box = _LinesBox(Words("Your working, one step a line", "解题过程，每行一步"))
        self.box.setPlaceholderText(say(_HINT))
        self.notice, self.note = Banner(), label(look="muted", scale=0.9, wrap=True)
        self.notice.hide()
        self.photo_button = push_button(Words("From a photo…", "从照片读取…"), self._choose_photo)
        self.check_button = push_button(Words("Check", "检查"), self.submitted.emit, look="primary")
        self.check_button.setToolTip(key_name("Ctrl+Enter"))
        buttons = row(self.photo_button, STRETCH, self.check_button)
        self.fields = column(self.notice, self.box, self.note, buttons, spacing=8, margins=(MARGIN, MARGIN))
        self.body.addLayout(self.fields)
        self.setFocusProxy(self.box)
        self.box.submitted.connect(self.check_button.click)
        self.box.offered.connect(self._take)

    @property
    def lines(self) -> list[str]:
        return self.box.toPlainText().splitlines()

    def clear(self) -> None:
        self._reading.request()
        self.picture = None
        self.box.clear()
        self.notice.tell(None)

    def read(self, source: Source) -> None:
        """What is read is only put in the box: nothing is judged until the pupil has seen it."""
        self._reading.request()
        self.notice.tell(Message("accent", "working", text=say(Words("Reading the photo…", "正在识别照片…"))))
        self._reading = self._session.background.stream(partial(self._transcribe, source), self._fill, self._fail)

    def showEvent(self, event: QShowEvent) -> None:
        self._session.background.run(_who_reads, self.note.setText, self._fail)
        super().showEvent(event)

    def _choose_photo(self) -> None:
        folder = usual_folder(self._session.memory)
        if name := QFileDialog.getOpenFileName(self, say(Words("A photo of the working", "解题过程的照片")), folder)[0]:
            self.read(partial(from_files, [Path(name)]))

    def _take(self, data: QMimeData) -> None:
        try:
            self.read(source_of(data))
        except ChalkproofError as error:
            self._fail(error)

    def _transcribe(self, source: Source, cancel: Cancel) -> Iterator[_Read]:
        pictures = source().work.pictures
        engine = self._session.runner.shared_pipeline().engine()
        if not (lines := tuple(filter(str.strip, engine.transcribe(pictures, cancel) if pictures else ()))):
            raise InputError("no_working", _NO_LINES)
        yield _Read(pictures[0], lines)

    def _fill(self, read: _Read) -> None:
        """After whatever is there already, which may be the page before."""
        self.picture = read.picture
        self.box.appendPlainText("\n".join(read.lines))
        self.box.setFocus()
        self.notice.tell(
            Message("warning", "edit", say(Words("Is this what you wrote?", "这是你写的内容吗？")), say(_TO_CORRECT))
        )

    def _fail(self, error: ChalkproofError) -> None:
        self.notice.tell(trouble(error))


def _who_reads() -> str:
    settings = load_settings()
    if settings.engine == BUILTIN:
        return say(_OFFLINE)
    return f"{say(_BY_A_MODEL)} {say(destination(settings.profile(settings.engine)))}"
