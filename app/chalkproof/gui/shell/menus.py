"""The menu bar. The commands of a pane or a page join it when that exists, and show while it is in front."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMainWindow, QMenu

from chalkproof.gui.help.commands import Help
from chalkproof.gui.language import LANGUAGES, chosen_language
from chalkproof.gui.session import Session
from chalkproof.gui.shell.commands import Commands
from chalkproof.gui.shell.page import Page
from chalkproof.gui.shell.pages import PAGES, PROBLEM, Pages
from chalkproof.gui.theme.theme import APPEARANCES
from chalkproof.gui.widgets.controls import action
from chalkproof.gui.widgets.mnemonics import ENGLISH, deal_letters, keep_letters, letter_on_show
from chalkproof.gui.words import say
from chalkproof.system.language import Words

if TYPE_CHECKING:
    from chalkproof.gui.workspace import Workspace

# Both names, for someone who has been given the language that they cannot read.
_LANGUAGE = Words("Language / 语言", "语言 / Language")


class Menus(QObject):
    language_chosen = Signal(str)

    def __init__(self, window: QMainWindow, session: Session, commands: Commands, pages: Pages) -> None:
        super().__init__(window)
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
        self._file, self._figure_export = file, commands.figure_formats.menuAction()
        self._sheet_commands = commands.sheets.commands
        exports = [*self._sheet_commands, self._figure_export]
        _add(file, [commands.save, commands.save_as], exports, [commands.settings], [commands.quit])
        _add(self._edit, [commands.undo, commands.redo], [commands.paste])
        _add(self._problem, [commands.revalidate, commands.solve_again, commands.chat, commands.cancel])
        _add(self._problem, [commands.working.action, commands.variant.action])
        self._figure.menuAction().setVisible(False)
        self._view = view
        self._menus_of = {PROBLEM: [self._problem]}
        self._problem_edits: list[QAction] = []
        pages.built.connect(self._add_page)
        pages.switched.connect(self._follow_page)
        self._fill_view(session)
        _add(help_, Help(session, window).commands)
        keep_letters(bar)
        for menu in window.findChildren(QMenu):
            letter_on_show(menu)

    def add_to_problem(self, commands: Iterable[QAction]) -> None:
        _add(self._problem, commands)

    def add_panes(self, workspace: "Workspace") -> None:
        shared = len(self._edit.actions())
        _add(self._edit, workspace.report.commands, workspace.inspector.commands)
        self._problem_edits = self._edit.actions()[shared:]
        _add(self._problem, workspace.report.stepping, workspace.capture.commands)
        canvas = workspace.canvas
        _add(self._figure, [*canvas.commands, canvas.scan.shown], canvas.editor.tools, canvas.editor.commands)
        self._menus_of[PROBLEM].append(self._figure)
        self._follow_page()

    def _fill_view(self, session: Session) -> None:
        view, theme = self._view, session.theme
        appearance = _choices(view, Words("Appearance", "外观"), APPEARANCES, theme.appearance, theme.choose)
        language = _choices(view, _LANGUAGE, LANGUAGES, chosen_language(session.memory), self.language_chosen.emit)
        _add(view, self._pages.choices.values(), [appearance, language])

    def _add_page(self, name: str, page: Page) -> None:
        if page.command_groups:
            menu = QMenu(say(PAGES[name].words), self._bar)
            _add(menu, *page.command_groups)
            self._bar.insertMenu(self._view.menuAction(), menu)
            menu.menuAction().setProperty(ENGLISH, PAGES[name].words.en)
            deal_letters(self._bar.actions())
            letter_on_show(menu)
            self._menus_of[name] = [menu]
            self._follow_page()

    def _follow_page(self) -> None:
        for name, menus in self._menus_of.items():
            for menu in menus:
                menu.menuAction().setVisible(name == self._pages.name)
        for command in self._problem_edits:
            (self._edit.addAction if self._pages.name == PROBLEM else self._edit.removeAction)(command)
        for command in self._sheet_commands:
            self._file.removeAction(command)
        self._sheet_commands = sheets.commands if (sheets := self._pages.page.sheets) else []
        self._file.insertActions(self._figure_export, self._sheet_commands)


def _add(menu: QMenu, *groups: Iterable[QAction]) -> None:
    for group in groups:
        if not menu.isEmpty():
            menu.addSeparator()
        menu.addActions(list(group))


def _choices(
    parent: QMenu, title: Words, choices: dict[str, Words], chosen: str, choose: Callable[[str], object]
) -> QAction:
    menu = QMenu(say(title), parent)
    menu.menuAction().setProperty(ENGLISH, title.en)
    group = QActionGroup(menu)
    for name, words in choices.items():
        group.addAction(action(menu, words, partial(choose, name), checkable=True)).setChecked(name == chosen)
    menu.addActions(group.actions())
    return menu.menuAction()
