"""Saving and exporting, and the questions that keep either from losing anything."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QStandardPaths, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QInputDialog, QWidget

from chalkproof.gui.document.recent import remember
from chalkproof.gui.session import Session
from chalkproof.gui.widgets.banner import Message, Offer
from chalkproof.gui.widgets.question import Button, ask
from chalkproof.gui.words import say
from chalkproof.system.language import Words

if TYPE_CHECKING:
    from chalkproof.spec import Work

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
        if path and self._may_replace([path]):
            self._save_to(path, then)

    def export(self) -> None:
        if path := self._choose(Words("Export sheet", "导出解答"), Words("Markdown", "Markdown"), ".md"):
            work = self._document.work
            self._session.background.run(partial(_sheet_paths, work, path), partial(self._export_to, work))

    def export_figure(self, kind: str, name: str) -> None:
        from chalkproof.export.sheet_files import write_sheet

        work = self._document.work
        dpi = self._ask_resolution() if kind == "png" else _PRINT_DPI
        path = self._choose(EXPORT_FIGURE, Words(name, name), f".{kind}") if dpi else None
        if dpi and path and self._may_replace([path]):
            done = Message("good", "passed", say(Words("Figure exported", "已导出图形")), path.name)
            self._session.background.run(
                partial(write_sheet, work, {kind: path}, dpi), lambda _: self._session.tell(done)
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

    def _export_to(self, work: Work, paths: dict[str, Path]) -> None:
        from chalkproof.export.sheet_files import write_sheet

        if self._may_replace(paths.values()):
            names = ", ".join(path.name for path in paths.values())
            folder = QUrl.fromLocalFile(paths["md"].parent)
            show = Offer(Words("Show folder", "打开文件夹"), partial(QDesktopServices.openUrl, folder))
            done = Message("good", "passed", say(Words("Sheet exported", "已导出")), names, (show,))
            self._session.background.run(partial(write_sheet, work, paths), lambda _: self._session.tell(done))

    def _choose(self, title: Words, kind: Words, suffix: str) -> Path | None:
        home = self._document.snapshot.home.path
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        folder = home.parent if home else Path(str(self._session.memory.value("folder", documents)))
        suggestion = folder / f"{home.stem if home else say(Words('problem', '题目'))}{suffix}"
        # The dialog knows neither the suffix that may be added nor the files beside it, so the asking is done here.
        unasked = QFileDialog.Option.DontConfirmOverwrite
        name, _ = QFileDialog.getSaveFileName(
            self._window, say(title), str(suggestion), f"{say(kind)} (*{suffix})", options=unasked
        )
        if not name:
            return None
        path = Path(name if name.lower().endswith(suffix) else name + suffix)
        self._session.memory.setValue("folder", str(path.parent))
        return path

    def _may_replace(self, paths: Iterable[Path]) -> bool:
        names = "\n".join(path.name for path in paths if path.exists())
        question = say(Words("Replace what is already there?", "要替换已有的文件吗？"))
        return not names or ask(self._window, question, names, {Button.Yes: Words("Replace", "替换")}) == Button.Yes


def _sheet_paths(work: Work, markdown: Path) -> dict[str, Path]:
    from chalkproof.export.sheet_files import sheet_paths

    return sheet_paths(work, markdown.parent, markdown.stem)
