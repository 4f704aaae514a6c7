"""Saving a problem as a file, and the question that keeps closing from losing anything."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from chalkproof.gui.document.paths import choose_free_path, suggestion_for
from chalkproof.gui.document.recent import remember
from chalkproof.gui.session import Session
from chalkproof.gui.widgets.banner import Message
from chalkproof.gui.widgets.question import Button, ask
from chalkproof.gui.words import say
from chalkproof.system.language import Words

_SAVE, _KIND = Words("Save problem", "保存题目"), Words("Chalkproof problem", "Chalkproof 题目")


class Files(QObject):
    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._document, self._window = session, session.document, window

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        if path := self._document.snapshot.home.path:
            self._save_to(path, then)
        else:
            self.save_as(then)

    def save_as(self, then: Callable[[], object] = lambda: None) -> None:
        from chalkproof.export.problem_file import SUFFIX

        suggestion = suggestion_for(self._document.snapshot.home.path, SUFFIX)
        if path := choose_free_path(self._window, self._session.memory, _SAVE, _KIND, suggestion):
            self._save_to(path, then)

    def may_close(self, *, typing: bool) -> bool:
        """Asks only about what the library could not take. If that goes to a file, the window then closes again."""
        earlier, unsaved = self._document.unsaved_earlier_problems(), self._document.snapshot.is_unsaved
        if not (unsaved or earlier or typing):
            return True
        question = Words("Save this problem as a file before closing?", "关闭前把这道题存为文件吗？")
        detail = Words(
            "It could not be saved to the library, so it will otherwise be lost.", "它未能保存到题库，否则将会丢失。"
        )
        if earlier:
            detail = Words(
                f"Earlier problems that were not saved: {earlier}. Undo brings them back; closing discards them.",
                f"还有 {earlier} 道先前的题目未保存。可用“撤销”找回；关闭后将会丢失。",
            )
        if typing:
            typed = Words("The text that you typed has not been submitted.", "你输入的文字尚未提交。")
            lost = detail if unsaved or earlier else Words("Closing discards it.", "关闭后将会丢失。")
            detail = Words(f"{typed.en} {lost.en}", typed.zh + lost.zh)
        buttons = {Button.Discard: Words("Close without saving", "不保存并关闭")}
        # Saving would not keep the typed text, so it is not offered as a way out.
        if unsaved and not typing:
            buttons[Button.Save] = Words("Save", "保存")
        else:
            question = Words("Close Chalkproof?", "关闭 Chalkproof 吗？")
        answer = ask(self._window, say(question), say(detail), buttons)
        if answer == Button.Save:
            self.save(then=self._window.close)
        return answer == Button.Discard

    def _save_to(self, path: Path, then: Callable[[], object]) -> None:
        from chalkproof.export.problem_file import save_problem

        snapshot = self._document.snapshot

        def saved(_: None) -> None:
            self._document.mark_saved(snapshot, path)
            remember(self._session.memory, [path])
            self._session.tell(Message("good", "passed", say(Words(f"Saved {path.name}", f"已保存 {path.name}"))))
            then()

        self._session.background.run(partial(save_problem, snapshot.work, path), saved)
