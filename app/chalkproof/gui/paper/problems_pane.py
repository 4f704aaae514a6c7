"""The list of a paper's problems, under the progress of its queue."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox, QProgressBar

from chalkproof.gui.listing.lines import Line, Lines, glimpse_of
from chalkproof.gui.listing.view import Listing
from chalkproof.gui.paper.open_paper import OpenPaper
from chalkproof.gui.paper.visit import RESUME
from chalkproof.gui.paper.wording import STANDINGS, progress_of, summary_of
from chalkproof.gui.prose.paragraphs import Paragraph, Span, typeset_all
from chalkproof.gui.prose.plain import plain
from chalkproof.gui.session import Session
from chalkproof.gui.widgets.card import Card, strip
from chalkproof.gui.widgets.controls import STRETCH, action, button, column, label, row
from chalkproof.gui.words import say
from chalkproof.library.papers.overview import Entry, by_urgency
from chalkproof.spec.prose import literal
from chalkproof.system.language import Words

_ORDERS = Words("Needs a look first", "需要查看的在前"), Words("As printed", "按试卷顺序")
_UNREAD = Words("Not read yet", "尚未读取")


class ProblemsPane(Card):
    chosen = Signal()

    def __init__(self, session: Session, paper: OpenPaper, open_chosen: QAction) -> None:
        super().__init__(Words("Problems", "题目"))
        self._paper = paper
        self._entries: dict[int, Entry] = {}
        self.listing = Listing(Lines(session, self._lines))
        self.order = QComboBox()
        self.order.setAccessibleName(say(Words("Order", "排序")))
        self.order.addItems([say(words) for words in _ORDERS])
        self.stop = action(self, Words("Stop", "停止"), paper.stop, keys="Ctrl+.")
        self.resume = action(self, RESUME, paper.resume, keys="F5")
        self._lay_out(open_chosen)
        self.listing.chosen.connect(self.chosen)
        self.listing.opened.connect(open_chosen.trigger)
        self.order.activated.connect(self._list)
        paper.changed.connect(self._refresh)
        paper.edited.connect(self.listing.choose)

    @property
    def selection(self) -> list[Entry]:
        """In the paper's order."""
        ids = set(self.listing.selection)
        return [entry for entry in self._paper.overview.entries if entry.id in ids]

    def pick(self, excerpt_id: int, joins: bool = False) -> None:
        self.listing.choose(sorted({excerpt_id} ^ set(self.listing.selection if joins else ())))

    def _lay_out(self, open_chosen: QAction) -> None:
        self.summary, self._failures = label(look="title", wrap=True), label(look="error", wrap=True)
        self._progress = QProgressBar(textVisible=False)
        self._progress.setAccessibleName(say(Words("Progress", "进度")))
        self._buttons = {command: button(command, text=True, look="link") for command in (self.stop, self.resume)}
        line = row(self.summary, *self._buttons.values())
        line.setStretchFactor(self.summary, 1)
        self.add_tools(self.order)
        self.body.addWidget(strip("header", column(line, self._progress, self._failures, margins=(14, 8))))
        self.body.addWidget(self.listing, 1)
        self.footer = row(STRETCH, button(open_chosen, text=True, look="outlined"), margins=(10, 7))
        self.body.addWidget(strip("footer", self.footer))

    def _refresh(self) -> None:
        overview, running = self._paper.overview, self._paper.running
        done, total = progress_of(overview)
        self.summary.setText(summary_of(overview))
        self._progress.setRange(0, max(total, 1))
        self._progress.setValue(done)
        self._progress.setVisible(not overview.is_finished)
        self._failures.setText("\n".join(overview.failures[:3]))
        self._failures.setVisible(bool(overview.failures))
        for command, applies in ((self.stop, running), (self.resume, not running and not overview.is_finished)):
            command.setEnabled(applies)
            self._buttons[command].setVisible(applies)
        self._list()

    def _list(self) -> None:
        entries = self._paper.overview.entries
        self._entries = {entry.id: entry for entry in entries}
        ordered = entries if self.order.currentIndex() else by_urgency(entries)
        self.listing.display([entry.id for entry in ordered], keep_place=True)

    def _lines(self, ids: Sequence[int]) -> list[Line]:
        entries = self._entries
        return [_line(entries[each]) for each in ids if each in entries]


def _line(entry: Entry) -> Line:
    number = Span(literal(f"{entry.number}   " if entry.number else ""), bold=True)
    text = Span(glimpse_of(entry.statement)) if entry.statement else Span(say(_UNREAD), "muted")
    paragraph, (tone, icon, words) = Paragraph((number, text)), STANDINGS[entry.standing]
    pages = [say(Words(f"page {box.picture + 1}", f"第 {box.picture + 1} 页")) for box in entry.excerpt.boxes[:1]]
    particulars = tuple(filter(None, (*pages, plain(entry.trouble))))
    return Line(entry.id, paragraph, typeset_all([paragraph]), tone, icon, say(words), particulars)
