"""The Library page: search and filters, the list, and a preview of what is chosen."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShowEvent
from PySide6.QtWidgets import QWidget

from chalkproof.gui.background import Latest
from chalkproof.gui.capture.intake import Intake
from chalkproof.gui.export.command import SheetCommands, Subject
from chalkproof.gui.library.changes import BRING_BACK, DELETE, DELETE_FOR_GOOD, Changes
from chalkproof.gui.library.filters import Filters
from chalkproof.gui.library.preview import Preview
from chalkproof.gui.library.tagging import ADD_TAG, Tagging
from chalkproof.gui.library.teaching import Teaching
from chalkproof.gui.library.upkeep import Upkeep
from chalkproof.gui.library.wording import line_of
from chalkproof.gui.listing.findings import Findings
from chalkproof.gui.listing.lines import Line, Lines
from chalkproof.gui.listing.view import Listing
from chalkproof.gui.session import Session
from chalkproof.gui.shell.page import Page
from chalkproof.gui.widgets.card import Card, strip
from chalkproof.gui.widgets.controls import DELETE_KEYS, STRETCH, action, button, column, row
from chalkproof.gui.widgets.placeholder import Placeholder
from chalkproof.gui.widgets.search_box import SEARCH
from chalkproof.gui.widgets.splitter import Splitter
from chalkproof.library.catalogue import all_tags, entries, tags_of
from chalkproof.library.database import Library
from chalkproof.library.practice.schedule import catch_up
from chalkproof.library.search import Query, search
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

_EMPTY = (
    Words("Your library is empty", "题库还是空的"),
    Words("Every problem that you bring in is saved here as you go.", "你导入或输入的每道题都会随时保存到这里。"),
)
_NO_MATCH = (
    Words("Nothing matches", "没有符合条件的题目"),
    Words("Try fewer words, or other filters.", "试试更少的关键词，或换一换筛选条件。"),
)


class _Found(NamedTuple):
    query: Query
    ids: list[int]
    tags: list[str]
    folder: Path


class LibraryPage(Page):
    def __init__(self, session: Session, intake: Intake) -> None:
        super().__init__(session, intake)
        self._searching, self._reading_tags = Latest(session.background), Latest(session.background)
        self._query: Query | None = None
        self.results = Lines(session, self._read)
        self.filters, self.listing = Filters(), Listing(self.results)
        self.preview, self.tagging, self.placeholder = Preview(session), Tagging(), Placeholder("library")
        self.changes, self.upkeep = Changes(session, self, lambda: self.selection), Upkeep(session, self)
        self.teaching = Teaching(session, self, lambda: self.selection)
        self.sheets: SheetCommands = SheetCommands(session, self, lambda: Subject(self.selection))
        self.history = self.changes.history
        self._make_commands()
        self.findings = Findings(self.listing, self.placeholder)
        shares = {self._list_card(): 770, self._preview_card(): 510}
        cards = Splitter(session.memory, "library", Qt.Orientation.Horizontal, shares)
        self.setLayout(column(self.filters, cards, spacing=8, margins=(10, 0)))
        self.setFocusProxy(self.filters.box)
        self.filters.box.returnPressed.connect(self.listing.setFocus)
        self.listing.chosen.connect(self._follow_selection)
        self.listing.opened.connect(self.open.trigger)
        self.tagging.added.connect(self.changes.add_tag)
        self.tagging.removed.connect(self.changes.remove_tag)
        for signal in (self.filters.changed, session.shelf.changed, session.shelf.replaced):
            signal.connect(self._search)
        self._follow_selection()

    @property
    def selection(self) -> list[int]:
        """The ids of the chosen problems, in the order of the list."""
        return self.listing.selection

    def present(self, subject: object) -> None:
        if isinstance(subject, str):
            self.filters.box.setText(subject)

    def bookmark(self) -> str:
        return self.filters.box.text()

    def showEvent(self, event: QShowEvent) -> None:
        self._search()

    def _make_commands(self) -> None:
        make, changes, upkeep = partial(action, self), self.changes, self.upkeep
        self.open = make(Words("Open problem", "打开题目"), self._open)
        self.delete = make(DELETE, changes.delete, icon="remove", keys=DELETE_KEYS)
        self.bring_back = make(BRING_BACK, changes.bring_back, icon="undo")
        self.delete_for_good = make(DELETE_FOR_GOOD, changes.delete_for_good, icon="remove")
        self.add_tag = make(ADD_TAG, self.tagging.box.setFocus, keys="Ctrl+T")
        find = make(SEARCH, self.filters.box.setFocus, icon="search", keys=QKeySequence.StandardKey.Find)
        for_selection = [self.open, self.add_tag, self.delete, self.bring_back, self.delete_for_good]
        self.listing.addActions([*for_selection, *self.sheets.commands, *self.teaching.commands])
        self.command_groups = [
            [find],
            for_selection,
            self.teaching.commands,
            [upkeep.back_up, upkeep.restore],
            [upkeep.choose, upkeep.usual],
        ]

    def _list_card(self) -> QWidget:
        ways_out = (self.upkeep.reopen, self.upkeep.restore, self.upkeep.choose)
        self._ways_out = strip(
            "bare", row(STRETCH, *(button(way, text=True, look="outlined") for way in ways_out), STRETCH)
        )
        self._ways_out.hide()
        self.placeholder.add_below(self._ways_out)
        card = Card(Words("Library", "题库"))
        card.add_tools(strip("bare", row(self.findings.tally, margins=(8, 0))))
        card.body.addLayout(column(self.findings, margins=(0, 4)))
        return card

    def _preview_card(self) -> QWidget:
        card = Card(Words("Preview", "预览"))
        self._buttons = [
            button(each, text=True)
            for each in (self.delete, self.delete_for_good, self.bring_back, self.teaching.practise)
        ]
        card.add_tools(strip("bare", row(*self._buttons, button(self.open, text=True, look="outlined"), 2, spacing=4)))
        card.body.addWidget(self.preview, 1)
        card.body.addWidget(self.tagging)
        return card

    def _open(self) -> None:
        self.session.keeper.open(self.selection[0])

    def _search(self) -> None:
        if self.isVisible():
            find = partial(self.session.shelf.wait_for, partial(_find, self.filters.query))
            self._searching.run(find, self._display, self._refuse)

    def _display(self, found: _Found) -> None:
        before, self._query = self._query, found.query
        self.filters.offer_tags(found.tags)
        self.tagging.suggest(found.tags)
        self.findings.tally.setToolTip(str(found.folder))
        self._follow_state(is_usable=True)
        if_none = _EMPTY if found.query == Query(in_solutions=True) else _NO_MATCH
        self.findings.display(found.ids, if_none, keep_place=found.query == before)

    def _refuse(self, error: ChalkproofError) -> None:
        self._follow_state(is_usable=False)
        self.findings.refuse(error)

    def _follow_state(self, *, is_usable: bool) -> None:
        self._ways_out.setVisible(not is_usable)
        self.upkeep.back_up.setEnabled(is_usable)

    def _read(self, ids: Sequence[int]) -> list[Line]:
        return [line_of(entry) for entry in self.session.shelf.wait_for(partial(entries, ids=ids))]

    def _follow_selection(self) -> None:
        ids, among_deleted = self.selection, bool(self._query and self._query.deleted)
        self.open.setEnabled(len(ids) == 1 and not among_deleted)
        for control in (self.add_tag, self.tagging, self.delete, self.bring_back, self.delete_for_good):
            control.setEnabled(bool(ids))
        for command in self.teaching.commands:
            command.setEnabled(bool(ids) and not among_deleted)
        self.sheets.enable(bool(ids) and not among_deleted)
        self.delete.setVisible(not among_deleted)
        self.bring_back.setVisible(among_deleted)
        self.delete_for_good.setVisible(among_deleted)
        for each in self._buttons:
            each.setVisible(each.defaultAction().isVisible())
        self.preview.display(ids)
        read = partial(self.session.shelf.wait_for, partial(tags_of, ids=ids))
        self._reading_tags.run(read, self.tagging.display, lambda _: self.tagging.display(()))


def _find(query: Query, library: Library) -> _Found:
    catch_up(library)
    return _Found(query, search(library, query), all_tags(library), library.path.parent)
