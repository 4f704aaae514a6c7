"""The menu bar. The commands of a pane or a page join it when that exists, and show while it is in front."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMainWindow, QMenu, QMessageBox, QWidget

from chalkproof.gui.shell.commands import Commands
from chalkproof.gui.shell.page import Page
from chalkproof.gui.shell.pages import PAGES, PROBLEM, Pages
from chalkproof.gui.theme.theme import APPEARANCES, Theme
from chalkproof.gui.widgets.controls import action
from chalkproof.gui.words import say
from chalkproof.system.language import Words

if TYPE_CHECKING:
    from chalkproof.gui.workspace import Workspace

_ABOUT = Words("About Chalkproof", "关于 Chalkproof")


class Menus:
    def __init__(self, window: QMainWindow, commands: Commands, theme: Theme, pages: Pages) -> None:
        self._pages = pages
        self._bar = bar = window.menuBar()
        file, self._edit, self._problem, self._figure, view, help_ = (
            bar.addMenu(say(title))
            for title in (
                Words("&File", "文件(&F)"),
                Words("&Edit", "编辑(&E)"),
                Words("&Problem", "题目(&P)"),
                Words("F&igure", "图形(&I)"),
                Words("&View", "视图(&V)"),
                Words("&Help", "帮助(&H)"),
            )
        )
        opening = [commands.open, commands.recent.menuAction()]
        _add(file, [commands.new, *opening, commands.grab, commands.ways_to_add.menuAction()])
        exports = [commands.export, commands.figure_formats.menuAction(), commands.sheets.print]
        _add(file, [commands.save, commands.save_as, *exports], [commands.settings], [commands.quit])
        _add(self._edit, [commands.undo, commands.redo], [commands.paste])
        _add(self._problem, [commands.revalidate, commands.solve_again, commands.chat, commands.cancel])
        _add(self._problem, [commands.working.action, commands.variant.action])
        self._figure.menuAction().setVisible(False)
        self._view = view
        self._menus_of = {PROBLEM: [self._problem]}
        self._problem_edits: list[QAction] = []
        pages.built.connect(self._add_page)
        pages.switched.connect(self._follow_page)
        appearances = QActionGroup(view)
        for name, words in APPEARANCES.items():
            choice = appearances.addAction(action(view, words, partial(theme.choose, name), checkable=True))
            choice.setChecked(name == theme.appearance)
        _add(view, pages.choices.values(), appearances.actions())
        _add(help_, [action(help_, _ABOUT, partial(_show_about, window))])

    def add_panes(self, workspace: "Workspace") -> None:
        shared = len(self._edit.actions())
        _add(self._edit, workspace.report.commands, workspace.inspector.commands)
        self._problem_edits = self._edit.actions()[shared:]
        _add(self._problem, workspace.report.stepping, workspace.capture.commands)
        canvas = workspace.canvas
        _add(self._figure, [*canvas.commands, canvas.scan.shown], canvas.editor.tools, canvas.editor.commands)
        self._menus_of[PROBLEM].append(self._figure)
        self._follow_page()

    def _add_page(self, name: str, page: Page) -> None:
        if page.command_groups:
            menu = QMenu(say(PAGES[name].words), self._bar)
            _add(menu, *page.command_groups)
            self._bar.insertMenu(self._view.menuAction(), menu)
            self._menus_of[name] = [menu]
            self._follow_page()

    def _follow_page(self) -> None:
        for name, menus in self._menus_of.items():
            for menu in menus:
                menu.menuAction().setVisible(name == self._pages.name)
        for command in self._problem_edits:
            (self._edit.addAction if self._pages.name == PROBLEM else self._edit.removeAction)(command)


def _add(menu: QMenu, *groups: Iterable[QAction]) -> None:
    for group in groups:
        if not menu.isEmpty():
            menu.addSeparator()
        menu.addActions(list(group))


def _show_about(window: QWidget) -> None:
    from importlib.metadata import version

    about = Words(
        "Reads, draws, solves and checks school problems. Nothing leaves this computer unless you choose a model.",
        "为中小学题目读题、作图、求解并核验。除非你选用模型，否则任何内容都不会离开这台电脑。",
    )
    QMessageBox.about(window, say(_ABOUT), f"Chalkproof {version('chalkproof')}\n\n{say(about)}")
