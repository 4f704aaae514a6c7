"""Setting problems for practice: a quiz of them, their rubrics confirmed, or cards for Anki."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from chalkproof.gui.library.saving import save_text
from chalkproof.gui.library.wording import counted
from chalkproof.gui.session import Session
from chalkproof.gui.widgets.banner import Message
from chalkproof.gui.widgets.controls import action
from chalkproof.gui.widgets.question import Button, ask
from chalkproof.gui.words import say
from chalkproof.library.database import Library
from chalkproof.library.practice.cards import anki_text, cards_of
from chalkproof.library.practice.confirming import confirm_rubrics
from chalkproof.library.practice.quizzes import Mode, next_seed, start_quiz
from chalkproof.system.errors import InputError
from chalkproof.system.language import Words

CONFIRM = Words("Confirm rubrics", "确认评分标准")
_DRAFTS = Words(
    "Each is drafted from its Verified solution: a mark for each main step, and one for the answer. "
    "It can be changed under “Check my working” until it has marked an attempt.",
    "评分标准由已验证的解答生成：每个主要步骤一分，答案一分。在第一次用于评分之前，可在“检查我的过程”中修改。",
)
_CARDS = Words(
    "Only a Verified problem whose figure can be drawn makes a card.", "只有已验证、且图能重绘的题目才会制成卡片。"
)


class Teaching(QObject):
    def __init__(self, session: Session, page: QWidget, selection: Callable[[], list[int]]) -> None:
        super().__init__(page)
        self._session, self._page, self._selection = session, page, selection
        make = partial(action, self)
        self.practise = make(Words("Practise", "练习"), partial(self._start, "coach"), icon="practice")
        self.examine = make(Words("Sit as an exam", "用作考试"), partial(self._start, "exam"))
        self.confirm = make(CONFIRM, lambda: confirm(session, page, selection()), icon="tick")
        self.export = make(Words("Export Anki cards…", "导出 Anki 卡片…"), self._export, icon="export")
        self.commands = [self.practise, self.examine, self.confirm, self.export]

    def _start(self, mode: Mode) -> None:
        ids, title = self._selection(), say(Words("Chosen problems", "所选题目"))
        self._session.shelf.run(
            lambda library: start_quiz(library, ids, title, mode, seed=next_seed(library)),
            lambda _: self._session.go_to("practice"),
        )

    def _export(self) -> None:
        save_text(
            self._session,
            self._page,
            Words("Export Anki cards", "导出 Anki 卡片"),
            "Chalkproof.txt",
            partial(_cards, self._selection()),
        )


def confirm(session: Session, parent: QWidget, ids: Sequence[int]) -> None:
    def tell(scored: int) -> None:
        title = Words(
            f"{scored} of {counted(len(ids)).en} can now be scored", f"{len(ids)} 道题中有 {scored} 道可以计分"
        )
        rest = Words("The others have no Verified solution.", "其余的题目没有已验证的解答。")
        session.tell(Message("good" if scored else "warning", "passed", say(title), say(rest) * (scored < len(ids))))

    count = counted(len(ids))
    question = Words(f"Confirm the rubrics of {count.en}?", f"确认这 {count.zh}的评分标准吗？")
    if ask(parent, say(question), say(_DRAFTS), {Button.Yes: Words("Confirm", "确认")}) == Button.Yes:
        session.shelf.run(partial(confirm_rubrics, ids=ids), tell)


def _cards(ids: list[int], library: Library) -> tuple[str, str]:
    if not (cards := cards_of(library, ids)):
        raise InputError("no_cards", _CARDS)
    made = Words(
        f"Cards: {len(cards)}. In Anki, choose File → Import. ",
        f"共 {len(cards)} 张卡片。请在 Anki 中选择“文件 → 导入”。",
    )
    return anki_text(cards), say(made) + say(_CARDS) * (len(cards) < len(ids))
