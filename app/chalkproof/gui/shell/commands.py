"""The window's own commands, and when each can be used. A pane's commands are in the pane."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence, QUndoGroup, QUndoStack
from PySide6.QtWidgets import QMenu, QWidget

from chalkproof.gui.capture.intake import NEW_PROBLEM, Intake
from chalkproof.gui.document.files import Files
from chalkproof.gui.document.recent import RecentMenu
from chalkproof.gui.export.command import SheetCommands, Subject
from chalkproof.gui.export.figure_menu import FigureMenu
from chalkproof.gui.session import Session
from chalkproof.gui.shell.engines import Engines
from chalkproof.gui.shell.variant import MakeVariant
from chalkproof.gui.widgets.controls import action, rename
from chalkproof.gui.words import say
from chalkproof.gui.working.command import CheckMyWorking
from chalkproof.system.language import Words

_Keys = QKeySequence.StandardKey
_UNDO, _REDO = Words("Undo", "撤销"), Words("Redo", "重做")


class Commands(QObject):
    def __init__(self, window: QWidget, session: Session, intake: Intake, files: Files, engines: Engines) -> None:
        super().__init__(window)
        self._document, self._runner = session.document, session.runner
        self._problem_in_front = True
        self._histories = history = QUndoGroup(self)
        make = partial(action, self)
        self._make_ways_in(window, session, intake)
        self._make_ways_out(window, session, files)
        self.quit = make(Words("Quit", "退出"), window.close, keys="Ctrl+Q")
        self.undo = make(_UNDO, history.undo, icon="undo", keys=_Keys.Undo)
        self.redo = make(_REDO, history.redo, icon="redo", keys="Ctrl+Shift+Z; Ctrl+Y")
        self.revalidate = make(Words("Re-validate", "重新核验"), self._runner.revalidate, icon="revalidate", keys="F5")
        self.solve_again = make(Words("Read and solve again", "重新读题并求解"), engines.solve_again, keys="Ctrl+R")
        self.working = CheckMyWorking(session, window)
        self.variant = MakeVariant(session, self)
        self.cancel = make(Words("Cancel", "取消"), self._runner.cancel, keys="Esc")
        self.settings = make(Words("Settings…", "设置…"), engines.open_settings, icon="engine", keys="Ctrl+,")
        self.chat = make(Words("Ask in a chat…", "在聊天中提问…"), engines.open_chat, icon="chat")
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)
        self.settings.setMenuRole(QAction.MenuRole.PreferencesRole)
        self._document.changed.connect(self._refresh)
        self._runner.toggled.connect(self._refresh)
        history.undoTextChanged.connect(self._name_undo)
        history.redoTextChanged.connect(self._name_redo)
        self._name_undo("")
        self._name_redo("")
        self.follow(self._document.history, problem_in_front=True)

    def follow(self, history: QUndoStack | None, *, problem_in_front: bool) -> None:
        """Undo acts on the page in front, and nothing acts on a problem that is out of sight."""
        if history:
            self._histories.addStack(history)
        self._histories.setActiveStack(history)  # type: ignore[arg-type]  # Qt takes None for no stack.
        self._problem_in_front = problem_in_front
        self._refresh()

    def _make_ways_in(self, window: QWidget, session: Session, intake: Intake) -> None:
        make = partial(action, self)
        self.new = make(NEW_PROBLEM, intake.clear, icon="new", keys=_Keys.New)
        self.new.setIconText(say(Words("New", "新建")))
        self.open = make(Words("Open…", "打开…"), intake.browse, icon="open", keys=_Keys.Open)
        self.recent = RecentMenu(window, session.memory, intake.open)
        self.paste = make(Words("Paste", "粘贴"), intake.paste, icon="paste", keys=_Keys.Paste)
        self.grab = make(Words("Grab screen", "截图"), intake.grab, icon="grab", keys="Ctrl+Shift+G")
        self.ways_to_add = QMenu(say(Words("Add a picture to this problem", "向本题添加图片")), window)
        for words, take, keys in (
            (Words("From the clipboard", "从剪贴板"), intake.paste, "Ctrl+Shift+V"),
            (Words("From a file…", "从文件…"), intake.browse, "Ctrl+Shift+O"),
            (Words("From the screen", "从屏幕截取"), intake.grab, ""),
        ):
            self.ways_to_add.addAction(make(words, partial(take, adding=True), keys=keys))

    def _make_ways_out(self, window: QWidget, session: Session, files: Files) -> None:
        make = partial(action, self)
        self.save = make(Words("Save", "保存"), files.save, icon="save", keys=_Keys.Save)
        self.save_as = make(Words("Save as…", "另存为…"), files.save_as, keys="Ctrl+Shift+S")
        self.sheets = SheetCommands(session, window, lambda: Subject([self._document.snapshot]))
        self.export = self.sheets.export
        self.figure_formats = FigureMenu(session, window)

    def _refresh(self) -> None:
        snapshot, running = self._document.snapshot, self._runner.running
        is_open = self._problem_in_front and not snapshot.is_empty
        for command in (self.save, self.save_as, self.solve_again, self.chat, self.ways_to_add.menuAction()):
            command.setEnabled(is_open)
        at_rest = is_open and not running
        for command in (*self.sheets.commands, self.working.action, self.variant.action):
            command.setEnabled(at_rest and snapshot.work.problem is not None)
        self.figure_formats.menuAction().setEnabled(at_rest and snapshot.work.diagram is not None)
        self.revalidate.setEnabled(at_rest)
        self.cancel.setEnabled(self._problem_in_front and running)

    def _name_undo(self, step: str) -> None:
        _name(self.undo, _UNDO, step)

    def _name_redo(self, step: str) -> None:
        _name(self.redo, _REDO, step)


def _name(command: QAction, verb: Words, step: str) -> None:
    rename(command, f"{say(verb)} {step.lower()}".strip())
    command.setEnabled(bool(step))
