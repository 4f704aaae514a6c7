"""The files that were last opened or saved, and their folder."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths
from PySide6.QtWidgets import QMenu, QWidget

from chalkproof.gui.widgets.controls import action, verbatim
from chalkproof.gui.words import say
from chalkproof.system.language import Words

_KEY, _MOST = "recent", 10


def remember(memory: QSettings, paths: Sequence[Path]) -> None:
    if paths:
        newest_first = dict.fromkeys((*(path.absolute() for path in paths), *_recalled(memory)))
        memory.setValue(_KEY, json.dumps([str(path) for path in newest_first][:_MOST]))


def usual_folder(memory: QSettings) -> str:
    """Where a file dialog starts."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return str(memory.value("folder", documents))


def _recalled(memory: QSettings) -> list[Path]:
    # Another window may have added to them.
    memory.sync()
    with suppress(TypeError, ValueError):
        return [Path(name) for name in json.loads(str(memory.value(_KEY, "[]")))]
    return []


class RecentMenu(QMenu):
    def __init__(self, window: QWidget, memory: QSettings, open_files: Callable[[Sequence[Path]], object]) -> None:
        super().__init__(say(Words("Recent files", "最近的文件")), window)
        self._memory, self._open_files = memory, open_files
        self.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        self.clear()
        paths = _recalled(self._memory)
        for path in paths:
            name = verbatim(f"{path.name} – {path.parent.name}")
            self.addAction(action(self, Words(name, name), partial(self._open_files, [path])))
        self.addSeparator()
        forget = action(self, Words("Clear this list", "清除列表"), partial(self._memory.remove, _KEY))
        forget.setEnabled(bool(paths))
        self.addAction(forget)
