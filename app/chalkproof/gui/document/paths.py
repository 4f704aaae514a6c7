"""Asking where a file is to go, and whether it may replace another."""

import os
from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QFileDialog, QWidget

from chalkproof.gui.document.recent import usual_folder
from chalkproof.gui.widgets.question import Button, ask
from chalkproof.gui.words import say
from chalkproof.system.language import Words

_MOST_NAMES = 12


def suggestion_for(problem_file: Path | None, suffix: str) -> Path:
    """Beside the problem's own file, if it has one."""
    return (problem_file or Path(say(Words("problem", "题目")))).with_suffix(suffix)


def choose_path(parent: QWidget, memory: QSettings, title: Words, kind: Words, suggestion: Path) -> Path | None:
    """It has the suggestion's suffix. A suggestion that is a bare name is put in the folder last used."""
    start, suffix = Path(usual_folder(memory)) / suggestion, suggestion.suffix
    # The dialog knows neither the suffix that may be added nor the files beside it, so `may_replace` does the asking.
    unasked = QFileDialog.Option.DontConfirmOverwrite
    name, _ = QFileDialog.getSaveFileName(parent, say(title), str(start), f"{say(kind)} (*{suffix})", options=unasked)
    if not name:
        return None
    path = Path(name if name.lower().endswith(suffix) else name + suffix)
    memory.setValue("folder", str(path.parent))
    return path


def choose_free_path(parent: QWidget, memory: QSettings, title: Words, kind: Words, suggestion: Path) -> Path | None:
    """For a file that comes alone: there is none there, or the user lets it be replaced."""
    path = choose_path(parent, memory, title, kind, suggestion)
    return path if path and may_replace(parent, [path]) else None


def may_replace(parent: QWidget, paths: Iterable[Path]) -> bool:
    taken = [path.name for path in paths if os.path.lexists(path)]
    names = "\n".join(taken[:_MOST_NAMES] + ["…"] * (len(taken) > _MOST_NAMES))
    question = say(Words("Replace what is already there?", "要替换已有的文件吗？"))
    return not taken or ask(parent, question, names, {Button.Yes: Words("Replace", "替换")}) == Button.Yes
