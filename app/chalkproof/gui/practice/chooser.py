"""What to practise: the problems due today, a paper, a topic or a search, and the quiz to draw from them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QSpinBox, QWidget

from chalkproof.gui.background import Latest
from chalkproof.gui.library.teaching import CONFIRM, confirm
from chalkproof.gui.library.wording import DUE_TODAY
from chalkproof.gui.listing.findings import Findings
from chalkproof.gui.listing.lines import Lines
from chalkproof.gui.listing.view import Listing
from chalkproof.gui.practice.lines import lines_for
from chalkproof.gui.practice.steps import Perform
from chalkproof.gui.session import Session
from chalkproof.gui.widgets.card import Card, strip
from chalkproof.gui.widgets.controls import STRETCH, action, button, choice_box, column, label, push_button, row
from chalkproof.gui.widgets.placeholder import Placeholder
from chalkproof.gui.widgets.search_box import search_box
from chalkproof.gui.words import say
from chalkproof.library.database import Library
from chalkproof.library.papers.overview import problem_ids
from chalkproof.library.papers.store import all_papers
from chalkproof.library.practice.days import today
from chalkproof.library.practice.quizzes import LONGEST_QUIZ, MODE_NAMES, next_seed, start_quiz
from chalkproof.library.practice.schedule import due_on
from chalkproof.library.search import Query, search
from chalkproof.library.topics import TOPIC_NAMES
from chalkproof.system.language import Words

_USUAL_SIZE, _LAST_SEED, _WIDEST_SOURCE = 10, 999_999, 220
_ALL = Words("All problems", "全部题目")
_NONE_DUE = (
    Words("Nothing is due today", "今天没有要复习的题"),
    Words("Well done. Choose other problems above.", "很好！可以在上方选择其他题目。"),
)
_NONE = (
    Words("No problems here", "这里没有题目"),
    Words(
        "Problems that are brought in on the Problem or Paper page can be practised.",
        "在“题目”或“试卷”页导入的题都可以拿来练习。",
    ),
)
_MODES = Words(
    "Coach: hints and feedback as you go. Exam: one try, no hints.",
    "辅导模式：随时有提示和反馈。考试模式：只答一次，没有提示。",
)
_SEED = Words("The same set number draws the same problems again.", "组号相同，抽到的题目就相同。")


class _Source(NamedTuple):
    name: str
    ids: Callable[[Library], list[int]]


class _Found(NamedTuple):
    sources: dict[str, _Source]
    key: str
    ids: list[int]
    seed: int


class Chooser(Card):
    def __init__(self, session: Session, perform: Perform) -> None:
        super().__init__(Words("Practise", "选题练习"))
        self._session, self._perform, self._finding = session, perform, Latest(session.background)
        self._key: str | None = None
        self._seed = 0
        self.lines = Lines(session, partial(lines_for, session))
        self.listing = Listing(self.lines)
        self.findings = Findings(self.listing, Placeholder("practice"))
        self.confirm = action(self, CONFIRM, lambda: confirm(session, self, self._pool), icon="tick")
        self.add_tools(strip("bare", row(self.findings.tally, button(self.confirm, text=True), spacing=10)))
        self.body.addWidget(self._filters())
        self.body.addLayout(column(self.findings, margins=(0, 4)), 1)
        self.body.addWidget(self._footer())
        self.setFocusProxy(self.box)
        self.listing.chosen.connect(self._enable)
        self.listing.opened.connect(self._practise_chosen)
        self.box.returnPressed.connect(self.listing.setFocus)
        self.source.activated.connect(self._choose_source)
        for signal in (self.box.textChanged, session.shelf.changed, session.shelf.replaced):
            signal.connect(self._search)

    def showEvent(self, event: QShowEvent) -> None:
        self._search()

    @property
    def _pool(self) -> Sequence[int]:
        """The problems chosen, if there are several, and else all that are listed."""
        return chosen if len(chosen := self.listing.selection) > 1 else self.lines.ids

    def _filters(self) -> QWidget:
        self.source, self.box = QComboBox(maxVisibleItems=20), search_box()
        self.source.setFixedWidth(_WIDEST_SOURCE)
        self.source.setAccessibleName(say(Words("Which problems", "题目范围")))
        return strip("header", row(self.source, self.box, margins=(12, 8)))

    def _footer(self) -> QWidget:
        self.mode = choice_box(MODE_NAMES.items())
        self.most = QSpinBox(minimum=1, maximum=LONGEST_QUIZ, value=_USUAL_SIZE)
        self.seed = QSpinBox(minimum=1, maximum=_LAST_SEED)
        self.seed.setToolTip(say(_SEED))
        self.start = push_button(Words("Start", "开始练习"), self._start, look="primary")
        fields: list[QWidget | int] = []
        for field, name in (
            (self.mode, Words("Mode", "模式")),
            (self.most, Words("At most", "最多题数")),
            (self.seed, Words("Set", "组号")),
        ):
            field.setAccessibleName(say(name))
            fields += (label(say(name), look="muted"), field, 8)
        note = label(say(_MODES), look="muted", scale=0.9, wrap=True)
        return strip("footer", column(row(*fields, STRETCH, self.start), note, margins=(12, 10)))

    def _choose_source(self) -> None:
        self._key = self.source.currentData()
        self._search()

    def _search(self) -> None:
        if self.isVisible():
            find = partial(self._session.shelf.wait_for, partial(_find, self._key, self.box.text()))
            self._finding.run(find, self._display, self.findings.refuse)

    def _display(self, found: _Found) -> None:
        if list(found.sources) != [self.source.itemData(place) for place in range(self.source.count())]:
            self.source.clear()
            for key, source in found.sources.items():
                self.source.addItem(source.name, key)
        self.source.setCurrentIndex(self.source.findData(found.key))
        if found.seed != self._seed:
            self._seed = found.seed
            self.seed.setValue(found.seed)
        self.findings.display(found.ids, _NONE_DUE if found.key == "due" and not self.box.text() else _NONE)

    def _enable(self) -> None:
        for control in (self.start, self.confirm):
            control.setEnabled(bool(self.lines.ids))

    def _start(self) -> None:
        self._begin(self._pool)

    def _practise_chosen(self) -> None:
        self._begin(self.listing.selection)

    def _begin(self, ids: Sequence[int]) -> None:
        title = "  ·  ".join(filter(None, (self.source.currentText(), self.box.text().strip())))
        mode, size, seed = self.mode.currentData(), self.most.value(), self.seed.value()
        self._perform(lambda library: start_quiz(library, ids, title, mode, size, seed))


def _find(key: str | None, text: str, library: Library) -> _Found:
    """Until the pupil chooses, it is what is due if anything is, and a search looks everywhere."""
    sources = _sources(library)
    if key is None or key not in sources:
        key = "due" if due_on(library, today()) and not text.strip() else "all"
    ids = sources[key].ids(library)
    if text.strip():
        members = set(ids)
        ids = [each for each in search(library, Query(text)) if each in members]
    return _Found(sources, key, ids, next_seed(library))


def _sources(library: Library) -> dict[str, _Source]:
    sources = {
        "due": _Source(say(DUE_TODAY), partial(due_on, day=today())),
        "all": _Source(say(_ALL), partial(search, query=Query())),
    }
    for paper in all_papers(library):
        sources[f"paper {paper.id}"] = _Source(paper.name, partial(problem_ids, paper_id=paper.id))
    for topic, name in TOPIC_NAMES.items():
        sources[f"topic {topic}"] = _Source(say(name), partial(search, query=Query(topic=topic)))
    return sources
