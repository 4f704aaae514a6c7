"""Copy prompt / Paste reply, for people who have a chat account and no key."""

from functools import partial

from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QFrame, QLayout, QPlainTextEdit, QWidget

from chalkproof.gui.settings.job_dialog import JobDialog
from chalkproof.gui.widgets.banner import Message, Offer, trouble
from chalkproof.gui.widgets.card import strip
from chalkproof.gui.widgets.controls import STRETCH, column, label, push_button, row
from chalkproof.gui.widgets.images import qt_image
from chalkproof.gui.words import say
from chalkproof.spec import Picture, Work
from chalkproof.system.cancelling import Cancel
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

_ABOUT = Words(
    "Any chat assistant can read and solve the problem, and Chalkproof checks what it says. "
    "Chalkproof sends nothing itself: only what you paste into the chat leaves this computer.",
    "任何聊天助手都可以识别并解答题目，再由 Chalkproof 核验。"
    "Chalkproof 自己不发送任何内容，只有你粘贴到聊天中的内容会离开本机。",
)
_BUTTONS_A_ROW = 4
_SIZE = (660, 540)

_Pasted = tuple[Work, tuple[str, ...]]


class ChatDialog(JobDialog):
    """After accept, `work` holds the pasted problem and solution, for PastedEngine to take through the pipeline.

    The pipeline's modules are slow to load, so they are imported inside the functions that run in the background.
    """

    def __init__(self, work: Work, parent: QWidget | None = None) -> None:
        super().__init__(parent, Words("Ask in a chat", "在聊天中提问"), Words("Check the reply", "核验回复"))
        self.work = work
        self._checking = Cancel()
        self.prompt_button = push_button(Words("Copy prompt", "复制提示词"), self._copy_prompt)
        self.picture_buttons = [
            push_button(_copy_picture_words(number, len(work.pictures)), partial(self._copy_picture, picture))
            for number, picture in enumerate(work.pictures, 1)
        ]
        self.paste_button = push_button(Words("Paste reply", "粘贴回复"), self._paste)
        self.reply = QPlainTextEdit()
        self.reply.setAccessibleName(say(Words("The reply", "回复")))
        self.reply.setPlaceholderText(say(Words("Paste the whole reply here.", "请把完整的回复粘贴到这里。")))
        self.reply.setTabChangesFocus(True)
        self.reply.textChanged.connect(self._follow_reply)
        self._lay_out()
        self._follow_reply()

    def accept(self) -> None:
        self._checking.request()
        self.confirm_button.setEnabled(False)
        self.tell(Message("accent", "working", text=say(Words("Reading the reply…", "正在读取回复…"))))
        read = partial(_read, self.work, self.reply.toPlainText())
        self._checking = self.background.stream(read, self._take, self._refuse)

    def _lay_out(self) -> None:
        copiers = [self.prompt_button, *self.picture_buttons]
        rows = [row(*copiers[at : at + _BUTTONS_A_ROW], STRETCH) for at in range(0, len(copiers), _BUTTONS_A_ROW)]
        if self.work.pictures:
            send = Words("1. Paste the prompt and the picture into a new chat", "1. 把提示词和图片粘贴到新的聊天中")
        else:
            send = Words("1. Paste the prompt into a new chat", "1. 把提示词粘贴到新的聊天中")
        bring = Words("2. Copy its reply and bring it back", "2. 复制它的回复并粘贴回来")
        first = _step(_heading(send), *rows)
        second = _step(row(_heading(bring), STRETCH, self.paste_button), self.reply)
        about = label(say(_ABOUT), look="muted", wrap=True)
        layout = column(about, first, second, self.outcome, self.buttons, spacing=10, margins=(18, 16))
        layout.setStretchFactor(second, 1)
        self.setLayout(layout)
        self.setMinimumWidth(_SIZE[0])
        self.resize(*_SIZE)

    def _copy_prompt(self) -> None:
        copied = Words("The prompt is copied. Paste it into the chat.", "提示词已复制，请粘贴到聊天中。")
        self.background.run(partial(_prompt, self.work), lambda prompt: self._copy(prompt, copied))

    def _copy_picture(self, picture: Picture) -> None:
        copied = Words("The picture is copied. Paste it into the same message.", "图片已复制，请粘贴到同一条消息中。")
        self.background.run(partial(_image, picture), lambda image: self._copy(image, copied))

    def _copy_correction(self, faults: tuple[str, ...]) -> None:
        copied = Words(
            "The correction is copied. Send it in the same chat, and paste the new reply here.",
            "更正说明已复制。请在同一个聊天中发送，再把新的回复粘贴到这里。",
        )
        self.background.run(partial(_correction, faults), lambda note: self._copy(note, copied))

    def _copy(self, content: str | QImage, words: Words) -> None:
        if isinstance(content, str):
            QGuiApplication.clipboard().setText(content)
        else:
            QGuiApplication.clipboard().setImage(content)
        self.tell(Message("good", "copy", text=say(words)))

    def _paste(self) -> None:
        self.reply.setPlainText(QGuiApplication.clipboard().text())

    def _follow_reply(self) -> None:
        self._checking.request()
        self.confirm_button.setEnabled(bool(self.reply.toPlainText().strip()))
        self.tell(None)

    def _take(self, pasted: _Pasted) -> None:
        work, faults = pasted
        if not faults:
            self._use(work)
            return
        self.confirm_button.setEnabled(True)
        words = Words(
            "Some of the reply could not be read, and that part cannot be checked. The chat can usually mend it.",
            "回复中有一部分无法读取，这部分将无法核验。聊天助手通常可以更正。",
        )
        offers = (self._correction_offer(faults), Offer(Words("Use anyway", "仍然使用"), partial(self._use, work)))
        self.tell(Message("warning", "warning", text=say(words), offers=offers))

    def _refuse(self, error: ChalkproofError) -> None:
        self.confirm_button.setEnabled(True)
        offers = (self._correction_offer((error.words.en,)),) if error.code == "malformed_reply" else ()
        title = say(Words("This reply cannot be used", "无法使用这条回复"))
        self.tell(Message("bad", "failed", title, trouble(error).text, offers))

    def _correction_offer(self, faults: tuple[str, ...]) -> Offer:
        return Offer(Words("Copy correction", "复制更正说明"), partial(self._copy_correction, faults))

    def _use(self, work: Work) -> None:
        self.work = work
        super().accept()


def _copy_picture_words(number: int, count: int) -> Words:
    return Words("Copy picture", "复制图片") if count == 1 else Words(f"Copy picture {number}", f"复制图片 {number}")


def _heading(words: Words) -> QWidget:
    return label(say(words), look="title")


def _step(*parts: QWidget | QLayout) -> QFrame:
    return strip("card", column(*parts, spacing=10, margins=(14, 12)))


def _prompt(work: Work) -> str:
    from chalkproof.providers.prompts import chat_prompt

    return chat_prompt(work)


def _correction(faults: tuple[str, ...]) -> str:
    from chalkproof.providers.prompts import repair_note

    return repair_note(faults)


def _image(picture: Picture) -> QImage:
    from chalkproof.reading.pictures import decode

    return qt_image(decode(picture))


def _read(work: Work, reply: str, cancel: Cancel) -> list[_Pasted]:
    from chalkproof.pipeline.model_engine import with_pasted_reply

    return [with_pasted_reply(work, reply, cancel)]
