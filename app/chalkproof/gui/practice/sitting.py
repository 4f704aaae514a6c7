"""One problem of a quiz: the question beside the pupil's working, with the ways to get help and to go on."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from chalkproof.gui.library.teaching import CONFIRM
from chalkproof.gui.practice.question import Question
from chalkproof.gui.practice.steps import Perform
from chalkproof.gui.session import Session
from chalkproof.gui.widgets.banner import Banner, Message, Offer, trouble
from chalkproof.gui.widgets.card import strip
from chalkproof.gui.widgets.controls import STRETCH, action, button, column, label, rename, restyle, row
from chalkproof.gui.widgets.question import Button, ask
from chalkproof.gui.words import say
from chalkproof.gui.working.panel import WorkingPanel
from chalkproof.library.attempts import Marked
from chalkproof.library.database import Library
from chalkproof.library.practice.confirming import confirm_rubrics
from chalkproof.library.practice.quizzes import MODE_NAMES, Quiz, advance, finish, load_quiz, problems_of
from chalkproof.library.practice.turns import Turn, answer, take_hint, take_scan
from chalkproof.library.practice.variants import start_variant
from chalkproof.spec import Picture
from chalkproof.spec.marking import Attempt
from chalkproof.system.cancelling import Cancel
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

_LONGEST_TITLE = 50
_HELP = Words("With help, this attempt does not count towards mastery", "使用帮助后，本次作答不计入掌握度")
_SCAN = Words("An answer may be written on it, so it counts as help", "图上可能写有答案，因此算作使用了帮助")
_UNCONFIRMED = Words(
    "Until the rubric is confirmed there is no score, and no mastery.", "确认评分标准之前不计分，也不计入掌握度。"
)
_UNVERIFIED = Words(
    "This problem has no Verified solution, so it is not scored.", "这道题没有已验证的解答，因此不计分。"
)
_ONE_TRY = Words(
    "You have one try. The feedback comes when the exam is over.", "每题只能提交一次，考试结束后才给出反馈。"
)


class Sitting(QWidget):
    def __init__(self, session: Session, perform: Perform) -> None:
        super().__init__()
        self._session, self._perform, self._varying = session, perform, Cancel()
        self.turn: Turn | None = None
        self.question, self.notice = Question(session), Banner()
        self.panel = WorkingPanel(session, Qt.Orientation.Vertical, self._record)
        self.title, self.place = label(look="title", scale=1.15), label(look="muted")
        self._make_commands()
        self._onward, self._early = button(self.next, text=True, look="outlined"), button(self.finish, text=True)
        self._helpers = [button(each, text=True, look="outlined") for each in (self.hint, self.scan, self.variant)]
        self._tools = strip("footer", row(*self._helpers, STRETCH, margins=(12, 10)))
        self.question.body.addLayout(row(self.notice, margins=(12, 6)))
        self.question.body.addWidget(self._tools)
        header = row(4, self.title, self.place, STRETCH, self._early, self._onward, spacing=10)
        panes = row(spacing=8)
        for pane in (self.question, self.panel):
            panes.addWidget(pane, 1)
        self.setLayout(column(header, panes, spacing=8))
        self.setFocusProxy(self.panel)
        self.panel.attempted.connect(self._follow_attempt)
        self.display(None)

    def display(self, turn: Turn | None) -> None:
        before, self.turn = self.turn, turn
        if not (before and turn and (before.quiz, before.item.problem_id) == (turn.quiz, turn.item.problem_id)):
            self._begin(turn)
        for command in self.commands:
            command.setEnabled(turn is not None)
        if turn:
            self.question.display(turn)
            self._show_place(turn)
            self._offer_help(turn)
            self.notice.tell(self._scoring(turn))

    def _make_commands(self) -> None:
        make = partial(action, self)
        self.hint = make(Words("Hint", "提示"), self._take_hint, icon="hint", keys="Ctrl+I", tip=_HELP)
        self.scan = make(Words("Show the printed figure", "查看原题的图"), self._take_scan, icon="scan", tip=_SCAN)
        self.variant = make(Words("Try a variant", "做一道变式题"), self._vary, icon="revalidate")
        self.next = make(Words("Next", "下一题"), self._advance, keys="Alt+Right")
        self.finish = make(Words("Finish now", "提前结束"), self._finish)
        self.commands = [self.hint, self.scan, self.variant, self.next, self.finish]

    def _begin(self, turn: Turn | None) -> None:
        """A quiz that is resumed brings back the lines that were last typed."""
        self._varying.request()
        self.question.show_scans(())
        self.panel.begin(turn.item.problem_id if turn else None, f"quiz {turn.quiz.id}" if turn else "")
        is_exam = turn is not None and turn.quiz.mode == "exam"
        self.panel.entry.check_button.setText(say(Words("Hand in", "提交") if is_exam else Words("Check", "检查")))
        if is_exam:
            self.panel.feedback.tell(Message("neutral", "note", text=say(_ONE_TRY)))
        elif turn and turn.item.attempts:
            last = turn.item.attempts[-1]
            self.panel.entry.box.setPlainText("\n".join(line.text for line in last.feedback.lines))
            self.panel.feedback.display(last)

    def _show_place(self, turn: Turn) -> None:
        quiz, number = turn.quiz, turn.quiz.position + 1
        place = Words(f"Problem {number} of {quiz.size}", f"第 {number} 题，共 {quiz.size} 题")
        self.title.setText(quiz.title[:_LONGEST_TITLE])
        self.place.setText(f"{say(place)}  ·  {say(MODE_NAMES[quiz.mode])}")
        onward = Words("Next", "下一题") if turn.item.attempts else Words("Skip", "跳过")
        rename(self.next, say(Words("Finish", "完成") if number == quiz.size else onward))
        self._onward.setAccessibleName(self.next.iconText())
        self.finish.setEnabled(number < quiz.size)
        self._early.setVisible(number < quiz.size)
        restyle(self._onward, "primary" if turn.item.attempts else "outlined")

    def _offer_help(self, turn: Turn) -> None:
        is_coached = turn.quiz.mode == "coach" and turn.view is not None
        self.hint.setEnabled(turn.hints_left > 0)
        self.scan.setEnabled(turn.has_scan)
        self.variant.setEnabled(is_coached and bool(turn.item.attempts))
        for helper, is_offered in zip(
            self._helpers, (is_coached, turn.has_scan, self.variant.isEnabled()), strict=True
        ):
            helper.setVisible(is_offered)
        self._tools.setVisible(is_coached or turn.has_scan)

    def _scoring(self, turn: Turn) -> Message | None:
        if turn.scoring == "confirmed" or not turn.view:
            return None
        if turn.scoring == "unverified":
            return Message("neutral", "note", text=say(_UNVERIFIED))
        offer = Offer(CONFIRM, partial(self._confirm, turn.quiz))
        return Message("warning", "note", text=say(_UNCONFIRMED), offers=(offer,))

    @property
    def _quiz(self) -> Quiz:
        assert self.turn
        return self.turn.quiz

    def _confirm(self, quiz: Quiz) -> None:
        def confirm_all(library: Library) -> None:
            confirm_rubrics(library, problems_of(library, quiz))

        self._perform(confirm_all)

    def _record(self, library: Library, marked: Marked, was_helped: bool, picture: Picture | None) -> Attempt:
        return answer(library, self._quiz, marked, was_helped, picture)

    def _follow_attempt(self) -> None:
        if (quiz := self._quiz).mode == "exam":
            # Before it is painted: an exam's feedback waits for the report.
            self._begin(self.turn)
            self.panel.entry.check_button.setEnabled(False)
        self._catch_up_with(quiz)

    def _take_hint(self) -> None:
        self._perform(partial(take_hint, quiz=self._quiz))

    def _take_scan(self) -> None:
        self._session.shelf.run(partial(take_scan, quiz=self._quiz), self.question.show_scans)

    def _advance(self) -> None:
        self._perform(partial(advance, quiz=self._quiz))

    def _finish(self) -> None:
        question = Words("Finish without the remaining problems?", "不做剩下的题，现在结束吗？")
        detail = Words("What you have done so far is kept.", "已经完成的作答会保留。")
        if ask(self, say(question), say(detail), {Button.Yes: Words("Finish", "结束")}) == Button.Yes:
            self._perform(partial(finish, quiz=self._quiz))

    def _vary(self) -> None:
        if self.turn and (problem_id := self.turn.item.problem_id):
            self.variant.setEnabled(False)
            self.notice.tell(Message("accent", "working", text=say(Words("Making a variant…", "正在生成变式题…"))))
            making = partial(self._start_variant, problem_id)
            self._varying = self._session.background.stream(making, self._catch_up_with, self._fail)

    def _start_variant(self, problem_id: int, cancel: Cancel) -> Iterator[Quiz]:
        library, pipeline = self._session.shelf.library(), self._session.runner.shared_pipeline()
        yield start_variant(library, problem_id, say(Words("Variant", "变式题")), pipeline, cancel)

    def _catch_up_with(self, quiz: Quiz) -> None:
        self._perform(partial(load_quiz, quiz_id=quiz.id))

    def _fail(self, error: ChalkproofError) -> None:
        self.variant.setEnabled(True)
        self.notice.tell(replace(trouble(error), tone="neutral", icon="note"))
