"""The search box and the filters, which together make a Query."""

from collections.abc import Iterable, Sequence
from datetime import timedelta

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from chalkproof.gui.library.wording import DUE_TODAY
from chalkproof.gui.widgets.controls import choice_box, row
from chalkproof.gui.widgets.search_box import search_box
from chalkproof.gui.words import say
from chalkproof.library.practice.days import end_of, today
from chalkproof.library.search import Query
from chalkproof.library.topics import TOPIC_NAMES
from chalkproof.spec.report import VERDICT_NAMES
from chalkproof.system.language import Words

_DELETED = "deleted"
_DAYS_AHEAD = {"today": 0, "week": 6}
_SHELVES = {
    "today": DUE_TODAY,
    "week": Words("Due within a week", "一周内该复习"),
    _DELETED: Words("Deleted", "已删除"),
}
_WIDEST_CHOOSER = 190


class Filters(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.box = search_box()
        self.box.textChanged.connect(self.changed)
        self.topic = self._chooser(Words("Topic", "主题"), Words("Any topic", "全部主题"), TOPIC_NAMES.items())
        self.verdict = self._chooser(Words("Verdict", "结论"), Words("Any verdict", "全部结论"), VERDICT_NAMES.items())
        self.tag = self._chooser(Words("Tag", "标签"), Words("Any tag", "全部标签"), ())
        self.shown = self._chooser(Words("Show", "显示"), Words("All problems", "全部题目"), _SHELVES.items())
        self._tags: Sequence[str] = ()
        self.setLayout(row(self.box, self.topic, self.verdict, self.tag, self.shown))

    @property
    def query(self) -> Query:
        days = _DAYS_AHEAD.get(self.shown.currentData())
        return Query(
            text=self.box.text(),
            topic=self.topic.currentData(),
            verdict=self.verdict.currentData(),
            tag=self.tag.currentData(),
            due_by=None if days is None else end_of(today() + timedelta(days)),
            deleted=self.shown.currentData() == _DELETED,
            in_solutions=True,
        )

    def offer_tags(self, tags: Sequence[str]) -> None:
        """The chosen one stays, even when no problem has it any more."""
        chosen = self.tag.currentData()
        tags = list(dict.fromkeys([*tags, chosen] if chosen else tags))
        if tags != self._tags:
            self._tags = tags
            while self.tag.count() > 1:
                self.tag.removeItem(1)
            for tag in tags:
                self.tag.addItem(tag, tag)
            self.tag.setCurrentIndex(tags.index(chosen) + 1 if chosen else 0)

    def _chooser(self, name: Words, unfiltered: Words, choices: Iterable[tuple[str, Words]]) -> QComboBox:
        chooser = choice_box(((None, unfiltered), *choices))
        chooser.setMaxVisibleItems(len(TOPIC_NAMES) + 1)
        chooser.setMaximumWidth(_WIDEST_CHOOSER)
        chooser.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        chooser.setAccessibleName(say(name))
        chooser.activated.connect(self.changed)
        return chooser
