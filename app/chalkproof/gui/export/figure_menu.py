"""Saving the open problem's figure as a file of its own."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QInputDialog, QMenu, QWidget

from chalkproof.gui.document.paths import choose_free_path, suggestion_for
from chalkproof.gui.session import Session
from chalkproof.gui.widgets.banner import Message
from chalkproof.gui.widgets.controls import action
from chalkproof.gui.words import say
from chalkproof.system.files import write_file
from chalkproof.system.language import Words

if TYPE_CHECKING:
    from chalkproof.spec import DiagramSpec

_TITLE = Words("Export figure", "导出图形")
_FORMATS = {"svg": "SVG", "png": "PNG", "tikz": "TikZ"}
_PRINT_DPI, _DPI_RANGE = 300, (48, 1200)


class FigureMenu(QMenu):
    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__(say(_TITLE), window)
        self._session, self._window = session, window
        for kind, name in _FORMATS.items():
            self.addAction(action(self, Words(f"{name}…", f"{name}…"), partial(self._export, kind)))

    def _export(self, kind: str) -> None:
        session, snapshot = self._session, self._session.document.snapshot
        dpi = self._ask_resolution() if kind == "png" else _PRINT_DPI
        if not (dpi and (diagram := snapshot.work.diagram)):
            return
        name, suggestion = Words(_FORMATS[kind], _FORMATS[kind]), suggestion_for(snapshot.home.path, f".{kind}")
        if path := choose_free_path(self._window, session.memory, _TITLE, name, suggestion):
            done = Message("good", "passed", say(Words("Figure exported", "已导出图形")), path.name)
            session.background.run(partial(_write_figure, diagram, kind, path, dpi), lambda _: session.tell(done))

    def _ask_resolution(self) -> int | None:
        dialog = QInputDialog(self._window)
        dialog.setWindowTitle(say(_TITLE))
        dialog.setLabelText(say(Words("Resolution, in dots to the inch", "分辨率（每英寸点数）")))
        dialog.setOkButtonText(say(Words("Continue", "继续")))
        dialog.setCancelButtonText(say(Words("Cancel", "取消")))
        dialog.setIntRange(*_DPI_RANGE)
        dialog.setIntValue(_PRINT_DPI)
        dpi = dialog.intValue() if dialog.exec() else None
        dialog.deleteLater()
        return dpi


def _write_figure(diagram: DiagramSpec, kind: str, path: Path, dpi: int) -> None:
    from chalkproof.diagrams.figures import scene_of
    from chalkproof.export.figure import Drawing

    write_file(path, Drawing(scene_of(diagram)).files(dpi)[kind]())
