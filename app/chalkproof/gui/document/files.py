"""Saving a problem or its figure, and the questions that keep either from losing anything."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QInputDialog, QWidget

from chalkproof.gui.document.paths import choose_path, may_replace
from chalkproof.gui.document.recent import remember
from chalkproof.gui.session import Session
from chalkproof.gui.widgets.banner import Message
from chalkproof.gui.widgets.question import Button, ask
from chalkproof.gui.words import say
from chalkproof.system.files import write_file
from chalkproof.system.language import Words

if TYPE_CHECKING:
    from chalkproof.spec import DiagramSpec

EXPORT_FIGURE = Words("Export figure", "导出图形")
_PRINT_DPI, _DPI_RANGE = 300, (48, 1200)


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

        path = self._choose(Words("Save problem", "保存题目"), Words("Chalkproof problem", "Chalkproof 题目"), SUFFIX)
        if path and may_replace(self._window, [path]):
            self._save_to(path, then)

    def export_figure(self, kind: str, name: str) -> None:
        diagram = self._document.work.diagram
        dpi = self._ask_resolution() if kind == "png" else _PRINT_DPI
        path = self._choose(EXPORT_FIGURE, Words(name, name), f".{kind}") if dpi else None
        if diagram and dpi and path and may_replace(self._window, [path]):
            done = Message("good", "passed", say(Words("Figure exported", "已导出图形")), path.name)
            self._session.background.run(
                partial(_write_figure, diagram, kind, path, dpi), lambda _: self._session.tell(done)
            )

    def _ask_resolution(self) -> int | None:
        dialog = QInputDialog(self._window)
        dialog.setWindowTitle(say(EXPORT_FIGURE))
        dialog.setLabelText(say(Words("Resolution, in dots to the inch", "分辨率（每英寸点数）")))
        dialog.setOkButtonText(say(Words("Continue", "继续")))
        dialog.setCancelButtonText(say(Words("Cancel", "取消")))
        dialog.setIntRange(*_DPI_RANGE)
        dialog.setIntValue(_PRINT_DPI)
        dpi = dialog.intValue() if dialog.exec() else None
        dialog.deleteLater()
        return dpi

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

    def _choose(self, title: Words, kind: Words, suffix: str) -> Path | None:
        suggestion = self._document.snapshot.home.path or Path(say(Words("problem", "题目")))
        return choose_path(self._window, self._session.memory, title, kind, suggestion.with_suffix(suffix))


def _write_figure(diagram: DiagramSpec, kind: str, path: Path, dpi: int) -> None:
    from chalkproof.diagrams.figures import scene_of
    from chalkproof.export.figure import Drawing

    write_file(path, Drawing(scene_of(diagram)).files(dpi)[kind]())
